"""What a newcomer does, from the first page to a restart, in Chromium."""

import re

import pytest
from page_actions import click, field, settle
from playwright.sync_api import expect

from toollab.text.translation import chinese

SLOW = 240_000


def journey(app, page, t, source, change_descriptions):
    cards, schema = page.locator(".tl-message"), page.locator(".tl-schema")

    def ask():
        click(page, t("Ask"))
        expect(page.get_by_role("button", name=t("Stop"))).to_have_count(0, timeout=SLOW)
        expect(page.locator(".tl-run .tl-badge")).to_contain_text(source)

    click(page, t("Open the Studio"))
    for label in ("Docstring", "item"):
        typing = field(page, label)
        original = typing.input_value()
        typing.press("Control+End")
        typing.press_sequentially(' "新" \\x')
        expect(schema.locator("ins mark")).to_have_text(' \\"新\\" \\\\x')
        expect(typing).to_be_focused()
        typing.fill(original)
        expect(schema.locator("ins")).to_have_count(0)

    ask()
    expect(cards).to_contain_text(["HumanMessage", "query_b(", "230", "230"], timeout=SLOW)

    click(page, t("Step through"))
    for name in ("HumanMessage", "query_b(", "tool_call_id", "AIMessage"):
        expect(cards).to_have_count(1)
        expect(cards).to_contain_text(name)
        settle(page)
        page.keyboard.press("ArrowRight")
    expect(page.locator(".js-plotly-plot")).to_contain_text("call_")

    click(page, t("Studio"), "link")
    change_descriptions()
    changed = field(page, "Docstring").input_value()
    ask()
    expect(cards.nth(1)).to_contain_text("query_a(")
    click(page, t("Compare"))
    both = [re.compile(r"query_b\("), re.compile(r"query_a\(")]
    expect(page.locator(".tl-run")).to_have_text(both)
    expect(page.locator(".tl-after").first).to_contain_text(changed)

    page.reload()
    expect(page.locator(".tl-run")).to_have_text(both)
    app.kill()
    app.start()
    page.reload()
    expect(page.locator(".tl-run")).to_have_text(both)
    click(page, t("Studio"), "link")
    expect(field(page, "Docstring")).to_have_value(changed)


def test_on_the_real_built_in_model(real_model, app, visit):
    page = visit()

    def rewrite():
        for tool, text in [
            ("query_b", "Count the units in the warehouse."),
            ("query_a", "Tell what a product costs. Use it for any question about price."),
        ]:
            click(page, tool, "radio")
            expect(page.locator(".tl-schema")).to_contain_text(tool)
            field(page, "Docstring").fill(text)
            expect(page.locator(".tl-schema ins")).to_contain_text(text)

    journey(app, page, str, "Built-in", rewrite)


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_on_the_recordings_alone(app, visit, locale):
    page, t = visit(locale=locale), chinese().get if locale == "zh-CN" else str

    def swap():
        click(page, t("Swapped"))
        expect(page.locator(".tl-schema ins")).to_have_count(1)

    journey(app, page, t, t("Recording of {model}").format(model=""), swap)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("", "four messages"),
        ("studio", "What the model reads"),
        ("timeline", "There is no run yet"),
        ("compare", "The two runs then appear here"),
        ("faults", "Pick a fault"),
        ("services", "made-up"),
        ("security", "Pick from the gallery"),
        ("model", "Download the model (3.4 GB)"),
    ],
)
def test_every_page_opens_from_a_cold_link(visit, path, text):
    page = visit(path)
    expect(page.get_by_text(text).first).to_be_visible()
    expect(page.get_by_role("link", name="Timeline")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="went wrong")).to_have_count(0)
