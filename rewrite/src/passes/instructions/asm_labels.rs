use rustc_hash::FxHashMap;

use super::constraints;
use crate::RegionKind;
use crate::passes::prelude::*;

static UNPASSED_LABEL: Code = Code {
    name: "unpassed-asm-label",
    severity: Severity::Error,
    explanation: "Each indirect destination of a `callbr` needs a `!` constraint, and before LLVM 15 a `blockaddress` argument. \
        This one has neither, so nothing says which operand of the assembly it is.",
    remedy: "Add a `!i` constraint for each indirect destination, or remove the destination.",
};

documented! {
    /// Writes the labels of a `callbr` as `!` constraints.
    ///
    /// Before LLVM 15 each indirect destination was also an argument. The operands keep their numbers.
    ///
    /// ```llvm
    /// callbr void asm "jmp ${1:l}", "r,X"(i32 %x, i8* blockaddress(@f, %fail)) to label %next [label %fail]
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// callbr void asm "jmp ${1:l}", "r,!X"(i32 %x) to label %next [label %fail]
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("asm-labels").since(Release::major(15)).reports([&UNPASSED_LABEL]).on(&[CALL_BR], drop_arguments)
    }
}

fn drop_arguments<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let mut constraints = constraints::of(call)?;
    if constraints.iter().any(|constraint| constraint.text.starts_with('!')) {
        return None;
    }
    constraints.retain(|constraint| constraint.argument.is_some());
    let arguments: Vec<_> = call.args().collect();
    let mut passed = FxHashMap::<_, Vec<_>>::default();
    for (index, argument) in arguments.iter().enumerate().take(constraints.len()) {
        let address = argument.value().filter(|value| value.kind() == BLOCK_ADDRESS);
        if let Some(block) = address.and_then(|address| address.token(LOCAL_NAME)) {
            passed.entry(Name::parse(block.text())).or_default().push(index);
        }
    }

    // An ordinary input may be the address of a destination too, and comes before the labels.
    let labels: Vec<_> = call.instruction().successors().skip(1).collect();
    let mut matches = Vec::new();
    for &label in labels.iter().rev() {
        let Some(index) = passed.get_mut(&label.name()).and_then(Vec::pop) else {
            if cx.region() == RegionKind::Module {
                cx.report(&UNPASSED_LABEL, label, "no operand of the assembly is this block");
            }
            return None;
        };
        matches.push((index, label));
    }
    matches.sort_by_key(|&(index, _)| index);

    // The destinations go with the `!` constraints by position.
    let scope = cx.scope(node);
    for (&(index, label), &place) in matches.iter().zip(&labels) {
        cx.insert_before(constraints[index].range, "!");
        if label != place {
            let block = scope.get(&label.name());
            cx.replace(place, block.map_or(text!("{}", label.text()), |block| text!("{}", block)));
        }
    }
    let is_label = |index: usize| matches.binary_search_by_key(&index, |&(at, _)| at).is_ok();
    cx.erase_from_list(&arguments, is_label);
    let params: Vec<_> =
        ast::FunctionType::cast(call.written_type()?)?.param_list()?.params().collect();
    cx.erase_from_list(&params, is_label);
    Some(())
}
