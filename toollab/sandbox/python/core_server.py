"""The validation process: the real pydantic-core, working for the guest's pydantic.

The guest chooses the schemas, so this is a process of its own, which can be killed. It holds only
copies of plain data, and proxies that pass each use of a class or a function back to the guest.
"""

import builtins
import copy
import dataclasses
import enum
import faulthandler
import functools
import json
import operator
import os
import re
import signal
import sys
import types
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any

import pydantic_core
from pydantic_core import PydanticCustomError, PydanticKnownError, ValidationError

from .guest.remote import COLLECTIONS, Encoded, Peer

SECONDS = 5  # without a word to the guest
MEMORY_BYTES = 1_000_000_000
MAX_CLASSES = 5_000
SPECIAL_NAME = re.compile(r"__(?!start_|end_|main_)[a-z]\w*__")  # those three are only ever values
BASES = {kind.__name__: kind for kind in (str, int, float, bytes, dict)} | COLLECTIONS
CONSTANTS = {"PydanticUndefined": pydantic_core.PydanticUndefined}
CONSTANTS["_FIELD"] = dataclasses._FIELD  # type: ignore[attr-defined]
MADE = ("Url", "MultiHostUrl", "ArgsKwargs", "PydanticKnownError", "PydanticCustomError")
FUNCTIONS = ("from_json", "to_json", "to_jsonable_python", "Url.build", "MultiHostUrl.build")
SIGNALS = ("PydanticOmit", "PydanticUseDefault", "PydanticSerializationError")
# The kinds of exception that pydantic-core tells apart.
ERRORS = ("ValueError", "AssertionError", "AttributeError", "TypeError", "KeyError", "Exception")
INFO = (
    *("config", "context", "data", "field_name", "mode", "include", "exclude", "by_alias"),
    *("exclude_unset", "exclude_defaults", "exclude_none", "round_trip", "serialize_as_any"),
)
# pydantic-core writes these straight into an instance, which only a descriptor can notice.
WRITTEN = ("__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__", "__dict__")


def _is_instance(value: object, kind: object) -> bool:
    # pydantic-core tries each class out on an object of its own while it compiles.
    return not peer.is_compiling and bool(peer.call("isinstance", value, kind))


class ProxyClass(type):
    ancestors: list[int]
    is_plain: bool

    def __instancecheck__(cls, value: object) -> bool:
        if cls.is_plain:
            return cls.ancestors[0] in getattr(type(value), "ancestors", ())
        return _is_instance(value, cls)

    def __subclasscheck__(cls, other: type) -> bool:
        return bool(peer.call("issubclass", other, cls))

    def __call__(cls, *args: object, **kwargs: object) -> Any:
        return peer.call("call", cls, args, kwargs)


class Proxy:
    __slots__ = ()

    def __new__(cls) -> Any:
        instance = object.__new__(cls)
        peer.queue("new", cls, peer.adopt(instance))
        return instance

    def __getattribute__(self, name: str) -> Any:
        if name == "__class__":
            return type(self)
        if name == "__deepcopy__":
            return lambda _: peer.call("deepcopy", self)
        found = peer.call("getattr", self, name)
        return copy.copy(found) if name in WRITTEN else found  # it may be changed here

    def __repr__(self) -> str:
        return str(peer.call("repr", self))

    def __str__(self) -> str:
        return str(peer.call("str", self))

    def __hash__(self) -> int:
        return int(peer.call("hash", self))

    def __eq__(self, other: object) -> bool:
        return bool(peer.call("equal", self, other))

    def __instancecheck__(self, value: object) -> bool:  # typing.Sequence is such an object
        return _is_instance(value, self)

    def __bool__(self) -> bool:
        return bool(peer.call("bool", self))


TRAITS: dict[str, Any] = {
    "__call__": lambda self, /, *args, **kwargs: peer.call("call", self, args, kwargs),
    "__iter__": lambda self: iter(peer.call("list", self)),
    "__next__": lambda self: self.__next__(),
    "__len__": lambda self: peer.call("len", self),
}


