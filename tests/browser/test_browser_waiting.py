"""Work that is under way, or recorded, says so where the student is looking. In Chromium."""

from page_actions import click, settle
from playwright.sync_api import expect

from toollab.features.experiments.saved import Experiments
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook


def test_a_paused_run_is_named_and_can_be_reached_or_stopped(visit, home):
    page = visit("studio")
    expect(page.locator(".tl-schema")).to_contain_text("query_b")
    click(page, "Ask")
    expect(page.locator(".tl-message")).to_have_count(4)
    click(page, "Be the model")
    expect(page.get_by_text("You are the model.")).to_be_visible()
    click(page, "Studio", "link")
    click(page, "Ask")
    expect(page.get_by_text("Run #2 (How much does the keyboard cost?) is waiting")).to_be_visible()
    click(page, "Go to that run")
    expect(page.get_by_role("button", name="Fork here")).to_be_disabled()

    def refused_fork():
        page.get_by_role("combobox", name="Run").click()
        page.get_by_role("option", name="#1").click()
        click(page, "Fork here")
        click(page, "Fork and compare")

    refused_fork()
    click(page, "Go to that run")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Fork here")).to_be_disabled()
    click(page, "Studio", "link")
    click(page, "Ask")
    page.get_by_role("button", name="Stop that run").dblclick(delay=60)
    expect(page.get_by_text("You stopped this run.")).to_be_visible()
    summaries = History.of(Notebook(home / "notebook.sqlite")).summaries
    assert [one.status for one in summaries] == ["stopped", "answered"]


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
