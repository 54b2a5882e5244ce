"""The form's edits. Each takes a file's text and gives back the new text."""

import ast
import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from toollab.text.phrase import LabError
from toollab.toolfile import known
from toollab.toolfile.editing import splice
from toollab.toolfile.editing.args_section import parsed_docstring
from toollab.toolfile.editing.places import ParameterPlace, Places
from toollab.toolfile.names import FILE_NAME, callee, keyword
from toollab.toolfile.source import SourceError, parse

WORDS = {"true": True, "false": False, "none": None, "null": None}


def set_name(text: str, variable: str, name: str) -> str:
    """Names the tool without renaming its function, which other code may call."""
    places = Places(source := parse(text), variable)
    maker, quoted = places.maker, splice.quote(name)
    if places.name:
        return splice.replace(source, places.name, quoted)
    if maker is None:
        raise LabError("This tool is named by its def or class line. Rename it in the code.")
    if not isinstance(maker, ast.Call):
        return splice.append(source, maker, f"({quoted})")
    if source.short_name(callee(maker)) != "tool":
        return splice.add_argument(source, maker, f"name={quoted}")
    if not maker.args:
        return splice.add_first_argument(source, maker, quoted)
    curried = parse(splice.append(source, maker, f"({source.segment(maker.args[0])})"))
    return splice.replace(curried, maker.args[0], quoted)  # tool(f) becomes tool("name")(f)


def set_description(text: str, variable: str, description: str) -> str:
    places = Places(source := parse(text), variable)
    if written := places.option("description"):
        return splice.replace(source, written, splice.quote(description))
    if places.documented and not places.tool_classes:
        if docstring := parsed_docstring(places):
            description = str(docstring.with_description(description))
        return splice.write_docstring(source, places.documented, description)
    if not isinstance(places.maker, ast.Call):
        raise LabError("The form cannot find this tool's description. Change it in the code.")
    return splice.add_argument(source, places.maker, f"description={splice.quote(description)}")


@dataclass(frozen=True)
class ParameterEdits:
    """The edits of one parameter of one tool."""

    variable: str
    name: str
    in_signature: bool = False  # the twin, in the function, of an `args_schema` field

    def set_description(self, text: str, description: str) -> str:
        place, places = self._place(text), Places(parse(text), self.variable)
        if places.function and (docstring := parsed_docstring(places)):
            written = str(docstring.with_parameter(self.name, description))
            text = splice.write_docstring(places.source, places.function, written)
            # LangChain refuses an Args: line for a parameter that has no type.
            return text if place.type else self._write_type(*_with_import(text, "Any"))
        if place.description:
            return splice.replace(place.source, place.description, splice.quote(description))
        return self._set_option(text, "description", splice.quote(description))

    def set_type(self, text: str, hint: str) -> str:
        return self._with_twin(text, lambda edits, text: edits._write_type(text, hint))

    def set_required(self, text: str, required: bool) -> str:
        if required:
            return self._with_twin(text, lambda edits, text: edits._remove_default(text))
        hint = self._hint(text)
        if hint and not re.search(r"\b(None|Optional|Any)\b|^['\"]", hint):
            text = self.set_type(text, f"{hint} | None")
        return self._with_twin(text, lambda edits, text: edits._write_default(text, "None"))

    def set_default(self, text: str, typed: str) -> str:
        if not typed and not self._holds_text(text):
            return self.set_required(text, False)
        code = splice.literal(typed if self._holds_text(text) else _read_value(typed))
        return self._with_twin(text, lambda edits, text: edits._write_default(text, code))

    def set_choices(self, text: str, choices: list[str]) -> str:
        holds_text = self._holds_text(text)
        if not choices:
            place = self._place(text)
            plain = "str" if holds_text else "int"
            return splice.replace(place.source, place.literal, plain) if place.literal else text
        values = choices if holds_text else list(map(_read_value, choices))
        text, literal = _with_import(text, "Literal")
        place, hint = self._place(text), f"{literal}[{', '.join(map(splice.literal, values))}]"
        inner = (n for n in ast.walk(place.type or ast.Pass()) if isinstance(n, ast.Name))
        target = place.literal or next((n for n in inner if n.id in ("str", "int", "float")), None)
        return (
            splice.replace(place.source, target, hint) if target else self._write_type(text, hint)
        )

    def set_minimum(self, text: str, typed: str) -> str:
        return self._set_bound(text, "ge", typed)

    def set_maximum(self, text: str, typed: str) -> str:
        return self._set_bound(text, "le", typed)

    def _set_bound(self, text: str, bound: str, typed: str) -> str:
        if not typed.strip():
            return self._remove_option(text, bound)
        number = _read_value(typed)
        if isinstance(number, bool) or not isinstance(number, int | float):
            raise LabError("{typed} is not a number.", typed=typed)
        return self._set_option(text, bound, repr(number))

    def _place(self, text: str) -> ParameterPlace:
        places = Places(parse(text), self.variable)
        return (places.signature if self.in_signature else places.parameters)[self.name]

    def _with_twin(self, text: str, edit: Callable[[ParameterEdits, str], str]) -> str:
        text = edit(self, text)
        places = Places(parse(text), self.variable)
        if places.schema_classes and self.name in places.signature:
            return edit(ParameterEdits(self.variable, self.name, in_signature=True), text)
        return text

    def _hint(self, text: str) -> str:
        place = self._place(text)
        return place.source.segment(place.type) if place.type else ""

    def _holds_text(self, text: str) -> bool:
        if literal := self._place(text).literal:
            first = next((n for n in ast.walk(literal) if isinstance(n, ast.Constant)), None)
            return first is None or isinstance(first.value, str)
        return not re.search(r"(?i)int|float|bool|list|dict|set|tuple", self._hint(text))

    def _write_type(self, text: str, hint: str) -> str:
        place = self._place(text)
        if self.in_signature and place.type and "Literal" in hint:
            return text  # the function keeps its plain `str`
        if place.type:
            return splice.replace(place.source, place.type, hint)
        return splice.append(place.source, place.node, f": {hint}")

    def _write_default(self, text: str, code: str) -> str:
        text = self._remove_option(text, "default_factory")
        place = self._place(text)
        call = place.value if place.value in place.fields else None
        if isinstance(call, ast.Call):
            written = keyword(call, "default") or next(iter(call.args), None)
            if written is None:
                return splice.add_argument(place.source, call, f"default={code}")
            return splice.replace(place.source, written, code)
        if place.default:
            return splice.replace(place.source, place.default, code)
        return self._in_any_order(text, lambda p: splice.append(p.source, p.node, f" = {code}"))

    def _remove_default(self, text: str) -> str:
        text = self._remove_option(self._remove_option(text, "default"), "default_factory")
        place = self._place(text)
        if place.default is None:
            return text
        if place.default is not place.value:  # Field(3)
            return splice.replace(place.source, place.default, "...")
        return self._in_any_order(text, _without_value)

    def _in_any_order(self, text: str, edit: Callable[[ParameterPlace], str]) -> str:
        """Makes an edit, adding a `*` if a required parameter would follow an optional one."""
        edited = edit(self._place(text))
        try:
            return parse(edited).text
        except SourceError:
            places = Places(parse(text), self.variable)
            start = places.source.span(next(iter(places.signature.values())).node)[0]
            starred = splice.between(places.source, start, start, "*, ")
            return parse(edit(self._place(starred))).text

    def _set_option(self, text: str, option: str, code: str) -> str:
        place = self._place(text)
        if written := place.option(option):
            return splice.replace(place.source, written, code)
        if place.fields:
            return splice.add_argument(place.source, place.fields[0], f"{option}={code}")
        text, field = _with_import(text, "Field")
        place = self._place(text)
        if isinstance(place.node, ast.AnnAssign):
            if place.value is None:
                return splice.append(place.source, place.node, f" = {field}({option}={code})")
            default = place.source.segment(place.value)
            return splice.replace(place.source, place.value, f"{field}({default}, {option}={code})")
        if place.extras:
            return splice.append(place.source, place.extras[-1], f", {field}({option}={code})")
        text, annotated = _with_import(text, "Annotated")
        text, hint = (text, self._hint(text)) if place.type else _with_import(text, "Any")
        return self._write_type(text, f"{annotated}[{hint}, {field}({option}={code})]")

    def _remove_option(self, text: str, option: str) -> str:
        place = self._place(text)
        call = next((call for call in place.fields if keyword(call, option)), None)
        return splice.remove_keyword(place.source, call, option) if call else text


