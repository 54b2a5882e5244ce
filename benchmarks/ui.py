"""Times ToolLab's pages against a bare Streamlit app, in Chromium: python -m benchmarks.ui"""

import json
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.app_server import ROOT, App, find_chromium
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.sandbox.python import cache
from toollab.toolfile import samples

LAUNCHES = 3
ACTIONS = 12  # keystrokes, and clicks, in each launch
PAUSE_MS = 250

# Resolves once the text has appeared and the browser has drawn it, counting from the user's input.
WATCH = """([selector, text, needsChart]) => {
  window.measured = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`"${text}" never appeared`)), 5000);
    const chart = () => document.querySelector(".js-plotly-plot:has(.trace)")?._fullData;
    const oldChart = chart();
    let started;
    for (const type of ["keydown", "click"])
      addEventListener(type, () => (started ??= performance.now()), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (needsChart && [oldChart, undefined].includes(chart())) return;
      if (!document.querySelector(selector)?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""


def main() -> None:
    cache.wait_until_built()
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        apps = dict(_apps(Path(scratch)))
        for launch in range(LAUNCHES):
            for name, app in apps.items():  # in turn, so that all meet the same machine
                for action, milliseconds in _measure(app, browser, f"x{launch}"):
                    times[name, action].append(milliseconds)
    median = {key: statistics.median(values) for key, values in times.items()}
    figures: dict[str, float] = {}
    print(f"{'median, ms':<14}{'bare':>8}{'small':>8}{'ratio':>7}{'large':>8}{'ratio':>7}")
    for action in ("start", "edit", "step", "studio_start"):
        bare, small, large = (median[name, action] for name in apps)
        print(
            f"{action:<14}{bare:8.0f}{small:8.0f}{small / bare:7.2f}{large:8.0f}{large / bare:7.2f}"
        )
        figures |= {f"{action}_ratio": small / bare, f"{action}_ratio_large": large / bare}
    print(json.dumps({name: round(ratio, 2) for name, ratio in figures.items()}))


def _apps(scratch: Path) -> Iterator[tuple[str, App]]:
    # The same server settings and theme, so that only ToolLab's own work differs.
    shutil.copytree(ROOT / ".streamlit", scratch / ".streamlit")
    script = shutil.copy(ROOT / "benchmarks" / "bare_app.py", scratch)
    yield (
        "bare",
        App(scratch / "bare", [sys.executable, "-m", "streamlit", "run", str(script)], scratch),
    )
    yield "small", App(_notebook(scratch / "small", tools=0, runs=1))
    yield "large", App(_notebook(scratch / "large", tools=30, runs=200))


def _notebook(home: Path, tools: int, runs: int) -> Path:
    home.mkdir()
    os.environ["TOOLLAB_HOME"] = str(home)  # holds no model, so the run is a recording
    notebook = Notebook(home / "notebook.sqlite")
    history, studio_tools = History.of(notebook), StudioTools.of(notebook)
    run_id = ask(notebook, samples.questions("en")[0]).id
    while history.active:
        time.sleep(0.01)
    for number in range(runs - 1):
        history.save(history.get(run_id).model_copy(update={"id": str(number)}))
    while len(studio_tools.tools) < tools:
        studio_tools.add_blank()
    for file, tool in studio_tools.tools[:tools]:
        studio_tools.switch(file.id, tool.variable, on=True)
    return home


def _measure(app: App, browser: Browser, word: str) -> Iterator[tuple[str, float]]:
    for action, path, selector in (
        ("studio_start", "studio", ".tl-schema"),
        ("start", "", "[data-testid=stButton]"),
    ):
        with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
            page = context.new_page()
            launched = time.perf_counter()
            with app:
                page.goto(f"{app.url}/{path}", wait_until="commit")
                page.wait_for_function("s => document.querySelector(s)", arg=selector, polling=20)
                yield action, (time.perf_counter() - launched) * 1000
                if action == "start":
                    yield from _edits(page, app.url, word)
                    yield from _steps(page, app.url)


def _edits(page: Page, url: str, word: str) -> Iterator[tuple[str, float]]:
    page.goto(f"{url}/studio")
    page.get_by_role("textbox", name="Docstring").fill(
        text := f"Look up what a product costs. {word}"
    )
    page.wait_for_timeout(1500)
    for letter in "abcdefghijklmnopqrstuvwxyz"[:ACTIONS]:
        page.evaluate(WATCH, [".tl-schema", text := text + letter, False])
        page.keyboard.press(letter)
        yield "edit", page.evaluate("window.measured")
        page.wait_for_timeout(PAUSE_MS)


def _steps(page: Page, url: str) -> Iterator[tuple[str, float]]:
    page.goto(f"{url}/timeline")
    page.locator(".js-plotly-plot").wait_for()
    page.wait_for_timeout(1500)
    there_and_back = [("Next", 2), ("Next", 3), ("Next", 4), ("Back", 3), ("Back", 2), ("Back", 1)]
    for button, step in (there_and_back * ACTIONS)[:ACTIONS]:
        page.evaluate(WATCH, [".tl-step", f"Step {step} of", True])
        page.get_by_role("button", name=button).click()
        yield "step", page.evaluate("window.measured")
        page.wait_for_timeout(PAUSE_MS)


if __name__ == "__main__":
    main()
