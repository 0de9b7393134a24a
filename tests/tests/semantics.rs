//! Runs what llup writes in the place of removed instructions and intrinsics, and looks at the bytes.
//!
//! The expected values follow from the processors' manuals. Only recipes that are plain IR are here,
//! so any little-endian machine can run them.

use std::process::Command;

use llup_rewrite::{Options, upgrade};
use llup_tests::Run;

/// Old instructions that leave a value in `%v`, and the bytes that it must have.
struct Case {
    ty: String,
    body: String,
    declaration: String,
    expected: Vec<u8>,
}

/// A constant, with its type.
type Operand = (String, String);

fn vector(lane: &str, values: &[impl std::fmt::Debug]) -> Operand {
    let lanes: Vec<_> = values.iter().map(|value| format!("{lane} {value:?}")).collect();
    (format!("<{} x {lane}>", values.len()), format!("<{}>", lanes.join(", ")))
}

fn scalar(ty: &str, value: i64) -> Operand {
    (ty.to_owned(), value.to_string())
}

/// The little-endian bytes of numbers of one type.
macro_rules! bytes {
    ($ty:ty: $($value:expr),+) => {
        [$($value),+].map(<$ty>::to_le_bytes).concat()
    };
}

fn code(ty: &str, body: &str, expected: Vec<u8>) -> Case {
    Case { ty: ty.to_owned(), body: body.to_owned(), declaration: String::new(), expected }
}

fn call(ty: &str, name: &str, operands: &[&Operand], expected: Vec<u8>) -> Case {
    let types: Vec<_> = operands.iter().map(|(ty, _)| ty.as_str()).collect();
    let args: Vec<_> = operands.iter().map(|(ty, value)| format!("{ty} {value}")).collect();
    Case {
        declaration: format!("declare {ty} @llvm.{name}({})\n", types.join(", ")),
        ..code(ty, &format!("%v = call {ty} @llvm.{name}({})", args.join(", ")), expected)
    }
}

/// Upgrades and runs one program that writes out the value of each case.
#[track_caller]
fn check(cases: &[Case]) {
    let mut module = String::from("declare i32 @putchar(i32)\n");
    let mut main = String::new();
    for (index, Case { ty, body, declaration, expected }) in cases.iter().enumerate() {
        if !module.contains(declaration) {
            module += declaration;
        }
        module += &format!(
            "define void @case{index}() {{\n%out = alloca {ty}\n{body}\nstore {ty} %v, {ty}* %out\n\
             %bytes = bitcast {ty}* %out to i8*\n"
        );
        for at in 0..expected.len() {
            module += &format!(
                "%at{at} = getelementptr i8* %bytes, i32 {at}\n%byte{at} = load i8* %at{at}\n\
                 %char{at} = zext i8 %byte{at} to i32\n%put{at} = call i32 @putchar(i32 %char{at})\n"
            );
        }
        module += "ret void\n}\n";
        main += &format!("call void @case{index}()\n");
    }
    module += &format!("define i32 @main() {{\n{main}ret i32 0\n}}\n");

    let upgraded = upgrade(&module, &Options::default());
    assert_eq!(upgraded.diagnostics, []);
    let run = Run::with_input(&mut Command::new("lli-22"), upgraded.text.as_bytes()).exits(0);
    let mut rest = &run.stdout_bytes[..];
    for case in cases {
        let actual = rest.split_off(..case.expected.len());
        assert_eq!(actual, Some(&case.expected[..]), "{}", case.body);
    }
}

#[test]
#[ignore = "needs LLVM"]
fn palignr_shifts_the_pair_by_bytes() {
    let mut cases = Vec::new();
    for (name, width) in [("x86.ssse3.palign.r", 8), ("x86.ssse3.palign.r.128", 16)] {
        let pair: Vec<u8> = (1..=2 * width as u8).collect();
        let words = |half: &[u8]| {
            let words: Vec<_> =
                half.as_chunks().0.iter().copied().map(i64::from_le_bytes).collect();
            vector("i64", &words)
        };
        let (low, high) = (words(&pair[..width]), words(&pair[width..]));
        for count in (0..=2 * width + 1).chain([127, 128, 255]) {
            let expected = (count..count + width).map(|at| *pair.get(at).unwrap_or(&0)).collect();
            let count = scalar("i8", (count as i8).into());
            cases.push(call(&low.0, name, &[&high, &low, &count], expected));
        }
    }
    check(&cases);
}

