//! Inserting and erasing top-level items, with the comments that belong to them.

use llup_ir::{Item, comments};
use llup_syntax::{Ranged, TextRange};
use llup_text::lines;

use crate::{Context, Margin, Spell, text};

/// Items. To replace one, use [`replace`](Context::replace).
impl<'a> Context<'a> {
    /// Puts a new item before another, and above the comments that head that one.
    pub fn insert_item_before(&mut self, next: Item<'a>, item: impl Spell) {
        let text = self.module().text();
        match comments::comments_above(text, next.range().start()).last() {
            Some(top) => {
                let margin = TextRange::empty(lines::blanks_before(text, top.start()).start());
                self.insert_before(margin, text!("{}{}", item, Margin));
            }
            None => self.insert_line_before(next, item),
        }
    }

    /// Removes an [`Item`], or the node of one, that has no uses left, and renumbers the unnamed ones
    /// after it. The comments that LLVM wrote for it go too, and all others stay.
    pub fn erase_item(&mut self, item: impl Ranged) {
        let text = self.module().text();
        let above = comments::comments_above(text, item.range().start());
        above.filter(|&it| comments::is_generated(&text[it])).for_each(|it| self.erase(it));
        if let Some(item) = self.module().item_at(item.range().start()) {
            self.release_item_number(item);
        }
        self.erase(item);
    }
}
