//! What goes from one release to another and back is the same, and runs the same.

use std::fmt::Write;

use llup_rewrite::{Options, Release, upgrade};
use llup_tests::sandbox;

fn written_for(target: u8, text: &str) -> String {
    let upgraded = upgrade(text, &Options { target: Release::major(target), ..Options::default() });
    assert!(upgraded.diagnostics.is_empty(), "{:?}", upgraded.diagnostics);
    upgraded.text
}

#[test]
fn floats_keep_their_bits_through_llvm_23() {
    let mut random = fastrand::Rng::with_seed(23);
    let mut old = String::new();
    for index in 0..60 {
        // Long runs of ones and zeros make the infinities, NaNs and short decimals.
        let ones = !(u128::MAX >> random.u32(0..20)) >> random.u32(0..2);
        let bits = ones | (random.u128(..) & !(u128::MAX >> random.u32(0..128)));
        // The low half comes first.
        let (quad, extended) = (bits.rotate_left(64), bits >> 48 | 1 << 63);
        writeln!(old, "@q{index} = global fp128 0xL{quad:032X}").unwrap();
        if extended >> 64 & 0x7FFF != 0 {
            writeln!(old, "@x{index} = global x86_fp80 0xK{extended:020X}").unwrap();
        }
    }
    let modern = written_for(23, &old);
    assert!(modern.contains("nan(") && modern.contains("f0x") && !modern.contains(" 0x"));
    assert_eq!(written_for(22, &modern), old);
}

#[test]
#[ignore = "needs LLVM"]
fn loops_do_what_their_atomic_operations_did() {
    let mut new = String::from(
        "@format = constant [7 x i8] c\"%d %d\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n\
        define i32 @main() {\n  %p = alloca i32\n",
    );
    let mut count = 0;
    for operation in ["uinc_wrap", "udec_wrap", "usub_cond", "usub_sat"] {
        for (old, operand) in [0, 1, 5, -1].map(|old| [0, 4, 5, -1].map(|it| (old, it))).concat() {
            count += 1;
            writeln!(new, "  store i32 {old}, ptr %p").unwrap();
            writeln!(new, "  %old{count} = atomicrmw {operation} ptr %p, i32 {operand} seq_cst")
                .unwrap();
            writeln!(new, "  %new{count} = load i32, ptr %p").unwrap();
            let values = format!("i32 %old{count}, i32 %new{count}");
            writeln!(new, "  %said{count} = call i32 (ptr, ...) @printf(ptr @format, {values})")
                .unwrap();
        }
    }
    new += "  ret i32 0\n}\n";
    let sandbox = sandbox!();
    sandbox.write("new.ll", &new);
    sandbox.write("old.ll", written_for(15, &new));
    let expected = sandbox.shell("lli-22 new.ll").exits(0).stdout;
    assert_eq!(expected.lines().count(), count);
    sandbox.shell("lli-15 old.ll").exits(0).prints(&expected);
}
