//! The built-in languages.

use crate::Holes::{self, *};
use crate::holes::identifier;
use crate::{Delimiters, Escapes, Interpolation, Language, Quote};

const DOUBLE: Quote = Quote::new("\"");
const SINGLE: Quote = Quote::new("'");
const TRIPLE: Quote = Quote::new("\"\"\"").long();
const BACKQUOTED: Quote = Quote::new("`").long().escaping(Escapes::None);

const fn raw(delimiters: fn(&str) -> Option<(usize, String)>) -> Quote {
    Quote { delimiters: Delimiters::Found(delimiters), ..BACKQUOTED }
}

const FORMATS: &[Holes] = &[Braces, Percent, Dollar, Placeholders];

const LIKE_C: Language = Language {
    line_comments: &["//"],
    block_comments: &[("/*", "*/")],
    joiners: &["+"],
    holes: FORMATS,
    ..Language::NEW
};

const fn with_directives(
    name: &'static str,
    line_comments: &'static [&'static str],
    extensions: &'static [&'static str],
) -> Language {
    Language { name, extensions, line_comments, ..Language::NEW }
}

pub(crate) static CPP: Language = Language {
    name: "cpp",
    extensions: &[
        "c", "cc", "cpp", "cxx", "cppm", "h", "hh", "hpp", "hxx", "inc", "m", "mm", "cl", "clcpp",
        "cu", "hip", "hlsl", "ispc",
    ],
    quotes: &[
        raw(cpp_delimiters).after(&["R", "u8R", "LR", "uR", "UR"]),
        DOUBLE.after(&["", "u8", "L", "u", "U"]),
    ],
    joiners: &["", "+", "<<"],
    holes: &[CheckedBraces, Percent, Dollar, Placeholders],
    ..LIKE_C
};

pub(crate) static RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    nests_comments: true,
    quotes: &[raw(hash_delimiters).after(&["r", "br", "cr"]), DOUBLE.long().after(&["", "b", "c"])],
    holes: &[CheckedBraces, Dollar, Placeholders],
    ..LIKE_C
};

/// Each of Python's four quotes with each kind of prefix.
const PYTHON_QUOTES: [Quote; 16] = {
    let shapes = [TRIPLE, Quote::new("'''").long(), DOUBLE, SINGLE];
    let mut quotes = [DOUBLE; 16];
    let mut index = 0;
    while index < quotes.len() {
        let quote = shapes[index % 4];
        let formatted = quote.interpolating(Interpolation::Braces);
        quotes[index] = match index / 4 {
            0 => quote.after(&["", "b", "B", "u", "U"]),
            1 => {
                quote.after(&["r", "R", "rb", "br", "Rb", "bR", "RB", "BR"]).escaping(Escapes::Kept)
            }
            2 => formatted.after(&["f", "F", "t"]),
            _ => {
                formatted.after(&["rf", "fr", "Rf", "fR", "RF", "FR", "rt"]).escaping(Escapes::Kept)
            }
        };
        index += 1;
    }
    quotes
};

const JULIA: Interpolation = Interpolation::BracketedOrName("$(");
const KOTLIN: Interpolation = Interpolation::BracketedOrName("${");
const SWIFT: Interpolation = Interpolation::Bracketed("\\(");

