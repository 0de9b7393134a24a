//! Since 4, a global points to its description through a `!DIGlobalVariableExpression`, as does its unit.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::nodes::{self, named_global, number};
use super::scan_class;
use crate::prelude::*;

/// Whether there are variables but no expressions for them, as when all of an old module's were optimised away.
pub(super) fn are_unwrapped(module: &Module<'_>) -> bool {
    let mut names =
        nodes::offsets_of(module, "!DIGlobalVariable").map(|at| &module.text()[at..]).peekable();
    names.peek().is_some() && !names.any(|name| name.starts_with("!DIGlobalVariableExpression"))
}

pub(super) fn wrap_globals(cx: &mut Context<'_>) {
    if !cx.is_whole() {
        return;
    }
    let module = cx.module();
    // The references that have to go through an expression.
    let (mut references, mut lists) = (Vec::new(), FxHashSet::default());
    scan_class(module, "!DICompileUnit", |_, unit| {
        let list = nodes::field(unit, "globals")
            .filter(|&list| number(list).is_none_or(|list| lists.insert(list)));
        let listed = list.and_then(|list| nodes::operands(module, list)).into_iter().flatten();
        references
            .extend(listed.filter_map(|variable| Some((variable.range(), number(variable)?))));
    });
    let globals = module.items_of(GLOBAL_VARIABLE).filter(|global| global.text().contains("!dbg"));
    module.scan(globals, |_, global| {
        let attached = global.views::<ast::Attachment<'_>>().filter(|found| found.name() == "dbg");
        let attached = attached.filter_map(ast::Attachment::value);
        references
            .extend(attached.filter_map(|variable| Some((variable.range(), number(variable)?))));
    });
    let referenced: FxHashSet<u32> = references.iter().map(|&(_, variable)| variable).collect();

    let mut wrappers = FxHashMap::default();
    scan_class(module, "!DIGlobalVariable", |variable, node| {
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
            expression(node)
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
fn expression(variable: ast::MetadataNode<'_>) -> String {
    let constant = nodes::field(variable, "variable").and_then(|value| {
        let width: u32 = value.type_child()?.text().strip_prefix('i')?.parse().ok()?;
        Some(nodes::integer(value)? as u64 & u64::MAX.checked_shr(64u32.checked_sub(width)?)?)
    });
    match (constant, nodes::field(variable, "expr")) {
        (Some(bits), _) => format!("!DIExpression(DW_OP_constu, {bits}, DW_OP_stack_value)"),
        (None, Some(written)) => written.text().to_owned(),
        (None, None) => "!DIExpression()".to_owned(),
    }
}
