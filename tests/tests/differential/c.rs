//! C programs that put random structs in memory, pass them about and print what they find.

use std::fmt::Write;

use fastrand::Rng;

use crate::pick;

/// What a target's Clang and `llc` 13 can do.
#[derive(Clone, Copy)]
pub struct Features {
    has_int128: bool,
    has_vectors: bool,
    passes_structs: bool,
    has_libc: bool,
}

impl Features {
    pub const ALL: Features =
        Features { has_int128: true, has_vectors: true, passes_structs: true, has_libc: true };

    pub fn of(triple: &str) -> Features {
        let architecture = triple.split('-').next().unwrap();
        let is_64_bit = architecture.contains("64") || ["s390x", "sparcv9"].contains(&architecture);
        Features {
            has_int128: is_64_bit && !triple.ends_with("aix"),
            has_vectors: !triple.ends_with("aix"),
            passes_structs: architecture != "nvptx64",
            has_libc: false,
        }
    }
}

/// The structs `S0`, `S1` and so on, each with `global_N`, `hash_N` and `fill_N`. They are both C and C++.
pub struct Records {
    pub text: String,
    pub count: usize,
}

#[derive(Clone, Copy)]
enum Kind {
    Integer,
    /// An integer of more than 64 bits.
    Wide,
    Float,
    Vector,
    Record(usize),
}

struct Field {
    name: String,
    ty: String,
    kind: Kind,
    shape: Shape,
}

#[derive(Clone, Copy)]
enum Shape {
    Single,
    Array(usize),
    Bits(u32),
}

const PRELUDE: &str = "\
#include <stdarg.h>
#ifdef __cplusplus
extern \"C\"
#endif
int printf(const char *, ...);
typedef unsigned long long u64;
typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(8)));
typedef short shorts __attribute__((vector_size(32)));
#define APART __attribute__((noinline))
static u64 mix(u64 hash, u64 value) { return (hash ^ value) * 0x100000001b3ull + (hash >> 29); }
APART static u64 hash_bytes(const void *start, unsigned size) {
  u64 hash = 0;
  for (unsigned at = 0; at < size; at++) hash = mix(hash, ((const volatile unsigned char *)start)[at]);
  return hash;
}
";

pub fn program(rng: &mut Rng, features: Features) -> String {
    let Records { mut text, count } = records(rng, features);
    let mut calls = String::new();
    for n in 0..count {
        let mut parts = vec![in_memory(n, rng)];
        if features.passes_structs {
            parts.extend([by_value(n, rng), variadic(n, rng, features)]);
        }
        if features.has_libc {
            parts.push(long_jump(n));
        }
        for (index, part) in parts.iter().enumerate() {
            text += &part.replace("TEST", &format!("APART void test_{n}_{index}(void)"));
            writeln!(calls, "  test_{n}_{index}();").unwrap();
        }
    }
    text + &format!("int main(void) {{\n{calls}  return 0;\n}}\n")
}

pub fn records(rng: &mut Rng, features: Features) -> Records {
    let count = rng.usize(2..5);
    let records: String = (0..count).map(|n| record(n, rng, features)).collect();
    Records { text: format!("{PRELUDE}{records}"), count }
}

