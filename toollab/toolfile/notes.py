"""Notes on the lines that ToolLab treats differently from `python file.py`."""

import ast
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from cachetools import LRUCache

from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.python.faults import Fault
from toollab.sandbox.python.guest.missing import LEFT_TO_TOOLLAB
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile import known
from toollab.toolfile.loading import LoadedFile, try_loading
from toollab.toolfile.names import Function
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.source import Source, SourceError, Statement, parse

SURELY_HERE = {"toollab", "pydantic", "typing", "enum", "math", "json", "re", "datetime", "time"}
SURELY_HERE |= {"collections", "functools", "random", "decimal", "os", "pathlib", "requests"}

_loaded: LRUCache[object, list[Note]] = LRUCache(256)
_lock = threading.Lock()


@dataclass(frozen=True)
class Note:
    line: int
    text: Phrase
    is_error: bool = False

    def __str__(self) -> str:
        return str(self.text)


def notes_on(text: str, environment: ToolEnvironment | None = None) -> list[Note]:
    source = parse(text)
    found = list(_old_imports(source))
    if must_load(text):
        found += _from_loading(source, environment)
    return sorted(found, key=lambda note: note.line)


def must_load(text: str) -> bool:
    """Whether its notes need the interpreter. A file of bare declarations has nothing to skip."""
    source = parse(text)
    return not source.is_plain or not all(_only_declares(s, source) for s in source.statements)


def _only_declares(statement: Statement, source: Source) -> bool:
    match node := statement.node:
        case ast.Import() | ast.ImportFrom():
            names = (dotted for _, dotted in known.imports_in(node))
            return all(known.locate(name) or name.split(".")[0] in SURELY_HERE for name in names)
        case ast.Assign(value=value) | ast.Expr(value=value):
            parts = (each for each in ast.walk(value) if isinstance(each, ast.expr))
            return all(isinstance(p, ast.Constant | ast.Dict | ast.List | ast.Tuple) for p in parts)
        case ast.ClassDef():
            return all(known.locate(source.library_name(base) or "") for base in node.bases)
    return isinstance(node, Function) and len(node.decorator_list) <= source.makes_tool(node)


def _old_imports(source: Source) -> Iterator[Note]:
    for statement in source.statements:
        for _, dotted in known.imports_in(statement.node):
            if module := known.moved_to(dotted):
                line, name = statement.node.lineno, dotted.rpartition(".")[2]
                text = phrase(
                    "Line {line}: today's LangChain has no {old}. Import {name} from {module}.",
                    line=line, old=dotted, name=name, module=module,
                )  # fmt: skip
                yield Note(line, text)


def _from_loading(source: Source, environment: ToolEnvironment | None) -> list[Note]:
    key = source.text, hash(frozenset(environment.variables.items() if environment else ()))
    with _lock:
        if key in _loaded:
            return _loaded[key]
    with jobs.job():
        loaded = try_loading(source, environment or ToolEnvironment())
        if isinstance(loaded, SourceError):
            notes = [Note(loaded.line, loaded.phrase, is_error=True)]
        else:
            notes = list(_not_run(loaded))
            if loaded.has_read_outside:
                return notes
    with _lock:
        _loaded[key] = notes
    return notes


def _not_run(loaded: LoadedFile) -> Iterator[Note]:
    """A note on each line that was skipped or never reached, unless a tool's error names it."""
    tools = loaded.source.tools
    schemas = read_schemas(loaded.source.text)
    broken = (key for key in tools if isinstance(schemas.get(key), LabError))
    reported = set(map(loaded.source.line_of, broken))
    for line, fault in loaded.skipped.items():
        if line in reported:
            continue
        if fault.why == "error":
            error = loaded.explain(fault)
            yield Note(error.line, error.phrase, is_error=True)
        else:
            written = loaded.interpreter.line(line)
            yield Note(line, _why_skipped(fault, line, written.code[:70] if written else ""))
    for key, found in tools.items():
        if not loaded.has_made(key) and key not in loaded.keys:
            line = found.node.lineno
            text = phrase("Line {line} is never reached, so it makes no tool.", line=line)
            yield Note(line, text)


def _why_skipped(fault: Fault, line: int, code: str) -> Phrase:
    at, what = {"line": line, "code": code}, fault.what
    if fault.why == "main":
        return phrase("Line {line} is not run: {code}", **at)
    if fault.why == "try-out":
        return phrase("Line {line} only tries a tool out, so it is skipped: {code}", **at)
    if code.startswith(("import ", "from ")):
        return phrase(
            "Line {line}: {what} is not available here, so only what uses it is skipped.",
            line=line,
            what=what,
        )
    if fault.why == "effect":
        return phrase("Line {line} is skipped, as loading may change nothing outside: {code}", **at)
    if what in LEFT_TO_TOOLLAB:
        return phrase(
            "Line {line} is skipped, as ToolLab runs the model and the loop itself: {code}", **at
        )
    if what.startswith("#"):
        other = what[1:]
        return phrase("Line {line} is skipped, as it needs line {other}: {code}", other=other, **at)
    return phrase(
        "Line {line} is skipped, as {what} is not available here: {code}", what=what, **at
    )
