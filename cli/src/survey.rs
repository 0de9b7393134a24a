//! Looks for old IR in the files that a search did not take, so that the summary can name them.

use std::fs::File;
use std::io::Read;

use llup_rewrite::hosts::mentions_old_ir;
use llup_rewrite::{Options, Severity};
use rayon::prelude::*;

use crate::discover::Task;
use crate::encoding::Encoding;
use crate::{Upgrader, panics};

/// As git does, a NUL among a file's first bytes is taken to mean that it is no text.
const HEAD_BYTES: u64 = 8 << 10;

/// Only so much of a file is read, so that logs and data cost little.
const MOST_BYTES: u64 = 4 << 20;

/// Those of these files that have a typed pointer which llup would upgrade or report.
pub fn with_old_ir(others: &[Task], upgrader: Upgrader) -> Vec<&Task> {
    others.par_iter().filter(|task| has_old_ir(task, upgrader) == Some(true)).collect()
}

fn has_old_ir(task: &Task, upgrader: Upgrader) -> Option<bool> {
    let file = File::open(task.input.real_path()?).ok()?;
    let mut bytes = Vec::with_capacity(2 * HEAD_BYTES as usize);
    let length = (&file).take(HEAD_BYTES).read_to_end(&mut bytes).ok()?;
    if memchr::memchr(0, &bytes).is_some() {
        return None;
    }
    if length as u64 == HEAD_BYTES {
        file.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    }
    let (text, _) = Encoding::decode(bytes);
    if !mentions_old_ir(&text) {
        return Some(false);
    }
    let Some(format) = task.format else { return Some(true) };
    let options = Options { format, ..task.profile.options.clone() };
    let upgrade = panics::catch(|| upgrader(&text, &options)).ok()?;
    let mut codes = upgrade.diagnostics.iter().map(|found| found.code);
    let is_allowed = |name| task.profile.allowed.iter().any(|allowed| allowed == name);
    Some(
        !upgrade.edits.is_empty()
            || codes.any(|it| it.severity > Severity::Note && !is_allowed(it.name)),
    )
}