def _without_value(place: ParameterPlace) -> str:
    assert place.value
    source, is_field = place.source, isinstance(place.node, ast.AnnAssign)
    start = source.span(
        place.node.annotation if is_field and place.node.annotation else place.node
    )[1]
    value_start, end = source.span(place.node if is_field else place.value)
    brackets = 0 if is_field else source.data[start:value_start].count(b"(")  # x: int = (3)
    for _ in range(brackets):
        end = source.data.index(b")", end) + 1
    return splice.between(source, start, end, "")


def _with_import(text: str, name: str) -> tuple[str, str]:
    """The text with `name` imported before any other code, and how it is spelled there."""
    source, start = parse(text), 0
    for statement in source.statements:
        imports = dict(known.imports_in(statement.node))
        for spelling, dotted in imports.items():
            if known.short_name(dotted) == name:
                return text, spelling
        is_docstring = statement.index == 0 and isinstance(statement.node, ast.Expr)
        if not start and not is_docstring and "annotations" not in imports:
            start = statement.start + 1
        if not imports and isinstance(statement.node, ast.ClassDef | ast.FunctionDef):
            break
    taken = any(source.library_name(ast.Name(name)) is None for _ in source.writers(name))
    spelling = f"{name}_" if taken else name
    line = f"from {known.home_of(name)} import {name}{f' as {spelling}' if taken else ''}\n"
    return splice.between(source, start - 1, start - 1, line), spelling


def _read_value(typed: str) -> object:
    """A number, truth value, list or dict, also with full-width punctuation or as JSON."""
    for spelling in (typed.strip(), unicodedata.normalize("NFKC", typed).strip()):
        if spelling.lower() in WORDS:
            return WORDS[spelling.lower()]
        try:
            value = ast.literal_eval(ast.parse(spelling, FILE_NAME, "eval"))
        except SyntaxError, ValueError, TypeError, RecursionError, MemoryError:
            continue
        if not isinstance(value, tuple | complex) and value not in (math.inf, -math.inf, ...):
            return value
    raise LabError('{typed} is not a value. Examples: 3, 2.5, true, ["a", "b"]', typed=typed)
