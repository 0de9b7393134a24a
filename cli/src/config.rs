//! `llup.toml`, which holds a project's options so that its migration can be repeated.
//!
//! It comes with the files that it is about, so it has no key that names a program or a place to write to.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use llup_rewrite::Release;
use serde::Deserialize;

use crate::args::{self, AnnotationMode, FormatRule};

/// In one folder, the first of these counts.
pub const FILE_NAMES: [&str; 2] = [".llup.toml", "llup.toml"];

/// Rises when a key changes its meaning. Every earlier version stays readable.
const VERSION: u32 = 1;

/// The keys are the long options of the same names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    #[serde(rename = "version")]
    _version: Option<u32>,
    pub to: Option<Target>,
    pub from: Option<Writer>,
    pub only: Vec<String>,
    pub skip: Vec<String>,
    pub simplify: bool,
    pub annotations: Option<AnnotationMode>,
    pub allow: Vec<String>,
    pub include: Vec<String>,
    pub exclude: Vec<String>,
    #[serde(rename = "as")]
    pub formats: Vec<FormatRule>,
    pub all_formats: bool,
    pub no_survey: bool,
}

/// What is read before all else, as a later version may have other keys.
#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Spelled")]
pub struct Target(pub Release);

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Spelled")]
pub struct Writer(pub Release);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a release, such as 19 or \"3.4\"")]
enum Spelled {
    Major(u32),
    Text(String),
}

impl Config {
    pub fn read(path: &Path) -> anyhow::Result<Config> {
        let read = || {
            // A pipe or a device of this name would never end.
            ensure!(fs::metadata(path)?.is_file(), "it is not a regular file");
            Config::parse(&fs::read_to_string(path)?)
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(text: &str) -> anyhow::Result<Config> {
        let placed = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            anyhow!("line {}: {}", before.split('\n').count(), error.message())
        };
        match toml::from_str::<Versioned>(text).map_err(placed)?.version {
            None | Some(1..=VERSION) => {}
            Some(other) => {
                bail!("it has version {other}, and this llup reads up to version {VERSION}")
            }
        }
        let config: Config = toml::from_str(text).map_err(placed)?;
        config.only.iter().chain(&config.skip).try_for_each(|name| args::PASSES.check(name))?;
        config.allow.iter().try_for_each(|name| args::ALLOWABLE.check(name))?;
        Ok(config)
    }
}

impl Spelled {
    fn into_text(self) -> String {
        match self {
            Spelled::Major(major) => major.to_string(),
            Spelled::Text(text) => text,
        }
    }
}

impl TryFrom<Spelled> for Target {
    type Error = String;

    fn try_from(spelled: Spelled) -> Result<Target, String> {
        args::target(&spelled.into_text()).map(Target)
    }
}

impl TryFrom<Spelled> for Writer {
    type Error = llup_rewrite::UnknownRelease;

    fn try_from(spelled: Spelled) -> Result<Writer, Self::Error> {
        spelled.into_text().parse().map(Writer)
    }
}
