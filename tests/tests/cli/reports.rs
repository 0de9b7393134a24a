//! Diagnostics and summaries, in each format.

use llup_rewrite::Severity;
use llup_tests::samples::{BROKEN, NEW, NOTED, OLD, WARNED, code_of};
use llup_tests::{Run, Sandbox, sandbox};
use serde_json::{Value, json};

fn with_one_of_each() -> Sandbox {
    let sandbox = sandbox!();
    sandbox.write("broken.ll", BROKEN).write("new.ll", NEW).write("noted.ll", NOTED);
    sandbox.write("old.ll", OLD).write("warned.ll", WARNED);
    sandbox
}

fn document(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn a_diagnostic_shows_the_place_the_line_and_the_remedy() {
    let run = sandbox!().write("a.ll", BROKEN).llup("check a.ll").exits(1);
    run.says("┌─ a.ll:2:17\n")
        .says("2 │ @g = global i32 )\n  │                 ^\n")
        .says("= help: ");
}

#[test]
fn a_huge_line_is_quoted_in_part() {
    let line = format!("@g = global [9001 x i8] [{}i8 ), i8 0]\n", "i8 0, ".repeat(9000));
    let run = sandbox!().pipe("check -", line).exits(1).says("<stdin>:1:54029").says("│ ...");
    assert!(run.stderr.len() < 2000, "{}", run.stderr);
}

#[test]
fn the_summary_counts_files_and_edits() {
    let run = with_one_of_each().llup("upgrade .").exits(1).says("Edits by pass:\n");
    run.says("  opaque-pointers\n")
        .says("3 files changed, 1 unchanged, 1 refused; 1 with warnings.\n");
}

#[test]
fn errors_stay_in_sight_of_the_last_line() {
    let said = with_one_of_each().llup("check .").stderr;
    let places = ["note[", "warning[", "error["].map(|label| said.find(label).unwrap());
    assert!(places.is_sorted(), "{said}");

    let sandbox = sandbox!();
    let table = |verbose: &[&str]| -> Vec<(usize, String)> {
        let mut check = sandbox.llup_command("check");
        check.args(verbose).arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus"));
        let said = llup_tests::Run::of(&mut check).stderr;
        let rows = said.split_once("Edits by pass:\n").unwrap().1.lines();
        let rows = rows.map_while(|row| row.strip_prefix("  ")?.trim().split_once("  "));
        rows.map(|(count, pass)| (count.replace(',', "").parse().unwrap(), pass.into())).collect()
    };
    let (short, all) = (table(&[]), table(&["--verbose"]));
    let rest = format!("{} more passes (--verbose lists them)", all.len() - 9);
    assert_eq!(short[..9], all[..9]);
    assert_eq!(short[9..], [(all[9..].iter().map(|row| row.0).sum(), rest)]);
}

#[test]
fn only_files_with_warnings_or_errors_are_named() {
    for format in ["full", "concise"] {
        let run = with_one_of_each().llup(&format!("upgrade . --format {format}"));
        run.says("broken.ll").says("warned.ll").omits("noted.ll").omits("old.ll").omits("new.ll");
    }
}

#[test]
fn a_repeated_warning_is_grouped_but_names_every_file() {
    let sandbox = sandbox!();
    let names: Vec<_> = (0..30).map(|n| format!("file-{n}.ll")).collect();
    for name in &names {
        sandbox.write(name, [WARNED, &"; asks for a warning\n".repeat(20)].concat());
    }
    let grouped = sandbox.llup("check .").stderr;
    assert!(names.iter().all(|name| grouped.contains(name)), "{grouped}");
    assert_eq!(grouped.matches("= help:").count(), 1, "{grouped}");
    assert!(grouped.lines().count() < names.len() + 20, "{grouped}");
    assert_eq!(sandbox.llup("check . --verbose").stderr.matches("= help:").count(), 30 * 21);
}

#[test]
fn notes_are_summed_up_and_do_not_fail_a_run() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", NOTED).write("b.ll", NOTED);
    let run = |args| sandbox.llup(&format!("upgrade --out-dir out {args}")).exits(0);
    let note = code_of(Severity::Note).name;
    let summed = run(".").says(&format!("note[{note}] in 2 files")).omits("a.ll");
    assert_eq!(summed.stderr.matches("note[").count(), 1);
    run(". --verbose").says("a.ll:1:").says("b.ll:1:");
    run("a.ll").says("a.ll:1:");
    assert_eq!(run(". --quiet").stderr, "");
}

