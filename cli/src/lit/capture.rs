//! What each FileCheck read. The hook starts `llup lit capture` in its place, which keeps the input
//! in the test's folder and hands it on.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Context;
use clap::{Args, ValueEnum};
use llup_rewrite::repair::{Options, Run};
use serde::{Deserialize, Serialize};

use crate::Exit;
use crate::encoding::Encoding;

#[derive(Args)]
pub struct Arguments {
    folder: PathBuf,
    line: usize,
    on_failure: OnFailure,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OnFailure {
    Stop,
    /// Tell lit nothing, so that one run shows the outputs of all the RUN lines.
    GoOn,
}

/// One run of FileCheck.
#[derive(Serialize, Deserialize)]
pub struct Capture {
    pub line: usize,
    arguments: Vec<String>,
    check_file: Option<PathBuf>,
    input: PathBuf,
    /// Its first error, if it failed.
    pub error: Option<String>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let Arguments { folder, line, on_failure, command } = arguments;
    let (program, rest) = command.split_first().expect("clap requires it");
    let arguments: Vec<_> = rest.iter().map(|it| it.to_string_lossy().into_owned()).collect();
    let options = Options::parse(&arguments);
    let (input, mut copy) = create_next(folder).context("cannot keep FileCheck's input")?;
    let mut filecheck = Command::new(program);
    if let Some(path) = options.input_file.as_ref().filter(|path| *path != "-") {
        // It is for FileCheck to report a file that is missing.
        File::open(path).map_or(Ok(0), |mut file| io::copy(&mut file, &mut copy))?;
    } else {
        io::copy(&mut io::stdin().lock(), &mut copy)?;
        filecheck.stdin(File::open(&input)?);
    }
    let done = filecheck.args(rest).stdout(Stdio::inherit()).output();
    let done = done.with_context(|| format!("cannot run {}", program.display()))?;
    let error = (!done.status.success()).then(|| {
        let errors = String::from_utf8_lossy(&done.stderr);
        errors.lines().find(|line| line.contains("error")).unwrap_or_default().to_owned()
    });
    let check_file = options.check_file.and_then(|path| fs::canonicalize(path).ok());
    let capture = Capture { line: *line, arguments, check_file, input, error };
    fs::write(capture.input.with_extension("json"), serde_json::to_vec(&capture)?)?;
    if *on_failure == OnFailure::GoOn {
        return Ok(Exit::Done);
    }
    io::stderr().write_all(&done.stderr)?;
    Ok(if done.status.success() { Exit::Done } else { Exit::Findings })
}

/// The captures of one test, in the order in which they started.
pub fn read_all(folder: &Path) -> anyhow::Result<Vec<Capture>> {
    let files = (0..).map_while(|index| fs::read(folder.join(format!("{index}.json"))).ok());
    files.map(|bytes| Ok(serde_json::from_slice(&bytes)?)).collect()
}

impl Capture {
    /// Whether its directives are those in the file with this real path.
    pub fn checks(&self, test: Option<&Path>) -> bool {
        test.is_some() && self.check_file.as_deref() == test
    }

    pub fn to_run(&self) -> anyhow::Result<Run> {
        let (input, _) =
            Encoding::decode(fs::read(&self.input).context("cannot read FileCheck's input")?);
        Ok(Run { line: self.line, arguments: self.arguments.clone(), input })
    }
}

fn create_next(folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut index = 0;
    loop {
        let path = folder.join(format!("{index}.input"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => index += 1,
            created => return Ok((path, created?)),
        }
    }
}
