"""The sample questions and docstrings, and the shipped tools, in each language."""

import functools
import importlib.resources
import tomllib
from collections.abc import Iterator

from toollab.text.phrase import LabError
from toollab.text.translation import LANGUAGES as LANGUAGES
from toollab.text.translation import SAMPLE, sentences
from toollab.toolfile import shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.source import parse

_DATA = tomllib.loads(
    importlib.resources.files(__package__).joinpath("samples.toml").read_text("utf-8")
)
NO_FORMAT: str = _DATA["no_format"]
_TEXTS = (*_DATA["questions"], *_DATA["vague"], *_DATA["terse"], NO_FORMAT)

VARIANTS = ("clear", "vague", "swapped")
PAIR = ("query_a", "query_b")


def in_language(text: str, language: str) -> str:
    """Translates a sample. Text that the student wrote comes back as it is."""
    return _from_english(text if text in _TEXTS else _originals().get(text, text), language)


def questions(language: str) -> list[str]:
    return [in_language(question, language) for question in _DATA["questions"]]


@functools.cache
def variant(name: str, language: str) -> dict[str, str]:
    """The docstring of each tool of the neutral pair."""
    clear = [read_form(shipped.source_of(tool), tool).description for tool in PAIR]
    texts = {**_DATA, "clear": clear, "swapped": clear[::-1]}[name]
    return {tool: _from_english(text, language) for tool, text in zip(PAIR, texts, strict=True)}


def shipped_sources(name: str, language: str) -> set[str]:
    """Every text of a shipped tool that holds nothing of the student's."""
    source = translate(shipped.source_of(name), language)
    docstrings = [variant(each, language)[name] for each in VARIANTS if name in PAIR]
    return {source, *(edits.set_description(source, name, text) for text in docstrings)}


def blank_tool(name: str, language: str) -> str:
    return translate(_DATA["blank_tool"].replace("my_tool", name), language)


@functools.lru_cache(maxsize=512)
def translate(source: str, language: str, more: tuple[tuple[str, str], ...] = ()) -> str:
    """Translates a file's descriptions with the form's edits, so that no tool is written twice."""
    if language == "en" and source in map(shipped.source_of, shipped.NAMES):
        return source  # without reading a catalogue
    try:
        variables = list(parse(source).tools)
    except LabError:
        return source
    table = {text: _from_english(original, language) for text, original in _originals().items()}
    table = {text: new for text, new in table.items() if new != text}
    table |= sentences(language, SAMPLE) | dict(more)
    for variable in variables:
        form = read_form(source, variable)
        if form.description in table:
            source = edits.set_description(source, variable, table[form.description])
        for parameter in form.parameters:
            if text := table.get(parameter.description):
                change = edits.ParameterEdits(variable, parameter.name)
                source = change.set_description(source, text)
    return source


def english() -> Iterator[str]:
    """Every sample text and tool description that a catalogue translates."""
    yield from _TEXTS
    for source in [_DATA["blank_tool"], *map(shipped.source_of, shipped.NAMES)]:
        for variable in parse(source).tools:
            form = read_form(source, variable)
            yield from filter(None, [form.description, *(p.description for p in form.parameters)])


def _from_english(text: str, language: str) -> str:
    return sentences(language, SAMPLE).get(text, text)


def _originals() -> dict[str, str]:
    """The English of every translated sample."""
    return {text: en for code in LANGUAGES for en, text in sentences(code, SAMPLE).items()}
