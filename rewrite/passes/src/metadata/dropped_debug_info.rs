use llup_engine::codes::GAVE_UP;
use llup_ir::{Item, MetadataNode};

use super::debug_info::{is_definition, is_orphan};
use super::module_flags::flag;
use super::newer_hints::METADATA_DROPPED;
use super::nodes::{self, Class};
use crate::prelude::*;

static OLD_DEBUG_INFO: Code = Code {
    name: "old-debug-info",
    severity: Severity::Warning,
    explanation: "Before 3.7, debug info was made of plain tuples, and before 2.7 of global variables. llup translates the \
        tuples of a module if it has a compile unit and all can be made valid; if not, a note may say why. What is not \
        translated stays in the text, where LLVM accepts and ignores it. The code is not affected.",
    remedy: "If you need the debug info, compile the source again with `-g`; if not, `opt -strip-debug` removes it.",
};

pub(super) static DROPPED_DEBUG_INFO: Code = Code {
    name: "dropped-debug-info",
    severity: Severity::Warning,
    explanation: "If any debug info in a module is invalid, or the module flag `\"Debug Info Version\"` is not 3, LLVM prints \
        a warning, drops all of the debug info and goes on. The fault is in the input, and llup cannot tell what was meant.",
    remedy: "Mend the debug info, or remove it with `opt -strip-debug`.",
};

/// From here on, the parser checks the `!dbg` of an instruction.
const CHECKED_LOCATIONS: Release = Release::major(23);

documented! {
    /// Warns of debug info that LLVM will ignore.
    ///
    /// That is debug info from before 3.7 that could not be translated, and that of a module whose flag
    /// `"Debug Info Version"` is not 3: there is one warning for such a module. LLVM also drops it all for one `!dbg`
    /// that names the wrong kind of node. llup does not repeat the rest of LLVM's checks, which `--verify` runs.
    /// LLVM 23 does not even parse a `!dbg` on an instruction that is no location, so for that target it goes.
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
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .reports([&OLD_DEBUG_INFO, &DROPPED_DEBUG_INFO, &METADATA_DROPPED])
        .on_module(check)
        .repairs_with(report_unread)
}

/// Whether a module describes its source with the nodes that 3.7 brought.
pub(super) fn has_debug_nodes(module: &Module<'_>) -> bool {
    // Upgraded modules of 3.6 have locations and expressions too.
    let is_older = |class| {
        matches!(class, Class::Tuple | Class::MDLocation | Class::DILocation | Class::DIExpression)
    };
    module.may_have_debug_info() && module.metadata_nodes().any(|node| !is_older(node.class()))
}

/// Whether the module's flag lets LLVM read its debug info.
pub(super) fn has_current_version(module: &Module<'_>) -> bool {
    flag(module, "Debug Info Version").and_then(nodes::integer) == Some(3)
}

fn check(cx: &mut Context<'_>) -> Option<()> {
    let module = Some(cx.module()).filter(|module| module.may_have_debug_info())?;
    if has_debug_nodes(module) && has_current_version(module) {
        cx.on(&[ATTACHMENT], check_attachment);
    } else {
        // Other passes may yet translate it, so what is said is said of their result.
        first_debug_info(module).map(|_| cx.request_repair())?;
    }
    Some(())
}

fn report_unread(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    // LLVM drops what `!dbg` and its own lists lead to, and rejects the faults that other lists keep.
    let is_own = |name: &str| name.starts_with("llvm.dbg.");
    let lists = module.items_of(NAMED_METADATA);
    let lists = lists.filter(|it| !it.name().is_some_and(|name| name.as_str().is_some_and(is_own)));
    let mut listed = lists.filter_map(Item::metadata_node).flat_map(MetadataNode::links);
    if let Some(location) = listed.find(|&node| lacks_scope(node)) {
        cx.report(&GAVE_UP, location, "LLVM rejects this location, as its scope is no debug node");
    }
    let (code, message) = match (has_debug_nodes(module), has_current_version(module)) {
        (true, true) => return check(cx),
        (true, false) => (
            &DROPPED_DEBUG_INFO,
            "LLVM will drop all debug info, as there is no module flag `\"Debug Info Version\"` of 3",
        ),
        (false, _) => {
            (&OLD_DEBUG_INFO, "this debug info is in a form from before 3.7, which LLVM ignores")
        }
    };
    cx.report(code, first_debug_info(module)?, message);
    if cx.target() >= CHECKED_LOCATIONS {
        cx.on(&[ATTACHMENT], drop_false_location);
    }
    Some(())
}

fn drop_false_location<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attachment = ast::Attachment::cast(node).filter(|it| it.name() == "dbg")?;
    let attached = cx.module().resolve_metadata(attachment.value()?)?;
    let is_location = ast::MetadataNode::cast(attached)
        .is_some_and(|it| matches!(nodes::class(it), Class::DILocation | Class::MDLocation));
    (cx.parent()?.kind().is_instruction() && !is_location).then_some(())?;
    let dropped = cx.fix(node, |cx| {
        if cx.is_first_in_item() {
            cx.report(&METADATA_DROPPED, node, "this is no location, which LLVM 23 rejects");
        }
        cx.erase(node);
        Some(())
    });
    dropped.ok()
}

fn lacks_scope(node: MetadataNode<'_>) -> bool {
    node.class() == Class::DILocation
        && node.link("scope").is_some_and(|scope| scope.class() == Class::Tuple)
}

pub(super) fn first_debug_info<'a>(module: &'a Module<'a>) -> Option<TextRange> {
    let used = module.items().filter(|item| item.may_mention("dbg"));
    let is_described = |node: &MetadataNode<'_>| {
        node.class() == Class::MDLocation || lacks_scope(*node) || is_orphan(*node)
    };
    nodes::find_node(module, used, is_debug_info)
        .or_else(|| module.metadata_nodes().find(is_described).map(|node| node.range()))
}

fn is_debug_info(node: Node<'_>) -> bool {
    let is_debug_name = |name: Token<'_>| {
        Name::parse(name.text()).as_str().is_some_and(|name| name.starts_with("llvm.dbg."))
    };
    match node.kind() {
        ATTACHMENT => {
            ast::Attachment::cast(node).is_some_and(|attachment| attachment.name() == "dbg")
        }
        NAMED_METADATA | GLOBAL_REF => node.first_token().is_some_and(is_debug_name),
        // The descriptors of LLVM 2.6 and before.
        GLOBAL_VARIABLE => node.token(GLOBAL_NAME).is_some_and(is_debug_name),
        kind => kind == DEBUG_RECORD,
    }
}

fn check_attachment<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attachment = ast::Attachment::cast(node).filter(|it| it.name() == "dbg")?;
    let attached = cx.module().metadata_node(nodes::number(attachment.value()?)?)?;
    let holder = cx.parent()?;
    let needed = if holder.kind().is_instruction() {
        if cx.target() >= CHECKED_LOCATIONS {
            return drop_false_location(node, cx);
        }
        (!matches!(attached.class(), Class::DILocation | Class::MDLocation))
            .then_some("location")?
    } else {
        ast::Function::cast(holder)?.body()?;
        // A definition of 3.7 is not yet `distinct`.
        let is_defined = attached.class() == Class::DISubprogram
            && (attached.is_distinct() || is_definition(attached));
        (!is_defined).then_some("definition of a subprogram")?
    };
    let message = format!("LLVM will drop all debug info, as this is no {needed}");
    cx.report(&DROPPED_DEBUG_INFO, node, message);
    Some(())
}
