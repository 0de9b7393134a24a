//! Quick tests that spare parsing. Each may only skip work that would change nothing.

use std::sync::OnceLock;

use llup_text::search;

use crate::{Item, Module};

/// Whether quick tests may spare work. The result is the same either way, which the tests check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shortcuts {
    #[default]
    Taken,
    Off,
}

/// Says which words a text cannot have in any token, whatever its blanks and escapes.
#[derive(Debug)]
pub struct Words<'a> {
    text: &'a str,
    shortcuts: Shortcuts,
    is_searchable: OnceLock<bool>,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, shortcuts: Shortcuts) -> Words<'a> {
        Words { text, shortcuts, is_searchable: OnceLock::new() }
    }

    /// It is false only if no token has `word` in it. A comment or a longer word makes it true.
    pub fn may_mention(&self, word: &str) -> bool {
        self.part_may_mention(self.text, word)
    }

    /// As [`may_mention`](Words::may_mention), for a part of the text.
    pub(crate) fn part_may_mention(&self, part: &str, word: &str) -> bool {
        // Blanks may stand between any two tokens, so a search for more than one would miss some.
        debug_assert!(
            word.trim_start_matches(['!', '#', '@', '%']).bytes().all(search::is_name_byte),
            "`{word}` may be more than one token"
        );
        search::mentions(part, word) || !self.is_searchable()
    }

    /// Whether a search of the bare text may stand in for reading its names.
    pub(crate) fn is_searchable(&self) -> bool {
        *self.is_searchable.get_or_init(|| {
            self.shortcuts == Shortcuts::Taken && !search::has_escaped_name_bytes(self.text)
        })
    }
}

impl Module<'_> {
    /// It is false only if no token has `word` in it, so that work on such tokens can be spared.
    /// It must not decide anything else: a comment or a longer word makes it true.
    pub fn may_mention(&self, word: &str) -> bool {
        self.words.may_mention(word)
    }

    /// Runs a quick test of whether there may be work. With shortcuts off, there always may.
    pub fn may_have_work(&self, quick_test: impl FnOnce() -> bool) -> bool {
        self.words.shortcuts == Shortcuts::Off || quick_test()
    }
}

impl Item<'_> {
    /// As [`Module::may_mention`], for this item. It needs no tree.
    pub fn may_mention(self, word: &str) -> bool {
        self.module.words.part_may_mention(self.text(), word)
    }

    /// As [`may_mention`](Item::may_mention), but these longer words that begin with `word` do not count.
    pub fn may_mention_but_in(self, word: &str, longer: &[&str]) -> bool {
        let text = self.text();
        let is_other = |at: usize| !longer.iter().any(|it| text[at..].starts_with(it));
        self.module.words.part_may_mention("", word) || search::offsets(text, word).any(is_other)
    }
}
