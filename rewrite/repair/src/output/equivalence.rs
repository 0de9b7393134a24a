//! Whether an old line and the new one in its place differ in spelling alone.

use rustc_hash::FxHashMap;

use super::spelling::bare;
use super::words::{is_number, stem};
use super::{Alignment, Function, Language, Line, Output};

/// How many no-op casts of casts are seen through.
const MAX_CASTS: usize = 16;

/// How often each instruction has each flag or attribute, by function.
type FactCounts<'a> = FxHashMap<(Option<&'a str>, &'a str, &'a str), usize>;

pub(crate) struct Equivalence<'a> {
    alignment: &'a Alignment<'a>,
    /// The test itself, which is what the compiler read.
    input: &'a Output<'a>,
    input_functions: FxHashMap<(&'a str, bool), &'a Function<'a>>,
    input_facts: FactCounts<'a>,
    old_facts: FactCounts<'a>,
    /// For the old lines so far.
    is_same: Vec<bool>,
}

impl<'a> Equivalence<'a> {
    pub(crate) fn new(alignment: &'a Alignment<'a>, input: &'a Output<'a>) -> Equivalence<'a> {
        let mut equivalence = Equivalence {
            alignment,
            input,
            input_functions: input.functions.iter().map(|it| (identity(input, it), it)).collect(),
            input_facts: count_facts(input),
            old_facts: count_facts(alignment.old),
            is_same: Vec::new(),
        };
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
        let is_new_field = || {
            let field = line.text.trim_start().split_inclusive(':').next().unwrap_or_default();
            line.language == Language::Yaml
                && field.ends_with(':')
                && !self.alignment.old.text.contains(field)
        };
        let lists_live_ins = line.language == Language::Mir && line.spelling.opcode() == "liveins";
        line.is_noise && line.cast_operand.is_none() || lists_live_ins || is_new_field()
    }

    /// Whether the function around an old line now comes out as it went in, and did not before.
    pub(crate) fn is_no_longer_changed(&self, line: usize) -> bool {
        let Alignment { old, new, .. } = *self.alignment;
        let check = || {
            let was = old.function(line)?;
            let is = new.function(self.alignment.new_of(was.lines.start)?)?;
            let input = body(self.input, self.input_functions.get(&identity(old, was))?);
            Some(!input.is_empty() && body(new, is) == input && body(old, was) != input)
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
        let gains_group = before.groups.is_empty();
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
        let input =
            output.function(new).and_then(|it| self.input_functions.get(&identity(output, it)));
        let is_given = |given: &Line| {
            given.spelling.key == line.spelling.key
                && given.spelling.names.get(1..3) == line.spelling.names.get(1..3)
        };
        commutes
            && input.is_some_and(|function| {
                !self.input.lines[function.lines.clone()].iter().any(is_given)
            })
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
            self.input_facts.get(&key) <= self.old_facts.get(&key)
        };
        code == new_code
            && (comment == new_comment || says_more)
            && before.facts.iter().all(|fact| after.facts.contains(fact))
            && after.facts.iter().all(|fact| before.facts.contains(fact) || is_inferred(&fact.1))
    }

    /// Each name comes with the line that has it.
    fn is_same_name(&self, was: (&'a str, usize), is: (&'a str, usize)) -> bool {
        let Alignment { old, new, .. } = *self.alignment;
        let (a, b) = (uncast(old, was.0, was.1), uncast(new, is.0, is.1));
        let (Some(from), Some(to)) = (old.definition(a, was.1), new.definition(b, is.1)) else {
            // A memory operand names the IR value that it came from only as a hint.
            return a == b || a.starts_with("%ir") && b.starts_with("%ir");
        };
        if a.starts_with(['!', '#']) {
            return a == b || self.has_same_shape(from, to);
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

/// A MIR file has both an IR function and a machine function of each name.
fn identity<'a>(output: &Output, function: &Function<'a>) -> (&'a str, bool) {
    (function.name, output.lines[function.lines.start].language == Language::Ir)
}

fn body(output: &Output, function: &Function) -> Vec<u64> {
    let is_instruction = |line: &&Line| {
        let is_label =
            line.spelling.shape[..line.spelling.code.0].last().is_none_or(|it| it == ":");
        matches!(line.language, Language::Ir | Language::Mir)
            && !is_label
            && line.spelling.opcode() != ";"
    };
    let lines = output.lines[function.lines.clone()].iter().skip(1);
    lines.filter(is_instruction).map(|line| line.spelling.close_key).collect()
}

fn count_facts<'a>(output: &'a Output<'a>) -> FactCounts<'a> {
    let mut counts = FactCounts::default();
    for (index, line) in output.lines.iter().enumerate() {
        for (_, fact) in &line.spelling.facts {
            let function = output.function(index).map(|it| it.name);
            *counts.entry((function, line.spelling.opcode(), fact)).or_default() += 1;
        }
    }
    counts
}
