"""Takes the place of pydantic-core's compiled part, by asking the real one on the host.

With this one stand-in, the real pydantic and the real LangChain run in the guest.
"""

import builtins
import copy
import dataclasses
import functools
import ipaddress
import json
import re
from collections.abc import Callable, Mapping
from enum import Enum, Flag
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any

from . import core_types, host
from .core_types import ArgsKwargs, PydanticUndefined, Some, ValidationError
from .missing import progress
from .remote import COLLECTIONS, LEAVES, Encoded, Peer

DATA_BASES = (str, int, float, bytes, dict, *COLLECTIONS.values())
SHOWN_AS_TEXT = (PurePath, ipaddress._IPAddressBase)


class _Remote:
    """An object that is made again on the host for each use, from its arguments."""

    args: tuple[Any, ...]

    def _get(self, name: str) -> Any:
        return _peer.call("get", self, name)

    def _call(self, name: str, /, *args: object, **kwargs: object) -> Any:
        return _peer.call("method", self, name, args, kwargs)


def _forward(kind: type, methods: str = "", properties: str = "") -> None:
    for name in methods.split():
        setattr(kind, name, functools.partialmethod(_Remote._call, name))
    for name in properties.split():
        setattr(kind, name, property(functools.partial(_Remote._get, name=name)))


class _Compiled(_Remote):
    def __init__(self, schema: object, config: object = None, _use_prebuilt: bool = True) -> None:
        self._schema, self._config = schema, config

    @functools.cached_property
    def args(self) -> tuple[Any, ...]:  # type: ignore[override]
        """As one text, by which the host finds what it compiled before."""
        return (json.dumps(_peer.encode_lasting([_trimmed(self._schema), self._config])),)

    def __deepcopy__(self, _: object) -> _Compiled:
        return self


class SchemaValidator(_Compiled):
    def validate_python(self, value: Any, **options: Any) -> Any:
        if progress.has_started:
            return self._call("validate_python", value, **options)
        # There is no host yet, and the few models that libraries make on import are valid.
        model = options["self_instance"]
        model.__setstate__(model.model_construct(**value).__getstate__())
        return model

    def validate_assignment(self, model: Any, name: str, value: object, **options: object) -> Any:
        result = self._call("validate_assignment", model, name, value, **options)
        if hasattr(model, "__pydantic_fields_set__"):
            model.__pydantic_fields_set__.add(name)  # the host changed a copy
        return result


class SchemaSerializer(_Compiled):
    def to_python(self, value: object, **options: Any) -> Any:
        is_json = options.get("mode") == "json"
        return self._call("to_python", value, **(_knowing_paths(options) if is_json else options))

    def to_json(self, value: object, **options: Any) -> Any:
        return self._call("to_json", value, **_knowing_paths(options))


@functools.total_ordering
class Url(_Remote):
    def __init__(self, url: str) -> None:
        self.args = (url,)
        self.args = (self._call("__str__"),)

    @classmethod
    def build(cls, **parts: object) -> Any:
        return _peer.call("function", f"{cls.__name__}.build", (), parts)

    def __str__(self) -> str:
        return str(self.args[0])

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __hash__(self) -> int:
        return hash(self.args)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Url) and self.args == other.args

    def __lt__(self, other: Url) -> bool:
        return self.args < other.args


class MultiHostUrl(Url): ...


class PydanticKnownError(_Remote, ValueError):
    def __str__(self) -> str:
        return str(self._call("message"))


class PydanticCustomError(PydanticKnownError): ...


_forward(SchemaValidator, "validate_json validate_strings", "title")
_forward(SchemaValidator, "isinstance_python get_default_value")
_forward(Url, "unicode_host unicode_string query_params hosts")
_forward(Url, properties="scheme username password host port path query fragment")
_forward(PydanticKnownError, "message", "type context message_template")


def from_json(*args: object, **options: object) -> Any:
    return _peer.call("function", "from_json", args, options)


def to_json(value: object, **options: Any) -> Any:
    return _peer.call("function", "to_json", (value,), _knowing_paths(options))


def to_jsonable_python(value: object, **options: Any) -> Any:
    if value is None or type(value) in (str, int, bool):
        return value
    return _peer.call("function", "to_jsonable_python", (value,), _knowing_paths(options))


def _from_exception_data(*args: object, **options: object) -> Any:
    return _peer.call("function", "ValidationError.from_exception_data", args, options)


ValidationError.from_exception_data = staticmethod(_from_exception_data)  # type: ignore[attr-defined]
_schema_gather = core_types
BY_NAME = {**vars(builtins), **vars(core_types), **globals()}


def __getattr__(name: str) -> Any:
    return getattr(core_types, name)


def _knowing_paths(options: dict[str, Any]) -> dict[str, Any]:
    """The host would know these types, but sees only a reference to the guest's object."""
    if options.get("serialize_unknown"):
        return options

    def fallback(value: Any) -> Any:
        if isinstance(value, (*SHOWN_AS_TEXT, re.Pattern)):
            return getattr(value, "pattern", None) or str(value)
        if options.get("fallback"):
            return options["fallback"](value)
        raise core_types.PydanticSerializationError(
            f"Unable to serialize unknown type: {type(value)}"
        )

    return {**options, "fallback": fallback}


def _trimmed(schema: Any) -> Any:
    """A core schema without what only the guest needs, and as the host can fill its objects."""
    if type(schema) in (list, tuple):
        return type(schema)(map(_trimmed, schema))
    if type(schema) is not dict:
        return schema
    if not isinstance(schema.get("type"), str):
        return {key: _trimmed(part) for key, part in schema.items()}
    kept = {k: part if k == "default" else _trimmed(part) for k, part in schema.items()}
    kept.pop("metadata", None)
    kept.pop("slots", None)
    if isinstance(pattern := kept.get("pattern"), re.Pattern):
        flags = "".join(
            letter for letter in "aimsx" if pattern.flags & re.RegexFlag[letter.upper()]
        )
        kept["pattern"] = f"(?{flags}){pattern.pattern}" if flags else pattern.pattern
        kept["regex_engine"] = "python-re"
    return kept


