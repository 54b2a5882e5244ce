"""What tools remember from one call to the next: their files' variables, and the store."""

import ast
import functools
import threading
from typing import Any

from toollab.sandbox import environment, jobs
from toollab.sandbox.python.interpreter import Functions
from toollab.text.phrase import phrase
from toollab.toolfile.loading import LoadedFile
from toollab.toolfile.source import Source

# Nothing in these modules remembers anything.
STATELESS = {"typing", "enum", "pydantic", "langchain", "langchain_core", "toollab", "math", "re"}
STATELESS |= {"json", "datetime", "time", "__future__"}


class Conversation:
    """The files loaded for a question and its follow-ups, each at the first call of its tools."""

    def __init__(self, has_lost_past: bool = False) -> None:
        """`has_lost_past`: there were calls before these, whose variables are gone."""
        self._has_lost_past = has_lost_past
        self._files: dict[str, LoadedFile] = {}  # by text
        self._store: list[Any] = []
        self._lock = threading.Lock()  # an interpreter does one thing at a time

    def call(self, source: Source, key: str, arguments: object, call_id: str | None) -> Any:
        job = jobs.current()
        functions: Functions = {
            "messages": lambda: list(job.messages),
            "store.read": lambda: self._store,
            "store.write": self._keep_store,
        }
        with self._lock, jobs.job(job):
            if remembers := _may_remember(source):
                loaded = self._files[source.text] = self._loaded(source)
            else:
                loaded = LoadedFile(source, environment.current(), only_for=key)
            try:
                given = (arguments, call_id, job.context)
                return loaded.call(key, environment.current(), functions, *given)
            finally:
                if not remembers or not loaded.interpreter.is_alive:
                    loaded.interpreter.close()

    def keep_only(self, texts: list[str]) -> None:
        """Forgets the other files. One that has been edited is another program."""
        self._has_lost_past |= bool(self._files.keys() - texts)
        self._files = {text: file for text, file in self._files.items() if text in texts}

    def _loaded(self, source: Source) -> LoadedFile:
        known = self._files.get(source.text)
        if known and known.interpreter.is_alive:
            return known
        if known or self._has_lost_past:
            jobs.current().notes.append(
                phrase(
                    "The tool's file was run from the top for this call, so its variables hold "
                    "nothing from earlier calls."
                )
            )
        return LoadedFile(source, environment.current())

    def _keep_store(self, items: list[Any]) -> None:
        self._store = items


@functools.lru_cache(maxsize=64)
def _may_remember(source: Source) -> bool:
    """Whether to keep a file's interpreter. That of bare declarations is not worth its memory."""
    if not source.is_plain or source.tool_lists:
        return True
    for statement in source.statements:
        node = statement.node
        if not isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
            return True
        if any(_can_hold_state(part, source) for part in ast.walk(node)):
            return True
    return False


def _can_hold_state(node: ast.AST, source: Source) -> bool:
    def is_changeable(value: ast.expr | None) -> bool:
        is_field = isinstance(value, ast.Call) and source.short_name(value.func) == "Field"
        return not (value is None or is_field or isinstance(value, ast.Constant))

    match node:
        case ast.Global() | ast.Attribute(ctx=ast.Store()) | ast.Name(id="setattr" | "globals"):
            return True
        case ast.Name(id="exec" | "eval" | "vars" | "runtime") | ast.Attribute(attr="__dict__"):
            return True
        case ast.Import(names=names):
            return any(each.name.partition(".")[0] not in STATELESS for each in names)
        case ast.ImportFrom(module=module):
            return (module or "").partition(".")[0] not in STATELESS
        case ast.arguments():
            return any(map(is_changeable, [*node.defaults, *node.kw_defaults]))
        case ast.FunctionDef():
            return len(node.decorator_list) > source.makes_tool(node)
        case ast.ClassDef():
            is_model = [source.short_name(base) for base in node.bases] == ["BaseModel"]
            values = (s.value for s in node.body if isinstance(s, ast.Assign | ast.AnnAssign))
            return not is_model or any(map(is_changeable, values))
    return False
