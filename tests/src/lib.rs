//! What the end-to-end tests of llup share.
//!
//! A test makes a folder with [`sandbox!`], writes files into it, runs llup there and looks at the
//! result.

pub mod corpus;
pub mod properties;
pub mod samples;

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A new [`Sandbox`]. Only a file under `tests/` knows where Cargo put the program.
#[macro_export]
macro_rules! sandbox {
    () => {
        $crate::Sandbox::new(env!("CARGO_BIN_EXE_llup-under-test"))
    };
}

/// An empty folder to run llup in, which is removed at the end.
pub struct Sandbox {
    folder: TempDir,
    program: &'static str,
}

/// What a finished program left behind.
#[derive(Debug)]
pub struct Run {
    /// There is none if a signal ended it.
    pub code: Option<i32>,
    /// Standard output, with anything but UTF-8 replaced.
    pub stdout: String,
    /// Standard output as it was.
    pub stdout_bytes: Vec<u8>,
    /// Standard error.
    pub stderr: String,
}

impl Sandbox {
    /// Use [`sandbox!`].
    pub fn new(program: &'static str) -> Sandbox {
        Sandbox { folder: TempDir::new().unwrap(), program }
    }

    /// The absolute path of a file in the folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, with the folders above it.
    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> &Sandbox {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Writes a shell script that can be run.
    pub fn write_script(&self, name: &str, body: &str) {
        // A file that this process had open could still be open in a child that another test is
        // starting, and the system would refuse to run it.
        let mut writer = self.command("sh");
        writer.args(["-c", r#"mkdir -p "$(dirname "$0")" && cat > "$0" && chmod +x "$0""#, name]);
        Run::with_input(&mut writer, format!("#!/bin/sh\n{body}\n")).exits(0);
    }

    /// The text of a file.
    pub fn read(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8(self.read_bytes(name)).unwrap()
    }

    /// The bytes of a file.
    pub fn read_bytes(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// Runs llup with arguments that are split at spaces.
    #[track_caller]
    pub fn llup(&self, args: &str) -> Run {
        Run::of(&mut self.llup_command(args))
    }

    /// Runs llup with this standard input.
    #[track_caller]
    pub fn pipe(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Run::with_input(&mut self.llup_command(args), input)
    }

    /// Runs a line of `sh`, in which `$LLUP` is the program.
    #[track_caller]
    pub fn shell(&self, line: &str) -> Run {
        Run::of(self.command("sh").args(["-c", line]).env("LLUP", self.program))
    }

    /// llup, not yet started, with arguments that are split at spaces.
    pub fn llup_command(&self, args: &str) -> Command {
        let mut command = self.command(self.program);
        command.args(args.split_whitespace());
        command
    }

    /// Any program, in the folder and out of reach of the developer's settings.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_clear().env("HOME", self.folder.path());
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }
}

impl Run {
    /// Runs a command to its end, with nothing on standard input.
    #[track_caller]
    pub fn of(command: &mut Command) -> Run {
        Run::with_input(command, "")
    }

    /// Runs a command to its end.
    #[track_caller]
    pub fn with_input(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Run {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stdout_bytes: output.stdout,
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts all of standard output.
    #[track_caller]
    pub fn prints(self, stdout: &str) -> Run {
        assert_eq!(self.stdout, stdout, "stderr:\n{}", self.stderr);
        self
    }

    /// Asserts that standard error holds this.
    #[track_caller]
    pub fn says(self, part: &str) -> Run {
        assert!(self.stderr.contains(part), "no {part:?} in:\n{}", self.stderr);
        self
    }

    /// Asserts that standard error does not hold this.
    #[track_caller]
    pub fn omits(self, part: &str) -> Run {
        assert!(!self.stderr.contains(part), "{part:?} in:\n{}", self.stderr);
        self
    }
}
