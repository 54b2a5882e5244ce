"""Using the pages as a person would."""

import re

SCREEN = {"width": 1366, "height": 768}


def settle(page):
    """Wait until Streamlit has finished drawing."""
    page.wait_for_timeout(150)
    page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()


def click(page, name, role="button"):
    """An icon's name, or a shortcut, can be part of a button's name."""
    pattern = re.compile(
        rf"^(\w+ icon |[a-z_]+ ?)?{re.escape(name)}( ?[←→].*| Left| Right| Shortcut.*)?$"
    )
    page.get_by_role(role, name=pattern).first.click()
    settle(page)


def field(page, name):
    return page.get_by_role("textbox", name=name)
