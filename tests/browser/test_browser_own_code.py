"""A student brings a tutorial's file and runs it, in Chromium."""

import sys

import pytest
from page_actions import SCREEN, click, code_editor, field, settle
from playwright.sync_api import expect
from test_browser_pasting import paste

from scripts.app_server import App
from toollab.text.phrase import Phrase
from toollab.text.translation import into

SLOW = 240_000
TUTORIAL = r'''
import re
from dotenv import load_dotenv
from langchain.agents import create_agent
from langchain.tools import tool
from langchain_openai import ChatOpenAI

load_dotenv()
llm = ChatOpenAI(model="gpt-4o-mini")


@tool
def chinese_month(month: str) -> str:
    """Converts."""
    return re.sub(r"(\d+)-(\d+)", r"\1年\2月", month)


def average(total: float, count: int) -> float:
    """Divide a total by a count."""
    return total / count


agent = create_agent(llm, [chinese_month, average])
print(chinese_month.invoke("2024-05"))
while True:
    print(agent.invoke({"messages": [("user", input("> "))]}))
'''


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_tutorial_runs_from_pasting_to_the_timeline(real_model, visit, language):
    def t(text):
        return into(language, Phrase(text))

    page = visit("studio", locale={"en": "en-US", "zh": "zh-CN"}[language])
    paste(page, TUTORIAL, language)
    schema, cards = page.locator(".tl-schema"), page.locator(".tl-message")
    expect(schema).to_contain_text("chinese_month")
    expect(page.locator(".tl-notes")).to_contain_text("llm = ChatOpenAI")
    field(page, "Docstring").fill("Write a month, such as 2023-11, the Chinese way.")
    expect(schema).to_contain_text("the Chinese way")

    field(page, t("Question")).fill("Write the month 2024-05 the Chinese way.")
    click(page, t("Ask"))
    expect(cards.nth(2)).to_contain_text("2024年05月", timeout=SLOW)
    expect(page.get_by_role("button", name=t("Stop"))).to_have_count(0, timeout=SLOW)
    click(page, t("Step through"))
    for shown in ("HumanMessage", "chinese_month(", "2024年05月"):
        expect(cards).to_have_count(1)
        expect(cards).to_contain_text(shown)
        settle(page)
        page.keyboard.press("ArrowRight")


def test_an_error_shows_its_line_in_the_result_and_in_the_editor(visit):
    page = visit("studio")
    paste(page, TUTORIAL)
    click(page, "average", "radio")
    expect(page.locator(".tl-schema")).to_contain_text("Divide a total")
    click(page, "Code", "radio")
    page.get_by_text("Call it yourself").click()
    field(page, "total: number").fill("1")
    field(page, "count: integer").fill("0")
    click(page, "Call the tool")
    expect(page.locator(".tl-message")).to_contain_text(
        "Line 20 of the tool's file: return total / count"
    )
    expect(code_editor(page).locator(".ace_gutter-cell.ace_error")).to_have_text("20")


@pytest.mark.skipif(sys.platform != "linux", reason="uses XDG_CACHE_HOME")
def test_the_first_launch_shows_its_progress_and_only_the_call_waits(chromium, home, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(home.with_name("cache")))
    with App(home) as app, chromium.new_context(viewport=SCREEN) as context:
        page = context.new_page()
        page.goto(f"{app.url}/studio")
        progress = page.get_by_text("Preparing Python")
        paste(page, TUTORIAL)
        field(page, "Docstring").fill("Typed meanwhile.")
        expect(page.locator(".tl-schema")).to_contain_text("Typed meanwhile.")
        expect(progress).to_be_visible()
        page.get_by_text("Call it yourself").click()
        field(page, "month: string").fill("2024-05")
        page.get_by_role("button", name="Call the tool").click()
        expect(page.locator(".tl-message")).to_contain_text("2024年05月", timeout=SLOW)
        expect(progress).to_have_count(0)
        expect(page.locator(".tl-notes")).to_contain_text("llm = ChatOpenAI")
