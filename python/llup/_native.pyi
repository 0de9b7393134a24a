from collections.abc import Sequence
from typing import Literal, final

from typing_extensions import Self, disjoint_base

__all__ = [
    "Block",
    "Diagnostic",
    "Document",
    "Edit",
    "Editor",
    "Function",
    "Instruction",
    "Item",
    "Local",
    "Operand",
    "Parameter",
    "Rewritten",
    "__version__",
    "erase",
    "extract",
    "name_values",
    "rename",
    "run_command",
    "upgrade",
]
__version__: str

def upgrade(
    text: str,
    *,
    to: int | str | None = None,
    from_: int | str | None = None,
    format: str = "ll",
    only: Sequence[str] | None = None,
    skip: Sequence[str] | None = None,
    enable: Sequence[str] | None = None,
    annotations: Literal["refresh", "add", "strip", "keep"] = "refresh",
    unsafe: bool = False,
) -> Rewritten:
    """Upgrades a text for the release `to`, by default the latest. The keywords are the options of `llup upgrade`.

    `format` is a name or an extension. `enable` adds passes that are opt-in, such as `simplify`.
    """

def rename(text: str, old: str, new: str, *, function: str | None = None, format: str = "ll") -> Rewritten:
    """Renames a `@global`, `%type`, `%local`, `$comdat` or `!metadata`. A local is that of `function`, or of each."""

def name_values(text: str, *, format: str = "ll") -> Rewritten:
    """Names every unnamed parameter, block and result."""

def extract(text: str, *items: str, declarations: bool = False) -> Rewritten:
    """Keeps only these items and what they need. With `declarations`, other functions lose their bodies."""

def erase(text: str, *items: str) -> Rewritten:
    """Erases items with their comments, their directives and the metadata that only they use."""

def run_command(arguments: Sequence[str]) -> int: ...

@final
class Rewritten:
    """What llup made of a text. All places are in the input."""

    @property
    def text(self) -> str: ...
    @property
    def edits(self) -> list[Edit]:
        """What turns the input into `text`, in order and without overlaps."""
    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Warnings and notes."""
    @property
    def skipped(self) -> list[Diagnostic]:
        """The refusals that `Editor.apply(skip_refused=True)` went past."""

@final
class Edit:
    """Puts `text` in the place of `input[start:end]`."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def text(self) -> str: ...
    @property
    def pass_name(self) -> str: ...

@final
class Diagnostic:
    """What llup has to say of `input[start:end]`. Lines and columns count from 1."""

    @property
    def code(self) -> str: ...
    @property
    def severity(self) -> Literal["error", "warning", "note"]: ...
    @property
    def message(self) -> str: ...
    @property
    def remedy(self) -> str: ...
    @property
    def reason(
        self,
    ) -> Literal["not-found", "name-taken", "still-used", "address-taken", "forbidden", "bad-argument"] | None:
        """The kind of obstacle, if this refuses a refactoring."""
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...

@final
class Document:
    """A module or a fragment of any release. It never changes, and threads may share it."""

    def __new__(cls, text: str) -> Self: ...
    @property
    def text(self) -> str: ...
    @property
    def triple(self) -> str | None: ...
    @property
    def data_layout(self) -> str | None: ...
    @property
    def items(self) -> list[Item]: ...
    @property
    def functions(self) -> list[Function]:
        """Definitions and declarations."""
    def item(self, spelling: str) -> Item:
        """The item `@g`, `%T`, `$c`, `!name`, `!0` or `#0`, or a `KeyError`."""
    def function(self, name: str) -> Function:
        """The function of this name, with or without its `@`, or a `KeyError`."""
    def instructions(self, opcode: str | None = None) -> list[Instruction]: ...
    def edit(self) -> Editor: ...

