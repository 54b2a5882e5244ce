"""Allowing a host and giving a variable, on the pages. The host is the test's own server."""

import pytest
from page_actions import SCREEN, click, field, settle
from playwright.sync_api import expect
from provider import calls
from test_browser_classroom import join
from website import KEY, Website, weather_tool

from scripts.app_server import Classroom
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook

CALL = calls(("weather", {"city": "Oslo"}))


@pytest.fixture
def site(connected, home):
    with Website() as started:
        notebook = Notebook(home / "notebook.sqlite")
        file = StudioTools.of(notebook).add("weather.py", weather_tool(started.url))
        notebook.prefer(file_id=file.id, variable="weather", question="Weather in Oslo?")
        notebook.close()
        yield started


def test_a_tutorials_weather_tool_from_key_to_result(site, provider, visit):
    provider.replies = [CALL, CALL]
    page = visit("studio")
    missing = page.get_by_text("This file reads WEATHER_KEY")
    expect(missing).to_be_in_viewport()
    page.get_by_text("Give a value").click()
    page.locator("[type=password]").fill(KEY)
    page.keyboard.press("Enter")
    expect(missing).to_be_hidden()

    click(page, "Ask")
    expect(page.get_by_text("That is the computer that ToolLab runs on")).to_be_in_viewport()
    click(page, "Stop")
    expect(page.get_by_text("You stopped this run.")).to_be_visible()
    click(page, "Ask")
    expect(page.get_by_role("button", name="Allow this host")).to_be_in_viewport()
    click(page, "中文", "radio")
    assert site.requests == []
    page.get_by_role("button", name="允许这个主机").dblclick()
    expect(page.get_by_text("Oslo: 21 degrees").first).to_be_visible()
    assert site.keys == [KEY] and "0123456789" not in page.content()

    page = visit("services")
    click(page, "主机与变量", "radio")
    expect(page.get_by_text(site.host)).to_be_visible()
    expect(page.get_by_text("WEATHER_KEY")).to_be_visible()
    click(page, "撤回")
    click(page, "移除")
    expect(page.get_by_text("还没有允许任何主机")).to_be_visible()
    expect(page.get_by_text("还没有设置任何变量")).to_be_visible()


def test_a_call_by_hand_offers_the_host_that_it_refused(site, visit):
    page = visit("studio")
    page.get_by_text("Call it yourself, with no model").click()
    field(page, "city: string").fill("Oslo")
    click(page, "Call the tool")
    expect(page.get_by_text(f"may not reach {site.host}").first).to_be_visible()
    click(page, "Allow this host")
    expect(page.get_by_text("is allowed. Call the tool again.")).to_be_visible()
    click(page, "Call the tool")
    expect(page.get_by_text("Oslo: 21 degrees")).to_be_visible()


def test_the_data_page_refuses_bad_input_and_takes_a_double_click(site, visit):
    page = visit("services")
    click(page, "Hosts and variables", "radio")
    field(page, "Host").fill("not a host")
    click(page, "Allow")
    expect(page.get_by_text("A host looks like")).to_be_visible()
    field(page, "Host").fill(f"{site.url}/weather?appid=1")
    page.get_by_role("button", name="Allow").dblclick()
    expect(page.get_by_text(site.host, exact=True)).to_have_count(1)
    value = page.locator("[type=password]")
    field(page, "Variable's name").fill("my key")
    value.fill(KEY)
    click(page, "Give")
    expect(page.get_by_text("letters, digits and _")).to_be_visible()
    expect(value).to_have_value("")
    field(page, "Variable's name").fill("MY_KEY")
    value.fill(KEY)
    page.get_by_role("button", name="Give").dblclick()
    settle(page)
    expect(page.get_by_text("MY_KEY")).to_have_count(1)
    expect(value).to_have_value("")
    expect(page.locator(".tl-error")).to_have_count(0)


def test_the_presenter_allows_what_a_student_asked_for(site, provider, chromium, home):
    provider.replies = [CALL]
    with Classroom(home) as room:
        presenter = chromium.new_context(viewport=SCREEN).new_page()
        student = join(chromium, room, "Ann")
        presenter.goto(room.presenter_link)
        click(presenter, "Hand out a notebook", "radio")
        click(presenter, "Hand it out")
        click(presenter, "Hosts", "radio")
        student.goto(f"{room.url}/notebook")
        click(student, "From the presenter")
        click(student, "Studio", "link")
        click(student, "Ask")
        expect(student.get_by_text("the presenter must allow it").first).to_be_visible()
        expect(presenter.get_by_text("Students who asked: 1")).to_be_visible()
        click(presenter, "Allow for the room")
        expect(presenter.get_by_role("button", name="Withdraw")).to_be_visible()
        provider.replies = [CALL]
        click(student, "Ask")
        expect(student.get_by_text("Oslo: 21 degrees").first).to_be_visible()
    assert "Traceback" not in room.log.read_text()
