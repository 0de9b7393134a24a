//! Searches of bare text. Those of a whole module are shared out, as all other threads would wait for them.

use memchr::{memchr, memmem, memrchr};

use crate::threads;

/// The least bytes to a part.
const PART_BYTES: usize = 256 * 1024;

/// Whether some words of one line are in the text.
pub fn mentions(text: &str, words: &str) -> bool {
    offsets(text, words).next().is_some()
}

/// Whether the text writes a letter, a digit or a mark of a name as `\XX`, which hides it from a search.
pub fn has_escaped_name_bytes(text: &str) -> bool {
    offsets(text, "\\").any(|at| {
        let byte = text.get(at + 1..at + 3).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        byte.is_some_and(is_name_byte)
    })
}

/// Whether a byte may stand in a keyword, or in a name with no quotes.
pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_')
}

/// Where some words of one line stand, be it in a comment or a string. Most are nowhere, so only the
/// search for the first is shared out.
pub fn offsets<'t>(text: &'t str, words: &'t str) -> impl Iterator<Item = usize> + 't {
    let finder = memmem::Finder::new(words);
    let first = threads::find_map(parts(text), text.len(), |(start, part)| {
        Some(start + finder.find(part.as_bytes())?)
    });
    std::iter::successors(first, move |last| {
        let from = last + words.len();
        Some(from + finder.find(&text.as_bytes()[from..])?)
    })
}

/// All that `find` makes of the text, which it is given in runs of whole lines with their offsets.
pub fn by_lines<'t, T: Send>(
    text: &'t str,
    find: impl Fn(usize, &'t str) -> Vec<T> + Sync + Send,
) -> impl Iterator<Item = T> {
    threads::map(parts(text), text.len(), move |(start, part)| find(start, part))
        .into_iter()
        .flatten()
}

/// What follows a key and a blank in each row that begins with them, in a table whose rows are sorted.
pub fn sorted_rows<'t>(table: &'t str, key: &str) -> impl Iterator<Item = &'t str> {
    let (bytes, mut start, mut end) = (table.as_bytes(), 0, table.len());
    let row_at = |at: usize| memrchr(b'\n', &bytes[..at]).map_or(0, |line_end| line_end + 1);
    // A blank sorts before all that a key may hold, so whole rows compare as their keys do.
    while start < end {
        let middle = start.midpoint(end);
        let row = row_at(middle);
        (start, end) =
            if bytes[row..] < *key.as_bytes() { (middle + 1, end) } else { (start, row) };
    }
    table[start..].lines().map_while(move |row| row.strip_prefix(key)?.strip_prefix(' '))
}

fn parts(text: &str) -> Vec<(usize, &str)> {
    let (mut parts, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let least = text.len().min(start + PART_BYTES);
        let end = memchr(b'\n', &text.as_bytes()[least..]).map_or(text.len(), |at| least + at + 1);
        parts.push((start, &text[start..end]));
        start = end;
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_every_part() {
        let line = "a line with a word in it\n";
        let text = line.repeat(3 * PART_BYTES / line.len());
        let expected: Vec<_> = text.match_indices("word").map(|(at, _)| at).collect();
        assert_eq!(offsets(&text, "word").collect::<Vec<_>>(), expected);
        let find = |start, part: &str| offsets(part, "word").map(|at| start + at).collect();
        assert_eq!(by_lines(&text, find).collect::<Vec<_>>(), expected);
        assert_eq!(offsets(&format!("{text}end"), "end").next(), Some(text.len()));
    }
}
