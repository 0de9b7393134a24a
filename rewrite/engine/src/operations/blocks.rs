//! Splitting and merging blocks.

use llup_ir::{Local, Scope, comments};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, NodeOrToken, Ranged, TextRange, TextSize};
use llup_text::lines;
use rustc_hash::FxHashMap;

use super::lookup::callee_name;
use super::names::check_name;
use super::{Expected, Reason, Refusal};
use crate::{Context, Margin, Spell, Text, text};

/// The intrinsics that LLVM's verifier ties to the entry block, the head of a cycle or an edge.
const TIED_TO_THEIR_BLOCK: &[&str] = &[
    "llvm.localescape",
    "llvm.experimental.convergence.entry",
    "llvm.experimental.convergence.loop",
    "llvm.callbr.landingpad",
];

/// The intrinsics that, like a `musttail` call, must come right before their terminator.
const TIED_TO_THE_END: &[&str] = &["llvm.experimental.deoptimize", "llvm.amdgcn.cs.chain"];

/// Blocks.
impl<'a> Context<'a> {
    /// Ends a block before an instruction, with a branch to a new block that has the rest. It returns
    /// the label: `hint`, or `hint` and a number. Phis and `; preds` follow, and the branch takes the
    /// instruction's debug location. One edit may split a block several times.
    pub fn split_block(
        &mut self,
        before: impl Into<ast::Instruction<'a>>,
        hint: &str,
    ) -> Result<Name<'static>, Refusal> {
        let before = before.into();
        self.check_room_before(before)?;
        check_name(hint, before)?;
        let (scope, start) = (self.scope(before), before.range().start());
        let block = self.block_of(before).expected("an instruction in a block", before)?;
        let head =
            scope.defined_by(block.node()).expected("a block with a name or a number", before)?;
        if TIED_TO_THEIR_BLOCK.iter().any(|it| self.module().may_mention(it)) {
            let mut moved = block.instructions().filter(|it| it.range().start() >= start);
            if let Some(tied) = moved.find(|&it| calls_one_of(it, TIED_TO_THEIR_BLOCK)) {
                return Err(Reason::Forbidden.at(tied, "this call has to stay in its block"));
            }
        }

        let name = self.new_local(before, hint);
        let label = format!("{name}:");
        let source = self.module().text();
        let has_header = |it: &Local<'a>| listed_predecessors(source, it).next().is_some();
        let header = (has_header(head) || scope.successors(head).any(has_header)).then(|| {
            let padding = comments::padding(comments::COLUMN.saturating_sub(label.len()).max(1));
            text!("{}; preds = {}", &*padding, head)
        });
        let location = before.attachment("dbg");
        let branch = text!("br label %{}{}{}{}{}{}", name, location, Margin, Margin, label, header);
        self.insert_line_first(before, branch);

