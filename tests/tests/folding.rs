//! Constant expressions fold to what LLVM 14, the last release with all of them, makes of them.

use std::process::Command;

use llup_rewrite::{Options, upgrade};
use llup_tests::Run;

const INTEGERS: [(&str, &[&str]); 3] = [
    ("i1", &["true", "false", "undef"]),
    ("i8", &["0", "1", "-1", "7", "8", "-128", "200", "undef", "poison"]),
    ("i100", &["0", "-1", "99", "-633825300114114700748351602688", "12345678901234567890123"]),
];
const FLOATS: [(&str, &[&str]); 7] = [
    ("half", &["0xH3C01", "0xHFBFF", "0xH0001"]),
    ("bfloat", &["0xR3F81", "0xRC2F7"]),
    ("float", &["0.0", "-0.0", "1.5", "-200.25", "0x7FF0000000000000", "0x7FF8000000000000"]),
    ("double", &["0.1", "-3.0", "1234567.0", "1.0e300", "4.9e-324", "undef"]),
    ("x86_fp80", &["0xK3FFF8000000000000001", "0xKC005F600000000000000"]),
    ("fp128", &["0xL00000000000000013FFF000000000000", "0xL0000000000000000C005EC0000000000"]),
    ("ppc_fp128", &["0xM3FF00000000000003C90000000000000", "0xMC05EC000000000000000000000000000"]),
];

/// Each operation on each pair of values, with its type.
fn on_pairs(types: &[(&str, &[&str])], operations: &str, comparisons: &[String]) -> Vec<String> {
    let mut expressions = Vec::new();
    for (ty, values) in types {
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
            let operands = format!("({ty} {a}, {ty} {b})");
            expressions.extend(operations.split(' ').map(|it| format!("{ty} {it} {operands}")));
            expressions.extend(comparisons.iter().map(|it| format!("i1 {it} {operands}")));
        }
    }
    expressions
}

fn casts(types: &[(&str, &[&str])], opcodes: &str, targets: &str) -> Vec<String> {
    let mut expressions = Vec::new();
    for (ty, values) in types {
        for (opcode, to) in
            opcodes.split(' ').flat_map(|it| targets.split(' ').map(move |to| (it, to)))
        {
            expressions
                .extend(values.iter().map(|value| format!("{to} {opcode} ({ty} {value} to {to})")));
        }
    }
    expressions
}

#[test]
#[ignore = "needs LLVM"]
fn every_operation_folds_as_in_llvm_14() {
    let compare = |opcode: &str, all: &str| -> Vec<_> {
        all.split(' ').map(|it| format!("{opcode} {it}")).collect()
    };
    let expressions = [
        on_pairs(
            &INTEGERS,
            "mul udiv sdiv urem srem and or shl lshr ashr",
            &compare("icmp", "eq ne ult uge sgt sle"),
        ),
        on_pairs(&FLOATS, "fadd fmul fdiv frem", &compare("fcmp", "oeq une olt uge ord uno true")),
        // LLVM gives `x - x` the wrong sign for a `ppc_fp128`.
        on_pairs(&FLOATS[..6], "fsub", &[]),
        casts(&INTEGERS, "zext sext", "i128"),
        casts(&INTEGERS, "uitofp sitofp", "half float double x86_fp80 fp128 ppc_fp128"),
        casts(&FLOATS, "fptoui fptosi", "i8 i64"),
        casts(&FLOATS[..3], "fpext", "double x86_fp80 fp128 ppc_fp128"),
        casts(&FLOATS[3..6], "fptrunc", "half float"),
    ]
    .concat();
    let globals = expressions.iter().enumerate().map(|(at, it)| format!("@g{at} = global {it}\n"));
    let old: String = globals.collect();
    let upgraded = upgrade(&old, &Options::default());
    assert_eq!(upgraded.diagnostics, []);

    // Where the text does not show its release, llup takes `undef` for what is `poison` since LLVM 12.
    let values = |printed: &str| -> Vec<_> {
        printed
            .lines()
            .filter(|line| line.starts_with('@'))
            .map(|line| line.replace("poison", "undef"))
            .collect()
    };
    let expected = values(&Run::with_input(Command::new("opt-14").arg("-S"), &old).exits(0).stdout);
    assert_eq!(expected.len(), expressions.len());
    let results = expressions.iter().zip(values(&upgraded.text)).zip(expected);
    let faults: Vec<_> = results.filter(|((_, ours), theirs)| ours != theirs).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
