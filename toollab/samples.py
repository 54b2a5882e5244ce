"""The sample questions and docstrings, and the Chinese of the shipped tools' descriptions."""

import functools
import importlib.resources
import tomllib

from toollab import shipped
from toollab.phrase import LabError
from toollab.toolfile import edits
from toollab.toolfile.form import read_form
from toollab.toolfile.source import parse

_DATA = tomllib.loads(
    importlib.resources.files("toollab").joinpath("samples.toml").read_text("utf-8")
)
_INTO: dict[str, dict[str, str]] = {
    "zh": _DATA["chinese"],
    "en": {chinese: english for english, chinese in _DATA["chinese"].items()},
}

LANGUAGES = ("en", "zh")
VARIANTS = ("clear", "vague", "swapped")
PAIR = ("query_a", "query_b")


def in_language(text: str, language: str) -> str:
    """Text that the student wrote is not in the table, and comes back as it is."""
    return _INTO[language].get(text, text)


def questions(language: str) -> list[str]:
    return [in_language(question, language) for question in _DATA["questions"]]


@functools.cache
def variant(name: str, language: str) -> dict[str, str]:
    """The docstring of each tool of the neutral pair."""
    clear = [read_form(shipped.source_of(tool), tool).description for tool in PAIR]
    texts = {"clear": clear, "swapped": clear[::-1], "vague": _DATA["vague"]}[name]
    return {tool: in_language(text, language) for tool, text in zip(PAIR, texts, strict=True)}


def shipped_sources(name: str, language: str) -> set[str]:
    """Every text of a shipped tool that holds nothing of the student's."""
    source = translate(shipped.source_of(name), language)
    docstrings = [variant(each, language)[name] for each in VARIANTS if name in PAIR]
    return {source, *(edits.set_description(source, name, text) for text in docstrings)}


def blank_tool(name: str, language: str) -> str:
    return translate(_DATA["blank_tool"].replace("my_tool", name), language)


@functools.lru_cache(maxsize=512)
def translate(source: str, language: str, more: tuple[tuple[str, str], ...] = ()) -> str:
    """The same edits that the form makes, so that no tool is written twice."""
    try:
        variables = list(parse(source).tools)
    except LabError:
        return source
    table = {**_INTO[language], **dict(more)}
    for variable in variables:
        form = read_form(source, variable)
        if form.description in table:
            source = edits.set_description(source, variable, table[form.description])
        for parameter in form.parameters:
            if text := table.get(parameter.description):
                source = edits.ParameterEdits(variable, parameter.name).set_description(
                    source, text
                )
    return source