# `owner` keeps each interpreter's classes and schemas apart from every other's.
@functools.cache
def proxy_class(owner: str, description: str) -> Any:
    described = json.loads(description)
    name, base = described["name"], BASES.get(described["base"])
    if "members" in described:
        return _proxy_enum(described, base)
    namespace = {"__module__": described["module"], "is_plain": described["is_plain"]}
    namespace |= {} if base else {trait: TRAITS[trait] for trait in described["traits"]}
    namespace |= {each: property(None, _setter(each)) for each in (*WRITTEN, "root")}
    if described["is_dataclass"]:
        namespace["__dataclass_fields__"] = {}
    namespace |= {"ancestors": described["ancestors"], "__qualname__": described["qualname"]}
    return ProxyClass(name, (Proxy, base) if base else (Proxy,), namespace)


def _setter(name: str) -> Callable[[object, object], None]:
    return lambda instance, value: peer.queue("set", instance, name, value)


def _proxy_enum(described: dict[str, Any], base: type | None) -> Any:
    members = {
        f"M{name}" if name.startswith("_") else name: peer.decode(value)
        for name, value in described["members"].items()
    }
    maker: Any = enum.Flag if described["is_flag"] else enum.Enum
    made = maker(described["name"], members, type=base, qualname=described["qualname"])
    made.ancestors = described["ancestors"]
    if not described["is_flag"]:
        made._missing_ = lambda value: peer.call("call", made, (value,), {})
    return made


@functools.lru_cache(maxsize=500)
def compiled(owner: str, kind: str, text: str) -> Any:
    before, peer.is_compiling = peer.is_compiling, True
    try:
        schema, config = decoded = peer.decode(json.loads(text))
        _refuse_special_names(decoded)
        return getattr(pydantic_core, kind)(schema, config, _use_prebuilt=False)
    finally:
        peer.is_compiling = before


def _refuse_special_names(part: Any) -> None:
    """A field or an alias called __class__ would be looked up on this process's own objects."""
    base = next((each for each in (str, dict, list, tuple) if issubclass(type(part), each)), None)
    if base is str and SPECIAL_NAME.fullmatch(name := str.__str__(part)):
        raise pydantic_core.SchemaError(f"ToolLab does not allow {name!r} in a model.")
    if base in (dict, list, tuple):
        for item in dict.items(part) if base is dict else base.__iter__(part):
            _refuse_special_names(item)


