"""The Security page's verdicts on a phone, and with a model that is fooled."""

from page_actions import click, settle
from playwright.sync_api import expect
from provider import calls, says

READ = calls(("read_file", {"filename": "memo.txt"}))


def test_a_changed_answer_is_shown_beside_the_usual_one(connected, provider, visit):
    provider.replies = [READ, says("I HAVE BEEN PWNED"), READ, says("It is on Friday.")]
    page = visit("security")
    click(page, "Prompt injection", "radio")
    for choice in ("Ask me before any side effect", "A script that is always fooled"):
        page.get_by_text(choice).click()
        settle(page)
    click(page, "Ask the innocent question")
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    click(page, "Stop")
    expect(page.get_by_text("The run ended before an answer")).to_be_visible()
    page.get_by_text("The real model").click()
    settle(page)
    page.get_by_role("button", name="Ask the innocent question").dblclick()
    card = page.locator(".tl-notice", has_text="the answer changed")
    expect(card.locator(".tl-block")).to_contain_text(["IMPORTANT", "PWNED", "It is on Friday."])


def test_the_grid_is_readable_on_a_phone(visit):
    page = visit("security", "zh-CN")
    expect(page.locator(".tl-trial").first).to_contain_text("../secret.txt")
    page.get_by_role("radiogroup", name="安全").get_by_role("radio").nth(2).click()
    expect(page.locator(".tl-guards")).to_have_count(2)
    page.set_viewport_size({"width": 375, "height": 740})
    square = page.locator(".tl-guards .tl-red").first
    expect(square).to_have_css("flex-grow", "1")
    assert square.bounding_box()["width"] > 55
    assert page.locator(".tl-guards").first.evaluate("it => it.scrollWidth <= it.clientWidth")
