//! Upgraded tests are still tests: real lit and FileCheck run them, and no negative check goes vacuous.

use llup_rewrite::{Options, Release, Severity, upgrade};
use llup_tests::corpus::cases;
use llup_tests::{Run, Sandbox, sandbox};

/// The cases that are whole tests. The others only show a form, and have no output to check.
const RUNNABLE: &[&str] = &[
    "check-lines/anywhere.ll",
    "check-lines/assembly-sections.ll",
    "check-lines/assembly.ll",
    "check-lines/captured-keywords.ll",
    "check-lines/check-file.partial.ll",
    "check-lines/line-table.ll",
    "check-lines/negative.ll",
    "check-lines/outputs.ll",
    "check-lines/printer.ll",
    "check-lines/wildcards.ll",
    "mir-syntax/keys.mir",
    "mir-syntax/registers.mir",
    "run-lines/grep-options.ll",
    "run-lines/llc.ll",
    "run-lines/substitutions.ll",
];

/// These have forms from before LLVM 14, or from after it.
const NOT_FOR_14: &[&str] = &[
    "check-lines/printer.ll",
    "mir-syntax/keys.mir",
    "mir-syntax/registers.mir",
    "run-lines/llc.ll",
];

/// Runs the tests of a folder with the tools of a release, and gives lit's report.
fn lit(sandbox: &Sandbox, folder: &str, release: Release) -> String {
    let config = format!(
        "import lit.formats\nconfig.name = 'corpus'\nconfig.test_format = lit.formats.ShTest()\n\
         config.suffixes = ['.ll', '.mir']\nconfig.available_features.add('shell')\n\
         config.environment['PATH'] = '/usr/lib/llvm-{release}/bin:/usr/bin:/bin'\n"
    );
    sandbox.write(format!("{folder}/lit.cfg.py"), config);
    let lit = format!("/usr/lib/llvm-{}/bin/lit", Release::LATEST);
    Run::of(sandbox.command(lit).args(["-v", folder])).stdout
}

fn assert_outcomes(report: &str, outcome: &str, tests: usize) {
    let count = report.lines().filter(|line| line.starts_with(outcome)).count();
    assert_eq!(count, tests, "{report}");
}

#[test]
#[ignore = "needs LLVM"]
fn tests_pass_on_their_own_release_and_only_upgraded_on_the_latest() {
    let sandbox = sandbox!();
    for case in cases().iter().filter(|case| RUNNABLE.contains(&&*case.name())) {
        let name = case.name();
        sandbox.write(format!("upgraded/{name}"), case.upgrade(&case.input).text);
        sandbox.write(format!("untouched/{name}"), &case.input);
        if !NOT_FOR_14.contains(&&*name) {
            sandbox.write(format!("old/{name}"), &case.input);
        }
    }
    let on_14 = RUNNABLE.len() - NOT_FOR_14.len();
    assert_outcomes(&lit(&sandbox, "old", Release::major(14)), "PASS:", on_14);
    assert_outcomes(&lit(&sandbox, "untouched", Release::LATEST), "FAIL:", RUNNABLE.len());
    assert_outcomes(&lit(&sandbox, "upgraded", Release::LATEST), "PASS:", RUNNABLE.len());
}

