use std::fmt;

use llup_syntax::OutlineItem;

use crate::{Module, Reading};

self_cell::self_cell! {
    struct Cell {
        owner: String,
        #[covariant]
        dependent: Module,
    }
}

/// A text that owns its [`Module`], for an editor or another language to hold. It may cross threads.
///
/// An [`Item`](crate::Item) borrows from it, so keep the item's [`index`](crate::Item::index) instead.
///
/// ```
/// use llup_rewrite::model::Document;
///
/// let document = Document::new("@g = global i8 0".to_owned());
/// let index = document.module().global(&"g".into()).unwrap().index();
/// let text = std::thread::spawn(move || document.module().item(index).text().to_owned());
/// assert_eq!(text.join().unwrap(), "@g = global i8 0");
/// ```
pub struct Document(Cell);

impl Document {
    /// The document of a text shorter than 4 GiB.
    pub fn new(text: String) -> Document {
        Document(Cell::new(text, |text| Module::new(text)))
    }

    /// The document of a text whose items are known, as they are after an edit of one of them.
    pub fn with_outline(text: String, outline: Vec<OutlineItem>) -> Document {
        Document(Cell::new(text, |text| Module::with_outline(text, outline, Reading::default())))
    }

    /// Gives the text back with its items, for [`with_outline`](Document::with_outline).
    pub fn into_parts(self) -> (String, Vec<OutlineItem>) {
        let outline = self.module().outline.clone();
        (self.into_text(), outline)
    }

    /// What the text means.
    pub fn module(&self) -> &Module<'_> {
        self.0.borrow_dependent()
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        self.0.borrow_owner()
    }

    /// Gives the text back.
    pub fn into_text(self) -> String {
        self.0.into_owner()
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Document").field(&self.text()).finish()
    }
}