#[test]
#[ignore = "needs LLVM"]
fn sse_lanes_move_as_they_did() {
    let (a, b) = (vector("double", &[1.0, 2.0]), vector("double", &[3.0, 4.0]));
    let (wide, words) = (vector("i64", &[-1, 5]), vector("i32", &[1, 2, 3, 4]));
    let signed = vector("i8", &(-8..8).collect::<Vec<_>>());
    let doubles = |name, operands: &[&Operand], expected| call(&a.0, name, operands, expected);
    check(&[
        doubles("x86.sse2.movs.d", &[&a, &b], bytes!(f64: 3.0, 2.0)),
        doubles("x86.sse2.unpckl.pd", &[&a, &b], bytes!(f64: 1.0, 3.0)),
        doubles("x86.sse2.unpckh.pd", &[&a, &b], bytes!(f64: 2.0, 4.0)),
        doubles("x86.sse2.shuf.pd", &[&a, &b, &scalar("i32", 1)], bytes!(f64: 2.0, 3.0)),
        doubles("x86.sse2.shuf.pd", &[&a, &b, &scalar("i32", 2)], bytes!(f64: 1.0, 4.0)),
        call(&words.0, "x86.sse2.movl.dq", &[&words], bytes!(i32: 1, 2, 0, 0)),
        call(&wide.0, "x86.sse42.pcmpgtq", &[&wide, &vector("i64", &[0, 0])], bytes!(i64: 0, -1)),
        call("i32", "x86.sse41.pextrb", &[&signed, &scalar("i32", 17)], bytes!(i32: 249)),
        call("<1 x i64>", "x86.mmx.cvtsi32.si64", &[&scalar("i32", -1)], bytes!(i32: -1, 0)),
    ]);
}

#[test]
#[ignore = "needs LLVM"]
fn fused_multiply_adds_keep_their_signs() {
    let [a, b, c] = [[2.0, 3.0], [5.0, 7.0], [1.0, 4.0]].map(|lanes| vector("double", &lanes));
    let fused = |name, expected| call(&a.0, &format!("x86.fma4.{name}"), &[&a, &b, &c], expected);
    check(&[
        fused("vfmadd.pd", bytes!(f64: 11.0, 25.0)),
        fused("vfmsub.pd", bytes!(f64: 9.0, 17.0)),
        fused("vfnmadd.pd", bytes!(f64: -9.0, -17.0)),
        fused("vfnmsub.sd", bytes!(f64: -11.0, 0.0)),
        fused("vfmaddsub.pd", bytes!(f64: 9.0, 25.0)),
        fused("vfmsubadd.pd", bytes!(f64: 11.0, 17.0)),
    ]);
}

