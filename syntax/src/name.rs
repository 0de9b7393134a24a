use std::borrow::Cow;
use std::fmt::{self, Write};

use crate::lexer::{is_name_byte, without_leading_trivia};

/// The name of a value, block or type, without its sigil and however it is spelled: `%x` and `%"x"`
/// are one name, `%1` and `%"1"` are two. It prints with quotes where it needs them.
///
/// ```
/// use llup_syntax::Name;
///
/// assert_eq!(Name::parse("%\"x\""), Name::from("x"));
/// assert_eq!(Name::parse("3:"), Name::Number(3));
/// assert_eq!(format!("@{}", Name::from("a b")), "@\"a b\"");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name<'a> {
    /// The number of something unnamed.
    Number(u32),
    /// A name, with its escapes decoded.
    Text(Cow<'a, str>),
}

impl<'a> Name<'a> {
    /// The name in a token such as `%x`, `@"a b"`, `!0`, `#1` or `entry:`.
    pub fn parse(token: &'a str) -> Name<'a> {
        let bare = match token.strip_suffix(':') {
            Some(label) => label,
            None => match token.strip_prefix(['!', '#']) {
                Some(spaced) => without_leading_trivia(spaced),
                None => {
                    token.strip_prefix(['%', '@', '$', '^']).unwrap_or(token).trim_ascii_start()
                }
            },
        };
        match bare.as_bytes() {
            [b'"', .., b'"'] => Name::Text(unescape(&bare[1..bare.len() - 1])),
            [b'0'..=b'9', ..] => bare.parse().map_or(Name::from(bare), Name::Number),
            _ => Name::from(bare),
        }
    }

    /// The text of a name that is no number.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Name::Number(_) => None,
            Name::Text(text) => Some(text),
        }
    }

    /// The same name, borrowing from nothing.
    pub fn into_owned(self) -> Name<'static> {
        match self {
            Name::Number(number) => Name::Number(number),
            Name::Text(text) => Name::Text(Cow::Owned(text.into_owned())),
        }
    }
}

impl<'a> From<&'a str> for Name<'a> {
    fn from(text: &'a str) -> Name<'a> {
        Name::Text(Cow::Borrowed(text))
    }
}

impl From<String> for Name<'_> {
    fn from(text: String) -> Self {
        Name::Text(Cow::Owned(text))
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Name::Number(number) => return write!(f, "{number}"),
            Name::Text(text) => text,
        };
        if text.bytes().all(is_name_byte) && text.starts_with(|first: char| !first.is_ascii_digit())
        {
            return f.write_str(text);
        }
        f.write_char('"')?;
        text.chars().try_for_each(|character| match character {
            '"' | '\\' | '\0'..='\x1F' | '\x7F' => write!(f, "\\{:02X}", character as u32),
            RAW_BYTES..='\u{10FFFF}' => write!(f, "\\{:02X}", character as u32 - RAW_BYTES as u32),
            _ => f.write_char(character),
        })?;
        f.write_char('"')
    }
}

/// An escaped byte above 127 is held in the last private-use characters. It then prints as the
/// escape that it was, whatever the encoding of the file.
const RAW_BYTES: char = '\u{10FF00}';

/// Decodes `\\` and `\XX`. As in LLVM, any other backslash stands for itself.
fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return Cow::Borrowed(text);
    }
    let (mut decoded, mut rest) = (String::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        decoded.push_str(plain);
        let digits =
            escape.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => {
                let base = if byte.is_ascii() { 0 } else { RAW_BYTES as u32 };
                decoded.extend(char::from_u32(base + u32::from(byte)));
                rest = &escape[2..];
            }
            None => {
                decoded.push('\\');
                rest = escape.strip_prefix('\\').unwrap_or(escape);
            }
        }
    }
    Cow::Owned(decoded + rest)
}
