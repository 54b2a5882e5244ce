"""The Timeline's debugging controls, in Chromium."""

from page_actions import click, field, settle
from playwright.sync_api import expect
from provider import calls

from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.toolfile import shipped


def test_step_live_survives_a_refresh_and_obeys_each_control(connected, visit, provider):
    provider.replies = [calls(*[("get_weather", {"city": "Paris"})] * 4)]
    page = visit("studio")
    click(page, "Step live")
    expect(page.get_by_text("Nothing has been executed yet")).to_be_visible()
    page.reload()
    card = page.locator(".tl-message")
    click(page, "Run it")
    expect(card).to_contain_text("Paris: 15")
    settle(page)
    field(page, "Arguments").fill("{oops")
    click(page, "Run it")
    expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
    field(page, "Arguments").fill('{"city": "Tokyo"}')
    click(page, "Run it")
    expect(card).to_contain_text("Tokyo: 18")
    click(page, "Deny")
    expect(card).to_contain_text("denied")
    settle(page)
    field(page, "type the result").fill("Hail")
    click(page, "Use my result")
    expect(card).to_contain_text("Final answer.")
    assert provider.requests[-1]["messages"][-1]["content"] == "Hail"


def test_being_the_model_is_offered_where_ask_has_none(visit):
    page = visit("studio")
    field(page, "Question").fill("Any mugs left?")
    page.keyboard.press("Enter")
    click(page, "Or be the model yourself")
    expect(page.locator(".st-key-pause")).to_contain_text("query_b: Look up the price")
    field(page, "Arguments for").fill('{"item": "mug"}')
    click(page, "Send as the model")
    expect(page.locator(".st-key-pause")).to_contain_text("64 in stock")
    field(page, "Your answer").fill("Yes, 64.")
    click(page, "Send as the model")
    expect(page.locator(".tl-message")).to_contain_text("You, as the model")
    expect(page.locator(".tl-message")).to_contain_text("Yes, 64.")


def test_a_fork_and_a_run_without_tools_are_compared_with_the_original(visit):
    page = visit("studio")
    click(page, "Ask")
    expect(page.locator(".tl-message")).to_have_count(4)
    click(page, "Step through")
    click(page, "3 ToolMessage", "radio")
    click(page, "Fork here")
    field(page, "ToolMessage").fill("It is free.")
    click(page, "Fork and compare")
    field(page, "Your answer").fill("Nothing!")
    click(page, "Send as the model")
    expect(page.locator(".tl-run")).to_contain_text(["230", "Nothing!"])
    expect(page.locator(".tl-run").last).to_contain_text("You typed this result")
    click(page, "Timeline", "link")
    click(page, "Without tools")
    expect(page.get_by_text("Only one of the runs had tools")).to_be_visible()
    expect(page.locator(".tl-run").last).to_contain_text("Recording of")


def test_break_it(visit):
    page = visit("faults")
    expect(page.locator(".tl-run")).to_contain_text(["twelve", "8 seats are free."])
    expect(page.get_by_role("alert")).to_contain_text("ValidationError")
    click(page, "Endless loop", "radio")
    expect(page.get_by_text("still calling tools after 5 rounds")).to_be_visible()


def test_a_toolkit_switches_on_together_and_a_diagnosis_is_shown(connected, visit, provider):
    page = visit("studio")
    page.get_by_text("All tools").click()
    toolkit = next(str(title) for title, names in shipped.TOOLKITS if "calculator" in names)
    page.get_by_test_id("stPopoverBody").get_by_text(toolkit, exact=True).click()
    expect(page.get_by_text(f"7 of {len(shipped.NAMES)} on")).to_be_visible()
    page.keyboard.press("Escape")
    click(page, "Ask")
    expect(page.get_by_text("No tool was called")).to_be_visible()
    assert {"calculator", "multiply"} <= {
        tool["function"]["name"] for tool in provider.requests[0]["tools"]
    }


def test_a_tool_asks_the_student_waits_for_approval_and_plots_its_artifact(
    connected, visit, provider
):
    page = visit("studio")
    page.get_by_text("All tools").click()
    for name in ("ask_human", "delete_file", "sales_report"):
        page.get_by_test_id("stPopoverBody").get_by_text(name, exact=True).click()
        settle(page)
    page.keyboard.press("Escape")
    provider.replies = [
        calls(
            ("ask_human", {"question": "Which one?"}),
            ("delete_file", {"filename": "notes.txt"}),
            ("sales_report", {}),
        )
    ]
    click(page, "Ask")
    field(page, "Your reply").fill("The blue one.")
    click(page, "Reply")
    click(page, "Approve")
    expect(page.locator(".js-plotly-plot .bars")).to_be_visible()
    expect(page.locator(".tl-run")).to_contain_text("Final answer.")
    results = [message["content"] for message in provider.requests[-1]["messages"][-3:]]
    assert "The blue one." in results[0] and "Deleted" in results[1]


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
