use super::amdgpu_spaces::PRIVATE;
use super::{intrinsic_name, is_amdgpu};
use crate::prelude::*;

documented! {
    /// Puts an `alloca` for an AMD GPU in the private address space, and casts its address to the space that it had.
    ///
    /// The stack is in address space 5, and since LLVM 21 any other is rejected. Lifetime markers and the addresses of
    /// variables in debug info go with the `alloca` itself.
    ///
    /// ```llvm
    /// target triple = "amdgcn-amd-amdhsa"
    /// define void @clear() {
    ///   %slot = alloca i32
    ///   store i32 0, ptr %slot
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target triple = "amdgcn-amd-amdhsa"
    /// define void @clear() {
    ///   %slot.private = alloca i32, addrspace(5)
    ///   %slot = addrspacecast ptr addrspace(5) %slot.private to ptr
    ///   store i32 0, ptr %slot
    ///   ret void
    /// }
    /// ```
    ID = "amdgpu-allocas"
}

/// It is a repair, so that it sees lifetime markers and debug info in their last form.
pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .only_if(|_, options| options.runs(ids::OPAQUE_POINTERS))
        .on_module(|cx| {
            is_amdgpu(cx.module()).then(|| {
                cx.on(&[ALLOCA], |alloca, cx| {
                    is_misplaced(alloca, cx).then(|| cx.request_repair())
                });
            })
        })
        .repairs_with(|cx| {
            cx.on(&[FUNCTION], move_allocas);
            Some(())
        })
}

fn is_misplaced(alloca: Node<'_>, cx: &Context<'_>) -> bool {
    alloca.kind() == ALLOCA && cx.module().address_space(alloca) != Some(PRIVATE)
}

fn move_allocas<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let allocas: Vec<_> = function.descendants().filter(|&node| is_misplaced(node, cx)).collect();
    let scope = allocas.first().map(|_| cx.scope(function))?;
    let mut moved = rustc_hash::FxHashMap::default();
    for alloca in allocas {
        let (local, instruction) = (scope.defined_by(alloca)?, ast::Instruction::cast(alloca)?);
        let name =
            cx.new_local(alloca, &format!("{}.private", local.name.as_str().unwrap_or("slot")));
        let old_type = Type::pointer(cx.module().address_space(alloca)?, None);
        let cast = text!("addrspacecast ptr addrspace({}) %{} to {}", PRIVATE, name, old_type);
        // The new name takes the operation, and the old name or number goes on to the cast.
        if let Some(old_name) = instruction.name() {
            cx.replace(old_name, text!("%{}", name));
        } else {
            cx.insert_before(instruction.opcode()?, text!("%{} = ", name));
        }
        set_address_space(instruction, cx)?;
        let result = instruction.name().map(|_| text!("{} = ", local));
        cx.insert_line_after(alloca, text!("{}{}{}", result, cast, instruction.attachment("dbg")));
        moved.insert(local.name.clone(), name);
    }
    for user in function.descendants() {
        let marker = ast::Call::cast(user)
            .and_then(|call| Some((call, intrinsic_name(call.callee()?.first_token()?)?)));
        let is_declaration = match &marker {
            Some((_, name)) => name == "dbg.declare" || name.starts_with("lifetime."),
            None => user.kind() == DEBUG_RECORD && user.first_token()?.text() == "#dbg_declare",
        };
        let operands = is_declaration.then(|| user.descendants()).into_iter().flatten();
        for operand in operands.filter_map(ast::TypedValue::cast) {
            let Some(name) = operand.value().and_then(|it| moved.get(&scope.definition(it)?.name))
            else {
                continue;
            };
            cx.replace(operand.ty()?, text!("ptr addrspace({})", PRIVATE));
            cx.replace(operand.value()?, text!("%{}", name));
            if let Some((call, name)) = marker.as_ref().filter(|(_, name)| name != "dbg.declare") {
                call_private_marker(*call, name, cx)?;
            }
        }
    }
    Some(())
}

/// Says of an `alloca` that it is in the private address space.
pub(super) fn set_address_space<'a>(
    alloca: ast::Instruction<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    match alloca.child(ADDRESS_SPACE) {
        Some(space) => cx.replace(space, text!("addrspace({})", PRIVATE)),
        None => {
            let last = alloca.children().rfind(|child| child.kind() != ATTACHMENT)?;
            cx.insert_after(last, text!(", addrspace({})", PRIVATE));
        }
    }
    Some(())
}

fn call_private_marker<'a>(
    call: ast::Call<'a>,
    old_name: &str,
    cx: &mut Context<'a>,
) -> Option<()> {
    let end = old_name.split('.').nth(1)?;
    let name = Name::from(format!("llvm.lifetime.{end}.p{PRIVATE}"));
    let size = if call.args().count() > 1 { "i64 immarg, " } else { "" };
    cx.replace(call.callee()?, text!("@{}", name));
    cx.declare(name.clone(), format!("declare void @{name}({size}ptr addrspace({PRIVATE}))"));
    Some(())
}
