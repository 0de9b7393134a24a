use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use llup_ir::{CallForm, Module, Release, Scope, Signature};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, SyntaxKind, TextRange, TextSize};
use llup_text::Code;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::naming::ItemNames;
use crate::pass::Visitor;
use crate::plan::{Action, Declaration, Plan};
use crate::{PassId, Regions, Settings, Spell, text};
use crate::{RegionKind, Surroundings, codes, renumber};

/// What a [`Pass`](crate::Pass) sees of the module, and how it asks for edits.
///
/// Edits are on ranges of the unchanged text, and take effect together. They may nest. An edit inside
/// a replaced range shows only where the replacement takes that part of the source along; edits that
/// cross, or two different replacements of one range, are an error. A visitor edits only the item
/// that it is in, and the comment after it.
///
/// ```
/// use llup_rewrite::syntax::ast;
/// use llup_rewrite::{edit, text};
///
/// let edited = edit("define i32 @id(i32 %x) {\n  ret i32 %x ; as it came\n}", |cx| {
///     let function: ast::Function = cx.module().global(&"id".into())?.cast()?;
///     let ret = function.instructions().last()?;
///     let (result, name) = (ret.operands().next()?, cx.new_local(ret, "x"));
///     cx.insert_line_before(ret, text!("%{} = freeze {}", name, result));
///     cx.replace(ret, text!("ret {} %{}", result.ty()?, name));
///     Some(())
/// })?;
/// let body = "  %x1 = freeze i32 %x\n  ret i32 %x1 ; as it came";
/// assert_eq!(edited.text, format!("define i32 @id(i32 %x) {{\n{body}\n}}"));
/// # Ok::<(), llup_rewrite::EditError>(())
/// ```
pub struct Context<'a> {
    pub(super) surroundings: Surroundings<'a>,
    pub(super) plan: &'a mut Plan,
    pub(super) pass: PassId,
    /// Whether the pass has nothing to say of this kind of region.
    pub(super) is_muted: bool,
    pub(super) is_in_fix: bool,
    /// From the item down to the parent of the visited node.
    pub(super) ancestors: Vec<Node<'a>>,
    pub(super) added_visitors: Vec<Visitor>,
    /// `None` in a module hook.
    pub(super) item: Option<Node<'a>>,
    pub(super) item_names: ItemNames,
    /// The passes that have [begun on this item](Context::is_first_in_item).
    pub(super) begun: Vec<PassId>,
    scopes: RefCell<FxHashMap<TextSize, Rc<Scope<'a>>>>,
    claimed: FxHashSet<TextRange>,
    /// The new names of each function, with the next suffix to try after each.
    new_names: FxHashMap<(TextSize, String), u32>,
    next_metadata: Option<u32>,
}

/// Reading.
impl<'a> Context<'a> {
    pub(super) fn new(
        surroundings: Surroundings<'a>,
        plan: &'a mut Plan,
        item: Option<Node<'a>>,
    ) -> Context<'a> {
        let start = item.map(|item| item.range().start()).unwrap_or_default();
        let new_names = plan
            .new_locals
            .iter()
            .filter_map(|(_, name)| Some(((start, name.as_str()?.to_owned()), 1)))
            .collect();
        let (ancestors, added_visitors, scopes, claimed) = Default::default();
        Context {
            surroundings,
            plan,
            pass: PassId::new(""),
            is_muted: false,
            is_in_fix: false,
            ancestors,
            added_visitors,
            item,
            item_names: ItemNames::default(),
            begun: Vec::new(),
            scopes,
            claimed,
            new_names,
            next_metadata: None,
        }
    }

    /// The module as it is before this stage's edits.
    pub fn module(&self) -> &'a Module<'a> {
        self.surroundings.module
    }

    /// The options of the upgrade.
    pub fn options(&self) -> &'a Settings {
        self.surroundings.settings
    }

    /// The release that must accept the result.
    pub fn target(&self) -> Release {
        self.options().target
    }

    /// What kind of piece of IR this is.
    pub fn region(&self) -> RegionKind {
        self.surroundings.kind
    }

    /// Whether all uses and definitions are in sight, as they are not in an excerpt or a fragment.
    pub fn is_whole(&self) -> bool {
        self.is_in(Regions::WHOLE)
    }

    /// Whether this piece of IR is of one of these kinds. A pass says where it has work with
    /// [`Pass::serves`](crate::Pass::serves), and asks this only where the rewrite itself differs.
    pub fn is_in(&self, regions: Regions) -> bool {
        regions.contains(self.surroundings.region)
    }

    /// In the last stage: the input, and where an offset lay in it. `None` if nothing has changed.
    pub fn in_input(&self, offset: TextSize) -> Option<(&'a str, TextSize)> {
        let (input, map) = self.surroundings.input?;
        Some((input, map.old_range(TextRange::empty(offset)).start()))
    }

    /// In a repair: the releases that can have written the input, which the upgraded text no longer shows.
    pub fn input_era(&self) -> llup_ir::Era {
        let reading = llup_ir::Reading { written_by: self.options().from, ..Default::default() };
        match self.surroundings.input {
            Some((input, _)) => Module::read(input, reading).era(),
            None => self.module().era(),
        }
    }

    /// The nodes around the visited one, from its parent up to its item.
    pub fn ancestors(&self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.ancestors.iter().rev().copied()
    }

    /// The parent of the visited node.
    pub fn parent(&self) -> Option<Node<'a>> {
        self.ancestors.last().copied()
    }

    /// The nearest node of a view's kind around the visited one.
    pub fn enclosing<V: AstNode<'a>>(&self) -> Option<V> {
        self.ancestors().find_map(V::cast)
    }

    /// The locals of the function that holds a node. It is made once, on first use.
    pub fn scope(&self, within: impl Into<Node<'a>>) -> Rc<Scope<'a>> {
        let within = within.into();
        let item = self.item.filter(|item| item.range().contains_range(within.range()));
        let item = item
            .or_else(|| Some(self.module().item_at(within.range().start())?.node()))
            .unwrap_or(within);
        let mut scopes = self.scopes.borrow_mut();
        Rc::clone(
            scopes
                .entry(item.range().start())
                .or_insert_with(|| Rc::new(Scope::new(self.module(), item))),
        )
    }

    /// As [`Scope::call_form`], but it makes the scope only for the few calls that need it.
    pub fn call_form(&self, call: ast::Call<'a>) -> CallForm {
        self.module().call_form(call, |callee| self.scope(call).callee_type(callee))
    }

    /// As [`Scope::call_signature`], but it makes the scope only for the few calls that need it.
    pub fn call_signature(&self, call: ast::Call<'a>) -> Option<Signature> {
        self.module().call_signature(call, self.call_form(call))
    }
}

