import re

from helpers import wait_for
from page_actions import click, field, settle
from playwright.sync_api import expect
from provider import calls

from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.notebook.notebook import Notebook


def test_a_ready_made_experiment_plays_and_a_cell_opens_its_timeline(visit):
    page = visit("experiments")
    expect(page.get_by_text("16 questions × 2 variants = 32 calls")).to_be_visible()
    click(page, "Start")
    expect(page.get_by_role("button", name="Delete")).to_be_visible()
    expect(page.get_by_text("Against A, B mended")).to_be_visible()
    expect(page.get_by_text("Recording of SmolLM2")).to_be_visible()
    click(page, "Confusion matrix", "radio")
    page.locator(".js-plotly-plot .point").first.click(force=True)
    page.locator('[class*="st-key-cell-"] button').first.click()
    expect(page.get_by_text("No tool was run.")).to_be_visible()
    click(page, "Add to a set")
    page.get_by_role("menuitem").first.click()
    expect(page.get_by_text("Added. Check it")).to_be_visible()


def test_a_set_is_imported_edited_and_run_against_a_reworded_tool(connected, visit, provider, home):
    page = visit("experiments")
    click(page, "Question sets", "radio")
    click(page, "Import")
    data = "问题;工具\n<b>Price</b> of a mug?;query_b\n".encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "mine.csv", "mimeType": "text/csv", "buffer": data}
    )
    expect(page.get_by_role("button", name="Rename or delete")).to_be_visible()
    page.keyboard.press("Escape")
    settle(page)
    page.get_by_test_id("stDataFrame").dblclick(position={"x": 200, "y": 52}, delay=100)
    page.locator("#portal textarea").fill("<b>Cost</b> of a mug?")
    page.keyboard.press("Enter")
    wait_for(
        lambda: (
            "Cost" in QuestionSets.of(Notebook(home / "notebook.sqlite")).all[0].rows[0].question
        )
    )
    with page.expect_download() as download:
        click(page, "CSV")
    assert "<b>Cost</b> of a mug?,query_b" in download.value.path().read_text("utf-8")

    click(page, "With your tools", "radio")
    page.get_by_text("B: change descriptions").click()
    field(page, "Docstring").fill("Reworded here.")
    wait_for(
        lambda: Experiments.of(Notebook(home / "notebook.sqlite")).draft.changes[0].descriptions
    )
    provider.replies = [calls(("query_b", {"item": "mug"}))]
    click(page, "Start")
    expect(page.get_by_text("That could be chance")).to_be_visible()
    expect(page.get_by_text("<b>Cost</b> of a mug?")).to_be_visible()
    assert sum("Reworded here." in str(request) for request in provider.requests) == 1


def test_the_odds_follow_an_edit_and_leave_a_ghost(real_model, visit):
    page = visit("studio")
    chart = page.locator(".st-key-odds")
    expect(chart).to_contain_text(re.compile(r"query_b\s+(9\d|100)%"), timeout=120_000)
    click(page, "query_a", "radio")
    expect(page.locator(".tl-schema")).to_contain_text("query_a")
    field(page, "Docstring").fill("Look up the price of a product.")
    expect(page.locator(".tl-schema ins")).to_contain_text("the price")
    settle(page)
    click(page, "query_b", "radio")
    expect(page.locator(".tl-schema")).to_contain_text("query_b")
    field(page, "Docstring").fill("Look up a product's weight.")
    expect(chart).to_contain_text(re.compile(r"query_a\s+([6-9]\d|100)%"), timeout=120_000)
    expect(chart).to_contain_text("outlines are earlier odds")


def test_a_ready_made_experiment_opens_on_its_recording_and_saves_nothing(visit, home):
    page = visit("experiments")
    recorded = page.get_by_text("A recorded result")
    expect(recorded).to_be_visible()
    expect(page.get_by_text("Against A, B mended")).to_be_visible()
    page.get_by_text("Tool order").click()
    expect(page.locator(".tl-scores")).to_contain_text("Reversed")
    assert Experiments.of(Notebook(home / "notebook.sqlite")).all == []
    click(page, "Start")
    expect(recorded).to_have_count(0)
    expect(page.get_by_role("button", name="Delete")).to_be_visible()
    page.get_by_text("Vague against clear").click()
    expect(recorded).to_be_visible()
    expect(page.get_by_role("button", name="Delete")).to_have_count(0)


def test_an_experiments_stop_is_on_screen_when_it_starts(connected, visit, provider):
    provider.may_reply.clear()
    page = visit("experiments")
    click(page, "With your tools", "radio")
    page.get_by_text("B: change descriptions").click()
    settle(page)
    click(page, "Start")
    stop = page.get_by_role("button", name="Stop")
    expect(stop).to_be_in_viewport(ratio=1)
    assert stop.bounding_box()["y"] > 60  # below the bar of links
    click(page, "Ready-made", "radio")
    expect(page.get_by_text("A recorded result")).to_be_visible()
    click(page, "Stop")
    expect(stop).to_have_count(0)