/// Old lines as LLVM printed them. A pattern may begin or end at each `¦`, which is never inside a pointer
/// type or a constant expression: a type that is only pointed to, or a no-op cast, leaves nothing to match.
/// It must show one of the parts with a `▸` and hide none, as nothing else tells that the line has changed.
const OLD_LINES: &[&str] = &[
    "%v = ¦load ¦TYPE, ¦TYPE* ¦%p¦, align 4",
    "%v = ¦load ¦volatile ¦TYPE, ¦TYPE addrspace(1)* ¦%far¦, align 4",
    "store ¦TYPE* ¦%p, ¦TYPE** ¦%slot¦, align 8",
    "store ¦i8* ¦bitcast (i64* @g to i8*)¦, ¦i8** ¦%bytes¦, align 8",
    "%v = ¦getelementptr ¦inbounds ¦TYPE, ¦TYPE* ¦%p¦, i64 1",
    "%v = ¦icmp eq ¦TYPE* ¦%p, ¦null",
    "%v = ¦ptrtoint ¦TYPE* ¦%p ¦to i64",
    "%v = ¦add ¦<2 x i8> ¦%lanes, ¦<i8 3, i8 3>",
    "%v = ¦call ¦i32 (i8*, ...) ¦@print(¦i8* ¦getelementptr inbounds ([2 x i8], [2 x i8]* @text, i64 0, i64 0)¦)",
    "call void ¦@keep(¦i8* ¦▸nocapture¦ ¦readonly¦ %raw¦)",
    "call void ¦@¦llvm.¦memset.p0i8.i64¦(¦i8* ¦%raw, ¦i8 0, ¦i64 8, ¦i1 false)",
    "call void ¦@¦llvm.¦▸lifetime.start¦.p0i8¦(i64 8, i8* %local¦)",
    "%v = ¦call i32 ¦@¦llvm.flt.rounds¦()",
    "call void ¦@¦llvm.¦▸dbg.value¦(metadata TYPE* %p¦, metadata !4¦, metadata !DIExpression())¦, !dbg !5",
    "declare void ¦@keep(¦i8* ¦nocapture¦)",
    "attributes #0 = ¦{ ¦nounwind ¦▸readnone¦ willreturn¦ }",
    "attributes #0 = ¦{ ¦▸argmemonly¦ ¦nounwind ¦▸readonly¦ }",
    "attributes #0 = ¦{ ¦▸inaccessiblememonly¦ ¦nosync ¦▸writeonly¦ }",
];
const TYPES: &[&str] = &["i32", "double", "%pair", "[2 x i8]", "<2 x i8>", "{ i8, i8* }", "i16*"];

/// A module with an old line in it.
fn module_with(line: &str, ty: &str) -> String {
    let is_item = line.starts_with("attributes") || line.starts_with("declare");
    let (item, instruction) = if is_item { (line, "") } else { ("", line) };
    let keep = if line.starts_with("declare") { "" } else { "declare void @keep(i8*)" };
    let group = item.strip_prefix("attributes ").map_or("", |rest| &rest[..2]);
    format!(
        "%pair = type {{ i8, i8 }}\n@g = global i64 0\n@text = global [2 x i8] zeroinitializer\n\
         define void @f({ty}* %p, {ty} addrspace(1)* %far, {ty}** %slot, i8** %bytes, i8* %raw, <2 x i8> %lanes) {group} !dbg !3 {{\n\
         %local = alloca i8\n{instruction}\nret void\n}}\n{item}\n{keep}\ndeclare i32 @print(i8*, ...)\n\
         declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)\ndeclare void @llvm.lifetime.start.p0i8(i64, i8*)\n\
         declare i32 @llvm.flt.rounds()\ndeclare void @llvm.dbg.value(metadata, metadata, metadata)\n\
         !llvm.dbg.cu = !{{!0}}\n!llvm.module.flags = !{{!2}}\n\
         !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)\n!1 = !DIFile(filename: \"f.c\", directory: \"\")\n\
         !3 = distinct !DISubprogram(name: \"f\", unit: !0, spFlags: DISPFlagDefinition)\n\
         !4 = !DILocalVariable(name: \"v\", scope: !3)\n!5 = !DILocation(line: 2, scope: !3)\n\
         !2 = !{{i32 2, !\"Debug Info Version\", i32 3}}\n"
    )
}

