//! Runs the before and after pairs in `corpus/`, whose README has the rules.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use llup_rewrite::syntax::SyntaxKind::{self, COMMENT, WHITESPACE};
use llup_rewrite::syntax::{Dialect, tokenize};
use llup_rewrite::{
    Format, Options, Passes, Release, Severity, Upgrade, upgrade, upgrade_without_shortcuts,
};
use llup_tests::Run;
use llup_tests::corpus::{Case, cases};
use rayon::prelude::*;

/// Only a pass of somebody else's, or a fault in llup, draws these. `tests/engine.rs` has their cases.
const CODES_OF_FAULTY_PASSES: [&str; 3] = ["bad-output", "conflicting-edits", "invalid-edit"];

/// What llup says where LLVM warns that it drops the debug info.
const CODES_OF_DROPPED_DEBUG_INFO: [&str; 2] = ["dropped-debug-info", "old-debug-info"];

/// Compares with the case's file of this extension, whose absence stands for `default`.
fn compare(case: &Case, extension: &str, actual: &str, default: &str) -> Option<String> {
    let path = case.path.with_extension(extension);
    let expected = fs::read_to_string(&path).unwrap_or_else(|_| default.to_owned());
    if expected != actual && std::env::var_os("LLUP_BLESS").is_some() {
        if actual == default { fs::remove_file(path) } else { fs::write(path, actual) }.unwrap();
        return None;
    }
    difference(case, &expected, actual)
}

fn difference(case: &Case, expected: &str, actual: &str) -> Option<String> {
    let diff = || similar::TextDiff::from_lines(expected, actual).unified_diff().to_string();
    (expected != actual).then(|| format!("{}\n{}", case.name(), diff()))
}

fn assert_no_faults(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn codes_from(least: Severity, upgraded: &Upgrade) -> BTreeSet<&'static str> {
    let codes = upgraded.diagnostics.iter().map(|found| found.code);
    codes.filter(|code| code.severity >= least).map(|code| code.name).collect()
}

#[test]
fn cases_give_what_is_expected() {
    assert_no_faults(cases().iter().flat_map(|case| {
        let upgraded = case.upgrade(&case.input);
        let expected = format!("expected.{}", case.path.extension().unwrap().display());
        let text = compare(case, &expected, &upgraded.text, &case.input);
        text.into_iter().chain(compare(case, "diagnostics", &case.diagnostics(&upgraded), ""))
    }));
}

#[test]
fn a_second_run_changes_nothing() {
    assert_no_faults(cases().iter().filter_map(|case| {
        let first = case.upgrade(&case.input).text;
        difference(case, &first, &case.upgrade(&first).text)
    }));
}

#[test]
fn a_second_run_repeats_every_warning_and_adds_none() {
    let cases = cases();
    assert_no_faults(cases.iter().filter(|case| !case.options.allows_unsafe).filter_map(|case| {
        let first = case.upgrade(&case.input);
        let [first, second] =
            [&first, &case.upgrade(&first.text)].map(|run| codes_from(Severity::Warning, run));
        (first != second).then(|| format!("{}: {first:?}, then {second:?}", case.name()))
    }));
}

#[test]
fn unsafe_writes_what_was_refused_for_its_meaning() {
    assert_no_faults(cases().iter().filter_map(|case| {
        let safe = case.upgrade(&case.input);
        let forced = upgrade(&case.input, &Options { allows_unsafe: true, ..case.options.clone() });
        let mut errors = safe.diagnostics.iter().filter(|found| found.is_error());
        let is_right = match safe.is_refused() {
            false => forced.text == safe.text,
            true if errors.all(|error| llup_rewrite::is_overridable(error.code)) => {
                let [said, warned] = [&safe, &forced].map(|it| codes_from(Severity::Warning, it));
                !forced.is_refused() && warned.is_superset(&said)
            }
            true => forced.is_refused(),
        };
        (!is_right).then(|| format!("{}\n{}", case.name(), case.diagnostics(&forced)))
    }));
}

#[test]
fn crlf_gives_the_same_result() {
    let crlf = |text: &str| text.replace('\n', "\r\n");
    let cases = cases();
    assert_no_faults(cases.iter().filter(|case| !case.input.contains('\r')).filter_map(|case| {
        difference(
            case,
            &crlf(&case.upgrade(&case.input).text),
            &case.upgrade(&crlf(&case.input)).text,
        )
    }));
}

#[test]
fn shortcuts_change_nothing() {
    assert_no_faults(cases().iter().filter_map(|case| {
        let [quick, thorough] = [upgrade, upgrade_without_shortcuts].map(|upgrade| {
            let upgraded = upgrade(&case.input, &case.options);
            case.diagnostics(&upgraded) + &upgraded.text
        });
        difference(case, &thorough, &quick)
    }));
}

