//! Times commands side by side.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// The best run of a command.
#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Cost {
    pub fn seconds(self) -> f64 {
        self.time.as_secs_f64()
    }
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1} ms, {} MB", self.seconds() * 1e3, self.peak_bytes / 1_000_000)
    }
}

/// Runs the commands in turns for about two seconds each and at least three times, so that a change in the machine's load hits all alike.
pub fn side_by_side<const N: usize>(folder: &Path, commands: [&[&str]; N]) -> [Cost; N] {
    let mut best = commands.map(|command| once(folder, command));
    let started = Instant::now();
    for _ in (1..).take_while(|&round| round < 3 || started.elapsed().as_secs() < 2 * N as u64) {
        for (best, command) in best.iter_mut().zip(commands) {
            *best = std::cmp::min_by_key(*best, once(folder, command), |cost| cost.time);
        }
    }
    best
}

fn once(folder: &Path, command: &[&str]) -> Cost {
    // Each run writes new files, as a migration does.
    _ = std::fs::remove_dir_all(folder.join("out"));
    std::fs::create_dir(folder.join("out")).unwrap();
    let mut process = Command::new(command[0]);
    process.args(&command[1..]).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    let started = Instant::now();
    let usage =
        process.spawn().unwrap_or_else(|error| panic!("{}: {error}", command[0])).wait4().unwrap();
    let time = started.elapsed();
    // llup exits with 1 when it has found something.
    let worst_code = i32::from(command[0].ends_with("llup"));
    assert!(
        usage.status.code().is_some_and(|code| code <= worst_code),
        "{command:?}: {}",
        usage.status
    );
    Cost { time, peak_bytes: usage.rusage.maxrss }
}

/// The best of a few calls.
pub fn call<T>(mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let started = Instant::now();
        std::hint::black_box(work());
        started.elapsed()
    };
    (0..3).map(timed).min().unwrap_or_default()
}