        let done = &mut self.item_names.done;
        done.reshaped.insert(scope.root().range().start());
        let last = done.splits.get(&block.range().start()).cloned();
        if last.as_ref().is_none_or(|&(split, _)| split <= start) {
            last.iter().for_each(|(_, asked)| self.withdraw(asked));
            let asked = self.asking(|cx| cx.pass_edges_on(&scope, head, format!("%{name}")));
            self.item_names.done.splits.insert(block.range().start(), (start, asked));
        }
        Ok(name)
    }

    /// Joins a block to the end of its only predecessor, which must have no other successor. Its phis
    /// give way to their values. If it has to move, its unnamed values get names.
    pub fn merge_block(&mut self, block: &Local<'a>) -> Result<(), Refusal> {
        let scope = self.scope(block);
        let view = ast::Block::cast(block.node).expected("a block", block.range())?;
        let place = view.label().map_or(view.range(), |label| label.range());
        let from = match scope.predecessors(block).collect::<Vec<_>>()[..] {
            [from] if from != block => from,
            _ => {
                return Err(Reason::Forbidden
                    .at(place, "this block needs one predecessor, other than itself"));
            }
        };
        let branch = from.node.view::<ast::Br<'a>>().filter(|it| !it.is_conditional());
        let branch = branch
            .ok_or_else(|| Reason::Forbidden.at(place, "no plain `br` leads to this block"))?;
        if let Some(address) = self.address_of(block)? {
            return Err(Reason::AddressTaken.at(address, "this takes the address of the block"));
        }
        let mut folded = Vec::new();
        for phi in view.views::<ast::Phi<'a>>() {
            let value =
                phi.incoming().next().and_then(ast::Incoming::value).expected("a value", phi)?;
            if scope.definition(value).is_some_and(|it| view.range().contains_range(it.range())) {
                return Err(
                    Reason::Forbidden.at(value, "this value would be used before it is defined")
                );
            }
            folded.push((phi, value));
        }

        for (phi, value) in folded {
            if let Some(result) = scope.defined_by(phi.node()) {
                self.replace_uses(result, value);
            }
            self.release_number(phi.node());
        }
        self.pass_edges_on(&scope, block, from);
        self.release_number(block.node);
        self.item_names.done.reshaped.insert(scope.root().range().start());
        let gap = (from.range().end() <= view.range().start())
            .then(|| TextRange::new(from.range().end(), view.range().start()));
        match gap.filter(|&gap| self.module().tokens(gap).next().is_none()) {
            Some(_) => self.join_blocks(branch, view),
            None => self.move_block(&scope, branch, view),
        }
        Ok(())
    }

    /// Refuses an instruction before which nothing may stand.
    pub(super) fn check_room_before(
        &self,
        instruction: ast::Instruction<'a>,
    ) -> Result<(), Refusal> {
        if matches!(instruction.kind(), PHI | LANDING_PAD | CATCH_PAD | CLEANUP_PAD | CATCH_SWITCH)
        {
            return Err(
                Reason::Forbidden.at(instruction, "only phis may come before this in its block")
            );
        }
        let block = self
            .block_of(instruction)
            .filter(|_| matches!(instruction.kind(), RET | UNREACHABLE | CAST));
        let last_few = block.into_iter().flat_map(|block| block.instructions().rev().take(3));
        let mut earlier = last_few.filter(|it| it.range().start() < instruction.range().start());
        match earlier
            .find(|&it| it.token(MUSTTAIL_KW).is_some() || calls_one_of(it, TIED_TO_THE_END))
        {
            Some(call) => Err(Reason::Forbidden
                .at(call, "nothing may come between this call and the end of its block")),
            None => Ok(()),
        }
    }

    pub(super) fn block_of(&self, instruction: ast::Instruction<'a>) -> Option<ast::Block<'a>> {
        let (scope, start) = (self.scope(instruction), instruction.range().start());
        let before =
            &scope.locals()[..scope.locals().partition_point(|it| it.range().start() <= start)];
        let block = before.iter().rev().find_map(|local| ast::Block::cast(local.node));
        block
            .filter(|it| it.range().contains(start))
            .or_else(|| scope.root().path_to(start).find_map(ast::Block::cast))
    }

    /// Where a `blockaddress` names a block.
    fn address_of(&self, block: &Local<'a>) -> Result<Option<TextRange>, Refusal> {
        let (module, function) = (self.module(), self.item_of(block.range())?);
        let uses = module.has_block_addresses().then(|| module.uses_of_blocks());
        let mut named = uses.iter().flat_map(|uses| uses.of_blocks(function));
        Ok(named.find(|&range| Name::parse(&module.text()[range]) == block.name))
    }

    /// Names another block in the phis and `; preds` of those that `block` goes to.
    fn pass_edges_on(&mut self, scope: &Scope<'a>, block: &Local<'a>, other: impl Spell) {
        let phis = self.item_names.done.phis.entry(scope.root().range().start());
        let mut named = phis
            .or_insert_with(|| blocks_in_phis(scope))
            .get(&block.index)
            .cloned()
            .unwrap_or_default();
        let mut successors: Vec<_> = scope.successors(block).collect();
        successors.sort_by_key(|it| it.index);
        successors.dedup_by_key(|it| it.index);
        let listed =
            successors.into_iter().flat_map(|it| listed_predecessors(self.module().text(), it));
        named.extend(listed.filter(|(_, name)| *name == block.name).map(|(range, _)| range));
        named.into_iter().for_each(|range| self.replace(range, &other));
    }

    /// Merges a block that follows the branch to it.
    fn join_blocks(&mut self, branch: ast::Br<'a>, block: ast::Block<'a>) {
        let source = self.module().text();
        self.erase(branch);
        let header = comments::block_header(source, block).filter(|_| block.label().is_none());
        if let Some(head) = block.label().map(|label| label.range()).or(header) {
            let blank_lines = blank_lines_before(source, head.start());
            if !blank_lines.is_empty() {
                self.replace(blank_lines, "");
            }
            self.erase(head);
        }
        block.views::<ast::Phi<'a>>().for_each(|phi| self.erase(phi));
    }

    /// Puts a block's statements and comments in the place of the branch to it.
    fn move_block(&mut self, scope: &Scope<'a>, branch: ast::Br<'a>, block: ast::Block<'a>) {
        let source = self.module().text();
        let header =
            comments::block_header(source, block).filter(|it| it.start() < block.range().start());
        let start = source[..header.unwrap_or(block.range()).start().into()].trim_end();
        let last_comment = lines::comment_after(source, block.range().end());
        let elements = block.elements().filter_map(|element| match element {
            NodeOrToken::Node(node) => (node.kind() != PHI).then_some((node.range(), Some(node))),
            NodeOrToken::Token(token) => (token.kind() == COMMENT).then_some((token.range(), None)),
        });
        let (mut moved, mut erased_to, mut previous) = (Text::default(), TextSize::of(start), None);
        for (range, statement) in elements.chain(last_comment.map(|range| (range, None))) {
            if statement.is_none() {
                // A comment that ends a replaced range goes with it.
                self.replace(
                    TextRange::new(std::mem::replace(&mut erased_to, range.end()), range.end()),
                    "",
                );
            }
            let blanks = lines::blanks_before(source, range.start());
            let ends_line = statement.is_none() && previous == Some(blanks.start());
            if statement.is_none() && !ends_line && comments::is_generated(&source[range]) {
                continue;
            }
            moved.push(if ends_line { &source[blanks] } else { previous.map_or("", |_| "\n") });
            match statement {
                Some(statement) => self.move_statement(scope, statement, &mut moved),
                None => moved.push(&source[range]),
            }
            previous = Some(range.end());
        }
        if erased_to < block.range().end() {
            self.replace(TextRange::new(erased_to, block.range().end()), "");
        }
        // The branch's own comment would join the last one.
        let is_commented =
            last_comment.is_some() && lines::comment_after(source, branch.range().end()).is_some();
        self.replace(branch, text!("{}{}", moved, if is_commented { "\n" } else { "" }));
    }

    /// Numbers have to rise through the text, so a value that moves takes a name.
    fn move_statement(&mut self, scope: &Scope<'a>, statement: Node<'a>, moved: &mut Text) {
        if let Some(local) = scope.defined_by(statement).filter(|it| it.name.as_str().is_none()) {
            self.rename(local, &format!("v{}", local.name));
        }
        moved.push(statement);
    }
}

