use llup_ir::{Item, Signature, Uses};

use crate::constants::without_no_ops;
use crate::metadata::module_flags::RETURN_MARKER;
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Returns {
    Nothing,
    Object,
    Status,
}

/// The functions of the runtime without their `objc_`, by their result and their number of pointers.
const RUNTIME: &[(Returns, usize, &[&str])] = &[
    (Returns::Object, 0, &["autoreleasePoolPush"]),
    (
        Returns::Object,
        1,
        &[
            "autorelease",
            "autoreleaseReturnValue",
            "loadWeak",
            "loadWeakRetained",
            "retain",
            "retainAutorelease",
            "retainAutoreleaseReturnValue",
            "retainAutoreleasedReturnValue",
            "retainBlock",
            "retain_autorelease",
            "retainedObject",
            "unretainedObject",
            "unretainedPointer",
            "unsafeClaimAutoreleasedReturnValue",
        ],
    ),
    (Returns::Object, 2, &["initWeak", "storeWeak"]),
    (Returns::Nothing, 1, &["autoreleasePoolPop", "destroyWeak", "release"]),
    (
        Returns::Nothing,
        2,
        &[
            "arc_annotation_bottomup_bbend",
            "arc_annotation_bottomup_bbstart",
            "arc_annotation_topdown_bbend",
            "arc_annotation_topdown_bbstart",
            "copyWeak",
            "moveWeak",
            "storeStrong",
        ],
    ),
    (Returns::Status, 1, &["sync_enter", "sync_exit"]),
];

documented! {
    /// Calls the intrinsics of Objective-C's ARC in the place of its runtime functions.
    ///
    /// Up to LLVM 7 the ARC passes knew the functions by name. They now know only the intrinsics, and so would not put
    /// the marker after a call that returns an object. The marker's named metadata shows that a module is that old.
    ///
    /// ```llvm
    /// declare void @objc_release(ptr)
    /// define void @drop(ptr %object) {
    ///   call void @objc_release(ptr %object)
    ///   ret void
    /// }
    /// !clang.arc.retainAutoreleasedReturnValueMarker = !{!0}
    /// !0 = !{!"mov r7, r7"}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @llvm.objc.release(ptr)
    /// define void @drop(ptr %object) {
    ///   call void @llvm.objc.release(ptr %object)
    ///   ret void
    /// }
    /// !0 = !{!"mov r7, r7"}
    /// !llvm.module.flags = !{!1}
    /// !1 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov r7, r7"}
    /// ```
    ID = "arc-calls"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::WHOLE_MODULE)
        .on_module(call_intrinsics)
}

fn call_intrinsics(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    module.named_metadata(RETURN_MARKER).next()?;
    let uses = module.uses();
    for &(returns, count, names) in RUNTIME {
        let result = match returns {
            Returns::Nothing => Type::Void,
            Returns::Object => Type::PTR,
            Returns::Status => Type::Int(32),
        };
        let signature = Signature { result, params: vec![Type::PTR; count], is_variadic: false };
        for name in names {
            let function = module.global(&format!("objc_{name}").into());
            let Some(function) = function.filter(|it| it.kind() == FUNCTION) else { continue };
            let intrinsic = format!("llvm.objc.{}", name.replace('_', ".")).into();
            _ = cx.fix(function, |cx| redirect(function, intrinsic, &signature, &uses, cx));
        }
    }
    Some(())
}

/// The function stays where it has a body, or a use other than a plain call of the intrinsic's type.
fn redirect<'a>(
    function: Item<'a>,
    intrinsic: Name<'static>,
    signature: &Signature,
    uses: &Uses,
    cx: &mut Context<'a>,
) -> Option<()> {
    let callees: Vec<_> =
        uses.of(function).filter(|&used| is_called(used, signature, cx)).collect();
    if callees.is_empty() {
        return Some(());
    }
    callees.iter().for_each(|&callee| cx.replace(callee, text!("@{}", intrinsic)));
    let header: ast::Function<'a> = function.cast()?;
    let is_unused = header.body().is_none() && callees.len() == uses.of(function).count();
    let fits = cx.module().signature(header).as_ref() == Some(signature);
    if is_unused && fits && cx.take_global_name(&intrinsic) {
        cx.replace(header.name()?, text!("@{}", intrinsic));
        return Some(());
    }
    if is_unused {
        cx.erase_item(function);
    }
    let params: Vec<_> = signature.params.iter().map(Type::to_string).collect();
    let declaration = format!("declare {} @{intrinsic}({})", signature.result, params.join(", "));
    cx.declare(intrinsic, declaration);
    Some(())
}

fn is_called(used: TextRange, signature: &Signature, cx: &Context<'_>) -> bool {
    let module = cx.module();
    let path = module.item_at(used.start()).map(|item| item.node().path_to(used.start()));
    let call =
        path.and_then(|mut path| path.find(|it| it.kind() == CALL)).and_then(ast::Call::cast);
    call.is_some_and(|call| {
        call.callee().is_some_and(|callee| without_no_ops(module, callee).range() == used)
            && cx.call_signature(call).as_ref() == Some(signature)
    })
}
