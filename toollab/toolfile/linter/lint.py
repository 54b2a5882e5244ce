"""Notices what commonly makes a model misuse a tool. It advises; it never changes anything."""

import ast
import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from toollab.text.phrase import phrase
from toollab.toolfile.editing.places import Places
from toollab.toolfile.linter import Finding, Rule
from toollab.toolfile.linter.traps import traps
from toollab.toolfile.schemas import Schema
from toollab.toolfile.source import parse

__all__ = ["Finding", "Rule", "lint"]

MIN_DESCRIPTION_WORDS = 4
MAX_PARAMETERS = 6
MAX_DEPTH = 2
OVERLAP = 0.7

ACCEPTED_NAME = re.compile(r"(?!(auto|none|any|required)$)[A-Za-z_][A-Za-z0-9_-]{0,63}")
WORD = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]")
SAYS_WHEN = re.compile(
    r"(?i)\b(when(ever)?|if|use (it|this|for|to)|useful|used (for|to)|call (it|this)|questions?"
    r"|asks?|asked)\b|[当时若问]|用[于来]|适[用合]|如果|[使调就]用"
)
ARGS_SECTION = re.compile(r"(?m)^\s*(Args|Arguments|参数)\s*[:：]")
FULL_WIDTH_COLON = re.compile(r"(?m)^\s*\w+\s*(\([^)\n]*\))?\s*：")
RANGE_IN_PROSE = re.compile(
    r"(?i)\d\s*(to|and|[-–~～到至])\s*\d|(at (most|least)|up to|max(imum)?|min(imum)?) \d"
    r"|(最多|至少|最大|最小|不超过)\s*\d"
)
FILLER = set(
    WORD.findall(
        "a an the it this that is are of to for in on and or with use when asked user get gets "
        "does do tool function some something thing things stuff data info information look up "
        "query queries handle handles process run useful helper needed "
        "的了一个这些用户使时当问工具函数据信息查询处理获取东西相关内容进行下次做需要"
    )
)


def lint(
    text: str, variable: str, schema: Schema | None, others: Sequence[Schema]
) -> list[Finding]:
    """Checks one tool. Its schema, and those of the `others` offered with it, are well formed."""
    places = Places(parse(text), variable)
    properties = schema["function"]["parameters"].get("properties", {}) if schema else {}
    findings = [*traps(places, properties), *_in_docstring(places), *_in_source(places)]
    if schema is None and not places.option("description") and places.documented:
        findings += _in_description(ast.get_docstring(places.documented) or "")
    if schema:
        function = schema["function"]
        findings += _in_description(function.get("description", ""))
        findings += _in_parameters(function["parameters"])
        findings += _among_tools(function, [other["function"] for other in others])
    return findings


def _in_description(description: str) -> Iterator[Finding]:
    words = WORD.findall(description.lower())
    if len(words) < MIN_DESCRIPTION_WORDS or len(_content(description)) < 2:
        yield Finding(
            "vague",
            phrase("The description is missing or vague, and it is all that the model knows."),
            phrase("Say what the tool does and what it returns."),
        )
    elif not SAYS_WHEN.search(description):
        yield Finding(
            "no-when",
            phrase("The description does not say when to use the tool."),
            phrase('Add a sentence such as "Use it when asked about…".'),
        )


def _in_parameters(parameters: Schema) -> Iterator[Finding]:
    properties = parameters.get("properties", {})
    for name, detail in properties.items():
        description = str(detail.get("description") or "")
        if not description.strip() and name != "__arg1":  # that of a Tool(...) cannot have one
            yield Finding(
                "undescribed",
                phrase("{name} has no description, so the model must guess its format.", name=name),
                phrase("Say what it is, with an example."),
            )
        elif RANGE_IN_PROSE.search(description) and _is_unbounded_number(detail):
            yield Finding(
                "range-in-prose",
                phrase("The range of {name} is only in words, so nothing enforces it.", name=name),
                phrase("Set a minimum and a maximum (ge= and le=), or list the choices."),
            )
    if len(properties) > MAX_PARAMETERS or _depth(parameters) > MAX_DEPTH:
        yield Finding(
            "complex",
            phrase("The parameters are many or deeply nested. Each is a chance for a mistake."),
            phrase("Keep a few flat parameters, or split the tool in two."),
        )