#[test]
#[ignore = "needs LLVM"]
fn neon_widens_narrows_and_permutes() {
    let (a, b) = (vector("i16", &[-1, 2, -3, 4]), vector("i16", &[5, 6, 7, -8]));
    let wide = vector("i32", &[0x10000, 0x2ffff, -1, 100]);
    let neon = |ty, name, operands: &[&Operand], expected| {
        call(ty, &format!("arm.neon.{name}"), operands, expected)
    };
    let pair = "{ <4 x i16>, <4 x i16> }";
    check(&[
        neon(&wide.0, "vmovlu.v4i32", &[&a], bytes!(i32: 65535, 2, 65533, 4)),
        neon(&wide.0, "vsubls.v4i32", &[&a, &b], bytes!(i32: -6, -4, -10, 12)),
        neon(&wide.0, "vaddws.v4i32", &[&wide, &a], bytes!(i32: 0xffff, 0x30001, -4, 104)),
        neon(&wide.0, "vmlsls.v4i32", &[&wide, &a, &b], bytes!(i32: 0x10005, 0x2fff3, 20, 132)),
        neon(
            &wide.0,
            "vshiftls.v4i32",
            &[&a, &vector("i16", &[4; 4])],
            bytes!(i32: -16, 32, -48, 64),
        ),
        neon(&a.0, "vaddhn.v4i16", &[&wide, &wide], bytes!(i16: 2, 5, -1, 0)),
        neon(
            &a.0,
            "vshiftn.v4i16",
            &[&wide, &vector("i32", &[-4; 4])],
            bytes!(i16: 0x1000, 0x2fff, -1, 6),
        ),
        neon(pair, "vzip.v4i16", &[&a, &b], bytes!(i16: -1, 5, 2, 6, -3, 7, 4, -8)),
        neon(pair, "vuzp.v4i16", &[&a, &b], bytes!(i16: -1, -3, 5, 7, 2, 4, 6, -8)),
        neon(pair, "vtrn.v4i16", &[&a, &b], bytes!(i16: -1, 5, -3, 7, 2, 6, 4, -8)),
    ]);
}

#[test]
#[ignore = "needs LLVM"]
fn gpu_and_webassembly_arithmetic_keeps_its_bounds() {
    let [low, high] = ["0.0", "1.0"].map(|bound| ("float".to_owned(), bound.to_owned()));
    let clamp = |value: &str, expected| {
        let value = ("float".to_owned(), value.to_owned());
        call("float", "AMDIL.clamp.", &[&value, &low, &high], expected)
    };
    let (a, b) = (vector("i8", &[-128, 1]), vector("i8", &[1, 2]));
    check(&[
        clamp("2.0", bytes!(f32: 1.0)),
        clamp("0.5", bytes!(f32: 0.5)),
        clamp("0x7FF8000000000000", bytes!(f32: 0.0)),
        call(
            "i32",
            "AMDGPU.imul24",
            &[&scalar("i32", 0x1ff_ffff), &scalar("i32", 3)],
            bytes!(i32: -3),
        ),
        call(&a.0, "wasm.sub.saturate.signed.v2i8", &[&a, &b], bytes!(i8: -128, -1)),
        call(&a.0, "wasm.sub.saturate.unsigned.v2i8", &[&a, &b], bytes!(u8: 127, 0)),
    ]);
}

#[test]
#[ignore = "needs LLVM"]
fn a_fast_reduction_ignores_its_start() {
    let name = "@llvm.experimental.vector.reduce.fadd.f32.f32.v2f32";
    let sum = |flags: &str, expected| {
        let body = format!(
            "%v = call {flags} float {name}(float 8.0, <2 x float> <float 1.0, float 2.0>)"
        );
        Case {
            declaration: format!("declare float {name}(float, <2 x float>)\n"),
            ..code("float", &body, expected)
        }
    };
    check(&[sum("fast", bytes!(f32: 3.0)), sum("reassoc", bytes!(f32: 11.0))]);
}

#[test]
#[ignore = "needs LLVM"]
fn removed_instructions_give_what_they_gave() {
    check(&[
        code(
            "<2 x i32>",
            "%v = vfcmp olt <2 x float> <float 1.0, float 3.0>, <float 2.0, float 2.0>",
            bytes!(i32: -1, 0),
        ),
        code(
            "i32",
            "store i32 7, i32* %out
             %failed = cmpxchg i32* %out, i32 0, i32 1 acq_rel
             %swapped = cmpxchg i32* %out, i32 %failed, i32 100 release
             %now = volatile load i32* %out
             %v = add i32 %swapped, %now",
            bytes!(i32: 107),
        ),
        code(
            "double",
            "%n = add i32 50000, 50000
             %all = malloc double, i32 %n
             %last = getelementptr double* %all, i32 99999
             store double 1.5, double* %last
             %read = load double* %last
             free double* %all
             %v = mul double %read, 2.0",
            bytes!(f64: 3.0),
        ),
    ]);
}
