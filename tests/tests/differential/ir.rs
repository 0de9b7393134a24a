//! IR of the kind that other front ends and people write, and Clang does not: with no data layout, no `align`,
//! integers of any width, and structs as values.

use std::fmt::{self, Write};

use fastrand::Rng;

use crate::pick;

pub const HOST: &str = "x86_64-unknown-linux-gnu";

/// Types and globals, and functions that use them on this machine.
pub struct Module {
    pub data: String,
    code: String,
}

#[derive(Clone)]
enum Type {
    Int(u32),
    /// Its name, and a constant of it.
    Other(&'static str, &'static str),
    Array(usize, Box<Type>),
    Struct {
        name: Option<usize>,
        fields: Vec<Type>,
        is_packed: bool,
    },
}

const SUPPORT: &str = r#"
@byte = private constant [5 x i8] c"%02x\00"
@line = private constant [1 x i8] zeroinitializer
declare i32 @printf(i8*, ...)
declare i32 @puts(i8*)
define void @dump(i8* %start, i8* %end) {
entry:
  br label %loop
loop:
  %at = phi i8* [ %start, %entry ], [ %next, %loop ]
  %byte = load i8, i8* %at
  %wide = zext i8 %byte to i32
  call i32 (i8*, ...) @printf(i8* getelementptr ([5 x i8], [5 x i8]* @byte, i32 0, i32 0), i32 %wide)
  %next = getelementptr i8, i8* %at, i32 1
  %done = icmp eq i8* %next, %end
  br i1 %done, label %exit, label %loop
exit:
  call i32 @puts(i8* getelementptr ([1 x i8], [1 x i8]* @line, i32 0, i32 0))
  ret void
}
"#;

impl Module {
    pub fn with_main(self) -> String {
        self.data + &self.code
    }
}

pub fn module(rng: &mut Rng, triple: &str) -> Module {
    let mut data = format!("target triple = \"{triple}\"\n");
    let (mut named, mut code, mut calls) = (Vec::new(), SUPPORT.to_owned(), String::new());
    for n in 0..5 {
        let fields =
            (0..rng.usize(2..5)).map(|_| any_type(rng, &named, triple, 2)).collect::<Vec<_>>();
        let is_packed = rng.u8(..6) == 0;
        let body = Type::Struct { name: None, fields: fields.clone(), is_packed };
        writeln!(data, "%S{n} = type {body}").unwrap();
        let by_name = Type::Struct { name: Some(n), fields, is_packed };
        let ty = if rng.bool() { by_name.clone() } else { body };
        // `llc` cannot print every initial value for NVPTX.
        let value =
            if triple.starts_with("nvptx") { "zeroinitializer".into() } else { ty.constant(rng) };
        writeln!(data, "@global{n} = global {ty} {value}").unwrap();
        code += &test(n, &ty, rng);
        writeln!(calls, "  call void @test{n}()").unwrap();
        named.extend(Some(by_name).filter(|ty| ty.leaves() < 12));
    }
    Module { data, code: format!("{code}define i32 @main() {{\n{calls}  ret i32 0\n}}\n") }
}

fn any_type(rng: &mut Rng, named: &[Type], triple: &str, depth: u32) -> Type {
    let inner = |rng: &mut Rng| any_type(rng, named, triple, depth - 1);
    match rng.u8(..12) {
        0 if depth > 0 => Type::Array(rng.usize(1..4), Box::new(inner(rng))),
        1 if depth > 0 => {
            let fields = (0..rng.usize(1..4)).map(|_| inner(rng)).collect();
            Type::Struct { name: None, fields, is_packed: rng.u8(..4) == 0 }
        }
        2 if !named.is_empty() => named[rng.usize(..named.len())].clone(),
        3 => Type::Other("double", "1.5"),
        4 => Type::Other("<4 x i32>", "<i32 1, i32 2, i32 3, i32 4>"),
        5 if triple.starts_with(['i', 'x']) => Type::Other("x86_fp80", "0xK4000C000000000000001"),
        // `llc-16` crashes on code that loads a mask in a struct.
        6 if triple != HOST && rng.u8(..4) == 0 => Type::Other("<16 x i1>", "zeroinitializer"),
        7..=9 => Type::Int(pick(rng, &[72, 88, 96, 128, 128, 136, 192, 256, 320])),
        _ => Type::Int(pick(rng, &[8, 16, 32, 64])),
    }
}

