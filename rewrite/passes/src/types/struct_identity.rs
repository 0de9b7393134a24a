use llup_ir::Scope;
use llup_syntax::MAX_DEPTH;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::exceptions::exception_holders;
use crate::prelude::*;

documented! {
    /// Gives one spelling to struct types that were one type before LLVM 3.0, where their values meet.
    ///
    /// Structs of the same shape used to be the same type, whatever their names. Now each name is a type
    /// of its own. Types that only pointers led to never meet, and stay as they are.
    ///
    /// ```llvm
    /// %point = type { i32, i32 }
    /// %size = type { i32, i32 }
    /// define %point @corner(%size %s) {
    ///   ret %point %s
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %point = type { i32, i32 }
    /// %size = type { i32, i32 }
    /// define %point @corner(%point %s) {
    ///   ret %point %s
    /// }
    /// ```
    ID = "struct-identity"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .since(Release::major(15))
        .on_module(watch_for_meetings)
        .repairs_with(unify)
}

/// The nodes at which a value of one type may be taken for another.
const MEETINGS: &[SyntaxKind] =
    &[TYPED_VALUE, AGGREGATE, PHI, SELECT, RET, INSERT_VALUE, CALL, INVOKE, BODY];

fn watch_for_meetings(cx: &mut Context<'_>) -> Option<()> {
    if cx.module().items_of(TYPE_DEF).next().is_some() {
        cx.on(MEETINGS, |node, cx| {
            let parent = cx.parent()?;
            let mut classes = Classes::default();
            meetings(node, parent, cx.module(), &|| cx.scope(node), &mut |one, other| {
                classes.join(cx.module(), one, other)
            });
            (!classes.parents.is_empty()).then(|| cx.request_repair())
        });
    }
    Some(())
}

fn unify(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let mut classes = Classes::default();
    module.scan(module.items(), |_, item| {
        let scope = std::cell::LazyCell::new(|| Scope::new(module, item));
        for parent in item.descendants() {
            for node in parent.children().filter(|node| MEETINGS.contains(&node.kind())) {
                meetings(node, parent, module, &|| &*scope, &mut |one, other| {
                    classes.join(module, one, other)
                });
            }
        }
    });
    let respelled = |ty: &Type| match ty {
        Type::Named(name) => {
            Some((Name::clone(name), classes.respelled(ty, 0))).filter(|(_, new)| new != ty)
        }
        _ => None,
    };
    let spellings: FxHashMap<Name<'static>, Type> =
        classes.parents.keys().filter_map(respelled).collect();
    cx.on(&[NAMED_TYPE], move |name, cx| {
        let spellings: &FxHashMap<Name<'_>, Type> = &spellings;
        let spelling = spellings.get(&Name::parse(name.text()))?;
        // These only measure the type, and have no value of it.
        let holder = cx.ancestors().find(|node| !node.kind().is_type())?;
        (!matches!(holder.kind(), ALLOCA | GEP | CONST_GEP | ATTRIBUTE))
            .then(|| cx.replace(name, spelling))
    });
    Some(())
}

