//! Parameters, blocks, instructions and operands.
//!
//! A Python object cannot borrow a tree, so what the library says of a function is copied out once.

use std::collections::HashMap;
use std::sync::Arc;

use llup_rewrite::TextRange;
use llup_rewrite::model::{self, Module, Scope, named_operands};
use llup_rewrite::syntax::SyntaxKind::{self, *};
use llup_rewrite::syntax::ast::{self, AstNode};
use llup_rewrite::syntax::{Name, Node, Ranged};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::document::{Shared, plain};

/// The parameters, blocks and instructions of a function, in the order of the text.
pub struct Body {
    entries: Vec<Entry>,
    by_name: HashMap<Name<'static>, usize>,
}

/// The numbers in it are those of other entries.
pub struct Entry {
    pub kind: SyntaxKind,
    pub range: TextRange,
    name: Option<Name<'static>>,
    ty: Option<String>,
    opcode: Option<&'static str>,
    block: usize,
    pub operands: Vec<OperandEntry>,
    users: Vec<usize>,
    predecessors: Vec<usize>,
    successors: Vec<usize>,
}

pub struct OperandEntry {
    role: &'static str,
    pub range: TextRange,
    value: TextRange,
    ty: Option<String>,
    local: Option<Name<'static>>,
    global: Option<usize>,
}

/// One entry of one body of one document.
#[derive(Clone)]
pub struct Place {
    pub shared: Arc<Shared>,
    pub item: usize,
    pub index: usize,
}

#[pyclass(frozen, subclass, module = "llup")]
pub struct Local(pub Place);

#[pyclass(frozen, extends = Local, module = "llup")]
pub struct Parameter;

#[pyclass(frozen, extends = Local, module = "llup")]
pub struct Block;

#[pyclass(frozen, extends = Local, module = "llup")]
pub struct Instruction;

#[pyclass(frozen, module = "llup")]
pub struct Operand {
    pub place: Place,
    index: usize,
}

/// The nodes that the entries of a function or a fragment stand for.
pub fn nodes(root: Node<'_>) -> Vec<Node<'_>> {
    let function = ast::Function::cast(root);
    let blocks = function.and_then(ast::Function::body).unwrap_or(root).views::<ast::Block<'_>>();
    let parts = blocks
        .flat_map(|block| [block.node()].into_iter().chain(block.instructions().map(Node::from)));
    function.into_iter().flat_map(ast::Function::params).map(Node::from).chain(parts).collect()
}

impl Body {
    pub fn of<'a>(module: &'a Module<'a>, item: model::Item<'a>) -> Body {
        let scope = module.scope(item);
        let nodes = nodes(scope.root());
        let mut body = Body { entries: Vec::new(), by_name: HashMap::new() };
        let mut block = 0;
        for (index, &node) in nodes.iter().enumerate() {
            block = if node.kind() == BLOCK { index } else { block };
            body.entries.push(Entry::of(node, block, module, &scope));
            body.by_name.extend(body.entries[index].name.clone().map(|name| (name, index)));
        }
        for (index, local) in
            nodes.iter().enumerate().filter_map(|(at, &it)| Some((at, scope.defined_by(it)?)))
        {
            let entry_of = |other: &model::Local<'_>| body.named(&other.name);
            let predecessors = scope.predecessors(local).filter_map(entry_of).collect();
            let successors = scope.successors(local).filter_map(entry_of).collect();
            let mut users: Vec<_> =
                scope.uses(local).iter().filter_map(|used| body.holding(used.range())).collect();
            users.dedup();
            let entry = &mut body.entries[index];
            (entry.predecessors, entry.successors, entry.users) = (predecessors, successors, users);
        }
        body
    }

    pub fn of_kind(&self, kind: SyntaxKind) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |&index| self.entries[index].kind == kind)
    }

    pub fn instructions(&self, opcode: Option<&str>) -> impl Iterator<Item = usize> {
        let is_wanted = move |entry: &Entry| {
            entry.opcode.is_some() && opcode.is_none_or(|it| entry.opcode == Some(it))
        };
        (0..self.entries.len()).filter(move |&index| is_wanted(&self.entries[index]))
    }

    pub fn named(&self, name: &Name<'_>) -> Option<usize> {
        self.by_name.get(&name.clone().into_owned()).copied()
    }

    /// The instruction that holds a range.
    pub fn holding(&self, range: TextRange) -> Option<usize> {
        let index = self
            .entries
            .partition_point(|entry| entry.range.start() <= range.start())
            .checked_sub(1)?;
        Some(index).filter(|&it| {
            self.entries[it].opcode.is_some() && self.entries[it].range.contains_range(range)
        })
    }
}

impl Entry {
    fn of<'a>(node: Node<'a>, block: usize, module: &'a Module<'a>, scope: &Scope<'a>) -> Entry {
        let (local, instruction) = (scope.defined_by(node), ast::Instruction::cast(node));
        let ty = match instruction {
            Some(instruction) => scope.result_type(instruction),
            None => {
                local.and_then(|it| scope.local_type(it)).or_else(|| module.ty(node.type_child()?))
            }
        };
        let operand = |(role, operand): (&'static str, Node<'a>)| {
            let typed = ast::TypedValue::cast(operand);
            let value = typed.and_then(ast::TypedValue::value).unwrap_or(operand);
            let ty =
                typed.and_then(|it| module.operand_type(it)).or_else(|| scope.value_type(value));
            OperandEntry {
                role,
                range: operand.range(),
                value: value.range(),
                ty: ty.map(|ty| ty.to_string()),
                local: scope.definition(value).map(|it| it.name.clone().into_owned()),
                global: ast::Reference::cast(value)
                    .and_then(|it| module.definition(it))
                    .map(model::Item::index),
            }
        };
        Entry {
            kind: node.kind(),
            range: node.range(),
            name: local.map(|it| it.name.clone().into_owned()),
            ty: ty.map(|ty| ty.to_string()),
            opcode: instruction.and_then(|it| it.opcode()?.kind().text()),
            block,
            operands: instruction.into_iter().flat_map(named_operands).map(operand).collect(),
            users: Vec::new(),
            predecessors: Vec::new(),
            successors: Vec::new(),
        }
    }
}

