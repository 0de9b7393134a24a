use super::constraints::{self, Constraint};
use super::{follow, name_beside, precede};
use crate::prelude::*;

documented! {
    /// Passes `x86_mmx` to inline assembly as `i64` where it goes in a general register.
    ///
    /// `<1 x i64>` takes the place of the type from LLVM 20, and the code generator has no general register for a vector.
    ///
    /// ```llvm
    /// call void asm "movq $0, $1", "r,y"(x86_mmx %a, x86_mmx %b)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %operand = bitcast <1 x i64> %a to i64
    /// call void asm "movq $0, $1", "r,y"(i64 %operand, <1 x i64> %b)
    /// ```
    ID = "asm-mmx"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(20))
        .only_if_mentions(&["x86_mmx"])
        .on(&[CALL], use_integers)
}

fn use_integers<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let asm = call.callee()?;
    let (instruction, constraints) = (call.instruction(), constraints::of(call)?);
    let module = cx.module();
    let needs_integer = |constraint: &Constraint<'_>, ty: Node<'a>| {
        let tied = constraint.text.parse().ok().and_then(|output: usize| constraints.get(output));
        written_out(ty, module).is_some_and(|ty| ty.kind() == MMX_TYPE)
            && is_general(tied.unwrap_or(constraint))
    };

    let written = call.written_type()?;
    let function = written.descendants().take(2).find_map(ast::FunctionType::cast);
    let result = function.map_or(Some(written), ast::FunctionType::result)?;
    let types = output_types(result, module).unwrap_or_default();
    let outputs = constraints.iter().filter(|constraint| constraint.is_returned());
    let is_cast: Vec<_> = outputs.zip(&types).map(|(it, &ty)| needs_integer(it, ty)).collect();
    let changes_result = is_cast.contains(&true);

    let mut has_cast = false;
    for constraint in &constraints {
        let Some(argument) = constraint.argument else { continue };
        let Some((ty, value)) = argument.ty().zip(argument.value()) else { continue };
        if needs_integer(constraint, ty) {
            let bits = text!("%{}", cx.new_local(call, "operand"));
            precede(instruction, text!("{} = bitcast {} {} to i64", bits, ty, value), cx)?;
            cx.replace(argument, text!("i64 {}", bits));
            has_cast = true;
        }
    }
    if !(changes_result || (has_cast && function.is_some())) {
        return Some(());
    }
    cx.claim(written).then_some(())?;
    if !changes_result {
        cx.replace(written, result);
        return Some(());
    }
    let raw = name_beside(instruction, "bits", cx);
    if types.len() == 1 {
        // With the callee, as `mmx-type` replaces the type alone.
        cx.replace(written.range().cover(asm.range()), text!("i64 {}", asm));
        return follow(instruction, &raw, text!("bitcast i64 {} to <1 x i64>", raw), cx);
    }

    let field = |(&ty, &is_cast)| if is_cast { Some(Type::Int(64)) } else { cx.module().ty(ty) };
    let fields: Vec<Type> = types.iter().zip(&is_cast).map(field).collect::<Option<_>>()?;
    let (old, new) = (cx.module().ty(result)?, Type::structure(fields.clone()));
    cx.replace(written, &new);
    let mut rebuilding = None;
    for (index, (mut ty, is_cast)) in fields.into_iter().zip(is_cast).enumerate() {
        let mut define = |operation: Text| {
            let name = name_beside(instruction, "part", cx);
            cx.insert_line_after(instruction, text!("{} = {}", name, operation));
            name
        };
        let so_far = rebuilding.map_or(text!("poison"), &mut define);
        let mut value = define(text!("extractvalue {} {}, {}", new, raw, index));
        if is_cast {
            ty = Type::vector(1, ty);
            value = define(text!("bitcast i64 {} to {}", value, ty));
        }
        rebuilding = Some(text!("insertvalue {} {}, {} {}, {}", old, so_far, ty, value, index));
    }
    follow(instruction, &raw, rebuilding?, cx)
}

/// Whether it allows a general register, and no memory that the code generator would take instead.
fn is_general(constraint: &Constraint<'_>) -> bool {
    let letters = constraint.text.trim_start_matches(['=', '&', '%']);
    letters.starts_with(['r', 'q', 'Q', 'R', 'l', 'X']) && !letters.contains('m')
}

/// The fields of a struct, or else the type itself.
fn output_types<'a>(result: Node<'a>, module: &'a Module<'a>) -> Option<Vec<Node<'a>>> {
    let body = written_out(result, module)?;
    Some(ast::StructType::cast(body).map_or(vec![body], |body| body.fields().collect()))
}

/// The definition of a named type, or else the type itself.
fn written_out<'a>(ty: Node<'a>, module: &'a Module<'a>) -> Option<Node<'a>> {
    match ast::Reference::cast(ty) {
        Some(name) => module.definition(name)?.node().type_child(),
        None => Some(ty),
    }
}
