"""`toollab why`: which words made the built-in model choose a tool."""

import argparse
import threading

from langchain_core.utils.function_calling import convert_to_openai_tool
from tqdm import tqdm

from toollab.cli import inputs
from toollab.cli.terminal import note, print_json, say
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.why import LIMITS, Explanation, log_odds, percent
from toollab.models.builtin.reply import Odds, likeliest
from toollab.runs import recorder
from toollab.toolfile import shipped


def why(options: argparse.Namespace) -> int:
    tools = (
        inputs.read_tools(options.tools)
        if options.tools
        else inputs.shipped_tools(shipped.EVERYDAY)
    )
    with inputs.as_usage_error():
        recorder.check_request(options.question, tools, "auto")
        schemas = list(map(convert_to_openai_tool, tools))
        found = Explanation(OddsRequest(options.question.strip(), schemas, ""))
    inputs.fetch_built_in_model()
    for _ in tqdm(found.ask(threading.Event()), total=len(found.parts), unit="part", disable=None):
        pass
    if options.json:
        print_json(_as_json(found))
    else:
        say("\n".join(_lines(found)))
        note(str(LIMITS))
    return 0


def _lines(found: Explanation) -> list[str]:
    def winner(odds: Odds) -> str:
        name = likeliest(odds)
        return f"{name or 'no tool'} {percent(odds[name])}"

    lines = [f"Choice: {winner(found.odds)}, log-odds {log_odds(found.odds, found.choice):+.1f}"]
    for part in found.parts:
        text = " ".join(part.text.split())
        text = f"{part.field}: {text}" if part.field else text
        text = text if part.kind == "name" else f"  {text}"
        lines.append(
            f"{found.shift(part):+z5.1f}  {text}  [without: {winner(found.without[part])}]"
        )
    return [*lines, str(found.conclusion())]


def _as_json(found: Explanation) -> dict[str, object]:
    parts = [
        {
            "tool": part.tool,
            "kind": part.kind,
            "field": part.field or None,
            "text": part.text,
            "shift": found.shift(part),
            "odds": found.without[part],
        }
        for part in found.parts
    ]
    return {"choice": found.choice, "odds": found.odds, "parts": parts}
