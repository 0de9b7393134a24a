//! Collects operations, and makes them in one `try_edit`.

use std::collections::HashMap;
use std::sync::Arc;

use llup_rewrite::model::{self, named_operands};
use llup_rewrite::syntax::Node;
use llup_rewrite::syntax::ast::{self, AstNode};
use llup_rewrite::{Context, Expected, NewParameter, Refusal, try_edit};
use pyo3::prelude::*;

use crate::document::{Function, Item, Shared};
use crate::functions::value_error;
use crate::locals::{self, Block, Instruction, Local, Operand, Parameter, Place};
use crate::results::{Input, Rewritten, detached};

type Operation = Box<dyn Fn(&mut Replay<'_, '_>) -> Result<(), Refusal> + Send + Sync>;

#[pyclass(module = "llup")]
pub struct Editor {
    shared: Arc<Shared>,
    operations: Vec<Operation>,
}

/// What has a name and uses.
#[derive(FromPyObject)]
enum Named<'py> {
    Local(PyRef<'py, Local>),
    Item(PyRef<'py, Item>),
}

/// A context, with the way from places to its nodes.
struct Replay<'c, 'a> {
    cx: &'c mut Context<'a>,
    nodes: HashMap<usize, Vec<Node<'a>>>,
}

impl<'a> Replay<'_, 'a> {
    fn view<V: AstNode<'a>>(&mut self, place: &Place, what: &str) -> Result<V, Refusal> {
        V::cast(self.node(place)).expected(what, place.entry().range)
    }

    fn node(&mut self, place: &Place) -> Node<'a> {
        let item = self.cx.module().item(place.item);
        self.nodes.entry(place.item).or_insert_with(|| locals::nodes(item.node()))[place.index]
    }

    fn instruction(&mut self, place: &Place) -> Result<ast::Instruction<'a>, Refusal> {
        self.view(place, "an instruction")
    }

    fn local(&mut self, place: &Place) -> Result<model::Local<'a>, Refusal> {
        let node = self.node(place);
        self.cx
            .scope(node)
            .defined_by(node)
            .cloned()
            .expected("something with a name or a number", node)
    }

    fn function(&self, index: usize) -> Result<ast::Function<'a>, Refusal> {
        let item = self.cx.module().item(index);
        item.cast().expected("a function", item)
    }
}

impl Editor {
    pub fn new(shared: Arc<Shared>) -> Editor {
        Editor { shared, operations: Vec::new() }
    }

    fn push(
        &mut self,
        operation: impl Fn(&mut Replay<'_, '_>) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> PyResult<()> {
        self.operations.push(Box::new(operation));
        Ok(())
    }

    fn own(&self, shared: &Arc<Shared>) -> PyResult<()> {
        Arc::ptr_eq(&self.shared, shared)
            .then_some(())
            .ok_or_else(|| value_error("this is a part of another document"))
    }

    fn place(&self, local: &Local) -> PyResult<Place> {
        self.own(&local.0.shared).map(|()| local.0.clone())
    }

    fn index(&self, item: &Item) -> PyResult<usize> {
        self.own(&item.shared).map(|()| item.index)
    }
}

#[pymethods]
impl Editor {
    fn rename(&mut self, what: Named<'_>, name: String) -> PyResult<()> {
        match what {
            Named::Local(local) => {
                let place = self.place(&local)?;
                self.push(move |at| at.local(&place).map(|local| _ = at.cx.rename(&local, &name)))
            }
            Named::Item(item) => {
                let index = self.index(&item)?;
                self.push(move |at| Ok(_ = at.cx.rename(at.cx.module().item(index), &name)))
            }
        }
    }

    fn replace_uses(&mut self, what: Named<'_>, value: String) -> PyResult<()> {
        match what {
            Named::Local(local) => {
                let place = self.place(&local)?;
                self.push(move |at| {
                    at.local(&place).map(|local| at.cx.replace_uses(&local, &value))
                })
            }
            Named::Item(item) => {
                let index = self.index(&item)?;
                self.push(move |at| {
                    at.cx.replace_uses(at.cx.module().item(index), &value);
                    Ok(())
                })
            }
        }
    }

    #[pyo3(signature = (instruction, callee, *args))]
    fn insert_call_before(
        &mut self,
        instruction: PyRef<'_, Instruction>,
        callee: String,
        args: Vec<PyRef<'_, Operand>>,
    ) -> PyResult<()> {
        let place = self.place(instruction.as_super())?;
        args.iter().try_for_each(|arg| self.own(&arg.place.shared))?;
        let args: Vec<_> = args.iter().map(|arg| (arg.place.clone(), arg.position())).collect();
        self.push(move |at| {
            let mut typed = Vec::new();
            for (user, position) in &args {
                let (_, operand) = named_operands(at.instruction(user)?)[*position];
                typed.push(
                    ast::TypedValue::cast(operand)
                        .expected("an operand that is written with its type", operand)?,
                );
            }
            let instruction = at.instruction(&place)?;
            at.cx.insert_call_before(instruction, &callee, &typed)
        })
    }

