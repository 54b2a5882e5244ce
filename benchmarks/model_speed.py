"""The time from Ask to the tool call, for the built-in model and for stock llama.cpp in turn."""

import copy
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

from langchain_core.utils.function_calling import convert_to_openai_tool

from benchmarks import stock_model
from benchmarks.model_quality import held_out, shipped_tools
from toollab.features.studio.odds import LiveOdds, OddsRequest
from toollab.features.studio.views.asking import POLL_SECONDS
from toollab.models.builtin import read_lists, weights
from toollab.models.builtin.chat import BuiltInModel

PAUSE_SECONDS = 5
Tools = list[dict[str, Any]]
Times = tuple[float, float]  # stock, ours


def measure() -> dict[str, float]:
    asks, edits = list[Times](), list[Times]()
    print(f"{'tools':>10} {'ask: stock':>11} {'ours':>6} {'edit: stock':>12} {'ours':>6}")
    read_lists.forget(weights.model_path())  # or an earlier run's edits would be read already
    with stock_model.running() as stock:
        for entry in held_out("speed"):
            found = shipped_tools(entry["tools"], entry["language"])
            tools, (first, *questions) = (
                list(map(convert_to_openai_tool, found)),
                entry["questions"],
            )
            stock.reply(tools, first)  # both have now read the tools, and no question that is timed
            _ours(tools, first)
            asked = list(_ask_times(stock, tools, questions))
            edited = list(_edit_times(stock, tools, entry["edit"], first))
            (a, b), (c, d) = (map(statistics.mean, zip(*t, strict=True)) for t in (asked, edited))
            print(f"{len(tools):7} {entry['language']} {a:11.2f} {b:6.2f} {c:12.2f} {d:6.2f}")
            asks, edits = asks + asked, edits + edited
    print(f"{len(asks)} questions and {len(edits)} edits were timed.")
    return {"ask_speedup": _speedup(asks), "edit_speedup": _speedup(edits)}


def _ask_times(
    stock: stock_model.StockModel, tools: Tools, questions: list[str]
) -> Iterator[Times]:
    """Nothing is read ahead. Only questions that both answer with a call count."""
    for question in questions:
        theirs, their_call = _timed(lambda q=question: '"name"' in stock.reply(tools, q))
        ours, our_call = _timed(lambda q=question: _ours(tools, q))
        if their_call and our_call:
            yield theirs, ours


def _edit_times(
    stock: stock_model.StockModel, tools: Tools, sentence: str, question: str
) -> Iterator[Times]:
    """The last tool is edited, then the first, which is the worst case for a prompt cache."""
    for place in (-1, 0):
        tools = copy.deepcopy(tools)
        tools[place]["function"]["description"] += f" {sentence}"
        theirs, _ = _timed(
            lambda t=tools: bool(stock.reply(t, question))
        )  # a pause gains it nothing
        time.sleep(POLL_SECONDS)  # the longest that the Studio takes to notice
        LiveOdds().follow(OddsRequest(question, tools, ""))
        time.sleep(PAUSE_SECONDS - POLL_SECONDS)
        ours, _ = _timed(lambda t=tools: _ours(t, question))
        yield theirs, ours


def _ours(tools: Tools, question: str) -> bool:
    return bool(BuiltInModel(only_calls=True).bind_tools(tools).invoke(question).tool_calls)


def _timed(work: Callable[..., bool]) -> tuple[float, bool]:
    time.sleep(0.1)  # the other server's threads are still spinning
    started = time.perf_counter()
    called = work()
    return time.perf_counter() - started, called


def _speedup(times: list[Times]) -> float:
    return sum(theirs for theirs, _ in times) / sum(ours for _, ours in times)
