//! Wide integers in calls. Along with their alignment, some targets changed the place in which they are passed.
//!
//! A caller and its callee agree on a fixed parameter in any one release. Variable arguments are found by code that
//! the old front end wrote, so they must stay where they were: in the places of their words.

use super::initializers::words_of;
use super::memory::Rewriter;
use super::refuse;
use crate::constants::constant_bits;
use crate::prelude::*;

pub(super) static MOVED_ARGUMENT: Code = Code {
    name: "i128-layout",
    severity: Severity::Note,
    explanation: "An integer of more than 64 bits may no longer be passed where it was. On x86-64 since LLVM 18, and on \
        32-bit x86 and SPARC V9 since 21, it is aligned to 16 bytes among the arguments, as in C.",
    remedy: "Rebuild all callers and callees of the function with the new LLVM.",
};

/// The most words that an argument is split into.
const MAX_WORDS: u64 = 256;

/// How deep the members of an argument are counted.
const MAX_NESTING: u32 = 8;

/// How a target that has moved its wide arguments passes integers.
struct Convention {
    since: Release,
    /// The words that go in registers, where nothing has moved.
    registers: u64,
    word_bits: u32,
}

/// Splits the wide integers among the variable arguments of a call, and tells of those that a function takes.
pub(super) fn pass_words<'a>(node: Node<'a>, rewriter: &mut Rewriter<'_, 'a>) -> Option<()> {
    if !matches!(node.kind(), FUNCTION | CALL | INVOKE) {
        return Some(());
    }
    let module = rewriter.cx.module();
    let (forms, wide) = (rewriter.forms, Type::Int(128));
    let goes_back = forms.old.alignment(&wide) > forms.new.alignment(&wide);
    let has_moved = |it: &Convention| goes_back || it.since <= rewriter.cx.target();
    let Some(convention) = convention(module).filter(has_moved) else {
        return Some(());
    };
    if let Some(function) = ast::Function::cast(node) {
        let is_local =
            matches!(function.global().linkage().map(Token::kind), Some(INTERNAL_KW | PRIVATE_KW));
        let moved = convention.moved(function.params().filter_map(ast::Param::ty), rewriter);
        if let Some(&(_, ty)) =
            moved.first().filter(|_| !is_local && !is_intrinsic(function.name()))
        {
            rewriter.cx.report(&MOVED_ARGUMENT, ty, "the target may pass this in another place");
        }
        return Some(());
    }
    let call = ast::Call::cast(node)?;
    let list = call.written_type().and_then(ast::FunctionType::cast).and_then(|it| it.param_list());
    let Some(list) = list.filter(|_| !is_intrinsic(call.callee().and_then(Node::first_token)))
    else {
        return Some(());
    };
    let (args, fixed): (Vec<_>, _) = (call.args().collect(), list.params().count());
    let moved = convention.moved(args.iter().filter_map(|arg| arg.ty()), rewriter);
    moved.into_iter().filter(|&(index, _)| index >= fixed).try_for_each(|(index, _)| {
        match goes_back {
            // The callee skips to an aligned place, and no older release leaves that gap.
            true => refuse(args[index], "the target passes this in another place", rewriter.cx),
            false => split(args[index], node, convention.word_bits, rewriter),
        }
    })
}

/// Makes a `va_arg` of a wide integer one for each word, as LLVM would now skip to an aligned place.
pub(super) fn read_words<'a>(va_arg: Node<'a>, rewriter: &mut Rewriter<'_, 'a>) -> Option<()> {
    let instruction = ast::Instruction::cast(va_arg)?;
    let (list, ty) =
        (instruction.operands().next()?, rewriter.cx.module().ty(va_arg.type_child()?)?);
    rewriter.walk_children(va_arg, |_| true)?;
    let layout = &rewriter.forms.old;
    // Words must be aligned as the whole was.
    let bits = layout.alignment(&ty).map_or(0, |bytes| bytes as u32 * 8);
    if !matches!(ty, Type::Int(_)) || !rewriter.forms.is_realigned(&ty) {
        return Some(());
    }
    // A 32-bit target gave an `i96` three words of its own, which no number of wider ones makes.
    let registers = ty.bits()?.next_multiple_of(layout.pointer_bits(0).into());
    if registers % u64::from(bits) != 0 {
        return refuse(va_arg, "the target reads this from another place", rewriter.cx);
    }
    let (count, place) =
        (word_count(&ty, bits, va_arg, rewriter.cx)?, instruction.attachment("dbg"));
    let mut define = |operation: Text| {
        let name = rewriter.cx.new_local(va_arg, "word");
        rewriter.cx.insert_line_before(va_arg, text!("%{} = {}{}", name, operation, place));
        text!("%{}", name)
    };
    let mut sum: Option<Text> = None;
    for index in 0..count {
        let word = define(text!("va_arg {}, i{}", list, bits));
        let mut word = define(text!("zext i{} {} to {}", bits, word, ty));
        let rank = if layout.is_big_endian() { count - 1 - index } else { index };
        if rank > 0 {
            word = define(text!("shl {} {}, {}", ty, word, rank * u64::from(bits)));
        }
        sum = Some(match sum {
            None => word,
            Some(sum) if index + 1 < count => define(text!("or {} {}, {}", ty, sum, word)),
            Some(sum) => text!("or {} {}, {}", ty, sum, word),
        });
    }
    rewriter.cx.replace(instruction.operation(), sum?);
    Some(())
}

