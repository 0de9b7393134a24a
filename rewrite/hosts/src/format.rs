use llup_text::{CommentStyle, Region, range_in};

use crate::host::Reader;
use crate::{
    Content, Embedded, Host, golden, languages, listing, m4, markdown, mir, notebook, rst,
};

/// The kind of file that a text is, which says where its IR lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `.ll` file, with its RUN lines and FileCheck directives if it is a test.
    #[default]
    Ir,
    /// Machine IR, with the module in its first document, its RUN lines and its directives.
    Mir,
    /// Markdown with code blocks.
    Markdown,
    /// reStructuredText with code blocks.
    ReStructuredText,
    /// C, C++ or their kin, with IR in string literals, or RUN lines and directives in comments.
    Cpp,
    /// Rust, with IR in string literals, or directives in comments.
    Rust,
    /// Lines of IR among other lines, each after an optional `N `, `N:` or `path:N:`.
    Listing,
    /// Any other: one of [`Format::all`], or a host of your own.
    Host(&'static dyn Host),
}

static IR: Reader = Reader {
    name: "ir",
    summary: "The module, its RUN lines and its directives",
    extensions: &["ll"],
    comment_style: Some(CommentStyle::Ir),
    embedded: |text| {
        vec![Embedded::new(Region::verbatim(text, range_in(text, text)), Content::Module)]
    },
};

static MIR: Reader = Reader {
    name: "mir",
    summary: "The module after `--- |`, quoted constants, RUN lines and directives",
    extensions: &["mir"],
    comment_style: Some(CommentStyle::Mir),
    embedded: |text| {
        mir::module(text).map(|it| Embedded::new(it, Content::Module)).into_iter().collect()
    },
};

impl Format {
    /// m4 macros that expand to IR.
    pub const M4: Format = Format::Host(&m4::M4);

    /// Every built-in format.
    pub fn all() -> impl Iterator<Item = Format> {
        use Format::*;
        let readers = [&notebook::NOTEBOOK, &golden::GOLDEN, &golden::LIT, &golden::TEMPLATE];
        [Ir, Mir, Markdown, ReStructuredText, Listing]
            .into_iter()
            .chain(readers.map(|reader| Host(reader)))
            .chain([Format::M4, Cpp, Rust])
            .chain(languages::OTHERS.iter().map(|language| Host(language)))
    }

    /// The built-in format of this [name](Host::name).
    pub fn from_name(name: &str) -> Option<Format> {
        Format::all().find(|format| format.host().name() == name)
    }

    /// The format of files that end in `.extension`, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        let matches = |known: &&str| extension.eq_ignore_ascii_case(known);
        Format::all().find(|format| format.host().extensions().iter().any(matches))
    }

    /// The format of a file by the longest ending of its name that is known, as `.ll.in` is.
    pub fn from_file_name(name: &str) -> Option<Format> {
        name.match_indices('.').find_map(|(dot, _)| Format::from_extension(&name[dot + 1..]))
    }

    /// What finds its IR.
    pub fn host(self) -> &'static dyn Host {
        match self {
            Format::Ir => &IR,
            Format::Mir => &MIR,
            Format::Markdown => &markdown::MARKDOWN,
            Format::ReStructuredText => &rst::RST,
            Format::Cpp => &languages::CPP,
            Format::Rust => &languages::RUST,
            Format::Listing => &listing::LISTING,
            Format::Host(host) => host,
        }
    }

    /// How it begins the comments that lit, FileCheck and llup read, if it has such comments.
    pub fn comment_style(self) -> Option<CommentStyle> {
        self.host().comment_style()
    }
}
