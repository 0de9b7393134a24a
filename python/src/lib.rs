//! The Python module `llup._native`. It only translates: all logic is in `llup-rewrite`.
//! `llup/_native.pyi` has the types and the documentation.

#![cfg(feature = "bindings")]

mod document;
mod editor;
mod functions;
mod locals;
mod positions;
mod results;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::document::{Document, Function, Item};
    #[pymodule_export]
    use crate::editor::Editor;
    #[pymodule_export]
    use crate::functions::{erase, extract, name_values, rename, run_command, upgrade};
    #[pymodule_export]
    use crate::locals::{Block, Instruction, Local, Operand, Parameter};
    #[pymodule_export]
    use crate::results::{Diagnostic, Edit, Rewritten};

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
