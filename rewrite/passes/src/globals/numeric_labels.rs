use crate::prelude::*;

/// The first release in which a label of digits is a number.
const NUMBERED: Release = Release::major(9);

documented! {
    /// Quotes labels of digits that were names.
    ///
    /// Up to LLVM 8 `3:` was a block named "3", used as `%"3"`. Now it is the unnamed block of that number.
    ///
    /// ```llvm
    /// define void @spin() {
    ///   br label %"7"
    /// 7:
    ///   br label %"7"
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @spin() {
    ///   br label %"7"
    /// "7":
    ///   br label %"7"
    /// }
    /// ```
    ID = "numeric-labels"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::INVALID))
        .on(&[FUNCTION], quote_labels)
}

fn quote_labels<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Function::cast(node)?;
    let labels = || function.blocks().filter_map(numeric_label);
    // A branch to the number settles it, as it does at once in all that LLVM prints.
    let first = Name::parse(labels().next()?.text());
    let terminators = function.blocks().filter_map(ast::Block::terminator);
    if terminators.flat_map(ast::Instruction::successors).any(|label| label.name() == first) {
        return None;
    }
    let scope = cx.scope(node);
    let is_unknown_name = |used: Node<'_>| {
        let name = (used.kind() == LOCAL_REF).then(|| Name::parse(used.text()));
        let number = name.as_ref().and_then(|name| name.as_str()?.parse().ok());
        number.is_some_and(|number| {
            scope.get(&Name::Number(number)).is_some() && scope.definition(used).is_none()
        })
    };
    let numbers = scope
        .locals()
        .iter()
        .filter(|local| local.name.as_str().is_none())
        .map(|local| &local.name);
    // A gap is allowed again from LLVM 18, so it takes other signs of age.
    let has_old_gap = || {
        numbers.clone().zip(0..).any(|(name, count)| *name != Name::Number(count))
            && labels().all(|label| {
                scope
                    .get(&Name::parse(label.text()))
                    .is_some_and(|block| scope.uses(block).is_empty())
            })
            && cx.module().era().is_before(NUMBERED) == Some(true)
    };
    let is_rising = numbers.clone().is_sorted_by(|one, next| one < next);
    if node.descendants().any(is_unknown_name) || !is_rising || has_old_gap() {
        for label in labels() {
            cx.replace(label, format!("\"{}\":", label.text().trim_end_matches(':')));
        }
    }
    Some(())
}

fn numeric_label(block: ast::Block<'_>) -> Option<Token<'_>> {
    block.label().filter(|label| Name::parse(label.text()).as_str().is_none())
}
