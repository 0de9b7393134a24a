//! Passes of other crates reach IR in every kind of file, and their lines and reports land in place.

use llup_rewrite::syntax::SyntaxKind;
use llup_rewrite::{Code, Format, Options, Pass, Severity, upgrade};

static FENCED: Code =
    Code { name: "fenced", severity: Severity::Note, explanation: "A store.", remedy: "None." };

fn with_pass(format: Format, pass: Pass) -> Options {
    let mut options = Options { format, ..Options::default() };
    options.passes.add(pass);
    options
}

/// Adds a line before each store, and takes each `unreachable` away.
fn fence_stores(format: Format, text: &str) -> String {
    let pass = Pass::new("fence-stores")
        .on(&[SyntaxKind::STORE], |store, cx| {
            cx.insert_line_before(store, "fence syncscope(\"a\") acquire");
            cx.report(&FENCED, store, "fenced");
            Some(())
        })
        .on(&[SyntaxKind::UNREACHABLE], |unreachable, cx| {
            cx.erase(unreachable);
            Some(())
        });
    let upgraded = upgrade(text, &with_pass(format, pass));
    let reported: Vec<_> = upgraded.diagnostics.iter().map(|found| &text[found.range]).collect();
    assert_eq!(reported, ["store i8 0, ptr %p"]);
    upgraded.text
}

#[test]
fn lines_come_and_go_in_a_quoted_markdown_block() {
    assert_eq!(
        fence_stores(Format::Markdown, "> ```llvm\n> store i8 0, ptr %p\n> unreachable\n> ```\n"),
        "> ```llvm\n> fence syncscope(\"a\") acquire\n> store i8 0, ptr %p\n> ```\n"
    );
}

#[test]
fn lines_come_and_go_in_mir() {
    assert_eq!(
        fence_stores(Format::Mir, "--- |\r\n  store i8 0, ptr %p\r\n  unreachable\r\n...\r\n"),
        "--- |\r\n  fence syncscope(\"a\") acquire\r\n  store i8 0, ptr %p\r\n...\r\n"
    );
}

#[test]
fn lines_come_and_go_in_adjacent_literals() {
    let old = r#"f("store i8 0, ptr %p\n" // first
  "unreachable\n"
  "ret void\n");"#;
    let new = r#"f("fence syncscope(\"a\") acquire\n"
  "store i8 0, ptr %p\n" // first
  "ret void\n");"#;
    assert_eq!(fence_stores(Format::Cpp, old), new);
}

#[test]
fn a_pass_reaches_check_lines() {
    let no_tail_calls = Pass::new("no-tail-calls").on(&[SyntaxKind::CALL], |call, cx| {
        cx.erase(call.token(SyntaxKind::TAIL_KW)?);
        Some(())
    });
    let upgraded =
        upgrade("; CHECK: [[V:%.*]] = tail call i8* @f(", &with_pass(Format::Ir, no_tail_calls));
    assert_eq!(upgraded.text, "; CHECK: [[V:%.*]] = call ptr @f(");
}

#[test]
fn a_check_line_is_never_dropped() {
    let no_stores = Pass::new("no-stores").on(&[SyntaxKind::STORE], |store, cx| {
        cx.erase(store);
        Some(())
    });
    let old = "; CHECK: store i8 0, i8* %p\n; CHECK: ret i8* %p\n";
    let upgraded = upgrade(old, &with_pass(Format::Ir, no_stores));
    assert_eq!(upgraded.text, "; CHECK: store i8 0, ptr %p\n; CHECK: ret ptr %p\n");
    let codes: Vec<_> = upgraded.diagnostics.iter().map(|found| found.code.name).collect();
    assert_eq!(codes, ["stale-check"]);
}

#[test]
fn mir_is_refused_if_it_would_lose_a_value() {
    let no_casts = Pass::new("no-casts").on(&[SyntaxKind::CAST], |cast, cx| {
        cx.erase(cast);
        Some(())
    });
    let old =
        "--- |\n  %q = bitcast i8* %p to i8*\n...\n---\nbody: |\n  LOAD :: (load from %ir.q)\n";
    let upgraded = upgrade(old, &with_pass(Format::Mir, no_casts));
    assert!(upgraded.is_refused());
    assert_eq!(&old[upgraded.diagnostics[0].range], "%ir.q");
}
