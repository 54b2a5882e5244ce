"""Using the pages as a person would."""

import re

SCREEN = {"width": 1366, "height": 768}


NOTHING_MOVES = """() => document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity)"""


def settle(page):
    """Wait until Streamlit has finished drawing, and a panel has finished opening."""
    page.wait_for_timeout(150)
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()
    page.wait_for_function(NOTHING_MOVES)


def click(page, name, role="button"):
    """An icon's name, or a shortcut, can be part of a button's name."""
    pattern = re.compile(
        rf"^(\w+ icon |[a-z_]+ ?)?{re.escape(name)}( ?[←→].*| Left| Right| Shortcut.*)?$"
    )
    page.get_by_role(role, name=pattern).first.click()
    settle(page)


def code_editor(scope):
    """Its frame. One that is being replaced stays on the page for a moment."""
    return scope.frame_locator('[data-stale="false"] iframe')


def field(page, name):
    return page.get_by_role("textbox", name=name)
