//! Names why a file is no IR, where a syntax error would only puzzle.

use std::path::Path;

use llup_rewrite::{Diagnostic, TextRange, TextSize};
use memchr::memmem;

use crate::codes;
use crate::finding::Finding;
use crate::source::Source;
use crate::terminal::is_control;

/// Says so if the file is something other than text that LLVM could read.
pub fn foreign_content(source: &Source) -> Option<Finding> {
    let head: String = source.text.chars().take(4).collect();
    let (code, message) = match *source.encoding.encode(&head) {
        [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => {
            (&codes::BITCODE, "this is LLVM bitcode, not textual IR")
        }
        [0x1f, 0x8b, ..] => (&codes::COMPRESSED, "the file is compressed with gzip"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => (&codes::COMPRESSED, "the file is compressed with zstd"),
        [0xfd, b'7', b'z', b'X', ..] => (&codes::COMPRESSED, "the file is compressed with xz"),
        [0x04, 0x22, 0x4d, 0x18, ..] => (&codes::COMPRESSED, "the file is compressed with lz4"),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => {
            (&codes::COMPRESSED, "the file is compressed with bzip2")
        }
        [b'P', b'K', 3, 4, ..] => (&codes::COMPRESSED, "the file is a compressed zip archive"),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            (&codes::UTF_16, "the file is encoded in UTF-32")
        }
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=0x7f, 0, 1..=0x7f, 0, ..]
        | [0, 1..=0x7f, 0, 1..=0x7f, ..] => (&codes::UTF_16, "the file is encoded in UTF-16"),
        _ => return None,
    };
    Some(Finding::of_file(code, message))
}

/// The first conflict that git left in the file.
pub fn merge_conflict(source: &Source) -> Option<Diagnostic> {
    let bytes = source.text.as_bytes();
    let line_with = |marker: &str, from: usize| {
        let mut starts = memmem::find_iter(&bytes[from..], marker).map(|at| from + at);
        starts.find(|&at| at == 0 || bytes[at - 1] == b'\n')
    };
    let marker = "<<<<<<< ";
    let start = line_with(marker, 0)?;
    line_with(">>>>>>> ", start)?;
    let range = TextRange::at(TextSize::new(start as u32), TextSize::of(marker.trim_end()));
    Some(codes::MERGE_CONFLICT.at(range, "the file has an unresolved merge conflict"))
}

pub fn is_syntax_error(found: &Diagnostic) -> bool {
    found.code.name == "syntax-error"
}

/// What stands for all the syntax errors of a file that was only taken for IR, given the first.
pub fn unknown_format(first: &Finding, is_m4: bool, path: &Path) -> Finding {
    let glob = match path.extension() {
        Some(extension) => format!("*.{}", extension.display()),
        None => "GLOB".to_owned(),
    };
    let line = first.place.as_ref().map_or(1, |place| place.start.line);
    let message = match is_m4 {
        true => format!("this has m4 macros; read it with --as '{glob}=m4'"),
        false => format!(
            "llup does not know this kind of file, and it is not plain IR (line {line}: {}); \
             say what it is with --as '{glob}=FORMAT'",
            first.message
        ),
    };
    Finding::of_file(&codes::UNKNOWN_FORMAT, message)
}

/// Adds to a syntax error the character that came with pasted text, which may well be invisible.
pub fn name_stray_character(error: &mut Diagnostic, text: &str) {
    if !is_syntax_error(error) {
        return;
    }
    // Such a character may also have cut a word short.
    let (marked, next) = (&text[error.range], text[error.range.end().into()..].chars().next());
    let is_stray = |c: &char| !c.is_ascii() || (is_control(*c) && !c.is_ascii_whitespace());
    let Some(stray) = marked.chars().take_while(|&c| c != '"').chain(next).find(is_stray) else {
        return;
    };
    let what = match stray {
        '\x1b' => "the escape that begins a terminal's colour code",
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '\u{feff}' => "a byte order mark",
        _ => "which may stand only in quotes and comments",
    };
    error.message += &format!(", but found U+{:04X}, {what}", u32::from(stray));
}