/// Editing.
impl<'a> Context<'a> {
    /// Puts a text in the place of a range. Comments in the middle of the range are kept.
    pub fn replace(&mut self, range: impl Ranged, text: impl Spell) {
        self.request(range.range(), Action::Replace, text);
    }

    /// Puts a text right before a range, whatever becomes of the range itself.
    pub fn insert_before(&mut self, range: impl Ranged, text: impl Spell) {
        self.request(range.range(), Action::Before, text);
    }

    /// Puts a text right after a range, whatever becomes of the range itself.
    pub fn insert_after(&mut self, range: impl Ranged, text: impl Spell) {
        self.request(range.range(), Action::After, text);
    }

    /// Puts a line before an instruction or an item. Give new values names, so that the numbers stay.
    pub fn insert_line_before(&mut self, statement: impl Ranged, line: impl Spell) {
        self.insert_before(statement, text!("{}\n", line));
    }

    /// As [`insert_line_before`](Context::insert_line_before), but ahead of all lines put there that
    /// way, which may then use its value.
    pub fn insert_line_first(&mut self, statement: impl Ranged, line: impl Spell) {
        self.request(statement.range(), Action::Prelude, text!("{}\n", line));
    }

    /// Puts a line after an instruction or an item. A comment after that moves to the new line.
    pub fn insert_line_after(&mut self, statement: impl Ranged, line: impl Spell) {
        self.insert_after(statement, text!("\n{}", line));
    }

    /// Removes a range with the blanks on one side, or with its line if it is alone there. A comment
    /// after it stays. For an instruction use [`erase_instruction`](Context::erase_instruction).
    pub fn erase(&mut self, range: impl Ranged) {
        self.request(range.range(), Action::Erase, "");
    }

    /// Removes an element of a list with one of its commas. Several of one list may go.
    pub fn erase_from_list(&mut self, list: &[impl Ranged], is_erased: impl Fn(usize) -> bool) {
        let first_kept = (0..list.len()).find(|&index| !is_erased(index));
        for (index, element) in list.iter().enumerate().filter(|&(index, _)| is_erased(index)) {
            let range = match (first_kept, list.get(index + 1)) {
                (Some(kept), _) if kept < index => {
                    element.range().cover_offset(list[index - 1].range().end())
                }
                (_, Some(next)) => element.range().cover_offset(next.range().start()),
                (_, None) => element.range(),
            };
            self.replace(range, "");
        }
    }

    /// Removes an instruction whose result has no uses left, and renumbers what follows.
    pub fn erase_instruction(&mut self, instruction: ast::Instruction<'a>) {
        self.erase(instruction);
        self.release_number(instruction.node());
    }

    /// Says that a parameter, block or instruction no longer takes a number, as it is gone, named or
    /// void now. Its function is renumbered. This does nothing for one that took no number.
    pub fn release_number(&mut self, definition: Node<'a>) {
        self.plan.unnumbered.push(renumber::mark(definition));
    }

