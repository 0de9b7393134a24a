//! Runs a job over many files at once, and reports on them in order.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context;
use rayon::iter::{ParallelBridge, ParallelIterator};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::args::Common;
use crate::discover::{Task, discover};
use crate::job::{Action, Job, Outcome};
use crate::report::{self, Report};
use crate::source::Source;
use crate::terminal::Console;
use crate::{Exit, Upgrader, survey, write};

/// A lone file below this size is done in about the time that starting threads takes.
const SMALL_FILE_BYTES: usize = 64 << 10;

/// What the main thread has on Linux, so that a file fares the same on any thread.
const STACK_BYTES: usize = 8 << 20;

pub fn run(
    args: &Common,
    action: &Action,
    upgrader: Upgrader,
    console: &mut Console,
) -> anyhow::Result<Exit> {
    let out_dir = match action {
        Action::Upgrade { out_dir } => out_dir.as_deref(),
        Action::Diff(_) | Action::Check => None,
    };
    let discovery = discover(args, out_dir)?;
    let tasks = &discovery.tasks;
    let is_stdin = tasks.iter().any(|task| task.input.is_stdin());
    let keeps_texts = is_stdin || report::needs_texts(action, args.reporting.format);
    let job = Job { action, upgrader, keeps_texts };

    let is_interrupted = Arc::new(AtomicBool::new(false));
    if action.writes() && !is_stdin {
        write::remove_stale_drafts(tasks.iter().map(|task| &task.input));
        // The first Ctrl-C lets the files in hand finish, so that their warnings are not lost.
        flag::register_conditional_default(SIGINT, Arc::clone(&is_interrupted))?;
        flag::register(SIGINT, Arc::clone(&is_interrupted))?;
    }

    let mut report = Report::new(&discovery, action, &args.reporting, console);
    let reported = if let ([task], []) = (&tasks[..], &discovery.others[..]) {
        let source = Source::read(&task.input);
        let is_small = source.as_ref().map_or(true, |it| it.text.len() < SMALL_FILE_BYTES);
        start_threads(if is_small { Some(NonZeroUsize::MIN) } else { args.jobs })?;
        report.add(task, job.run(task, source))
    } else {
        start_threads(args.jobs)?;
        run_all(tasks, &job, &mut report, &is_interrupted)
    };
    let is_cut_short = is_interrupted.load(Ordering::Relaxed) || report.is_unheard();
    let others = if is_cut_short { &[] } else { &discovery.others[..] };
    let exit = reported
        .and_then(|()| report.finish(&survey::with_old_ir(others, upgrader)))
        .context("cannot write the output")?;
    Ok(if is_interrupted.load(Ordering::Relaxed) { Exit::Interrupted } else { exit })
}

/// Sets up the pool that is shared out over the files, and by the library within a large one.
fn start_threads(jobs: Option<NonZeroUsize>) -> anyhow::Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(jobs.map_or(0, NonZeroUsize::get))
        .use_current_thread()
        .stack_size(STACK_BYTES)
        .build_global()
        .context("cannot start threads; try fewer with --jobs")
}

fn run_all<'a>(
    tasks: &'a [Task],
    job: &Job,
    report: &mut Report<'a>,
    is_interrupted: &AtomicBool,
) -> io::Result<()> {
    let is_unheard = AtomicBool::new(false);
    let goes_on = || !is_interrupted.load(Ordering::Relaxed) && !is_unheard.load(Ordering::Relaxed);
    let queue = Mutex::new(Queue { report, next: 0, early: BTreeMap::new() });
    // Files are handed out one by one in order, so few outcomes wait for an earlier one.
    let turns = tasks.iter().enumerate().take_while(|_| goes_on());
    turns.par_bridge().try_for_each(|(index, task)| {
        let outcome = job.run(task, Source::read(&task.input));
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.push(index, task, outcome)?;
        is_unheard.store(queue.report.is_unheard(), Ordering::Relaxed);
        Ok(())
    })
}

/// Puts outcomes back into the order of the inputs.
struct Queue<'r, 'a> {
    report: &'r mut Report<'a>,
    next: usize,
    early: BTreeMap<usize, (&'a Task, Outcome)>,
}

impl<'a> Queue<'_, 'a> {
    fn push(&mut self, index: usize, task: &'a Task, outcome: Outcome) -> io::Result<()> {
        self.early.insert(index, (task, outcome));
        while let Some((task, outcome)) = self.early.remove(&self.next) {
            self.next += 1;
            self.report.add(task, outcome)?;
        }
        Ok(())
    }
}
