"""Measures how a notebook grows with the work in it: python -m benchmarks.growth

Every run calls a tool through an endpoint on this computer, with all the shipped tools on. A size
is the larger of the notebook's file and its download.
"""

import json
import tempfile
import time
from pathlib import Path

from benchmarks.slow_endpoint import slow_endpoint
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs.record import Run
from toollab.toolfile import shipped

FEW_TURNS, MANY_TURNS, RUNS = 10, 100, 200


def main() -> None:
    print(f"{'':<12}{'file, KB':>10}{'download, KB':>14}{'last run, s':>13}{'open, s':>9}")
    with tempfile.TemporaryDirectory() as scratch, slow_endpoint(seconds=0) as url:
        empty, few, many, separate = (
            _kilobytes(Path(scratch) / f"{count}.sqlite", url, count, follows_up)
            for count, follows_up in [
                (0, False),
                (FEW_TURNS, True),
                (MANY_TURNS, True),
                (RUNS, False),
            ]
        )
    figures = {"follow_up_growth": many / few, "kb_per_run": (separate - empty) / RUNS}
    print(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))


def _kilobytes(path: Path, url: str, count: int, follows_up: bool) -> float:
    notebook = Notebook(path)
    notebook.prefer(uses_endpoint=True, base_url=url, model_name="m")
    StudioTools.of(notebook).switch_toolkit(shipped.NAMES, True)
    run, started = None, time.perf_counter()
    for number in range(count):
        started = time.perf_counter()
        run = _answered(notebook, f"What does item {number} cost?", run if follows_up else None)
    asked = time.perf_counter()
    download = transfer.to_json(notebook)
    transfer.open_copy(download, path.with_suffix(".copy")).close()
    seconds = f"{asked - started:13.2f}{time.perf_counter() - asked:9.2f}"
    notebook.close()
    sizes = path.stat().st_size / 1000, len(download) / 1000
    title = f"{count} {'turns' if follows_up else 'runs'}"
    print(f"{title:<12}{sizes[0]:10.0f}{sizes[1]:14.0f}{seconds}")
    return max(sizes)


def _answered(notebook: Notebook, question: str, follows: Run | None) -> Run:
    history, run_id = History.of(notebook), ask(notebook, question, follows).id
    while history.active:
        time.sleep(0.002)
    run = history.get(run_id)
    assert run.status == "answered" and run.calls, run.notice
    return run


if __name__ == "__main__":
    main()
