//! The changes that a node needs by itself, whatever the rest of the module says.

use llup_ir::MetadataOperand;

use super::super::nodes::{self, Class, class};
use super::{DEBUG_FIELD, add_field, flags};
use crate::prelude::*;

pub(super) static LOST_SYSTEM_ROOT: Code = Code {
    name: "lost-system-root",
    severity: Severity::Error,
    explanation: "Since LLVM 11 a compile unit records the system root, where each `!DIModule` did. This text has no unit, \
        or its modules name different roots, so this one would be lost.",
    remedy: "Delete the field, or let `--unsafe` drop it.",
};

const SYSTEM_ROOTS: [&str; 2] = ["isysroot", "sysroot"];

/// The fields that went. What they said is said elsewhere now, or is no longer kept.
const REMOVED: &[(Class, &str)] = &[
    (Class::DICompileUnit, "subprograms"),
    (Class::DISubprogram, "function"),
    (Class::DIGlobalVariable, "variable"),
    (Class::DIGlobalVariable, "expr"),
    (Class::DILocalVariable, "tag"),
    (Class::DINamespace, "file"),
    (Class::DINamespace, "line"),
    (Class::DIModule, "isysroot"),
    (Class::DIModule, "sysroot"),
];

const RENAMED: &[(Class, &str, &str)] = &[
    (Class::DISubprogram, "variables", "retainedNodes:"),
    (Class::DICompileUnit, "debugBaseAddress", "rangesBaseAddress:"),
];

/// The names of DWARF constants, with their new names and the first release to have those.
const CONSTANTS: &[(&str, &str, Release)] =
    &[("DW_CC_LLVM_OpenCLKernel", "DW_CC_LLVM_DeviceKernel", Release::major(21))];

const EMISSION_KINDS: &[(&str, &str)] = &[("1", "FullDebug"), ("2", "LineTablesOnly")];

const NO_CHECKSUM: &str = "CSK_None";

pub(super) fn is_old_name(class: Class, name: &str) -> bool {
    REMOVED.contains(&(class, name))
        || RENAMED.iter().any(|&(of, old, _)| (of, old) == (class, name))
}

/// Whether an `align:`, a `checksumkind:` or a `cc:` with this value may have to change.
pub(super) fn is_old_value(word: &str) -> bool {
    word == NO_CHECKSUM
        || is_too_wide(word)
        || CONSTANTS.iter().any(|&(old, new, _)| word == old || word == new)
}

fn is_too_wide(alignment: &str) -> bool {
    alignment.parse::<u64>().is_ok_and(|bits| bits > u32::MAX.into())
}

pub(super) fn mend(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    let name = node.name()?;
    if class(node) == Class::MDLocation {
        // 3.6 had this one node with fields. Unlike its successor, it could go without a scope.
        cx.replace(name, "!DILocation");
        let scope = node.field("scope").and_then(ast::Field::value);
        scope.filter(|&it| nodes::is_null(it)).into_iter().for_each(|null| cx.replace(null, "!{}"));
        return Some(());
    }
    // A pattern may leave the word out, or the fields that would tell.
    if !cx.is_in(Regions::PATTERN) && lacks_distinct(node) {
        cx.insert_before(name, "distinct ");
    }
    let children: Vec<Node<'_>> = node.children().collect();
    cx.erase_from_list(&children, |index| {
        ast::Field::cast(children[index]).is_some_and(|field| is_obsolete(node, field))
    });
    for field in node.fields().filter(|&field| !is_obsolete(node, field)) {
        mend_field(node, field, cx);
    }
    if flags::is_main(node) {
        flags::mark_as_main(node, cx);
    }
    match class(node) {
        Class::DICompileUnit if node.field("sysroot").is_none() => take_system_root(node, cx),
        Class::DIGlobalVariableExpression
            if node.field("expr").is_none() && !nodes::has_hole(*node) =>
        {
            add_field(node, "expr: !DIExpression()", cx);
        }
        _ => {}
    }
    if let Some(root) = system_root_of(node) {
        let kept = nodes::of_class(cx.module(), Class::DICompileUnit).next().and_then(|unit| {
            unit.field("sysroot").or_else(|| first_system_root(cx.module()))?.string()
        });
        let own = root.value().and_then(|it| it.token(STRING)).map(|it| Name::parse(it.text()));
        // In other text the unit may be out of sight.
        if own.as_ref().and_then(Name::as_str) == kept.as_deref() || !cx.is_in(Regions::WHOLE) {
            cx.report(&DEBUG_FIELD, root, "a system root is now recorded by the unit");
        } else {
            cx.report(&LOST_SYSTEM_ROOT, root, "no unit can take this system root");
        }
    }
    Some(())
}

