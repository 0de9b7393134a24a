//! A region in which each hole of the host is one character that the grammar reads as a hole.

use std::collections::BTreeSet;

use llup_syntax::SyntaxKind::HOLE;
use llup_syntax::{Dialect, HOST_HOLES, tokenize};
use llup_text::search::is_name_byte;
use llup_text::{Region, TextRange, range_in};
use rustc_hash::FxHashMap;

use crate::recognize::{begins_statement, kinds};

/// How a hole gets its value, which decides what an edit may do with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    /// By a name or an expression. It may be dropped, repeated or moved.
    Named,
    /// From an argument that the host wants used. One such hole must stay.
    Checked,
    /// From the next argument. It must stay, once and in its turn.
    Positional,
}

/// What a stretch of a template's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Hole(Binding),
    /// A character that stands for itself when it is written twice, as in `%%`.
    Doubled(char),
    /// Text that is no IR. It reads as a comment.
    Hidden,
    /// Text that the host lacks.
    Understood(&'static str),
}

pub(crate) type Marks = Vec<(TextRange, Mark)>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Argument {
    Checked(String),
    Positional(usize),
}

#[derive(Clone)]
pub(crate) struct Template<'h> {
    pub(crate) region: Region<'h>,
    /// What each hole takes, by its number.
    arguments: Vec<Vec<Argument>>,
    /// The holes that are the same wherever they stand, by their spelling.
    reusable: FxHashMap<&'h str, char>,
    /// Whether it has more holes than there are characters for, or such characters of its own.
    pub(crate) is_unreadable: bool,
}

impl<'h> Template<'h> {
    pub(crate) fn new(region: Region<'h>) -> Template<'h> {
        let is_unreadable = !region.text().is_ascii() && region.text().contains(is_hole);
        Template { region, arguments: Vec::new(), reusable: FxHashMap::default(), is_unreadable }
    }

    pub(crate) fn text(&self) -> &str {
        self.region.text()
    }

    /// Reads these stretches of its text, which are in order and do not overlap, as their marks say.
    pub(crate) fn mark(&mut self, marks: Marks) {
        if marks.is_empty() {
            return;
        }
        let mut parts = Vec::new();
        for (range, mark) in marks {
            match mark {
                Mark::Hole(binding) => parts.push((range, self.hole(range, binding).to_string())),
                Mark::Doubled(character) => {
                    self.double(character);
                    parts.push((range, character.to_string()));
                }
                Mark::Hidden => {
                    parts.push((TextRange::empty(range.start()), ";".to_owned()));
                    parts.push((range, self.hole(range, Binding::Positional).to_string()));
                }
                Mark::Understood(text) => parts.push((range, text.to_owned())),
            }
        }
        self.region = self.region.with_parts_read_as(&parts);
    }

    /// Has new text spell this character twice.
    pub(crate) fn double(&mut self, character: char) {
        self.region.spellings.insert(character, String::from_iter([character; 2]));
    }

    /// Makes one hole of each name that has a hole in it, such as `%v_$1` or `i{bits}`.
    pub(crate) fn join_names(&mut self) {
        if self.arguments.is_empty() {
            return;
        }
        let text = self.text();
        let is_part = |next: char| is_hole(next) || u8::try_from(next).is_ok_and(is_name_byte);
        let mut marks = Marks::new();
        for word in text.split(|next| !is_part(next)).filter(|word| word.contains(is_hole)) {
            let range = range_in(text, word);
            let before = &text[..range.start().into()];
            let head = word.split(is_hole).next().unwrap_or_default();
            let name = match before.strip_suffix(['%', '@', '!', '#']) {
                Some(unsigiled) => &text[unsigiled.len()..range.end().into()],
                // In `load{volatile}` the hole brings its own blank.
                None if kinds(head).eq(kinds(head).take(1).filter(|&it| begins_statement(it))) => {
                    &word[head.len()..]
                }
                None => word,
            };
            let is_label = text[range.end().into()..].starts_with(':');
            if is_label && before.trim_end_matches([' ', '\t']).ends_with('\n') {
                let label = &text[range.start().into()..usize::from(range.end()) + 1];
                marks.push((range_in(text, label), Mark::Hole(Binding::Named)));
            } else if name.chars().nth(1).is_some() {
                marks.push((range_in(text, name), Mark::Hole(Binding::Named)));
            }
        }
        self.mark(marks);
    }

    /// The host's spelling of each hole that stands for whole tokens.
    pub(crate) fn holes(&self) -> impl Iterator<Item = &str> {
        let text = if self.arguments.is_empty() { "" } else { self.text() };
        let holes = tokenize(text, Dialect::Ir).filter(|&(kind, _)| kind == HOLE);
        holes.map(|(_, range)| &self.region.host()[self.region.host_range(range)])
    }

    /// Whether a new text takes the host's arguments as this one does.
    pub(crate) fn keeps_arguments(&self, new: &str) -> bool {
        let taken = |text| -> (Vec<&Argument>, BTreeSet<&Argument>) {
            let is_positional = |argument: &&Argument| matches!(argument, Argument::Positional(_));
            let (positional, checked): (Vec<_>, _) =
                self.arguments_in(text).partition(is_positional);
            (positional, checked.into_iter().collect())
        };
        self.arguments.is_empty() || taken(self.text()) == taken(new)
    }

    fn arguments_in(&self, text: &str) -> impl Iterator<Item = &Argument> {
        let number = |hole: char| (hole as usize).checked_sub(*HOST_HOLES.start() as usize);
        text.chars().filter_map(move |hole| self.arguments.get(number(hole)?)).flatten()
    }

    fn hole(&mut self, range: TextRange, binding: Binding) -> char {
        let spelling = &self.region.host()[self.region.host_range(range)];
        let mut arguments: Vec<_> = self.arguments_in(&self.text()[range]).cloned().collect();
        arguments.extend(match binding {
            Binding::Named => None,
            Binding::Checked => Some(Argument::Checked(spelling.to_owned())),
            Binding::Positional => Some(Argument::Positional(self.arguments.len())),
        });
        let is_reusable = arguments.iter().all(|it| matches!(it, Argument::Checked(_)));
        if let Some(&hole) = self.reusable.get(spelling).filter(|_| is_reusable) {
            return hole;
        }
        let Some(hole) = HOST_HOLES.clone().nth(self.arguments.len()) else {
            self.is_unreadable = true;
            return *HOST_HOLES.end();
        };
        self.arguments.push(arguments);
        self.region.spellings.insert(hole, spelling.to_owned());
        self.reusable.extend(is_reusable.then_some((spelling, hole)));
        hole
    }
}

pub(crate) fn is_hole(character: char) -> bool {
    HOST_HOLES.contains(&character)
}