/// The same tokens with other blanks: these, or none where the tokens stay apart without.
fn respaced(text: &str, blank: &str) -> String {
    let tokens: Vec<(SyntaxKind, &str)> =
        tokenize(text, Dialect::Ir).map(|(kind, range)| (kind, &text[range])).collect();
    let mut new = String::new();
    let mut last = (WHITESPACE, "");
    for &(kind, token) in tokens.iter().filter(|(kind, _)| *kind != WHITESPACE) {
        let stays_apart = || {
            let both = format!("{}{token}", last.1);
            tokenize(&both, Dialect::Ir).map(|(_, range)| &both[range]).eq([last.1, token])
        };
        new += match (last.0, kind) {
            (WHITESPACE, _) => "",
            (COMMENT, _) | (_, COMMENT) => "\n",
            _ if blank.is_empty() && !stays_apart() => " ",
            _ => blank,
        };
        new += token;
        last = (kind, token);
    }
    new + "\n"
}

#[test]
fn blanks_mean_nothing() {
    let tokens = |upgraded: &Upgrade| {
        let tokens = tokenize(&upgraded.text, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
        let tokens = tokens.map(|(_, range)| &upgraded.text[range]);
        tokens.chain(codes_from(Severity::Note, upgraded)).collect::<Vec<_>>().join("\n")
    };
    let is_plain_ir = |case: &&Case| {
        // What these comments ask for goes by lines.
        let has_orders = ["llup:", "RUN:", "--- "].iter().any(|tag| case.input.contains(tag));
        case.options.format == Format::Ir && !has_orders
    };
    assert_no_faults(cases().iter().filter(is_plain_ir).filter_map(|case| {
        let expected = tokens(&case.upgrade(&case.input));
        // Older targets have no such comments.
        let comment = if case.options.target >= Release::major(20) { " /* ( */ " } else { "  " };
        ["\t", " \n  ", "", comment].iter().find_map(|blank| {
            let actual = tokens(&case.upgrade(&respaced(&case.input, blank)));
            Some(format!("with {blank:?}: {}", difference(case, &expected, &actual)?))
        })
    }));
}

#[test]
fn each_pass_changes_a_case_in_its_folder_and_leaves_another() {
    let cases = cases();
    assert_no_faults(Passes::all().iter().filter_map(|pass| {
        let own = cases.iter().filter(|case| case.path.parent().unwrap().ends_with(pass.name()));
        // The pass acts where leaving it out gives another result.
        let acts = |case: &Case| {
            let mut without = case.options.clone();
            without.passes.disable(pass.name()).unwrap();
            let [with, without] = [&case.options, &without].map(|it| upgrade(&case.input, it));
            with.text != without.text || with.diagnostics != without.diagnostics
        };
        let acted: Vec<bool> = own.map(acts).collect();
        (!acted.contains(&true) || !acted.contains(&false))
            .then(|| format!("corpus/{}", pass.name()))
    }));
}

#[test]
fn every_code_has_a_case() {
    let reported: BTreeSet<_> = (cases().iter())
        .flat_map(|case| codes_from(Severity::Note, &case.upgrade(&case.input)))
        .chain(CODES_OF_FAULTY_PASSES)
        .collect();
    let names = llup_rewrite::codes().into_iter().map(|code| code.name);
    assert_no_faults(names.filter(|name| !reported.contains(name)).map(str::to_owned));
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_accepts_every_upgraded_module() {
    let cases = cases();
    let modules = cases.iter().filter(|case| case.is_module);
    assert_no_faults(modules.filter_map(|case| rejection(case, &case.options)));
}

/// What the target's `llvm-as` says against a result, unless llup has refused the case or foretold that.
fn rejection(case: &Case, options: &Options) -> Option<String> {
    let upgraded = Some(upgrade(&case.input, options)).filter(|upgraded| !upgraded.is_refused())?;
    let mut assembler = Command::new(format!("llvm-as-{}", options.target));
    let said = Run::with_input(assembler.arg("-disable-output"), &upgraded.text);
    let warned = codes_from(Severity::Warning, &upgraded);
    let is_foretold = said.stderr.contains("warning: ignoring")
        && CODES_OF_DROPPED_DEBUG_INFO.iter().any(|code| warned.contains(code));
    let is_clean = said.code == Some(0) && (said.stderr.is_empty() || is_foretold);
    (!is_clean).then(|| format!("{} for {}\n{}", case.name(), options.target, said.stderr))
}

/// A case that leaves a pass or a line out, or forces its way, is right only for its own target.
fn assert_target_accepts_every_module(target: Release) {
    let is_general = |case: &&Case| {
        case.is_module
            && !case.options.allows_unsafe
            && !case.name().contains(".skip-")
            && !case.input.contains("llup: skip")
    };
    let for_target = |case: &Case| rejection(case, &Options { target, ..case.options.clone() });
    assert_no_faults(
        cases().par_iter().filter(is_general).filter_map(for_target).collect::<Vec<_>>(),
    );
}

macro_rules! test_targets {
    ($($name:ident: $release:literal,)*) => {$(
        #[test]
        #[ignore = "needs LLVM"]
        fn $name() {
            assert_target_accepts_every_module(Release::major($release));
        }
    )*};
}

test_targets! {
    every_module_is_written_for_llvm_15: 15,
    every_module_is_written_for_llvm_16: 16,
    every_module_is_written_for_llvm_17: 17,
    every_module_is_written_for_llvm_18: 18,
    every_module_is_written_for_llvm_19: 19,
    every_module_is_written_for_llvm_20: 20,
    every_module_is_written_for_llvm_21: 21,
    every_module_is_written_for_llvm_22: 22,
    every_module_is_written_for_llvm_23: 23,
}
