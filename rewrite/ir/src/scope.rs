use std::cell::{LazyCell, OnceCell};

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Item, Module, Type};

/// The parameters, blocks and results of one function, with their uses.
///
/// ```
/// use llup_rewrite::model::Module;
///
/// let module = Module::new("define void @spin() {\n  br label %loop\nloop:\n  br label %loop\n}");
/// let scope = module.scope(module.global(&"spin".into()).unwrap());
/// let block = scope.get(&"loop".into()).unwrap();
/// let predecessors: Vec<_> = scope.predecessors(block).map(|from| from.name.to_string()).collect();
/// assert_eq!(predecessors, ["0", "loop"]);
/// ```
#[derive(Debug)]
pub struct Scope<'a> {
    pub(super) module: &'a Module<'a>,
    root: Node<'a>,
    locals: Vec<Local<'a>>,
    by_name: FxHashMap<Name<'a>, usize>,
    uses: OnceCell<Vec<Vec<Node<'a>>>>,
    predecessors: OnceCell<FxHashMap<usize, Vec<usize>>>,
    pub(super) used_as_scalars: OnceCell<FxHashSet<Name<'a>>>,
}

/// A parameter, a block or the result of an instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Local<'a> {
    /// Its name or its number, written or not.
    pub name: Name<'a>,
    /// The `PARAM`, the `BLOCK` or the instruction.
    pub node: Node<'a>,
    /// The `%x` or `x:` that names it, if one is written.
    pub token: Option<Token<'a>>,
    pub index: usize,
}

impl Ranged for Local<'_> {
    fn range(&self) -> TextRange {
        self.node.range()
    }
}

impl<'a> From<&Local<'a>> for Node<'a> {
    fn from(local: &Local<'a>) -> Node<'a> {
        local.node
    }
}

impl<'a> From<Item<'a>> for Node<'a> {
    fn from(item: Item<'a>) -> Node<'a> {
        item.node()
    }
}

impl<'a> Scope<'a> {
    /// The locals under `root`, which is a function or a fragment. Any other node has none.
    pub fn new(module: &'a Module<'a>, root: Node<'a>) -> Scope<'a> {
        let (locals, by_name) = Default::default();
        let mut scope = Scope {
            module,
            root,
            locals,
            by_name,
            uses: OnceCell::new(),
            predecessors: OnceCell::new(),
            used_as_scalars: OnceCell::new(),
        };
        let function = ast::Function::cast(root).filter(|function| function.body().is_some());
        // In a fragment the count so far is out of sight.
        let mut next_number = function.map(|_| 0);
        let used_names = LazyCell::new(|| -> FxHashSet<Name<'a>> {
            let uses = root.descendants().filter(|node| node.kind() == LOCAL_REF);
            uses.map(|used| Name::parse(used.text())).collect()
        });
        for param in function.into_iter().flat_map(ast::Function::params) {
            // Up to 2.9 a bare string could be a name. Only a use tells it from an attribute.
            let bare_name = || {
                param.attributes().last().and_then(|last| {
                    last.first_token()
                        .filter(|name| name.kind() == STRING && name.range() == last.range())
                })
            };
            let token = param.name().or_else(|| {
                bare_name().filter(|name| used_names.contains(&Name::parse(name.text())))
            });
            scope.define(param.node(), token, &mut next_number);
        }
        for block in
            function.and_then(ast::Function::body).unwrap_or(root).views::<ast::Block<'a>>()
        {
            scope.define(block.node(), block.label(), &mut next_number);
            for instruction in block.instructions() {
                let name = instruction.name();
                if name.is_some() || (next_number.is_some() && scope.has_result(instruction)) {
                    scope.define(instruction.node(), name, &mut next_number);
                }
            }
        }
        scope
    }

    /// The function or fragment.
    pub fn root(&self) -> Node<'a> {
        self.root
    }

    /// All locals, in the order of the text.
    pub fn locals(&self) -> &[Local<'a>] {
        &self.locals
    }

    /// The local of this name.
    pub fn get(&self, name: &Name<'_>) -> Option<&Local<'a>> {
        let by_name: &FxHashMap<Name<'_>, usize> = &self.by_name;
        by_name.get(name).map(|&index| &self.locals[index])
    }

    /// The local that a value is a use of.
    pub fn definition(&self, value: Node<'_>) -> Option<&Local<'a>> {
        self.get(
            &Some(value)
                .filter(|value| value.kind() == LOCAL_REF)
                .map(|value| Name::parse(value.text()))?,
        )
    }

    /// The local that a parameter, a block or an instruction defines.
    pub fn defined_by(&self, node: Node<'_>) -> Option<&Local<'a>> {
        let first =
            self.locals.partition_point(|local| local.node.range().start() < node.range().start());
        // A block with no label begins where its first instruction does.
        self.locals[first..]
            .iter()
            .take(2)
            .find(|local| local.node.kind() == node.kind() && local.node.range() == node.range())
    }

    /// Every `LOCAL_REF` to a local, in the order of the text, those in metadata and the blocks of phis too.
    pub fn uses(&self, local: &Local<'_>) -> &[Node<'a>] {
        let uses = self.uses.get_or_init(|| {
            let mut uses = vec![Vec::new(); self.locals.len()];
            for node in self.root.descendants() {
                if let Some(used) = self.definition(node) {
                    uses[used.index].push(node);
                }
            }
            uses
        });
        uses.get(local.index).map_or(&[], Vec::as_slice)
    }

    /// The blocks that a block may go to, one for each edge.
    pub fn successors(&self, block: &Local<'a>) -> impl Iterator<Item = &Local<'a>> {
        let terminator = ast::Block::cast(block.node).and_then(ast::Block::terminator);
        terminator
            .into_iter()
            .flat_map(ast::Instruction::successors)
            .filter_map(|label| self.definition(label.node()))
    }

    /// The blocks that may go to a block, one for each edge, in the order of the text.
    pub fn predecessors(&self, block: &Local<'_>) -> impl Iterator<Item = &Local<'a>> {
        let predecessors = self.predecessors.get_or_init(|| {
            let mut predecessors = FxHashMap::<_, Vec<_>>::default();
            for from in &self.locals {
                self.successors(from)
                    .for_each(|to| predecessors.entry(to.index).or_default().push(from.index));
            }
            predecessors
        });
        predecessors.get(&block.index).into_iter().flatten().map(|&from| &self.locals[from])
    }

    fn has_result(&self, instruction: ast::Instruction<'a>) -> bool {
        match instruction.kind() {
            CALL | INVOKE | CALL_BR => self.result_type(instruction) != Some(Type::Void),
            CATCH_SWITCH => true,
            STORE | FENCE | FREE => false,
            kind => !kind.is_terminator(),
        }
    }

    fn define(&mut self, node: Node<'a>, token: Option<Token<'a>>, next_number: &mut Option<u32>) {
        let written =
            token.map(|token| Name::parse(token.text())).filter(|name| name.as_str() != Some(""));
        let Some(name) = written.or(next_number.map(Name::Number)) else { return };
        if let (Name::Number(number), Some(next)) = (&name, next_number) {
            *next = number.saturating_add(1);
        }
        let index = self.locals.len();
        self.by_name.entry(name.clone()).or_insert(index);
        self.locals.push(Local { name, node, token, index });
    }
}
