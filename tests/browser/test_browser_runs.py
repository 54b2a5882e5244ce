"""Endpoints, runs in progress and the Timeline's controls, in Chromium."""

from helpers import wait_for
from page_actions import click, field, settle
from playwright.sync_api import expect
from provider import calls, says

from scripts.app_server import free_port

KEY = "sk-made-up-0123456789"
MARKUP = "![x](http://127.0.0.1:9/x.png) <img src=x onerror=alert(1)> $a$ **b** :smile:"


def test_an_endpoint_is_set_up_and_its_key_leaves_the_page(app, visit, provider, home):
    page = visit("model")
    page.get_by_role("combobox", name="Provider").click()
    page.keyboard.type("Another")
    page.get_by_role("option", name="Another").click()
    settle(page)
    for name, text in (("Base URL", f"{provider.url}/chat/completions "), ("API key", KEY)):
        field(page, name).fill(text)
        page.keyboard.press("Enter")
        settle(page)
    click(page, "List the models")
    expect(page.get_by_text("Found 2 models")).to_be_visible()
    provider.replies = [calls(("read_meter", {"room": 12}))]
    click(page, "Test it and use it")
    expect(page.get_by_text("This model can call tools")).to_be_visible()
    expect(field(page, "API key")).to_have_value("")
    assert {headers["authorization"] for headers in provider.headers} == {f"Bearer {KEY}"}
    assert KEY not in page.content() + app.log.read_text()


def test_a_run_survives_a_page_change_and_a_refresh_and_stop_stops_it(connected, visit, provider):
    provider.may_reply.clear()
    page = visit("studio")
    click(page, "Ask")
    click(page, "Timeline", "link")
    page.reload()
    expect(page.get_by_text("Waiting for the model")).to_be_visible()
    provider.may_reply.set()
    expect(page.get_by_role("radio", name="2 AIMessage")).to_be_visible()

    provider.may_reply.clear()
    field(page, "Ask a follow-up").fill("And then?")
    page.keyboard.press("Enter")
    wait_for(lambda: page.wait_for_timeout(10) or len(provider.requests) == 2)
    click(page, "Stop")
    expect(page.get_by_text("You stopped this run.")).to_be_visible()
    assert [m["content"] for m in provider.requests[1]["messages"]][1:] == [
        "Final answer.",
        "And then?",
    ]


def test_the_timeline_moves_every_way_and_shows_text_as_text(connected, visit, provider):
    provider.replies = [
        calls(("get_weather", {"city": "Paris"}), (MARKUP, {"x": MARKUP})),
        says(MARKUP),
    ]
    page = visit("studio")
    click(page, "Settings")
    field(page, "System prompt").fill("Be brief.")
    settle(page)
    page.keyboard.press("Escape")
    click(page, "Ask")
    expect(page.locator(".tl-message").last).to_contain_text(MARKUP)
    click(page, "Step through")
    step, detail = page.locator(".tl-step"), page.locator(".tl-detail")
    click(page, "Next")
    expect(step).to_contain_text("Step 2 of 5")
    expect(step).to_contain_text("10 tokens in, 5 out")
    expect(detail).to_contain_text("tool_calls=[")
    click(page, "Request and reply", "radio")
    expect(detail).to_contain_text('"content": "Be brief."')
    click(page, "Lines of loop.py", "radio")
    expect(detail.locator(".tl-ran").filter(has_text="bind_tools").first).to_be_visible()
    click(page, "4 ToolMessage", "radio")
    expect(page.locator(".tl-message")).to_contain_text("no such tool")
    page.keyboard.press("ArrowLeft")
    expect(step).to_contain_text("Step 3 of 5")
    field(page, "Ask a follow-up").press("ArrowLeft")
    click(page, "Back")
    expect(step).to_contain_text("Step 2 of 5")
    click(page, "Play")
    expect(step).to_contain_text("Step 5 of 5")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.get_by_test_id("stMain").locator("img, .katex, strong")).to_have_count(0)


def test_a_mirror_that_is_down_and_a_wrong_file_say_so(visit, tmp_path):
    page = visit("model")
    mirror = f"http://127.0.0.1:{free_port()}"
    field(page, "Mirror").fill(mirror)
    page.keyboard.press("Enter")
    settle(page)
    click(page, "Download the model (3.4 GB)")
    expect(page.get_by_role("alert")).to_contain_text(mirror, timeout=90_000)
    (tmp_path / "other.gguf").write_text("not a model")
    page.get_by_text("I have the file").click()
    field(page, "Path of the file").fill(str(tmp_path / "other.gguf"))
    click(page, "Check and install it")
    expect(page.get_by_role("alert")).to_contain_text("not the built-in model")
