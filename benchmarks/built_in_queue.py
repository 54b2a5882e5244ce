"""The wait when a whole room asks the built-in model at once."""

import asyncio
import statistics
import time
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.processes import server_cpu_seconds
from benchmarks.student import Student, Tally
from scripts.app_server import Classroom
from toollab.models.builtin import weights

STUDENTS = 30
LONGEST_WAIT_SECONDS = 1200
QUIET_SECONDS = 10
PRODUCTS = ("umbrella", "backpack", "keyboard", "lamp", "mug")
WORDINGS = (
    *("What is the price of the {}?", "Is the {} in stock?", "What do you charge for one {}?"),
    *("Have you still got the {}?", "Tell me what the {} costs.", "Has the {} sold out?"),
)
QUESTIONS = {  # no samples, which the launch has answered
    "different": [wording.format(product) for wording in WORDINGS for product in PRODUCTS],
    "same": ["How many mugs are in stock?"] * STUDENTS,
}


def measure(home: Path) -> dict[str, float]:
    weights.require_installed()
    (home / "model").mkdir(parents=True)
    (home / "model" / weights.model_path().name).symlink_to(weights.model_path())
    with Classroom(home) as room:
        return asyncio.run(_rounds(room))


async def _rounds(room: Classroom) -> dict[str, float]:
    tally, figures = Tally(), dict[str, float]()
    students = [Student(number, tally) for number in range(STUDENTS)]
    await _until_quiet()  # the launch's warm-up does not say when it ends
    print(room.capacity)
    print(f"{'wait, s':<12}{'median':>8}{'longest':>9}")
    async with AsyncExitStack() as tabs:
        for student in students:
            await student.join(room)
            await (await tabs.enter_async_context(student.new_tab())).visit("studio")
        for name, questions in QUESTIONS.items():
            waits = await asyncio.gather(*map(_wait, students, questions, strict=False))
            median, longest = round(statistics.median(waits), 1), round(max(waits), 1)
            print(f"{name:<12}{median:8.1f}{longest:9.1f}", flush=True)
            figures |= {f"wait_{name}_median": median, f"wait_{name}_longest": longest}
    return figures | {"errors": len(tally.errors)}


async def _wait(student: Student, question: str) -> float:
    def is_over() -> bool:
        return question in student.text_of("tl-run") and not student.text_of("tl-waiting")

    await student.fill("Question", question)
    started = time.perf_counter()
    await student.tab.click("Ask")
    await student.tab.until(is_over, LONGEST_WAIT_SECONDS)
    return time.perf_counter() - started


async def _until_quiet() -> None:
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        before = 0.0
        while True:
            await asyncio.sleep(QUIET_SECONDS)
            if (now := server_cpu_seconds()) - before < QUIET_SECONDS / 4:
                return
            before = now
