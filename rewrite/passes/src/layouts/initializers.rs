//! Gives a constant in memory the form of its type, with the bytes that it had.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::forms::{Change, Form, padding};
use super::memory::Rewriter;
use super::refuse;
use crate::constants::constant_bits;
use crate::prelude::*;

/// Rewrites a value of type `ty`. Its own type is left to the caller.
pub(super) fn convert<'a>(
    value: Node<'a>,
    ty: &Type,
    form: &Form,
    rewriter: &mut Rewriter<'_, 'a>,
) -> Option<()> {
    let is_uniform = value.kind() == LITERAL
        && matches!(value.first_token()?.kind(), ZEROINITIALIZER_KW | UNDEF_KW | POISON_KW);
    let forms = rewriter.forms;
    match (&forms.resolved(form).change, value.kind()) {
        _ if is_uniform => Some(()),
        (Change::None, _) => rewriter.walk(value),
        (&Change::Words { bits, count }, _) => {
            let Some(words) = words_in_memory(value, ty, bits, count, rewriter) else {
                return refuse(value, "this constant cannot be written as words", rewriter.cx);
            };
            rewriter.cx.replace(value, words);
            Some(())
        }
        (Change::Elements(form), AGGREGATE) => {
            value.views().try_for_each(|it| member(it, form, rewriter))
        }
        (Change::Fields { fields, tail_padding }, AGGREGATE) => {
            for (constant, field) in value.views().zip(fields) {
                if field.padding > 0 {
                    rewriter.cx.insert_before(
                        constant,
                        text!("{} zeroinitializer, ", padding(field.padding)),
                    );
                }
                member(constant, &field.form, rewriter)?;
            }
            if *tail_padding > 0 {
                let last: ast::TypedValue<'a> = value.views().next_back()?;
                rewriter
                    .cx
                    .insert_after(last, text!(", {} zeroinitializer", padding(*tail_padding)));
            }
            Some(())
        }
        _ => refuse(value, "this constant does not list its members", rewriter.cx),
    }
}

/// The words of a number as LLVM prints them, the least significant first.
pub(super) fn words_of(number: &BigUint, bits: u32, count: u64) -> Vec<i128> {
    let word = |index: u64| {
        let low = (number >> (index * u64::from(bits))) & BigUint::from(u128::MAX);
        (low.to_u128().unwrap_or_default() << (128 - bits)).cast_signed() >> (128 - bits)
    };
    (0..count).map(word).collect()
}

fn member<'a>(
    constant: ast::TypedValue<'a>,
    form: &Form,
    rewriter: &mut Rewriter<'_, 'a>,
) -> Option<()> {
    let ty = rewriter.cx.module().operand_type(constant)?;
    rewriter.respell(constant.ty()?, form)?;
    convert(constant.value()?, &ty, form, rewriter)
}

fn words_in_memory<'a>(
    value: Node<'a>,
    ty: &Type,
    bits: u32,
    count: u64,
    rewriter: &Rewriter<'_, 'a>,
) -> Option<Text> {
    let (module, is_big_endian) = (rewriter.cx.module(), rewriter.forms.old.is_big_endian());
    let number = if value.token(NULL_KW).is_some() {
        BigUint::zero()
    } else {
        constant_bits(value, ty, module)?
    };
    if number.is_zero() {
        return Some(text!("zeroinitializer"));
    }
    // The bytes of the number come first in either byte order, and then the padding.
    let spare_bits = count * u64::from(bits) - ty.bits()?.next_multiple_of(8);
    let mut words = words_of(&(number << if is_big_endian { spare_bits } else { 0 }), bits, count);
    if is_big_endian {
        words.reverse();
    }
    Some(text!("[{}]", Text::join(words.into_iter().map(|word| text!("i{} {}", bits, word)), ", ")))
}
