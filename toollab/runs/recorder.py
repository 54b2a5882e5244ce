"""Drives the loop and writes down each step: the message, its time, and the lines that ran."""

import functools
import inspect
import json
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any, cast

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    message_to_dict,
    messages_from_dict,
)
from langchain_core.tools import BaseTool
from pydantic_core import to_jsonable_python

from toollab import loop
from toollab.models.results import failure
from toollab.runs.diagnosis import advise, diagnose
from toollab.runs.direct_call import read_context
from toollab.runs.record import NO_RESULT, Run, SavedStep, Status
from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment, inside
from toollab.text.phrase import LabError, phrase

MAX_QUESTION_CHARACTERS = 20_000
MAX_SAVED_DEPTH = 100  # pydantic reads no JSON that is deeper than 200
STATUS: dict[str, Status] = {"cut_off": "error", "step_limit": "step_limit"}


def record(
    run: Run,
    model: BaseChatModel,
    tools: Sequence[BaseTool],
    environment: ToolEnvironment,
    execute: loop.Execute = loop.execute,
) -> Iterator[Run]:
    """Yields a new copy of the run after each step. The last one has its final status."""
    run = run.model_copy(update={"loop_source": _loop_source()})
    settings, replies = run.settings, list[AIMessage]()
    earlier = [*settings.system_messages, *messages_from_dict(run.earlier)]
    choice = settings.forced_choice if tools else None
    steps = loop.run_loop(model, tools, run.question, earlier, choice, settings.max_rounds, execute)
    while run.status == "running":
        started = time.perf_counter()
        try:
            job = jobs.Job(run.messages, read_context(settings.context))
            with inside(environment), jobs.job(job), _lines_of(loop.__file__) as lines:
                step = next(steps)
        except LabError as error:
            run = run.model_copy(update={"status": "error", "notice": error.phrase})
        except Exception as error:
            notice = phrase("The run failed: {reason}", reason=f"{type(error).__name__}: {error}")
            run = run.model_copy(update={"status": "error", "notice": notice})
        else:
            if isinstance(step, loop.End):
                status = STATUS.get(step.reason, "answered")
                run = run.model_copy(
                    update={"status": status, "notice": diagnose(step, replies, choice)}
                )
            else:
                replies += [step] if isinstance(step, AIMessage) else []
                seconds = time.perf_counter() - started - job.seconds_waited
                saved = saved_step(step, job, seconds, sorted(lines))
                run = run.model_copy(update={"steps": [*run.steps, saved]})
        yield run if run.status == "running" else closed(run)


def saved_step(
    message: BaseMessage, job: jobs.Job, seconds: float = 0, lines: Sequence[int] = ()
) -> SavedStep:
    return SavedStep(
        message=as_json(message),
        seconds=round(seconds, 4),
        lines=list(lines),
        printed=job.printed,
        failed_at=job.failed_at,
        notes=job.notes,
    )


@functools.cache
def _loop_source() -> str:
    return inspect.getsource(loop)


def closed(run: Run) -> Run:
    """A provider refuses a history with an unanswered call, so an ended run has none."""
    not_run = (failure(call, NO_RESULT) for call in cast(list[loop.Call], run.unanswered))
    steps = [SavedStep(message=as_json(message), seconds=0, lines=[]) for message in not_run]
    return run.model_copy(update={"steps": [*run.steps, *steps], "advice": list(advise(run))})


def check_request(question: str, tools: Sequence[BaseTool], tool_choice: str) -> None:
    """Refuse early what would only fail later, or call the wrong tool."""
    if not question.strip():
        raise LabError("Type a question first.")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise LabError("A question can be up to {count} characters.", count=MAX_QUESTION_CHARACTERS)
    check_tools([tool.name for tool in tools], tool_choice)


def check_tools(names: Sequence[str], tool_choice: str) -> None:
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise LabError("Two tools are called {name}. Rename one, or switch it off.", name=twice)
    if tool_choice not in ("auto", "none", "required", *names):
        raise LabError("tool_choice is {name}, but no tool of that name is on.", name=tool_choice)


def as_json(message: BaseMessage) -> dict[str, Any]:
    """An artifact can be any Python value, and a model can send half a UTF-16 pair."""
    text = json.dumps(_plain(message_to_dict(message)), ensure_ascii=False)
    saved: dict[str, Any] = json.loads(text.encode(errors="replace"), parse_constant=str)
    return saved


def _plain(value: object, depth: int = 0) -> object:
    if depth > MAX_SAVED_DEPTH:
        return f"(cut: nested over {MAX_SAVED_DEPTH} deep)"
    if isinstance(value, dict):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, int) and value.bit_length() > 10_000:  # Python refuses to print it
        return hex(value)
    if value is None or isinstance(value, str | int | float):
        return value
    return to_jsonable_python(value, bytes_mode="base64", fallback=repr)


@contextmanager
def _lines_of(path: str) -> Iterator[set[int]]:
    """The lines of one file that this thread runs inside the block."""
    lines: set[int] = set()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            lines.add(frame.f_lineno)
        return trace if frame.f_code.co_filename == path else None

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yield lines
    finally:
        sys.settrace(previous)
