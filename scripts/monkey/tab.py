"""One browser tab, as the monkey sees and touches it. controls.js is its other half."""

import json
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ElementHandle

from toollab.text.translation import chinese

PATIENCE_SECONDS = 90
SCRIPT = f"const APPROVE = {json.dumps(['Approve', chinese()['Approve']])};\n"
SCRIPT += Path(__file__).with_name("controls.js").read_text("utf-8")


class Stuck(Exception):
    """The page never came to rest."""


@dataclass(frozen=True)
class Control:
    number: int  # its place in the tab's latest list
    kind: str  # one of SELECTORS in controls.js
    key: str
    label: str
    is_on_top: bool  # in a dialog, a popover or an open list

    def __str__(self) -> str:
        return f"{self.kind} {self.label!r} [{self.key}]"


class Tab:
    def __init__(self, context: BrowserContext, url: str) -> None:
        self._url = url
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.add_init_script(SCRIPT)
        self.load("studio")

    @property
    def page_name(self) -> str:
        return urlsplit(self.page.url).path.strip("/") or "start"

    def load(self, page_name: str) -> None:
        self.page.goto(self._address_of(page_name))
        self.page.locator('[class*="st-key-language"]').wait_for()
        self.settle()

    def visit(self, page_name: str) -> None:
        """Goes by the navigation bar, which keeps the session, unless something covers that."""
        link = self.page.locator(
            f'a[data-testid^="stTopNav"][href="{self._address_of(page_name)}"]'
        )
        self.page.keyboard.press("Escape")
        self.settle()
        if self.page.get_by_role("dialog").count():
            return self.load(page_name)
        if not link.last.is_visible():
            self.page.get_by_test_id("stTopNavSection").last.click()
        link.last.click()
        return self.settle()

    def settle(self) -> None:
        if not self.page.evaluate("seconds => monkey.settle(seconds)", PATIENCE_SECONDS):
            raise Stuck(f"The page was still busy after {PATIENCE_SECONDS} s")

    def controls(self) -> list[Control]:
        return [Control(**found) for found in self.page.evaluate("monkey.controls()")]

    def element(self, control: Control) -> ElementHandle:
        element = self.page.evaluate_handle("n => monkey.element(n)", control.number).as_element()
        assert element
        return element

    def click(self, control: Control, times: int = 1) -> bool:
        return self._click_at(self.page.evaluate("n => monkey.aim(n)", control.number), times)

    def focus(self, control: Control) -> bool:
        if control.kind == "code" and (frame := self.element(control).content_frame()):
            frame.locator(".ace_content").wait_for()
        has_focus = "n => monkey.hasFocus(n)"
        return self.click(control) and bool(self.page.evaluate(has_focus, control.number))

    def switch_language(self) -> None:
        self._click_at(self.page.evaluate("monkey.aimAtLanguage()"))

    def take_pressed(self) -> list[str]:
        """What was clicked since the last call, each as "/page key icon"."""
        return list(self.page.evaluate("monkey.takePressed()"))

    def alerts(self) -> list[str]:
        return list(self.page.evaluate("monkey.alerts()"))

    def _click_at(self, point: tuple[float, float] | None, times: int = 1) -> bool:
        """With no point, something covers the control, and this closes it."""
        if point:
            self.page.mouse.click(*point, click_count=times)
        else:
            self.page.keyboard.press("Escape")
        return bool(point)

    def _address_of(self, page_name: str) -> str:
        return f"{self._url}/{page_name.removeprefix('start')}"
