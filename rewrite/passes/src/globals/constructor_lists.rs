use crate::prelude::*;

documented! {
    /// Adds the third field to the entries of `llvm.global_ctors` and `llvm.global_dtors`.
    ///
    /// It names the data that the function belongs to, and LLVM 9 made it a must.
    ///
    /// ```llvm
    /// @llvm.global_ctors = appending global [1 x { i32, ptr }] [{ i32, ptr } { i32 65535, ptr @init }]
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @init, ptr null }]
    /// ```
    ID = "constructor-lists"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::INVALID))
        .since(Release::new(3, 5))
        .on(&[GLOBAL_VARIABLE], add_field)
}

fn add_field<'a>(list: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let name = Name::parse(list.token(GLOBAL_NAME)?.text());
    if !matches!(name.as_str(), Some("llvm.global_ctors" | "llvm.global_dtors")) {
        return None;
    }
    let (module, array) = (cx.module(), list.type_child()?);
    let Type::Array(length, entry) = module.ty(array)? else { return None };
    let Type::Struct { fields, is_packed } = module.body(&entry)? else { return None };
    let [priority, function] = &*fields else { return None };
    let modern =
        Type::Struct { fields: [priority.clone(), function.clone(), Type::PTR].into(), is_packed };
    // The linker joins these lists only if they agree on this, and LLVM's own are never constant.
    if let Some(constant) = list.token(CONSTANT_KW) {
        cx.replace(constant, "global");
    }
    // A named struct may have other users, so it gives way to a literal one.
    let widen = |written: Node<'a>, whole: TextRange, new: Text, cx: &mut Context<'a>| match written
        .children()
        .next_back()
        .filter(|_| written.kind() == STRUCT_TYPE)
    {
        Some(last) => cx.insert_after(last, ", ptr"),
        None => cx.replace(whole, new),
    };
    widen(
        array.type_child().unwrap_or(array),
        array.range(),
        text!("[{} x {}]", length, modern),
        cx,
    );
    for entry in list.value_child().into_iter().flat_map(Node::views::<ast::TypedValue<'a>>) {
        let value = entry.value()?;
        widen(entry.ty()?, entry.range(), text!("{} {}", modern, value), cx);
        if let Some(last) = value.children().next_back() {
            cx.insert_after(last, ", ptr null");
        }
    }
    Some(())
}
