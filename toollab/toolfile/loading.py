"""A tool file that is running in an interpreter of its own."""

import ast
import functools
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment, inside
from toollab.sandbox.live import Live
from toollab.sandbox.python.computer import Computer
from toollab.sandbox.python.faults import Fault
from toollab.sandbox.python.guest.rewriting import position
from toollab.sandbox.python.interpreter import Functions, Interpreter
from toollab.services import catalogue
from toollab.text.phrase import LabError
from toollab.toolfile.discovery import LIST_NAMES
from toollab.toolfile.source import Source, SourceError, not_defined, refusal
lazy from toollab.sandbox.python import web


class _LoadReport(BaseModel):
    is_offered: dict[str, bool]  # each tool that exists; one may only be inside another
    skipped: dict[int, Any]  # by the statement's line
    values: dict[str, Any]


class LoadedFile:
    def __init__(
        self,
        source: Source,
        environment: ToolEnvironment,
        watched: Iterable[ast.expr] = (),
        only_for: str = "",
    ) -> None:
        """Runs the file, which may read its environment but not change it.

        `watched` are expressions whose values are wanted: see `value_of`. `only_for` is the one
        tool that is wanted of a file of bare declarations, whose others need not be made.
        """
        self.source = source
        self.interpreter = Interpreter(source.text, variables=environment.variables)
        self._secrets = self.interpreter.secrets
        self.has_read_outside = False
        kept = {position(node): f"={position(node)}" for node in watched}
        kept |= {position(found.node): key for key, found in source.tools.items()}
        for_agent = [key for key, found in source.tools.items() if found.is_for_agent]
        main_line = source.main_block.node.lineno if source.main_block else 0
        text = _only_needed(source, only_for) if only_for in source.tools else source.text
        reading = Computer(environment.machine, self._secrets).reading | self._services
        with inside(_read_only(environment)):
            reply = self.interpreter.request(
                "load",
                *(text, kept, for_agent, LIST_NAMES, main_line),
                functions={name: self._noting(each) for name, each in reading.items()},
            )
        self._report = _LoadReport.model_validate(reply)
        faults = self._report.skipped.items()
        self.skipped = {line: self.interpreter.read_fault(fault) for line, fault in faults}

    @property
    def keys(self) -> list[str]:
        """The tools that it offers, and those whose definitions failed, in the file's order."""
        offered = self._report.is_offered
        written = [k for k in self.source.tools if offered.get(k, self._fault_of(k) is not None)]
        return list(dict.fromkeys([*written, *(key for key in offered if offered[key])]))

    def has_made(self, key: str) -> bool:
        return key in self._report.is_offered

    def value_of(self, node: ast.expr, otherwise: object) -> Any:
        return self._report.values.get(position(node), otherwise)

    def ask(self, key: str, method: str, *args: object, functions: Functions | None = None) -> Any:
        """Calls a method of `Tool` in guest/tools.py."""
        if not self.has_made(key):
            fault = self._fault_of(key)
            raise self.explain(fault) if fault else LabError("The file no longer makes this tool.")
        try:
            return self.interpreter.request("use_tool", key, method, *args, functions=functions)
        except Exception as error:
            fault = getattr(error, "fault", None)
            if fault and (method != "call" or fault.what.startswith("#")):
                raise self.explain(fault, key) from None
            raise

    def call(
        self, key: str, environment: ToolEnvironment, functions: Functions, *args: object
    ) -> Any:
        """Calls a tool. This is the one request in which the code may change its environment."""
        computer = Computer(environment.machine, self._secrets)
        functions = {**functions, **computer.reading, **computer.changing, **self._services}
        try:
            request = functools.partial(_request, environment)
            reply = self.ask(key, "call", *args, functions={**functions, "web.request": request})
            hidden = {part: self._secrets.mask(reply.get(part)) for part in ("content", "artifact")}
            return reply | hidden
        finally:
            for action in computer.actions:
                environment.record(action)

    def explain(self, fault: Fault, key: str = "") -> SourceError:
        """Why something that is needed did not run as the file was loaded."""
        if fault.what.startswith("#"):  # it needed a line that was itself skipped
            fault = self.skipped.get(_number(fault.what), fault)
        line = fault.line or self.source.line_of(key)
        jobs.current().failed_at = self.interpreter.line(line)
        if fault.why == "absent":
            return SourceError(line, "Line {line}: {reason}", reason=fault.as_error())
        if fault.why != "error":
            return SourceError(
                line, "Line {line} is skipped when the file is loaded, but this tool needs it."
            )
        if "NameError" in fault.kinds and (name := re.match(r"name '(\w+)'", fault.text)):
            return not_defined(name[1], line)
        return refusal(line, fault.kind, fault.text)

    @property
    def _services(self) -> dict[str, Callable[..., object]]:
        def call(module: str, name: str, args: list[Any], kwargs: dict[str, Any]) -> object:
            return catalogue.call(
                module, name, self._secrets.mask(args), self._secrets.mask(kwargs)
            )

        return {"services.names": catalogue.names_in, "services.call": call}

    def _fault_of(self, key: str) -> Fault | None:
        found = self.source.tools.get(key)
        lines = (found.holder.lineno, found.statement.node.lineno) if found else ()
        faults = (self.skipped[line] for line in lines if line in self.skipped)
        return next((fault for fault in faults if fault.why != "main"), None)

    def _noting(self, function: Callable[..., object]) -> Callable[..., object]:
        def noted(*args: object) -> object:
            self.has_read_outside |= function is not catalogue.names_in
            return function(*args)

        return noted


def try_loading(
    source: Source, environment: ToolEnvironment, watched: Iterable[ast.expr] = ()
) -> LoadedFile | SourceError:
    """Loads a file within the current job, or says which of its lines stopped that."""
    try:
        return LoadedFile(source, environment, watched)
    except LabError as error:
        if not (line := jobs.current().failed_at):
            raise  # the interpreter could not be built, which must not be cached
        return SourceError(line.number, "Line {line}: {reason}", reason=error)


def _only_needed(source: Source, key: str) -> str:
    """The text without the statements that a tool does not name. Each line keeps its number."""
    needed, end, parts = set(source.needed_by(key)), 0, []
    has_semicolon = ";" in source.text
    for statement in source.statements:
        # Taking out a part of `import a; import b` would move or break the rest of its line.
        if statement not in needed and not (statement.is_import and has_semicolon):
            parts += [source.data[end : statement.start], b"\n" * statement.text.count("\n")]
            end = statement.end
    return b"".join([*parts, source.data[end:]]).decode()


def _read_only(environment: ToolEnvironment) -> ToolEnvironment:
    """A copy that approves nothing. The shipped services change nothing without an approval."""
    return replace(
        environment,
        approve=lambda _: False,
        ask_human=lambda _: None,
        on_action=lambda _: None,
        log=[],
        live=Live(),
    )


def _request(environment: ToolEnvironment, *args: Any) -> object:
    return web.request(environment, *args)


def _number(what: str) -> int:
    return int(what[1:]) if what[1:].isdecimal() and len(what) < 9 else 0
