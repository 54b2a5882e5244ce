"""Whether Why this tool? finds a deciding sentence, and how long it takes."""

import itertools
import statistics
import threading
import time

from langchain_core.utils.function_calling import convert_to_openai_tool

from benchmarks.model_quality import Entry, full_run, held_out, shipped_tools
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.why import Explanation, sentences_of
from toollab.models.builtin import read_lists, weights
from toollab.models.builtin.chat import BuiltInModel
from toollab.toolfile import samples, shipped

CASES_PER_LANGUAGE = 20
FILLERS = {
    "en": [
        "It is kept up by our own team.",
        "A reply takes about a second.",
        "The result is plain text.",
        "This is the second version.",
        "Each call is logged.",
    ],
    "zh": [
        "由我们的团队维护。",
        "大约一秒返回。",
        "结果是纯文本。",
        "这是第二版。",
        "每次调用都有记录。",
    ],
}


def measure() -> dict[str, float]:
    found: list[bool] = []
    for language in FILLERS:
        entries = (entry for entry in held_out("steering") if entry["language"] == language)
        found += map(_finds, entries, range(CASES_PER_LANGUAGE), strict=False)
    print(f"why_finds: {sum(found)} of {len(found)}")
    return {"why_finds": statistics.mean(found), "why_cost": _cost()}


def _finds(entry: Entry, number: int) -> bool:
    """The first sentence of the docstring that fits must outrank every other part of both tools."""
    deciding, fillers = sentences_of(entry["fitting"])[0].strip(), FILLERS[entry["language"]]
    sentences = [fillers[(number + step) % len(fillers)] for step in range(3)]
    sentences.insert(number % 4, deciding)
    docstrings = [" ".join(sentences), entry["other"]][:: 1 if number // 4 % 2 else -1]
    field = {entry["parameter"]: {"description": entry["about"], "type": "string"}}
    parameters = {"type": "object", "properties": field, "required": list(field)}
    tools = [
        {"function": {"name": name, "description": text, "parameters": parameters}}
        for name, text in zip(samples.PAIR, docstrings, strict=True)
    ]
    return _explained(OddsRequest(entry["question"], tools, "")).strongest.text == deciding


def _cost() -> float:
    """Both start on an unread list. The question is timed from Ask to the end of the answer."""
    asking, explaining = 0.0, 0.0
    full_run({"question": "Hello", "tools": ["add"], "language": "en"})
    for language, number in itertools.product(FILLERS, range(2)):
        question, names = samples.questions(language)[number], list(shipped.ON_AT_FIRST)
        tools = list(map(convert_to_openai_tool, shipped_tools(names, language)))
        started = _start_unread()
        full_run({"question": question, "tools": names, "language": language})
        asking += time.perf_counter() - started
        started = _start_unread()
        _explained(OddsRequest(question, tools, ""))
        explaining += time.perf_counter() - started
    print(f"why_cost: {explaining:.1f} s against {asking:.1f} s")
    return explaining / asking


def _start_unread() -> float:
    BuiltInModel().odds("Hello", [{"function": {"name": "other"}}])
    read_lists.forget(weights.model_path())
    return time.perf_counter()


def _explained(request: OddsRequest) -> Explanation:
    explanation = Explanation(request)
    list(explanation.ask(threading.Event()))
    return explanation
