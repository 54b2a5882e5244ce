"""`toollab eval`: scores a question set, for a student's CI."""

import argparse
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from langchain_core.utils.function_calling import convert_to_openai_tool
from tqdm import tqdm

from toollab.cli import UsageError
from toollab.cli.inputs import as_usage_error, chat_model, offered_tools, reading, shipped_tools
from toollab.cli.terminal import note, print_json, say
from toollab.features.experiments import bfcl, ready_made, set_files, trials
from toollab.features.experiments.evidence import VariantScore
from toollab.features.experiments.questions import Case, check_answerable, expected_names
from toollab.features.experiments.scoring import Call
from toollab.features.experiments.trials import PlannedQuestion, ScoredReply
from toollab.models.builtin.calls import write
from toollab.models.settings import Settings, check_lengths
from toollab.runs import recorder
from toollab.text.phrase import LabError, phrase
from toollab.text.translation import LANGUAGES
from toollab.toolfile import shipped


def evaluate(options: argparse.Namespace) -> int:
    cases = _cases(options)
    if options.pass_mark is not None and any(case.expected is None for case in cases):
        raise UsageError("--pass-mark needs the right answers. Give them with --answers.")
    tools = [] if isinstance(cases[0], bfcl.BfclCase) else _tools(options, cases)
    stop = threading.Event()
    model = chat_model(options, stop, for_scoring=True)
    todo = [
        PlannedQuestion(0, case, case.tools, model, Settings(system_prompt=case.system_prompt))
        if isinstance(case, bfcl.BfclCase)
        else PlannedQuestion(0, case, tools, model, Settings())
        for case in cases
    ]
    with as_usage_error():
        for planned in todo:
            check_lengths(planned.settings)
    results = _results(todo, stop, options.at_once or trials.AT_ONCE)
    score = VariantScore.of(results)
    if options.json:
        _print_json(results, score)
    else:
        _print_table(cases, results, score)
    if unanswered := sum(result.error is not None for result in results):
        note(f"{unanswered} of {len(cases)} questions got no reply, and are not scored.")
    if too_low := score.scored and score.share < (options.pass_mark or 0):
        note(f"{score.share:.1%} is below the pass mark of {options.pass_mark:.1%}.")
    return 1 if unanswered or too_low else 0


def _cases(options: argparse.Namespace) -> Sequence[Case]:
    path: Path = options.file
    name, _, language = str(path).partition("-")
    sets = ready_made.question_sets(language or "en") if language in ("", *LANGUAGES) else {}
    if name in sets and not path.exists():
        return sets[name].cases()
    with reading(path, set_files.MAX_BYTES) as data:
        is_bfcl = bfcl.is_bfcl(data)
    if options.answers and not is_bfcl:
        raise UsageError("--answers is for BFCL files. A question set holds its own.")
    answers = None
    if options.answers:
        with reading(options.answers, set_files.MAX_BYTES) as data:
            answers = bfcl.read_answers(data)
    with reading(path, set_files.MAX_BYTES) as data:
        if is_bfcl:
            return bfcl.read(data, answers)
        imported = set_files.read(data, path.stem)
        for remark in imported.notes:
            note(f"{path}: {remark}")
        return imported.questions.cases()


def _tools(options: argparse.Namespace, cases: Sequence[Case]) -> list[dict[str, Any]]:
    expected = expected_names(cases)
    own = [] if options.tools else [name for name in shipped.NAMES if name in expected]
    tools = shipped_tools(own) if own else offered_tools(options)
    schemas = [convert_to_openai_tool(tool) for tool in tools]
    with as_usage_error():
        recorder.check_tools([tool.name for tool in tools], "auto")
        check_answerable(cases, schemas)
    return schemas


def _results(todo: list[PlannedQuestion], stop: threading.Event, at_once: int) -> list[ScoredReply]:
    found: dict[str, ScoredReply] = {}
    with tqdm(total=len(todo), unit="question", disable=None, leave=False) as bar:

        def keep(result: ScoredReply) -> None:
            found[result.case_id] = result
            bar.update()

        try:
            trials.run(todo, keep, stop, at_once)
        except LabError as error:
            note(str(error))
    skipped = phrase("It was not asked.")
    return [
        found.get(t.case.id) or ScoredReply(variant=0, case_id=t.case.id, error=skipped)
        for t in todo
    ]


def _print_json(results: list[ScoredReply], score: VariantScore) -> None:
    entries = [
        {"id": result.case_id, "calls": list(map(dict, result.calls)), "passed": result.passed}
        | ({"error": str(result.error)} if result.error else {})
        for result in results
    ]
    print_json({"cases": entries, "accuracy": score.share if score.scored else None})


def _print_table(cases: Sequence[Case], results: list[ScoredReply], score: VariantScore) -> None:
    for case, result in zip(cases, results, strict=True):
        mark = "error" if result.error else {True: "pass", False: "FAIL", None: "-"}[result.passed]
        say(f"{mark:5} {case.id}  {' '.join(case.question.split())[:80]}")
        if not result.passed:
            say(f"        got {result.error or _listed(result.calls)}")
        if result.passed is False:
            say(f"        expected {_listed(case.expected or [])}")
    if score.scored:
        low, high = score.interval
        right = f"{score.right} of {score.scored} right"
        say(f"{right}: {score.share:.0%} (95% interval {low:.0%} to {high:.0%})")


def _listed(calls: list[Call]) -> str:
    return "; ".join(write(call.name, call.args) for call in calls) or "no tool"
