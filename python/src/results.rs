//! Results as objects, and errors as exceptions.

use std::panic::{self, AssertUnwindSafe};

use llup_rewrite::{EditError, Edited, Edits, Reason, Severity, Upgrade};
use pyo3::prelude::*;

use crate::positions::Positions;

pyo3::import_exception!(llup._errors, InternalError);
pyo3::import_exception!(llup._errors, InvalidEditError);
pyo3::import_exception!(llup._errors, ParseError);
pyo3::import_exception!(llup._errors, RefusedError);

#[pyclass(frozen, module = "llup")]
pub struct Rewritten {
    #[pyo3(get)]
    text: String,
    #[pyo3(get)]
    edits: Vec<Edit>,
    #[pyo3(get)]
    diagnostics: Vec<Diagnostic>,
    #[pyo3(get)]
    skipped: Vec<Diagnostic>,
}

#[pyclass(frozen, get_all, eq, module = "llup")]
#[derive(Clone, PartialEq)]
pub struct Edit {
    start: usize,
    end: usize,
    text: String,
    pass_name: &'static str,
}

#[pyclass(frozen, get_all, eq, module = "llup")]
#[derive(Clone, PartialEq)]
pub struct Diagnostic {
    code: &'static str,
    severity: &'static str,
    message: String,
    remedy: &'static str,
    reason: Option<&'static str>,
    start: usize,
    end: usize,
    line: usize,
    column: usize,
}

#[pymethods]
impl Rewritten {
    fn __repr__(&self) -> String {
        format!(
            "<llup.Rewritten: {} edits, {} diagnostics>",
            self.edits.len(),
            self.diagnostics.len()
        )
    }
}

#[pymethods]
impl Edit {
    fn __repr__(&self) -> String {
        format!("<llup.Edit {}:{} {:?}>", self.start, self.end, self.text)
    }
}

#[pymethods]
impl Diagnostic {
    fn __str__(&self) -> String {
        format!("{}:{}: {}[{}]: {}", self.line, self.column, self.severity, self.code, self.message)
    }

    fn __repr__(&self) -> String {
        format!("<llup.Diagnostic {}>", self.__str__())
    }
}

/// An input, by which places are told.
pub struct Input<'t> {
    text: &'t str,
    positions: Positions,
}

impl<'t> Input<'t> {
    pub fn new(text: &'t str) -> Input<'t> {
        Input { text, positions: Positions::of(text) }
    }

    pub fn upgraded(&self, upgrade: Upgrade) -> PyResult<Rewritten> {
        let Some(error) = upgrade.diagnostics.iter().find(|found| found.is_error()) else {
            return Ok(self.rewritten(upgrade.text, &upgrade.edits, &upgrade.diagnostics));
        };
        let arguments =
            (self.diagnostic(error, None).__str__(), self.diagnostics(&upgrade.diagnostics));
        Err(match EditError::from(error.clone()) {
            EditError::Syntax(_) => ParseError::new_err(arguments),
            _ => RefusedError::new_err(arguments),
        })
    }

    /// `skipped` are the operations that were refused and left out.
    pub fn edited(
        &self,
        result: Result<Edited, EditError>,
        skipped: &[llup_rewrite::Refusal],
    ) -> PyResult<Rewritten> {
        let edited = result.map_err(|error| self.exception(&error))?;
        let skipped =
            skipped.iter().map(|it| self.diagnostic(&it.diagnostic, Some(it.reason))).collect();
        Ok(Rewritten { skipped, ..self.rewritten(edited.text, &edited.edits, &edited.diagnostics) })
    }

    pub fn exception(&self, error: &EditError) -> PyErr {
        let reason =
            if let EditError::Refused(refusal) = error { Some(refusal.reason) } else { None };
        let cause = error.diagnostic().map(|it| self.diagnostic(it, reason));
        let arguments =
            (cause.as_ref().map_or(error.to_string(), Diagnostic::__str__), Vec::from_iter(cause));
        match error {
            EditError::Syntax(_) => ParseError::new_err(arguments),
            EditError::Refused(_) | EditError::Reported(_) => RefusedError::new_err(arguments),
            _ => InvalidEditError::new_err(arguments),
        }
    }

    fn rewritten(
        &self,
        text: String,
        edits: &Edits,
        diagnostics: &[llup_rewrite::Diagnostic],
    ) -> Rewritten {
        let index = |offset| self.positions.index(self.text, offset);
        let edit = |it: llup_rewrite::Edit<'_>| Edit {
            start: index(it.range.start()),
            end: index(it.range.end()),
            text: it.text.to_owned(),
            pass_name: it.pass,
        };
        Rewritten {
            text,
            edits: edits.iter().map(edit).collect(),
            diagnostics: self.diagnostics(diagnostics),
            skipped: Vec::new(),
        }
    }

    fn diagnostics(&self, all: &[llup_rewrite::Diagnostic]) -> Vec<Diagnostic> {
        all.iter().map(|found| self.diagnostic(found, None)).collect()
    }

    fn diagnostic(&self, found: &llup_rewrite::Diagnostic, reason: Option<Reason>) -> Diagnostic {
        let Input { text, positions } = self;
        Diagnostic {
            code: found.code.name,
            severity: match found.code.severity {
                Severity::Note => "note",
                Severity::Warning => "warning",
                Severity::Error => "error",
            },
            message: found.message.clone(),
            remedy: found.code.remedy,
            reason: reason.map(Reason::name),
            start: positions.index(text, found.range.start()),
            end: positions.index(text, found.range.end()),
            line: positions.line(found.range.start()),
            column: positions.column(text, found.range.start()),
        }
    }
}

/// Does some work while other Python threads run. A panic in it is an `InternalError`.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    py.detach(|| panic::catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(InternalError::new_err(format!("llup failed: {message}")))
    })
}
