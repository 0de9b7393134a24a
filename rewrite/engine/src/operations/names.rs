//! Renaming, and replacing all uses.

use llup_ir::{Item, Local};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Ranged, TextRange};

use super::{Reason, Refusal};
use crate::codes::INVALID_EDIT;
use crate::{Context, Spell, Text};

/// Something that has a name or a number, and uses. Methods take a `&Local` or an `Item` as it is.
#[derive(Clone, Copy, Debug)]
pub enum Definition<'d, 'a> {
    /// A parameter, a block or the result of an instruction.
    Local(&'d Local<'a>),
    /// A global, a type, a comdat, metadata or an attribute group. Its uses span items, so only a
    /// module hook may change them.
    Item(Item<'a>),
}

impl<'d, 'a> From<&'d Local<'a>> for Definition<'d, 'a> {
    fn from(local: &'d Local<'a>) -> Self {
        Definition::Local(local)
    }
}

impl<'a> From<Item<'a>> for Definition<'_, 'a> {
    fn from(item: Item<'a>) -> Self {
        Definition::Item(item)
    }
}

/// Names and uses.
impl<'a> Context<'a> {
    /// Gives a local, a global, a type, a comdat or named metadata a new name, and all its uses too.
    ///
    /// It returns the name that it took, which has a number appended if the text has `name` already
    /// or another edit took it. Quotes are added where they are needed. What was unnamed gives up
    /// its number, and a global takes the comdat of its own name along.
    pub fn rename<'d>(&mut self, what: impl Into<Definition<'d, 'a>>, name: &str) -> Name<'static>
    where
        'a: 'd,
    {
        let what = self.resolved(what.into());
        let (range, old) = match what {
            Definition::Local(local) => (local.node.range(), Some(local.name.clone())),
            Definition::Item(item) => (item.range(), item.name()),
        };
        let wanted = Name::from(name.to_owned());
        if let Err(refusal) = check_name(name, range) {
            self.report(&INVALID_EDIT, range, refusal.diagnostic.message);
            return wanted;
        }
        match what {
            _ if old.as_ref() == Some(&wanted) => wanted,
            Definition::Local(local) => {
                let name = self.new_local(local.node, name);
                self.plan_renaming(local.node, name.clone());
                name
            }
            Definition::Item(item) => self.rename_item(item, name).unwrap_or(wanted),
        }
    }

    /// Gives an unnamed local another number. All that come after it in its function need one too.
    pub fn renumber(&mut self, local: &Local<'a>, number: u32) {
        self.plan_renaming(local.node, Name::Number(number));
    }

    /// Puts a text in the place of every use, those in metadata and in the blocks of phis too.
    ///
    /// A [`Local`] or a global in the text follows renaming and renumbering, as a string cannot.
    /// A `blockaddress` keeps its block.
    pub fn replace_uses<'d>(&mut self, what: impl Into<Definition<'d, 'a>>, text: impl Spell)
    where
        'a: 'd,
    {
        let mut new = Text::default();
        new.push(text);
        match self.resolved(what.into()) {
            Definition::Local(local) => {
                let scope = self.scope(local.node);
                scope.uses(local).iter().for_each(|&used| self.replace(used, &new));
            }
            Definition::Item(item) => {
                let Some(uses) = self.uses_to_edit(item) else { return };
                let module = self.module();
                // A repeated declaration goes on declaring the old name.
                let is_use = |&used: &TextRange| {
                    module.item_at(used.start()).and_then(Item::name_range) != Some(used)
                };
                uses.of(item).filter(is_use).for_each(|used| self.respell_use(used, &new));
            }
        }
    }

    /// A repeated declaration stands for the global that it repeats.
    fn resolved<'d>(&self, what: Definition<'d, 'a>) -> Definition<'d, 'a> {
        match what {
            Definition::Item(item) if item.sigil() == Some('@') => {
                item.name().and_then(|name| self.module().global(&name)).unwrap_or(item).into()
            }
            _ => what,
        }
    }

