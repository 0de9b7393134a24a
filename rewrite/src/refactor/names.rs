//! Renaming, and naming what has only a number.

use llup_engine::operations::{ItemRenaming, check_name, is_intrinsic};
use llup_ir::{Item, Local, Symbol};
use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, Name, Ranged, TextRange, TextSize, tokenize};

use super::any_format::change_names;
use crate::{
    Code, Context, EditError, Edited, Expected, Format, Reason, Refusal, RegionKind, Severity,
    try_edit,
};

pub(super) static NAME_IN_STRING: Code = Code {
    name: "name-in-string",
    severity: Severity::Warning,
    explanation: "Inline assembly, an attribute or a summary has the old name of a renamed global in a \
        string. llup cannot tell what a string means, so it stays.",
    remedy: "If the string names the global, change it by hand.",
};

/// What [`rename`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    sigil: char,
    old: Name<'static>,
    new: String,
    function: Option<Name<'static>>,
}

impl Renaming {
    /// From `@global`, `%type`, `%local`, `$comdat` or `!metadata` to a name, which may lack the sigil.
    /// With no sigil at all it is a global. A `%name` that is no type is the local of every function.
    pub fn new(old: &str, new: &str) -> Result<Renaming, Refusal> {
        let sigil_of = |name: &str| name.chars().next().filter(|first| "@%$!".contains(*first));
        let sigil = sigil_of(old).or(sigil_of(new)).unwrap_or('@');
        if sigil_of(new).is_some_and(|it| it != sigil) {
            return Err(Reason::BadArgument
                .at(TextRange::default(), format!("`{old}` and `{new}` have different sigils")));
        }
        let old = Name::parse(old).into_owned();
        check_name(old.as_str().unwrap_or("number"), TextRange::default())?;
        Ok(Renaming { sigil, old, new: new_name(new)?, function: None })
    }

    /// Renames only the local of this function.
    pub fn in_function(self, function: &str) -> Result<Renaming, Refusal> {
        if self.sigil != '%' {
            return Err(Reason::BadArgument
                .at(TextRange::default(), "only a `%local` is renamed within a function"));
        }
        Ok(Renaming { function: Some(Name::parse(function).into_owned()), ..self })
    }

    fn apply(&self, cx: &mut Context<'_>) -> Result<(), Refusal> {
        let module = cx.module();
        let item = module.named(self.sigil, &self.old).filter(|_| self.function.is_none());
        if self.sigil == '%' && item.is_none() {
            let is_chosen = |it: &Item<'_>| self.function.is_none() || it.name() == self.function;
            for function in module
                .items()
                .filter(|it| matches!(it.kind(), FUNCTION | FRAGMENT))
                .filter(is_chosen)
            {
                let scope = cx.scope(function);
                scope.get(&self.old).map_or(Ok(()), |local| rename_local(cx, local, &self.new))?;
            }
            return Ok(());
        }
        item.map_or(Ok(()), |item| rename_item(cx, item, &self.new))?;
        // An excerpt may use what it does not define, and in lines that do not parse.
        if self.sigil == '@' && (item.is_none() || cx.region() != RegionKind::Module) {
            let text = module.text();
            let is_old = |(kind, range): &(_, TextRange)| {
                *kind == GLOBAL_NAME && Name::parse(&text[*range]) == self.old
            };
            for (_, range) in tokenize(text, Dialect::Ir).filter(is_old) {
                cx.replace(range, format!("@{}", Name::from(&*self.new)));
            }
        }
        Ok(())
    }
}

/// Renames something in all the IR of a text, and in its directives, RUN lines and machine code.
///
/// A name that is taken is refused, and so is a text that has nothing of the old name.
pub fn rename(text: &str, renaming: &Renaming, format: Format) -> Result<Edited, EditError> {
    let Renaming { sigil, old, new, .. } = renaming.clone();
    let known =
        (sigil != '%').then(|| ItemRenaming { sigil, old: old.clone(), new: new.clone().into() });
    let renaming = renaming.clone();
    let edited = change_names(text, format, "rename", known, move |cx| renaming.apply(cx))?;
    if edited.edits.is_empty() && old != new.into() {
        return Err(Refusal::undefined(&format!("{sigil}{old}")).into());
    }
    Ok(edited)
}

/// Renames what the name at an offset of a module stands for, as an editor asks.
/// [`Module::symbol_at`](crate::model::Module::symbol_at) says beforehand what that is.
pub fn rename_at(text: &str, offset: TextSize, new: &str) -> Result<Edited, EditError> {
    try_edit(text, |cx| {
        let place = TextRange::empty(offset.min(TextSize::of(text)));
        let (written, symbol) =
            cx.module().symbol_at(offset).expected("a name that the module defines", place)?;
        let new = new_name(new).map_err(|it| it.reason.at(written, it.diagnostic.message))?;
        match symbol {
            Symbol::Item(item) => rename_item(cx, item, &new),
            Symbol::Local(_, local) => rename_local(cx, &local, &new),
        }
    })
}

