"""What went wrong in the guest, turned into an exception of the host's."""

from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticCustomError

from toollab.text.phrase import LabError

# Their text says enough, so a model is not told their names.
SELF_EXPLAINING = {"ValueError", "OSError", "ToolException"}


class Fault(BaseModel, frozen=True):
    """An exception or a skipped statement, as `describe_fault` in guest/host.py gives it."""

    why: Literal["error", "absent", "effect", "try-out", "main"]
    line: int | None = None
    what: str = ""  # that is absent
    kinds: list[str] = []  # the exception's class, then its ancestors
    text: str = ""
    title: str = ""
    errors: list[tuple[str, tuple[str | int, ...], str, Any]] = []  # of a ValidationError

    @property
    def kind(self) -> str:
        return "".join(filter(str.isidentifier, self.kinds[:1])) or "Exception"

    def as_error(self) -> Exception:
        """It has this fault as its attribute `fault`."""
        error = self._error()
        vars(error)["fault"] = self
        return error

    def _error(self) -> Exception:
        if self.why != "error":
            return LabError(
                "This is valid Python, but not available here: {what}. Tools run in a sandbox "
                "that has the standard library, pydantic, LangChain's core, requests and httpx.",
                what=self.what[:100],
            )
        if self.errors:
            details: Any = [
                {"type": PydanticCustomError(kind, message), "loc": place, "input": given}
                for kind, place, message, given in self.errors
            ]
            return ValidationError.from_exception_data(self.title, details)
        base = ValueError if SELF_EXPLAINING.intersection(self.kinds) else Exception
        error: Exception = type(self.kind, (base,), {})(self.text)
        return error