def _set(instance: Any, name: str, value: Any) -> None:
    """Past any __setattr__, as pydantic-core does. A dataclass may have slots and no __dict__."""
    fields = value if name == "__dict__" and not hasattr(instance, name) else {name: value}
    for field, item in fields.items():
        object.__setattr__(instance, field, item)


class _GuestPeer(Peer):
    def __init__(self) -> None:
        functions: dict[str, Callable[..., Any]] = {
            function.__name__: function
            for function in (getattr, isinstance, issubclass, repr, str, hash, len, list, bool)
        }
        functions |= {"new": self._new, "set": _set, "deepcopy": copy.deepcopy}
        functions |= {"equal": lambda a, b: a == b, "call": lambda f, a, k: f(*a, **k)}
        super().__init__(functions)
        self._lasting: dict[int, Any] = {}  # what a schema refers to
        self._passing: dict[int, Any] = {}  # what only the current call does
        self._objects = self._passing
        self._depth = 0

    def call(self, name: str, *args: object) -> Any:
        self._depth += 1
        try:
            return super().call(name, *args)
        finally:
            self._depth -= 1
            if not self._depth:
                self._passing.clear()

    def exchange(self, message: str) -> str:
        return str(host.ask("pydantic", message))

    def encode_lasting(self, value: object) -> Encoded:
        before, self._objects = self._objects, self._lasting
        try:
            return self.encode(value)
        finally:
            self._objects = before

    def number_of(self, value: object) -> int:
        # A default in a schema is copied for each model, so it has no identity to keep.
        return self._keep(value) if self._objects is self._passing else 0

    def encode_object(self, value: Any) -> Encoded:
        kind: Any = type(value)
        if issubclass(kind, type):
            return self._describe(value)
        if value is PydanticUndefined or value is dataclasses._FIELD:  # type: ignore[attr-defined]
            return ["constant", 0, repr(value)]
        if issubclass(kind, _Remote):
            return ["made", 0, kind.__name__, *map(self.encode, value.args)]
        if kind is ArgsKwargs:
            return ["made", 0, "ArgsKwargs", self.encode(value.args), self.encode(value.kwargs)]
        if issubclass(kind, Enum):
            return ["member", 0, self._describe(kind), self.encode_lasting(value.value)]
        if kind is ValidationError:
            return ["invalid", self._keep(value), value.title, self.encode(value.errors())]
        if issubclass(kind, BaseException):
            lineage = [parent.__name__ for parent in kind.__mro__]
            return ["error", self._keep(value), lineage, str(value)]
        if leaf := next((k for k in LEAVES if issubclass(kind, k) and k not in DATA_BASES), None):
            return [leaf.__name__, self._keep(value), LEAVES[leaf][0](value)]
        base = _data_base(kind)
        content = str.__str__(value) if base is str else base(value) if base else None
        return ["object", self._keep(value), self._describe(kind), self.encode(content)]

    def decode_object(self, kind: str, number: int, parts: list[Any]) -> Any:
        if kind == "own":
            return self._passing[number] if number in self._passing else self._lasting[number]
        if kind == "handler":
            return lambda *args, **kwargs: self.call("handler", number, args, kwargs)
        if kind == "constant":
            return PydanticUndefined
        name, *args = map(self.decode, parts)
        if kind == "member":
            return name(*args)
        if kind == "info":
            return SimpleNamespace(**name, mode_is_json=lambda: name["mode"] == "json")
        if name in ("Url", "MultiHostUrl"):  # already checked
            url = object.__new__(BY_NAME[name])
            url.args = tuple(args)
            return url
        return Some(*args) if name == "Some" else BY_NAME.get(name, RuntimeError)(*args)

    def _keep(self, value: object) -> int:
        self._objects[id(value)] = value
        return id(value)

    def _new(self, kind: Any, number: int) -> None:
        self._passing[number] = kind.__new__(kind)

    def _describe(self, kind: type) -> Encoded:
        """What the host needs to make a class that pydantic-core takes for this one."""
        self._lasting[id(kind)] = kind
        return ["class", id(kind), _description(kind)]


@functools.cache
def _description(kind: type) -> str:
    base = _data_base(kind)
    traits = [
        name
        for name in ("__call__", "__iter__", "__next__", "__len__")
        if any(name in vars(parent) for parent in kind.__mro__)
    ]
    # For these, the class's ancestors are the whole answer to isinstance().
    is_plain = hasattr(kind, "__pydantic_fields__") or dataclasses.is_dataclass(kind)
    described: dict[str, Any] = {
        "name": kind.__name__,
        "qualname": kind.__qualname__,
        "module": kind.__module__,
        "base": base and base.__name__,
        "traits": traits,
        "ancestors": list(map(id, kind.__mro__)),
        "is_plain": is_plain,
        "is_dataclass": dataclasses.is_dataclass(kind),
    }
    if issubclass(kind, Enum):
        described["members"] = {member.name: _peer.encode_lasting(member.value) for member in kind}
        described["is_flag"] = issubclass(kind, Flag)
    return json.dumps(described)


@functools.cache
def _data_base(kind: type) -> Any:
    found = next((base for base in DATA_BASES if issubclass(kind, base)), None)
    return found or (dict if issubclass(kind, Mapping) else None)


_peer = _GuestPeer()
