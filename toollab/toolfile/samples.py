"""The sample questions and docstrings, and the shipped tools, in each language."""

import ast
import functools
import importlib.resources
import re
import tomllib
from collections.abc import Iterator

from toollab.text.phrase import LabError
from toollab.text.translation import LANGUAGES as LANGUAGES
from toollab.text.translation import RESULT, SAMPLE, sentences
from toollab.toolfile import shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.source import Source, parse

_DATA = tomllib.loads(
    importlib.resources.files(__package__).joinpath("samples.toml").read_text("utf-8")
)
NO_FORMAT: str = _DATA["no_format"]
_TEXTS = (*_DATA["questions"], *_DATA["vague"], *_DATA["terse"], NO_FORMAT)

VARIANTS = ("clear", "vague", "swapped")
PAIR = ("query_a", "query_b")

_STRING = re.compile(r'f?"([^"]*)"')  # so not a docstring
_PROSE = re.compile(r"[A-Za-z] | [A-Za-z(]")  # a key or a separator is not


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
    """Translates a file's descriptions and results, so that no tool is written twice."""
    if language == "en" and source in map(shipped.source_of, shipped.NAMES):
        return source  # without reading a catalogue
    try:
        variables = list(parse(source).tools)
    except LabError:
        return source
    table = _table(language, SAMPLE) | dict(more)
    for variable in variables:
        form = read_form(source, variable)
        if form.description in table:
            source = edits.set_description(source, variable, table[form.description])
        for parameter in form.parameters:
            if text := table.get(parameter.description):
                change = edits.ParameterEdits(variable, parameter.name)
                source = change.set_description(source, text)
    return _with_results(parse(source), _table(language, RESULT) | dict(more))


def english() -> Iterator[str]:
    """Every sample text and tool description that a catalogue translates."""
    yield from _TEXTS
    for source in [_DATA["blank_tool"], *map(shipped.source_of, shipped.NAMES)]:
        for variable in parse(source).tools:
            form = read_form(source, variable)
            yield from filter(None, [form.description, *(p.description for p in form.parameters)])


def results() -> Iterator[str]:
    """Every string with words for the model in a shipped tool's body."""
    for name in shipped.NAMES:
        strings = (text for _, text in _strings(parse(shipped.source_of(name))))
        yield from (text for text in strings if _PROSE.search(re.sub(r"\{.*?\}", "_", text)))


def _with_results(source: Source, table: dict[str, str]) -> str:
    data = source.data
    for end, text in sorted(_strings(source), reverse=True):
        if text in table:
            data = data[: end - len(text.encode())] + table[text].encode() + data[end:]
    return data.decode()


def _strings(source: Source) -> Iterator[tuple[int, str]]:
    """Each string in a function's body: where its closing quote is, and its text as written."""
    functions = (each.node for each in source.statements if isinstance(each.node, ast.FunctionDef))
    pending: list[ast.AST] = [node for function in functions for node in function.body]
    while pending:
        node = pending.pop()
        if not isinstance(node, ast.Constant | ast.JoinedStr):
            pending += ast.iter_child_nodes(node)
        elif found := _STRING.fullmatch(source.segment(node)):
            yield source.span(node)[1] - 1, found[1]


def _table(language: str, context: str) -> dict[str, str]:
    """From a text in any language to the same in this one."""
    own = sentences(language, context)
    table = {text: own.get(english, english) for text, english in _originals(context).items()}
    return {text: new for text, new in table.items() if new != text} | own


def _from_english(text: str, language: str) -> str:
    return sentences(language, SAMPLE).get(text, text)


def _originals(context: str = SAMPLE) -> dict[str, str]:
    """The English of every translated sample."""
    return {text: en for code in LANGUAGES for en, text in sentences(code, context).items()}