def _method(owner: object, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if type(kwargs) is not dict or not all(type(key) is str for key in kwargs):
        raise TypeError("keywords must be strings")
    if not issubclass(type(kwargs.get("self_instance")), Proxy | None):
        raise TypeError("self_instance must be a model")  # its methods are called by name
    return _get(owner, name)(*args, **kwargs)


def _get(owner: object, name: str) -> Any:
    is_core = type(owner) in (getattr(pydantic_core, kind) for kind in (*MADE, "SchemaValidator"))
    is_core |= type(owner) is pydantic_core.SchemaSerializer
    if not is_core or type(name) is not str or (name.startswith("_") and name != "__str__"):
        raise AttributeError(name)
    return getattr(owner, name)


def _function(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if type(name) is not str or name not in (*FUNCTIONS, "ValidationError.from_exception_data"):
        raise AttributeError(name)
    return operator.attrgetter(name)(pydantic_core)(*args, **kwargs)


def _line_error(error: dict[str, Any]) -> Any:
    kind = error["type"] if "url" in error else PydanticCustomError(error["type"], error["msg"])
    return {**error, "type": kind}


class ServerPeer(Peer):
    def __init__(self) -> None:
        super().__init__(
            {
                "get": _get,
                "method": _method,
                "function": _function,
                "handler": lambda number, args, kwargs: self._handlers[number](*args, **kwargs),
            }
        )
        self.owner = ""
        self.is_compiling = False
        self._origins: dict[int, tuple[int, object]] = {}  # by id: the guest's number for it
        self._proxies: dict[int, object] = {}
        self._handlers: list[Any] = []
        self._new_numbers = count(-1, -1)

    def answer(self, message: str) -> str:
        try:
            _, payload = self.receive(message)
        except Exception as error:  # such as a pattern that does not compile
            return self.message("raise", [error])
        return self.serve(*payload)

    def forget(self) -> None:
        """Nothing of one call reaches the next, which may be another student's."""
        for table in (self._origins, self._proxies, self._handlers, self._queued):
            table.clear()
        if proxy_class.cache_info().currsize > MAX_CLASSES:
            proxy_class.cache_clear()
            compiled.cache_clear()

    def exchange(self, message: str) -> str:
        return converse("+" + message)

    def adopt(self, instance: object) -> int:
        self.note_origin(instance, number := next(self._new_numbers))
        return number

    def note_origin(self, value: object, number: int) -> None:
        if number:
            self._origins[id(value)] = number, value

    def encode(self, value: Any) -> Encoded:
        origin = self._origins.get(id(value))
        return ["own", origin[0]] if origin else super().encode(value)

    def encode_object(self, value: Any) -> Encoded:
        kind = type(value)
        if issubclass(kind, ProxyClass | enum.EnumType):
            return ["own", value.ancestors[0]]
        if issubclass(kind, Proxy):
            return ["own", object.__getattribute__(value, "_number")]
        if issubclass(kind, enum.Enum):
            return ["member", 0, self.encode(kind), self.encode(value.value)]
        if value is pydantic_core.PydanticUndefined:
            return ["constant", 0]
        if kind.__name__ in ("ValidationInfo", "SerializationInfo"):
            info = {name: getattr(value, name, None) for name in INFO}
            return ["info", 0, self.encode(info)]
        if kind.__name__ in ("ValidatorCallable", "SerializationCallable"):
            self._handlers.append(value)
            return ["handler", len(self._handlers) - 1]
        if kind.__name__ in ("ValidatorIterator", "SerializationIterator"):
            return self.encode(list(value))
        return ["made", 0, kind.__name__, *map(self.encode, self._arguments(value))]

    def _arguments(self, value: object) -> list[object]:
        match value:
            case ValidationError():
                return [value.title, value.errors(), str(value)]
            case PydanticCustomError():
                return [value.type, value.message_template, value.context]
            case PydanticKnownError():
                return [value.type, value.context]
            case BaseException() | pydantic_core.Url() | pydantic_core.MultiHostUrl():
                return [str(value)]
            case pydantic_core.Some():
                return [value.value]
            case pydantic_core.ArgsKwargs():
                return [value.args, value.kwargs]
        raise TypeError(f"A {type(value).__name__} cannot enter the sandbox.")

    def decode_object(self, kind: str, number: int, parts: list[Any]) -> Any:
        match kind, parts:
            case "class", [description]:
                return proxy_class(self.owner, description)
            case "object", [["class", _, description], content]:
                return self._proxy(
                    number, proxy_class(self.owner, description), self.decode(content)
                )
            case "member", [["class", _, description], value]:
                return proxy_class(self.owner, description)(self.decode(value))
            case "constant", [name]:
                return CONSTANTS[name]
            case "made", ["SchemaValidator" | "SchemaSerializer" as name, str(text)]:
                return compiled(self.owner, name, text)
            case "made", [name, *args] if name in MADE:
                return getattr(pydantic_core, name)(*map(self.decode, args))
            case "invalid", [title, errors]:
                lines = list(map(_line_error, self.decode(errors)))
                error: BaseException = ValidationError.from_exception_data(title, lines)
            case "error", [lineage, text]:
                error = self._error(lineage, text)
            case _:
                raise ValueError(kind)
        self.note_origin(error, number)
        return error

    def _proxy(self, number: int, kind: Any, content: Any) -> object:
        if not self.is_compiling and content is None and number in self._proxies:
            return self._proxies[number]  # pydantic-core finds a cycle by identity
        base = kind.__mro__[2]
        proxy = base.__new__(kind) if content is None else base.__new__(kind, content)
        if base in (dict, list, set, deque):
            base.__init__(proxy, content or ())
        object.__setattr__(proxy, "_number", number)
        self._proxies[number] = proxy
        return proxy

    def _error(self, lineage: list[str], text: str) -> Any:
        if (name := lineage[0]) in SIGNALS:
            kind = getattr(pydantic_core, name)
            return kind(text) if name.endswith("Error") else kind()
        base = getattr(
            builtins, next((each for each in lineage if each in ERRORS), "BaseException")
        )
        return types.new_class(name, (base,))(text)


peer: ServerPeer = ServerPeer()


def converse(line: str) -> str:
    """A line that starts with + asks the guest for more, and one with . ends the guest's call."""
    faulthandler.cancel_dump_traceback_later()
    print(line, flush=True)
    peer.owner, _, message = sys.stdin.readline().partition(" ")
    if not message:
        os._exit(0)  # the app has ended
    faulthandler.dump_traceback_later(SECONDS, exit=True)  # works while Rust holds the GIL
    return message


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to handle
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    reply = ""
    while True:
        message = converse("." + reply)
        peer.forget()
        reply = peer.answer(message)


if __name__ == "__main__":
    main()
