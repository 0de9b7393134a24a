//! Finds the keyword that a word spells, in a hash table built at compile time.

use crate::SyntaxKind::{self, EOF};
use crate::scan::{WIDTH, Window, mix};

/// About seven slots to a keyword, so that most look-ups end at the first.
const SLOT_BITS: u32 = 11;
const SLOTS: usize = 1 << SLOT_BITS;

/// The first bytes of each keyword, by its kind.
static KEYS: [u128; SyntaxKind::ALL.len()] = {
    let (mut keys, mut index) = ([0; SyntaxKind::ALL.len()], 0);
    while index < SyntaxKind::KEYWORDS.len() {
        let kind = SyntaxKind::KEYWORDS[index];
        keys[kind as usize] = Window::padded(kind.text().unwrap().as_bytes()).whole_key();
        index += 1;
    }
    keys
};

static TABLE: [SyntaxKind; SLOTS] = {
    let (mut table, mut index) = ([EOF; SLOTS], 0);
    while index < SyntaxKind::KEYWORDS.len() {
        let kind = SyntaxKind::KEYWORDS[index];
        let mut slot = first_slot(KEYS[kind as usize]);
        while !matches!(table[slot], EOF) {
            slot = (slot + 1) % SLOTS;
        }
        table[slot] = kind;
        index += 1;
    }
    table
};

/// The keyword that a word spells, given the window that it starts.
#[inline(always)]
pub(crate) fn keyword(word: &[u8], window: Window) -> Option<SyntaxKind> {
    let key = window.key(word.len());
    let mut slot = first_slot(key);
    loop {
        let kind = Some(TABLE[slot]).filter(|&kind| kind != EOF)?;
        if KEYS[kind as usize] == key && (word.len() < WIDTH || kind.text()?.as_bytes() == word) {
            return Some(kind);
        }
        slot = (slot + 1) % SLOTS;
    }
}

#[inline(always)]
const fn first_slot(key: u128) -> usize {
    (mix(key) >> (64 - SLOT_BITS)) as usize
}
