"""The pages by keyboard alone, and on a touch screen."""

import pytest
from page_actions import code_editor, field, settle
from playwright.sync_api import expect
from provider import says

from scripts.app_server import Classroom

FOCUSED = """() => {
  const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
  if (element.matches("body, main")) return "";
  const label = element.getAttribute("aria-label") ?? element.tagName;
  return `${label} ${(element.closest("label") ?? element).innerText.slice(0, 60)}`;
}"""


def tab_to(page, words):
    settle(page)
    for _ in range(150):
        page.keyboard.press("Tab")
        if words in page.evaluate(FOCUSED):
            return
    pytest.fail(f"Tab never reached {words}")


def press(page, words, *keys):
    tab_to(page, words)
    for key in keys or ["Enter"]:
        page.keyboard.press(key)
    settle(page)


def test_the_tour_can_be_started_and_done_by_keyboard_alone(visit):
    page = visit()

    expect(page.get_by_text("One attack")).to_be_visible()
    tab_to(page, "Take the ten-minute tour")
    page.keyboard.press("Enter")
    expect(page.locator(".tl-schema")).to_be_visible()
    settle(page)
    tab_to(page, "Docstring")
    page.keyboard.type("Prices. ")
    expect(page.locator(".tl-schema")).to_contain_text("Prices.")
    tab_to(page, "Check my work")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Every check passes.")).to_be_visible()
    tab_to(page, "The model asks for")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Run").first).to_be_enabled()
    tab_to(page, "Run")
    page.keyboard.press("Enter")
    expect(page.get_by_text("What happened:")).to_be_visible()


def test_asking_and_stepping(visit):
    page = visit("studio")
    expect(page.locator(".tl-schema")).to_be_visible()
    press(page, "Swapped")
    press(page, "Question")
    expect(page.locator(".tl-message")).to_have_count(4)
    press(page, "Step through")
    expect(page.locator(".tl-step")).to_contain_text("Step 1 of 4")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".tl-step")).to_contain_text("Step 2 of 4")
    press(page, "Fork here")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_code_editor_can_be_entered_and_left(visit):
    page = visit("studio")
    expect(page.locator(".tl-schema")).to_be_visible()
    press(page, "Form", "ArrowRight", "Space")
    editor = code_editor(page).locator(".ace_scroller")
    expect(editor).to_contain_text("@tool")
    tab_to(page, "IFRAME")
    page.keyboard.press("Tab")  # past the line numbers
    expect(editor).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Control+End")
    page.keyboard.type("\ndef oops")
    expect(page.get_by_role("alert")).to_contain_text("def oops")
    page.keyboard.press("Escape")
    press(page, "Reset")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_experiment_its_table_and_an_attack(visit):
    page = visit("experiments")
    expect(page.get_by_text("A recorded result")).to_be_visible()
    press(page, "play_arrow")
    expect(page.get_by_text("A recorded result")).to_have_count(0)
    expect(page.get_by_text("Against A")).to_be_visible()
    press(page, "Ready-made", "ArrowRight", "ArrowRight", "Space")
    expect(page.get_by_role("button", name="Copy to edit")).to_be_visible()
    tab_to(page, "CANVAS")
    press(page, "Security")  # so the table lets go
    expect(page.locator(".tl-trial").first).to_be_visible()
    tab_to(page, "Or type your own")
    page.keyboard.type("sub/../../secret.txt\n")
    expect(page.locator(".tl-trial").first).to_contain_text("sub/../../secret.txt")


def test_in_a_room_a_tap_straight_after_typing_is_not_lost(chromium, connected, home, provider):
    with (
        Classroom(home) as room,
        chromium.new_context(has_touch=True, locale="en-US") as phone,
    ):
        page = phone.new_page()
        page.request.post(f"{room.url}/join", form={"code": room.join_code, "nickname": "Ann"})
        page.goto(f"{room.url}/studio")
        for number, name in enumerate(["Docstring", "Docstring", "Question"]):
            provider.replies = [says(f"Answer {number}.")]
            field(page, name).tap()
            page.keyboard.type(f" word{number} ", delay=80)
            page.get_by_role("button", name="Ask").tap()
            expect(page.locator(".tl-run")).to_contain_text(f"Answer {number}.")
            assert f"word{number}" in str(provider.requests[-1])
