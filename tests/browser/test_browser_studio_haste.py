"""The Studio under quick and clumsy hands, in Chromium."""

import sqlite3
from contextlib import closing

import pytest
from helpers import wait_for
from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect

from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes
from toollab.toolfile import shipped

SHIPPED = len(shipped.NAMES)


def saved(home):
    return Notebook(home / "notebook.sqlite")


def button(page, name):
    return page.get_by_role("button", name=name).first


def type_code(page, text):
    editor = code_editor(page).locator(".ace_content")
    editor.click()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)
    return editor


def test_double_clicks_act_once_and_a_deletion_can_be_undone(visit):
    page = visit("studio")
    button(page, "Delete").dblclick(delay=120)
    expect(page.get_by_text("Deleted the tool query_b.")).to_be_visible()
    expect(page.get_by_text(f"2 of {SHIPPED - 1} on")).to_be_visible()
    page.get_by_role("button", name="Undo").last.click()
    expect(page.get_by_text(f"3 of {SHIPPED} on")).to_be_visible()
    click(page, "Add")
    button(page, "Start from a small example").dblclick(delay=60)
    expect(page.get_by_text(f"4 of {SHIPPED + 1} on")).to_be_visible()
    page.wait_for_timeout(700)  # or the browser takes Copy for a second press of Delete
    button(page, "Copy").dblclick(delay=120)
    expect(page.get_by_role("radio", name="my_tool_copy")).to_be_visible()
    settle(page)
    expect(page.get_by_text(f"5 of {SHIPPED + 2} on")).to_be_visible()


@pytest.mark.parametrize("action", ["Undo", "Reset"])
def test_a_click_straight_after_typing_code_comes_after_it(visit, home, action):
    page = visit("studio")
    click(page, "Code", "radio")
    for pause in (0, 130, 400):
        editor = type_code(page, "#gone")
        page.wait_for_timeout(pause)
        button(page, action).click()
        expect(editor).not_to_contain_text("#gone")
        settle(page)
    type_code(page, "#stays")
    click(page, "get_weather", "radio")
    expect(editor).to_contain_text("def get_weather")
    files = StudioTools.of(saved(home)).files
    assert (len(files), files[1].source) == (SHIPPED, files[1].original + "#stays")


def test_refused_code_stays_in_the_editor_until_it_can_be_saved(visit, home):
    page = visit("studio")
    click(page, "Code", "radio")
    expect(code_editor(page).locator(".ace_content")).to_contain_text("def query_b")
    assert saved(home).preferences.editor_keys == {}
    with closing(sqlite3.connect(home / "notebook.sqlite")) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        editor = type_code(page, "#mine")
        expect(page.get_by_role("alert")).to_contain_text(str(home))
        click(page, "get_weather", "radio")
        expect(editor).to_contain_text("def get_weather")
        click(page, "query_b", "radio")
        expect(editor).to_contain_text("#mine")
        settle(page)
        database.execute("DROP TRIGGER full")
    click(page, "Form", "radio")
    expect(page.locator(".tl-notice[role=alert]")).to_have_count(0)
    assert StudioTools.of(saved(home)).files[1].source.endswith("#mine")


def test_back_to_the_samples_says_where_everything_is_kept(visit, home):
    page = visit("studio")
    field(page, "Docstring").fill("Mine.")
    expect(page.locator(".tl-schema")).to_contain_text("Mine.")
    field(page, "Question").fill("My own question?")
    click(page, "Ask")
    click(page, "Back to the samples")
    expect(page.get_by_text("are in your notes")).to_be_visible()
    assert "My own question?" in Notes.of(saved(home)).text()
    button(page, "All tools").click()
    expect(page.get_by_text("Kept copies")).to_be_attached()
    expect(page.get_by_text("Back to the samples, ")).to_be_attached()


KEEP_TIMERS = """{
  const start = window.setInterval;
  window.timers = {};
  window.setInterval = (tick, delay) => {
    const id = start(tick, delay);
    window.timers[id] = tick;
    return id;
  };
}"""
CLICK_DURING_A_REPORT = """(button) => {
  window.strayTyping.push({ id: "1", text: "Left behind", notebook: "" });
  window.timers[window.strayTimer]();
  button.click();
}"""


def test_a_click_in_the_same_instant_as_a_report_of_typing_is_not_lost(visit, home):
    page = visit("studio")
    page.add_init_script(KEEP_TIMERS)
    page.reload()
    expect(page.locator(".tl-schema")).to_contain_text("query_b")
    settle(page)
    button(page, "Ask").evaluate(CLICK_DURING_A_REPORT)
    expect(page.locator(".tl-message")).to_have_count(4)
    wait_for(lambda: Notes.of(saved(home)).kept_versions)


def test_nor_is_one_in_the_same_instant_as_a_report_of_code(visit):
    page = visit("studio")
    click(page, "Code", "radio")
    expect(code_editor(page).locator(".ace_content")).to_contain_text("def query_b")
    button(page, "Ask").evaluate(
        """(button) => addEventListener("message", ({ data }) => {
          if (data.value?.text?.endsWith("#")) button.click();
        })"""
    )
    type_code(page, "#")
    expect(page.locator(".tl-message")).to_have_count(4)
