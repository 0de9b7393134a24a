use rustc_hash::FxHashMap;

use super::constraints;
use crate::prelude::*;
use crate::tokens;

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
    ID = "asm-labels"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::MODULE.or(Regions::PATTERN))
        .since(Release::major(15))
        .reports([&UNPASSED_LABEL])
        .on(&[CALL_BR], drop_arguments)
}

fn drop_arguments<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let mut constraints = constraints::of(call)?;
    if constraints.iter().any(|constraint| constraint.text.starts_with('!')) {
        return None;
    }
    constraints.retain(|constraint| constraint.argument.is_some());
    let arguments: Vec<_> = call.args().collect();
    let constrained = arguments.get(..constraints.len())?;
    let has_variable = || tokens::within(node).any(|token| token.text().contains("[["));
    let passed =
        if cx.is_in(Regions::PATTERN) && (node.token(R_BRACKET).is_none() || has_variable()) {
            trailing_addresses(constrained, cx)?
        } else {
            pair_with_destinations(call, constrained, cx)?
        };
    passed.iter().for_each(|&index| cx.insert_before(constraints[index].range, "!"));
    let is_label = |index: usize| passed.binary_search(&index).is_ok();
    cx.erase_from_list(&arguments, is_label);
    let function = call.written_type().and_then(ast::FunctionType::cast);
    let params = function.and_then(ast::FunctionType::param_list).into_iter();
    cx.erase_from_list(&params.flat_map(ast::ParamList::params).collect::<Vec<_>>(), is_label);
    Some(())
}

/// The positions of the arguments that are destinations. It puts those in the same order, as they
/// go with the `!` constraints by position.
fn pair_with_destinations<'a>(
    call: ast::Call<'a>,
    arguments: &[ast::TypedValue<'a>],
    cx: &mut Context<'a>,
) -> Option<Vec<usize>> {
    let mut passed = FxHashMap::<_, Vec<_>>::default();
    for (index, &argument) in arguments.iter().enumerate() {
        if let Some(block) = block_address(argument).and_then(|address| address.token(LOCAL_NAME)) {
            passed.entry(Name::parse(block.text())).or_default().push(index);
        }
    }

    // An ordinary input may be the address of a destination too, and comes before the labels.
    let labels: Vec<_> = call.instruction().successors().skip(1).collect();
    let mut matches = Vec::new();
    for &label in labels.iter().rev() {
        let Some(index) = passed.get_mut(&label.name()).and_then(Vec::pop) else {
            // A module that is invalid on purpose may test this very error.
            if !cx.is_in(Regions::INVALID) {
                _ = cx.fix(label, |cx| {
                    cx.report(&UNPASSED_LABEL, label, "no operand of the assembly is this block");
                    None
                });
            }
            return None;
        };
        matches.push((index, label));
    }
    matches.sort_by_key(|&(index, _)| index);

    let scope = cx.scope(call);
    for (&(_, label), &place) in
        matches.iter().zip(&labels).filter(|((_, label), place)| label != *place)
    {
        let block = scope.get(&label.name());
        cx.replace(place, block.map_or(text!("{}", label.text()), |block| text!("{}", block)));
    }
    Some(matches.into_iter().map(|(index, _)| index).collect())
}

/// The positions of the block addresses that end a pattern's arguments. LLVM prints the
/// destinations on the next line, so a pattern seldom shows them.
fn trailing_addresses<'a>(
    arguments: &[ast::TypedValue<'a>],
    cx: &mut Context<'a>,
) -> Option<Vec<usize>> {
    let is_address = |argument| block_address(argument).is_some();
    // Beside `ptr` an address is an ordinary input.
    let is_label = |argument| is_address(argument) && argument.child(OPAQUE_POINTER_TYPE).is_none();
    let start_of = |is_trailing: &dyn Fn(ast::TypedValue<'a>) -> bool| {
        arguments.iter().rposition(|&argument| !is_trailing(argument)).map_or(0, |at| at + 1)
    };
    let defines_variable = |argument: &&ast::TypedValue<'a>| {
        let variables = tokens::within(argument.node()).filter_map(|it| it.text().split_once("[["));
        variables.map(|(_, variable)| variable).any(|variable| variable.contains(':'))
    };
    if let Some(&argument) = arguments[start_of(&is_address)..].iter().find(defines_variable) {
        cx.report(&UNPASSED_LABEL, argument, "later patterns may need the variable in this");
        return None;
    }
    Some((start_of(&is_label)..arguments.len()).collect())
}

fn block_address(argument: ast::TypedValue<'_>) -> Option<Node<'_>> {
    argument.value().filter(|value| value.kind() == BLOCK_ADDRESS)
}
