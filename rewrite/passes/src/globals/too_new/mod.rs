mod words;

use llup_engine::{Settings, Stage};
use llup_syntax::TextSize;

use crate::prelude::*;
use crate::releases::{self, block_comments, newer_flags, number_gaps};

pub(crate) static TOO_NEW: Code = Code {
    name: "too-new",
    severity: Severity::Error,
    explanation: "The file has a form that came after the target release. llup knows no older form with the same meaning, and the target would reject this one.",
    remedy: "Raise `--to` to the release that the message names, or later.",
};

const ITEMS: &[SyntaxKind] = &[
    TYPE_DEF,
    GLOBAL_VARIABLE,
    ALIAS,
    FUNCTION,
    ATTRIBUTE_GROUP,
    METADATA_DEF,
    NAMED_METADATA,
    SUMMARY_ENTRY,
    FRAGMENT,
];

documented! {
    /// Refuses what is newer than the target, and has no equivalent there.
    ///
    /// It reads the text that all other passes have written, and knows the attributes, flags, conventions, types and
    /// metadata that came after LLVM 15. With `--to 15` this is an error, as the convention came with 19.
    ///
    /// ```llvm
    /// declare preserve_nonecc void @next()
    /// ```
    ID = "too-new"
}

pub(super) fn pass() -> Pass {
    // It reads the upgraded text, where numbers and calls have one meaning.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .in_stage(Stage::Annotate)
        .before(Release::NEWEST)
        .only_if(|_, options| options.target < Release::LATEST || leaves_forms_of_23(options))
        .reports([&TOO_NEW])
        .on(ITEMS, check_item)
        .on_module(check_module)
}

/// The passes for what LLVM 23 brought refuse by themselves what they cannot rewrite. That spares the default
/// target a second walk, unless one of them is left out.
fn leaves_forms_of_23(options: &Settings) -> bool {
    releases::FOR_FORMS_OF_23.iter().any(|pass| options.passes.get(pass.name()).is_none())
}

/// A form, and the release that brought it.
struct Form {
    release: u8,
    range: TextRange,
    /// What to call it, if not by its text.
    name: Option<&'static str>,
}

impl Form {
    fn word(release: u8, word: impl Ranged) -> Form {
        Form { release, range: word.range(), name: None }
    }

    fn named(release: u8, at: impl Ranged, name: &'static str) -> Form {
        Form { release, range: at.range(), name: Some(name) }
    }
}

/// Reports the newest of some forms, if the target lacks it, so that one change of `--to` is enough.
fn report_newest(forms: impl Iterator<Item = Form>, cx: &mut Context<'_>) -> Option<()> {
    let Form { release, range, name } = forms.min_by_key(|form| std::cmp::Reverse(form.release))?;
    (Release::major(release) > cx.target()).then(|| {
        let name = name.map_or_else(|| format!("`{}`", &cx.module().text()[range]), str::to_owned);
        releases::refuse(cx, range, &name, release);
    })
}

fn check_module(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let gap = number_gaps::moved_globals(module).into_iter().find(|_| !module.has_fragment());
    let gap = gap.and_then(|(global, _)| global.node().token(GLOBAL_NAME));
    let gap = gap.map(|name| Form::named(19, name, "a gap in the numbers of globals"));
    report_newest(gap.into_iter().chain(block_comment(module)), cx)
}

fn check_item<'a>(item: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut forms = Vec::new();
    for node in item.descendants() {
        forms.extend(node.tokens().filter_map(|token| new_token(token, node, cx)));
        forms.extend(new_node(node, cx));
        let name = node.token(METADATA_NAME).map_or("", Token::text);
        let new_field = |field: ast::Field<'_>| {
            Some(Form::word(words::of_field(name, field.name())?, field.first_token()?))
        };
        forms.extend(node.views().filter_map(new_field));
    }
    report_newest(forms.into_iter(), cx)
}

fn new_token<'a>(token: Token<'_>, parent: Node<'a>, cx: &Context<'a>) -> Option<Form> {
    let release = match (token.kind(), parent.kind()) {
        (RECORD_NAME, _) => 19,
        (FLOAT_BITS | HEX_FLOAT | SPECIAL_FLOAT | BYTE_TYPE, _) => 23,
        (flag, _) if flag.is_flag() => newer_flags::release_of(token, parent, cx)?,
        // Blocks and attachments may have any name.
        (LABEL, FIELD) | (METADATA_NAME, METADATA_NODE) => words::of_word(token.text())?,
        (kind, _) if kind.is_word() => words::of_word(token.text())?,
        _ => return None,
    };
    Some(Form::word(release, token))
}