impl Place {
    pub fn new(shared: &Arc<Shared>, item: usize, index: usize) -> Place {
        Place { shared: Arc::clone(shared), item, index }
    }

    pub fn entry(&self) -> &Entry {
        &self.shared.body(self.item).entries[self.index]
    }

    pub fn into_object(self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let kind = self.entry().kind;
        let local = PyClassInitializer::from(Local(self));
        Ok(match kind {
            PARAM => Py::new(py, local.add_subclass(Parameter))?.into_any(),
            BLOCK => Py::new(py, local.add_subclass(Block))?.into_any(),
            _ => Py::new(py, local.add_subclass(Instruction))?.into_any(),
        })
    }

    /// Other entries of the same body.
    pub fn others(
        &self,
        py: Python<'_>,
        indices: impl IntoIterator<Item = usize>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        indices.into_iter().map(|index| Place { index, ..self.clone() }.into_object(py)).collect()
    }
}

#[pymethods]
impl Local {
    #[getter]
    fn name(&self) -> Option<String> {
        self.0.entry().name.as_ref().map(plain)
    }

    #[getter]
    fn r#type(&self) -> Option<&str> {
        self.0.entry().ty.as_deref()
    }

    #[getter]
    fn text(&self) -> &str {
        self.0.shared.text(self.0.entry().range)
    }

    #[getter]
    fn line(&self) -> usize {
        self.0.shared.positions.line(self.0.entry().range.start())
    }

    #[getter]
    fn function(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.shared.item(py, self.0.item)
    }

    fn users(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.others(py, self.0.entry().users.iter().copied())
    }

    fn __eq__(&self, other: &Local) -> bool {
        Arc::ptr_eq(&self.0.shared, &other.0.shared)
            && (self.0.item, self.0.index) == (other.0.item, other.0.index)
    }

    fn __hash__(&self) -> u32 {
        self.0.entry().range.start().into()
    }

    fn __repr__(&self) -> String {
        format!(
            "<llup `{}` at line {}>",
            self.text().lines().next().unwrap_or_default(),
            self.line()
        )
    }
}

#[pymethods]
impl Parameter {
    #[getter]
    fn position(slf: PyRef<'_, Self>) -> usize {
        slf.as_super().0.index
    }
}

#[pymethods]
impl Block {
    #[getter]
    fn instructions(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let place = &slf.as_super().0;
        let entries = &place.shared.body(place.item).entries;
        place.others(
            slf.py(),
            (place.index + 1..entries.len()).take_while(|&it| entries[it].block == place.index),
        )
    }

    #[getter]
    fn predecessors(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let place = &slf.as_super().0;
        place.others(slf.py(), place.entry().predecessors.iter().copied())
    }

    #[getter]
    fn successors(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let place = &slf.as_super().0;
        place.others(slf.py(), place.entry().successors.iter().copied())
    }
}

#[pymethods]
impl Instruction {
    #[getter]
    fn opcode(slf: PyRef<'_, Self>) -> &'static str {
        slf.as_super().0.entry().opcode.unwrap_or_default()
    }

    #[getter]
    fn block(slf: PyRef<'_, Self>) -> PyResult<Py<PyAny>> {
        let place = &slf.as_super().0;
        Place { index: place.entry().block, ..place.clone() }.into_object(slf.py())
    }

    #[pyo3(signature = (role = None))]
    fn operands(slf: PyRef<'_, Self>, role: Option<&str>) -> Vec<Operand> {
        let place = &slf.as_super().0;
        let operands = place.entry().operands.iter().enumerate();
        let wanted = operands.filter(|(_, operand)| role.is_none_or(|role| operand.role == role));
        wanted.map(|(index, _)| Operand { place: place.clone(), index }).collect()
    }

    fn operand(slf: PyRef<'_, Self>, role: &str) -> PyResult<Operand> {
        let roles: Vec<_> = slf.as_super().0.entry().operands.iter().map(|it| it.role).collect();
        let missing =
            || PyKeyError::new_err(format!("no operand is the `{role}`; there are {roles:?}"));
        Instruction::operands(slf, Some(role)).into_iter().next().ok_or_else(missing)
    }
}

impl Operand {
    pub fn entry(&self) -> &OperandEntry {
        &self.place.entry().operands[self.index]
    }

    pub fn position(&self) -> usize {
        self.index
    }
}

#[pymethods]
impl Operand {
    #[getter]
    fn role(&self) -> &'static str {
        self.entry().role
    }

    #[getter]
    fn r#type(&self) -> Option<&str> {
        self.entry().ty.as_deref()
    }

    #[getter]
    fn text(&self) -> &str {
        self.place.shared.text(self.entry().value)
    }

    #[getter]
    fn definition(&self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let Place { shared, item, .. } = &self.place;
        let local = self.entry().local.as_ref().and_then(|name| shared.body(*item).named(name));
        let local = local.map(|index| Place::new(shared, *item, index).into_object(py));
        local.or_else(|| Some(shared.item(py, self.entry().global?))).transpose()
    }

    fn __repr__(&self) -> String {
        format!("<llup.Operand {} `{}`>", self.role(), self.place.shared.text(self.entry().range))
    }
}
