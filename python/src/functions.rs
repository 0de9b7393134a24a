//! The functions from a text to a text, and the command.

use std::ffi::OsString;

use llup_rewrite::refactor::{self, Extent, Renaming};
use llup_rewrite::{Annotations, Format, Options, Passes, Release};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::results::{Input, Rewritten, detached};

/// `22` or `"2.9"`.
#[derive(FromPyObject)]
pub enum ReleaseName {
    Major(u32),
    Text(String),
}

#[pyfunction]
#[pyo3(signature = (text, *, to = None, from_ = None, format = "ll", only = None, skip = None, enable = None, annotations = "refresh", r#unsafe = false))]
#[expect(clippy::too_many_arguments, reason = "they are keywords")]
pub fn upgrade(
    py: Python<'_>,
    text: &str,
    to: Option<ReleaseName>,
    from_: Option<ReleaseName>,
    format: &str,
    only: Option<Vec<String>>,
    skip: Option<Vec<String>>,
    enable: Option<Vec<String>>,
    annotations: &str,
    r#unsafe: bool,
) -> PyResult<Rewritten> {
    let mut passes = if only.is_some() { Passes::none() } else { Passes::default() };
    only.iter()
        .chain(&enable)
        .flatten()
        .try_for_each(|name| passes.enable(name))
        .map_err(value_error)?;
    skip.iter().flatten().try_for_each(|name| passes.disable(name)).map_err(value_error)?;
    let target = to.map(ReleaseName::release).transpose()?.unwrap_or(Release::LATEST);
    if !Release::TARGETS.contains(&target) {
        let (first, last) = Release::TARGETS.into_inner();
        return Err(value_error(format!("llup writes for LLVM {first} to {last}")));
    }
    let from = from_.map(ReleaseName::release).transpose()?;
    let annotations = match annotations {
        "refresh" => Annotations::Refresh,
        "add" => Annotations::Add,
        "strip" => Annotations::Strip,
        "keep" => Annotations::Keep,
        _ => return Err(value_error("`annotations` is one of refresh, add, strip and keep")),
    };
    let options = Options {
        target,
        from,
        format: format_of(format)?,
        annotations,
        passes,
        allows_unsafe: r#unsafe,
    };
    detached(py, || Input::new(text).upgraded(llup_rewrite::upgrade(text, &options)))
}

#[pyfunction]
#[pyo3(signature = (text, old, new, *, function = None, format = "ll"))]
pub fn rename(
    py: Python<'_>,
    text: &str,
    old: &str,
    new: &str,
    function: Option<&str>,
    format: &str,
) -> PyResult<Rewritten> {
    let mut renaming = Renaming::new(old, new).map_err(value_error)?;
    if let Some(function) = function {
        renaming = renaming.in_function(function).map_err(value_error)?;
    }
    let format = format_of(format)?;
    detached(py, || Input::new(text).edited(refactor::rename(text, &renaming, format), &[]))
}

#[pyfunction]
#[pyo3(signature = (text, *, format = "ll"))]
pub fn name_values(py: Python<'_>, text: &str, format: &str) -> PyResult<Rewritten> {
    let format = format_of(format)?;
    detached(py, || Input::new(text).edited(refactor::name_values(text, format), &[]))
}

#[pyfunction]
#[pyo3(signature = (text, *items, declarations = false))]
pub fn extract(
    py: Python<'_>,
    text: &str,
    items: Vec<String>,
    declarations: bool,
) -> PyResult<Rewritten> {
    let extent = if declarations { Extent::Declarations } else { Extent::Definitions };
    detached(py, || Input::new(text).edited(refactor::extract(text, &items, extent), &[]))
}

#[pyfunction]
#[pyo3(signature = (text, *items))]
pub fn erase(py: Python<'_>, text: &str, items: Vec<String>) -> PyResult<Rewritten> {
    detached(py, || Input::new(text).edited(refactor::erase(text, &items), &[]))
}

/// Runs the command line. The first argument is the path of the script.
#[pyfunction]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| llup::run_as_script(arguments))
}

impl ReleaseName {
    fn release(self) -> PyResult<Release> {
        match self {
            ReleaseName::Major(number) => number.to_string().parse().map_err(value_error),
            ReleaseName::Text(text) => text.parse().map_err(value_error),
        }
    }
}

fn format_of(name: &str) -> PyResult<Format> {
    let format = Format::from_name(name).or_else(|| Format::from_extension(name));
    format.ok_or_else(|| {
        value_error(format!("no format is named `{name}`; `llup explain formats` lists them"))
    })
}

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}
