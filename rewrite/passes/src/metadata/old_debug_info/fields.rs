//! Spells a node like `!DIFile(…)`. As LLVM does, it leaves out the fields that have their defaults.

use std::fmt::{Display, Write};

use super::super::nodes;

pub(super) struct Fields {
    text: String,
    is_empty: bool,
}

impl Fields {
    /// `head` is what stands before the bracket, such as `distinct !DISubprogram`.
    pub(super) fn of(head: &str) -> Fields {
        Fields { text: format!("{head}("), is_empty: true }
    }

    pub(super) fn always(mut self, name: &str, value: impl Display) -> Fields {
        let separator = if std::mem::take(&mut self.is_empty) { "" } else { ", " };
        write!(self.text, "{separator}{name}: {value}").expect("a string takes any text");
        self
    }

    pub(super) fn optional(self, name: &str, value: Option<impl Display>) -> Fields {
        match value {
            Some(value) => self.always(name, value),
            None => self,
        }
    }

    /// For a link that has to be written even if there is none.
    pub(super) fn or_null(self, name: &str, value: Option<String>) -> Fields {
        self.always(name, value.as_deref().unwrap_or("null"))
    }

    pub(super) fn number(self, name: &str, value: impl Into<i128>) -> Fields {
        self.optional(name, Some(value.into()).filter(|&value| value != 0))
    }

    pub(super) fn string(self, name: &str, value: &str) -> Fields {
        self.optional(name, (!value.is_empty()).then(|| quoted(value)))
    }

    pub(super) fn flags(self, name: &str, flags: impl Iterator<Item = &'static str>) -> Fields {
        self.optional(name, joined(flags))
    }

    pub(super) fn finish(self) -> String {
        self.text + ")"
    }
}

pub(super) fn joined(flags: impl Iterator<Item = &'static str>) -> Option<String> {
    Some(flags.collect::<Vec<_>>().join(" | ")).filter(|flags| !flags.is_empty())
}

/// `"text"`, as a field has it.
pub(super) fn quoted(text: &str) -> String {
    nodes::spelled(text).split_off(1)
}
