"""Where ToolLab treats a file differently from `python file.py`."""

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
from toollab.toolfile.loading import LoadedFile
from toollab.toolfile.names import Function
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.source import Source, Statement, parse

SURELY_HERE = {"toollab", "pydantic", "typing", "enum", "math", "json", "re", "datetime", "time"}
SURELY_HERE |= {"collections", "functools", "random", "decimal", "os", "pathlib", "requests"}

_loaded: LRUCache[object, list["Note"]] = LRUCache(256)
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
    found = [
        *_old_imports(source),
        *(_from_loading(source, environment) if must_load(text) else []),
    ]
    return sorted(found, key=lambda note: note.line)


def must_load(text: str) -> bool:
    """A file of bare declarations has nothing to skip, so its notes need no interpreter."""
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
    with jobs.job() as job:
        try:
            loaded = LoadedFile(source, environment or ToolEnvironment())
        except LabError as error:
            if not job.failed_at:
                raise
            line = job.failed_at.number
            notes = [Note(line, phrase("Line {line}: {reason}", line=line, reason=error), True)]
        else:
            broken = (
                key for key, each in read_schemas(source.text).items() if isinstance(each, LabError)
            )
            reported = {source.tools[key].holder.lineno for key in broken if key in source.tools}
            faults = loaded.skipped.items()
            notes = [_note(loaded, line, fault) for line, fault in faults if line not in reported]
            notes += _left_out(loaded)
            if loaded.has_read_outside:
                return notes
    with _lock:
        _loaded[key] = notes
    return notes


def _note(loaded: LoadedFile, line: int, fault: Fault) -> Note:
    written = loaded.interpreter.line(line)
    values = {"line": line, "code": written.code[:70] if written else ""}
    if fault.why == "error":
        error = loaded.explain(fault)
        return Note(error.line, error.phrase, is_error=True)
    if fault.why == "main":
        return Note(line, phrase("Line {line} is not run: {code}", **values))
    if fault.why == "try-out":
        return Note(
            line, phrase("Line {line} only tries a tool out, so it is skipped: {code}", **values)
        )
    if str(values["code"]).startswith(("import ", "from ")):
        text = phrase(
            "Line {line}: {what} is not available here, so only what uses it is skipped.",
            line=line,
            what=fault.what,
        )
    elif fault.why == "effect":
        text = phrase(
            "Line {line} is skipped, as loading may change nothing outside: {code}", **values
        )
    elif fault.what in LEFT_TO_TOOLLAB:
        text = phrase(
            "Line {line} is skipped, as ToolLab runs the model and the loop itself: {code}",
            **values,
        )
    elif fault.what.startswith("#"):
        text = phrase(
            "Line {line} is skipped, as it needs line {other}: {code}",
            other=fault.what[1:],
            **values,
        )
    else:
        text = phrase(
            "Line {line} is skipped, as {what} is not available here: {code}",
            what=fault.what,
            **values,
        )
    return Note(line, text)


def _left_out(loaded: LoadedFile) -> Iterator[Note]:
    for key, found in loaded.source.tools.items():
        if not loaded.has_made(key) and key not in loaded.keys:
            line = found.node.lineno
            yield Note(
                line, phrase("Line {line} is never reached, so it makes no tool.", line=line)
            )
