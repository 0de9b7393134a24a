//! What only FileCheck patterns have: holes, and stars that make no pointer.

use memchr::{memchr2, memmem};
use rowan::{TextRange, TextSize};

use super::Lexer;
use crate::keywords::keyword;
use crate::scan::Window;
use crate::{Dialect, SyntaxKind};

/// The `{{…}}` and `[[…]]` of one FileCheck pattern, those in names and strings too.
///
/// ```
/// let pattern = "%[[V:[a-z]+]] = load i{{32|64}}";
/// let holes: Vec<_> = llup_syntax::holes(pattern).map(|range| &pattern[range]).collect();
/// assert_eq!(holes, ["[[V:[a-z]+]]", "{{32|64}}"]);
/// ```
pub fn holes(pattern: &str) -> impl Iterator<Item = TextRange> {
    let mut lexer = Lexer::new(pattern, 0..pattern.len(), Dialect::Pattern);
    std::iter::from_fn(move || {
        loop {
            let start = lexer.position + memchr2(b'{', b'[', &lexer.bytes[lexer.position..])?;
            lexer.position = start;
            if lexer.hole() {
                let range = TextRange::new(
                    TextSize::new(start as u32),
                    TextSize::new(lexer.position as u32),
                );
                return (pattern[range].ends_with("}}") || pattern[range].ends_with("]]"))
                    .then_some(range);
            }
            lexer.position += 1;
        }
    })
}

impl Lexer<'_> {
    /// Reads `{{…}}` or `[[…]]`, if one is next. One that is never closed takes the rest.
    #[cold]
    pub(super) fn hole(&mut self) -> bool {
        let rest = &self.bytes[self.position..];
        let length = match rest {
            [b'{', b'{', inside @ ..] => memmem::find(inside, b"}}"),
            [b'[', b'[', b'[', ..] => return false,
            [b'[', b'[', inside @ ..] => variable_length(inside),
            _ => return false,
        };
        self.position += length.map_or(rest.len(), |length| length + 4);
        true
    }

    #[cold]
    pub(super) fn rest_of_name(&mut self) {
        while self.hole() {
            let end = self.run_end(self.position, Window::name_bytes);
            // In `%x{{.*}}i32*` the hole stands for all that lies between the name and a type.
            let word = &self.bytes[self.position..end];
            if matches!(word, [b'i', b'0'..=b'9', ..])
                || keyword(word, Window::padded(word)).is_some_and(SyntaxKind::is_float_type)
            {
                return;
            }
            self.position = end;
        }
    }

    /// Whether the next `*` is placed as LLVM prints a pointer's, and not as in `jmp *%rax`, `x*4` or C.
    #[cold]
    pub(super) fn at_printed_star(&self) -> bool {
        let (before, rest) = self.bytes.split_at(self.position);
        let is_star = |byte: &&u8| **byte == b'*';
        // No type has more stars, and looking further would take quadratic time on a row of them.
        let most = crate::MAX_DEPTH as usize;
        let before =
            &before[..before.len() - before.iter().rev().take(most).take_while(is_star).count()];
        let after = &rest[rest.iter().take(most).take_while(is_star).count()..];
        let is_attached = before.last().is_some_and(|byte| !byte.is_ascii_whitespace());
        let ends_type = match after {
            [] | [b'{', b'{', ..] => true,
            [b'[', b'[', ..] => !before.ends_with(b"]]"),
            [next, ..] => next.is_ascii_whitespace() || b",)]>}'`".contains(next),
        };
        is_attached && ends_type && !before.ends_with(b"void")
    }
}

/// The distance to the `]]` that ends a FileCheck variable, whose regex may have brackets and escapes.
fn variable_length(inside: &[u8]) -> Option<usize> {
    let (mut index, mut depth) = (0, 0usize);
    loop {
        match inside.get(index..)? {
            [] => return None,
            [b']', b']', ..] if depth == 0 => return Some(index),
            [b'\\', ..] => index += 1,
            [b'[', ..] => depth += 1,
            [b']', ..] => depth = depth.saturating_sub(1),
            _ => {}
        }
        index += 1;
    }
}
