"""Times the command line on a small and a large input: python -m benchmarks.commands

The baseline is a script that does the same with LangChain alone.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.slow_endpoint import slow_endpoint
from toollab.sandbox.python import cache
from toollab.text import textfiles
from toollab.toolfile import samples

RUNS = 3
TOOLS, QUESTIONS = (1, 100), (10, 2000)
BARE_SCHEMA = """
import json, runpy, sys
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
tools = [one for one in runpy.run_path(sys.argv[1]).values() if isinstance(one, BaseTool)]
print(json.dumps(list(map(convert_to_openai_tool, tools))))
"""
BARE_CALL = """
import json, runpy, sys
call = {"name": "tool_0", "args": json.loads(sys.argv[2]), "id": "1", "type": "tool_call"}
print(runpy.run_path(sys.argv[1])["tool_0"].invoke(call).content)
"""
BARE_EVAL = """
import csv, runpy, sys
from langchain_openai import ChatOpenAI
model = ChatOpenAI(base_url=sys.argv[3], model="m", api_key="none")
model = model.bind_tools([runpy.run_path(sys.argv[2])["query_a"]])
questions = [row["question"] for row in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig"))]
print([reply.tool_calls for reply in model.batch(questions, {"max_concurrency": 4})])
"""

Arguments = list[str | Path]


def main() -> None:
    figures = {}
    cache.wait_until_built()
    print(f"{'median, s':<14}{'bare':>8}{'toollab':>9}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as scratch, slow_endpoint(seconds=0) as url:
        for name, *pair in _jobs(Path(scratch), url):
            times = [list(map(_seconds, pair)) for _ in range(RUNS)]
            bare, ours = map(statistics.median, zip(*times, strict=True))
            print(f"{name:<14}{bare:8.2f}{ours:9.2f}{ours / bare:7.2f}", flush=True)
            figures[f"{name}_ratio"] = round(ours / bare, 2)
    print(json.dumps(figures))


def _jobs(folder: Path, url: str) -> Iterator[tuple[str, Arguments, Arguments]]:
    source = samples.blank_tool("query_a", "en")
    for count in TOOLS:
        file = folder / f"tools-{count}.py"
        copies = (source.replace("query_a", f"tool_{number}") for number in range(count))
        file.write_text("\n".join(copies), "utf-8")
        yield f"schema_{count}", ["-c", BARE_SCHEMA, file], ["-m", "toollab", "schema", file]
        arguments = json.dumps({"text": "tea"})
        ours: Arguments = ["-m", "toollab", "call", "tool_0", arguments, "--tools", file]
        yield f"call_{count}", ["-c", BARE_CALL, file, arguments], ours
    (tool := folder / "tool.py").write_text(source, "utf-8")
    for count in QUESTIONS:
        file = folder / f"questions-{count}.csv"
        rows = [(f"How many of item {number}?", "query_a") for number in range(count)]
        file.write_bytes(textfiles.to_csv([("question", "tool"), *rows]))
        options: Arguments = ["--tools", tool, "--base-url", url, "--model", "m"]
        bare: Arguments = ["-c", BARE_EVAL, file, tool, url]
        yield f"eval_{count}", bare, ["-m", "toollab", "eval", file, *options]


def _seconds(arguments: Arguments) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
