"""Times rooms of 1, 30 and 100 real Streamlit sessions: python -m benchmarks.classroom

Each student types at 34 words a minute, thinks for 2 to 5 s between editing, asking and stepping,
and reads each step for 1 to 3 s (see student.py). A response runs from sending a keystroke or a
click to the message that shows its effect. The students share the server's computer.
"""

import argparse
import asyncio
import json
import math
import statistics
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import built_in_queue
from benchmarks.processes import server_cpu_seconds, server_megabytes
from benchmarks.slow_endpoint import slow_endpoint
from benchmarks.student import Student, Tally
from scripts.app_server import Classroom
from toollab.notebook.notebook import Notebook
from toollab.sandbox.python import cache

ARRIVING_AT_ONCE = 10
SECONDS_TO_FINISH = 180  # for a stage, beyond the time that it is meant to take


@dataclass
class Result:
    tally: Tally = field(default_factory=Tally)
    megabytes: float = 0
    cpu_seconds: float = 0

    @property
    def responses(self) -> list[float]:
        return self.tally.seconds["edit"] + self.tally.seconds["step"]


def main() -> None:
    cache.wait_until_built()
    options = _options()
    with tempfile.TemporaryDirectory() as scratch:
        if options.built_in:
            print(json.dumps(built_in_queue.measure(Path(scratch) / "home")))
            return
        results = {}
        for size in sorted({1, *options.sizes}):
            seconds = options.alone_seconds if size == 1 else options.seconds
            print(f"A room of {size}, for {seconds:.0f} s...", file=sys.stderr)
            results[size] = _measure(Path(scratch) / f"room-{size}", size, seconds)
    _print_table(results)
    print(json.dumps(_figures(results)))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 100], help="besides 1")
    parser.add_argument("--seconds", type=float, default=40, help="of measuring, in each room")
    parser.add_argument("--alone-seconds", type=float, default=180, help="one gives few samples")
    parser.add_argument("--built-in", action="store_true", help="time the built-in model's queue")
    return parser.parse_args()


def _measure(home: Path, size: int, seconds: float) -> Result:
    result = Result()
    students = [Student(number, result.tally) for number in range(size)]
    home.mkdir()
    with slow_endpoint() as url:
        presenter = Notebook(home / "notebook.sqlite")
        presenter.prefer(uses_endpoint=True, base_url=url, model_name="slow")
        presenter.close()
        with Classroom(home) as room:
            asyncio.run(_lesson(room, students, seconds, result))
        with room:  # killed and started again, so only what reached the disk counts
            asyncio.run(_each(students, Student.check_saved, result.tally, ARRIVING_AT_ONCE))
    log = room.log.read_text("utf-8")
    result.tally.errors += [text[-1500:] for text in log.split("Traceback")[1:]]
    return result


async def _lesson(room: Classroom, students: list[Student], seconds: float, result: Result) -> None:
    tally = result.tally
    async with AsyncExitStack() as tabs:

        async def arrive(student: Student) -> None:
            await student.join(room)
            await tabs.enter_async_context(student.new_tab())
            await student.settle_in()

        seated = await _each(students, arrive, tally, ARRIVING_AT_ONCE)
        before = server_cpu_seconds()
        await _each(seated, lambda student: student.work(seconds), tally, len(students), seconds)
        result.megabytes, result.cpu_seconds = server_megabytes(), server_cpu_seconds() - before


async def _each(
    students: list[Student],
    action: Callable[[Student], Awaitable[None]],
    tally: Tally,
    at_once: int,
    seconds: float = 0,
) -> list[Student]:
    """Gives those who got through it. Any other counts as an error."""
    places, through = asyncio.Semaphore(at_once), []

    async def attempt(student: Student) -> None:
        try:
            async with asyncio.timeout(seconds + SECONDS_TO_FINISH), places:
                await action(student)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = " > ".join(f"{frame.name}:{frame.lineno}" for frame in frames)
            tally.errors.append(f"{student.marker}: {error!r} in {place}")
        else:
            through.append(student)

    await asyncio.gather(*map(attempt, students))
    return through


def _p95(values: list[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1] if values else math.nan


def _print_table(results: dict[int, Result]) -> None:
    titles = ("students", "samples", "median ms", "p95 ms", "edit p95", "step p95", "MB", "CPU s")
    print("".join(f"{title:>11}" for title in (*titles, "errors")))
    for size, result in results.items():
        responses, tally = result.responses, result.tally
        times = [statistics.median(responses or [math.nan]), _p95(responses)]
        times += map(_p95, tally.seconds.values())
        row = [size, len(responses), *(1000 * seconds for seconds in times)]
        row += [result.megabytes, result.cpu_seconds, len(tally.errors)]
        print("".join(f"{value:11.0f}" for value in row))
        for error, count in Counter(tally.errors).most_common(5):
            print(f"{count} times: {error}", file=sys.stderr)


def _figures(results: dict[int, Result]) -> dict[str, float | None]:
    alone, largest = results[1], max(results)
    figures = {
        f"p95_ratio_{size}": _p95(result.responses) / _p95(alone.responses)
        for size, result in results.items()
        if size > 1
    }
    if largest > 1:
        figures["mb_per_student"] = (results[largest].megabytes - alone.megabytes) / (largest - 1)
    tallies = [result.tally for result in results.values()]
    figures["errors"] = sum(len(tally.errors) for tally in tallies)
    figures["lost_edits"] = sum(tally.lost_edits for tally in tallies)
    figures["crossed"] = sum(tally.crossed for tally in tallies)
    return {name: None if math.isnan(value) else round(value, 2) for name, value in figures.items()}


if __name__ == "__main__":
    main()
