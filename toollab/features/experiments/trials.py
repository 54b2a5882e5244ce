"""Asks a model many questions, and scores its first reply to each. No tool is executed."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import tenacity
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage
from pydantic import BaseModel

from toollab.features.experiments import bfcl, scoring
from toollab.features.experiments.questions import Case
from toollab.features.experiments.scoring import Call
from toollab.models.base import Busy, LocalChatModel
from toollab.models.limits import MAX_SECONDS
from toollab.models.settings import Settings
from toollab.runs.record import SavedStep
from toollab.runs.recorder import as_json
from toollab.text.phrase import LabError, Phrase, phrase

AT_ONCE = 4  # requests to an endpoint
ATTEMPTS = 6  # while it says that it is busy
LONGEST_WAIT_SECONDS = 60
ERRORS_IN_A_ROW = 5  # then it is the key or the network, and the rest would fail too


@dataclass(frozen=True)
class PlannedQuestion:
    variant: int
    case: Case
    tools: list[dict[str, Any]]
    model: BaseChatModel
    settings: Settings


class ScoredReply(BaseModel, frozen=True):
    variant: int
    case_id: str
    reply: SavedStep | None = None
    passed: bool | None = None  # None without a reply, or without a right answer to compare with
    error: Phrase | None = None

    @property
    def calls(self) -> list[Call]:
        return _calls_in(self.reply) if self.reply else []


def run(
    trials: Sequence[PlannedQuestion],
    keep: Callable[[ScoredReply], object],
    stop: threading.Event,
    at_once: int = AT_ONCE,
) -> None:
    """Hands each result to `keep` as it arrives. Returns once all have, or `stop` is set."""
    keeping, errors = threading.Lock(), list[Phrase]()

    def work(trial: PlannedQuestion) -> None:
        if stop.is_set() or len(errors) >= ERRORS_IN_A_ROW:
            return
        result = _result_of(trial, stop)
        with keeping:
            if result.reply or not stop.is_set():
                errors[:] = [*errors, result.error] if result.error else []
                keep(result)

    # The built-in model takes one question at a time, and in order it reads each tool list once.
    with ThreadPoolExecutor(1) as here, ThreadPoolExecutor(at_once) as away:
        pools = (here if isinstance(trial.model, LocalChatModel) else away for trial in trials)
        try:
            for future in [pool.submit(work, t) for pool, t in zip(pools, trials, strict=True)]:
                future.result()
        except BaseException:
            stop.set()
            raise
    if len(errors) >= ERRORS_IN_A_ROW:
        raise LabError(
            "{count} questions in a row failed, so the rest were not asked. {reason}",
            count=ERRORS_IN_A_ROW,
            reason=errors[-1],
        )


def _result_of(trial: PlannedQuestion, stop: threading.Event) -> ScoredReply:
    patiently = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(Busy),
        wait=_back_off,
        stop=tenacity.stop_after_attempt(ATTEMPTS)
        | tenacity.stop_before_delay(MAX_SECONDS)
        | tenacity.stop_when_event_set(stop),
        sleep=tenacity.sleep_using_event(stop),
        reraise=True,
    )
    unscored = ScoredReply(variant=trial.variant, case_id=trial.case.id)
    try:
        reply = patiently(_first_reply, trial)
    except LabError as error:
        return unscored.model_copy(update={"error": error.phrase})
    except Exception as error:
        failed = phrase("The run failed: {reason}", reason=f"{type(error).__name__}: {error}")
        return unscored.model_copy(update={"error": failed})
    expected = trial.case.expected
    matches = bfcl.matches if isinstance(trial.case, bfcl.BfclCase) else scoring.has_arguments
    passed = None
    if expected is not None:
        passed = scoring.passes(expected, _calls_in(reply), trial.tools, matches)
    return unscored.model_copy(update={"reply": reply, "passed": passed})


def _first_reply(trial: PlannedQuestion) -> SavedStep:
    settings, started = trial.settings, time.perf_counter()
    choice = settings.forced_choice
    model = trial.model.bind_tools(trial.tools, tool_choice=choice) if trial.tools else trial.model
    reply = model.invoke([*settings.system_messages, HumanMessage(trial.case.question)])
    return SavedStep(message=as_json(reply), seconds=time.perf_counter() - started, lines=[])


def _back_off(state: tenacity.RetryCallState) -> float:
    busy = state.outcome and state.outcome.exception()
    asked_for = busy.retry_after if isinstance(busy, Busy) else None
    doubling = 2 ** (state.attempt_number - 1) + tenacity.wait_random(0, 1)(state)
    return min(doubling if asked_for is None else asked_for, LONGEST_WAIT_SECONDS)


def _calls_in(reply: SavedStep) -> list[Call]:
    return [Call(name=str(call["name"]), args=call["args"]) for call in reply.calls]
