"""The plain classes of pydantic-core's compiled part, which has no build for WebAssembly."""

import json
from dataclasses import dataclass
from datetime import timedelta, tzinfo
from typing import Any


class PydanticUndefinedType:
    def __repr__(self) -> str:
        return "PydanticUndefined"

    def __reduce__(self) -> str:
        return "PydanticUndefined"


PydanticUndefined = PydanticUndefinedType()


class SchemaError(Exception): ...


class PydanticOmit(Exception): ...


class PydanticUseDefault(Exception): ...


class PydanticSerializationError(RuntimeError): ...


class PydanticSerializationUnexpectedValue(RuntimeError): ...


class MissingDefinitionError(LookupError): ...


@dataclass(frozen=True)
class Some[T]:
    value: T


@dataclass(frozen=True)
class ArgsKwargs:
    args: tuple[Any, ...]
    kwargs: dict[str, Any] | None = None


class TzInfo(tzinfo):
    def __init__(self, seconds: float = 0) -> None:
        self._offset = timedelta(seconds=seconds)

    def utcoffset(self, _: object) -> timedelta:
        return self._offset

    def dst(self, _: object) -> None:
        return None

    def tzname(self, _: object) -> None:
        return None


class ValidationError(ValueError):
    """Holds what the real error said about itself."""

    def __init__(self, title: str, errors: list[dict[str, Any]], text: str) -> None:
        super().__init__()
        self.title, self._errors, self._text = title, errors, text

    def errors(
        self, *, include_url: bool = True, include_context: bool = True, include_input: bool = True
    ) -> list[dict[str, Any]]:
        wanted = {"url": include_url, "ctx": include_context, "input": include_input}
        return [{k: v for k, v in error.items() if wanted.get(k, True)} for error in self._errors]

    def error_count(self) -> int:
        return len(self._errors)

    def json(self, *, indent: int | None = None, **options: bool) -> str:
        separators = None if indent else (",", ":")
        errors = self.errors(**options)
        return json.dumps(
            errors, indent=indent, separators=separators, ensure_ascii=False, default=str
        )

    def __str__(self) -> str:
        return self._text

    __repr__ = __str__


def gather_schemas_for_cleaning(
    schema: dict[str, Any], definitions: dict[str, Any]
) -> tuple[dict[str, Any], list[Any]]:
    """Each reference (None if it is used twice), and the unions that await their discriminator."""
    references: dict[str, Any] = {}
    unions = []

    def visit(part: Any, is_schema: bool = True) -> None:
        if isinstance(part, list | tuple):
            for item in part:
                visit(item)
        elif isinstance(part, dict):
            is_schema = is_schema and isinstance(part.get("type"), str)
            if is_schema and part["type"] == "definition-ref":
                follow(part)
            for key, item in part.items():
                if not is_schema or key not in ("metadata", "default", "expected", "config"):
                    visit(item, key not in ("fields", "choices") or not is_schema)
            if is_schema and "pydantic_internal_union_discriminator" in part.get("metadata", ()):
                unions.append(part)

    def follow(reference: dict[str, Any]) -> None:
        name = reference["schema_ref"]
        if name in references:
            references[name] = None
        elif name in definitions:
            references[name] = reference
            visit(definitions[name])
        else:
            raise MissingDefinitionError(name)

    visit(schema)
    return references, unions
