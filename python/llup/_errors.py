"""The exceptions."""

from collections.abc import Sequence

from ._native import Diagnostic


class Error(Exception):
    """llup changed nothing. `diagnostics` has the causes, with their places in the input."""

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)

    def __reduce__(self) -> tuple[type["Error"], tuple[str]]:
        # So that a worker process can raise it. A diagnostic cannot be pickled, and the message has the first.
        return type(self), (str(self),)


class ParseError(Error):
    """The text is no IR, or is past a limit."""


class RefusedError(Error):
    """The result would be invalid or would behave otherwise, or what was asked for is not there."""

    @property
    def reason(self) -> str | None:
        """The kind of obstacle to a refactoring, such as `"still-used"`."""
        return next((found.reason for found in self.diagnostics if found.reason), None)


class InvalidEditError(Error):
    """Edits contradict each other, or new text does not parse or uses a name that is not defined."""


class InternalError(Error):
    """llup has a bug. The interpreter and all objects can still be used."""
