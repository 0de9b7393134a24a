//! IR inside other text.
//!
//! A text is upgraded in two steps: the comments that lit and FileCheck read, and then the content.
//! A host's module only finds [`Region`]s; `region` maps what the engine makes of them back.

mod check_lines;
mod comments;
mod cpp;
mod listing;
mod markdown;
mod mir;
mod modules;
mod region;
mod rst;
mod run_lines;
mod settle;
mod skip;

use self::comments::{Comment, Style};
use self::region::{Changes, Region};
use self::run_lines::{Script, Uses, Validity};
use self::settle::settle;
use self::skip::Skipped;
use crate::engine::{Outcome, RegionKind};
use crate::{Code, Options, Pass, threads};

/// The kind of file that a text is, which says where its IR lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `.ll` file, with its RUN lines and FileCheck directives if it is a test.
    #[default]
    Ir,
    /// Machine IR, with the module in its first document, its RUN lines and its directives.
    Mir,
    /// Markdown with `llvm` code blocks.
    Markdown,
    /// reStructuredText with `llvm` code blocks.
    ReStructuredText,
    /// C, C++ or their kin, with IR in string literals, or RUN lines and directives in comments.
    Cpp,
    /// Rust with FileCheck directives in comments.
    Rust,
    /// Lines of IR among other lines, each after an optional `N `, `N:` or `path:N:`.
    Listing,
}

const EXTENSIONS: &[(Format, &[&str])] = &[
    (Format::Ir, &["ll"]),
    (Format::Mir, &["mir"]),
    (Format::Markdown, &["md", "markdown"]),
    (Format::ReStructuredText, &["rst"]),
    (Format::Cpp, &["c", "cc", "cpp", "cxx", "cppm", "h", "hh", "hpp", "hxx", "inc"]),
    (Format::Cpp, &["m", "mm", "cl", "clcpp", "cu", "hip", "hlsl"]),
    (Format::Rust, &["rs"]),
    (Format::Listing, &["txt"]),
];

impl Format {
    /// The format of files that end in `.extension`, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        let matches = |known: &&str| extension.eq_ignore_ascii_case(known);
        EXTENSIONS.iter().find(|(_, known)| known.iter().any(matches)).map(|&(format, _)| format)
    }

    fn comments(self, text: &str) -> Vec<Comment<'_>> {
        let style = match self {
            Format::Ir => Style::Ir,
            Format::Mir => Style::Mir,
            Format::Cpp | Format::Rust => Style::C,
            Format::Markdown | Format::ReStructuredText | Format::Listing => return Vec::new(),
        };
        comments::scan(text, style)
    }
}

pub(crate) static CODES: &[&Code] = &[&mir::LOST_VALUE];

/// The passes that work on comments. They visit no node: a text's first step asks whether they are selected.
pub(crate) const PASSES: &[fn() -> Pass] = &[check_lines::pass, run_lines::pass];

pub(crate) fn run(text: &str, options: &Options) -> Outcome {
    upgrade(text, options.format, RegionKind::Module, options)
}

fn upgrade(text: &str, format: Format, kind: RegionKind, options: &Options) -> Outcome {
    let comments = format.comments(text);
    let skipped = Skipped::find(text, &comments);
    if skipped.file {
        return Outcome::default();
    }
    let script = Script::read(text, &comments);
    let uses = Uses::of(&script);
    let of_comments = upgrade_comments(text, &comments, &script, &uses, options);
    let again = |text: &str, options: &Options| {
        let comments = format.comments(text);
        upgrade_comments(text, &comments, &Script::read(text, &comments), &uses, options)
    };
    let content = |text: &str| {
        let step =
            |text: &str, options: &Options| upgrade_content(text, format, kind, &uses, options);
        let first = step(text, options);
        // A whole and valid module has one reading, and each code block of a document settles by itself.
        let is_settled = kind == RegionKind::Module
            && !first.has_fragment
            && format != Format::Listing
            && uses.validity("%s") == Validity::Valid;
        if is_settled { first } else { settle(first, text, options, step) }
    };
    skipped.filter(settle(of_comments, text, options, again).then(text, content))
}

fn upgrade_comments<'h>(
    text: &'h str,
    comments: &[Comment<'h>],
    script: &Script<'h>,
    uses: &Uses,
    options: &Options,
) -> Outcome {
    let mut changes = Changes::default();
    let directives = check_lines::directives(comments, uses);
    if !script.is_empty() || !directives.is_empty() {
        let old = check_lines::options_if_old(text, options);
        let options = old.as_ref().unwrap_or(options);
        script.upgrade(options, &mut changes);
        check_lines::upgrade(text, comments, &directives, options, &mut changes);
    }
    changes.finish()
}

fn upgrade_content(
    text: &str,
    format: Format,
    kind: RegionKind,
    uses: &Uses,
    options: &Options,
) -> Outcome {
    let (regions, kind): (Vec<Region<'_>>, _) = match format {
        Format::Ir => return modules::upgrade(text, kind, uses, options),
        Format::Mir => return mir::upgrade(text, kind, uses.validity("%s"), options),
        Format::Rust => return Outcome::default(),
        Format::Markdown => (markdown::regions(text), RegionKind::Excerpt),
        Format::ReStructuredText => (rst::regions(text), RegionKind::Excerpt),
        Format::Cpp => (cpp::regions(text), RegionKind::Excerpt),
        Format::Listing => (listing::regions(text), RegionKind::Listing),
    };
    let mut changes = Changes::default();
    let upgrade_region = |region: &Region<'_>| upgrade(region.text(), Format::Ir, kind, options);
    let outcomes = threads::map(regions.iter().collect(), text.len(), upgrade_region);
    for (region, outcome) in regions.iter().zip(outcomes) {
        region.map_back(outcome, &mut changes);
    }
    changes.finish()
}
