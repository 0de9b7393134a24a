use crate::prelude::*;

static LOCAL_METADATA: Code = Code {
    name: "local-metadata",
    severity: Severity::Error,
    explanation: "Before 3.6 a metadata node could hold a function's arguments and instructions. Now such a value can \
        only be a whole `metadata` argument of a call. Any other node that holds one has no modern form, and \
        would be lost.",
    remedy: "Pass each value to a call as a `metadata` argument of its own, or let `--unsafe` drop the node.",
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
    ID = "metadata-syntax"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::new(3, 6))
        .serves(Regions::ALL)
        .reports([&LOCAL_METADATA])
        .on(&[TYPED_VALUE], mend_typed)
        .on(&[NAMED_METADATA], drop_nulls)
        .on(&[ATTACHMENT], drop_local_attachment)
}

// No visitor asks for tuples, so that those of modern debug info need no tree.
fn mend_typed<'a>(typed: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let parent = cx.parent()?.kind();
    if !matches!(parent, ARG_LIST | METADATA_TUPLE | METADATA_DEF | NAMED_METADATA | ATTACHMENT) {
        return None;
    }
    let bare = Some(ast::without_metadata_type(typed)).filter(|&bare| bare != typed)?;
    if parent != ARG_LIST {
        cx.replace(TextRange::new(typed.range().start(), bare.range().start()), "");
    } else if let Some(value) = sole_value(bare) {
        cx.replace(bare, value);
    } else if holds_local(bare) {
        cx.report(&LOCAL_METADATA, bare, "this node holds a local value");
        cx.replace(bare, "!{}");
    }
    Some(())
}

fn drop_nulls<'a>(named: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let operands: Vec<Node<'_>> = ast::MetadataDef::cast(named)?.tuple()?.children().collect();
    cx.erase_from_list(&operands, |index| operands[index].kind() == LITERAL);
    Some(())
}

fn drop_local_attachment<'a>(attachment: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let tuple = ast::without_metadata_type(attachment.children().next()?);
    holds_local(tuple).then(|| {
        cx.report(&LOCAL_METADATA, tuple, "this node holds a local value");
        cx.erase(attachment);
    })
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
    tuple.kind() == METADATA_TUPLE
        && tuple.descendants().filter_map(ast::TypedValue::cast).any(is_local)
}
