//! C++ programs that put the structs of [`c`] in classes, templates, exceptions and coroutines.

use std::fmt::Write;

use fastrand::Rng;

use crate::{c, pick};

/// Each is a template over one struct. The file says what they do.
const SCENES: [&str; 6] =
    ["inherit", "unwind", "generate", "capture", "point_to_members", "choose"];

pub fn program(rng: &mut Rng) -> String {
    let c::Records { mut text, count } = c::records(rng, c::Features::ALL);
    for n in 0..count {
        writeln!(text, "u64 hash(S{n} s) {{ return hash_{n}(&s); }}").unwrap();
        writeln!(text, "void fill(S{n} &s, u64 seed) {{ fill_{n}(&s, seed); }}").unwrap();
    }
    text += include_str!("../../programs/scenes.cpp");
    text += "int main() {\n";
    for _ in 0..rng.usize(5..9) {
        let (scene, n, seed) = (pick(rng, &SCENES), rng.usize(..count), rng.u32(..));
        writeln!(text, "  printf(\"{scene} {n}: %llx\\n\", {scene}(global_{n}[1], {seed}u));")
            .unwrap();
    }
    text + "}\n"
}
