use llup_engine::Stage;

use super::lists::{self, AttributeName::Key};
use crate::prelude::*;

const ATTRIBUTE_NAME: &str = "amdgpu-unsafe-fp-atomics";
/// What each operation may assume, now that the function no longer says it for all.
const ASSUMPTIONS: &str = ", !amdgpu.no.fine.grained.memory !{}, \
    !amdgpu.no.remote.memory !{}, !amdgpu.ignore.denormal.mode !{}";

const FLOAT_OPERATIONS: [&str; 6] = ["fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum"];

documented! {
    /// Moves `"amdgpu-unsafe-fp-atomics"` from a function to its floating-point `atomicrmw`s, as metadata.
    ///
    /// Without it the code generator makes a loop of each. LLVM's own upgrade, which only bitcode gets, writes
    /// names that the code generator does not read.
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
    ///   atomicrmw fadd ptr %sum, float 1.0 monotonic, align 4, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}, !amdgpu.ignore.denormal.mode !{}
    ///   ret void
    /// }
    /// ```
    ID = "unsafe-fp-atomics"
}

pub(super) fn pass() -> Pass {
    // It may write out a group, which is upgraded by then.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .since(Release::major(20))
        .in_stage(Stage::Refactor)
        .only_if_mentions(&[ATTRIBUTE_NAME])
        .on_module(|cx| {
            lists::on_functions_with(Key(ATTRIBUTE_NAME), cx, move_to_operations);
            Some(())
        })
}

fn move_to_operations<'a>(
    function: ast::Function<'a>,
    attribute: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    if function.body().is_none() {
        return Some(());
    }
    for written in function.attributes() {
        if written == attribute {
            cx.erase(written);
        } else if lists::in_group(cx.module(), written).any(|member| member == attribute) {
            lists::write_out(written, cx, |member, _| (member == attribute).then_some(""));
        }
    }
    if lists::value(attribute).is_none_or(|value| value != "true") {
        return Some(());
    }
    for operation in function.instructions().filter(|it| it.kind() == ATOMIC_RMW) {
        let is_on_floats = operation.tokens().any(|word| FLOAT_OPERATIONS.contains(&word.text()));
        if is_on_floats && operation.attachment("amdgpu.ignore.denormal.mode").is_none() {
            cx.insert_after(operation, ASSUMPTIONS);
        }
    }
    Some(())
}
