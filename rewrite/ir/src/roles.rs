//! The operands of any instruction by name, for callers that cannot match on the typed views.

use llup_syntax::Node;
use llup_syntax::ast::{self, AnyInstruction, AstNode};

/// Lists, for each view, the accessors whose results are operands.
macro_rules! by_accessors {
    ($any:expr, $found:ident, $($view:ident: $($role:ident)*,)*) => {
        match $any {
            $(AnyInstruction::$view(view) => {
                $($found.extend(view.$role().into_iter().map(|it| (stringify!($role), Node::from(it))));)*
            })*
            _ => {}
        }
    };
}

/// The operands of an instruction in the order of the text, each under the name of the accessor that
/// its typed view has for it. An operand is a typed value, or a bare one where no type is written.
///
/// ```
/// use llup_rewrite::model::named_operands;
/// use llup_rewrite::syntax::{ast::{AstNode, Instruction}, parse};
///
/// let parsed = parse("store i8 0, ptr %p");
/// let store = parsed.root().descendants().find_map(Instruction::cast).unwrap();
/// let operands: Vec<_> = named_operands(store).into_iter().map(|(role, it)| (role, it.text())).collect();
/// assert_eq!(operands, [("value", "i8 0"), ("address", "ptr %p")]);
/// ```
pub fn named_operands(instruction: ast::Instruction<'_>) -> Vec<(&'static str, Node<'_>)> {
    let mut found = Vec::new();
    let Some(any) = AnyInstruction::cast(instruction.node()) else { return found };
    if let Some(call) = ast::Call::cast(instruction.node()) {
        by_accessors!(AnyInstruction::Call(call), found, Call: callee args,);
        found.extend(
            call.bundles().flat_map(ast::Bundle::operands).map(|it| ("bundles", it.node())),
        );
    }
    by_accessors! { any, found,
        Ret: value,
        Br: condition destination true_destination false_destination,
        Switch: condition default_destination,
        IndirectBr: address destinations,
        CallBr: default_destination indirect_destinations,
        Invoke: normal_destination unwind_destination,
        Resume: value,
        CatchSwitch: parent_pad handlers unwind_destination,
        FuncletPad: parent_pad args,
        CatchRet: pad destination,
        CleanupRet: pad unwind_destination,
        Allocation: count,
        Free: address,
        Load: address,
        Store: value address,
        GetElementPtr: address indices,
        CmpXchg: address expected new_value,
        AtomicRmw: address value,
        VaArg: list,
        Unary: operand,
        Compare: left right,
        Binary: left right,
        Cast: operand,
        Select: condition true_value false_value,
        ExtractElement: vector index,
        InsertElement: vector element index,
        ShuffleVector: left right mask,
        ExtractValue: aggregate,
        InsertValue: aggregate value,
    }
    match any {
        AnyInstruction::Switch(switch) => switch.cases().for_each(|case| {
            found.extend(case.value().map(|it| ("case_values", it.node())));
            found.extend(case.destination().map(|it| ("case_destinations", it.node())));
        }),
        AnyInstruction::Phi(phi) => phi.incoming().for_each(|incoming| {
            found.extend(incoming.value().map(|it| ("incoming_values", it)));
            found.extend(incoming.block().map(|it| ("incoming_blocks", it.node())));
        }),
        AnyInstruction::LandingPad(pad) => {
            found.extend(
                pad.clauses().filter_map(ast::Clause::value).map(|it| ("clauses", it.node())),
            );
        }
        _ => {}
    }
    found
}