pub(crate) static OTHERS: &[Language] = &[
    Language {
        name: "python",
        extensions: &["py", "pyi", "pyx"],
        line_comments: &["#"],
        quotes: &PYTHON_QUOTES,
        joiners: &["", "+"],
        holes: FORMATS,
        ..Language::NEW
    },
    Language {
        name: "julia",
        extensions: &["jl"],
        line_comments: &["#"],
        block_comments: &[("#=", "=#")],
        nests_comments: true,
        quotes: &[
            TRIPLE.after(&["raw", "r"]).escaping(Escapes::Kept),
            DOUBLE.long().after(&["raw", "r"]).escaping(Escapes::Kept),
            TRIPLE.interpolating(JULIA),
            DOUBLE.long().interpolating(JULIA),
        ],
        joiners: &["*"],
        holes: &[Percent, Placeholders],
        ..Language::NEW
    },
    Language {
        name: "go",
        extensions: &["go"],
        quotes: &[DOUBLE, BACKQUOTED],
        holes: &[Verbs, Dollar, Placeholders],
        ..LIKE_C
    },
    Language {
        name: "d",
        extensions: &["d", "di"],
        block_comments: &[("/*", "*/"), ("/+", "+/")],
        quotes: &[
            raw(d_delimiters).after(&["q"]),
            DOUBLE.long().after(&["r"]).escaping(Escapes::None),
            DOUBLE.long(),
            BACKQUOTED,
        ],
        joiners: &["~"],
        ..LIKE_C
    },
    Language {
        name: "ocaml",
        extensions: &["ml", "mli"],
        block_comments: &[("(*", "*)")],
        nests_comments: true,
        quotes: &[DOUBLE.long(), raw(ocaml_delimiters)],
        joiners: &["^"],
        holes: FORMATS,
        ..Language::NEW
    },
    Language {
        name: "haskell",
        extensions: &["hs"],
        line_comments: &["--"],
        block_comments: &[("{-", "-}")],
        nests_comments: true,
        quotes: &[TRIPLE, DOUBLE.escaping(Escapes::WithGaps), raw(quasi_quote_delimiters)],
        joiners: &["++", "<>"],
        holes: FORMATS,
        ..Language::NEW
    },
    Language { name: "java", extensions: &["java"], quotes: &[TRIPLE, DOUBLE], ..LIKE_C },
    Language {
        name: "javascript",
        extensions: &["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"],
        has_regexes: true,
        quotes: &[
            DOUBLE,
            SINGLE,
            BACKQUOTED
                .after(&["raw"])
                .escaping(Escapes::Kept)
                .interpolating(Interpolation::Bracketed("${")),
            BACKQUOTED.escaping(Escapes::C).interpolating(Interpolation::Bracketed("${")),
        ],
        ..LIKE_C
    },
    Language {
        name: "kotlin",
        extensions: &["kt", "kts"],
        quotes: &[
            TRIPLE.escaping(Escapes::None).interpolating(KOTLIN),
            DOUBLE.interpolating(KOTLIN),
        ],
        ..LIKE_C
    },
    Language {
        name: "swift",
        extensions: &["swift", "sil"],
        nests_comments: true,
        quotes: &[TRIPLE.interpolating(SWIFT), DOUBLE.interpolating(SWIFT)],
        ..LIKE_C
    },
    Language { name: "zig", extensions: &["zig"], quotes: &[DOUBLE], joiners: &["++"], ..LIKE_C },
    with_directives("fortran", &["!"], &["f", "for", "f77", "f90", "f95", "f03", "f08"]),
    with_directives("mlir", &["//"], &["mlir", "fir", "cir", "td"]),
    with_directives("directives", &["#", ";"], &["s", "asm", "sh", "spvasm", "nim", "adb"]),
];

/// `"end(` and `)end"`.
fn cpp_delimiters(text: &str) -> Option<(usize, String)> {
    const LONGEST_NAME: usize = 16;
    let rest = text.strip_prefix('"')?;
    let length = rest.bytes().take(LONGEST_NAME + 1).position(|byte| byte == b'(')?;
    Some((length + 2, format!("){}\"", &rest[..length])))
}

/// `#"` and `"#`.
fn hash_delimiters(text: &str) -> Option<(usize, String)> {
    let hashes = text.len() - text.trim_start_matches('#').len();
    text[hashes..].starts_with('"').then(|| (hashes + 1, format!("\"{}", &text[..hashes])))
}

/// `"(` and `)"`, or `"END` and `END"`.
fn d_delimiters(text: &str) -> Option<(usize, String)> {
    let rest = text.strip_prefix('"')?;
    let closer = match (identifier(rest), rest.chars().next()?) {
        ("", '(') => ")",
        ("", '[') => "]",
        ("", '{') => "}",
        ("", '<') => ">",
        ("", other) => &rest[..other.len_utf8()],
        (name, _) => {
            let line = &rest[name.len()..];
            let inside = line.strip_prefix('\r').unwrap_or(line).strip_prefix('\n')?;
            return Some((text.len() - inside.len(), format!("{name}\"")));
        }
    };
    Some((closer.len() + 1, format!("{closer}\"")))
}

/// `{end|` and `|end}`.
fn ocaml_delimiters(text: &str) -> Option<(usize, String)> {
    let name = identifier(text.strip_prefix('{')?);
    text[name.len() + 1..].starts_with('|').then(|| (name.len() + 2, format!("|{name}}}")))
}

/// `[quoter|` and `|]`. The line must end there, as `[x|x <- xs]` is a list.
fn quasi_quote_delimiters(text: &str) -> Option<(usize, String)> {
    let name = identifier(text.strip_prefix('[')?);
    let inside = text[name.len() + 1..].strip_prefix('|').filter(|_| !name.is_empty())?;
    let is_quoter = name == "r" || inside.starts_with(['\n', '\r']);
    is_quoter.then(|| (name.len() + 2, "|]".to_owned()))
}
