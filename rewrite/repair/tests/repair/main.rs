//! Repairs of small tests, from outputs that are given here.

mod behaviour;
mod generated;
mod obstacles;
mod prefixes;
mod spelling;

use llup_repair::{Obstacle, Recording, Repair, Run};
use llup_text::Edits;

/// Each FileCheck has its arguments, its old input and its new one.
fn repair_runs(test: &str, runs: &[(&str, &str, &str)]) -> Repair {
    let run = |line: usize, arguments: &str, input: &str| Run {
        line: line + 1,
        arguments: arguments.split_whitespace().map(str::to_owned).collect(),
        input: input.to_owned(),
    };
    let runs = runs.iter().enumerate();
    let (old, new): (_, Vec<_>) =
        runs.map(|(line, it)| (run(line, it.0, it.1), run(line, it.0, it.2))).unzip();
    let recording = Recording::new(test.to_owned(), old);
    assert!(
        recording.runs.iter().all(|(_, anchors)| !anchors.is_empty()),
        "the test must pass at first"
    );
    let repair = llup_repair::repair(&recording, test, &new, &|_, _| Edits::default());
    if let Ok(text) = &repair.text {
        let again = llup_repair::repair(&recording, text, &new, &|_, _| Edits::default());
        assert!(
            text.contains("FileCheck") || again.text.as_ref() == Ok(text),
            "a second repair must change nothing"
        );
    }
    repair
}

fn repair(test: &str, old: &str, new: &str) -> Repair {
    repair_runs(test, &[("", old, new)])
}

#[track_caller]
fn respelled(test: &str, old: &str, new: &str) -> String {
    let repair = repair(test, old, new);
    assert_eq!(repair.changes, []);
    repair.text.unwrap()
}

#[track_caller]
fn changed(test: &str, old: &str, new: &str) -> String {
    let repair = repair(test, old, new);
    assert_ne!(repair.changes, [], "{:?}", repair.text);
    repair.text.unwrap()
}

#[track_caller]
fn obstacle(test: &str, old: &str, new: &str) -> Obstacle {
    repair(test, old, new).text.unwrap_err()
}

/// A function of IR with these instructions, which ` | ` separates.
fn function(body: &str) -> String {
    let line = |line: &str| {
        if line.ends_with(':') { format!("\n{line}\n") } else { format!("  {line}\n") }
    };
    format!(
        "define i32 @f(i32 %a, i32 %b, ptr %p) {{\n{}}}\n",
        body.split(" | ").map(line).collect::<String>()
    )
}
