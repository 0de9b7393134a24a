use llup_ir::Item;
use rustc_hash::FxHashMap;

use crate::prelude::*;
use crate::tokens;

static ALIAS_REMOVED: Code = Code {
    name: "alias-removed",
    severity: Severity::Error,
    explanation: "An alias must now name something that the module defines. This one names a declaration, so it can only \
        be removed, and the module would no longer offer its name to others.",
    remedy: "Define the alias in the module that defines its target. If no other module uses the name, make it `internal`.",
};

static ALIAS_TARGET: Code = Code {
    name: "alias-target",
    severity: Severity::Error,
    explanation: "LLVM rejects an alias of a declaration, of a weak alias or of itself. llup can go around the first \
        two only for an alias that has a name and stands for the whole of its target.",
    remedy: "Write the aliasee in the place of each use of the alias, and remove it.",
};

documented! {
    /// Goes around aliases of declarations and of weak aliases, which LLVM 3.5 forbade.
    ///
    /// The assembler resolved both on the spot, and so does llup. Removing an alias that is not local is an error.
    ///
    /// ```llvm
    /// @outside = external global i32
    /// @near = internal alias i32, ptr @outside
    /// @inside = global ptr @near
    /// @first = weak alias ptr, ptr @inside
    /// @second = alias ptr, ptr @first
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @outside = external global i32
    /// @inside = global ptr @outside
    /// @first = weak alias ptr, ptr @inside
    /// @second = alias ptr, ptr @inside
    /// ```
    ID = "alias-targets"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .reports([&ALIAS_REMOVED, &ALIAS_TARGET])
        .on_module(redirect)
}

/// The variable or function at the end of a chain of aliases.
#[derive(Clone, Copy)]
struct Base<'a> {
    item: Item<'a>,
    /// Whether no link adds an offset or changes the address space.
    is_same_address: bool,
}

/// The base of each alias that has been followed, by its range. One in a cycle has none.
type Bases<'a> = FxHashMap<TextRange, Option<Base<'a>>>;

fn redirect(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let (mut bases, mut new_names) = (Bases::default(), FxHashMap::default());
    for alias in module.items_of(ALIAS).filter(|&alias| is_alias(alias)) {
        let Some((reference, target)) = target_of(module, alias) else { continue };
        let Some(base) = base_of(module, alias, &mut bases) else {
            cx.report(&ALIAS_TARGET, reference, "this chain of aliases has no end");
            continue;
        };
        let base_name = text!("{}", base.item);
        let shown = base.item.name().map(|name| format!("`@{name}`")).unwrap_or_default();
        if !is_defined(base.item) && linkage(alias) != Some(AVAILABLE_EXTERNALLY_KW) {
            if !base.is_same_address || alias.number().is_some() {
                cx.report(&ALIAS_TARGET, reference, format!("the module does not define {shown}"));
                continue;
            }
            if !matches!(linkage(alias), Some(PRIVATE_KW | INTERNAL_KW | LINKER_PRIVATE_KW)) {
                cx.report(
                    &ALIAS_REMOVED,
                    alias,
                    format!("this name would be lost, as the module does not define {shown}"),
                );
            }
            _ = cx.fix_part(alias, alias, |cx| {
                cx.erase(alias);
                new_names.insert(alias.name()?.into_owned(), (alias.range(), base_name));
                Some(())
            });
        } else if is_alias(target) && matches!(linkage(target), Some(WEAK_KW | LINKONCE_KW)) {
            match base_of(module, target, &mut bases) {
                Some(base) if base.is_same_address => {
                    _ = cx.fix(reference, |cx| {
                        cx.replace(reference, base_name);
                        Some(())
                    });
                }
                _ => cx.report(&ALIAS_TARGET, reference, "this is a weak alias"),
            }
        }
    }
    (!new_names.is_empty()).then(|| {
        cx.on(&[GLOBAL_REF], move |used, cx| {
            let (alias, new_name) = new_names.get(&Name::parse(used.text()).into_owned())?;
            let redirect = |cx: &mut Context<'_>| {
                cx.replace(used, new_name);
                Some(())
            };
            cx.fix_part(*alias, used, redirect).ok()
        });
    })
}

fn base_of<'a>(module: &'a Module<'a>, alias: Item<'a>, bases: &mut Bases<'a>) -> Option<Base<'a>> {
    let (mut chain, mut link) = (Vec::new(), alias);
    let mut base = loop {
        if let Some(&known) = bases.get(&link.range()) {
            break known;
        }
        let Some((_, next)) = is_alias(link).then(|| target_of(module, link)).flatten() else {
            break Some(Base { item: link, is_same_address: true });
        };
        bases.insert(link.range(), None);
        chain.push(std::mem::replace(&mut link, next));
    };
    for &link in chain.iter().rev() {
        base = base.map(|base| Base {
            is_same_address: base.is_same_address && keeps_address(link),
            ..base
        });
        bases.insert(link.range(), base);
    }
    base
}

fn target_of<'a>(module: &'a Module<'a>, alias: Item<'a>) -> Option<(Node<'a>, Item<'a>)> {
    let reference = alias.node().descendants().find(|node| node.kind() == GLOBAL_REF)?;
    Some((reference, module.definition(ast::Reference::cast(reference)?)?))
}

fn keeps_address(alias: Item<'_>) -> bool {
    alias.node().descendants().all(|node| match node.kind() {
        CONST_CAST => node.token(BITCAST_KW).is_some(),
        LITERAL => node.integer() == Some(0),
        _ => true,
    })
}

fn is_alias(item: Item<'_>) -> bool {
    item.kind() == ALIAS && item.node().token(ALIAS_KW).is_some()
}

fn is_defined(global: Item<'_>) -> bool {
    match global.kind() {
        // Its first tokens spare a function its tree. An empty body only declared one.
        FUNCTION => {
            let mut kinds = tokens::kinds(global);
            kinds.next() == Some(DEFINE_KW)
                && kinds.next() != Some(AVAILABLE_EXTERNALLY_KW)
                && kinds.any(SyntaxKind::is_instruction_opcode)
        }
        _ => {
            linkage(global) != Some(AVAILABLE_EXTERNALLY_KW)
                && !global.cast().is_some_and(ast::Global::is_declaration)
        }
    }
}

fn linkage(global: Item<'_>) -> Option<SyntaxKind> {
    Some(global.cast::<ast::Global<'_>>()?.linkage()?.kind())
}
