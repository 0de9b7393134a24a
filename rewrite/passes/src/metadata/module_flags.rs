use super::nodes::{self, integer, string};
use crate::prelude::*;

/// How the linker merges two flags of one name.
const ERROR_IF_DIFFERENT: i128 = 1;
const OVERRIDE: i128 = 4;
const MAX: i128 = 7;
pub(crate) const MIN: i128 = 8;

const FLAGS: &str = "llvm.module.flags";
pub(crate) const RETURN_MARKER: &str = "clang.arc.retainAutoreleasedReturnValueMarker";
const GARBAGE_COLLECTION: &str = "Objective-C Garbage Collection";
/// Its name before LLVM 19, and since.
const CODE_OBJECT_VERSION: [&str; 2] = ["amdgpu_code_object_version", "amdhsa_code_object_version"];

documented! {
    /// Writes module flags as the target does, and lists linker options in `!llvm.linker.options`.
    ///
    /// Several flags have changed their name, their type or the way that they are merged. Since 5, LLVM refuses
    /// the flag `"Linker Options"` unless the options are also named metadata. For a target before 23, the entries of
    /// `!cfi.functions` lose their GUID.
    ///
    /// ```llvm
    /// !llvm.module.flags = !{!0, !1}
    /// !0 = !{i32 1, !"PIC Level", i32 2}
    /// !1 = !{i32 6, !"Linker Options", !3}
    /// !2 = !{!"-lz"}
    /// !3 = !{!2}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// !llvm.module.flags = !{!0, !1}
    /// !0 = !{i32 8, !"PIC Level", i32 2}
    /// !1 = !{i32 6, !"Linker Options", !3}
    /// !2 = !{!"-lz"}
    /// !3 = !{!2}
    /// !llvm.linker.options = !{!2}
    /// ```
    ID = "module-flags"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::ALL)
        .on(&[METADATA_STRING], mend_flag)
        .on_module_in(Regions::WHOLE, add_flags)
}

/// The value of the module flag of this name.
pub(crate) fn flag<'a>(module: &'a Module<'a>, name: &str) -> Option<Node<'a>> {
    let flags = nodes::named(module, FLAGS).into_iter().flat_map(|list| list.operands());
    flags.filter_map(|flag| nodes::operands(module, flag)).find_map(|flag| match flag[..] {
        [_, key, value] if string(key).as_deref() == Some(name) => Some(value),
        _ => None,
    })
}

/// Goes by the shape of the node alone, so that patterns and excerpts follow.
fn mend_flag<'a>(key: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut operands = cx.enclosing::<ast::MetadataTuple<'_>>()?.operands();
    let (behaviour, name) =
        (operands.next()?, operands.next().filter(|&second| second == key).and_then(string)?);
    let number = behaviour.value_child()?;
    let new_behaviour = match (&*name, integer(behaviour)?) {
        ("PIC Level", ERROR_IF_DIFFERENT | MAX) if cx.target() >= Release::major(16) => MIN,
        ("PIC Level", MIN) if cx.target() < Release::major(16) => MAX,
        ("PIC Level" | "PIE Level", ERROR_IF_DIFFERENT) => MAX,
        (_, ERROR_IF_DIFFERENT)
            if name == "branch-target-enforcement" || name.starts_with("sign-return-address") =>
        {
            MIN
        }
        (GARBAGE_COLLECTION, _) => {
            let value = operands.next()?;
            cx.replace(value, text!("i8 {}", wide_value(value)? as i8 as i32));
            ERROR_IF_DIFFERENT
        }
        ("Objective-C Image Info Section", _) => {
            let section = operands.next()?;
            let old = string(section).filter(|old| old.contains(' '))?;
            cx.replace(section, nodes::spelled(&old.replace(' ', "")));
            return Some(());
        }
        (name, _) if CODE_OBJECT_VERSION.contains(&name) => {
            let new = CODE_OBJECT_VERSION[usize::from(cx.target() >= Release::major(19))];
            return (new != name).then(|| cx.replace(key, nodes::spelled(new)));
        }
        _ => return None,
    };
    cx.replace(number, new_behaviour);
    Some(())
}

