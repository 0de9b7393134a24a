//! What holds a string back, and what that means for the rest of its file.

use llup_rewrite::{Format, Options, Pass, Severity, Upgrade, syntax, upgrade};

fn upgrade_as(format: &str, text: &str, options: Options) -> Upgrade {
    upgrade(text, &Options { format: Format::from_name(format).unwrap(), ..options })
}

fn said(upgraded: &Upgrade) -> Vec<(&str, Severity)> {
    upgraded.diagnostics.iter().map(|found| (found.code.name, found.code.severity)).collect()
}

/// Nothing says what `%p` points to.
const REFUSED: &str = "define void @f(ptr %p, i8* %q) {\n  %v = load ptr %p\n  ret void\n}\n";

#[test]
fn an_error_holds_back_only_its_own_string() {
    let old = format!("a = '''{REFUSED}'''\nb = 'declare void @g(i8*)'\n");
    let upgraded = upgrade_as("python", &old, Options::default());
    assert_eq!(upgraded.text, old.replace("@g(i8*)", "@g(ptr)"));
    assert_eq!(said(&upgraded), [("unknown-pointee", Severity::Warning)]);

    let forced = upgrade_as("python", &old, Options { allows_unsafe: true, ..Options::default() });
    assert_eq!(forced.text, old.replace("i8*", "ptr"));
}

#[test]
fn an_error_refuses_a_golden_file() {
    let upgraded = upgrade_as("golden", &format!("---\n---\n{REFUSED}"), Options::default());
    assert_eq!(said(&upgraded), [("unknown-pointee", Severity::Error)]);
}

#[test]
fn a_raw_literal_gets_nothing_that_would_end_it() {
    let mut options = Options::default();
    options.passes.add(Pass::new("quote").on(&[syntax::SyntaxKind::GLOBAL_REF], |global, cx| {
        cx.replace(global, "@\"a b\"");
        Some(())
    }));
    let old = "a = r\"call void @f(i8* null)\"\nb = \"call void @f(i8* null)\"\n";
    let upgraded = upgrade_as("python", old, options);
    assert_eq!(
        upgraded.text,
        "a = r\"call void @f(i8* null)\"\nb = \"call void @\\\"a b\\\"(ptr null)\"\n"
    );
    assert_eq!(said(&upgraded), [("old-ir-left", Severity::Warning)]);
}

#[test]
fn variables_of_cmake_and_jinja_are_holes() {
    let old = "target triple = \"@TRIPLE@\"\ndefine void @@NAME@(i@BITS@* %p) {\n{% if wide %}\n  \
        %v = load <${N} x {{ ty }}>* %p\n{% endif %}\n  ret void\n}\n";
    let new = old.replace("i@BITS@*", "ptr").replace(">* %p", ">, ptr %p");
    let format = Format::from_file_name("a.b.ll.in").unwrap();
    let upgraded = upgrade(old, &Options { format, ..Options::default() });
    assert_eq!((&upgraded.text, said(&upgraded)), (&new, vec![]));
}
