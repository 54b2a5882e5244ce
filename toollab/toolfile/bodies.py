"""Calls a tool file's functions in the sandbox, carrying values across in both directions."""

import datetime
import importlib.resources
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from typing import Any
from uuid import UUID

from langchain_core.tools import BaseTool, ToolException
from pydantic import AnyUrl, BaseModel, ValidationInfo
from pydantic_monty import MontyClassProxy

from toollab.phrase import LabError
from toollab.sandbox.python import Interpreter
from toollab.toolfile.program import Program
from toollab.toolfile.source import Source, Statement

PRELUDE = importlib.resources.files(__package__).joinpath("prelude.txt").read_text("utf-8")
CONSTANT_SECONDS = 1
# A body builds a model, whose validator builds a model... each level holds a sandbox process.
MAX_NESTED_CALLS = 3
SIMPLE = str | int | float | bytes | Decimal | datetime.date | datetime.time | datetime.timedelta


class Bodies:
    """Module-level variables keep their values for as long as this object lives."""

    def __init__(self, source: Source, declared_class: Callable[[Statement], type | None]) -> None:
        self._source = source
        self._program = Program(source, declared_class)
        self._interpreter = Interpreter()
        self._loaded: set[str] = set()
        self._depth = 0
        self.positions: dict[type, int] = {}  # of each class's statement

    def constant(self, expression: str, before: Statement) -> Any:
        """What an expression such as f"Up to {LIMIT}" comes to at that point of the file."""
        code = "\n".join([PRELUDE, *self._program.pieces(expression, before=before), expression])
        return self._to_host(self._run(Interpreter(CONSTANT_SECONDS), code, {}))

    def call(
        self,
        function: str,
        roots: Sequence[Statement],
        args: Sequence[object],
        kwargs: Mapping[str, object],
        is_async: bool = False,
    ) -> Any:
        classes: set[int] = set()
        inputs = self._to_sandbox([list(args), dict(kwargs)], classes)
        call = f"({function})(*_decode(_inputs[0]), **_decode(_inputs[1]))"
        needed = [*roots, *(self._source.statements[position] for position in classes)]
        pieces = [PRELUDE, *self._program.pieces(call, needed)]
        new = [piece for piece in pieces if piece not in self._loaded]
        if new:
            self._run(self._interpreter, "\n".join([*new, "None"]), {})
            self._loaded.update(new)
        code = f"await {call}" if is_async else call
        return self._to_host(self._run(self._interpreter, code, {"_inputs": inputs}))

    def _run(self, interpreter: Interpreter, code: str, inputs: Mapping[str, object]) -> object:
        if self._depth >= MAX_NESTED_CALLS:
            raise LabError("Validators can nest up to {depth} levels deep.", depth=MAX_NESTED_CALLS)
        self._depth += 1
        try:
            return interpreter.run(code, inputs, {"_validate": self._validate, "_ask": self._ask})
        except NotADirectoryError as error:  # see prelude.txt
            raise ToolException(str(error)) from None
        except (TypeError, AttributeError) as error:
            if "_Member" not in str(error):
                raise
            raise LabError(
                "In the sandbox, write .value to use an enum member as text or as a number."
            ) from None
        finally:
            self._depth -= 1

    def _validate(self, position: int, values: object) -> object:
        model = self._class_at(position).model_validate(self._to_host(values))
        return self._to_sandbox(dict(model), set())

    def _ask(self, instance: object, method: str, options: dict[str, object]) -> object:
        model = self._to_host(instance)
        allowed = method in ("model_dump", "model_dump_json")
        if not allowed or not isinstance(model, BaseModel) or isinstance(model, BaseTool):
            raise TypeError(f"{method} is not available in the sandbox")
        safe = {"mode", "by_alias", "exclude", "include", "exclude_none", "ensure_ascii"}
        chosen: dict[str, Any] = {name: value for name, value in options.items() if name in safe}
        if (indent := options.get("indent")) in range(17):
            chosen["indent"] = indent
        if chosen.keys() != options.keys():
            raise TypeError(f"these options of {method} are not available in the sandbox")
        return self._to_sandbox(getattr(model, method)(**chosen), set())

    def _class_at(self, position: object) -> Any:
        for declared, its_position in self.positions.items():
            if its_position == position:
                return declared
        raise TypeError("not a class of this tool file")

    def _to_sandbox(self, value: object, classes: set[int]) -> Any:
        """Plain data that `_decode` in prelude.txt understands. No host object crosses."""

        def encode(item: object) -> Any:
            return self._to_sandbox(item, classes)

        if (position := self.positions.get(type(value))) is not None:
            classes.add(position)
            if isinstance(value, Enum):
                return {"__member__": position, "name": value.name}
            assert isinstance(value, BaseModel)
            model = {"__model__": position, "fields": encode(dict(value))}
            return {"__tool__": id(value), "tool": model} if isinstance(value, BaseTool) else model
        if isinstance(value, dict):
            return {"__items__": [[encode(key), encode(item)] for key, item in value.items()]}
        if isinstance(value, list | tuple):
            return type(value)(map(encode, value))
        if isinstance(value, set | frozenset):
            return {item.value if isinstance(item, Enum) else encode(item) for item in value}
        if isinstance(value, Exception):
            return {"__error__": str(value)}
        if hasattr(value, "field_name"):
            info: ValidationInfo = value  # type: ignore[assignment]
            return {"__record__": encode({"data": info.data, "field_name": info.field_name})}
        if isinstance(value, AnyUrl | UUID):
            return str(value)
        return value if isinstance(value, SIMPLE) else None

    def _to_host(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._to_host(key): self._to_host(item) for key, item in value.items()}
        for container in (list, tuple, set, frozenset):
            if isinstance(value, container):
                return container(map(self._to_host, value))
        if not isinstance(value, MontyClassProxy):
            return value if value is None or isinstance(value, SIMPLE) else str(value)
        attributes = value.attributes
        if "_key" not in attributes:  # an instance of a plain class
            shown = (f"{name}={self._to_host(item)!r}" for name, item in attributes.items())
            return f"{value.name}({', '.join(shown)})"
        declared = self._class_at(attributes["_key"])
        if issubclass(declared, Enum):
            return declared[attributes["name"]]
        fields = {name: self._to_host(attributes[name]) for name in attributes["_fields"]}
        return declared.model_construct(**fields)