impl Convention {
    /// The types in a list of arguments that may have moved, with their indices.
    fn moved<'a>(
        &self,
        types: impl Iterator<Item = Node<'a>>,
        rewriter: &Rewriter<'_, 'a>,
    ) -> Vec<(usize, Node<'a>)> {
        let (forms, mut words) = (rewriter.forms, 0u64);
        let has_moved = |&(_, written): &(usize, Node<'a>)| {
            let Some(ty) = rewriter.cx.module().ty(written) else { return false };
            words = words.saturating_add(registers(&ty, rewriter, MAX_NESTING));
            words > self.registers && forms.is_realigned(&ty)
        };
        types.enumerate().filter(has_moved).collect()
    }
}

/// No fewer than the integer registers that a value takes on x86-64, where each member has its own.
fn registers(ty: &Type, rewriter: &Rewriter<'_, '_>, nesting: u32) -> u64 {
    let size = rewriter.forms.old.size(ty).unwrap_or(0);
    let inner = |member: &Type| registers(member, rewriter, nesting - 1);
    match rewriter.cx.module().body(ty) {
        Some(Type::Int(_) | Type::Pointer(..)) => size.div_ceil(8),
        Some(Type::Float(_) | Type::Vector { .. }) => 0,
        _ if nesting == 0 || !(1..=MAX_WORDS).contains(&size) => size,
        Some(Type::Array(length, element)) => length * inner(&element),
        Some(Type::Struct { fields, .. }) => fields.iter().map(inner).sum(),
        _ => size,
    }
}

fn convention(module: &Module<'_>) -> Option<Convention> {
    let mut parts = module.triple()?.unquoted().split('-');
    let (since, registers, word_bits) = match parts.next()? {
        "x86_64" | "x86_64h" | "amd64" => {
            let is_windows =
                |part: &str| ["win", "mingw", "cygwin"].iter().any(|it| part.starts_with(it));
            (!parts.any(is_windows)).then_some((18, 6, 64))?
        }
        "i386" | "i486" | "i586" | "i686" | "i786" | "i886" | "i986" => (21, 0, 32),
        "sparcv9" | "sparc64" => (21, 0, 64),
        _ => return None,
    };
    Some(Convention { since: Release::major(since), registers, word_bits })
}

fn is_intrinsic(name: Option<Token<'_>>) -> bool {
    let name = name.filter(|name| name.kind() == GLOBAL_NAME).map(|name| Name::parse(name.text()));
    name.is_some_and(|name| name.as_str().is_some_and(|name| name.starts_with("llvm.")))
}

fn split<'a>(
    argument: ast::TypedValue<'a>,
    call: Node<'a>,
    bits: u32,
    rewriter: &mut Rewriter<'_, 'a>,
) -> Option<()> {
    let (layout, cx) = (&rewriter.forms.old, &mut *rewriter.cx);
    let module = cx.module();
    let (ty, value) = (module.operand_type(argument)?, argument.value()?);
    let (count, place) = (
        word_count(&ty, bits, argument.node(), cx)?,
        ast::Instruction::cast(call)?.attachment("dbg"),
    );
    let mut define = |operation: Text| {
        let name = cx.new_local(call, "word");
        cx.insert_line_before(call, text!("%{} = {}{}", name, operation, place));
        text!("%{}", name)
    };
    let shift =
        if argument.attributes().any(|it| it.keyword() == SIGNEXT_KW) { "ashr" } else { "lshr" };
    let mut words: Vec<Text> = match constant_bits(value, &ty, module).filter(|_| shift == "lshr") {
        Some(number) => {
            words_of(&number, bits, count).into_iter().map(|word| text!("{}", word)).collect()
        }
        None => (0..count)
            .map(|rank| {
                let low = match rank {
                    0 => text!("{}", value),
                    _ => define(text!("{} {} {}, {}", shift, ty, value, rank * u64::from(bits))),
                };
                define(text!("trunc {} {} to i{}", ty, low, bits))
            })
            .collect(),
    };
    if layout.is_big_endian() {
        words.reverse();
    }
    // The others are about the whole number.
    let kept = argument.attributes().filter(|it| matches!(it.keyword(), NOUNDEF_KW | INREG_KW));
    let attributes = Text::join(kept.map(|attribute| text!("{} ", attribute)), "");
    cx.replace(
        argument,
        Text::join(words.into_iter().map(|word| text!("i{} {}{}", bits, attributes, word)), ", "),
    );
    Some(())
}

fn word_count(ty: &Type, bits: u32, at: Node<'_>, cx: &mut Context<'_>) -> Option<u64> {
    let count = match *ty {
        Type::Int(width) => u64::from(width.div_ceil(bits)),
        _ => 0,
    };
    if (2..=MAX_WORDS).contains(&count) {
        Some(count)
    } else {
        refuse(at, "the target passes this in another place", cx)
    }
}