/// Takes a global through a call by value, a `byval` and an `sret` into the second of two, and prints the bytes.
fn test(n: usize, ty: &Type, rng: &mut Rng) -> String {
    let (path, leaf) = ty.any_leaf(rng);
    let indices: String = path.iter().map(|index| format!(", i32 {index}")).collect();
    let path: String = path.iter().map(|index| format!(", {index}")).collect();
    let [first, second] = [(); 2].map(|()| leaf.constant(rng));
    let whole = ty.constant(rng);
    let alignment = if ty.has_packed_struct() { ", align 1" } else { "" };
    let dump = |first: &str, count: usize| {
        let end = format!("getelementptr ({ty}, {ty}* {first}, i32 {count})");
        format!(
            "call void @dump(i8* bitcast ({ty}* {first} to i8*), i8* bitcast ({ty}* {end} to i8*))"
        )
    };
    let copies = format!("getelementptr ([4 x {ty}], [4 x {ty}]* @copies{n}, i32 0, i32 0)");
    let (dump_global, dump_copies) = (dump(&format!("@global{n}"), 1), dump(&copies, 4));
    format!(
        "@copies{n} = global [4 x {ty}] zeroinitializer
define {ty} @change{n}({ty} %value) {{
  %changed = insertvalue {ty} %value, {leaf} {first}{path}
  ret {ty} %changed
}}
define void @copy{n}({ty}* sret({ty}) %to, i8 %before, {ty}* byval({ty}) %from) {{
  %value = load {ty}, {ty}* %from
  %leaf = extractvalue {ty} %value{path}
  store {ty} %value, {ty}* %to
  ret void
}}
define void @test{n}() {{
  {dump_global}
  %slots = alloca {ty}, i32 2
  %slot = getelementptr {ty}, {ty}* %slots, i32 1
  %1 = load {ty}, {ty}* @global{n}
  %2 = call {ty} @change{n}({ty} %1)
  store {ty} %2, {ty}* %slot
  %second = getelementptr {ty}, {ty}* {copies}, i32 1
  call void @copy{n}({ty}* sret({ty}) %second, i8 1, {ty}* byval({ty}) %slot)
  %field = getelementptr {ty}, {ty}* {copies}, i32 0{indices}
  store {leaf} {second}, {leaf}* %field{alignment}
  %third = getelementptr {ty}, {ty}* %second, i32 1
  %copy = load {ty}, {ty}* @global{n}
  store {ty} %copy, {ty}* %third
  %fourth = getelementptr {ty}, {ty}* %second, i32 2
  store {ty} {whole}, {ty}* %fourth
  {dump_copies}
  ret void
}}\n"
    )
}

impl Type {
    fn members(&self) -> Vec<&Type> {
        match self {
            Type::Array(length, element) => vec![element; *length],
            Type::Struct { fields, .. } => fields.iter().collect(),
            _ => Vec::new(),
        }
    }

    fn leaves(&self) -> usize {
        self.members().into_iter().map(Type::leaves).sum::<usize>().max(1)
    }

    fn has_packed_struct(&self) -> bool {
        matches!(self, Type::Struct { is_packed: true, .. })
            || self.members().into_iter().any(Type::has_packed_struct)
    }

    fn any_leaf(&self, rng: &mut Rng) -> (Vec<usize>, &Type) {
        let (mut path, mut ty) = (Vec::new(), self);
        while let Some((index, member)) = rng.choice(ty.members().into_iter().enumerate()) {
            path.push(index);
            ty = member;
        }
        (path, ty)
    }

    fn constant(&self, rng: &mut Rng) -> String {
        let members = self.members().into_iter().map(|ty| format!("{ty} {}", ty.constant(rng)));
        let members = members.collect::<Vec<_>>().join(", ");
        match self {
            _ if rng.u8(..10) == 0 => "zeroinitializer".to_owned(),
            Type::Int(bits) => (rng.i128(..) >> 128u32.saturating_sub(*bits)).to_string(),
            Type::Other(_, constant) => (*constant).to_owned(),
            Type::Array(..) => format!("[{members}]"),
            Type::Struct { is_packed: true, .. } => format!("<{{ {members} }}>"),
            Type::Struct { .. } => format!("{{ {members} }}"),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Int(bits) => write!(f, "i{bits}"),
            Type::Other(name, _) => f.write_str(name),
            Type::Array(length, element) => write!(f, "[{length} x {element}]"),
            Type::Struct { name: Some(n), .. } => write!(f, "%S{n}"),
            Type::Struct { fields, is_packed, .. } => {
                let fields = fields.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
                if *is_packed { write!(f, "<{{ {fields} }}>") } else { write!(f, "{{ {fields} }}") }
            }
        }
    }
}
