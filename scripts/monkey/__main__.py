"""Runs the monkey. It goes on after a failure, and ends with one JSON line of counts."""

import argparse
import json
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Error, ViewportSize, sync_playwright

from scripts.app_server import find_chromium
from scripts.monkey.actions import ACTIONS, Monkey
from scripts.monkey.checks import Failure
from scripts.monkey.server import offline_app
from scripts.monkey.tab import Stuck

SCREEN = ViewportSize(width=1366, height=768)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.monkey", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--actions", type=int, default=300)
    parser.add_argument("--folder", type=Path, help="a new one, for the data, log and screenshots")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is ended too
    folder = (options.folder or Path(tempfile.mkdtemp(prefix="monkey-"))).resolve()
    print(f"The data, the server's log and any screenshots are in {folder}", flush=True)
    with offline_app(folder / "home") as app, sync_playwright() as playwright:
        flags = [f"--proxy-server={app.proxy}"]  # Chromium goes to loopback directly
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        monkey = Monkey(options.seed, app, browser.new_context(viewport=SCREEN, locale="en-US"))
        counts = run(monkey, options.seed, options.actions, folder)
    markers = {"typed": monkey.checks.markers.typed, "excused": monkey.checks.markers.excused}
    print(json.dumps({"seed": options.seed, **counts, "markers": markers}))
    return 1 if counts["failures"] else 0


def run(monkey: Monkey, seed: int, actions: int, folder: Path) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {name: Counter() for name in ("pages", "actions", "failures")}
    for number in range(1, actions + 1):
        name = monkey.draw() if number < actions else "download"
        is_stuck = not act(monkey, name)
        counts["pages"][monkey.tab.page_name] += 1
        counts["actions"][name] += 1
        counts["failures"].update(failure.kind for failure in monkey.failures)
        if monkey.failures:
            report(monkey, f"Seed {seed}, action {number}", folder / f"{number}.png")
            monkey.failures.clear()
        if is_stuck:
            monkey.tab.load("start")
    return counts


def act(monkey: Monkey, name: str) -> bool:
    """Whether the action, and the checks after it, could be finished."""
    try:
        ACTIONS[name].do(monkey)
        monkey.tab.settle()
        monkey.failures += monkey.checks.after_action(monkey.tab)
    except (Stuck, Error) as error:
        monkey.failures.append(Failure("stuck", str(error)))
        return False
    return True


def report(monkey: Monkey, title: str, screenshot: Path) -> None:
    monkey.tab.page.screenshot(path=screenshot)
    print(f"\n{title} ({screenshot.name}), after:", *monkey.steps, sep="\n  ")
    for failure in monkey.failures:
        print(f"FAILED, {failure.kind}: {failure.detail}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