/// Every stretch of a line, and some with a wildcard over their middle.
fn patterns_of(parts: &[&str], random: &mut fastrand::Rng) -> Vec<String> {
    let has_key = |parts: &[&str]| parts.iter().any(|part| part.starts_with('▸'));
    let mut patterns = Vec::new();
    for first in 0..parts.len() {
        for shown in (first..parts.len()).map(|last| &parts[first..=last]) {
            if has_key(shown) != has_key(parts) {
                continue;
            }
            patterns.push(shown.concat());
            let hidden = (shown.len() > 2).then(|| random.usize(1..shown.len() - 1));
            if let Some(hidden) = hidden.filter(|&it| !has_key(&shown[it..=it])) {
                patterns
                    .push([&shown[..hidden], &["{{.*}}"], &shown[hidden + 1..]].concat().concat());
            }
        }
    }
    patterns.iter().map(|it| it.replace('▸', "")).filter(|it| !it.trim().is_empty()).collect()
}

#[test]
#[ignore = "needs LLVM"]
fn a_negative_check_still_matches_the_upgrade_of_what_it_matched_or_draws_a_warning() {
    let (sandbox, mut random) = (sandbox!(), fastrand::Rng::with_seed(12));
    let mut vacuous = Vec::new();
    for marked in OLD_LINES {
        let ty = TYPES[random.usize(..TYPES.len())];
        let marked = marked.replace("TYPE", ty);
        let parts: Vec<&str> = marked.split('¦').collect();
        let patterns = patterns_of(&parts, &mut random);
        let checks: String = patterns.iter().map(|it| format!("; CHECK-NOT: {it}\n")).collect();
        let old_line = marked.replace(['¦', '▸'], "");
        let test = checks + &module_with(&old_line, ty);
        let upgraded = upgrade(&test, &Options::default());
        assert!(!upgraded.is_refused(), "{:?}", upgraded.diagnostics);
        let mut opt = sandbox.command(format!("opt-{}", Release::LATEST));
        let printed = Run::with_input(opt.arg("-S"), &upgraded.text).exits(0).stdout;
        sandbox.write("test.ll", &upgraded.text);
        // FileCheck reports each negative directive of a row that matches.
        let mut filecheck = sandbox.command(format!("FileCheck-{}", Release::LATEST));
        let line = printed_line(&printed, &old_line);
        let said = Run::with_input(filecheck.args(["test.ll", "-dump-input=never"]), line).stderr;
        let warnings =
            upgraded.diagnostics.iter().filter(|it| it.code.severity == Severity::Warning);
        let warned: Vec<_> =
            warnings.map(|it| test[..it.range.start().into()].matches('\n').count()).collect();
        for (index, (old, new)) in patterns.iter().zip(upgraded.text.lines()).enumerate() {
            if !said.contains(&format!("test.ll:{}:", index + 1)) && !warned.contains(&index) {
                vacuous.push(format!("`{old}` became `{new}`, which misses `{line}`"));
            }
        }
    }
    assert!(vacuous.is_empty(), "{}", vacuous.join("\n"));
}

/// What `opt` printed for the old line of a [`module_with`].
fn printed_line<'p>(printed: &'p str, old: &str) -> &'p str {
    let mut lines = printed.lines();
    let found = match old.split(' ').next() {
        Some("attributes") => lines.find(|line| line.starts_with("attributes #0")),
        Some("declare") => lines.find(|line| line.contains("@keep")),
        _ => lines.skip_while(|line| !line.contains("%local = ")).nth(1),
    };
    found.unwrap()
}

#[test]
fn a_command_over_many_lines_is_upgraded_whole() {
    let lines = 5_000;
    let flags = "; RUN: -scalarizer -opaque-pointers -scalarize-load-store \\\n".repeat(lines);
    let upgraded = upgrade(&format!("; RUN: opt \\\n{flags}; RUN: -S %s\n"), &Options::default());
    let pipeline = vec!["scalarizer<load-store>"; lines].join(",");
    assert_eq!(
        upgraded.text,
        format!("; RUN: opt \\\n; RUN: -passes='{pipeline}' \\\n; RUN: -S %s\n")
    );
}
