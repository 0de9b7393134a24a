//! `redirect-calls FROM TO FILE` prints the file upgraded, with each call of `@FROM` calling `@TO`.
//!
//! As a pass it also reaches FileCheck directives, and the IR in Markdown, MIR and C++ files.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use llup_rewrite::syntax::ast::{self, AstNode};
use llup_rewrite::syntax::{Name, SyntaxKind};
use llup_rewrite::{Code, Format, Options, Pass, Severity, Stage, Upgrade, text, upgrade};

static NO_SUCH_FUNCTION: Code = Code {
    name: "no-such-function",
    severity: Severity::Error,
    explanation: "A module must declare each function that it calls.",
    remedy: "Declare the new callee first.",
};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to, file] = <[String; 4]>::try_from(env::args().collect::<Vec<_>>())
        .map_err(|_| "usage: redirect-calls FROM TO FILE")?;
    let upgraded = run(from, to, file.as_ref())?;
    for found in &upgraded.diagnostics {
        eprintln!("{file}: {}: {}", found.code.name, found.message.escape_debug());
    }
    if upgraded.is_refused() {
        return Err("the file was refused".into());
    }
    print!("{}", upgraded.text);
    Ok(())
}

fn redirect_calls(from: Name<'static>, to: Name<'static>) -> Pass {
    // After the upgrade, no callee is hidden in a pointer cast.
    let pass = Pass::new("redirect-calls").in_stage(Stage::Refactor).reports([&NO_SUCH_FUNCTION]);
    pass.on(&[SyntaxKind::CALL, SyntaxKind::INVOKE], move |call, cx| {
        let callee = ast::Reference::cast(ast::Call::cast(call)?.callee()?)?;
        if callee.kind() != SyntaxKind::GLOBAL_REF || callee.name() != from {
            return None;
        }
        // In a directive or an excerpt the declarations are out of sight.
        if cx.is_whole() && cx.module().global(&to).is_none() {
            cx.report(&NO_SUCH_FUNCTION, callee, format!("the module has no `@{to}`"));
        }
        cx.replace(callee, text!("@{}", to));
        Some(())
    })
}

/// Upgrades a file in memory, and redirects its calls.
pub fn run(from: String, to: String, file: &Path) -> std::io::Result<Upgrade> {
    let format = file.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
    let mut options = Options { format: format.unwrap_or_default(), ..Options::default() };
    options.passes.add(redirect_calls(from.into(), to.into()));
    Ok(upgrade(&fs::read_to_string(file)?, &options))
}