fn record(n: usize, rng: &mut Rng, features: Features) -> String {
    let mut fields = Vec::new();
    for _ in 0..rng.usize(1..6) {
        // Clang keeps a run of bitfields in one integer, which is how plain C comes by an `i88`.
        let run = if rng.u8(..4) == 0 { rng.usize(2..6) } else { 0 };
        for _ in 0..run {
            let (name, bits) = (format!("f{}", fields.len()), pick(rng, &[3, 8, 20, 24, 40, 64]));
            let (ty, shape) = ("u64".to_owned(), Shape::Bits(bits));
            fields.push(Field { name, ty, kind: Kind::Integer, shape });
        }
        let (ty, kind) = field_type(n, rng, features);
        let shape = if rng.u8(..5) == 0 { Shape::Array(rng.usize(1..4)) } else { Shape::Single };
        fields.push(Field { name: format!("f{}", fields.len()), ty, kind, shape });
    }
    let attribute =
        pick(rng, &["", "", "", "", "__attribute__((packed))", "__attribute__((aligned(32)))"]);
    let (mut members, mut hashes, mut fills) = (String::new(), String::new(), String::new());
    let mut values = Vec::new();
    for field in &fields {
        let Field { name, ty, kind, shape } = field;
        let (declarator, places) = match *shape {
            Shape::Single => (name.clone(), vec![format!("s->{name}")]),
            Shape::Bits(bits) => (format!("{name} : {bits}"), vec![format!("s->{name}")]),
            Shape::Array(length) => (
                format!("{name}[{length}]"),
                (0..length).map(|at| format!("s->{name}[{at}]")).collect(),
            ),
        };
        writeln!(members, "  {ty} {declarator};").unwrap();
        for place in &places {
            writeln!(hashes, "  {}", hash(*kind, place)).unwrap();
            writeln!(fills, "  seed = mix(seed, 1); {}", fill(field, place)).unwrap();
        }
        let constants: Vec<String> = places.iter().map(|_| constant(field, rng)).collect();
        let is_array = matches!(shape, Shape::Array(_));
        values.push(if is_array {
            format!("{{{}}}", constants.join(", "))
        } else {
            constants.concat()
        });
    }
    let values = values.join(", ");
    format!(
        "typedef struct {attribute} S{n} {{\n{members}}} S{n};
#define VALUE_{n} {{{values}}}
S{n} global_{n}[2] = {{VALUE_{n}, VALUE_{n}}};
APART u64 hash_{n}(const S{n} *s) {{\n  u64 hash = {n};\n{hashes}  return hash;\n}}
APART void fill_{n}(S{n} *s, u64 seed) {{\n{fills}}}\n"
    )
}

fn field_type(n: usize, rng: &mut Rng, features: Features) -> (String, Kind) {
    let (ty, kind) = match rng.u8(..10) {
        0 | 1 => return (wide_type(rng, features), Kind::Wide),
        2 | 3 if n > 0 => {
            let inner = rng.usize(..n);
            return (format!("S{inner}"), Kind::Record(inner));
        }
        4 if features.has_vectors => (pick(rng, &["ints", "floats", "shorts"]), Kind::Vector),
        5 | 6 => (pick(rng, &["float", "double", "long double"]), Kind::Float),
        _ => (pick(rng, &["unsigned char", "unsigned short", "unsigned", "u64"]), Kind::Integer),
    };
    (ty.to_owned(), kind)
}

/// `_ExtInt` is what Clang 13 called `_BitInt`.
fn wide_type(rng: &mut Rng, features: Features) -> String {
    match pick(rng, &[None, Some(65), Some(100), Some(128)]) {
        None if features.has_int128 => "unsigned __int128".to_owned(),
        bits => format!("unsigned _ExtInt({})", bits.unwrap_or(96)),
    }
}

fn constant(field: &Field, rng: &mut Rng) -> String {
    let ty = &field.ty;
    match field.kind {
        Kind::Integer => format!("({ty}){}ull", rng.u64(..)),
        Kind::Wide => format!("({ty}){}ull << 64 | ({ty}){}ull", rng.u64(..), rng.u64(..)),
        Kind::Float => format!("{}.5", rng.u16(..)),
        Kind::Vector => format!("{{{}, {}}}", rng.u8(..), rng.u8(..)),
        Kind::Record(inner) => format!("VALUE_{inner}"),
    }
}

/// Inner structs are copied, as those in a packed one may not be aligned.
fn hash(kind: Kind, place: &str) -> String {
    match kind {
        Kind::Integer => format!("hash = mix(hash, {place});"),
        Kind::Wide => format!("hash = mix(mix(hash, (u64){place}), (u64)({place} >> 64));"),
        Kind::Float => format!("hash = mix(hash, (int)({place} * 2));"),
        Kind::Vector => format!("hash = mix(mix(hash, (int){place}[0]), (int){place}[1]);"),
        Kind::Record(n) => {
            format!("{{ S{n} inner = {place}; hash = mix(hash, hash_{n}(&inner)); }}")
        }
    }
}

