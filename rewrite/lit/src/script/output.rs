//! What each command reads and prints, followed through pipes and temporary files.

use llup_syntax::SyntaxKind::{EQUALS, STRING, TARGET_KW};
use llup_syntax::{Dialect, tokenize};
use llup_text::{TextSize, line_at, search};
use rustc_hash::FxHashMap;

use super::command::Command;
use super::shell::Redirection;

/// What a command prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// IR, or a report that may quote some.
    Ir,
    /// IR in which the names of functions have become C++.
    DemangledIr,
    /// Machine IR, with the IR that it was made from.
    MachineIr,
    Assembly(Platform),
    DwarfDump,
    /// C source, a program's own output or the like, in which `*` means something else.
    Foreign,
    /// The program is not one of LLVM's, or a substitution hides what it is asked for.
    Unknown,
}

/// A target, as far as tests differ for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Platform {
    Aix,
    Bpf,
    Hexagon,
    Nvptx,
    Other,
}

/// The flags with which compilers other than LLVM's own tools write IR.
const EMITS_IR: &[&str] = &["emit-llvm", "emit-ir", "emit-irgen", "output-ll", "mlir-to-llvmir"];

/// What each command reads. `test` is the text of `%s`, which is of the kind `own`.
pub(super) fn inputs(commands: &[Command], test: &str, own: Output) -> Vec<Output> {
    let mut files = FxHashMap::from_iter([("%s", own)]);
    let triple = std::cell::LazyCell::new(|| target_property(test, "triple"));
    let mut last = Output::Unknown;
    let mut inputs = Vec::new();
    for command in commands {
        let kind_of = |file: &str| files.get(file).copied().or_else(|| by_extension(file));
        let named = match command.filecheck_options() {
            Some(options) => options.input_file.as_deref().and_then(kind_of),
            None => command.arguments().find_map(|(_, word)| files.get(word).copied()),
        };
        let redirected = command.files(Redirection::Input).find_map(kind_of);
        let piped = command.is_piped.then_some(last);
        let input = redirected.or(piped).or(named).unwrap_or(Output::Unknown);
        let is_built_here = files.contains_key(command.program_word().1);
        last = if is_built_here { Output::Foreign } else { output(command, input, || *triple) };
        let copies = matches!(command.program(), "cp" | "mv" | "tee");
        let written = (command.files(Redirection::Output).chain(command.files(Redirection::Error)))
            .chain(command.value("o").filter(|_| !command.is_grep()))
            .chain(command.arguments().last().filter(|_| copies).map(|(_, file)| file));
        files.extend(written.filter(|&file| file != "-").map(|file| (file, last)));
        inputs.push(input);
    }
    inputs
}

fn by_extension(file: &str) -> Option<Output> {
    Some(match file.rsplit_once('.')?.1 {
        "ll" => Output::Ir,
        "mir" => Output::MachineIr,
        _ => return None,
    })
}

fn output<'t>(command: &Command, input: Output, triple: impl Fn() -> Option<&'t str>) -> Output {
    let has_flag = |names: &[&str]| command.flags().any(|flag| names.contains(&flag.name));
    match command.program() {
        "opt" | "llvm-as" | "llvm-dis" | "llvm-extract" | "llvm-link" | "llvm-reduce" => Output::Ir,
        "llc" if command.must_fail || command.flags().any(|it| shows_machine_ir(it.name)) => {
            Output::MachineIr
        }
        "llc" => Output::Assembly(Platform::of(command, triple())),
        "llvm-dwarfdump" => Output::DwarfDump,
        "lli" if command.must_fail => Output::Ir,
        "llvm-cxxfilt" | "c++filt" => match input {
            Output::Ir | Output::MachineIr | Output::Unknown => Output::DemangledIr,
            _ => input,
        },
        "echo" | "printf" | "lli" | "run" | "llvm-mc" | "llvm-nm" | "llvm-objdump"
        | "llvm-pdbutil" | "llvm-readelf" | "llvm-readobj" | "llvm-symbolizer" => Output::Foreign,
        "FileCheck" | "awk" | "cat" | "count" | "cp" | "cut" | "egrep" | "fgrep" | "grep"
        | "head" | "mv" | "sed" | "sort" | "tail" | "tee" | "tr" | "uniq" | "wc" => input,
        _ if has_flag(EMITS_IR) => Output::Ir,
        program if is_clang(program) && command.flags().any(|it| prints_no_ir(it.name)) => {
            Output::Foreign
        }
        _ => Output::Unknown,
    }
}

fn shows_machine_ir(flag: &str) -> bool {
    matches!(flag.split('-').next(), Some("stop" | "print" | "debug" | "run" | "passes"))
}

/// Suites have many substitutions for it, such as `%clang_cc1` and `%clangxx_asan`.
fn is_clang(program: &str) -> bool {
    matches!(program.split(['_', '-', '+']).next(), Some("clang" | "clangxx"))
}

fn prints_no_ir(flag: &str) -> bool {
    matches!(flag, "S" | "E" | "fsyntax-only" | "###")
        || matches!(flag.split('-').next(), Some("ast" | "rewrite"))
}

impl Platform {
    /// The platform that a command compiles for, given the triple of its module.
    pub(crate) fn of(command: &Command, triple: Option<&str>) -> Platform {
        let triple = command.value("mtriple").or(triple).unwrap_or_default();
        let mut parts = triple.split('-');
        let architecture = parts.next();
        let is_aix = |part: &str| part.trim_end_matches(|it: char| !it.is_alphabetic()) == "aix";
        match command.value("march").or(architecture) {
            Some("bpf" | "bpfel" | "bpfeb") => Platform::Bpf,
            Some("hexagon") => Platform::Hexagon,
            Some("nvptx" | "nvptx64") => Platform::Nvptx,
            _ if parts.any(is_aix) => Platform::Aix,
            _ => Platform::Other,
        }
    }
}

/// The string of the test's first `target triple` or `target datalayout`.
pub(crate) fn target_property<'t>(test: &'t str, property: &'t str) -> Option<&'t str> {
    let mut searched = TextSize::new(0);
    search::offsets(test, property).map(|at| TextSize::new(at as u32)).find_map(|at| {
        let range = (at >= searched).then(|| line_at(test, at))?;
        searched = range.end();
        let line = &test[range];
        let tokens = tokenize(line, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
        match tokens.take(4).collect::<Vec<_>>()[..] {
            [(TARGET_KW, _), (_, name), (EQUALS, _), (STRING, value)]
                if &line[name] == property =>
            {
                Some(line[value].trim_matches('"'))
            }
            _ => None,
        }
    })
}
