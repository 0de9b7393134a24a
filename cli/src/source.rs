//! Reading one input.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{File, Permissions};
use std::io::{self, Read};

use crate::codes;
use crate::discover::{Input, Origin};
use crate::encoding::Encoding;
use crate::finding::Finding;

/// Offsets have 32 bits, and this leaves room for Latin-1 to double and for the result to grow.
const MAX_BYTES: u64 = 1 << 30;

pub struct Source {
    pub text: String,
    pub encoding: Encoding,
    /// Whether a carriage return alone ends each line, as on the classic Mac OS.
    ends_lines_in_cr: bool,
    /// Standard input has none.
    pub permissions: Option<Permissions>,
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
        let (text, encoding) = Encoding::decode(bytes);
        let ends_lines_in_cr = !text.contains('\n') && text.contains('\r');
        Ok(Source { text, encoding, ends_lines_in_cr, permissions })
    }

    /// The text with lines that the library knows as lines, at the same offsets.
    pub fn with_line_feeds(&self) -> Cow<'_, str> {
        if self.ends_lines_in_cr {
            self.text.replace('\r', "\n").into()
        } else {
            (&self.text).into()
        }
    }

    /// New text from the library, with the line ends of this file.
    pub fn with_own_line_ends<'t>(&self, new: impl Into<Cow<'t, str>>) -> Cow<'t, str> {
        let new = new.into();
        if self.ends_lines_in_cr { new.replace('\n', "\r").into() } else { new }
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
