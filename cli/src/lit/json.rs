//! The reports as JSON, which docs/lit-repair.md describes.

use std::io::{self, Write};
use std::path::Path;

use llup_rewrite::repair::Change;
use serde_json::{Value, json};

use super::Repair;
use super::cause::Red;
use super::record::status;
use super::repair::{Findings, Outcome};
use super::report::Summary;
use super::runner::Tested;
use crate::diff::{Diff, Exact, patch_path};
use crate::encoding::Encoding;

const VERSION: u32 = 1;

pub fn write_recorded(baseline: &Path, tests: &[Tested], out: &mut impl Write) -> io::Result<()> {
    let test =
        |test: &Tested| json!({ "name": test.name, "path": path(test), "status": status(test) });
    let tests: Vec<_> = tests.iter().map(test).collect();
    writeln!(
        out,
        "{:#}",
        json!({ "version": VERSION, "baseline": baseline.to_string_lossy(), "tests": tests })
    )
}

pub fn write_repaired(
    arguments: &Repair,
    findings: &Findings,
    summary: &Summary,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut tests: Vec<_> = findings.outcomes.iter().map(outcome).collect::<io::Result<_>>()?;
    tests.extend(findings.idle.iter().map(|(test, changes)| described(test, changes)));
    writeln!(
        out,
        "{:#}",
        json!({ "version": VERSION, "written": !arguments.diff, "tests": tests, "summary": summary })
    )
}

fn outcome(Outcome { test, result, changes }: &Outcome) -> io::Result<Value> {
    let mut value = described(test, changes);
    match result {
        Ok(draft) => {
            let mut diff = Exact { out: Vec::new(), encoding: Encoding::Utf8 };
            let path = patch_path(&draft.input, &std::fs::canonicalize(".").unwrap_or_default());
            Diff::between(&draft.source.text, &draft.text).write(
                &path,
                super::report::CONTEXT,
                &mut diff,
            )?;
            value["status"] = if changes.is_empty() { "respelled" } else { "accepted" }.into();
            value["diff"] = String::from_utf8_lossy(&diff.out).into();
        }
        Err(Red(cause, message)) => {
            value["status"] = "red".into();
            value["cause"] = json!(cause);
            value["message"] = json!(message);
        }
    }
    Ok(value)
}

fn described(test: &Tested, changes: &[Change]) -> Value {
    let change = |change: &Change| {
        json!({
            "function": change.function,
            "run_lines": change.run_lines,
            "diff": change.diff,
            "no_longer_changed": change.is_no_longer_changed,
        })
    };
    let changes: Value = changes.iter().map(change).collect();
    json!({ "name": test.name, "path": path(test), "status": "passed", "changes": changes })
}

fn path(test: &Tested) -> Option<String> {
    test.source.as_ref().map(|_| test.label())
}
