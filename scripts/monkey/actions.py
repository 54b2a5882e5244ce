"""What the monkey does, and how it chooses."""

import random
import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext

from scripts.app_server import ROOT
from scripts.monkey.checks import Checks, Failure
from scripts.monkey.markers import without_markers
from scripts.monkey.server import OfflineApp
from scripts.monkey.tab import Control, Tab

PAGES = sorted({path.stem for path in ROOT.glob("pages/*.py")} - {"classroom"})
BUSY_PAGES = ["studio", "course"] * 6 + ["experiments", "security"] * 4 + ["notebook", "timeline"]
PRESSED = ("button", "option")
# Live fields that are typed over, since a marker added to them is refused or is meant to go.
TYPED_OVER = {
    r"-name$": "tool_{}",
    r"-run-context$": '{{"user_id": "u{}"}}',
    r"-(question|follow_up)$": "Is item {} in stock?",
}
PLAIN_TEXTS = ["keyboard", "3", "-1", "", "键盘 *x* <b>", '{"item": "mouse"}', "../a", "x" * 300]


class Monkey:
    def __init__(self, seed: int, app: OfflineApp, context: BrowserContext) -> None:
        self._app, self._context = app, context
        self._dice = random.Random(seed)
        self._deck = ["type code", "type live text", "type input", "upload"]  # the rarest chances
        self._pages = self._tour()
        self._uses: Counter[tuple[str, str]] = Counter()
        self._controls: list[Control] = []
        self._other_tab: Tab | None = None
        self._files = [ROOT / "tools" / "get_weather.py"]
        self.tab, self.checks = Tab(context, app.url), Checks(app)
        self.steps: deque[str] = deque(maxlen=15)
        self.failures: list[Failure] = []

    def draw(self) -> str:
        """The first action in a shuffled deck that this page allows. The others wait for theirs."""
        self._controls = self.tab.controls()
        kinds = {control.kind for control in self._controls}
        possible = [n for n, one in ACTIONS.items() if not one.needs or kinds & set(one.needs)]
        if not set(possible) & set(self._deck):
            cards = [name for name, action in ACTIONS.items() for _ in range(action.cards)]
            self._deck = [*dict.fromkeys(self._deck), *self._dice.sample(cards, len(cards))]
        name = next(name for name in self._deck if name in possible)
        self._deck.remove(name)
        return name

    def visit(self) -> None:
        self._note(f"go to {(page := next(self._pages))}")
        self.tab.visit(page)

    def click(self) -> None:
        self.tab.click(self._pick(PRESSED, "click"))

    def double_click(self) -> None:
        self.tab.click(self._pick(PRESSED, "double-click"), times=2)

    def choose(self) -> None:
        control = self._pick(("option", "list", "slider"), "choose")
        if self.tab.click(control) and control.kind == "slider":
            self.tab.page.keyboard.press(self._dice.choice(["Home", "End", "ArrowLeft"]))
        elif control.kind == "list":
            self.tab.settle()
            self._controls = [one for one in self.tab.controls() if one.is_on_top]
            if any(one.kind == "option" for one in self._controls):
                self.tab.click(self._pick(["option"], "and choose"))

    def type_then_click(self, kind: str) -> None:
        self._type(self._pick([kind], "type into"))
        if self._dice.random() < 0.15:
            self._note("and at once switch language")
            self.tab.switch_language()
        elif any(control.kind in PRESSED for control in self._controls):
            self.tab.click(self._pick(PRESSED, "and at once click"))

    def upload(self) -> None:
        file = self._dice.choice(self._files)
        zone = self.tab.element(self._pick(["file"], f"upload {file.name} to"))
        if field := zone.query_selector("input"):
            field.set_input_files(file)

    def switch_language(self, times: int) -> None:
        self._note(f"switch language {times} times")
        for _ in range(times):
            self.tab.switch_language()
            self.tab.page.wait_for_timeout(150)

    def reload(self) -> None:
        self._note("reload")
        self.tab.page.reload()

    def change_tab(self) -> None:
        self._note("change to the other tab")
        self.tab, self._other_tab = self._other_tab or Tab(self._context, self._app.url), self.tab
        self.tab.page.bring_to_front()

    def restart(self) -> None:
        self._note("kill the server")
        self._app.kill()
        try:
            if any(control.kind == "live" for control in self._controls):
                self._type(self._pick(["live"], "meanwhile type into"))
        finally:
            self._app.start()
        for tab in filter(None, [self._other_tab, self.tab]):
            tab.settle()

    def download(self) -> None:
        self._note("download the notebook")
        self.tab.load("notebook")
        self.tab.page.locator('[class*="-note-main"] textarea').wait_for()
        buttons = self.tab.page.get_by_test_id("stDownloadButton").get_by_role("button")
        buttons.first.wait_for()
        notes = next(one.key for one in self.tab.controls() if one.key.endswith("-note-main"))
        for button in buttons.all():
            with self.tab.page.expect_download() as download:
                button.click()
            if download.value.suggested_filename.endswith(".json"):
                data = Path(download.value.path()).read_bytes()
                self.failures += self.checks.of_download(data, notes.removesuffix("-note-main"))
                self._files[1:] = [self._app.home.with_name("downloaded.json")]  # to upload
                self._files[1].write_bytes(without_markers(data))
                return
        self.failures.append(Failure("download", "No button gives the notebook"))

    def _type(self, control: Control) -> None:
        if not self.tab.focus(control):
            return self._note("(it could not be reached)")
        over = [text for key, text in TYPED_OVER.items() if re.search(key, control.key)]
        if control.kind == "input":
            text = self._dice.choice(PLAIN_TEXTS) + self._dice.choice(["", "\n"])
        elif over:
            text = over[0].format(self._dice.randrange(100))
        else:
            marker = self.checks.markers.new(f"{control} on {self.tab.page_name}")
            text = f"\n# {marker}" if control.kind == "code" else f" {marker}"
        self._note(f"the text {text[:40]!r}")
        keyboard, is_added = self.tab.page.keyboard, control.kind != "input" and not over
        keyboard.press("Control+End" if is_added else "ControlOrMeta+a")
        if len(text) > 12:  # pasted, but for the last few keys
            keyboard.insert_text(text[:-12])
        return keyboard.type(text[-12:]) if text else keyboard.press("Delete")

    def _pick(self, kinds: Collection[str], verb: str) -> Control:
        """Prefers what is on top, and what has seldom been used."""
        page, controls = self.tab.page_name, [one for one in self._controls if one.kind in kinds]
        weights = [
            (30 if one.is_on_top else 1) / (1 + self._uses[page, one.label or one.key])
            for one in controls
        ]
        [control] = self._dice.choices(controls, weights)
        self._uses[page, control.label or control.key] += 1
        self._note(f"{verb} {control}")
        return control

    def _tour(self) -> Iterator[str]:
        """Every page once, and from then on mostly those with much to do."""
        yield from self._dice.sample(PAGES, len(PAGES))
        while True:
            yield from self._dice.sample(PAGES + BUSY_PAGES, len(PAGES + BUSY_PAGES))

    def _note(self, step: str) -> None:
        self.steps.append(f"{self.tab.page.url.removeprefix(self._app.url)}: {step}")


@dataclass(frozen=True)
class Action:
    do: Callable[[Monkey], None]
    cards: int  # in the deck
    needs: tuple[str, ...] = ()  # one of these kinds of control


ACTIONS = {
    "visit": Action(Monkey.visit, 14),
    "click": Action(Monkey.click, 70, PRESSED),
    "double click": Action(Monkey.double_click, 24, PRESSED),
    "choose": Action(Monkey.choose, 30, ("option", "list", "slider")),
    "type live text": Action(lambda monkey: monkey.type_then_click("live"), 22, ("live",)),
    "type code": Action(lambda monkey: monkey.type_then_click("code"), 12, ("code",)),
    "type input": Action(lambda monkey: monkey.type_then_click("input"), 12, ("input",)),
    "upload": Action(Monkey.upload, 1, ("file",)),
    "language": Action(lambda monkey: monkey.switch_language(1), 3),
    "language twice": Action(lambda monkey: monkey.switch_language(2), 3),
    "reload": Action(Monkey.reload, 2),
    "other tab": Action(Monkey.change_tab, 5),
    "restart": Action(Monkey.restart, 1),
    "download": Action(Monkey.download, 1),
}
