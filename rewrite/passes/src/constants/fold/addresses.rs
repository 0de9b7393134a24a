//! What can be said of constant addresses before the linker has chosen them.

use std::cmp::Ordering;

use llup_ir::Item;
use num_traits::ToPrimitive;

use super::{Folder, Value, integers};
use crate::prelude::*;

/// So many bytes after a global, or after null.
struct Address<'a> {
    base: Option<Item<'a>>,
    offset: i128,
    /// The type that a GEP stepped over, where no data layout gives its true size.
    guessed: Option<Type>,
}

impl<'a> Folder<'a> {
    /// The number that a pointer is, as in `getelementptr (T, ptr null, i32 1)`.
    pub(super) fn absolute_address(&mut self, pointer: &Value<'a>) -> Option<i128> {
        let Address { base: None, offset, guessed: None } = self.address(pointer)? else {
            return None;
        };
        self.is_addressable(offset).then_some(offset)
    }

    /// The bytes between two addresses in one global.
    pub(super) fn distance(&mut self, left: &Value<'a>, right: &Value<'a>) -> Option<i128> {
        let (left, right) = (self.address_in_integer(left)?, self.address_in_integer(right)?);
        let is_known =
            |address: &Address<'a>| address.guessed.is_none() && self.is_in_bounds(address);
        (left.base == right.base && is_known(&left) && is_known(&right))
            .then(|| left.offset - right.offset)
    }

    /// What the address of a global, as an integer, is a multiple of.
    pub(super) fn address_alignment(&mut self, integer: &Value<'a>) -> Option<u64> {
        let global =
            self.address_in_integer(integer).filter(|address| address.offset == 0)?.base?.node();
        // LLVM takes functions to be aligned so, unless the layout speaks of their pointers.
        if global.kind() == FUNCTION {
            let layout = self.module.data_layout().map_or("", Token::unquoted);
            return (!layout.contains('F')).then_some(4);
        }
        global.child(ALIGN)?.integer()
    }

    pub(super) fn is_same_address(&mut self, left: &Value<'a>, right: &Value<'a>) -> Option<bool> {
        if let Some(order) = self.address_order(left, right, false) {
            return Some(order.is_eq());
        }
        let (left, right) = (self.address(left)?, self.address(right)?);
        let is_unique = |address: &Address<'a>| {
            address.offset == 0 && address.base.is_some_and(|global| self.has_own_address(global))
        };
        (is_unique(&left) && is_unique(&right)).then_some(false)
    }

    /// The order of two pointers. As in LLVM, no global is taken to lie across a change of sign.
    pub(super) fn address_order(
        &mut self,
        left: &Value<'a>,
        right: &Value<'a>,
        is_signed: bool,
    ) -> Option<Ordering> {
        let (left, right) = (self.address(left)?, self.address(right)?);
        let is_at_base = |address: &Address<'a>| address.offset == 0;
        let is_known = self.is_in_bounds(&left)
            && self.is_in_bounds(&right)
            && (left.guessed == right.guessed || is_at_base(&left) || is_at_base(&right));
        match (left.base, right.base) {
            _ if !is_known => None,
            (None, None) if is_signed && left.offset != right.offset => None,
            (one, other) if one == other => Some(left.offset.cmp(&right.offset)),
            _ if is_signed => None,
            (Some(global), None) if is_at_base(&right) && self.is_never_null(global) => {
                Some(Ordering::Greater)
            }
            (None, Some(global)) if is_at_base(&left) && self.is_never_null(global) => {
                Some(Ordering::Less)
            }
            _ => None,
        }
    }

    fn address_in_integer(&mut self, integer: &Value<'a>) -> Option<Address<'a>> {
        let &Value::Written(node) = integer else { return None };
        node.token(PTRTOINT_KW)?;
        let (_, pointer) = self.operand(node.view()?)?;
        self.address(&pointer)
    }

    fn address(&mut self, pointer: &Value<'a>) -> Option<Address<'a>> {
        let at = |base, offset| Some(Address { base, offset, guessed: None });
        let node = match pointer {
            Value::Zero => return at(None, 0),
            Value::Written(node) => *node,
            _ => return None,
        };
        match node.kind() {
            GLOBAL_REF => at(Some(self.module.definition(ast::Reference::cast(node)?)?), 0),
            CONST_GEP => self.element_address(ast::Access::cast(node)?),
            _ => match (node.token(INTTOPTR_KW), self.operand(node.view()?)?) {
                (Some(_), (_, Value::Bits(number))) => at(None, number.to_i128()?),
                _ => None,
            },
        }
    }

    fn element_address(&mut self, gep: ast::Access<'a>) -> Option<Address<'a>> {
        let (_, base) = self.operand(gep.address()?)?;
        let mut address = self.address(&base)?;
        let number = |index: ast::TypedValue<'a>| match self.operand(index)? {
            (ty, Value::Bits(bits)) => integers::read(&bits, ty.bits()?, true).to_i64(),
            _ => None,
        };
        let indices: Vec<i64> = gep.indices().map(number).collect::<Option<_>>()?;
        if indices.iter().all(|&index| index == 0) {
            return Some(address);
        }
        let ty = self.module.accessed_type(gep)?;
        let is_guess = self.module.data_layout().is_none() && !is_bytes(&ty);
        // Under any layout, steps forward over one type keep their order.
        if address.guessed.is_some()
            || (is_guess && (address.offset != 0 || indices.iter().any(|&index| index < 0)))
        {
            return None;
        }
        let (offset, _) = self.module.layout().element_offset(&ty, &indices)?;
        address.offset = address.offset.checked_add(offset.into())?;
        address.guessed = is_guess.then_some(ty);
        Some(address)
    }

    /// Whether a number is the same as a pointer into any address space that the module may mean.
    fn is_addressable(&self, number: i128) -> bool {
        let bits =
            self.module.data_layout().map_or(32, |_| self.module.layout().narrowest_pointer_bits());
        (0..1 << bits.min(64)).contains(&number)
    }

    /// Whether it cannot have wrapped around.
    fn is_in_bounds(&self, address: &Address<'a>) -> bool {
        let Some(global) = address.base else { return self.is_addressable(address.offset) };
        (0..=self.size_of(global).unwrap_or(0).into()).contains(&address.offset)
    }

    fn size_of(&self, global: Item<'a>) -> Option<u64> {
        self.module.layout().size(&self.module.ty(global.cast::<ast::GlobalVariable<'a>>()?.ty()?)?)
    }

    fn is_never_null(&self, global: Item<'a>) -> bool {
        global.kind() != ALIAS
            && global.node().token(EXTERN_WEAK_KW).is_none()
            && self.module.global_type(global).and_then(|ty| ty.address_space()) == Some(0)
    }

    /// Whether the linker cannot put it where another global is.
    fn has_own_address(&self, global: Item<'a>) -> bool {
        let may_move = |kind| {
            matches!(kind, WEAK_KW | LINKONCE_KW | COMMON_KW | EXTERN_WEAK_KW | UNNAMED_ADDR_KW)
        };
        global.node().token_where(may_move).is_none()
            && (global.kind() == FUNCTION || self.size_of(global).is_some_and(|size| size > 0))
    }
}

/// Whether a type has the same size under every layout.
fn is_bytes(ty: &Type) -> bool {
    match ty {
        Type::Array(_, element) => is_bytes(element),
        _ => *ty == Type::Int(8),
    }
}