    fn rename_item(&mut self, item: Item<'a>, hint: &str) -> Option<Name<'static>> {
        let module = self.module();
        let Some(sigil) =
            item.sigil().filter(|_| !matches!(item.kind(), METADATA_DEF | ATTRIBUTE_GROUP))
        else {
            self.report(&INVALID_EDIT, item, "this item cannot have a name");
            return None;
        };
        self.uses_to_edit(item)?;
        if let Some(name) = self.new_name_of(item).filter(|name| name.as_str() == Some(hint)) {
            return Some(name);
        }
        // COFF needs a comdat to have the name of one of its members.
        let comdat = item.name().and_then(|name| module.comdat(&name));
        let comdat = comdat.filter(|&comdat| sigil == '@' && self.new_name_of(comdat).is_none());
        let name = self.new_item_name(&[sigil, comdat.map_or(sigil, |_| '$')], hint);
        self.respell_item(item, &name, |_| true)?;
        self.follow_in_debug_info(item, &name);
        if let Some(comdat) = comdat {
            // A bare `comdat` goes by the name of its global, so it follows by itself.
            self.respell_item(comdat, &name, |used| &module.text()[used] != "comdat")?;
        }
        Some(name)
    }

    /// Renames the symbol that a global's debug info gives. The name that it has in the source stays.
    fn follow_in_debug_info(&mut self, global: Item<'a>, name: &Name<'_>) -> Option<()> {
        let module = self.module();
        let global = Some(global).filter(|_| module.may_mention("linkageName"))?;
        for attached in
            global.cast::<ast::Global<'a>>()?.attachments().filter(|it| it.name() == "dbg")
        {
            let node =
                module.definition(ast::Reference::cast(attached.value()?)?)?.metadata_node()?;
            let node = node.link("var").unwrap_or(node);
            for node in [Some(node), node.link("declaration")].into_iter().flatten() {
                let field = ast::MetadataNode::cast(node.syntax()?)?.field("linkageName");
                let symbol = field.and_then(ast::Field::value);
                if let Some(symbol) =
                    symbol.filter(|it| Some(Name::parse(it.text())) == global.name())
                {
                    self.replace(symbol, quoted(name));
                }
            }
        }
        Some(())
    }

    fn respell_item(
        &mut self,
        item: Item<'a>,
        name: &Name<'static>,
        is_respelled: impl Fn(TextRange) -> bool,
    ) -> Option<()> {
        let spelling = match item.sigil()? {
            '!' => metadata_name(name.as_str()?),
            sigil => format!("{sigil}{name}"),
        };
        match item.name_range() {
            Some(written) => self.replace(written, &spelling),
            None => self.insert_before(item.node().first_token()?, format!("{spelling} = ")),
        }
        for used in self.uses_to_edit(item)?.of(item).filter(|&used| is_respelled(used)) {
            self.respell_use(used, &spelling);
        }
        self.record_item_name(item, name.clone());
        Some(())
    }

    fn respell_use(&mut self, used: TextRange, new: impl Spell) {
        match &self.module().text()[used] {
            "comdat" => self.replace(used, crate::text!("comdat({})", new)),
            _ => self.replace(used, new),
        }
    }
}

/// Refuses what LLVM takes for no name.
pub fn check_name(name: &str, place: impl Ranged) -> Result<(), Refusal> {
    let is_name = !name.is_empty() && !name.contains('\0');
    let message = "a name can neither be empty nor hold a null byte";
    is_name.then_some(()).ok_or_else(|| Reason::BadArgument.at(place, message))
}

/// A name as a string.
pub fn quoted(name: &Name<'_>) -> String {
    format!("\"{}\"", name.to_string().trim_matches('"'))
}

/// Named metadata takes escapes but no quotes.
pub fn metadata_name(name: &str) -> String {
    let spell = |(index, byte): (usize, u8)| match byte {
        b'0'..=b'9' if index > 0 => char::from(byte).to_string(),
        b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'$' | b'.' | b'_' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    std::iter::once("!".to_owned()).chain(name.bytes().enumerate().map(spell)).collect()
}
