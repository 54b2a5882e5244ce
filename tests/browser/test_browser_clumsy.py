"""Fast and clumsy hands, in a real browser: nothing is lost, and nothing is done twice."""

import json
import sqlite3
from contextlib import closing

from helpers import wait_for
from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect

from toollab.features.studio.saved import StudioTools
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes
from toollab.runs.record import Run


def saved(home):
    home.mkdir(exist_ok=True)
    return Notebook(home / "notebook.sqlite")


def chosen(home):
    cells = (
        json.loads(body) for key, body in saved(home).store.everything().items() if "cell" in key
    )
    return [cell["choices"] for cell in cells if cell["choices"]]


def language(page, name):
    page.locator('[class*="st-key-language"]').get_by_text(name).click()


def execute(home, script):
    with closing(sqlite3.connect(home / "notebook.sqlite")) as database:
        database.executescript(script)


def test_a_quick_change_of_language_saves_no_label(visit, home):
    page = visit("course?lesson=05-parameters")
    page.locator('[class*="st-key-quiz-"] [role="radiogroup"] label').nth(1).click()
    wait_for(lambda: chosen(home))
    for milliseconds in (50, 150, 300):
        language(page, "中文")
        page.wait_for_timeout(milliseconds)
        language(page, "English")
        settle(page)
    expect(page.locator('[class*="st-key-quiz-"] input:checked')).to_have_count(1)
    expect(page.locator(".tl-error")).to_have_count(0)
    assert chosen(home) == [{"0": 1}]


def test_an_answer_as_the_model_survives_a_change_of_language(visit):
    page = visit("studio")
    click(page, "Be the model")
    page.get_by_role("spinbutton").fill("0")
    page.keyboard.press("Enter")
    field(page, "Your answer to the user").fill("Half an answer")
    language(page, "中文")
    expect(field(page, "Your answer to the user")).to_have_count(0)
    expect(page.locator('[class*="st-key-typed-"] input')).to_have_value("Half an answer")


def test_a_double_click_deletes_one_run_and_the_bin_keeps_it_through_a_restart(visit, app, home):
    notebook = saved(home)
    for question in ("One", "Two", "Three"):
        History.of(notebook).save(
            Run(question=question, source="scripted", model_name="", status="error")
        )
    page = visit("timeline")
    for is_counted_as_double in (True, False):
        settle(page)
        page.wait_for_timeout(800)
        page.get_by_role("button", name="Delete").hover()
        for count in (1, 2):
            page.mouse.down(click_count=count if is_counted_as_double else 1)
            page.mouse.up(click_count=count if is_counted_as_double else 1)
            page.wait_for_timeout(200)
        expect(page.get_by_text("Deleted run #3 (Three).")).to_be_visible()
        assert len(History.of(saved(home)).summaries) == 2
        if is_counted_as_double:
            click(page, "Undo")
            expect(page.get_by_text("Deleted run")).to_have_count(0)
    app.kill()
    app.start()
    page = visit("notebook")
    click(page, "Put back")
    wait_for(lambda: len(History.of(saved(home)).summaries) == 3)


def test_a_damaged_answer_is_named_and_the_course_still_opens(visit, home):
    saved(home)
    body = json.dumps({"lesson": "05-parameters", "cell": "quiz", "choices": {"0": "A label"}})
    execute(home, f"INSERT INTO documents VALUES ('cell', '05-parameters/quiz', '{body}')")
    page = visit("course")
    expect(page.get_by_text("0 of 14 lessons done")).to_be_visible()
    expect(page.get_by_text("Damaged, and set aside: cell 05-parameters/quiz")).to_be_visible()
    expect(visit("notebook").get_by_text("cell 05-parameters/quiz: choices")).to_be_visible()


def test_typing_that_cannot_be_saved_stays_and_is_saved_once_it_can_be(visit, home):
    page = visit("notebook")
    notes = field(page, "Saved as you type")
    expect(notes).to_be_visible()
    execute(
        home, "CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    notes.fill("Not lost")
    expect(page.get_by_role("alert")).to_contain_text(f"Nothing can be saved in {home}")
    language(page, "中文")
    expect(page.get_by_role("alert")).not_to_contain_text("Nothing can be saved")
    execute(home, "DROP TRIGGER full")
    language(page, "English")
    expect(notes).to_have_value("Not lost")
    wait_for(lambda: Notes.of(saved(home)).text() == "Not lost")


def test_typing_is_saved_though_another_tab_has_changed_the_view(visit, home):
    page, other = visit("studio"), visit("studio")
    expect(field(page, "Docstring")).to_be_visible()
    click(other, "Code", "radio")
    wait_for(lambda: saved(home).preferences.editing_code)
    field(page, "Docstring").fill("Typed in the first tab")
    page.keyboard.press("Tab")
    wait_for(lambda: "Typed in the first tab" in StudioTools.of(saved(home)).files[1].source)


def test_typing_for_a_tool_that_another_tab_deleted_goes_to_the_notes(visit, home):
    page, other = visit("studio"), visit("studio")
    expect(field(page, "Docstring")).to_be_visible()
    click(other, "Delete")
    wait_for(lambda: StudioTools.of(saved(home)).files[1].shipped != "query_b")
    field(page, "Docstring").fill("For a tool that is gone")
    page.get_by_role("link", name="Timeline").click()
    expect(page.get_by_text("Your text is kept in your notes")).to_be_visible()
    notes = Notes.of(saved(home))
    assert list(map(notes.text, notes.kept_versions)) == ["For a tool that is gone"]


def test_a_code_editor_that_the_browser_builds_again_has_the_latest_text(visit, home):
    page = visit("studio")
    click(page, "Code", "radio")
    editor = code_editor(page).locator(".ace_content")
    editor.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("# mine")
    wait_for(lambda: StudioTools.of(saved(home)).files[1].source.endswith("# mine"))
    settle(page)
    with page.expect_event("framenavigated"):
        page.frames[1].evaluate("setTimeout(() => location.reload())")
    expect(editor).to_contain_text("# mine")
