//! What today's nodes say and descriptors left to their place in a list, or to a name.

use llup_ir::{Item, MetadataNode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::nodes;
use super::code::Definition;
use super::descriptors::{Descriptors, Old};
use super::dwarf::{Kind, Tag};
use super::layouts::Slot;
use crate::prelude::*;

/// From 2.9 on, the line of a variable has the number of its argument in the upper byte.
const LINE_BITS: u32 = 24;

/// The first release in which a function lists what is imported in it.
const LOCAL_IMPORTS: Release = Release::major(17);

/// A longer chain of imports of imports is taken for a cycle.
const MOST_IMPORTS: usize = 256;

pub(super) struct Links<'a> {
    pub(super) among: &'a Descriptors<'a>,
    /// The subprogram of each function that has one.
    pub(super) subprograms: FxHashMap<Name<'a>, Old<'a>>,
    first_unit: Old<'a>,
    /// The unit that lists a descriptor.
    owners: FxHashMap<Old<'a>, Old<'a>>,
    /// What each unit and subprogram is to list.
    lists: FxHashMap<(Old<'a>, Slot), Vec<Old<'a>>>,
    listed: FxHashSet<(Old<'a>, Slot, Old<'a>)>,
    /// The subprograms that have code or variables, whatever they say of themselves.
    with_code: FxHashSet<Old<'a>>,
    /// The variables with no valid scope, and the function that uses each.
    adopted: FxHashMap<Old<'a>, Old<'a>>,
    arguments: FxHashMap<Old<'a>, u16>,
}

/// The lists that were named metadata up to 3.0, each with the part of a unit or a subprogram that took over.
pub(super) fn named_lists<'a>(module: &'a Module<'a>) -> impl Iterator<Item = (Item<'a>, Slot)> {
    module.items_of(NAMED_METADATA).filter_map(|item| {
        let slot = match item.name()?.as_str()?.strip_prefix("llvm.dbg.")?.split('.').next()? {
            "sp" => Slot::Subprograms,
            "gv" => Slot::Globals,
            "enum" => Slot::Enums,
            "ty" => Slot::RetainedTypes,
            "lv" => Slot::Variables,
            _ => return None,
        };
        Some((item, slot))
    })
}

impl<'a> Links<'a> {
    pub(super) fn new(
        among: &'a Descriptors<'a>,
        definitions: &[Definition<'a>],
        target: Release,
    ) -> Option<Links<'a>> {
        let first_unit = among.of_kind(Kind::Unit).next()?;
        let (subprograms, owners, lists, listed, with_code, adopted, arguments) =
            Default::default();
        let mut links = Links {
            among,
            subprograms,
            first_unit,
            owners,
            lists,
            listed,
            with_code,
            adopted,
            arguments,
        };
        links.match_functions(definitions);
        let is_inner =
            |old: &Old<'a>| old.kind.is_block() || matches!(old.kind, Kind::Local | Kind::Location);
        links.with_code.extend(among.iter().filter(is_inner).filter_map(Old::subprogram));
        for definition in definitions {
            let Some(&function) = links.subprograms.get(&definition.name) else { continue };
            let homeless = definition.variables().filter(|it| it.subprogram().is_none());
            homeless.for_each(|variable| _ = links.adopted.entry(variable).or_insert(function));
        }
        let retained = links.fill_lists(target);
        let used = definitions.iter().flat_map(Definition::variables);
        links.number_arguments(retained.into_iter().chain(used).chain(among.of_kind(Kind::Local)));
        Some(links)
    }

