//! The machine functions of a MIR file.

use llup_engine::{Pass, Settings, documented};
use llup_ir::Release;
use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, tokenize};
use llup_text::{Changes, CommentStyle, Comments, Outcome, Region, range_in};
use rustc_hash::FxHashSet;

use crate::spellings::{self, Place};

/// From here on a block says whether the IR takes its address, or only machine code does.
const TWO_KINDS_OF_ADDRESS: Release = Release::major(16);

documented! {
    /// Upgrades the keys and keywords of the machine functions in a MIR file.
    ///
    /// `llc` reads only the MIR of its own release. Instructions keep their operands, so one whose
    /// definition has changed still needs a person.
    ///
    /// ```yaml
    /// frameInfo:
    ///   savePoint: '%bb.1'
    ///   restorePoint: ''
    /// body: |
    ///   bb.1 (address-taken):
    ///     RETQ %eax
    /// ```
    ///
    /// becomes
    ///
    /// ```yaml
    /// frameInfo:
    ///   savePoint: [ { point: '%bb.1' } ]
    ///   restorePoint: []
    /// body: |
    ///   bb.1 (machine-block-address-taken):
    ///     RET64 $eax
    /// ```
    ID = "mir-syntax"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).keeping_syntax().on_comments(upgrade)
}

fn upgrade(file: &Comments<'_>, settings: &Settings, changes: &mut Changes) {
    if file.style != CommentStyle::Mir {
        return;
    }
    let mut code = Region::new(file.text);
    let mut is_in_module = false;
    for line in file.text.trim_start_matches('\u{feff}').split_inclusive('\n') {
        if let Some(rest) = line.strip_prefix("---") {
            is_in_module = rest.trim_ascii_start().starts_with('|');
        }
        let is_comment = line.trim_ascii_start().starts_with(['#', ';']);
        let range = range_in(file.text, line);
        if !is_in_module && !is_comment && !file.skipped.covers(range) {
            code.push(range);
        }
    }
    let target = settings.target;
    let outcome = spellings::upgrade(code.text(), &[Place::MirFile], target, ID)
        .then(code.text(), mark_physical_registers)
        .then(code.text(), |code| match target >= TWO_KINDS_OF_ADDRESS {
            true => tell_addresses_apart(code, file.text),
            false => Outcome::default(),
        });
    code.map_back(outcome, changes);
}

/// Up to LLVM 6 physical registers had a `%` too, and no virtual one had a name.
fn mark_physical_registers(code: &str) -> Outcome {
    let mut changes = Changes::default();
    let outside_quotations = code.lines().flat_map(|line| {
        let instruction = line.split([';', '#']).next().unwrap_or_default();
        instruction.split(['`', '"']).step_by(2)
    });
    let mut registers = Vec::new();
    for part in outside_quotations {
        for (at, sigil) in part.match_indices(['%', '$']) {
            let rest = &part[at + 1..];
            let after = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
            if !rest.starts_with(char::is_alphabetic) || after.starts_with(['.', '-']) {
                continue;
            }
            // A class or a type shows a named virtual register.
            if sigil == "$" || after.starts_with([':', '(']) {
                return Outcome::default();
            }
            registers.push(range_in(code, sigil));
        }
    }
    registers.into_iter().for_each(|sigil| changes.replace(sigil, "$", ID));
    changes.finish()
}

/// Upgrades `bb.1.name (address-taken):`.
fn tell_addresses_apart(code: &str, file: &str) -> Outcome {
    let mut changes = Changes::default();
    let taken_in_ir = std::cell::LazyCell::new(|| blocks_with_addresses(file));
    for line in code.lines() {
        let header = line.trim_ascii_start().strip_prefix("bb.").and_then(|it| it.split_once('('));
        let Some((label, properties)) = header else { continue };
        let mut properties = properties.split([',', ')']).map(str::trim_ascii);
        let named = properties.clone().find_map(|it| it.strip_prefix("%ir-block."));
        let name = label.trim_ascii().split_once('.').map(|(_, name)| name).or(named);
        if let Some(old) = properties.find(|&it| it == "address-taken") {
            let new = match name.filter(|name| taken_in_ir.contains(name)) {
                Some(name) => format!("ir-block-address-taken %ir-block.{name}"),
                None => "machine-block-address-taken".to_owned(),
            };
            changes.replace(range_in(code, old), new, ID);
        }
    }
    changes.finish()
}

/// The names of the blocks in each `blockaddress`, of the IR or the machine code.
fn blocks_with_addresses(file: &str) -> FxHashSet<&str> {
    let tokens: Vec<_> = tokenize(file, Dialect::Ir).filter(|it| !it.0.is_trivia()).collect();
    let block = |tokens: &[_]| match *tokens {
        [(BLOCKADDRESS_KW, _), (L_PAREN, _), _, (COMMA, _), (LOCAL_NAME, block)] => {
            let block: &str = &file[block];
            Some(block.strip_prefix("%ir-block.").unwrap_or(&block[1..]))
        }
        _ => None,
    };
    tokens.windows(5).filter_map(block).collect()
}