fn fill(field: &Field, place: &str) -> String {
    let ty = &field.ty;
    match field.kind {
        Kind::Integer => format!("{place} = seed;"),
        Kind::Wide => format!("{place} = ({ty})~seed << 64 | ({ty})seed;"),
        Kind::Float => format!("{place} = (int)(seed & 1023);"),
        Kind::Vector => {
            format!("{{ {ty} lanes = {{1, 2}}; lanes[1] = (int)(seed & 127); {place} = lanes; }}")
        }
        Kind::Record(n) => format!("{{ S{n} inner; fill_{n}(&inner, seed); {place} = inner; }}"),
    }
}

fn in_memory(n: usize, rng: &mut Rng) -> String {
    let seed = rng.u32(..);
    format!(
        "TEST {{
  printf(\"global {n}: %llx %llx\\n\", hash_{n}(&global_{n}[1]), hash_bytes(global_{n}, sizeof global_{n}));
  struct {{ char before; S{n} items[3]; char after; }} local = {{1, {{VALUE_{n}}}, 2}};
  for (volatile int at = 1; at < 3; at++) fill_{n}(&local.items[at], {seed}u + at);
  global_{n}[0] = local.items[2];
  printf(\"local {n}: %d %llx %llx %d\\n\", local.before, hash_{n}(local.items), hash_{n}(global_{n}), local.after);
}}\n"
    )
}

/// The words before the struct use up some or all of the registers.
fn by_value(n: usize, rng: &mut Rng) -> String {
    let words = 0..rng.usize(1..9);
    let params: String = words.clone().map(|at| format!("u64 w{at}, ")).collect();
    let sum: String = words.clone().map(|at| format!("w{at} + ")).collect();
    let args: String = words.map(|_| format!("{}, ", rng.u16(..))).collect();
    format!(
        "APART S{n} pass_{n}({params}S{n} s, int last) {{ fill_{n}(&s, {sum}hash_{n}(&s) + last); return s; }}
TEST {{
  S{n} result = pass_{n}({args}global_{n}[1], 7);
  printf(\"by value {n}: %llx %llx\\n\", hash_{n}(&result), hash_{n}(&global_{n}[1]));
}}\n"
    )
}

/// It prints only whether each value arrived. Old releases lost some, and then read whatever lay on the stack.
fn variadic(n: usize, rng: &mut Rng, features: Features) -> String {
    let (mut reads, mut args) = (String::new(), String::new());
    for _ in 0..rng.usize(3..10) {
        let (ty, kind) = match rng.u8(..6) {
            0 => (format!("S{n}"), Kind::Record(n)),
            1 | 2 => (wide_type(rng, features), Kind::Wide),
            3 => ("double".to_owned(), Kind::Float),
            _ => ("u64".to_owned(), Kind::Integer),
        };
        let field = Field { name: String::new(), ty: ty.clone(), kind, shape: Shape::Single };
        let (value, arrived) = match kind {
            Kind::Record(_) => {
                (format!("global_{n}[1]"), format!("hash_{n}(&value) == hash_{n}(&global_{n}[1])"))
            }
            _ => {
                let value = format!("({})", constant(&field, rng));
                (value.clone(), format!("value == {value}"))
            }
        };
        writeln!(reads, "  {{ {ty} value = va_arg(list, {ty}); printf(\" %d\", {arrived}); }}")
            .unwrap();
        write!(args, ", {value}").unwrap();
    }
    format!(
        "APART void variadic_{n}(int first, ...) {{
  va_list list;
  va_start(list, first);
  printf(\"variadic {n}:\");\n{reads}  printf(\"\\n\");
  va_end(list);
}}
TEST {{ variadic_{n}(0{args}); }}\n"
    )
}

fn long_jump(n: usize) -> String {
    format!(
        "#include <setjmp.h>
static jmp_buf landing_{n};
APART void jump_{n}(int round) {{ fill_{n}(global_{n}, round); longjmp(landing_{n}, round + 1); }}
TEST {{
  volatile u64 hash = 0;
  volatile int round = 0;
  if (setjmp(landing_{n})) hash = mix(hash, hash_{n}(global_{n}));
  if (round++ < 3) jump_{n}(round);
  printf(\"jump {n}: %llx\\n\", hash);
}}\n"
    )
}
