//! What a command used to get without asking, and must now ask for.

use llup_ir::Release;
use llup_syntax::SyntaxKind::{ALIGN_KW, ALLOCA_KW, INTEGER, LOAD_KW, STORE_KW};
use llup_syntax::{Dialect, tokenize};

use super::editor::Editor;
use crate::script::{Platform, WordKind};

/// From here on the default processor of BPF is `v3`, which has other instructions than `v1`.
const BPF_V3: Release = Release::major(20);
/// From here on `opt` gives a module with no data layout that of its triple.
const INFERRED_LAYOUT: Release = Release::major(18);

/// From here on `llvm-objdump` prints immediates in hexadecimal.
const HEXADECIMAL: Release = Release::major(16);

/// The options that make `llc` fail, each with the first release in which it then exits, where it used to abort.
const CLEAN_FAILURES: [(&str, Release); 2] =
    [("code-model", Release::major(15)), ("fast-isel-abort", Release::major(21))];

pub(super) fn upgrade_llc(editor: &mut Editor<'_>) {
    let command = editor.command;
    let is_bpf = Platform::of(command, editor.test.triple) == Platform::Bpf;
    if is_bpf && command.flag("mcpu").is_none() && has_crossed(editor, BPF_V3) {
        append_to_target(editor, "-mcpu=v1");
    }
    let fails_cleanly = |&(option, since): &(&str, Release)| {
        let is_asked = |value| !matches!(value, "0" | "small" | "medium" | "large");
        editor.settings.target >= since && command.value(option).is_some_and(is_asked)
    };
    let mut words = command.words.iter();
    let crash = words.position(|word| word.kind == WordKind::Wrapper && word.value == "--crash");
    if let Some(crash) = crash.filter(|_| CLEAN_FAILURES.iter().any(fails_cleanly)) {
        editor.remove(crash);
    }
}

pub(super) fn upgrade_opt(editor: &mut Editor<'_>) {
    let command = editor.command;
    let has_triple = editor.test.triple.is_some() || command.flag("mtriple").is_some();
    let is_needed =
        has_triple && editor.test.expects_default_layout && command.flag("data-layout").is_none();
    if is_needed && has_crossed(editor, INFERRED_LAYOUT) {
        append_to_target(editor, "-data-layout=e");
    }
}

pub(super) fn upgrade_objdump(editor: &mut Editor<'_>) {
    let has_flag = |names: &[&str]| editor.command.flags().any(|flag| names.contains(&flag.name));
    let disassembles =
        has_flag(&["d", "D", "dr", "rd", "disassemble", "disassemble-all", "disassemble-symbols"]);
    // For Mach-O, `--macho` has always printed them so.
    let has_base = has_flag(&["print-imm-hex", "no-print-imm-hex", "macho", "m"]);
    if disassembles && !has_base && has_crossed(editor, HEXADECIMAL) {
        editor.append(editor.command.program_word().0, "--no-print-imm-hex");
    }
}

/// Whether a release lies between the test and the target. A new test wants the new default.
fn has_crossed(editor: &Editor<'_>, release: Release) -> bool {
    editor.settings.target >= release && editor.test.age.is_before(release)
}

fn append_to_target(editor: &mut Editor<'_>, option: &str) {
    let command = editor.command;
    let target = command.flag("mtriple").or_else(|| command.flag("march"));
    let (index, _) =
        target.and_then(|flag| command.value_of(flag)).unwrap_or(command.program_word());
    editor.append(index, option);
}

/// Whether a pattern shows the alignment that `i64` and wider integers have only in LLVM's default layout
/// and on few targets, while the IR does not ask for it.
pub(super) fn expects_default_layout(test: &str) -> bool {
    let is_underaligned = |text: &str, dialect| {
        let tokens: Vec<_> = tokenize(text, dialect)
            .map(|(kind, range)| (kind, &text[range]))
            .filter(|it| !it.0.is_trivia())
            .collect();
        let is_wide = |pair: &[(_, &str)]| {
            matches!(pair, [(LOAD_KW | STORE_KW | ALLOCA_KW, _), (_, "i64" | "i128")])
        };
        tokens.windows(2).any(is_wide)
            && tokens.windows(2).any(|it| it == [(ALIGN_KW, "align"), (INTEGER, "4")])
    };
    let lines = || test.lines().map(|line| line.split_once(';').unwrap_or((line, "")));
    lines().any(|(_, comment)| is_underaligned(comment, Dialect::Pattern))
        && !lines().any(|(code, _)| is_underaligned(code, Dialect::Ir))
}