    /// A name for a new value or block in the function that holds a node: `hint`, or `hint` and a number.
    pub fn new_local(&mut self, within: impl Into<Node<'a>>, hint: &str) -> Name<'static> {
        let scope = self.scope(within);
        let function = scope.root().range();
        let key = |name: &str| (function.start(), name.to_owned());
        let mut name = hint.to_owned();
        while scope.get(&name.as_str().into()).is_some() || self.new_names.contains_key(&key(&name))
        {
            let suffix = self.new_names.entry(key(hint)).or_insert(1);
            name = format!("{hint}{suffix}");
            *suffix += 1;
        }
        self.new_names.insert(key(&name), 1);
        self.plan.new_locals.push((function, name.clone().into()));
        name.into()
    }

    /// A number for a new metadata node. Only a module hook may ask, as visitors run in any order.
    pub fn new_metadata(&mut self) -> u32 {
        debug_assert!(self.item.is_none());
        let highest = || {
            self.surroundings
                .module
                .items_of(SyntaxKind::METADATA_DEF)
                .filter_map(|item| item.number())
                .max()
        };
        let number = self
            .next_metadata
            .unwrap_or_else(|| highest().map_or(0, |highest| highest.saturating_add(1)));
        self.next_metadata = Some(number.saturating_add(1));
        number
    }

    /// Adds the declaration of a global at the end of a whole module, once, unless it has that name already.
    pub fn declare(&mut self, name: Name<'_>, declaration: impl Into<String>) {
        if self.module().global(&name).is_none() {
            self.plan.declarations.push(Declaration {
                name: Some(name.into_owned()),
                text: declaration.into(),
                pass: self.pass,
            });
        }
    }

    /// Adds an item at the end of a whole module, once.
    pub fn append_item(&mut self, item: impl Into<String>) {
        self.plan.declarations.push(Declaration { name: None, text: item.into(), pass: self.pass });
    }

    /// From a module hook, takes a name for a global that is being renamed. It is false if the module
    /// has that name or it is taken. [`declare`](Context::declare) adds no global of a taken name.
    pub fn take_global_name(&mut self, name: &Name<'_>) -> bool {
        debug_assert!(self.item.is_none());
        self.module().global(name).is_none()
            && self.plan.taken_globals.insert(name.clone().into_owned())
    }

    /// Takes a range for this pass. It is false if a pass that ran earlier on this item, or an
    /// earlier module hook, has taken it: that is how passes share what either could rewrite.
    pub fn claim(&mut self, range: impl Ranged) -> bool {
        !self.surroundings.claimed.contains(&range.range()) && self.claimed.insert(range.range())
    }

    /// Whether [`claim`](Context::claim) would be false.
    pub fn is_claimed(&self, range: impl Ranged) -> bool {
        self.surroundings.claimed.contains(&range.range()) || self.claimed.contains(&range.range())
    }

    /// Reports a diagnostic. An error leaves the whole text untouched.
    pub fn report(&mut self, code: &'static Code, range: impl Ranged, message: impl Into<String>) {
        if !self.is_muted {
            self.report_always(code, range.range(), message.into());
        }
    }

    pub(crate) fn report_always(&mut self, code: &'static Code, range: TextRange, message: String) {
        self.plan.diagnostics.push(self.options().graded(code).at(range, message));
    }

    /// From a module hook, adds a visitor for this module only. It can hold what the hook found out,
    /// and costs nothing in modules that do not need it. Outside a [`fix`](Context::fix), its edits
    /// and those of the hook are one fix.
    pub fn on(
        &mut self,
        kinds: &'static [SyntaxKind],
        visit: impl for<'n> Fn(Node<'n>, &mut Context<'n>) -> Option<()> + Send + Sync + 'static,
    ) {
        self.added_visitors.push(Visitor { kinds, regions: Regions::ALL, visit: Box::new(visit) });
    }

    /// Asks for this pass's [repair hook](crate::Pass::repairs_with).
    pub fn request_repair(&mut self) {
        if !self.plan.repairs.contains(&self.pass) {
            self.plan.repairs.push(self.pass);
        }
    }

    fn request(&mut self, range: TextRange, action: Action, text: impl Spell) {
        let (source, before) = (self.module().text(), self.plan.checkpoint());
        self.plan.push(range, action, text, self.pass);
        let is_foreign = |range: TextRange| source.get(Range::<usize>::from(range)).is_none();
        if is_foreign(range) || self.plan.sources_since(before).any(is_foreign) {
            self.plan.roll_back(before);
            let message = format!("`{}` names a range that is no part of the text", self.pass);
            self.report_always(&codes::INVALID_EDIT, TextRange::default(), message);
        }
    }

    pub(super) fn into_claims(self) -> FxHashSet<TextRange> {
        self.claimed
    }
}