/// Tells `meet` each pair of aggregate types that must be one type for `node` to be valid.
fn meetings<'a, S: std::ops::Deref<Target = Scope<'a>>>(
    node: Node<'a>,
    parent: Node<'a>,
    module: &Module<'_>,
    scope: &dyn Fn() -> S,
    meet: &mut dyn FnMut(Option<Type>, Option<Type>),
) -> Option<()> {
    let may_hold_struct =
        |ty: &Node<'_>| matches!(ty.kind(), NAMED_TYPE | STRUCT_TYPE | ARRAY_TYPE);
    let written = |holder: Node<'_>| module.ty(holder.type_child().filter(may_hold_struct)?);
    let mut operands = node.children().filter(|child| child.kind() == TYPED_VALUE);
    match node.kind() {
        TYPED_VALUE => meet(Some(written(node)?), scope().value_type(node.value_child()?)),
        BODY => {
            let mut types = exception_holders(node).map(|it| module.ty(leading_type(it)?));
            let first = types.next()?;
            types.for_each(|other| meet(first.clone(), other));
        }
        SELECT => meet(written(operands.nth(1)?), written(operands.next()?)),
        RET if node.token(COMMA).is_some() => {
            let results = written(scope().root())?;
            for (operand, index) in operands.zip(0..) {
                meet(written(operand), module.member(&results, index));
            }
        }
        RET => meet(Some(written(operands.next()?)?), written(scope().root())),
        PHI => {
            let ty = written(node)?;
            for value in ast::Phi::cast(node)?.incoming().filter_map(ast::Incoming::value) {
                meet(Some(ty.clone()), scope().value_type(value));
            }
        }
        INSERT_VALUE => {
            let (aggregate, element) = (operands.next()?, written(operands.next()?)?);
            let mut indices = ast::Instruction::cast(node)?.indices();
            meet(
                Some(element),
                indices.try_fold(written(aggregate)?, |ty, index| module.member(&ty, index)),
            );
        }
        AGGREGATE => {
            let mut body = None;
            for (index, element) in
                operands.enumerate().filter_map(|(index, element)| Some((index, written(element)?)))
            {
                let body = body.get_or_insert_with(|| module.body(&written(parent)?)).as_ref()?;
                meet(Some(element), module.member(body, index as u64));
            }
        }
        _ => {
            let call = ast::Call::cast(node)?;
            // Pointers hide whatever they lead to.
            let function = call.written_type().and_then(|ty| match ty.kind() {
                POINTER_TYPE => ty.type_child(),
                _ => Some(ty),
            });
            let hides_structs = function.is_none_or(|ty| match ty.kind() {
                FUNCTION_TYPE => !ty.type_child().is_some_and(|it| may_hold_struct(&it)),
                NAMED_TYPE => !module.has_type_aliases(),
                _ => true,
            });
            if hides_structs
                && written(node).is_none()
                && call.args().all(|arg| written(arg.node()).is_none())
            {
                return None;
            }
            let used = scope().call_signature(call)?;
            let callee = module
                .definition(ast::Reference::cast(call.callee()?)?)
                .and_then(|callee| module.signature(callee.cast()?));
            for (arg, param) in call.args().zip(&used.params) {
                meet(written(arg.node()), Some(param.clone()));
            }
            // Since pointers are opaque a call may differ from its callee, so that alone shows no old module.
            let declared = callee
                .filter(|declared| *declared != used && module.era().latest < Release::new(3, 7))?;
            meet(Some(used.result), Some(declared.result));
            used.params
                .into_iter()
                .zip(declared.params)
                .for_each(|(one, other)| meet(Some(one), Some(other)));
        }
    }
    Some(())
}

/// Struct types that are one type, as a union-find forest.
#[derive(Default)]
struct Classes {
    parents: FxHashMap<Type, Type>,
}

impl Classes {
    /// Joins two types and their members, if they have one shape.
    fn join(&mut self, module: &Module<'_>, one: Option<Type>, other: Option<Type>) {
        let Some((one, other)) =
            one.zip(other).filter(|(one, other)| self.root(one) != self.root(other))
        else {
            return;
        };
        let (mut pairs, mut seen) = (vec![(one, other)], FxHashSet::default());
        let mut structs = Vec::new();
        while let Some((one, other)) = pairs.pop() {
            if one == other || !seen.insert((one.clone(), other.clone())) {
                continue;
            }
            match (module.body(&one), module.body(&other)) {
                (
                    Some(Type::Array(length, element)),
                    Some(Type::Array(other_length, other_element)),
                ) if length == other_length => {
                    pairs.push((Type::clone(&element), Type::clone(&other_element)));
                }
                (
                    Some(Type::Struct { fields, is_packed }),
                    Some(Type::Struct { fields: other_fields, is_packed: other_is_packed }),
                ) if (fields.len(), is_packed) == (other_fields.len(), other_is_packed) => {
                    pairs.extend(fields.iter().cloned().zip(other_fields.iter().cloned()));
                    structs.push((one, other));
                }
                _ => return,
            }
        }
        // A struct with no name cannot be renamed, so it stands for its class; else the first name does.
        let rank = |ty: &Type| match ty {
            Type::Named(name) => module.type_def(name).map(|item| item.index()),
            _ => None,
        };
        for (one, other) in structs {
            let mut roots = [self.root(&one).clone(), self.root(&other).clone()];
            roots.sort_by_key(rank);
            let [kept, joined] = roots;
            for member in [one, other, joined].into_iter().filter(|member| *member != kept) {
                self.parents.insert(member, kept.clone());
            }
        }
    }

    fn root<'t>(&'t self, ty: &'t Type) -> &'t Type {
        std::iter::successors(Some(ty), |ty| self.parents.get(ty)).last().unwrap_or(ty)
    }

    fn respelled(&self, ty: &Type, depth: u32) -> Type {
        match self.root(ty) {
            root if depth > MAX_DEPTH => root.clone(),
            Type::Array(length, element) => {
                Type::Array(*length, self.respelled(element, depth + 1).into())
            }
            Type::Struct { fields, is_packed } => Type::Struct {
                fields: fields.iter().map(|field| self.respelled(field, depth + 1)).collect(),
                is_packed: *is_packed,
            },
            root => root.clone(),
        }
    }
}
