//! Whether an old line and the new one in its place differ in spelling alone.

use rustc_hash::FxHashSet;

use super::given::{FactCounts, Given, count_facts};
use super::spelling::{bare, is_numbered};
use super::words::{is_number, stem};
use super::{Alignment, Language, Line, Output};

/// How many no-op casts of casts are seen through.
const MAX_CASTS: usize = 16;

/// How many metadata nodes are compared to tell whether one stands for another.
const MAX_NODES: usize = 32;

pub(crate) struct Equivalence<'a> {
    alignment: &'a Alignment<'a>,
    given: &'a Given<'a>,
    old_facts: FactCounts<'a>,
    /// The keys of YAML that the old compiler printed.
    old_fields: FxHashSet<&'a str>,
    /// For the old lines so far.
    is_same: Vec<bool>,
}

impl<'a> Equivalence<'a> {
    pub(crate) fn new(alignment: &'a Alignment<'a>, given: &'a Given<'a>) -> Equivalence<'a> {
        let old_facts = count_facts(alignment.old);
        let old_fields = alignment.old.lines.iter().filter_map(field).collect();
        let mut equivalence =
            Equivalence { alignment, given, old_facts, old_fields, is_same: Vec::new() };
        for old in 0..alignment.old.lines.len() {
            let is_same = alignment.new_of(old).is_some_and(|new| equivalence.compare(old, new));
            equivalence.is_same.push(is_same);
        }
        equivalence
    }

    /// Whether an old line is still there, in the same place and with the same meaning.
    pub(crate) fn is_same(&self, old: usize) -> bool {
        self.is_same[old]
    }

    /// Whether a line that only the new output has tells nothing of what the compiler did.
    pub(crate) fn is_harmless_addition(&self, new: usize) -> bool {
        let line = &self.alignment.new.lines[new];
        let is_new_field = field(line).is_some_and(|field| !self.old_fields.contains(field));
        let lists_live_ins = line.language == Language::Mir && line.spelling.opcode() == "liveins";
        line.is_noise && line.cast_operand.is_none() || lists_live_ins || is_new_field
    }

    /// Whether the function around an old line now comes out as it went in, and did not before.
    pub(crate) fn is_no_longer_changed(&self, line: usize) -> bool {
        let Alignment { old, new, .. } = *self.alignment;
        let check = || {
            let was = old.function(line)?;
            let is = new.function(self.alignment.new_of(was.lines.start)?)?;
            Some(self.given.is_untouched(new, is) && !self.given.is_untouched(old, was))
        };
        check().unwrap_or(false)
    }

    fn compare(&self, old: usize, new: usize) -> bool {
        let (was, is) = (&self.alignment.old.lines[old], &self.alignment.new.lines[new]);
        let (before, after) = (&was.spelling, &is.spelling);
        let is_same_name = |(&a, &b)| self.is_same_name((a, old), (b, new));
        let is_commuted = || match (&before.names[..], &after.names[..]) {
            ([x, a, b], [y, c, d]) => {
                [(x, y), (a, d), (b, c)].into_iter().all(is_same_name) && self.is_commuted(new)
            }
            _ => false,
        };
        let gains_group = before.groups.is_empty()
            && after.groups.iter().all(|it| self.is_inferred_group(it, new));
        self.has_same_shape(old, new)
            && (before.names.iter().zip(&after.names).all(is_same_name) || is_commuted())
            && (gains_group || before.groups.len() == after.groups.len())
            && before.groups.iter().zip(&after.groups).all(is_same_name)
    }

    /// Whether the order of a new line's operands means nothing, and is not just the one that the compiler was given.
    fn is_commuted(&self, new: usize) -> bool {
        let (output, line) = (self.alignment.new, &self.alignment.new.lines[new]);
        let shape: Vec<&str> = line.spelling.shape.iter().map(|word| &**word).collect();
        let commutes = matches!(
            shape[..],
            [_, "=", "add" | "mul" | "and" | "or" | "xor", ..] | [_, "=", "icmp", "eq" | "ne", ..]
        );
        commutes && !self.given.has(output, new)
    }

    /// Whether an attribute group holds nothing but what can be inferred.
    fn is_inferred_group(&self, group: &'a str, user: usize) -> bool {
        let new = self.alignment.new;
        let words =
            new.definition(group, user).map_or(&[][..], |line| &new.lines[line].spelling.shape);
        let is_inferred = |word: &str| {
            matches!(word, "attributes" | "=" | "{" | "}") || word.starts_with("\"amdgpu-no-")
        };
        words.iter().all(|word| is_inferred(word))
    }

    /// Whether two definitions of metadata or attributes say the same, with the nodes that they lead to.
    fn is_same_node(&self, from: usize, to: usize) -> bool {
        let Alignment { old, new, .. } = *self.alignment;
        let mut pairs = vec![(from, to)];
        for next in 0..MAX_NODES {
            let Some(&(from, to)) = pairs.get(next) else { break };
            if !self.has_same_shape(from, to) {
                return false;
            }
            let operands = old.lines[from].spelling.names.iter().zip(&new.lines[to].spelling.names);
            for (a, b) in operands.filter(|(a, _)| is_numbered(a, '!')).take(MAX_NODES) {
                pairs.extend(
                    old.definition(a, from)
                        .zip(new.definition(b, to))
                        .filter(|it| !pairs.contains(it)),
                );
            }
        }
        true
    }

    fn has_same_shape(&self, old: usize, new: usize) -> bool {
        let (was, is) = (&self.alignment.old.lines[old], &self.alignment.new.lines[new]);
        let (before, after) = (&was.spelling, &is.spelling);
        let (code, comment) = before.shape.split_at(before.code.0);
        let (new_code, new_comment) = after.shape.split_at(after.code.0);
        // x86 has come to show the constants that it only called `mem`.
        let says_more =
            comment.is_empty() || comment.iter().any(|it| it == "mem") && !new_comment.is_empty();
        let function = self.alignment.old.function(old).map(|it| it.name);
        // If the old compiler dropped a flag of the input, the new one may just have kept it.
        let is_inferred = |fact: &str| {
            let key = (function, before.opcode(), fact);
            self.given.facts.get(&key) <= self.old_facts.get(&key)
        };
        let is_newer_form =
            |(was, is): (&Option<String>, &Option<String>)| is.is_none() || was == is;
        code == new_code
            && before.addresses.iter().zip(&after.addresses).all(is_newer_form)
            && (comment == new_comment || says_more)
            && before.facts.iter().all(|fact| after.facts.contains(fact))
            && after.facts.iter().all(|fact| before.facts.contains(fact) || is_inferred(&fact.1))
    }

    /// Each name comes with the line that has it.
    fn is_same_name(&self, was: (&'a str, usize), is: (&'a str, usize)) -> bool {
        let Alignment { old, new, .. } = *self.alignment;
        let (a, b) = (uncast(old, was.0, was.1), uncast(new, is.0, is.1));
        // A cast that is new may be one that a pass no longer removes.
        if a == was.0 && b != is.0 {
            return false;
        }
        let (Some(from), Some(to)) = (old.definition(a, was.1), new.definition(b, is.1)) else {
            // A memory operand names the IR value that it came from only as a hint.
            return a == b || a.starts_with("%ir") && b.starts_with("%ir");
        };
        if a.starts_with(['!', '#']) {
            return a == b || self.is_same_node(from, to);
        }
        if self.alignment.new_of(from) != Some(to) {
            return a == b
                && self.alignment.new_of(from).is_none()
                && self.alignment.old_of(to).is_none();
        }
        let place =
            |line: &Line, name| line.spelling.names.iter().position(|it| bare(it) == bare(name));
        let was_swapped = !is_number(bare(a))
            && stem(bare(a)) != stem(bare(b))
            && new.definition(a, is.1).is_some();
        // What a new name stands for must be the same too, as far as that is known by now.
        let is_same_value =
            a == b || old.header(from).is_some() || self.is_same.get(from) != Some(&false);
        place(&old.lines[from], a) == place(&new.lines[to], b) && !was_swapped && is_same_value
    }
}

/// The value behind the no-op casts that `name` is the result of.
fn uncast<'a>(output: &Output<'a>, mut name: &'a str, user: usize) -> &'a str {
    for _ in 0..MAX_CASTS {
        match output.definition(name, user).and_then(|line| output.lines[line].cast_operand) {
            Some(operand) => name = operand,
            None => break,
        }
    }
    name
}

/// The key of a line of YAML.
fn field<'a>(line: &Line<'a>) -> Option<&'a str> {
    let (key, _) = line.text.split_once(':').filter(|_| line.language == Language::Yaml)?;
    Some(key.trim_start_matches([' ', '-']))
}
