//! A text to walk and query, and its items.

use std::sync::{Arc, OnceLock};

use llup_rewrite::model::{self, Module, Uses};
use llup_rewrite::syntax::SyntaxKind::*;
use llup_rewrite::syntax::ast;
use llup_rewrite::syntax::{Name, Ranged};
use llup_rewrite::{TextRange, refactor};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::editor::Editor;
use crate::locals::{Body, Place};
use crate::positions::Positions;
use crate::results::{Input, detached};

/// What a document and all objects from it share.
pub struct Shared {
    document: model::Document,
    pub positions: Positions,
    uses: OnceLock<Uses>,
    bodies: Vec<OnceLock<Body>>,
}

#[pyclass(frozen, module = "llup")]
pub struct Document(Arc<Shared>);

#[pyclass(frozen, subclass, module = "llup")]
pub struct Item {
    pub shared: Arc<Shared>,
    pub index: usize,
}

#[pyclass(frozen, extends = Item, module = "llup")]
pub struct Function;

impl Shared {
    pub fn module(&self) -> &Module<'_> {
        self.document.module()
    }

    pub fn text(&self, range: TextRange) -> &str {
        &self.document.text()[range]
    }

    pub fn body(&self, item: usize) -> &Body {
        self.bodies[item].get_or_init(|| Body::of(self.module(), self.module().item(item)))
    }

    fn uses(&self) -> &Uses {
        self.uses.get_or_init(|| self.module().uses())
    }

    /// An `Item`, or a `Function` if it is one.
    pub fn item(self: &Arc<Self>, py: Python<'_>, index: usize) -> PyResult<Py<PyAny>> {
        let item = Item { shared: Arc::clone(self), index };
        Ok(match self.module().item(index).kind() {
            FUNCTION => {
                Py::new(py, PyClassInitializer::from(item).add_subclass(Function))?.into_any()
            }
            _ => Py::new(py, item)?.into_any(),
        })
    }

    fn items<'a>(
        self: &Arc<Self>,
        py: Python<'_>,
        items: impl IntoIterator<Item = model::Item<'a>>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        items.into_iter().map(|item| self.item(py, item.index())).collect()
    }

    /// The instructions of some items, or those with one opcode.
    fn instructions(
        self: &Arc<Self>,
        py: Python<'_>,
        items: std::ops::Range<usize>,
        opcode: Option<&str>,
    ) -> PyResult<Vec<Py<PyAny>>> {
        let with_bodies =
            items.filter(|&item| matches!(self.module().item(item).kind(), FUNCTION | FRAGMENT));
        let found: Vec<_> = detached(py, || {
            Ok(with_bodies
                .flat_map(|item| self.body(item).instructions(opcode).map(move |it| (item, it)))
                .collect())
        })?;
        found
            .into_iter()
            .map(|(item, index)| Place::new(self, item, index).into_object(py))
            .collect()
    }
}

#[pymethods]
impl Document {
    #[new]
    fn new(py: Python<'_>, text: String) -> PyResult<Document> {
        detached(py, || {
            refactor::check_syntax(&text).map_err(|error| Input::new(&text).exception(&error))?;
            let (positions, document) = (Positions::of(&text), model::Document::new(text));
            let bodies = document.module().items().map(|_| OnceLock::new()).collect();
            Ok(Document(Arc::new(Shared { document, positions, uses: OnceLock::new(), bodies })))
        })
    }

    #[getter]
    fn text(&self) -> &str {
        self.0.document.text()
    }

    #[getter]
    fn triple(&self) -> Option<&str> {
        self.0.module().triple().map(|string| string.unquoted())
    }

    #[getter]
    fn data_layout(&self) -> Option<&str> {
        self.0.module().data_layout().map(|string| string.unquoted())
    }

    #[getter]
    fn items(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.items(py, self.0.module().items())
    }

    #[getter]
    fn functions(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.items(py, self.0.module().items_of(FUNCTION))
    }

    fn item(&self, py: Python<'_>, spelling: &str) -> PyResult<Py<PyAny>> {
        let item = self.0.module().spelled(spelling);
        self.0.item(py, item.ok_or_else(|| PyKeyError::new_err(spelling.to_owned()))?.index())
    }

    fn function(&self, py: Python<'_>, name: &str) -> PyResult<Py<PyAny>> {
        let function = self.0.module().spelled(name).filter(|item| item.kind() == FUNCTION);
        self.0.item(py, function.ok_or_else(|| PyKeyError::new_err(name.to_owned()))?.index())
    }

