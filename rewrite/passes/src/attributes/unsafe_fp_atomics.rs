use llup_engine::Stage;

use super::lists;
use crate::prelude::*;

const ATTRIBUTE_NAME: &str = "\"amdgpu-unsafe-fp-atomics\"";
/// What each operation may assume, now that the function no longer says it for all.
const ASSUMPTIONS: &str = ", !amdgpu.no.fine.grained.host.memory !{}, \
    !amdgpu.no.remote.memory.access !{}, !amdgpu.ignore.denormal.mode !{}";

documented! {
    /// Moves `"amdgpu-unsafe-fp-atomics"` from a function to its floating-point `atomicrmw`s, as metadata.
    ///
    /// LLVM does that when it reads bitcode, but not when it reads text.
    ///
    /// ```llvm
    /// define void @add(ptr %sum) "amdgpu-unsafe-fp-atomics"="true" {
    ///   atomicrmw fadd ptr %sum, float 1.0 monotonic, align 4
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @add(ptr %sum) {
    ///   atomicrmw fadd ptr %sum, float 1.0 monotonic, align 4, !amdgpu.no.fine.grained.host.memory !{}, !amdgpu.no.remote.memory.access !{}, !amdgpu.ignore.denormal.mode !{}
    ///   ret void
    /// }
    /// ```
    ID = "unsafe-fp-atomics"
}

pub(super) fn pass() -> Pass {
    // It may write out a group, which is upgraded by then.
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(20))
        .in_stage(Stage::Refactor)
        .only_if(|text, _| search::mentions(text, ATTRIBUTE_NAME))
        .on_module(|cx| {
            cx.is_whole().then(|| lists::on_functions_with(ATTRIBUTE_NAME, cx, move_to_operations))
        })
}

fn move_to_operations<'a>(
    function: ast::Function<'a>,
    attribute: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    function.body()?;
    for written in function.attributes() {
        if written == attribute {
            cx.erase(written);
        } else if lists::in_group(cx.module(), written).any(|member| member == attribute) {
            lists::write_out(written, cx, |member, _| (member == attribute).then_some(""));
        }
    }
    attribute.string_value().filter(|&value| value == "true")?;
    for operation in function.instructions().filter(|it| it.kind() == ATOMIC_RMW) {
        let is_on_floats = operation.tokens().any(|word| word.text().starts_with('f'));
        if is_on_floats && operation.attachment("amdgpu.ignore.denormal.mode").is_none() {
            cx.insert_after(operation, ASSUMPTIONS);
        }
    }
    Some(())
}
