//! What not even `--accept` does.

use llup_repair::{Anchor, Obstacle, Recording, Run};
use llup_text::Edits;

use crate::{function, obstacle, repair_runs};

fn run(input: &str) -> Vec<Run> {
    vec![Run { line: 1, arguments: Vec::new(), input: input.to_owned() }]
}

#[test]
fn a_negative_check_is_never_dropped() {
    let test = "; CHECK: start\n; CHECK-NOT: call\n; CHECK: end\n";
    assert_eq!(obstacle(test, "start\nend\n", "start\ncall\nend\n"), Obstacle::Forbidden(Some(2)));
    let implicit =
        repair_runs("; CHECK: end\n", &[("--implicit-check-not=call", "end\n", "call\nend\n")]);
    assert_eq!(implicit.text, Err(Obstacle::Forbidden(None)));
}

#[test]
fn nor_left_without_its_variable() {
    let test = "; CHECK: [[X:%.*]] = freeze\n; CHECK-NOT: store i32 [[X]]\n; CHECK: ret\n";
    assert_eq!(
        obstacle(test, &function("%x = freeze i32 %a | ret i32 0"), &function("ret i32 0")),
        Obstacle::Unbound(2)
    );
}

#[test]
fn a_function_keeps_its_label_and_some_checks() {
    let test = "; CHECK-LABEL: @f(\n; CHECK: call void @g()\n";
    let old = function("call void @g() | ret i32 0");
    assert_eq!(obstacle(test, &old, &old.replace("@f", "@other")), Obstacle::LabelGone(1));
    assert_eq!(obstacle(test, &old, &function("ret i32 0")), Obstacle::ChecksGone(2));
}

#[test]
fn what_a_person_has_edited_since_stays() {
    let old = function("%x = add i32 %a, 1");
    let recording = Recording::new("; CHECK: add i32\n".to_owned(), run(&old));
    let repair =
        llup_repair::repair(&recording, "; CHECK: mul i32\n", &run(&old), &|_, _| Edits::default());
    assert_eq!(repair.text, Err(Obstacle::Edited(1)));
}

#[test]
fn anchors_that_lead_nowhere_do_no_harm() {
    let test = "; CHECK: a 1\n; CHECK-NEXT: b\n";
    for (directive, input) in [(0, 99), (99, 0), (1, 0), (usize::MAX, usize::MAX)] {
        let runs = run("a 1\nb\n")
            .into_iter()
            .map(|run| (run, vec![Anchor { directive, input }]))
            .collect();
        let recording = Recording { source: test.to_owned(), runs };
        let repair =
            llup_repair::repair(&recording, test, &run("a 2\nb\n"), &|_, _| Edits::default());
        assert!(repair.text.is_err() || !repair.changes.is_empty(), "{repair:?}");
    }
}
