//! Applies a rule to a call that a pattern shows in part: cut off, or with operands under a wildcard.
//!
//! Such a call has no signature to ask the rule about, so the rule is asked about samples of what the
//! intrinsic took. The call is old if its operands fit a sample, and nothing that the rule makes of one.

use llup_engine::codes::INCOMPLETE_EXCERPT;
use llup_ir::Signature;

use super::mentions::{Mention, mentions};
use super::{Adaptation, Change, Intrinsic, Rule, has_stem};
use crate::prelude::*;

/// A stem, and parameters that it once had. One pointer stands for all, and so does one vector.
pub(in super::super) type Sample = (&'static str, Vec<Type>);

/// What a pattern has for a new operand whose value it cannot know.
pub(in super::super) const ANY_INTEGER: &str = "{{-?[0-9]+}}";

/// More than any sample has, so that a long pattern is not read to its end.
const MOST_OPERANDS: usize = 8;

/// What a pattern has between two commas of a list.
struct Operand<'a> {
    range: TextRange,
    ty: Option<Type>,
    /// `None` for a parameter of a declaration.
    value: Option<ast::TypedValue<'a>>,
    /// Its first wildcard that can match commas too, and so more operands.
    wildcard: Option<TextRange>,
}

/// As much of a list of operands as a pattern has. The last one may be empty.
struct List<'a> {
    operands: Vec<Operand<'a>>,
    is_closed: bool,
}

/// Drops or adds the operand that a rule does, in the first call in a pattern that has one of these stems.
pub(in super::super) fn upgrade_partial_call<'a>(
    rule: Rule,
    samples: fn() -> Vec<Sample>,
    pattern: Node<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let (mention, list, changes) = mentions(pattern, cx).into_iter().find_map(|mention| {
        let changes = changes(rule, samples(), &mention, cx);
        changes.first()?;
        let list = List::after(&mention, pattern, cx.module())?;
        Some((mention, list, changes))
    })?;
    if changes.iter().any(|(_, new)| list.fit(&new.signature().params).is_some()) {
        return None;
    }
    let (places, new) = changes.iter().find_map(|(old, new)| Some((list.fit(old)?, new)))?;
    let is_whole = mention.is_readable && list.operands.len() == new.old_param_count();
    (!is_whole && mention.owner.is_none_or(|owner| cx.claim(owner))).then_some(())?;
    if let Some((index, ty)) =
        places.iter().enumerate().find_map(|(index, &place)| Some((index, new.adds_before(place)?)))
    {
        let next = list.operands[index].range;
        let added = cx.fix(next, |cx| {
            cx.insert_before(next, text!("{} {}, ", ty, ANY_INTEGER));
            Some(())
        });
        return added.ok();
    }
    let lost = places.iter().position(|&place| new.drops(place))?;
    cx.fix(list.operands[lost].range, |cx| list.drop(lost, &places, new, cx)).ok()
}

/// What the rule makes of each sample of this name.
fn changes(
    rule: Rule,
    samples: Vec<Sample>,
    mention: &Mention<'_>,
    cx: &Context<'_>,
) -> Vec<(Vec<Type>, Box<Adaptation>)> {
    let (name, target, module) = (mention.name, cx.target(), cx.module());
    let change = |(_, params): Sample| {
        let signature = Signature { result: Type::Void, params, is_variadic: false };
        match rule(&Intrinsic { name, signature: &signature, target, module })? {
            Change::Adapt(new) => Some((signature.params, new)),
            Change::Expand(_) => None,
        }
    };
    samples.into_iter().filter(|(stem, _)| has_stem(name, stem)).filter_map(change).collect()
}

