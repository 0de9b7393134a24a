use super::debug_info::{is_definition, is_orphan};
use super::module_flags::flag;
use super::nodes;
use crate::prelude::*;

static OLD_DEBUG_INFO: Code = Code {
    name: "old-debug-info",
    severity: Severity::Warning,
    explanation: "Before 3.7, debug info was made of plain tuples, and before 2.7 of global variables. Their layout changed \
        with nearly every release, and LLVM never converted them. They stay in the text, where LLVM accepts and ignores \
        them. The code is not affected.",
    remedy: "If you need the debug info, compile the source again with `-g`; if not, `opt -strip-debug` removes it.",
};

pub(super) static DROPPED_DEBUG_INFO: Code = Code {
    name: "dropped-debug-info",
    severity: Severity::Warning,
    explanation: "If any debug info in a module is invalid, or the module flag `\"Debug Info Version\"` is not 3, LLVM prints \
        a warning, drops all of the debug info and goes on. The fault is in the input, and llup cannot tell what was meant.",
    remedy: "Mend the debug info, or remove it with `opt -strip-debug`.",
};

/// Debug info has one of these in its text.
const SIGNS: &[&str] = &["dbg", "!DISubprogram", "!MDLocation"];

documented! {
    /// Warns of debug info that LLVM will ignore.
    ///
    /// That is all debug info from before 3.7, and that of a module whose flag `"Debug Info Version"` is not 3:
    /// there is one warning for such a module. LLVM also drops it all for one `!dbg` that names the wrong kind of
    /// node. llup does not repeat the rest of LLVM's checks, which `--verify` runs.
    ///
    /// ```llvm
    /// define void @f() {
    ///   ret void, !dbg !0
    /// }
    /// !0 = !{i32 2, i32 1, null, null}
    /// ```
    ID = "dropped-debug-info"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).reports([&OLD_DEBUG_INFO, &DROPPED_DEBUG_INFO]).on_module(report)
}

/// Whether a module describes its source with the nodes that 3.7 brought.
pub(super) fn has_debug_nodes(module: &Module<'_>) -> bool {
    // Upgraded modules of 3.6 have locations and expressions too.
    let offsets = nodes::offsets_of(module, "!DI").filter(|&at| {
        !["!DILocation", "!DIExpression"].iter().any(|name| module.text()[at..].starts_with(name))
    });
    nodes::items_at(module, offsets).any(|item| item.kind() == METADATA_DEF)
}

/// Whether the module's flag lets LLVM read its debug info.
pub(super) fn has_current_version(module: &Module<'_>) -> bool {
    flag(module, "Debug Info Version").and_then(nodes::integer) == Some(3)
}

fn report(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    if !cx.is_whole() || cx.region() == RegionKind::Invalid || !module.may_have_debug_info() {
        return None;
    }
    let is_modern = has_debug_nodes(module);
    if is_modern && has_current_version(module) {
        cx.on(&[ATTACHMENT], check_attachment);
        return None;
    }
    let first = SIGNS.iter().find_map(|sign| {
        nodes::find_node(
            module,
            nodes::items_at(module, nodes::offsets_of(module, sign)),
            is_debug_info,
        )
    })?;
    if is_modern {
        let message = "LLVM will drop all debug info, as there is no module flag `\"Debug Info Version\"` of 3";
        cx.report(&DROPPED_DEBUG_INFO, first, message);
    } else {
        cx.report(
            &OLD_DEBUG_INFO,
            first,
            "this debug info is in a form from before 3.7, which LLVM ignores",
        );
    }
    Some(())
}

fn is_debug_info(node: Node<'_>) -> bool {
    match node.kind() {
        ATTACHMENT => {
            ast::Attachment::cast(node).is_some_and(|attachment| attachment.name() == "dbg")
        }
        NAMED_METADATA => node.text().starts_with("!llvm.dbg."),
        GLOBAL_REF => node.text().starts_with("@llvm.dbg."),
        METADATA_NODE => ast::MetadataNode::cast(node)
            .is_some_and(|node| is_orphan(node) || nodes::class(node) == "MDLocation"),
        kind => kind == DEBUG_RECORD,
    }
}

/// Goes by the text of the attached node, as there are too many to parse again.
fn check_attachment<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let number =
        nodes::leading_reference(node.text().trim_start_matches([',', ' ']).strip_prefix("!dbg")?)?;
    let (holder, attached) = (cx.parent()?, cx.module().metadata(number)?);
    let value = attached.text().split_once('=')?.1.trim_ascii_start();
    let class = value.strip_prefix("distinct").map_or(value, str::trim_ascii_start);
    let needed = if holder.kind().is_instruction() {
        (!class.starts_with("!DILocation")).then_some("location")?
    } else {
        ast::Function::cast(holder)?.body()?;
        // A definition of 3.7 is not yet `distinct`.
        let is_defined = class.starts_with("!DISubprogram")
            && (class != value
                || is_definition(nodes::debug_node(cx.module(), node.value_child()?)?));
        (!is_defined).then_some("definition of a subprogram")?
    };
    cx.report(
        &DROPPED_DEBUG_INFO,
        node,
        format!("LLVM will drop all debug info, as this is no {needed}"),
    );
    Some(())
}
