use super::debug_intrinsics::ASSIGNMENTS;
use super::nodes::{self, Class};
use crate::prelude::*;

pub(super) static METADATA_DROPPED: Code = Code {
    name: "metadata-dropped",
    severity: Severity::Note,
    explanation: "The target has no way to say this. It only describes the program or gives a hint, so llup dropped it, \
        or wrote the nearest that the target reads. The code means the same, though a debugger may show less.",
    remedy: "None is needed. To keep it, raise `--to`.",
};

const EXPECTED_WEIGHTS: Release = Release::major(19);
const VECTOR_RANGES: Release = Release::major(17);
const UNKNOWN_PROFILES: Release = Release::major(22);

documented! {
    /// Drops the hints in metadata that an older target rejects.
    ///
    /// These are the mark `!"expected"` on branch weights (19), a profile that is `!"unknown"` (22), `!range` on a
    /// vector (17) and `!DIAssignID` (16). A kind of attachment that the target does not know stays, as LLVM ignores it.
    ///
    /// ```llvm
    /// !0 = !{!"branch_weights", !"expected", i32 2000, i32 1}
    /// ```
    ///
    /// with `--to 18` becomes
    ///
    /// ```llvm
    /// !0 = !{!"branch_weights", i32 2000, i32 1}
    /// ```
    ID = "newer-hints"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(UNKNOWN_PROFILES)
        .only_if_mentions(&["branch_weights", "!prof", "!range", "!DIAssignID"])
        .reports([&METADATA_DROPPED])
        .on(&[METADATA_STRING], unmark_weights)
        .on(&[ATTACHMENT], drop_attachment)
        .on_module_in(Regions::WHOLE, drop_assignment_ids)
}

fn unmark_weights<'a>(mark: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    (cx.target() < EXPECTED_WEIGHTS && nodes::string(mark)? == "expected").then_some(())?;
    let operands: Vec<Node<'a>> = cx.enclosing::<ast::MetadataTuple<'_>>()?.operands().collect();
    (operands.get(1) == Some(&mark) && nodes::string(operands[0])? == "branch_weights")
        .then_some(())?;
    cx.report(
        &METADATA_DROPPED,
        mark,
        "the weights stay, without this mark of where they came from",
    );
    cx.erase_from_list(&operands, |index| index == 1);
    Some(())
}

fn drop_attachment<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (attachment, module) = (ast::Attachment::cast(node)?, cx.module());
    let what = match attachment.name() {
        "DIAssignID" if cx.target() < ASSIGNMENTS => {
            cx.erase(node);
            return Some(());
        }
        "prof" => {
            let operands = nodes::operands(module, attachment.value()?)?;
            // LLVM 21 had the word, but not yet the name of a pass after it.
            let is_read = cx.target() == Release::major(21) && operands.len() == 1;
            (nodes::string(*operands.first()?)? == "unknown" && !is_read)
                .then_some("an unknown profile")?
        }
        "range" if cx.target() < VECTOR_RANGES => {
            let instruction = ast::Instruction::cast(cx.parent()?)?;
            let ty = super::invalid_hints::result_type(cx, instruction)?;
            matches!(ty, Type::Vector { .. }).then_some("`!range` on a vector")?
        }
        _ => return None,
    };
    cx.report(
        &METADATA_DROPPED,
        node,
        format!("{what} is dropped, as LLVM {} rejects it", cx.target()),
    );
    cx.erase(node);
    Some(())
}

fn drop_assignment_ids(cx: &mut Context<'_>) -> Option<()> {
    let module = Some(cx.module())
        .filter(|it| cx.target() < ASSIGNMENTS && it.may_mention("!DIAssignID"))?;
    let ids = || nodes::of_class(module, Class::DIAssignID).filter(|id| id.number().is_some());
    cx.report(
        &METADATA_DROPPED,
        ids().next()?,
        "LLVM 15 does not track assignments, so all `!DIAssignID` are dropped",
    );
    ids().for_each(|id| cx.erase(id.item()));
    Some(())
}
