//! From a file's bytes to text, and back to the same bytes.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{File, Permissions};
use std::io::{self, Read};

use llup_rewrite::{Diagnostic, TextRange, TextSize};
use memchr::memmem;
use serde::Serialize;

use crate::codes;
use crate::discover::{Input, Origin};
use crate::finding::Finding;

/// Offsets have 32 bits, and this leaves room for Latin-1 to double and for the result to grow.
const MAX_BYTES: u64 = 1 << 30;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Source {
    pub text: String,
    pub encoding: Encoding,
    /// Standard input has none.
    pub permissions: Option<Permissions>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    /// Stands for every encoding that is not UTF-8, as any bytes survive the way there and back.
    #[serde(rename = "latin-1")]
    Latin1,
}

impl Source {
    pub fn read(input: &Input) -> Result<Source, Finding> {
        let (bytes, permissions) = match &input.origin {
            Origin::Stdin => {
                // When it is a file, its size spares the buffer from being copied as it grows.
                let metadata = same_file::Handle::stdin().and_then(|it| it.as_file().metadata());
                (read_capped(io::stdin().lock(), metadata.map_or(0, |it| it.len()))?, None)
            }
            Origin::Named(path) | Origin::Found(path) => {
                let file = File::open(path).map_err(unreadable)?;
                let metadata = file.metadata().map_err(unreadable)?;
                (read_capped(file, metadata.len())?, Some(metadata.permissions()))
            }
            Origin::Unreadable(error) => return Err(unreadable(error)),
        };
        let (text, encoding) = match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(error) => (decode_latin1(error.as_bytes()), Encoding::Latin1),
        };
        Ok(Source { text, encoding, permissions })
    }

    /// Says so if the file is something other than text that LLVM could read.
    pub fn foreign_content(&self) -> Option<Finding> {
        let head: String = self.text.chars().take(4).collect();
        let (code, message) = match *self.encoding.encode(&head) {
            [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => {
                (&codes::BITCODE, "this is LLVM bitcode, not textual IR")
            }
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
    pub fn merge_conflict(&self) -> Option<Diagnostic> {
        let bytes = self.text.as_bytes();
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
}

impl Encoding {
    /// The bytes that a text, or any part of it, has in a file.
    pub fn encode(self, text: &str) -> Cow<'_, [u8]> {
        if self == Encoding::Utf8 || text.is_ascii() {
            return Cow::Borrowed(text.as_bytes());
        }
        let mut bytes = Vec::with_capacity(text.len());
        for c in text.chars() {
            match u8::try_from(c) {
                Ok(byte) => bytes.push(byte),
                Err(_) => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        Cow::Owned(bytes)
    }

    /// The same bytes in pieces, so that a large text needs no second copy.
    pub fn encode_in_pieces(self, mut text: &str) -> impl Iterator<Item = Cow<'_, [u8]>> {
        std::iter::from_fn(move || {
            let most = text.len().min(1 << 18);
            let (piece, rest) = (1..=most).rev().find_map(|end| text.split_at_checked(end))?;
            text = rest;
            Some(self.encode(piece))
        })
    }

    pub fn write(self, text: &str, out: &mut impl io::Write) -> io::Result<()> {
        self.encode_in_pieces(text).try_for_each(|piece| out.write_all(&piece))
    }
}

fn read_capped(reader: impl Read, expected: u64) -> Result<Vec<u8>, Finding> {
    check_size(expected)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(expected as usize).map_err(unreadable)?;
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn unreadable(reason: impl Display) -> Finding {
    Finding::of_file(&codes::UNREADABLE, format!("cannot read: {reason}"))
}

fn check_size(bytes: u64) -> Result<(), Finding> {
    if bytes > MAX_BYTES {
        let message = format!("the file is larger than the limit of {} GiB", MAX_BYTES >> 30);
        return Err(Finding::of_file(&codes::FILE_TOO_LARGE, message));
    }
    Ok(())
}

/// A byte order mark stays one character, so that the library knows it.
fn decode_latin1(bytes: &[u8]) -> String {
    let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let mut text =
        String::with_capacity(bytes.len() + bytes.iter().filter(|byte| !byte.is_ascii()).count());
    text.push_str(mark);
    text.extend(bytes[mark.len()..].iter().copied().map(char::from));
    text
}
