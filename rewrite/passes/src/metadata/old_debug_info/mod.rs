//! Debug info from 2.7 to 3.6, whose nodes were tuples that LLVM called descriptors.
//!
//! It is translated as a repair, when the rest of the text is modern: functions have their last names by then,
//! and other passes have added their calls.

mod addresses;
mod code;
mod descriptors;
mod dwarf;
mod fields;
mod layouts;
mod links;
mod translation;
mod writer;

use self::code::Definition;
use self::descriptors::{Descriptors, first_unit};
use self::layouts::Descriptor;
use self::links::Links;
use self::writer::Writer;
use super::dropped_debug_info::{first_debug_info, has_debug_nodes};
use crate::prelude::*;

static DEBUG_LINK: Code = Code {
    name: "debug-link",
    severity: Severity::Note,
    explanation: "Before 3.7, LLVM passed over a part of the debug info that it could make nothing of, such as a type \
        that is no type, or a location outside any function. Today one such part makes it drop all debug info, so \
        llup leaves the part out. The code is not affected.",
    remedy: "If a debugger should show that part, add it to the new node.",
};

static UNTRANSLATED_DEBUG_INFO: Code = Code {
    name: "untranslated-debug-info",
    severity: Severity::Note,
    explanation: "This part of debug info from before 3.7 has no valid modern form, and LLVM drops all debug info for \
        one invalid part. So none of it is translated, of which `old-debug-info` warns.",
    remedy: "Mend or remove this part, and upgrade the file again.",
};

const UNITS: &str = "llvm.dbg.cu";

documented! {
    /// Translates debug info from 2.7 to 3.6 into today's nodes.
    ///
    /// Until 3.7, debug info was made of plain tuples, whose layout changed with nearly every release. LLVM never
    /// converted them, and drops them. Here each keeps its number, and a function or a global is given its `!dbg`.
    /// The comments in which LLVM named the tags go; yours stay.
    ///
    /// What LLVM has asked for since is added: the numbers of arguments, the flag of a bit field, and a location for
    /// each call that describes a variable or could be inlined. Code with a location in another function counts as
    /// inlined from there. A module whose debug info cannot be made valid keeps all of it as it is, with a warning.
    ///
    /// ```llvm
    /// define void @tick() {
    ///   ret void, !dbg !3
    /// }
    /// !llvm.dbg.sp = !{!2}
    /// !0 = metadata !{i32 524305, i32 0, i32 12, metadata !"tick.c", metadata !"/src", metadata !"cc", i1 true}
    /// !1 = metadata !{i32 524329, metadata !"tick.c", metadata !"/src", metadata !0} ; [ DW_TAG_file_type ]
    /// !2 = metadata !{i32 524334, i32 0, metadata !1, metadata !"tick", metadata !"tick", null, metadata !1, i32 7}
    /// !3 = metadata !{i32 8, i32 1, metadata !2, null}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @tick() !dbg !2 {
    ///   ret void, !dbg !3
    /// }
    /// !llvm.dbg.cu = !{!0}
    /// !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "cc", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
    /// !1 = !DIFile(filename: "tick.c", directory: "/src")
    /// !2 = distinct !DISubprogram(name: "tick", scope: !1, file: !1, line: 7, type: !4, scopeLine: 7, spFlags: DISPFlagDefinition, unit: !0)
    /// !3 = !DILocation(line: 8, column: 1, scope: !2)
    /// !4 = !DISubroutineType(types: !{null})
    /// !llvm.module.flags = !{!5}
    /// !5 = !{i32 2, !"Debug Info Version", i32 3}
    /// ```
    ID = "old-debug-info"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::WHOLE_MODULE)
        .reports([&DEBUG_LINK, &UNTRANSLATED_DEBUG_INFO])
        .on_module(|cx| takes_on(cx).then(|| cx.request_repair()))
        .repairs_with(repair)
}

/// Whether this pass will translate the debug info of the module, or else say why it cannot.
pub(super) fn takes_on(cx: &Context<'_>) -> bool {
    let module = cx.module();
    module.may_have_debug_info()
        && cx.is_in(Regions::WHOLE_MODULE)
        && cx.options().runs(ID)
        && !has_debug_nodes(module)
        && first_unit(module).is_some()
        && first_debug_info(module).is_some()
}

/// Why the debug info of a module cannot be made valid.
struct Fault {
    range: TextRange,
    why: String,
}

impl Fault {
    fn at(place: impl Ranged, why: impl Into<String>) -> Fault {
        Fault { range: place.range(), why: why.into() }
    }
}

fn repair(cx: &mut Context<'_>) -> Option<()> {
    let unit = first_unit(cx.module())?;
    if let Err(Fault { range, why }) = cx.edit_unless_err(|cx| translate(unit, cx)) {
        cx.report(&UNTRANSLATED_DEBUG_INFO, range, format!("the debug info stays as it is: {why}"));
    }
    Some(())
}

fn translate<'a>(unit: llup_ir::MetadataNode<'a>, cx: &mut Context<'a>) -> Result<(), Fault> {
    let order = Descriptor::order_of(unit);
    let mut descriptors = Descriptors::read(cx.module(), order);
    descriptors.check()?;
    for (function, variable) in code::variables_without_scope(&descriptors)? {
        descriptors.make_up(&function, variable);
    }
    let definitions = Definition::all(&descriptors)?;
    let links = Links::new(&descriptors, &definitions, cx.target());
    let links = links.ok_or_else(|| Fault::at(unit, "this is no compile unit"))?;
    let mut writer = Writer::new(cx, &links);
    writer.write_descriptors()?;
    definitions.iter().try_for_each(|definition| writer.write_function(definition))?;
    writer.write_roots()?;
    for (range, message) in writer.notes {
        cx.report(&DEBUG_LINK, range, message);
    }
    Ok(())
}