    fn insert_before(&mut self, instruction: PyRef<'_, Instruction>, line: String) -> PyResult<()> {
        let place = self.place(instruction.as_super())?;
        self.push(move |at| at.instruction(&place).map(|it| at.cx.insert_line_before(it, &line)))
    }

    fn replace(&mut self, instruction: PyRef<'_, Instruction>, operation: String) -> PyResult<()> {
        let place = self.place(instruction.as_super())?;
        self.push(move |at| {
            at.instruction(&place).map(|it| at.cx.replace(it.operation(), &operation))
        })
    }

    fn erase(&mut self, instruction: PyRef<'_, Instruction>) -> PyResult<()> {
        let place = self.place(instruction.as_super())?;
        self.push(move |at| at.instruction(&place).map(|it| at.cx.erase_instruction(it)))
    }

    fn append_item(&mut self, text: String) -> PyResult<()> {
        self.push(move |at| {
            at.cx.append_item(&text);
            Ok(())
        })
    }

    fn add_attribute(&mut self, function: PyRef<'_, Function>, attribute: String) -> PyResult<()> {
        let index = self.index(function.as_super())?;
        self.push(move |at| {
            at.cx.add_attribute(at.cx.module().item(index), &attribute);
            Ok(())
        })
    }

    fn remove_attribute(&mut self, function: PyRef<'_, Function>, name: String) -> PyResult<()> {
        let index = self.index(function.as_super())?;
        self.push(move |at| {
            at.cx.remove_attributes(at.cx.module().item(index), &[&name]);
            Ok(())
        })
    }

    fn split_block(&mut self, before: PyRef<'_, Instruction>, name: String) -> PyResult<()> {
        let place = self.place(before.as_super())?;
        self.push(move |at| {
            at.instruction(&place).and_then(|it| at.cx.split_block(it, &name)).map(drop)
        })
    }

    fn merge_block(&mut self, block: PyRef<'_, Block>) -> PyResult<()> {
        let place = self.place(block.as_super())?;
        self.push(move |at| at.local(&place).and_then(|block| at.cx.merge_block(&block)))
    }

    #[pyo3(signature = (function, r#type, name, argument, *, position = None))]
    fn add_parameter(
        &mut self,
        function: PyRef<'_, Function>,
        r#type: String,
        name: String,
        argument: String,
        position: Option<usize>,
    ) -> PyResult<()> {
        let index = self.index(function.as_super())?;
        self.push(move |at| {
            let (function, new) = (
                at.function(index)?,
                NewParameter { ty: &r#type, name: &name, argument: &argument },
            );
            at.cx.add_parameter(
                function,
                position.unwrap_or_else(|| function.params().count()),
                new,
            )
        })
    }

    fn remove_parameter(&mut self, parameter: PyRef<'_, Parameter>) -> PyResult<()> {
        let place = self.place(parameter.as_super())?;
        self.push(move |at| at.cx.remove_parameter(at.function(place.item)?, place.index))
    }

    fn reorder_parameters(
        &mut self,
        function: PyRef<'_, Function>,
        order: Vec<usize>,
    ) -> PyResult<()> {
        let index = self.index(function.as_super())?;
        self.push(move |at| at.cx.reorder_parameters(at.function(index)?, &order))
    }

    fn clone_function(&mut self, function: PyRef<'_, Function>, name: String) -> PyResult<()> {
        let index = self.index(function.as_super())?;
        self.push(move |at| at.cx.clone_function(at.function(index)?, &name).map(drop))
    }

    #[pyo3(signature = (*, skip_refused = false))]
    fn apply(&self, py: Python<'_>, skip_refused: bool) -> PyResult<Rewritten> {
        detached(py, || {
            let (text, mut skipped) = (self.shared.module().text(), Vec::new());
            let edited = try_edit(text, |cx| {
                let mut replay = Replay { cx, nodes: HashMap::new() };
                let mut refusals =
                    self.operations.iter().filter_map(|operation| operation(&mut replay).err());
                if skip_refused {
                    skipped.extend(&mut refusals);
                }
                refusals.next().map_or(Ok(()), Err)
            });
            Input::new(text).edited(edited, &skipped)
        })
    }
}
