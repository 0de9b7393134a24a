use crate::prelude::*;
use crate::tokens;

static UNION_VALUE: Code = Code {
    name: "union-value",
    severity: Severity::Error,
    explanation: "A union becomes a struct of its most aligned member. In memory the other members are still \
        within reach, but a value of that struct has no place for them.",
    remedy: "Store the union to memory, and load or store the member there.",
};

documented! {
    /// Writes a union of LLVM 2.7 as a struct of its most aligned member and padding.
    ///
    /// Every member began at the union's own address, so a GEP into one starts anew from there.
    ///
    /// ```llvm
    /// %rest = getelementptr union { i32, [6 x i8] }* %u, i32 0, i32 1, i32 5
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %union = getelementptr { i32, [4 x i8] }, ptr %u, i32 0
    /// %rest = getelementptr [6 x i8], ptr %union, i32 0, i32 5
    /// ```
    ID = "unions"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .reads_pointees()
        .removes(&[UNION_TYPE])
        .reports([&UNION_VALUE])
        .on_module(watch_for_unions)
}

/// All of it is one fix, as the indices into a union must follow its new fields.
fn watch_for_unions(cx: &mut Context<'_>) -> Option<()> {
    if tokens::may_have_keyword(cx.module(), "union") {
        cx.on(&[UNION_TYPE], union_type);
        cx.on(&[GEP, CONST_GEP], gep);
        cx.on(&[AGGREGATE], constant);
        cx.on(&[EXTRACT_VALUE, INSERT_VALUE], value_access);
    }
    Some(())
}

/// The index of the member that stands for a union, and the bytes of padding after it.
fn storage(module: &Module<'_>, ty: &Type) -> Option<(usize, u64)> {
    let union = module.body(ty)?;
    let Type::Union(members) = &union else { return None };
    let layout = module.layout();
    let rank = |&index: &usize| (layout.alignment(&members[index]), layout.size(&members[index]));
    let kept = (0..members.len()).rev().max_by_key(rank)?;
    Some((kept, layout.size(&union)? - layout.size(&members[kept])?))
}

fn union_type<'a>(union: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (kept, padding) = storage(cx.module(), &cx.module().ty(union)?)?;
    let member = ast::StructType::cast(union)?.fields().nth(kept)?;
    cx.replace(
        union,
        text!("{ {}{} }", member, (padding > 0).then(|| format!(", [{padding} x i8]"))),
    );
    Some(())
}

fn gep<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (module, gep) = (cx.module(), ast::Access::cast(node)?);
    let (address, flags) = (gep.address()?, node.token(INBOUNDS_KW).map(|_| " inbounds"));
    let pointer = module.operand_type(address)?;
    let mut ty = module.accessed_type(gep)?;
    // The operands of the GEP so far: those that a union made anew, and a run of the written ones.
    let mut anew = None;
    let mut written = Some(address.range().cover(gep.indices().next()?.range()));
    for index in gep.indices().skip(1) {
        let is_union = storage(module, &ty).is_some();
        ty = module.member(&ty, index.as_integer().unwrap_or(0) as u64)?;
        if !is_union {
            written = Some(written.unwrap_or(index.range()).cover(index.range()));
            continue;
        }
        let operands = joined(anew.take(), written.take());
        let base = if node.kind() == GEP {
            let name = cx.new_local(node, "union");
            cx.insert_line_before(node, text!("%{} = getelementptr{} {}", name, flags, operands));
            text!("%{}", name)
        } else {
            text!("getelementptr{} ({})", flags, operands)
        };
        anew = Some(text!("{}, {} {}, i32 0", ty, pointer, base));
    }
    let all_operands = address.range().cover(gep.indices().last()?.range());
    cx.replace(all_operands, joined(Some(anew?), written));
    Some(())
}

fn joined(anew: Option<Text>, written: Option<TextRange>) -> Text {
    Text::join(anew.into_iter().chain(written.map(|range| text!("{}", range))), ", ")
}

/// `{ i32 4 }` picked a member by its type.
fn constant<'a>(aggregate: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let union = module.ty(cx.parent()?.type_child()?)?;
    let (kept, padding) = storage(module, &union)?;
    let value: ast::TypedValue<'_> = aggregate.view()?;
    if module.operand_type(value) != module.member(&union, kept as u64) {
        cx.report(
            &UNION_VALUE,
            value,
            "this constant sets a member other than the most aligned one",
        );
    } else if padding > 0 {
        cx.insert_after(value, format!(", [{padding} x i8] zeroinitializer"));
    }
    Some(())
}

fn value_access<'a>(access: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let mut ty = module.operand_type(access.view()?)?;
    for token in access.tokens().filter(|token| token.kind() == INTEGER) {
        let index: usize = token.text().parse().ok()?;
        match storage(module, &ty) {
            Some((kept, _)) if kept == index => cx.replace(token, "0"),
            Some(_) => {
                cx.report(&UNION_VALUE, token, "this is a member other than the most aligned one")
            }
            None => {}
        }
        ty = module.member(&ty, index as u64)?;
    }
    Some(())
}
