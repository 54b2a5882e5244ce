"""Whether the built-in model's first reply obeys Field descriptions and the system prompt."""

import re
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from langchain_core.language_models import BaseChatModel

from benchmarks.model_quality import Entry, print_score
from toollab.features.experiments import trials
from toollab.features.experiments.evidence import VariantScore
from toollab.features.experiments.questions import Case
from toollab.features.experiments.scoring import Call
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.settings import Settings

HELD_OUT = Path(__file__).with_name("questions") / "obeys.yaml"
TUNING = Path(__file__).parents[1] / "training" / "tuning" / "obeys.yaml"
KINDS = ("format", "no_tool", "system", "missing")
LANGUAGES = ("en", "zh")
REQUEST = r"[?？]|please|\bneed|tell me|let me know|provide|请|需要|告诉|提供"


class Question(Case, frozen=True, extra="forbid"):
    kind: str
    language: str
    tools: list[dict[str, Any]]
    system: str = ""
    says: str = ""  # a pattern for the fact that an answer must hold
    asks: str = ""  # a pattern for the value that an answer must ask for


def measure(tuning: bool = False) -> dict[str, float]:
    marks = []
    for question in read(TUNING if tuning else HELD_OUT):
        needs_text = bool(question.says or question.asks)
        result = ask(question, BuiltInModel(only_calls=not needs_text))
        marks.append((question, right := is_right(question, result)))
        if result.error:
            print(f"  failed: {result.error}", flush=True)
        elif tuning and result.reply and not right:
            made = result.calls or result.reply.text
            print(f"  wrong: {question.id} {question.question} {made}", flush=True)
    name, figures = "obeys_tuning" if tuning else "obeys", {}
    pairs = [(kind, language) for kind in KINDS for language in LANGUAGES]
    for group in [*pairs, *zip(KINDS), *zip(LANGUAGES), ()]:
        chosen = [right for one, right in marks if {*group} <= {one.kind, one.language}]
        score, figure = VariantScore(sum(chosen), len(chosen)), "_".join([name, *group])
        print_score(figure, score)
        if group not in pairs:
            figures[figure] = score.share
    return figures


def ask(question: Question, model: BaseChatModel) -> trials.ScoredReply:
    settings, results = Settings(system_prompt=question.system), list[trials.ScoredReply]()
    planned = trials.PlannedQuestion(0, question, question.tools, model, settings)
    trials.run([planned], results.append, threading.Event())
    return results[0]


def is_right(question: Question, result: trials.ScoredReply) -> bool:
    if result.reply is None or result.calls or not (question.says or question.asks):
        return bool(result.passed)
    patterns = [question.asks, REQUEST] if question.asks else [question.says]
    return all(re.search(pattern, result.reply.text, re.I) for pattern in patterns)


def read(path: Path) -> list[Question]:
    """The file's format is described at the top of the tuning file."""
    return [one for subject in yaml.safe_load(path.read_bytes()) for one in _questions(subject)]


def _questions(subject: Entry) -> Iterator[Question]:
    for kind in KINDS:
        for number, entry in enumerate(subject[kind], start=1):
            tools = [_tool(name, **subject["tools"][name]) for name in entry.pop("tools")]
            calls = [Call(name=name, args=args) for name, args in entry.pop("call", {}).items()]
            yield Question(
                id=f"{subject['subject']}/{subject['language']}/{kind}/{number}",
                question=entry.pop("user"),
                expected=calls,
                kind=kind,
                language=subject["language"],
                tools=tools,
                **entry,
            )


def _tool(name: str, /, doc: str, **fields: list[Any]) -> dict[str, Any]:
    parameters = {
        "type": "object",
        "properties": {key: _field(*field) for key, field in fields.items()},
        "required": [key for key, (_, _, *default) in fields.items() if not default],
    }
    function = {"name": name, "description": doc, "parameters": parameters}
    return {"type": "function", "function": function}


def _field(kind: str | list[str], description: str, *default: object) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": kind}
    if isinstance(kind, list):
        schema = {"type": "string", "enum": kind}
    elif kind.endswith("s"):
        schema = {"type": "array", "items": {"type": kind.removesuffix("s")}}
    if default == (None,):
        schema = {"anyOf": [schema, {"type": "null"}]}  # as pydantic writes `str | None`
    return {**schema, "description": description, **({"default": default[0]} if default else {})}
