//! What the compiler was given, which tells what it has changed from what it has only kept.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Function, Language, Line, Output};

/// How often each instruction has each flag or attribute, by function.
pub(super) type FactCounts<'a> = FxHashMap<(Option<&'a str>, &'a str, &'a str), usize>;

pub(crate) struct Given<'a> {
    /// The test itself.
    pub(crate) test: &'a Output<'a>,
    functions: FxHashMap<(&'a str, bool), &'a Function<'a>>,
    pub(super) facts: FactCounts<'a>,
    /// The instructions with their operands, by function.
    instructions: FxHashSet<(Option<&'a str>, u64, &'a [&'a str])>,
}

impl<'a> Given<'a> {
    pub(crate) fn new(test: &'a Output<'a>) -> Given<'a> {
        Given {
            test,
            functions: test.functions.iter().map(|it| (identity(test, it), it)).collect(),
            facts: count_facts(test),
            instructions: (0..test.lines.len()).map(|line| instruction(test, line)).collect(),
        }
    }

    /// Whether a function of an output has the very instructions that it went in with.
    pub(crate) fn is_untouched(&self, output: &Output, function: &Function) -> bool {
        let key = |line: &Line| line.spelling.close_key;
        self.functions.get(&identity(output, function)).is_some_and(|given| {
            body(output, function).next().is_some()
                && body(output, function).map(key).eq(body(self.test, given).map(key))
        })
    }

    /// Whether it has other kinds of instructions than it went in with, which no way of printing explains.
    pub(crate) fn is_transformed(&self, output: &Output, function: &Function) -> bool {
        fn opcodes<'a>(output: &'a Output, function: &Function) -> Vec<&'a str> {
            body(output, function)
                .filter(|line| !line.is_noise)
                .map(|line| line.spelling.opcode())
                .collect()
        }
        self.functions
            .get(&identity(output, function))
            .is_some_and(|given| opcodes(output, function) != opcodes(self.test, given))
    }

    /// Whether the instruction on a line of an output was given with the same operands.
    pub(super) fn has(&self, output: &'a Output<'a>, line: usize) -> bool {
        self.instructions.contains(&instruction(output, line))
    }
}

pub(super) fn count_facts<'a>(output: &'a Output<'a>) -> FactCounts<'a> {
    let mut counts = FactCounts::default();
    for (index, line) in output.lines.iter().enumerate() {
        for (_, fact) in &line.spelling.facts {
            let function = output.function(index).map(|it| it.name);
            *counts.entry((function, line.spelling.opcode(), fact)).or_default() += 1;
        }
    }
    counts
}

fn instruction<'a>(output: &'a Output<'a>, line: usize) -> (Option<&'a str>, u64, &'a [&'a str]) {
    let spelling = &output.lines[line].spelling;
    let operands = spelling.names.get(1..spelling.code.1).unwrap_or_default();
    (output.function(line).map(|it| it.name), spelling.key, operands)
}

/// A MIR file has both an IR function and a machine function of each name.
fn identity<'a>(output: &Output, function: &Function<'a>) -> (&'a str, bool) {
    (function.name, output.lines[function.lines.start].language == Language::Ir)
}

fn body<'a>(
    output: &'a Output,
    function: &Function,
) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
    let is_instruction = |line: &&Line| {
        let is_label =
            line.spelling.shape[..line.spelling.code.0].last().is_none_or(|it| it == ":");
        let is_code = matches!(line.language, Language::Ir | Language::Mir);
        is_code
            && !is_label
            && !matches!(line.spelling.opcode(), ";" | "#" | "liveins" | "successors" | "...")
    };
    let lines: &'a [Line<'a>] = &output.lines[function.lines.clone()];
    lines.iter().skip(1).filter(is_instruction)
}
