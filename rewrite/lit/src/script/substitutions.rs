//! What lit makes of a RUN line before the shell sees it: `%if`, and what `DEFINE` has defined.

use rustc_hash::FxHashMap;

use super::shell::{Token, TokenKind};

/// How many conditions of a line are tried in every combination. Further ones go along with these.
const MOST_CONDITIONS: usize = 3;
/// Definitions may name each other, or themselves. These limits keep the time linear.
const DEEPEST: usize = 16;
const MOST_BYTES_OF_DEFINITIONS: usize = 16 * 1024;

/// A token of a RUN line or of a definition, as one command gets it.
pub(super) struct Expanded {
    /// Its place among the tokens of the script.
    pub(super) token: usize,
    /// The value of a word in which a definition was put.
    pub(super) substituted: Option<String>,
}

pub(super) struct Substitutions<'s> {
    tokens: &'s [Token],
    /// The first token of the value of each `%{name}`.
    definitions: FxHashMap<&'s str, usize>,
}

impl<'s> Substitutions<'s> {
    pub(super) fn new(tokens: &'s [Token]) -> Substitutions<'s> {
        Substitutions { tokens, definitions: FxHashMap::default() }
    }

    pub(super) fn define(&mut self, name: &'s str, first_token: usize) {
        self.definitions.insert(name, first_token);
    }

    /// The line that begins at a token, once for each way in which its conditions may turn out.
    pub(super) fn expand(&self, first_token: usize) -> Vec<Vec<Expanded>> {
        let (mut variants, mut conditions) = (Vec::new(), FxHashMap::default());
        while variants.len() < 1 << conditions.len().min(MOST_CONDITIONS) {
            let mut expansion = Expansion {
                of: self,
                conditions: &mut conditions,
                false_conditions: variants.len(),
                budget: MOST_BYTES_OF_DEFINITIONS,
            };
            variants.push(expansion.line(first_token, 0));
        }
        variants
    }
}

struct Expansion<'e, 's> {
    of: &'e Substitutions<'s>,
    /// Each condition with its bit in `false_conditions`.
    conditions: &'e mut FxHashMap<&'s str, usize>,
    false_conditions: usize,
    budget: usize,
}

impl Expansion<'_, '_> {
    fn line(&mut self, first: usize, depth: usize) -> Vec<Expanded> {
        let (mut line, mut branches) = (Vec::new(), Vec::new());
        let mut was_taken = false;
        for (index, token) in self.of.tokens.iter().enumerate().skip(first) {
            let is_live = branches.last().is_none_or(|&is_taken| is_taken);
            if depth > 0 {
                self.budget = self.budget.saturating_sub(1 + token.value.len());
            }
            match token.kind {
                TokenKind::End => break,
                _ if depth > 0 && self.budget == 0 => break,
                TokenKind::If => {
                    let next_bit = self.conditions.len() % MOST_CONDITIONS;
                    let bit = *self.conditions.entry(&token.value).or_insert(next_bit);
                    branches.push(is_live && self.false_conditions & (1 << bit) == 0);
                }
                TokenKind::Else => branches.push(is_live && !was_taken),
                TokenKind::CloseBranch => was_taken = branches.pop().unwrap_or(false),
                _ if !is_live => {}
                _ => match self.value_of(&token.value, depth) {
                    Some(value) => line.extend(value),
                    None => {
                        let substituted = self.substitute(&token.value, depth);
                        line.push(Expanded { token: index, substituted });
                    }
                },
            }
        }
        line
    }

    fn value_of(&mut self, name: &str, depth: usize) -> Option<Vec<Expanded>> {
        let first = *self.of.definitions.get(name).filter(|_| depth < DEEPEST)?;
        Some(self.line(first, depth + 1))
    }

    /// A word with the values of the definitions that it names, if it names any.
    fn substitute(&mut self, word: &str, depth: usize) -> Option<String> {
        if self.of.definitions.is_empty() {
            return None;
        }
        let mut substituted = String::new();
        for part in word.split_inclusive('}') {
            let (before, name) = part.split_at(part.rfind("%{").unwrap_or(0));
            substituted += before;
            let Some(value) = self.value_of(name, depth) else {
                substituted += name;
                continue;
            };
            let text =
                |it: Expanded| it.substituted.unwrap_or(self.of.tokens[it.token].value.clone());
            substituted += &value.into_iter().map(text).collect::<Vec<_>>().join(" ");
        }
        (substituted != word).then_some(substituted)
    }
}
