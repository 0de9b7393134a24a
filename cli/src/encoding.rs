//! From a file's bytes to text, and back to the same bytes.

use std::borrow::Cow;
use std::io;

use serde::Serialize;

const BYTE_ORDER_MARK: &str = "\u{feff}";

const PIECE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Encoding {
    #[serde(rename = "utf-8")]
    Utf8,
    /// Stands for every encoding that is not UTF-8, as any bytes survive the way there and back.
    #[serde(rename = "latin-1")]
    Latin1,
}

impl Encoding {
    pub fn decode(bytes: Vec<u8>) -> (String, Encoding) {
        match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(error) => (decode_latin1(error.as_bytes()), Encoding::Latin1),
        }
    }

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
            let (piece, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
            text = rest;
            (!piece.is_empty()).then(|| self.encode(piece))
        })
    }

    pub fn write(self, text: &str, out: &mut impl io::Write) -> io::Result<()> {
        self.encode_in_pieces(text).try_for_each(|piece| out.write_all(&piece))
    }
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
