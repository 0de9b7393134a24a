use llup_ir::Item;
use rustc_hash::FxHashMap;

use crate::attributes::conventions::Convention;
use crate::attributes::lists;
use crate::prelude::*;

static STRICTER_RULE: Code = Code {
    name: "stricter-rule",
    severity: Severity::Error,
    explanation: "Older releases of LLVM let this pass, and the target rejects it. There is more than one way to \
        mend it, and they differ in meaning.",
    remedy: "Change it by hand, as the message says, or pick an older target with `--to`.",
};

const DENORMAL_MODES: [&str; 5] = ["", "ieee", "preserve-sign", "positive-zero", "dynamic"];
const WIDEST_INTEGER: u32 = 1 << 23;

documented! {
    /// Refuses what LLVM once let pass, now rejects, and has no one modern form for.
    ///
    /// That is a call to a kernel or a shader, a `byval` parameter of one, an `ifunc` whose resolver returns no
    /// pointer, an unknown denormal mode, an `undef` global of a type with no body, a global integer of more
    /// than 2²³ bits, a NUL in a global's name, and a struct that holds itself.
    ///
    /// ```llvm
    /// call spir_kernel void @blur()
    /// ```
    ID = "stricter-rules"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .reports([&STRICTER_RULE])
        .on(&[CONVENTION, ALIAS, GLOBAL_VARIABLE, FUNCTION, ATTRIBUTE_GROUP], check)
        .on_module(check_structs)
}

/// What is wrong, and the first release that says so.
struct Fault {
    since: u8,
    message: &'static str,
}

impl Fault {
    fn report(self, at: TextRange, cx: &mut Context<'_>) -> Option<()> {
        (cx.target() >= Release::major(self.since))
            .then(|| cx.report(&STRICTER_RULE, at, self.message))
    }
}

fn check<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let name = node.token(GLOBAL_NAME);
    let fault = name.and_then(of_name).or_else(|| match node.kind() {
        CONVENTION => of_entry_point(node, cx.parent()?),
        ALIAS => of_resolver(node, cx.module()),
        GLOBAL_VARIABLE => of_variable(ast::GlobalVariable::cast(node)?, cx.module()),
        _ => node.views().find_map(of_attribute),
    })?;
    fault.report(name.map_or(node.range(), |name| name.range()), cx)
}

fn check_structs(cx: &mut Context<'_>) -> Option<()> {
    const SINCE: u8 = 20;
    let module = Some(cx.module()).filter(|_| cx.target() >= Release::major(SINCE))?;
    let message = "a struct cannot hold itself, other than through a pointer";
    Fault { since: SINCE, message }.report(struct_in_cycle(module)?.range(), cx)
}

/// A struct that holds itself. The search does not recurse, as a chain may be long.
fn struct_in_cycle<'a>(module: &'a Module<'a>) -> Option<Item<'a>> {
    enum Step<'a> {
        Enter(Item<'a>),
        Leave(Item<'a>),
    }
    let mut steps: Vec<_> = module.items_of(TYPE_DEF).rev().map(Step::Enter).collect();
    let mut is_open = FxHashMap::default();
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(item) => _ = is_open.insert(item.index(), false),
            Step::Enter(item) if is_open.get(&item.index()) == Some(&true) => return Some(item),
            Step::Enter(item) if is_open.contains_key(&item.index()) => {}
            Step::Enter(item) => {
                is_open.insert(item.index(), true);
                steps.push(Step::Leave(item));
                if let Some(body) = item.node().type_child().and_then(|body| module.ty(body)) {
                    body.held_structs(&mut |name| {
                        steps.extend(module.type_def(&name).map(Step::Enter))
                    });
                }
            }
        }
    }
    None
}

fn of_name(name: Token<'_>) -> Option<Fault> {
    let has_nul = Name::parse(name.text()).as_str()?.contains('\0');
    has_nul.then_some(Fault { since: 15, message: "a name cannot have a NUL in it" })
}

fn of_entry_point(convention: Node<'_>, holder: Node<'_>) -> Option<Fault> {
    let convention = Convention::of(convention).filter(|it| it.is_entry_point())?;
    let Some(function) = ast::Function::cast(holder) else {
        return Some(Fault { since: 21, message: "a kernel or a shader cannot be called" });
    };
    let mut attributes = function.params().flat_map(ast::Param::attributes);
    attributes
        .find(|attribute| attribute.keyword() == BYVAL_KW && convention.rejects_by_value())?;
    Some(Fault { since: 15, message: "this convention takes no `byval`; use `byref` or `inreg`" })
}

fn of_resolver(ifunc: Node<'_>, module: &Module<'_>) -> Option<Fault> {
    ifunc.token(IFUNC_KW)?;
    let resolver = ifunc.descendants().find(|node| node.kind() == GLOBAL_REF)?;
    let resolver =
        module.definition(ast::Reference::cast(resolver)?).filter(|it| it.kind() != ALIAS)?;
    let result = resolver.cast().and_then(|function| Some(module.signature(function)?.result));
    let message = "the resolver of an `ifunc` must be a function that returns a pointer";
    (!matches!(result, Some(Type::Pointer(..)))).then_some(Fault { since: 16, message })
}

fn of_variable(variable: ast::GlobalVariable<'_>, module: &Module<'_>) -> Option<Fault> {
    let ty = variable.ty()?;
    if ty.kind() == PRIMITIVE_TYPE {
        let is_too_wide = ty.text().strip_prefix('i')?.parse::<u32>().ok()? > WIDEST_INTEGER;
        let message = "an integer has at most 8388608 bits";
        return is_too_wide.then_some(Fault { since: 15, message });
    }
    variable.initializer().filter(|value| value.token(UNDEF_KW).is_some())?;
    module.definition(ast::Reference::cast(ty)?)?.node().child(OPAQUE_TYPE)?;
    Some(Fault { since: 21, message: "a type with no body has no `undef`" })
}

fn of_attribute(attribute: ast::Attribute<'_>) -> Option<Fault> {
    lists::key(attribute).filter(|key| key.starts_with("denormal-fp-math"))?;
    lists::value(attribute)?.split(',').find(|mode| !DENORMAL_MODES.contains(mode))?;
    let message = "the modes are `ieee`, `preserve-sign`, `positive-zero` and `dynamic`";
    Some(Fault { since: 20, message })
}
