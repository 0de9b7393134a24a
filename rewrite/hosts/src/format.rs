use llup_text::CommentStyle;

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

    /// How it begins the comments that lit, FileCheck and llup read, if it has such comments.
    pub fn comment_style(self) -> Option<CommentStyle> {
        match self {
            Format::Ir => Some(CommentStyle::Ir),
            Format::Mir => Some(CommentStyle::Mir),
            Format::Cpp | Format::Rust => Some(CommentStyle::C),
            Format::Markdown | Format::ReStructuredText | Format::Listing => None,
        }
    }
}
