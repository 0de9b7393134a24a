use super::{name_beside, precede};
use crate::prelude::*;
use crate::tokens::decoded;

documented! {
    /// Writes the `malloc` and `free` instructions as calls.
    ///
    /// LLVM 2.7 removed them. The size is as wide as a pointer, and `align` goes, as it never had an effect.
    ///
    /// ```llvm
    /// %p = malloc double, i32 %n
    /// free double* %p
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %p.count = zext i32 %n to i64
    /// %p.size = mul i64 %p.count, ptrtoint (ptr getelementptr (double, ptr null, i32 1) to i64)
    /// %p = call ptr @malloc(i64 %p.size)
    /// call void @free(ptr %p)
    /// ```
    ID = "malloc-free"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .removes(&[MALLOC, FREE])
        .on(&[MALLOC], call_malloc)
        .on(&[FREE], call_free)
}

fn call_malloc<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (malloc, allocation) = (ast::Instruction::cast(node)?, ast::Allocation::cast(node)?);
    // The word alone, as in a pattern, is the name of the function too.
    allocation.ty()?;
    _ = cx.fix(node, |cx| write_call(malloc, allocation, cx));
    Some(())
}

fn write_call<'a>(
    malloc: ast::Instruction<'a>,
    allocation: ast::Allocation<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let size_type = size_type(cx.module());
    let size = size(allocation, &size_type, cx)?;
    // Apart from the opcode, as new lines may stand before that.
    let operands = allocation.ty()?.range().cover_offset(malloc.operation().end());
    cx.replace(malloc.opcode()?, "call");
    cx.replace(operands, text!("ptr @malloc({} {})", size_type, size));
    cx.declare("malloc".into(), format!("declare noalias ptr @malloc({size_type})"));
    Some(())
}

fn call_free<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let free = ast::Instruction::cast(node)?;
    cx.replace(free.operation(), text!("call void @free({})", free.operands().next()?));
    cx.declare("free".into(), "declare void @free(ptr)");
    Some(())
}

/// The number of bytes. The code generator works out that of one element, as it did for the instruction.
fn size<'a>(allocation: ast::Allocation<'a>, ty: &Type, cx: &mut Context<'a>) -> Option<Text> {
    let (malloc, element) = (ast::Instruction::cast(allocation.node())?, allocation.ty()?);
    let is_byte = cx.module().ty(element) == Some(Type::Int(8));
    let size_of = |count: u32| match count {
        _ if is_byte || count == 0 => text!("{}", count),
        _ => {
            let index = if i32::try_from(count).is_ok() { "i32" } else { "i64" };
            let end = text!("getelementptr ({}, ptr null, {} {})", element, index, count);
            text!("ptrtoint (ptr {} to {})", end, ty)
        }
    };
    let Some(count) = allocation.count() else { return Some(size_of(1)) };
    if let Some(literal) = count.as_integer() {
        // The count was an `i32`, and unsigned.
        return Some(size_of(literal as u32));
    }

    let define = |role: &str, operation: Text, cx: &mut Context<'a>| {
        let name = name_beside(malloc, role, cx);
        precede(malloc, text!("{} = {}", name, operation), cx).map(|()| name)
    };
    let count = match cx.module().operand_type(count)?.bits().cmp(&ty.bits()) {
        std::cmp::Ordering::Equal => text!("{}", count.value()?),
        std::cmp::Ordering::Less => define("count", text!("zext {} to {}", count, ty), cx)?,
        std::cmp::Ordering::Greater => define("count", text!("trunc {} to {}", count, ty), cx)?,
    };
    if is_byte {
        return Some(count);
    }
    define("size", text!("mul {} {}, {}", ty, count, size_of(1)), cx)
}

/// `size_t`: by the data layout, or else by the module's own `@malloc`, or else by its triple.
fn size_type(module: &Module<'_>) -> Type {
    let by_layout = || Type::Int(module.layout().pointer_bits(0));
    if module.data_layout().is_some() {
        return by_layout();
    }
    let by_declaration = || {
        let malloc = module.signature(module.global(&"malloc".into())?.cast()?)?;
        malloc.params.into_iter().next().filter(|param| matches!(param, Type::Int(_)))
    };
    let by_triple = || {
        let triple = decoded(module.triple()?);
        let architecture = triple.split('-').next()?;
        let is_wide =
            architecture.contains("64") || matches!(architecture, "alpha" | "s390x" | "sparcv9");
        match architecture {
            "" | "unknown" => None,
            "msp430" | "pic16" => Some(Type::Int(16)),
            _ => Some(Type::Int(if is_wide { 64 } else { 32 })),
        }
    };
    by_declaration().or_else(by_triple).unwrap_or_else(by_layout)
}