impl<'a> List<'a> {
    fn after(mention: &Mention<'_>, pattern: Node<'a>, module: &Module<'_>) -> Option<List<'a>> {
        let mut tokens = (pattern.descendant_elements().filter_map(|it| it.into_token()))
            .filter(|token| !token.kind().is_trivia() && token.range().end() > mention.end());
        let start = tokens.next().filter(|open| open.kind() == L_PAREN)?.range().end();
        let (mut groups, mut depth, mut is_closed) = (vec![(start, Vec::new())], 0, false);
        for token in tokens {
            match token.kind() {
                R_PAREN if depth == 0 => {
                    is_closed = true;
                    break;
                }
                // An attachment shows that a wildcard has covered the end of the list.
                METADATA_NAME if depth == 0 => {
                    is_closed = groups.pop().is_some();
                    break;
                }
                COMMA if depth == 0 && groups.len() == MOST_OPERANDS => return None,
                COMMA if depth == 0 => {
                    groups.push((token.range().end(), Vec::new()));
                    continue;
                }
                L_PAREN | L_ANGLE | L_BRACKET | L_BRACE => depth += 1,
                R_PAREN | R_ANGLE | R_BRACKET | R_BRACE if depth > 0 => depth -= 1,
                _ => {}
            }
            groups.last_mut()?.1.push(token);
        }
        let operands = groups
            .iter()
            .map(|(start, tokens)| Operand::new(TextRange::empty(*start), tokens, pattern, module));
        Some(List { operands: operands.collect(), is_closed })
    }

    /// For each operand, the index of the parameter that it begins with.
    fn fit(&self, params: &[Type]) -> Option<Vec<usize>> {
        let mut places = Vec::new();
        self.fit_from(0, params, &mut places).then_some(places)
    }

    fn fit_from(&self, next: usize, params: &[Type], places: &mut Vec<usize>) -> bool {
        let Some(operand) = self.operands.get(places.len()) else {
            return !self.is_closed || next == params.len();
        };
        if !params.get(next).is_some_and(|param| operand.may_be(param)) {
            return false;
        }
        places.push(next);
        let last = if operand.wildcard.is_some() { params.len() } else { next + 1 };
        let fits = (next + 1..=last).any(|after| self.fit_from(after, params, places));
        if !fits {
            places.pop();
        }
        fits
    }

    fn drop(
        &self,
        lost: usize,
        places: &[usize],
        new: &Adaptation,
        cx: &mut Context<'a>,
    ) -> Option<()> {
        let operand = &self.operands[lost];
        if let Some(alignment) = operand.value.filter(|it| it.value().is_some()) {
            for pointer in new.aligned_by(places[lost]) {
                let index = places.iter().position(|&place| place == pointer);
                let pointer = index.and_then(|index| self.operands[index].value);
                if pointer.and_then(|pointer| new.align(pointer, alignment, cx)).is_none() {
                    let message = "this alignment is now an `align` attribute of the pointer";
                    cx.report(&INCOMPLETE_EXCERPT, operand.range, message);
                    return None;
                }
            }
        }
        let covers_more = match places.get(lost + 1) {
            Some(&next) => next > places[lost] + 1,
            None => operand.wildcard.is_some(),
        };
        let range = match (lost.checked_sub(1), self.operands.get(lost + 1)) {
            _ if covers_more => TextRange::new(operand.range.start(), operand.wildcard?.start()),
            (Some(previous), _) => operand.range.cover_offset(self.operands[previous].range.end()),
            (None, Some(next)) => operand.range.cover_offset(next.range.start()),
            (None, None) => operand.range,
        };
        cx.replace(range, "");
        Some(())
    }
}

impl<'a> Operand<'a> {
    fn new(
        if_empty: TextRange,
        tokens: &[Token<'a>],
        pattern: Node<'a>,
        module: &Module<'_>,
    ) -> Operand<'a> {
        let range = tokens.iter().map(Token::range).reduce(TextRange::cover).unwrap_or(if_empty);
        let mut nodes =
            pattern.path_to(range.start()).filter(|it| range.contains_range(it.range()));
        let whole = nodes.find(|node| matches!(node.kind(), TYPED_VALUE | PARAM));
        // A name may end in a wildcard.
        let is_wildcard =
            |token: &&Token<'_>| [".*", ".+"].iter().any(|it| token.text().contains(it));
        Operand {
            range,
            ty: whole.and_then(|whole| module.ty(whole.type_child()?)),
            value: whole.and_then(ast::TypedValue::cast),
            wildcard: tokens.iter().find(is_wildcard).map(Token::range),
        }
    }

    fn may_be(&self, param: &Type) -> bool {
        match (&self.ty, param) {
            (None, _)
            | (Some(Type::Pointer(..)), Type::Pointer(..))
            | (Some(Type::Vector { .. }), Type::Vector { .. }) => true,
            (Some(ty), _) => ty == param,
        }
    }
}