    /// The unit that lists a descriptor, or that its scopes or their files lead to.
    pub(super) fn unit_of(&self, old: Old<'a>) -> Old<'a> {
        let unit = old.chain(Slot::Scope).find_map(|scope| {
            let file = scope.link(Slot::File).unwrap_or(scope);
            let named = file.link(Slot::Unit).or(Some(file).filter(|it| it.kind == Kind::Unit));
            self.owners.get(&scope).copied().or(named)
        });
        unit.unwrap_or(self.first_unit)
    }

    pub(super) fn list(&self, holder: Old<'a>, slot: Slot) -> &[Old<'a>] {
        self.lists.get(&(holder, slot)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_definition(&self, subprogram: Old<'a>) -> bool {
        subprogram.is(Slot::IsDefinition) || self.with_code.contains(&subprogram)
    }

    pub(super) fn scope_of_local(&self, variable: Old<'a>) -> Option<Old<'a>> {
        let own = variable.subprogram().and(variable.link(Slot::Scope));
        own.or_else(|| self.adopted.get(&variable).copied())
    }

    /// Its place among the arguments, counted from 1, or else 0.
    pub(super) fn argument(&self, variable: Old<'a>) -> u16 {
        self.arguments.get(&variable).copied().unwrap_or_default()
    }

    /// Whether it has a modern form. What belongs in a function has none outside one.
    pub(super) fn is_valid(&self, old: Old<'a>) -> bool {
        match old.kind {
            Kind::Block | Kind::BlockFile => old.subprogram().is_some(),
            Kind::Local => self.scope_of_local(old).is_some(),
            Kind::Location => old.chain(Slot::InlinedAt).all(|frame| frame.subprogram().is_some()),
            Kind::Import => {
                old.chain(Slot::Entity).nth(MOST_IMPORTS).is_none()
                    && old.chain(Slot::Entity).last().is_some_and(|it| it.kind != Kind::Import)
            }
            Kind::Subprogram if old.is_made_up => self.with_code.contains(&old),
            Kind::Unknown => false,
            _ => true,
        }
    }

    /// A subprogram names its function from 2.8 on. Where none does, LLVM went by locations and names.
    fn match_functions(&mut self, definitions: &[Definition<'a>]) {
        let mut naming: FxHashMap<Name<'a>, Vec<Old<'a>>> = FxHashMap::default();
        let mut made_up: FxHashMap<Name<'a>, Old<'a>> = FxHashMap::default();
        for subprogram in self.among.of_kind(Kind::Subprogram) {
            if subprogram.is_made_up {
                made_up.insert(symbol(subprogram), subprogram);
            } else if let Some(function) = subprogram.constant().and_then(nodes::named_global) {
                naming.entry(function).or_default().push(subprogram);
            }
        }
        // Linking left a subprogram for each module that had a copy of the function.
        self.assign(definitions, |function, _| {
            let all = naming.get(&function.name)?;
            let used = function.outermost_scopes().find(|scope| all.contains(scope));
            used.or(all.iter().copied().find(|it| it.is(Slot::IsDefinition)))
        });
        self.assign(definitions, |function, taken| {
            let is_own =
                |scope: &Old<'a>| !taken.contains(scope) && symbol(*scope) == function.name;
            function.outermost_scopes().find(is_own).or(made_up.get(&function.name).copied())
        });
    }

    /// Lets each function that has no subprogram yet choose one, knowing which are taken.
    fn assign(
        &mut self,
        definitions: &[Definition<'a>],
        choose: impl Fn(&Definition<'a>, &FxHashSet<Old<'a>>) -> Option<Old<'a>>,
    ) {
        for function in definitions {
            if !self.subprograms.contains_key(&function.name)
                && let Some(subprogram) = choose(function, &self.with_code)
            {
                self.with_code.insert(subprogram);
                self.subprograms.insert(function.name.clone(), subprogram);
            }
        }
    }

    /// Gives the variables that are listed, in their order.
    fn fill_lists(&mut self, target: Release) -> Vec<Old<'a>> {
        use Slot::*;
        let (among, mut entries) = (self.among, Vec::new());
        for holder in among.iter().filter(|it| matches!(it.kind, Kind::Unit | Kind::Subprogram)) {
            for slot in [Enums, RetainedTypes, Subprograms, Globals, Variables, Imports] {
                entries
                    .extend(holder.list(slot).into_iter().flatten().map(|it| (holder, slot, it)));
            }
        }
        for &(unit, _, old) in entries.iter().filter(|(holder, ..)| holder.kind == Kind::Unit) {
            self.owners.entry(old).or_insert(unit);
        }
        for (item, slot) in named_lists(among.module) {
            let operands = item.metadata_node().into_iter().flat_map(MetadataNode::operands);
            let listed = operands.filter_map(|operand| among.get(operand));
            let fitting = listed.filter(|&old| self.first_unit.accepts(slot, old));
            entries.extend(fitting.map(|old| (self.unit_of(old), slot, old)));
        }
        let mut variables = Vec::new();
        for (holder, slot, old) in entries {
            let function = self.scope_of_local(old).and_then(Old::subprogram);
            let (holder, slot) = match (slot, function) {
                _ if !self.is_valid(old) => continue,
                // An inlined copy of a variable is now the variable itself.
                (Variables, _) if old.link(InlinedAt).is_some() => continue,
                (Variables, Some(function)) => (function, Variables),
                (Imports, Some(function)) if target >= LOCAL_IMPORTS => (function, Variables),
                _ => (holder, slot),
            };
            if self.listed.insert((holder, slot, old)) {
                self.lists.entry((holder, slot)).or_default().push(old);
                variables.extend(Some(old).filter(|old| old.kind == Kind::Local));
            }
        }
        variables
    }

    /// Before 2.9 only their order told the arguments apart. No two may have one number.
    fn number_arguments(&mut self, variables: impl Iterator<Item = Old<'a>>) {
        let mut arguments: Vec<Old<'a>> = variables.filter(|it| it.tag == Tag::ARGUMENT).collect();
        arguments.sort_by_key(|argument| argument.written_argument() == 0);
        let mut taken: FxHashMap<Option<Old<'a>>, FxHashSet<u16>> = FxHashMap::default();
        let mut copies = FxHashMap::default();
        for argument in arguments {
            let scope = self.scope_of_local(argument);
            let identity = (
                [scope, argument.link(Slot::File), argument.link(Slot::Type)],
                [argument.number(Slot::Line), argument.flags().0.into()],
                argument.string(Slot::Name).into_owned(),
            );
            let taken = taken.entry(scope.and_then(Old::subprogram)).or_default();
            let number = *copies.entry(identity).or_insert_with(|| {
                let mut numbers = argument.written_argument().max(1)..u16::MAX;
                numbers.find(|&number| taken.insert(number)).unwrap_or_default()
            });
            self.arguments.insert(argument, number);
        }
    }
}

impl Old<'_> {
    pub(super) fn line(self) -> i128 {
        let bits = if self.kind == Kind::Local { LINE_BITS } else { u32::BITS };
        self.number(Slot::Line) & ((1 << bits) - 1)
    }

    fn written_argument(self) -> u16 {
        u16::from((self.number(Slot::Line) >> LINE_BITS) as u8)
    }
}

/// The name that the function of a subprogram would have.
fn symbol(subprogram: Old<'_>) -> Name<'static> {
    let linkage_name = Some(subprogram.string(Slot::LinkageName)).filter(|name| !name.is_empty());
    linkage_name.unwrap_or_else(|| subprogram.string(Slot::Name)).into_owned().into()
}
