//! For targets that cannot run here, each `llc` finds the same offsets and sizes, and writes the same data.

use std::fmt::Write;

use fastrand::Rng;
use llup_rewrite::model::{Module, Type};
use llup_rewrite::syntax::SyntaxKind::TYPE_DEF;
use llup_tests::Sandbox;

use crate::c::Features;
use crate::{Outcome, SOURCES, c, expect_same, for_each_seed, ir, output, upgraded};

/// Some release lays types out anew for each of these, but for the last two.
const TRIPLES: [&str; 17] = [
    "i686-unknown-linux-gnu",
    "i686-pc-windows-msvc",
    "i386-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "mips64-unknown-linux-gnuabi64",
    "nvptx64-nvidia-cuda",
    "powerpc-ibm-aix",
    "powerpc64-ibm-aix",
    "powerpc64-unknown-linux-gnu",
    "powerpc64le-unknown-linux-gnu",
    "s390x-unknown-linux-gnu",
    "sparc-unknown-linux-gnu",
    "sparcv9-unknown-linux-gnu",
    "wasm32-unknown-wasi",
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
];

/// Probes measure from addresses that begin with these digits, by which they are found in any target's assembly.
const MARK: u64 = 1_700_000_000;

/// How far apart those addresses are, which is more than any generated type takes.
const PROBE_DISTANCE: u64 = 100_000;

#[test]
#[ignore = "needs LLVM"]
fn c_programs_keep_their_layouts() {
    for_each_seed("other-c", 0..2 * TRIPLES.len() as u64, |seed, sandbox| {
        let (triple, source) = triple_and_source(seed);
        sandbox.write("program.c", c::program(&mut Rng::with_seed(seed), Features::of(triple)));
        let flags = format!("-w -target {triple} {}", ["-O0", "-O2"][seed as usize / 34 % 2]);
        output(sandbox, &format!("clang-{source} {flags} -S -emit-llvm program.c -o old.ll"))?;
        compare(sandbox, triple, source, "")
    });
}

#[test]
#[ignore = "needs LLVM"]
fn ir_that_no_compiler_wrote_keeps_its_layouts() {
    for_each_seed("other-ir", 0..2 * TRIPLES.len() as u64, |seed, sandbox| {
        let (triple, source) = triple_and_source(seed);
        sandbox.write("old.ll", ir::module(&mut Rng::with_seed(seed), triple).data);
        compare(sandbox, triple, source, &format!("--from {source}"))
    });
}

/// The number of triples is odd, so that each meets each release.
fn triple_and_source(seed: u64) -> (&'static str, u32) {
    (TRIPLES[seed as usize % TRIPLES.len()], SOURCES[seed as usize % SOURCES.len()])
}

fn compare(sandbox: &Sandbox, triple: &str, source: u32, options: &str) -> Outcome {
    let module = sandbox.read("old.ll");
    let (probes, count) = probes(&module);
    sandbox.write("old.ll", module + &probes);
    let before = measure(sandbox, triple, "old.ll", source)?;
    assert_eq!(before.lines().filter(|line| line.starts_with("probe")).count(), count, "{triple}");
    [19, 22].into_iter().try_for_each(|target| {
        let after = measure(sandbox, triple, &upgraded(sandbox, options, target)?, target)?;
        expect_same(&before, &after, &format!("llc-{target} for {triple}"))
    })
}

/// Globals that hold the size of each named struct and the offset of each field, and how many they are.
fn probes(text: &str) -> (String, usize) {
    let module = Module::new(text);
    let (mut probes, mut count) = (String::new(), 0);
    for name in module.items_of(TYPE_DEF).filter_map(|item| item.name()) {
        let ty = Type::Named(name.into_owned().into());
        let Some(Type::Struct { fields, .. }) = module.body(&ty) else { continue };
        let to_fields = (0..fields.len()).map(|field| format!("i32 0, i32 {field}"));
        let members = (0..fields.len()).map(|field| field_type(&module, &ty, field));
        for (indices, member) in to_fields.zip(members).chain([("i32 1".into(), ty.to_string())]) {
            let base = format!("{ty}* inttoptr (i32 {} to {ty}*)", MARK + count * PROBE_DISTANCE);
            let address = format!("{member}* getelementptr ({ty}, {base}, {indices})");
            writeln!(probes, "@probe{count} = global i32 ptrtoint ({address} to i32)").unwrap();
            count += 1;
        }
    }
    (probes, count as usize)
}

/// As it is written, with its typed pointers.
fn field_type(module: &Module<'_>, ty: &Type, field: usize) -> String {
    let Type::Named(name) = ty else { unreachable!() };
    let body = module.type_def(name).unwrap().node().type_child().unwrap();
    body.children().nth(field).unwrap().text().to_owned()
}

/// A line for each probe and, where the objects are ELF, the bytes of each generated global.
fn measure(sandbox: &Sandbox, triple: &str, file: &str, release: u32) -> Result<String, String> {
    let assembly = output(sandbox, &format!("llc-{release} -O0 {file} -o -"))?;
    let sums = assembly.split(|c: char| !c.is_ascii_digit() && c != '+').filter_map(|sum| {
        let mut terms = sum.split('+').map(|term| term.parse::<u64>().ok());
        let value = terms.try_fold(0u64, |sum, term| sum.checked_add(term?))?;
        let place = value.checked_sub(MARK).filter(|place| *place < 1000 * PROBE_DISTANCE)?;
        Some((place / PROBE_DISTANCE, place % PROBE_DISTANCE))
    });
    let found: std::collections::BTreeMap<u64, u64> = sums.collect();
    let is_probe = |number: &u64| assembly.contains(&format!("probe{number}"));
    let found = found.into_iter().filter(|(number, _)| is_probe(number));
    let mut lines: String = found.map(|(number, at)| format!("probe{number} is {at}\n")).collect();
    if triple.contains("linux") {
        let build = format!("llc-{release} -O0 -data-sections -filetype=obj {file} -o {release}.o");
        let dump = output(sandbox, &format!("{build} && llvm-objdump-22 -s {release}.o"))?;
        let sections = dump.split("Contents of section ");
        lines.extend(sections.filter(|section| section.starts_with(".data.global")));
    }
    Ok(lines)
}
