"""The Experiments and Model pages, with double clicks and changes of language."""

import sqlite3

from helpers import wait_for
from page_actions import click, field, settle
from playwright.sync_api import expect

from toollab.features.experiments.questions import Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.experiments.variants import VariantChange
from toollab.notebook.notebook import Notebook

REFUSE_SETS = """CREATE TRIGGER refuse BEFORE INSERT ON documents WHEN new.kind = 'question-set'
BEGIN SELECT raise(ABORT, 'no room'); END"""


def saved(home, part):
    home.mkdir(exist_ok=True)
    return part.of(Notebook(home / "notebook.sqlite"))


def twice(page, name):
    page.get_by_role("button", name=name).last.dblclick(delay=60)
    settle(page)


def type_in_table(page, text):
    settle(page)
    page.get_by_test_id("stDataFrame").dblclick(position={"x": 200, "y": 52}, delay=100)
    page.locator("#portal textarea").fill(text)
    page.keyboard.press("Enter")


def test_sets_and_results_are_made_and_deleted_once(visit, home):
    page = visit("experiments")
    for count in (1, 2):
        twice(page, "Start")
        wait_for(lambda count=count: len(saved(home, Experiments).all) == count)
        expect(page.get_by_text("Against A, B mended")).to_be_visible()
        page.wait_for_timeout(800)  # the browser ignores presses that come sooner
    twice(page, "Delete")
    expect(page.get_by_text("Deleted the results of Vague against clear")).to_be_visible()
    assert len(saved(home, Experiments).all) == 1
    click(page, "Undo")
    wait_for(lambda: len(saved(home, Experiments).all) == 2)

    click(page, "Question sets", "radio")
    for name in ("New", "Copy"):
        page.wait_for_timeout(800)
        twice(page, name)
    wait_for(lambda: len(saved(home, QuestionSets).all) == 2)
    type_in_table(page, "Typed")
    click(page, "中文", "radio")
    click(page, "English", "radio")
    click(page, "Rename or delete")
    expect(field(page, "Name")).to_have_value("My questions, my copy")
    page.wait_for_timeout(800)
    twice(page, "Delete")
    expect(page.get_by_text("Deleted the question set My questions, my copy")).to_be_visible()
    assert len(saved(home, QuestionSets).all) == 1
    click(page, "Undo")
    wait_for(lambda: len(saved(home, QuestionSets).all) == 2)
    assert saved(home, QuestionSets).all[1].rows == [Row(question="Typed")]


def test_a_removed_variant_keeps_its_last_keys_and_spares_the_next(home, request):
    other = VariantChange(descriptions={"query_a": {"gone": "Kept words"}})
    saved(home, Experiments).change_draft(changes=[VariantChange(), other])
    page = request.getfixturevalue("visit")("experiments")
    click(page, "With your tools", "radio")
    expect(page.get_by_text("The Studio no longer has query_a.gone")).to_be_visible()
    page.get_by_text("B: change descriptions").click()
    expect(page.get_by_role("slider")).to_be_attached()
    settle(page)
    field(page, "Docstring").fill("Last keys")
    twice(page, "Remove")
    expect(page.get_by_text("Deleted variant B")).to_be_visible()
    assert [one.descriptions for one in saved(home, Experiments).draft.changes] == [
        other.descriptions
    ]
    click(page, "Undo")
    page.get_by_text("C: change descriptions").click()
    expect(field(page, "Docstring")).to_have_value("Last keys")
    field(page, "Docstring").fill("Typed, then a click")
    click(page, "中文", "radio")
    expect(page.get_by_text("添加方案")).to_be_visible()
    click(page, "English", "radio")
    expect(field(page, "Docstring")).to_have_value("Typed, then a click")
    wait_for(lambda: "then a click" in str(saved(home, Experiments).draft))


def test_the_table_keeps_what_could_not_be_saved(home, request):
    made = saved(home, QuestionSets).add("Mine", [])
    saved(home, Experiments).change_draft(question_set=made.id)
    page = request.getfixturevalue("visit")("experiments")
    click(page, "Question sets", "radio")
    with sqlite3.connect(home / "notebook.sqlite") as database:
        database.execute(REFUSE_SETS)
    type_in_table(page, "Typed")
    expect(page.get_by_test_id("stMain")).to_contain_text("no room")
    for name in ("中文", "English", "Ready-made", "Question sets"):
        click(page, name, "radio")
    expect(page.get_by_test_id("stDataFrame")).to_contain_text("Typed")
    database.execute("DROP TRIGGER refuse")
    database.close()
    click(page, "中文", "radio")
    wait_for(lambda: saved(home, QuestionSets).all[0].rows == [Row(question="Typed")])


def test_the_model_page_keeps_its_fields_through_a_change_of_language(visit, provider):
    page = visit("model")
    page.get_by_role("combobox", name="Provider").fill("Another")
    page.get_by_role("option", name="Another").click()
    expect(field(page, "Base URL")).to_have_value("")
    field(page, "Base URL").fill(provider.url)
    for name in ("中文", "English"):
        click(page, name, "radio")
    field(page, "Model name").fill("typed-model")
    click(page, "中文", "radio")
    click(page, "English", "radio")
    page.get_by_label("API key", exact=True).fill("made-up-key-0123")
    click(page, "中文", "radio")
    expect(field(page, "Base URL")).to_have_value(provider.url)
    click(page, "English", "radio")
    click(page, "Test it and use it")
    expect(page.get_by_text("Connected, but")).to_be_visible()
    assert provider.requests[0]["model"] == "typed-model"
    assert provider.headers[0]["authorization"] == "Bearer made-up-key-0123"
    click(page, "List the models")
    page.get_by_role("combobox", name="The endpoint's models").fill("sma")
    page.get_by_role("option", name="small").click()
    expect(field(page, "Model name")).to_have_value("small")
