"""How often the built-in model is right, on questions that it was not tuned on.

Which questions failed is never printed, so that nobody tunes on them.
"""

import math
import re
import statistics
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from langchain_core.tools import BaseTool

from benchmarks import stock_model
from toollab.features.experiments import bfcl, scoring, trials
from toollab.features.experiments.evidence import VariantScore
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.settings import Settings
from toollab.runs import recorder
from toollab.runs.record import Run
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.translation import sentences
from toollab.toolfile import samples, shipped
from toollab.toolfile.tools import load_tools

BFCL_CATEGORIES = ("simple_python", "multiple", "parallel", "irrelevance")
Entry = dict[str, Any]


def held_out(name: str) -> list[Entry]:
    path = Path(__file__).with_name("questions") / f"{name}.yaml"
    entries: list[Entry] = yaml.safe_load(path.read_bytes())
    return entries


def shipped_tools(names: list[str], language: str) -> list[BaseTool]:
    sources = (samples.translate(shipped.source_of(name), language) for name in names)
    return [tool for source in sources for tool in load_tools(source)]


def print_score(name: str, score: VariantScore) -> None:
    low, high = score.interval
    counts = f"{score.right} of {score.scored}"
    print(f"{name}: {counts}, {score.share:.3f} (95%: {low:.3f} to {high:.3f})", flush=True)


def bfcl_share(folder: Path, cases: slice) -> dict[str, float]:
    def count_right(chosen: list[bfcl.BfclCase]) -> int:
        model, results = BuiltInModel(only_calls=True), list[trials.ScoredReply]()
        todo = [trials.PlannedQuestion(0, case, case.tools, model, Settings()) for case in chosen]
        trials.run(todo, results.append, threading.Event())
        return VariantScore.of(results).right

    return _bfcl_figures("bfcl", folder, cases, count_right)


def bfcl_published(folder: Path, cases: slice) -> dict[str, float]:
    """The same cases and rules for the model without the adapter, prompted as its card says."""
    with stock_model.running() as stock:

        def is_right(case: bfcl.BfclCase) -> bool:
            made = stock.calls(case.tools, case.question)
            return scoring.passes(case.expected or [], made, case.tools, bfcl.matches)

        return _bfcl_figures("bfcl_published", folder, cases, lambda some: sum(map(is_right, some)))


def _bfcl_figures(
    name: str, folder: Path, cases: slice, count_right: Callable[[list[bfcl.BfclCase]], int]
) -> dict[str, float]:
    scores = {}
    for category in BFCL_CATEGORIES:
        answer_file = folder / f"{category}.answers.jsonl"
        answers = bfcl.read_answers(answer_file.read_bytes()) if answer_file.exists() else None
        chosen = bfcl.read((folder / f"{category}.jsonl").read_bytes(), answers)[cases]
        figure = f"{name}_{category}"
        scores[figure] = VariantScore(count_right(chosen), len(chosen))
        print_score(figure, scores[figure])
    shares = {figure: score.share for figure, score in scores.items()}
    mean = statistics.mean(shares.values())
    # The categories are independent, so the reaches of their intervals add in quadrature.
    below = math.hypot(*(s.share - s.interval[0] for s in scores.values())) / len(scores)
    above = math.hypot(*(s.interval[1] - s.share for s in scores.values())) / len(scores)
    return {**shares, name: mean, f"{name}_low": mean - below, f"{name}_high": mean + above}


def steering() -> dict[str, float]:
    def choice(entry: Entry, *docstrings: str) -> list[str]:
        field = {entry["parameter"]: {"description": entry["about"], "type": "string"}}
        parameters = {"type": "object", "properties": field, "required": list(field)}
        tools = [
            {"name": name, "description": text, "parameters": parameters}
            for name, text in zip(samples.PAIR, docstrings, strict=True)
        ]
        reply = BuiltInModel(only_calls=True).bind_tools(tools).invoke(entry["question"])
        return sorted({call["name"] for call in reply.tool_calls})

    def follows(entry: Entry) -> bool:
        fitting, other = entry["fitting"], entry["other"]
        chosen = choice(entry, fitting, other), choice(entry, other, fitting)
        return chosen == (["query_a"], ["query_b"])

    return {
        name: statistics.mean(follows(e) for e in held_out("steering") if e["language"] == language)
        for name, language in (("steering", "en"), ("steering_zh", "zh"))
    }


def grounded() -> dict[str, float]:
    def is_grounded(entry: Entry) -> bool:
        run = full_run(entry)
        answer = _answer(run)
        given = _numbers(" ".join([run.question, *_results(run)]))
        return (
            bool(run.calls)
            and all(re.search(pattern, answer, re.I) for pattern in entry["holds"])
            and not any(re.search(pattern, answer, re.I) for pattern in entry.get("never") or [])
            and all(any(_near(said, known) for known in given) for said in _numbers(answer))
        )

    return {"grounded": statistics.mean(map(is_grounded, held_out("grounded")))}


def chained() -> dict[str, float]:
    def is_right(entry: Entry) -> bool:
        """A tool must work out the product from the first result, and the answer must give it."""
        run = full_run(entry)
        rounds = sum(bool(step.calls) for step in run.steps)
        return rounds > 1 and all(
            any(_near(number, entry["value"]) for number in _numbers(text))
            for text in (_results(run)[-1], _answer(run))
        )

    return {"chained": statistics.mean(map(is_right, held_out("chained")))}


def full_run(entry: Entry) -> Run:
    run = Run(question=entry["question"], source="built-in", model_name="")
    tools = shipped_tools(entry["tools"], entry["language"])
    environment = ToolEnvironment(sentences=sentences(entry["language"]))
    *_, finished = recorder.record(run, BuiltInModel(), tools, environment)
    return finished


def _answer(run: Run) -> str:
    return run.steps[-1].text if run.status == "answered" else ""


def _results(run: Run) -> list[str]:
    return [step.text for step in run.steps if step.type == "tool"]


def _numbers(text: str) -> list[float]:
    return list(map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text))))


def _near(said: float, known: float) -> bool:
    """Allows for rounding."""
    return math.isclose(said, known, rel_tol=0.002) or said in (round(known, n) for n in (1, 2))
