"""A tool file as text: its statements, how they depend on each other, and which make tools."""

import ast
import functools
import itertools
import math
import re
import threading
import warnings
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cachetools import LRUCache, cached

from toollab.text.phrase import LabError
from toollab.toolfile import known
from toollab.toolfile.discovery import Definition, Discovery
from toollab.toolfile.names import FILE_NAME, MAX_NESTING, Function, Names, names_in

MAX_FILE_BYTES = 300_000
MAX_TOOLS = 100

# Python would print its opinion of a student's "\d" to the server's log on every keystroke.
warnings.filterwarnings("ignore", module=FILE_NAME)


class SourceError(LabError):
    """A fault on one line of a tool file."""

    def __init__(self, line: int, template: str, /, **values: object) -> None:
        super().__init__(template, line=line, **values)
        self.line = line


def not_defined(name: str, line: int) -> SourceError:
    if module := known.home_of(name):
        return SourceError(
            line,
            "Line {line}: {name} is not defined. Add this at the top: from {module} import {name}",
            name=name,
            module=module,
        )
    return SourceError(line, "Line {line}: {name} is not defined above.", name=name)


def refusal(line: int, kind: str, text: str) -> SourceError:
    """Gives an exception of Python's, pydantic's or LangChain's its line."""
    if field := re.match(r"Field '(\w+)' defined on a base class was overridden by a non-", text):
        return SourceError(
            line,
            "Line {line}: today's pydantic needs a type for {name} in this class, as in "
            'name: str = "…"',
            name=field[1],
        )
    reason = text.partition("For further information")[0].strip()[:500]
    return SourceError(line, "Line {line}: {kind}: {reason}", kind=kind, reason=reason)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    index: int
    start: int  # in bytes, as ast counts
    end: int
    text: str
    names: Names

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)


@dataclass(frozen=True, kw_only=True)
class WrittenTool(Definition):
    statement: Statement  # the top-level one that it is, or is in


