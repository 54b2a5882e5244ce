"""What happens when student code needs something that this interpreter does not have."""

import sys
from dataclasses import dataclass, field
from typing import Any, NoReturn

FILE_NAME = "<tool file>"
MAX_MISSING_CALLS = 100  # in one statement: more can only be a loop that waits for an answer
# These run a model or a graph, or trace one. ToolLab's own loop does that.
LEFT_TO_TOOLLAB = {"create_agent", "create_react_agent", "init_chat_model", "init_embeddings"}
LEFT_TO_TOOLLAB |= {
    "StateGraph",
    "MessageGraph",
    "ToolNode",
    "interrupt",
    "entrypoint",
    "set_debug",
}


@dataclass
class Progress:
    has_started: bool = False
    is_loading: bool = False
    lacking: str = ""  # what the current call needed
    missing_calls: list[str] = field(default_factory=list)  # by the statement being loaded


progress = Progress()


class Skipped(BaseException):
    """Ends a statement while the file loads, or else the call. `except Exception` lets it by."""

    def __init__(self, why: str, what: str = "") -> None:
        super().__init__(why, what)
        self.why, self.what = why, what


def unavailable(what: str) -> Skipped:
    if not progress.is_loading:
        progress.lacking = progress.lacking or what
    return Skipped("absent", what)


def refusing(what: str) -> Any:
    """A function to put in the place of one that cannot work here."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise unavailable(what)

    return refuse


def is_called_by_student() -> bool:
    """Whether the caller of this function's caller is student code, and not a library."""
    return sys._getframe(2).f_code.co_filename in (FILE_NAME, "<string>")


class Missing:
    """Stands for something absent. Loading may pass it around, but nothing can be read from it.

    So `Tool(func=search.run)` still has its schema, and calling it says what it lacks.
    """

    def __init__(self, what: str) -> None:
        object.__setattr__(self, "_what", what)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or not progress.is_loading:
            raise unavailable(self._what)
        return self

    def __call__(self, /, *_: object, **__: object) -> Missing:
        if not progress.is_loading or len(progress.missing_calls) > MAX_MISSING_CALLS:
            raise unavailable(self._what)
        progress.missing_calls.append(self._what)
        return self

    def __setattr__(self, name: str, value: object) -> None:
        self()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str | int | float | list | dict) or not progress.is_loading:
            raise unavailable(self._what)
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def _refuse(self, *_: object) -> NoReturn:
        raise unavailable(self._what)


for _name in ("getitem", "or", "ror"):  # as in the type `pandas.Series[int] | None`
    setattr(Missing, f"__{_name}__", Missing.__call__)
for _name in (
    *("bool", "len", "iter", "next", "aiter", "await", "contains", "setitem", "delitem"),
    *("str", "repr", "format", "int", "float", "index", "fspath", "enter", "exit", "aenter"),
    *("aexit", "instancecheck", "subclasscheck", "lt", "le", "gt", "ge", "neg", "abs", "round"),
    *(side + op for side in ("", "r") for op in ("add", "sub", "mul", "truediv", "mod", "pow")),
):
    setattr(Missing, f"__{_name}__", Missing._refuse)
