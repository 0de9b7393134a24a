//! Finds the keyword that a word spells, in a hash table built at compile time.

use crate::SyntaxKind::{self, EOF};

/// About seven slots to a keyword, so that most look-ups end at the first.
const SLOT_BITS: u32 = 11;
const SLOTS: usize = 1 << SLOT_BITS;

static TABLE: [SyntaxKind; SLOTS] = {
    let mut table = [EOF; SLOTS];
    let mut index = 0;
    while index < SyntaxKind::KEYWORDS.len() {
        let kind = SyntaxKind::KEYWORDS[index];
        let mut slot = first_slot(kind.text().unwrap().as_bytes());
        while !matches!(table[slot], EOF) {
            slot = (slot + 1) % SLOTS;
        }
        table[slot] = kind;
        index += 1;
    }
    table
};

/// The keyword that a word of at least one byte spells.
#[inline]
pub(crate) fn keyword(word: &[u8]) -> Option<SyntaxKind> {
    let mut slot = first_slot(word);
    loop {
        let kind = TABLE[slot];
        if kind.text()?.as_bytes() == word {
            return Some(kind);
        }
        slot = (slot + 1) % SLOTS;
    }
}

#[inline]
const fn first_slot(word: &[u8]) -> usize {
    let last = word.len() - 1;
    let sample = u32::from_le_bytes([word[0], word[last / 2], word[last], last as u8]);
    (sample.wrapping_mul(0x9E37_79B1) >> (32 - SLOT_BITS)) as usize
}
