//! The file that `record` writes and `repair` reads: JSON Lines in gzip, a header and then a line
//! for each test. Users keep it, so a change of its form needs a new version, and the old one stays readable.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, bail};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use llup_rewrite::repair::{Anchor, Recording, Run};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const FORMAT: &str = "llup-lit-baseline";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// As lit has it.
    pub name: String,
    pub status: Status,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    source: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    filechecks: Vec<FileCheck>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    Unsupported,
}

#[derive(Serialize, Deserialize)]
struct FileCheck {
    line: usize,
    arguments: Vec<String>,
    input: String,
    /// The line of each directive in the source, and that of its match in the input, from 0.
    matches: Vec<(usize, usize)>,
}

/// Why a file gives no entries, or not all of them.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error(
        "there is no baseline at {0}; run `llup lit record` on the tests as they were, with the old compiler, or name one with --baseline"
    )]
    Missing(String),
    #[error("{0} is not a baseline; name the file that `llup lit record` wrote with --baseline")]
    Foreign(String),
    #[error(
        "the baseline {0} is damaged ({1}); record it again, on the tests as they were and with the old compiler"
    )]
    Damaged(String, String),
    #[error(
        "the baseline {0} has version {1}, and this llup reads up to {VERSION}; use a newer llup"
    )]
    Newer(String, u64),
    #[error("cannot read the baseline {0}: {1}")]
    Unreadable(String, io::Error),
}

/// A baseline that takes its place only when it is whole.
pub struct Writer<'a> {
    path: &'a Path,
    draft: BufWriter<GzEncoder<NamedTempFile>>,
}

impl Entry {
    pub fn new(name: String, status: Status, recording: Option<Recording>) -> Entry {
        let Recording { source, runs } = recording.unwrap_or_default();
        let filecheck = |(Run { line, arguments, input }, anchors): (Run, Vec<Anchor>)| FileCheck {
            line,
            arguments,
            input,
            matches: anchors.iter().map(|it| (it.directive, it.input)).collect(),
        };
        Entry { name, status, source, filechecks: runs.into_iter().map(filecheck).collect() }
    }

    pub fn into_recording(self) -> Recording {
        let run = |FileCheck { line, arguments, input, matches }| {
            let anchors = matches.into_iter().map(|(directive, input)| Anchor { directive, input });
            (Run { line, arguments, input }, anchors.collect())
        };
        Recording { source: self.source, runs: self.filechecks.into_iter().map(run).collect() }
    }
}

/// The entries one at a time, as a large suite's outputs need not fit in memory.
pub fn read(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Entry, Unusable>> + use<>, Unusable> {
    let name = path.display().to_string();
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Unusable::Missing(name.clone()),
        _ => Unusable::Unreadable(name.clone(), error),
    };
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let start = file.fill_buf().map_err(unreadable)?;
    if !start.iter().zip([0x1f, 0x8b]).all(|(&byte, gzip)| byte == gzip) {
        return Err(Unusable::Foreign(name));
    }
    let mut lines = BufReader::new(GzDecoder::new(file)).split(b'\n');
    let first = lines
        .next()
        .transpose()
        .map_err(|error| Unusable::Damaged(name.clone(), error.to_string()))?;
    match serde_json::from_slice(&first.unwrap_or_default()) {
        Ok(Header { format, version }) if format == FORMAT && version > VERSION => {
            Err(Unusable::Newer(name, version))
        }
        Ok(Header { format, .. }) if format == FORMAT => Ok(lines.map(move |line| {
            let entry = line.and_then(|line| Ok(serde_json::from_slice(&line)?));
            entry.map_err(|error| Unusable::Damaged(name.clone(), error.to_string()))
        })),
        _ => Err(Unusable::Foreign(name)),
    }
}

impl<'a> Writer<'a> {
    pub fn new(path: &'a Path) -> anyhow::Result<Writer<'a>> {
        let folder =
            path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut builder = tempfile::Builder::new();
        // As for any new file, the umask decides.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let draft = match builder.prefix(".llup-baseline-").tempfile_in(folder) {
            Ok(draft) => draft,
            Err(error) => bail!("cannot write the baseline {}: {}", path.display(), error.kind()),
        };
        let mut writer =
            Writer { path, draft: BufWriter::new(GzEncoder::new(draft, Compression::default())) };
        writer.add(&Header { format: FORMAT.to_owned(), version: VERSION })?;
        Ok(writer)
    }

    pub fn add(&mut self, line: &impl Serialize) -> anyhow::Result<()> {
        let written = serde_json::to_writer(&mut self.draft, line).map_err(io::Error::from);
        written.and_then(|()| self.draft.write_all(b"\n")).with_context(|| failure(self.path))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let finish = || -> io::Result<()> {
            let draft = self.draft.into_inner()?.finish()?;
            draft.as_file().sync_data()?;
            draft.persist(self.path)?;
            Ok(())
        };
        finish().with_context(|| failure(self.path))
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write the baseline {}", path.display())
}
