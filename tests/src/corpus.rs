//! The cases in `corpus/`, whose README has the rules.

use std::fs;
use std::path::{Path, PathBuf};

use llup_rewrite::{Annotations, Format, Options, Upgrade, upgrade};

pub struct Case {
    pub path: PathBuf,
    pub input: String,
    pub options: Options,
    /// Whether the result is a whole module that LLVM must accept.
    pub is_module: bool,
}

pub fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus")
}

/// Every case, or those with `LLUP_CASES` in their path.
pub fn cases() -> Vec<Case> {
    let files = walkdir::WalkDir::new(corpus()).min_depth(2).sort_by_file_name().into_iter();
    let wanted = std::env::var("LLUP_CASES").unwrap_or_default();
    let paths = files.map(|entry| entry.unwrap().into_path());
    let cases: Vec<Case> = paths
        .filter(|path| path.to_string_lossy().contains(&wanted))
        .filter_map(Case::read)
        .collect();
    assert!(!cases.is_empty());
    cases
}

impl Case {
    fn read(path: PathBuf) -> Option<Case> {
        let format = Format::from_extension(path.extension()?.to_str()?)?;
        let mut options = Options { format, ..Options::default() };
        let mut is_module = format == Format::Ir;
        for setting in path.file_stem()?.to_str()?.split('.').skip(1) {
            match setting.split_once('-').unwrap_or((setting, "")) {
                ("expected", _) => return None,
                ("partial", _) => is_module = false,
                ("unsafe", _) => options.allows_unsafe = true,
                ("to", release) => options.target = release.parse().unwrap(),
                ("from", release) => {
                    options.from = Some(release.replace('_', ".").parse().unwrap())
                }
                ("with", pass) => options.passes.enable(pass).unwrap(),
                ("skip", pass) => options.passes.disable(pass).unwrap(),
                ("annotations", "add") => options.annotations = Annotations::Add,
                ("annotations", "strip") => options.annotations = Annotations::Strip,
                ("annotations", "keep") => options.annotations = Annotations::Keep,
                _ => panic!("{}: unknown setting `{setting}`", path.display()),
            }
        }
        Some(Case { input: fs::read_to_string(&path).unwrap(), path, options, is_module })
    }

    pub fn upgrade(&self, text: &str) -> Upgrade {
        upgrade(text, &self.options)
    }

    pub fn diagnostics(&self, upgraded: &Upgrade) -> String {
        let describe = |found: &llup_rewrite::Diagnostic| {
            let line = self.input[..found.range.start().into()].split('\n').count();
            format!("{line}: {}: {}\n", found.code.name, found.message)
        };
        upgraded.diagnostics.iter().map(describe).collect()
    }

    /// Its folder and file name.
    pub fn name(&self) -> String {
        self.path.strip_prefix(corpus()).unwrap().display().to_string()
    }
}