/// Names every unnamed parameter, block and result after its number: `%arg0`, `entry`, `bb3`, `%v4`.
/// Instructions can then be added and removed with no renumbering.
pub fn name_values(text: &str, format: Format) -> Result<Edited, EditError> {
    change_names(text, format, "name-values", None, |cx| {
        for function in cx.module().items().filter(|it| matches!(it.kind(), FUNCTION | FRAGMENT)) {
            let scope = cx.scope(function);
            let entry = scope
                .locals()
                .iter()
                .find(|it| it.node.kind() == BLOCK && function.kind() == FUNCTION);
            // A listing cannot gain a line, and where lines are left out it is unknown where blocks begin.
            let takes_labels = cx.region() == RegionKind::Module
                || (cx.region() != RegionKind::Listing
                    && scope.root().descendants().all(|it| it.kind() != ERROR));
            for local in scope.locals() {
                let name = match (&local.name, local.node.kind()) {
                    (Name::Text(_), _) => continue,
                    (_, BLOCK) if local.token.is_none() && !takes_labels => continue,
                    (_, BLOCK) if Some(local) == entry => "entry".to_owned(),
                    (number, BLOCK) => format!("bb{number}"),
                    (number, PARAM) => format!("arg{number}"),
                    (number, _) => format!("v{number}"),
                };
                cx.rename(local, &name);
            }
        }
        Ok(())
    })
}

fn new_name(written: &str) -> Result<String, Refusal> {
    let Name::Text(name) = Name::parse(written) else {
        return Err(Reason::BadArgument.at(
            TextRange::default(),
            format!("`{written}` is a number, which only its place can give"),
        ));
    };
    check_name(&name, TextRange::default()).map(|()| name.into_owned())
}

fn rename_local<'a>(cx: &mut Context<'a>, local: &Local<'a>, new: &str) -> Result<(), Refusal> {
    if let Some(other) = cx.scope(local).get(&new.into()).filter(|&other| other != local) {
        let place = other.token.map_or(other.range(), |token| token.range());
        return Err(Reason::NameTaken.at(place, format!("`%{}` is taken", other.name)));
    }
    cx.rename(local, new);
    Ok(())
}

fn rename_item<'a>(cx: &mut Context<'a>, item: Item<'a>, new: &str) -> Result<(), Refusal> {
    let (module, name) = (cx.module(), Name::from(new));
    let head = |item: Item<'_>| item.name_range().unwrap_or(item.range());
    let (sigil, old) = item.sigil().zip(item.name()).expected("an item with a name", item)?;
    if matches!(item.kind(), METADATA_DEF | ATTRIBUTE_GROUP) {
        return Err(Reason::Forbidden.at(head(item), "this can only have a number"));
    }
    if old == name {
        return Ok(());
    }
    let comdat = module.comdat(&name).filter(|_| sigil == '@' && module.comdat(&old).is_some());
    if let Some(other) = module.named(sigil, &name).or(comdat) {
        return Err(Reason::NameTaken
            .at(head(other), format!("`{}` is taken", &module.text()[head(other)])));
    }
    if sigil == '@' && is_intrinsic(&old) != is_intrinsic(&name) {
        return Err(Reason::Forbidden
            .at(head(item), "names that begin with `llvm.` are for LLVM's intrinsics"));
    }
    cx.rename(item, new);
    old.as_str().filter(|_| sigil == '@').into_iter().for_each(|old| warn_of_strings(cx, old));
    Ok(())
}

fn warn_of_strings(cx: &mut Context<'_>, old: &str) {
    let module = cx.module();
    let may_name_symbols = |it: &Item<'_>| {
        matches!(it.kind(), FUNCTION | MODULE_ASM | ATTRIBUTE_GROUP | SUMMARY_ENTRY)
    };
    let is_old = |word: &str| word == old || word.strip_prefix('_') == Some(old);
    for (kind, range) in module
        .items()
        .filter(may_name_symbols)
        .filter(|it| it.may_mention(old))
        .flat_map(Item::tokens)
    {
        let string = if kind == STRING { Name::parse(&module.text()[range]) } else { continue };
        let mut words = string
            .as_str()
            .unwrap_or_default()
            .split(|it: char| !it.is_alphanumeric() && !"_.".contains(it));
        if words.any(is_old) {
            cx.report(&NAME_IN_STRING, range, format!("this string still has `{old}`"));
        }
    }
}
