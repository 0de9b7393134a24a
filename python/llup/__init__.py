"""Upgrade and refactor textual LLVM IR, keeping its comments and formatting.

>>> import llup
>>> llup.upgrade("%v = load i32* %p", to=22).text
'%v = load i32, ptr %p'
"""

from ._errors import Error, InternalError, InvalidEditError, ParseError, RefusedError
from ._native import (
    Block,
    Diagnostic,
    Document,
    Edit,
    Editor,
    Function,
    Instruction,
    Item,
    Local,
    Operand,
    Parameter,
    Rewritten,
    __version__,
    erase,
    extract,
    name_values,
    rename,
    upgrade,
)

__all__ = [
    "Block",
    "Diagnostic",
    "Document",
    "Edit",
    "Editor",
    "Error",
    "Function",
    "Instruction",
    "InternalError",
    "InvalidEditError",
    "Item",
    "Local",
    "Operand",
    "Parameter",
    "ParseError",
    "RefusedError",
    "Rewritten",
    "__version__",
    "erase",
    "extract",
    "name_values",
    "rename",
    "upgrade",
]