@disjoint_base
class Item:
    """A top-level item."""

    @property
    def kind(
        self,
    ) -> Literal["function", "variable", "alias", "type", "comdat", "attributes", "metadata", "fragment", "other"]: ...
    @property
    def name(self) -> str | None:
        """Its name or number, with no sigil, quotes or escapes."""
    @property
    def spelling(self) -> str | None:
        """How a use of it is written, such as `@"a b"`."""
    @property
    def text(self) -> str: ...
    @property
    def line(self) -> int: ...
    @property
    def is_declaration(self) -> bool: ...
    def users(self) -> list[Item]:
        """The items that name it."""
    def needs(self) -> list[Item]:
        """The items that it names, those that they name, and so on."""

@final
class Function(Item):
    @property
    def return_type(self) -> str | None: ...
    @property
    def parameters(self) -> list[Parameter]: ...
    @property
    def blocks(self) -> list[Block]: ...
    def instructions(self, opcode: str | None = None) -> list[Instruction]: ...
    def local(self, name: str) -> Local:
        """The parameter, block or result of this name, with or without its `%`, or a `KeyError`."""
    def callers(self) -> list[Instruction]:
        """The calls of it."""

@disjoint_base
class Local:
    """A parameter, a block or an instruction."""

    @property
    def name(self) -> str | None:
        """Its name or number, written or not. An instruction with no result has none."""
    @property
    def type(self) -> str | None:
        """Its type as modern IR spells it."""
    @property
    def text(self) -> str: ...
    @property
    def line(self) -> int: ...
    @property
    def function(self) -> Item:
        """Its `Function`, or its fragment."""
    def users(self) -> list[Instruction]: ...

@final
class Parameter(Local):
    @property
    def position(self) -> int: ...

@final
class Block(Local):
    @property
    def instructions(self) -> list[Instruction]: ...
    @property
    def predecessors(self) -> list[Block]:
        """One for each edge."""
    @property
    def successors(self) -> list[Block]:
        """One for each edge."""

@final
class Instruction(Local):
    @property
    def opcode(self) -> str: ...
    @property
    def block(self) -> Block: ...
    def operands(self, role: str | None = None) -> list[Operand]:
        """All operands, or those with a role such as `args` or `indices`."""
    def operand(self, role: str) -> Operand:
        """The operand with a role such as `address`, `value` or `callee`, or a `KeyError` that lists the roles."""

@final
class Operand:
    @property
    def role(self) -> str: ...
    @property
    def type(self) -> str | None: ...
    @property
    def text(self) -> str:
        """The value, without its type."""
    @property
    def definition(self) -> Local | Item | None:
        """What it names. A constant names nothing."""

@final
class Editor:
    """Collects operations on a document. All read the unchanged text, and `apply` makes them together.

    A new name that is taken gets a number appended.
    """

    def rename(self, what: Local | Item, name: str) -> None: ...
    def replace_uses(self, what: Local | Item, value: str) -> None: ...
    def insert_call_before(self, instruction: Instruction, callee: str, *args: Operand) -> None:
        """Calls a function that returns nothing, and declares it if the module lacks it."""
    def insert_before(self, instruction: Instruction, line: str) -> None: ...
    def replace(self, instruction: Instruction, operation: str) -> None:
        """Replaces all but the name and the attachments."""
    def erase(self, instruction: Instruction) -> None: ...
    def append_item(self, text: str) -> None: ...
    def add_attribute(self, function: Function, attribute: str) -> None: ...
    def remove_attribute(self, function: Function, name: str) -> None: ...
    def split_block(self, before: Instruction, name: str) -> None: ...
    def merge_block(self, block: Block) -> None:
        """Joins a block to its only predecessor."""
    def add_parameter(
        self, function: Function, type: str, name: str, argument: str, *, position: int | None = None
    ) -> None:
        """Adds a parameter, by default the last. Every call passes the constant `argument`."""
    def remove_parameter(self, parameter: Parameter) -> None: ...
    def reorder_parameters(self, function: Function, order: Sequence[int]) -> None:
        """`order` lists the old positions."""
    def clone_function(self, function: Function, name: str) -> None: ...
    def apply(self, *, skip_refused: bool = False) -> Rewritten:
        """Makes all operations or, with `skip_refused`, all that are not refused."""
