use llup_rewrite::syntax::SyntaxKind::{CALL, TAIL_KW};
use llup_rewrite::{Code, Format, Options, Pass, Passes, Severity, upgrade};

static TAIL_CALL: Code =
    Code { name: "tail-call", severity: Severity::Warning, explanation: "", remedy: "" };

#[test]
fn a_pass_that_runs_alone_edits_and_reports_in_every_host() {
    let mut passes = Passes::none();
    passes.enable("check-lines").unwrap();
    passes.add(Pass::new("no-tail-calls").on(&[CALL], |call, cx| {
        let tail = call.token(TAIL_KW)?;
        cx.erase(tail);
        cx.report(&TAIL_CALL, tail, "this was a tail call");
        Some(())
    }));
    for (format, text) in [
        (Format::Ir, "; RUN: opt -S %s | FileCheck %s\n; CHECK: tail call {{.*}}@f(i8* %p)\n"),
        (Format::Markdown, "> ```llvm\n> tail call void @f(i8* %p)\n> ```\n"),
        (
            Format::Mir,
            "--- |\n  define void @f(i8* %p) {\n    tail call void @f(i8* %p)\n    ret void\n  }\n...\n",
        ),
    ] {
        let done = upgrade(text, &Options { format, passes: passes.clone(), ..Options::default() });
        assert_eq!(done.text, text.replace("tail ", ""));
        let found: Vec<_> = done.diagnostics.iter().map(|it| (it.code, &text[it.range])).collect();
        assert_eq!(found, [(&TAIL_CALL, "tail")], "{format:?}");
    }
}