    #[pyo3(signature = (opcode = None))]
    fn instructions(&self, py: Python<'_>, opcode: Option<&str>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.instructions(py, 0..self.0.bodies.len(), opcode)
    }

    fn edit(&self) -> Editor {
        Editor::new(Arc::clone(&self.0))
    }

    fn __repr__(&self) -> String {
        format!("<llup.Document: {} items>", self.0.bodies.len())
    }
}

impl Item {
    fn model(&self) -> model::Item<'_> {
        self.shared.module().item(self.index)
    }
}

#[pymethods]
impl Item {
    #[getter]
    fn kind(&self) -> &'static str {
        match self.model().kind() {
            FUNCTION => "function",
            GLOBAL_VARIABLE => "variable",
            ALIAS => "alias",
            TYPE_DEF => "type",
            COMDAT_DEF => "comdat",
            ATTRIBUTE_GROUP => "attributes",
            METADATA_DEF | NAMED_METADATA => "metadata",
            FRAGMENT => "fragment",
            _ => "other",
        }
    }

    #[getter]
    fn name(&self) -> Option<String> {
        self.model().sigil().and(self.model().name()).as_ref().map(plain)
    }

    #[getter]
    fn spelling(&self) -> Option<String> {
        Some(format!("{}{}", self.model().sigil()?, self.model().name()?))
    }

    #[getter]
    fn text(&self) -> &str {
        self.model().text()
    }

    #[getter]
    fn line(&self) -> usize {
        self.shared.positions.line(self.model().range().start())
    }

    #[getter]
    fn is_declaration(&self) -> bool {
        self.model().cast().is_some_and(ast::Global::is_declaration)
    }

    fn users(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let uses = detached(py, || Ok(self.shared.uses()))?.of(self.model());
        let mut users: Vec<_> =
            uses.filter_map(|used| self.shared.module().item_at(used.start())).collect();
        users.dedup();
        self.shared.items(py, users)
    }

    fn needs(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let needed =
            detached(py, || Ok(self.shared.module().dependencies().needed_by([self.model()])))?;
        self.shared.items(py, needed.into_iter().filter(|&item| item != self.model()))
    }

    fn __eq__(&self, other: &Item) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared) && self.index == other.index
    }

    fn __hash__(&self) -> usize {
        self.index
    }

    fn __repr__(&self) -> String {
        format!(
            "<llup {} {} at line {}>",
            self.kind(),
            self.spelling().unwrap_or_default(),
            self.line()
        )
    }
}

#[pymethods]
impl Function {
    #[getter]
    fn return_type(slf: PyRef<'_, Self>) -> Option<String> {
        Some(slf.as_super().model().cast::<ast::Function<'_>>()?.result()?.text().to_owned())
    }

    #[getter]
    fn parameters(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let Item { shared, index } = &**slf.as_super();
        Place::new(shared, *index, 0).others(slf.py(), shared.body(*index).of_kind(PARAM))
    }

    #[getter]
    fn blocks(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let Item { shared, index } = &**slf.as_super();
        Place::new(shared, *index, 0).others(slf.py(), shared.body(*index).of_kind(BLOCK))
    }

    #[pyo3(signature = (opcode = None))]
    fn instructions(slf: PyRef<'_, Self>, opcode: Option<&str>) -> PyResult<Vec<Py<PyAny>>> {
        let Item { shared, index } = &**slf.as_super();
        shared.instructions(slf.py(), *index..index + 1, opcode)
    }

    fn local(slf: PyRef<'_, Self>, name: &str) -> PyResult<Py<PyAny>> {
        let Item { shared, index } = &**slf.as_super();
        let local = shared
            .body(*index)
            .named(&Name::parse(name))
            .ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
        Place::new(shared, *index, local).into_object(slf.py())
    }

    fn callers(slf: PyRef<'_, Self>) -> PyResult<Vec<Py<PyAny>>> {
        let (py, item): (_, &Item) = (slf.py(), slf.as_super());
        let shared = &item.shared;
        let place = |site: model::CallSite<'_>| {
            let caller = site.caller.index();
            Some(Place::new(shared, caller, shared.body(caller).holding(site.range())?))
        };
        let calls: Vec<_> = detached(py, || {
            Ok(shared.uses().callers(item.model()).into_iter().filter_map(place).collect())
        })?;
        calls.into_iter().map(|call| call.into_object(py)).collect()
    }
}

/// A name with no quotes or escapes.
pub fn plain(name: &Name<'_>) -> String {
    name.as_str().map_or_else(|| name.to_string(), str::to_owned)
}