/// The garbage collection flag, if it still has 32 bits. Swift kept its versions in the upper three bytes.
fn wide_value(value: Node<'_>) -> Option<u32> {
    integer(value)
        .filter(|_| {
            value
                .type_child()
                .is_some_and(|ty| ty.first_token().is_some_and(|it| it.text() != "i8"))
        })
        .map(|bits| bits as u32)
}

fn add_flags(cx: &mut Context<'_>) -> Option<()> {
    add_implied(cx);
    move_return_marker(cx);
    list_linker_options(cx);
    drop_function_guids(cx);
    Some(())
}

/// LLVM 23 put a GUID before the types in each entry of `!cfi.functions`. Its parser adds one by itself.
fn drop_function_guids(cx: &mut Context<'_>) -> Option<()> {
    let module = Some(cx.module()).filter(|_| cx.target() < Release::major(23))?;
    for entry in nodes::named(module, "cfi.functions").iter().flat_map(|list| list.operands()) {
        let operands = nodes::operands(module, entry).unwrap_or_default();
        let has_guid = operands.get(2).is_some_and(|&third| integer(third).is_some());
        cx.erase_from_list(&operands, |index| has_guid && index == 2);
    }
    Some(())
}

/// Adds a flag, unless the module has one of that name.
pub(crate) fn add_flag(behaviour: i128, name: &str, value: &str, cx: &mut Context<'_>) {
    if flag(cx.module(), name).is_some() {
        return;
    }
    let number = cx.new_metadata();
    let lists = nodes::named(cx.module(), FLAGS);
    let last = lists.last().and_then(|list| list.operands().rfind(|&flag| nodes::is_node(flag)));
    match last {
        Some(last) => cx.insert_after(last, text!(", !{}", number)),
        None => cx.append_item(format!("!{FLAGS} = !{{!{number}}}")),
    }
    cx.append_item(format!("!{number} = !{{i32 {behaviour}, !\"{name}\", {value}}}"));
}

fn add_implied(cx: &mut Context<'_>) -> Option<()> {
    // Without it, linking with a newer module would claim that these classes have properties.
    if flag(cx.module(), "Objective-C Image Info Version").is_some() {
        add_flag(OVERRIDE, "Objective-C Class Properties", "i32 0", cx);
    }
    let bits =
        flag(cx.module(), GARBAGE_COLLECTION).and_then(wide_value).filter(|&bits| bits > 0xFF)?;
    let [major, minor, abi, _] = bits.to_be_bytes();
    add_flag(ERROR_IF_DIFFERENT, "Swift ABI Version", &format!("i32 {abi}"), cx);
    add_flag(ERROR_IF_DIFFERENT, "Swift Major Version", &format!("i8 {major}"), cx);
    add_flag(ERROR_IF_DIFFERENT, "Swift Minor Version", &format!("i8 {minor}"), cx);
    Some(())
}

/// The instruction that ARC puts after a call was named metadata before 9, where LLVM no longer looks for it.
fn move_return_marker(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let lists = nodes::named(module, RETURN_MARKER);
    let marker = string(*nodes::operands(module, lists.first()?.operands().next()?)?.first()?)?;
    // Its comment now begins with a semicolon.
    let marker = if marker.matches('#').count() == 1 {
        marker.replace('#', ";")
    } else {
        marker.into_owned()
    };
    lists
        .iter()
        .filter_map(|list| module.item_at(list.range().start()))
        .for_each(|it| cx.erase(it));
    add_flag(ERROR_IF_DIFFERENT, RETURN_MARKER, &nodes::spelled(&marker), cx);
    Some(())
}

fn list_linker_options(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let options = module.resolve_metadata(flag(module, "Linker Options")?)?;
    if !nodes::named(module, "llvm.linker.options").is_empty() {
        return None;
    }
    let item = module.item_at(options.range().start())?;
    let mut references = Vec::new();
    for option in
        nodes::operands(module, options)?.into_iter().filter(|&option| nodes::is_node(option))
    {
        // Named metadata takes only references.
        let number = nodes::number(option).unwrap_or_else(|| {
            let number = cx.new_metadata();
            cx.insert_line_after(item, text!("!{} = {}", number, option));
            number
        });
        references.push(format!("!{number}"));
    }
    cx.append_item(format!("!llvm.linker.options = !{{{}}}", references.join(", ")));
    Some(())
}