def _among_tools(function: Schema, others: list[Schema]) -> Iterator[Finding]:
    name, words = function["name"], _content(function.get("description", ""))
    if not ACCEPTED_NAME.fullmatch(name):
        yield Finding(
            "bad-name",
            phrase("Some providers refuse the name {name}.", name=name),
            phrase(
                "Use up to 64 English letters, digits, _ or -, and not auto, none, any or required."
            ),
        )
    for other in others:
        theirs = _content(other.get("description", ""))
        if other["name"] == name:
            yield Finding(
                "duplicate-name",
                phrase("Another tool is also called {name}, so a call is ambiguous.", name=name),
                phrase("Rename one, or switch it off."),
            )
        elif words and len(words & theirs) >= OVERLAP * len(words | theirs):
            yield Finding(
                "overlap",
                phrase("The description is much like that of {name}.", name=other["name"]),
                phrase("Say what sets them apart, and when not to use this one."),
            )


def _in_source(places: Places) -> Iterator[Finding]:
    for name, place in places.parameters.items():
        hint = ast.unparse(place.type) if place.type else "Any"
        if _code(place.default) == "None" and not re.search(r"\b(None|Optional|Any)\b", hint):
            yield Finding(
                "none-default",
                phrase("{name} defaults to None, but its type refuses None.", name=name),
                phrase("Write the type as {hint} | None.", hint=hint),
            )
    if places.schema_classes and places.function:
        yield from _mismatches(places, takes_any=places.function.args.kwarg is not None)


def _in_docstring(places: Places) -> Iterator[Finding]:
    docstring = (ast.get_docstring(places.function) if places.function else None) or ""
    section, is_parsed = ARGS_SECTION.search(docstring), places.parses_docstring
    if is_parsed and places.option("args_schema"):
        yield Finding(
            "docstring-ignored",
            phrase(
                "With both parse_docstring and args_schema, the function's docstring is ignored."
            ),
            phrase("Remove parse_docstring=True."),
        )
    elif section and not is_parsed:
        yield Finding(
            "args-not-parsed",
            phrase("The Args: section stays in the description and never reaches the parameters."),
            phrase("Describe each parameter with Field, or use @tool(parse_docstring=True)."),
        )
    if section and is_parsed and FULL_WIDTH_COLON.search(docstring[section.start() :]):
        yield Finding(
            "full-width-colon",
            phrase("A full-width colon in Args: makes LangChain lose that parameter's text."),
            phrase("Type the colon in English mode, as in city: ..."),
        )


def _mismatches(places: Places, takes_any: bool) -> Iterator[Finding]:
    fields, signature = places.parameters, places.signature
    unmatched = [name for name in fields if name not in signature and not takes_any]
    unmatched += [name for name in signature if name not in fields]
    for name in unmatched:
        yield Finding(
            "name-mismatch",
            phrase("{name} is in only one of the schema class and the function.", name=name),
            phrase("Use the same parameter names in both."),
        )
    for name, twin in signature.items():
        field = fields.get(name)
        made = field and field.option("default_factory")
        if field and twin.default and not made and _code(twin.default) != _code(field.default):
            yield Finding(
                "default-mismatch",
                phrase(
                    "The schema class and the function disagree on the default of {name}.",
                    name=name,
                ),
                phrase("Make them the same. The schema's is the one that counts."),
            )


@functools.lru_cache(maxsize=256)
def _content(description: str) -> frozenset[str]:
    return frozenset(WORD.findall(description.lower())) - FILLER


def _code(node: ast.expr | None) -> str | None:
    return ast.unparse(node) if node else None


def _is_unbounded_number(detail: Schema) -> bool:
    text = repr({key: value for key, value in detail.items() if key != "description"})
    is_number = "'integer'" in text or "'number'" in text
    return is_number and not re.search(r"(?i)m(in|ax)imum'|'enum'", text)


def _depth(schema: Any) -> int:
    """How many objects lie inside one another."""
    if not isinstance(schema, dict | list):
        return 0
    inside = max(map(_depth, schema.values() if isinstance(schema, dict) else schema), default=0)
    return inside + (isinstance(schema, dict) and schema.get("type") == "object")
