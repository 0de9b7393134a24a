//! The words of a line, in whatever language a tool prints.

use std::ops::Range;

/// Names with their sigils, numbers, strings, and each other character but blanks.
pub(crate) fn words(line: &str) -> Vec<Range<usize>> {
    let bytes = line.as_bytes();
    let is_letter = |at: usize| {
        let is_letter = |&byte: &u8| {
            byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$') || !byte.is_ascii()
        };
        bytes.get(at).is_some_and(is_letter)
    };
    let string_end = |at: usize| Some(at + 2 + line.get(at..)?.strip_prefix('"')?.find('"')?);
    let mut words = Vec::new();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let has_sigil = matches!(byte, b'%' | b'@' | b'!' | b'#');
        if byte.is_ascii_whitespace() {
            continue;
        } else if let Some(end) = string_end(start + usize::from(has_sigil)) {
            at = end;
        } else if has_sigil || byte == b'-' || is_letter(start) {
            let joins = |at: usize| {
                bytes.get(at) == Some(&b'-')
                    && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
            };
            while is_letter(at) || joins(at) {
                at += 1;
            }
        }
        words.push(start..at);
    }
    words
}

pub(crate) fn word_texts(line: &str) -> Vec<&str> {
    words(line).into_iter().map(|word| &line[word]).collect()
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name without the digits that LLVM makes it unique with.
pub(crate) fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// How many words the bracket at the start of `words` spans, with all that it holds.
pub(super) fn bracketed(words: &[&str]) -> Option<usize> {
    let mut depth = 0usize;
    for (index, &word) in words.iter().enumerate() {
        match word {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 {
            return (index > 0).then_some(index + 1);
        }
    }
    None
}
