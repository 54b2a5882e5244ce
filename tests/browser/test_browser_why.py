"""Why this tool?, in Chromium."""

import pytest
from page_actions import click, field
from playwright.sync_api import expect

from toollab.text.translation import chinese


@pytest.mark.parametrize("path", ["studio", "course?lesson=04-descriptions"])
@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_a_sample_plays_from_a_recording_and_a_part_opens(visit, path, locale):
    def said(text):
        return chinese()[text] if locale == "zh-CN" else text

    page = visit(path, locale)
    click(page, said("Why this tool?"))
    part = page.locator(".tl-why details").first
    part.locator("summary").click()
    expect(part.locator(".tl-vote").first).to_contain_text("%")
    expect(page.locator(".tl-untried")).to_have_count(0)
    badge = said("Recording of {model}").format(model="SmolLM2")
    expect(page.locator('[class*="st-key-panel-why"]')).to_contain_text(badge)


def test_typing_outdates_it_and_own_words_need_the_model(visit):
    page = visit("studio")
    click(page, "Why this tool?")
    expect(page.locator(".tl-why")).to_have_count(3)
    field(page, "Docstring").fill("My own words.")
    expect(page.get_by_text("This is from before the question or the tools")).to_be_visible()
    click(page, "Try again")
    expect(page.get_by_text("There is no recording for this question and these")).to_be_visible()
    expect(page.locator(".tl-why")).to_have_count(0)


def test_on_the_real_model_it_stops_goes_on_and_gives_way_to_a_question(real_model, visit):
    page = visit("studio")
    click(page, "Why this tool?")
    expect(page.locator(".tl-why details").first).to_be_visible(timeout=120_000)
    click(page, "Stop")
    expect(page.get_by_text("Stopped after")).to_be_visible()
    click(page, "Go on")
    click(page, "Ask")
    expect(page.locator(".tl-run")).to_contain_text("230", timeout=120_000)
    expect(page.locator(".tl-why details")).to_have_count(13, timeout=180_000)
