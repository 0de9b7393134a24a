//! Runs the before and after pairs in `corpus/`, whose README has the rules.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use llup_rewrite::{Annotations, Format, Options, Passes, Upgrade, upgrade};

struct Case {
    path: PathBuf,
    input: String,
    options: Options,
    /// Whether the result is a whole module that LLVM must accept.
    is_module: bool,
}

fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus")
}

fn cases() -> Vec<Case> {
    let files = walkdir::WalkDir::new(corpus()).min_depth(2).sort_by_file_name().into_iter();
    let cases: Vec<Case> =
        files.filter_map(|entry| Case::read(entry.unwrap().into_path())).collect();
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

    fn upgrade(&self, text: &str) -> Upgrade {
        upgrade(text, &self.options)
    }

    fn diagnostics(&self, upgraded: &Upgrade) -> String {
        let describe = |found: &llup_rewrite::Diagnostic| {
            let line = self.input[..found.range.start().into()].split('\n').count();
            format!("{line}: {}: {}\n", found.code.name, found.message)
        };
        upgraded.diagnostics.iter().map(describe).collect()
    }

    /// Compares with the file of this extension, whose absence stands for `default`.
    fn compare(&self, extension: &str, actual: &str, default: &str) -> Option<String> {
        let path = self.path.with_extension(extension);
        let expected = fs::read_to_string(&path).unwrap_or_else(|_| default.to_owned());
        if expected == actual {
            return None;
        }
        if std::env::var_os("LLUP_BLESS").is_some() {
            if actual == default { fs::remove_file(path) } else { fs::write(path, actual) }
                .unwrap();
            return None;
        }
        Some(format!(
            "{}\n{}",
            path.display(),
            similar::TextDiff::from_lines(expected.as_str(), actual).unified_diff()
        ))
    }
}

fn assert_no_faults(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn cases_give_what_is_expected() {
    assert_no_faults(cases().iter().flat_map(|case| {
        let upgraded = case.upgrade(&case.input);
        let expected = format!("expected.{}", case.path.extension().unwrap().display());
        let text = case.compare(&expected, &upgraded.text, &case.input);
        text.into_iter().chain(case.compare("diagnostics", &case.diagnostics(&upgraded), ""))
    }));
}

#[test]
fn a_second_run_changes_nothing() {
    let is_unstable =
        |case: &&Case| !case.upgrade(&case.upgrade(&case.input).text).edits.is_empty();
    assert_no_faults(
        cases().iter().filter(is_unstable).map(|case| case.path.display().to_string()),
    );
}

#[test]
fn crlf_gives_the_same_result() {
    let crlf = |text: &str| text.replace('\n', "\r\n");
    let differs = |case: &&Case| {
        !case.input.contains('\r')
            && case.upgrade(&crlf(&case.input)).text != crlf(&case.upgrade(&case.input).text)
    };
    assert_no_faults(cases().iter().filter(differs).map(|case| case.path.display().to_string()));
}

#[test]
fn every_pass_has_cases_that_it_changes_and_cases_that_stay() {
    let cases = cases();
    assert_no_faults(Passes::all().iter().filter_map(|pass| {
        let own = cases.iter().filter(|case| case.path.parent().unwrap().ends_with(pass.name()));
        let acts = |case: &Case| {
            let upgraded = case.upgrade(&case.input);
            !upgraded.edits.is_empty()
                || upgraded.diagnostics.iter().any(|found| pass.codes().contains(&found.code))
        };
        let acted: Vec<bool> = own.map(acts).collect();
        (!acted.contains(&true) || !acted.contains(&false))
            .then(|| format!("corpus/{}", pass.name()))
    }));
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_accepts_every_upgraded_module() {
    assert_no_faults(cases().iter().filter(|case| case.is_module).filter_map(|case| {
        let upgraded = Some(case.upgrade(&case.input)).filter(|upgraded| !upgraded.is_refused())?;
        let mut assembler = Command::new(format!("llvm-as-{}", case.options.target));
        let mut child = assembler
            .arg("-disable-output")
            .stdin(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(upgraded.text.as_bytes()).unwrap();
        let said = child.wait_with_output().unwrap();
        // A warning is how LLVM says that it dropped the debug info.
        let is_clean =
            said.status.success() && (said.stderr.is_empty() || !upgraded.diagnostics.is_empty());
        (!is_clean)
            .then(|| format!("{}\n{}", case.path.display(), String::from_utf8_lossy(&said.stderr)))
    }));
}