#[test]
fn allow_silences_a_code_and_its_exit_status() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", WARNED).write("t/b.ll", NOTED);
    let [warning, note] = [Severity::Warning, Severity::Note].map(|it| code_of(it).name);
    sandbox.llup("upgrade t --out-dir out").exits(1).says(&format!("warning[{warning}]"));
    let run = sandbox.llup(&format!("upgrade t --allow {warning},{note}")).exits(0);
    run.omits("warning").omits("note[").says("2 files changed.");
}

#[test]
fn concise_has_a_line_for_each_diagnostic() {
    let run = with_one_of_each().llup("check broken.ll old.ll --format concise --quiet");
    assert!(run.stderr.starts_with("broken.ll:2:17: error["), "{}", run.stderr);
    assert_eq!(run.stderr.lines().count(), 1);
}

#[test]
fn json_has_every_file_with_its_status_and_diagnostics() {
    let report = document(&with_one_of_each().llup("check . gone.ll --format json").exits(2));
    let files = report["files"].as_array().unwrap().iter();
    let row =
        |file: &Value| json!([file["path"], file["status"], file["diagnostics"][0]["severity"]]);
    let expected = json!([
        ["broken.ll", "refused", "error"],
        ["new.ll", "unchanged", null],
        ["noted.ll", "changed", "note"],
        ["old.ll", "changed", null],
        ["warned.ll", "changed", "warning"],
        ["gone.ll", "failed", "error"],
    ]);
    assert_eq!(files.map(row).collect::<Value>(), expected);
    let start = &report["files"][0]["diagnostics"][0]["start"];
    assert_eq!(start, &json!({"offset": 38, "line": 2, "column": 17}));
    let counts = ["files", "changed", "unchanged", "refused", "failed", "warned"];
    assert_eq!(counts.map(|name| report["summary"][name].clone()), [6, 3, 1, 1, 1, 1]);
}

#[test]
fn json_is_as_its_page_shows_it() {
    let page = include_str!("../../../docs/json.md");
    let block = |language| page.split_once(language).unwrap().1.split_once("```").unwrap().0;
    let run = sandbox!().write("a.ll", block("```llvm\n")).llup("check a.ll --format json");
    assert_eq!(document(&run), serde_json::from_str::<Value>(block("```json\n")).unwrap());
}

#[test]
fn json_edits_count_in_bytes_of_the_file() {
    for saved in crate::encodings::saved_files() {
        let report = document(&sandbox!().pipe("check - --format json", &saved.old));
        let mut bytes = saved.old;
        for edit in report["files"][0]["edits"].as_array().unwrap().iter().rev() {
            let offset = |end: &str| edit[end]["offset"].as_u64().unwrap() as usize;
            bytes.splice(offset("start")..offset("end"), edit["text"].as_str().unwrap().bytes());
        }
        assert_eq!(bytes, saved.new, "{:?}", saved.name);
    }
}

#[test]
fn json_is_one_document_for_every_command() {
    let sandbox = sandbox!();
    assert_eq!(document(&sandbox.llup("check . --format json"))["files"], json!([]));

    let diff = sandbox.pipe("diff -", OLD).stdout;
    assert_eq!(document(&sandbox.pipe("diff - --format json", OLD))["files"][0]["diff"], diff);

    let filter = sandbox.pipe("upgrade - --format json", OLD).prints(NEW);
    let report: Value = serde_json::from_str(&filter.stderr).unwrap();
    assert_eq!(report["files"][0]["status"], "changed");
}

#[test]
fn github_gets_workflow_commands_with_names_escaped() {
    let sandbox = sandbox!();
    sandbox.write("a,b:100%.ll", ["; A comment.\n", OLD].concat()).write("broken.ll", BROKEN);
    let commands = sandbox.llup("check . --format github").exits(1).stdout;
    let [outdated, error] = commands.lines().collect::<Vec<_>>()[..] else { panic!("{commands}") };
    assert!(
        outdated.starts_with("::error title=llup,file=a%2Cb%3A100%25.ll,line=2::"),
        "{outdated}"
    );
    assert!(error.contains(",file=broken.ll,line=2,endLine=2,col=17,endColumn="), "{error}");

    let diff = sandbox.llup("diff . --format github").says("::error title=llup (");
    assert_eq!(diff.stdout, sandbox.llup("diff .").stdout);
}