def check_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise LabError("A tool file can be up to {kb} KB.", kb=MAX_FILE_BYTES // 1000)


@cached(LRUCache(4 * MAX_FILE_BYTES, lambda source: len(source.data) + 1000), lock=threading.Lock())
def parse(text: str) -> Source:
    check_size(text.encode(errors="replace"))
    try:
        return Source(text)
    except SyntaxError as error:
        line = error.lineno or text.count("\n", 0, max(text.find("\0"), 0)) + 1
        if error.msg.startswith(("invalid character", "invalid non-printable")):
            raise SourceError(
                line,
                "Line {line}: {reason}. Outside quotes, Python needs half-width punctuation and "
                "plain spaces.",
                reason=error.msg,
            ) from None
        raise SourceError(
            line, "Line {line} is not valid Python: {reason}", reason=error.msg
        ) from None
    except RecursionError, MemoryError:
        raise LabError(
            "The code is nested more than {depth} levels deep.", depth=MAX_NESTING
        ) from None
    except ValueError as error:
        raise LabError("This is not Python text: {reason}", reason=error) from None


class Source:
    """A tool file that is parsed, and never executed. Make one with `parse`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.data = text.encode()
        lengths = map(len, self.data.splitlines(keepends=True))
        self._line_starts = [0, *itertools.accumulate(lengths)]
        body = ast.parse(text, FILE_NAME).body
        self.statements = [self._statement(node, index) for index, node in enumerate(body)]
        # For each name: from which line to which it stands for what import, or for none.
        self._imports: dict[str, list[tuple[int, float, str | None]]] = defaultdict(list)
        self._writers: dict[str, list[Statement]] = defaultdict(list)
        self.main_block = next((s for s in self.statements if _is_main_block(s.node)), None)
        for statement in self.statements:
            self._register(statement)
        by_node = {each.node: each for each in self.statements}
        names = {each.node: each.names for each in self.statements}
        found = Discovery(names, self.short_name, self.library_name)
        self.tools = {
            key: WrittenTool(**vars(each), statement=by_node[each.top])
            for key, each in found.tools.items()
        }
        self.tool_lists, self.makes_tool = found.lists, found.makes_tool
        self.is_plain = found.is_plain  # if not, only running the file shows what its tools are
        if len(self.tools) > MAX_TOOLS:
            raise LabError("One file can hold up to {count} tools.", count=MAX_TOOLS)

    @functools.cached_property
    def set_by_functions(self) -> set[str]:
        """The names of `global` statements."""
        trees = (each.node for each in self.statements if "global" in each.text)
        parts = (node for tree in trees for node in ast.walk(tree))
        return {name for node in parts if isinstance(node, ast.Global) for name in node.names}

    def span(self, node: ast.expr | ast.stmt | ast.arg | ast.keyword) -> tuple[int, int]:
        start = self._line_starts[node.lineno - 1] + node.col_offset
        return start, self._line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def start_of(self, node: ast.stmt) -> int:
        """Where a statement begins, its decorators included."""
        if decorators := getattr(node, "decorator_list", None):
            return self.data.rindex(b"@", 0, self.span(decorators[0])[0])
        return self.span(node)[0]

    def segment(self, node: ast.expr) -> str:
        return self.data[slice(*self.span(node))].decode()

    def line_of(self, key: str) -> int:
        """Where a tool is defined. One made in a loop has a key such as "add#2"."""
        written = self.tools.get(key.partition("#")[0])
        return written.holder.lineno if written else 1

    def writers(self, name: str) -> list[Statement]:
        """The statements that give `name` its value, in order."""
        return self._writers.get(name, [])

    def definition(self, name: str, before: Statement) -> Statement | None:
        earlier = [s for s in self.writers(name) if s.index < before.index]
        return earlier[-1] if earlier else None

    def reach(self, roots: Iterable[Statement]) -> list[Statement]:
        """The roots and everything that they depend on, in source order."""
        found = {*roots, *self.writers("annotations")}  # from __future__
        pending = list(found)
        while pending:
            user = pending.pop()
            new = {each for name in user.names.uses for each in self._seen_by(user, name)} - found
            pending += new
            found |= new
        return sorted(found, key=lambda statement: statement.index)

    def needed_by(self, key: str) -> list[Statement]:
        """A tool's own statement, and those of everything that it names."""
        return self.reach([self.tools[key].statement, *self.writers(key)])

    def library_name(self, node: ast.expr) -> str | None:
        """What an imported name stands for: `t` may be "langchain_core.tools.tool"."""
        match node:
            case ast.Name(id=name):
                line = getattr(node, "lineno", math.inf)
                bindings = reversed(self._imports.get(name, ()))
                return next((what for start, end, what in bindings if start <= line <= end), None)
            case ast.Attribute(value=owner, attr=attribute) if prefix := self.library_name(owner):
                return f"{prefix}.{attribute}"
        return None

    def short_name(self, node: ast.expr) -> str | None:
        """The name in `known` that this stands for, even if its import is missing."""
        if dotted := self.library_name(node):
            return known.short_name(dotted)
        if isinstance(node, ast.Name) and not self._is_bound(node):
            return node.id
        if isinstance(node, ast.Attribute) and node.attr == "from_function":
            return f"{self.short_name(node.value)}.from_function"
        return None

    def _statement(self, node: ast.stmt, index: int) -> Statement:
        start, end = self.start_of(node), self.span(node)[1]
        text = self.data[start:end].decode()
        try:
            return Statement(node, index, start, end, text, names_in(text))
        except SyntaxError as error:
            error.lineno = self.data.count(b"\n", 0, start) + (error.lineno or 1)
            raise

    def _register(self, statement: Statement) -> None:
        node, imported = statement.node, dict(known.imports_in(statement.node))
        is_run = statement is not self.main_block
        if is_run:
            for name in {*statement.names.binds, *imported}:
                self._imports[name].append((node.lineno, math.inf, imported.get(name)))
        if not imported and "import" in statement.text:  # those in a function hold only there
            for inner in ast.walk(node):
                for name, dotted in known.imports_in(inner):
                    self._imports[name].append((node.lineno, node.end_lineno or 0, dotted))
        if is_run:
            for name in {*statement.names.binds, *imported, *self._changed_by(statement)}:
                self._writers[name].append(statement)

    def _seen_by(self, user: Statement, name: str) -> list[Statement]:
        """The writers that matter to `user`: if each replaces the last, the current and final."""
        writers = self.writers(name)
        if len(writers) > 2 and all(
            isinstance(each.node, ast.ClassDef | ast.ImportFrom) for each in writers
        ):
            return [self.definition(name, user) or writers[-1], writers[-1]]
        return writers

    def _is_bound(self, name: ast.Name) -> bool:
        line = getattr(name, "lineno", math.inf)
        return any(each.node.lineno <= line for each in self.writers(name.id))

    def _changed_by(self, statement: Statement) -> set[str]:
        if isinstance(statement.node, Function | ast.ClassDef):
            return set()
        acting = [statement]
        match statement.node:
            case ast.Expr(value=ast.Call(func=ast.Name(id=name))):
                acting += self.writers(name)[-1:]  # fill_prices() changes what its body changes
        changed = {name for s in acting for name in s.names.stores_into}
        changed |= {name for s in acting for name in s.names.calls_on if self._holds_data(name)}
        return {name for name in changed if not self.library_name(ast.Name(name))}

    def _holds_data(self, name: str) -> bool:
        match [each.node for each in self.writers(name)[:1]]:
            case [ast.Assign(value=value) | ast.AnnAssign(value=value)]:
                return not isinstance(value, ast.Constant | ast.JoinedStr)
        return False


def _is_main_block(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
            return True
    return False
