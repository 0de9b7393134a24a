//! Generated programs do the same when the old `llc` builds them as when a new one builds their upgrade.
//!
//! `LLUP_SEEDS=100..400 cargo test --test differential -- --ignored --nocapture` makes a long run. A failure names
//! its seed and a folder that has the program and each step.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod c;
mod cpp;
mod ir;
mod other_targets;
mod running;

use std::ops::Range;

use fastrand::Rng;
use llup_tests::{Sandbox, sandbox};
use rayon::prelude::*;

/// The releases that write the old IR.
const SOURCES: [u32; 2] = [13, 14];

/// The releases that build the upgraded IR.
const TARGETS: [u32; 4] = [15, 16, 19, 22];

type Outcome = Result<(), String>;

/// Tries each of `LLUP_SEEDS`, or else of `usual`, in a folder of its own, and fails with all that went wrong.
fn for_each_seed(what: &str, usual: Range<u64>, attempt: impl Fn(u64, &Sandbox) -> Outcome + Sync) {
    let seeds = std::env::var("LLUP_SEEDS").map_or(usual, |seeds| {
        let (start, end) = seeds.split_once("..").expect("LLUP_SEEDS is like 100..400");
        start.parse().unwrap()..end.parse().unwrap()
    });
    let failure = |seed| {
        let sandbox = sandbox!();
        let fault = attempt(seed, &sandbox).err()?;
        let kept = format!("{}/{what}-{seed}", env!("CARGO_TARGET_TMPDIR"));
        sandbox.command("cp").args(["-rT", ".", &kept]).status().unwrap();
        Some(format!("seed {seed}, in {kept}: {fault}"))
    };
    let failures: Vec<String> = seeds.clone().into_par_iter().filter_map(failure).collect();
    println!("{what}: {} of {} failed", failures.len(), seeds.count());
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

/// What a line of `sh` prints, if it succeeds.
fn output(sandbox: &Sandbox, line: &str) -> Result<String, String> {
    let run = sandbox.shell(line);
    let said: Vec<&str> = run.stderr.lines().take(8).collect();
    match run.code {
        Some(0) => Ok(run.stdout),
        code => Err(format!("`{line}` ends with {code:?}:\n{}", said.join("\n"))),
    }
}

/// Upgrades `old.ll` for a release, sees that a second run has nothing to do, and gives the new file's name.
fn upgraded(sandbox: &Sandbox, options: &str, target: u32) -> Result<String, String> {
    let (file, options) = (format!("new-{target}.ll"), format!("{options} --to {target}"));
    output(
        sandbox,
        &format!(
            "cp old.ll {file} && $LLUP upgrade {options} {file} && $LLUP check {options} {file}"
        ),
    )?;
    Ok(file)
}

fn expect_same(before: &str, after: &str, step: &str) -> Outcome {
    if before == after {
        return Ok(());
    }
    let (before, after) = (before.lines(), after.lines().chain(["nothing"]));
    let difference = before.chain(["nothing"]).zip(after).find(|(before, after)| before != after);
    Err(format!("`{step}` differs, before and after: {difference:?}"))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
