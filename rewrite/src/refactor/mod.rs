//! Whole refactorings, each one call from a text to a text. Numbers, phis, annotations, debug info and
//! FileCheck directives follow. Those of parameters, blocks and clones are methods of
//! [`Context`](crate::Context), so that several can be made in one [`try_edit`](crate::try_edit).
//!
//! ```
//! use llup_rewrite::Format;
//! use llup_rewrite::refactor::{Renaming, rename};
//!
//! let test = "; CHECK-LABEL: @old(\ndefine void @old() {\n  ret void\n}\n";
//! let renamed = rename(test, &Renaming::new("@old", "@new")?, Format::Ir)?;
//! assert_eq!(renamed.text, "; CHECK-LABEL: @new(\ndefine void @new() {\n  ret void\n}\n");
//! # Ok::<(), llup_rewrite::EditError>(())
//! ```

mod any_format;
mod erase;
mod extract;
mod names;

pub use self::erase::{check_syntax, erase};
pub use self::extract::{Extent, extract};
pub use self::names::{Renaming, name_values, rename, rename_at};
use crate::{Code, EditError, Edited, Upgrade};

/// Every kind of diagnostic that only refactorings report.
pub fn codes() -> [&'static Code; 3] {
    [
        &llup_engine::operations::CANNOT_REFACTOR,
        &llup_lit::following::STALE_DIRECTIVE,
        &names::NAME_IN_STRING,
    ]
}

impl Upgrade {
    /// What becomes of a text that a refactoring is not about.
    pub fn unchanged(text: &str) -> Upgrade {
        Upgrade { text: text.to_owned(), edits: Default::default(), diagnostics: Vec::new() }
    }

    /// What became of a refactoring of `text`, for a tool that also reports on upgrades.
    pub fn of_edit(text: &str, result: Result<Edited, EditError>) -> Upgrade {
        match result {
            Ok(Edited { text, edits, diagnostics }) => Upgrade { text, edits, diagnostics },
            Err(error) => {
                let unplaced =
                    || llup_engine::codes::INVALID_EDIT.at(Default::default(), error.to_string());
                let diagnostics = vec![error.diagnostic().cloned().unwrap_or_else(unplaced)];
                Upgrade { diagnostics, ..Upgrade::unchanged(text) }
            }
        }
    }
}
