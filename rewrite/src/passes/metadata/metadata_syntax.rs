use crate::passes::prelude::*;

static LOCAL_METADATA: Code = Code {
    name: "local-metadata",
    severity: Severity::Warning,
    explanation: "Before 3.6 a metadata node could hold a function's arguments and instructions. Now such a value can \
        only be a whole `metadata` argument of a call. Any other node that holds one is dropped, as it is when LLVM \
        reads old bitcode.",
    remedy: "If a tool of yours reads the node, pass each value to a call as a `metadata` argument of its own.",
};

documented! {
    /// Drops the type `metadata` from nodes, and unwraps values that are passed as metadata.
    ///
    /// Since 3.6 metadata has no type. The word stays only on arguments and parameters, and an argument
    /// names a local value directly.
    ///
    /// ```llvm
    /// declare void @llvm.mark(metadata)
    /// define void @f(i32 %x) {
    ///   call void @llvm.mark(metadata !{i32 %x})
    ///   ret void
    /// }
    /// !0 = metadata !{metadata !"size", i32 4}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @llvm.mark(metadata)
    /// define void @f(i32 %x) {
    ///   call void @llvm.mark(metadata i32 %x)
    ///   ret void
    /// }
    /// !0 = !{!"size", i32 4}
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("metadata-syntax")
            .since(Release::new(3, 6))
            .reports([&LOCAL_METADATA])
            .on(&[TYPED_VALUE], drop_type)
            .on(&[METADATA_TUPLE], mend_tuple)
    }
}

fn drop_type<'a>(typed: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if matches!(cx.parent()?.kind(), METADATA_TUPLE | METADATA_DEF | NAMED_METADATA | ATTACHMENT) {
        let bare = ast::without_metadata_type(typed);
        if bare != typed {
            cx.replace(TextRange::new(typed.range().start(), bare.range().start()), "");
        }
    }
    Some(())
}

fn mend_tuple<'a>(tuple: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let holder = cx.ancestors().find(|node| node.kind() != TYPED_VALUE)?;
    match (holder.kind(), sole_value(tuple)) {
        (NAMED_METADATA, _) => {
            let operands: Vec<Node<'_>> = tuple.children().collect();
            cx.erase_from_list(&operands, |index| operands[index].kind() == LITERAL);
        }
        (ARG_LIST, Some(value)) => cx.replace(tuple, value),
        (ARG_LIST, None) if holds_local(tuple) => {
            cx.report(&LOCAL_METADATA, tuple, "this node holds a local value, so it is emptied");
            cx.replace(tuple, "!{}");
        }
        (ATTACHMENT, _) if holds_local(tuple) => {
            cx.report(&LOCAL_METADATA, tuple, "this node holds a local value, so it is dropped");
            cx.erase(holder);
        }
        _ => {}
    }
    Some(())
}

/// `i32 %x` of `!{i32 %x}`. As an argument, LLVM takes such a node for the value itself.
pub(super) fn sole_value(tuple: Node<'_>) -> Option<Node<'_>> {
    let mut operands = ast::MetadataTuple::cast(tuple)?.operands();
    let first = operands.next().filter(|first| first.kind() == TYPED_VALUE)?;
    (operands.next().is_none() && tuple.token(R_BRACE).is_some()).then_some(first)
}

fn holds_local(tuple: Node<'_>) -> bool {
    let is_local = |operand: ast::TypedValue<'_>| {
        operand.value().is_some_and(|value| value.kind() == LOCAL_REF)
    };
    tuple.descendants().filter_map(ast::TypedValue::cast).any(is_local)
}