fn system_root_of(module: ast::MetadataNode<'_>) -> Option<ast::Field<'_>> {
    let root = SYSTEM_ROOTS.into_iter().find_map(|name| module.field(name));
    root.filter(|_| class(module) == Class::DIModule)
}

fn first_system_root<'a>(module: &'a Module<'a>) -> Option<MetadataOperand<'a>> {
    let mut modules = nodes::of_class(module, Class::DIModule);
    modules.find_map(|module| SYSTEM_ROOTS.into_iter().find_map(|name| module.field(name)))
}

fn take_system_root(unit: ast::MetadataNode<'_>, cx: &mut Context<'_>) {
    if let Some((_, root)) = first_system_root(cx.module()).and_then(|it| it.tokens().next()) {
        add_field(unit, text!("sysroot: {}", root), cx);
    }
}

fn lacks_distinct(node: ast::MetadataNode<'_>) -> bool {
    let must_be_distinct = match class(node) {
        Class::DICompileUnit => true,
        Class::DISubprogram => flags::is_written_as_definition(node),
        _ => false,
    };
    must_be_distinct
        && !node.is_distinct()
        && node.token(R_PAREN).is_some()
        && !nodes::has_hole(*node)
}

/// Whether a field goes.
pub(super) fn is_obsolete(node: ast::MetadataNode<'_>, field: ast::Field<'_>) -> bool {
    let word = || nodes::word(node, field.name());
    match (class(node), field.name()) {
        named if REMOVED.contains(&named) => true,
        (Class::DICompileUnit, "gnuPubnames") => word() == Some("false"),
        (Class::DIFile, "checksumkind" | "checksum") => {
            nodes::word(node, "checksumkind") == Some(NO_CHECKSUM)
        }
        (Class::DISubprogram, "virtuality" | "isLocal" | "isOptimized" | "isDefinition") => {
            flags::is_main(node)
        }
        (_, "align") => word().is_some_and(is_too_wide),
        (_, "flags") if class(node) != Class::DICompileUnit => {
            field.value().is_some_and(flags::are_all_gone)
        }
        _ => false,
    }
}

fn mend_field(node: ast::MetadataNode<'_>, field: ast::Field<'_>, cx: &mut Context<'_>) {
    let named = (class(node), field.name());
    let new_name = RENAMED.iter().find(|&&(class, old, _)| (class, old) == named);
    if let (Some(label), Some((.., new))) = (field.first_token(), new_name) {
        cx.replace(label, *new);
    }
    let Some(value) = field.value() else { return };
    let word = || nodes::word(node, field.name());
    match named {
        (Class::DICompileUnit, "gnuPubnames") if word() == Some("true") => {
            cx.replace(field, "nameTableKind: GNU");
        }
        (Class::DICompileUnit, "emissionKind") => {
            let kind = EMISSION_KINDS.iter().find(|(number, _)| Some(*number) == word());
            kind.into_iter().for_each(|(_, name)| cx.replace(value, *name));
        }
        (Class::DIGlobalVariableExpression, "expr") if nodes::is_null(value) => {
            cx.replace(value, "!DIExpression()");
        }
        (_, "cc") => {
            for &(old, new, since) in CONSTANTS {
                let (from, to) = if cx.target() >= since { (old, new) } else { (new, old) };
                if word() == Some(from) {
                    cx.replace(value, to);
                }
            }
        }
        (_, "flags") => flags::mend(value, cx),
        _ => {}
    }
}
