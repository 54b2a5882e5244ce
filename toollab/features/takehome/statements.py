"""The statements that importing a tool file runs, and what each of them reads, sets and calls."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from toollab.sandbox.python.faults import Fault
from toollab.toolfile.names import Function, Names, names_in
from toollab.toolfile.source import Source, Statement

CONVERSING = re.compile(
    r"(.*\.)?(input|getpass)|.*\.a?(invoke|stream|batch|predict)|.*\.(completions|responses)\.create"
)


@dataclass(frozen=True, eq=False)
class FilePart:
    """A top-level statement, or one inside a top-level `if`, `with` or `try`."""

    source: Source
    statement: Statement  # the top-level one
    node: ast.stmt
    outer: tuple[FilePart, ...]
    skipped: Mapping[int, Fault]

    @cached_property
    def is_block(self) -> bool:
        """Whether its statements are parts of their own. It then stands for its first line."""
        is_whole = self.node.lineno in self.skipped or self.statement is self.source.main_block
        return isinstance(self.node, ast.If | ast.With | ast.Try) and not is_whole

    @property
    def is_conditional(self) -> bool:
        """Whether it might run at home although ToolLab never came to it."""
        return any(not isinstance(each.node, ast.With) for each in self.outer)

    @cached_property
    def span(self) -> tuple[int, int]:
        return self.source.start_of(self.node), self.source.span(self.node)[1]

    @cached_property
    def text(self) -> str:
        return self.source.data[slice(*self.span)].decode()

    @property
    def indent(self) -> str | None:
        """None if it shares a line with another statement."""
        before = self.source.data[: self.span[0]].rpartition(b"\n")[2]
        is_followed = self.source.data[self.span[1] :].lstrip(b" \t").startswith(b";")
        return None if before.strip() or is_followed else before.decode()

    @cached_property
    def names(self) -> Names:
        return names_in(ast.unparse(self._own))

    @cached_property
    def writes(self) -> set[str]:
        """The names whose values it sets or changes."""
        changed = (self.names.uses if not self.outer else self.names.calls_on) - self.names.binds
        changed |= self.names.stores_into
        if not self.outer and not self.is_block:  # `fill()` changes what its body changes
            changed = changed.union(*(names_in(ast.unparse(f)).uses for f in self._called))
        return {
            *self.names.binds,
            *(n for n in changed if self.statement in self.source.writers(n)),
        }

    @cached_property
    def reads_now(self) -> set[str]:
        """The names that it reads as it runs, and not only when a function is called later."""
        found = {node.id for node in _run_now(self._own) if isinstance(node, ast.Name)}
        return found & self.names.uses

    @cached_property
    def fault(self) -> Fault | None:
        """Why ToolLab skipped it, or skipped a line of a function that it calls."""
        is_literal = isinstance(getattr(self.node, "value", None), ast.Constant)
        if self.node.lineno in self.skipped and not (is_literal and self.indent is None):
            return self.skipped[self.node.lineno]
        lines = (n for f in self._called for n in range(f.lineno + 1, (f.end_lineno or 0) + 1))
        return next((self.skipped[line] for line in lines if line in self.skipped), None)

    @cached_property
    def awaits(self) -> bool:
        return any(
            isinstance(n, ast.Await | ast.AsyncFor | ast.AsyncWith) for n in _run_now(self._own)
        )

    @cached_property
    def may_converse(self) -> bool:
        """Whether it has a call that waits for a person or asks a model."""
        nodes = [*_run_now(self._own), *(n for f in self._called for n in ast.walk(f))]
        calls = (ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call))
        return any(map(CONVERSING.fullmatch, calls))

    def holds(self, node: ast.stmt) -> bool:
        return self.span[0] <= self.source.span(node)[0] < self.span[1]

    @cached_property
    def _own(self) -> ast.stmt:
        """A block without the statements that are in it."""
        match self.node:
            case ast.If(test=test) if self.is_block:
                return ast.Expr(test)
            case ast.With(items=items) if self.is_block:
                return ast.With(items, [ast.Pass()], lineno=1)
        return ast.Pass() if self.is_block else self.node

    @cached_property
    def _called(self) -> list[Function | ast.ClassDef]:
        """The file's own functions and classes that running it may lead into."""
        found: list[Function | ast.ClassDef] = []
        pending = list(_run_now(self._own))
        while pending:
            match pending.pop():
                case ast.Call(func=ast.Name(id=name)):
                    for node in (each.node for each in self.source.writers(name)):
                        if isinstance(node, Function | ast.ClassDef) and node not in found:
                            found.append(node)
                            pending += ast.walk(node)
        return found


def parts_of(source: Source, skipped: Mapping[int, Fault]) -> Iterator[FilePart]:
    """In the file's order, a block before what is in it."""

    def walk(
        statement: Statement, node: ast.stmt, outer: tuple[FilePart, ...]
    ) -> Iterator[FilePart]:
        yield (part := FilePart(source, statement, node, outer, skipped))
        for child in ast.iter_child_nodes(node) if part.is_block else ():
            for inner in child.body if isinstance(child, ast.ExceptHandler) else [child]:
                if isinstance(inner, ast.stmt):
                    yield from walk(statement, inner, (*outer, part))

    for statement in source.statements:
        yield from walk(statement, statement.node, ())


def _run_now(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes outside the bodies of functions."""
    yield node
    body = node.body if isinstance(node, Function | ast.Lambda) else []
    for child in ast.iter_child_nodes(node):
        if child not in (body if isinstance(body, list) else [body]):
            yield from _run_now(child)