fn new_node<'a>(node: Node<'a>, cx: &Context<'a>) -> Option<Form> {
    let is_undeclared_intrinsic = || {
        let name = Name::parse(node.text());
        name.as_str().is_some_and(|name| name.starts_with("llvm."))
            && !cx.module().has_fragment()
            && cx.module().global(&name).is_none()
    };
    Some(match node.kind() {
        TARGET_TYPE => Form::named(16, node, "the `target` type"),
        ADDRESS_SPACE if node.token(STRING).is_some() => Form::word(16, node),
        IN_RANGE if node.token(L_PAREN).is_some() => Form::word(19, node),
        GLOBAL_REF if is_undeclared_intrinsic() => {
            Form::named(18, node, "calling an intrinsic with no declaration")
        }
        FUNCTION if cx.target() < Release::major(18) => {
            let scope = cx.scope(node);
            let (local, _) = *number_gaps::moved_locals(&scope).first()?;
            Form::named(18, local.token?, "a gap in the numbers of a function's values")
        }
        MODULE_ASM if node.child(FIELD_GROUP).is_some() => {
            Form::named(23, node, "the CPU of `module asm`")
        }
        MODULE_ASM => Form::named(
            23,
            ast::ModuleAsm::cast(node)?.lines().nth(1)?,
            "a second line of `module asm`",
        ),
        ATTRIBUTE if node.token(DEAD_ON_RETURN_KW).is_some() => {
            Form::word(23, node.child(FIELD_GROUP)?)
        }
        ATOMIC_RMW if node.views::<ast::TypedValue<'_>>().nth(1)?.ty()?.kind() == VECTOR_TYPE => {
            Form::named(19, node, "`atomicrmw` on a vector")
        }
        LOAD | STORE
            if node.token(ATOMIC_KW).is_some() && leading_type(node)?.kind() == VECTOR_TYPE =>
        {
            Form::named(22, node, "an atomic access to a vector")
        }
        ARRAY_TYPE if node.view().is_some_and(ast::SequenceType::is_scalable) => {
            Form::named(18, node, "an array of scalable vectors")
        }
        FIELD
            if matches!(ast::Field::cast(node)?.name(), "size" | "offset")
                && node.child(METADATA_REF).is_some() =>
        {
            Form::named(21, node, "metadata as a size or an offset")
        }
        SIGNED_POINTER if node.children().count() > 4 => {
            Form::named(22, node, "the fifth operand of `ptrauth`")
        }
        ALIAS => Form::named(22, node.child(ATTACHMENT)?, "metadata on an `ifunc`"),
        _ => return new_use(node, cx),
    })
}

/// What an older release parses, and its verifier then rejects.
fn new_use<'a>(node: Node<'a>, cx: &Context<'a>) -> Option<Form> {
    let module = cx.module();
    let instruction = ast::Instruction::cast(node).filter(|_| cx.target() < Release::major(17))?;
    match node.kind() {
        LOAD | ALLOCA => match module.body(&module.ty(node.type_child()?)?)? {
            Type::Vector { .. } => {
                Some(Form::named(17, instruction.attachment("range")?, "`!range` on a vector"))
            }
            Type::Struct { fields, .. } => fields
                .iter()
                .any(|field| matches!(field, Type::Vector { is_scalable: true, .. }))
                .then(|| Form::named(17, node, "a struct of scalable vectors in memory")),
            _ => None,
        },
        CALL_BR => {
            let scope = cx.scope(node);
            let uses = scope.uses(scope.defined_by(node)?);
            let mut indirect =
                instruction.successors().skip(1).filter_map(|label| scope.definition(label.node()));
            // A phi may take the result along another edge.
            let is_used_in = |block: Node<'_>, used: Node<'_>| {
                block.range().contains_range(used.range())
                    && block.path_to(used.range().start()).all(|around| around.kind() != PHI)
            };
            let used = indirect
                .find_map(|block| uses.iter().find(|&&used| is_used_in(block.node, used)))?;
            Some(Form::named(17, *used, "using the result of a `callbr` after an indirect jump"))
        }
        _ => None,
    }
}

fn block_comment(module: &Module<'_>) -> Option<Form> {
    let comment = block_comments::all(module).next()?;
    Some(Form::named(20, TextRange::at(comment.start(), TextSize::of("/*")), "the `/* */` comment"))
}