fn calls_one_of(instruction: ast::Instruction<'_>, intrinsics: &[&str]) -> bool {
    let is_one = |name: &str| intrinsics.iter().any(|it| name.starts_with(it));
    callee_name(instruction).is_some_and(|name| name.as_str().is_some_and(is_one))
}

fn listed_predecessors<'t>(
    text: &'t str,
    block: &Local<'_>,
) -> impl Iterator<Item = (TextRange, Name<'t>)> + use<'t> {
    let header = ast::Block::cast(block.node).and_then(|it| comments::block_header(text, it));
    header.into_iter().flat_map(|header| comments::listed_predecessors(text, header))
}

/// Where phis name each block, by its index.
fn blocks_in_phis(scope: &Scope<'_>) -> FxHashMap<usize, Vec<TextRange>> {
    let mut named = FxHashMap::<_, Vec<_>>::default();
    let phis = scope.locals().iter().filter_map(|local| ast::Phi::cast(local.node));
    for block in phis.flat_map(ast::Phi::incoming).filter_map(ast::Incoming::block) {
        if let Some(local) = scope.definition(block.node()) {
            named.entry(local.index).or_default().push(block.range());
        }
    }
    named
}

/// The empty lines right above the one that begins with `offset`.
fn blank_lines_before(text: &str, offset: TextSize) -> TextRange {
    let margin = lines::blanks_before(text, offset).start();
    let above = llup_text::line_at(text, TextSize::of(text[..margin.into()].trim_end()));
    TextRange::new(above.end().min(margin), margin)
}
