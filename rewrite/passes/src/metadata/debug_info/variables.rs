//! Since 4, a global points to its description through a `!DIGlobalVariableExpression`, as does its unit.

use llup_ir::MetadataNode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::nodes::{self, Class, named_global, number};
use super::{DEBUG_FIELD, add_field, scan_class};
use crate::prelude::*;

/// Whether there are variables but no expressions for them, as when all of an old module's were optimised away.
pub(super) fn are_unwrapped(module: &Module<'_>) -> bool {
    let has = |class| nodes::of_class(module, class).next().is_some();
    has(Class::DIGlobalVariable) && !has(Class::DIGlobalVariableExpression)
}

/// The definitions of global variables that name no type, for which LLVM drops all debug info.
pub(super) fn untyped<'a>(module: &'a Module<'a>) -> impl Iterator<Item = MetadataNode<'a>> {
    nodes::of_class(module, Class::DIGlobalVariable).filter(|variable| {
        variable.field("type").is_none_or(|ty| matches!(ty, llup_ir::MetadataOperand::Null))
            && !variable.field("isDefinition").is_some_and(|value| value.has_word("false"))
    })
}

pub(super) fn give_types(cx: &mut Context<'_>) {
    const UNSPECIFIED: &str = "!DIBasicType(tag: DW_TAG_unspecified_type)";
    for variable in untyped(cx.module()).filter_map(nodes::syntax) {
        _ = cx.fix(variable, |cx| {
            match variable.field("type") {
                Some(null) => cx.replace(null.value()?, UNSPECIFIED),
                None => add_field(variable, format!("type: {UNSPECIFIED}"), cx),
            }
            cx.report(&DEBUG_FIELD, variable, "this variable has no type, and now needs one");
            Some(())
        });
    }
}

pub(super) fn wrap_globals(cx: &mut Context<'_>) {
    let module = cx.module();
    // The references that have to go through an expression.
    let (mut references, mut lists) = (Vec::new(), FxHashSet::default());
    scan_class(module, Class::DICompileUnit, |_, unit| {
        let list = nodes::field(unit, "globals")
            .filter(|&list| number(list).is_none_or(|list| lists.insert(list)));
        let listed = list.and_then(|list| nodes::operands(module, list)).into_iter().flatten();
        references
            .extend(listed.filter_map(|variable| Some((variable.range(), number(variable)?))));
    });
    let globals = module.items_of(GLOBAL_VARIABLE).filter(|global| global.may_mention("!dbg"));
    module.scan(globals, |_, global| {
        let attached = global.views::<ast::Attachment<'_>>().filter(|found| found.name() == "dbg");
        let attached = attached.filter_map(ast::Attachment::value);
        references
            .extend(attached.filter_map(|variable| Some((variable.range(), number(variable)?))));
    });
    let referenced: FxHashSet<u32> = references.iter().map(|&(_, variable)| variable).collect();

    let mut wrappers = FxHashMap::default();
    scan_class(module, Class::DIGlobalVariable, |variable, node| {
        let global = nodes::field(node, "variable")
            .and_then(named_global)
            .and_then(|name| module.global(&name));
        let global = global.filter(|global| global.kind() == GLOBAL_VARIABLE);
        let Some(variable) =
            variable.filter(|variable| global.is_some() || referenced.contains(variable))
        else {
            return;
        };
        let wrapper = cx.new_metadata();
        wrappers.insert(variable, wrapper);
        cx.append_item(format!(
            "!{wrapper} = !DIGlobalVariableExpression(var: !{variable}, expr: {})",
            expression(module, node)
        ));
        if let Some(global) = global {
            cx.insert_after(global, text!(", !dbg !{}", wrapper));
        }
    });
    for (reference, variable) in references {
        if let Some(wrapper) = wrappers.get(&variable) {
            cx.replace(reference, text!("!{}", wrapper));
        }
    }
}

/// How to get at the value of a variable. One that became a constant held that in place of its global.
fn expression(module: &Module<'_>, variable: ast::MetadataNode<'_>) -> String {
    let constant = nodes::field(variable, "variable").and_then(|value| {
        let Type::Int(width) = module.constant_type(value)? else { return None };
        Some(nodes::integer(value)? as u64 & u64::MAX.checked_shr(64u32.checked_sub(width)?)?)
    });
    match (constant, nodes::field(variable, "expr")) {
        (Some(bits), _) => format!("!DIExpression(DW_OP_constu, {bits}, DW_OP_stack_value)"),
        (None, Some(written)) => written.text().to_owned(),
        (None, None) => "!DIExpression()".to_owned(),
    }
}

/// The subprograms with no type, if the target wants one.
pub(super) fn untyped_subprograms<'a>(
    cx: &Context<'a>,
) -> impl Iterator<Item = MetadataNode<'a>> + use<'a> {
    let module = Some(cx.module()).filter(|_| cx.target() >= Release::major(23));
    let subprograms = module.into_iter().flat_map(|it| nodes::of_class(it, Class::DISubprogram));
    subprograms.filter(|it| matches!(it.field("type"), None | Some(llup_ir::MetadataOperand::Null)))
}

/// Gives them one that says nothing, as none did.
pub(super) fn give_subprograms_types(cx: &mut Context<'_>) {
    const TYPE: &str = "!DISubroutineType(types: null)";
    for subprogram in untyped_subprograms(cx) {
        _ = cx.fix(subprogram, |cx| {
            let node = nodes::syntax(subprogram)?;
            match node.field("type") {
                Some(field) => cx.replace(field.value()?, TYPE),
                None => super::add_field(node, format!("type: {TYPE}"), cx),
            }
            Some(())
        });
    }
}
