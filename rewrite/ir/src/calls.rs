//! What the type in a call means. `call void ()* @f()` called a `void ()` before 3.7, and returns one since.

use std::sync::Arc;

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{MAX_DEPTH, Node};

use super::{Module, Scope, Signature, Type};
use crate::Release;

/// What the type before a callee is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallForm {
    /// The return type.
    Result,
    /// The type of the function.
    Function,
    /// The type of the callee, a pointer to the function, as before 3.7.
    Pointer,
    /// A function pointer that nothing in sight settles. It is taken for the return type.
    Ambiguous,
}

impl Module<'_> {
    /// The form of a call. `local_type` is asked for the type of a local callee, and only if it matters.
    pub fn call_form<'n>(
        &self,
        call: ast::Call<'n>,
        local_type: impl FnOnce(Node<'n>) -> Option<Type>,
    ) -> CallForm {
        let Some(written) = call.written_type() else { return CallForm::Result };
        match (written.kind(), written.type_child().map(Node::kind)) {
            (FUNCTION_TYPE, _) => return CallForm::Function,
            (POINTER_TYPE, Some(FUNCTION_TYPE)) => {}
            (NAMED_TYPE, _) | (POINTER_TYPE, Some(NAMED_TYPE)) if self.has_type_aliases() => {}
            _ => return CallForm::Result,
        }
        let ty = self.ty(written);
        let Some(pointed) = ty.as_ref().and_then(|ty| self.function_behind(ty)) else {
            let has_ellipsis =
                written.type_child().and_then(Node::view).is_some_and(ast::ParamList::is_variadic);
            return match ty {
                Some(Type::Function(_)) => CallForm::Function,
                _ if has_ellipsis => CallForm::Pointer,
                _ => CallForm::Result,
            };
        };
        let callee = call.callee().and_then(|callee| match callee.kind() {
            LOCAL_REF => local_type(callee),
            _ => self.constant_type(callee),
        });
        let by_callee = callee
            .and_then(|callee| self.form_by_callee(&pointed, &*self.function_behind(&callee)?));
        by_callee.unwrap_or_else(|| self.form_by_context(call, &pointed))
    }

    pub fn call_result(&self, call: ast::Call<'_>, form: CallForm) -> Option<Type> {
        match form {
            CallForm::Result | CallForm::Ambiguous => self.ty(call.written_type()?),
            _ => Some(self.call_signature(call, form)?.result),
        }
    }

    pub fn call_signature(&self, call: ast::Call<'_>, form: CallForm) -> Option<Signature> {
        match (form, self.ty(call.written_type()?)?) {
            (CallForm::Pointer, pointer) => {
                self.function_behind(&pointer).map(Arc::unwrap_or_clone)
            }
            (_, Type::Function(signature)) => Some(Arc::unwrap_or_clone(signature)),
            (_, result) => {
                let params =
                    call.args().map(|arg| self.operand_type(arg)).collect::<Option<_>>()?;
                Some(Signature { result, params, is_variadic: false })
            }
        }
    }

    /// The callee returns either what the written function returns or, one level more, a pointer to it.
    fn form_by_callee(&self, written: &Signature, callee: &Signature) -> Option<CallForm> {
        let is_opaque = |ty: &Type| matches!(ty, Type::Pointer(..)) && self.pointee(ty).is_none();
        if is_opaque(&callee.result) {
            return (!matches!(written.result, Type::Pointer(..))).then_some(CallForm::Result);
        }
        let returns_written = self.returned_functions(callee) > self.returned_functions(written);
        Some(if returns_written { CallForm::Result } else { CallForm::Pointer })
    }

    fn form_by_context(&self, call: ast::Call<'_>, written: &Signature) -> CallForm {
        let count = call.args().count();
        let fits =
            |(arg, param): (_, &Type)| self.operand_type(arg).is_none_or(|arg| arg == *param);
        let takes_arguments = (count == written.params.len()
            || (written.is_variadic && count > written.params.len()))
            && call.args().zip(&written.params).all(fits);
        let is_named = call.instruction().name().is_some();
        let is_cut_off = call.arg_list().is_none_or(|list| list.token(R_PAREN).is_none());
        if (!takes_arguments && !is_cut_off) || (is_named && written.result == Type::Void) {
            return CallForm::Result;
        }
        // Before 3.7 LLVM wrote the pointer only where the return type would not do.
        let needed_pointer = written.is_variadic || self.returned_functions(written) > 0;
        match self.era().is_before(Release::new(3, 7)) {
            Some(true) => CallForm::Pointer,
            Some(false) => CallForm::Result,
            None if needed_pointer || !is_named => CallForm::Pointer,
            None => CallForm::Ambiguous,
        }
    }

    /// How often in a row a function returns a pointer to a function.
    fn returned_functions(&self, function: &Signature) -> usize {
        let chain = std::iter::successors(self.function_behind(&function.result), |next| {
            self.function_behind(&next.result)
        });
        chain.take(MAX_DEPTH as usize).count()
    }

    fn function_behind(&self, pointer: &Type) -> Option<Arc<Signature>> {
        match self.pointee(pointer)? {
            Type::Function(signature) => Some(signature),
            _ => None,
        }
    }
}

impl<'a> Scope<'a> {
    /// What the type before a callee is.
    pub fn call_form(&self, call: ast::Call<'a>) -> CallForm {
        self.module.call_form(call, |callee| self.callee_type(callee))
    }

    pub fn callee_type(&self, callee: Node<'a>) -> Option<Type> {
        let local = self.definition(callee)?;
        match ast::Call::cast(local.node) {
            // Settled without its own callee, so that a long chain of such calls does not recurse.
            Some(inner) => self.module.call_result(inner, self.module.call_form(inner, |_| None)),
            // Its type needs the uses, which are not known while the locals are being numbered.
            None if local.node.kind() == CMPXCHG => None,
            None => self.local_type(local),
        }
    }

    /// The type of the function as a call uses it, which may differ from its declaration.
    pub fn call_signature(&self, call: ast::Call<'a>) -> Option<Signature> {
        self.module.call_signature(call, self.call_form(call))
    }
}
