"""A real classroom server. It is bound to loopback, and counts as wide by its allowed hosts."""

import httpx
import pytest
from helpers import wait_for
from page_actions import SCREEN, click, field
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from scripts.app_server import Classroom
from toollab.features.experiments import experimenting
from toollab.features.experiments.questions import Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook


@pytest.fixture
def room(chromium, connected, home):
    with Classroom(home) as started:
        yield started
    assert "Traceback" not in started.log.read_text()


def join(chromium, room, nickname, locale="en-US"):
    page = chromium.new_context(viewport=SCREEN, locale=locale).new_page()
    page.goto(room.url)
    page.locator("[name=code]").fill(room.join_code.lower())
    page.locator("[name=nickname]").fill(nickname)
    page.keyboard.press("Enter")
    expect(page.locator(".tl-notice code")).to_be_visible()
    return page


def test_nothing_opens_without_a_cookie_and_guessing_is_limited(room):
    with httpx.Client(base_url=room.url, trust_env=False) as stranger:
        for path in ("/classroom", "/presenter?secret=wrong", "/media/x", "/_stcore/metrics"):
            reply = stranger.get(path)
            assert (reply.status_code, "set-cookie" in reply.headers) == (403, False)
        with pytest.raises(InvalidStatus):
            connect(room.url.replace("http", "ws") + "/_stcore/stream", proxy=None)
        form = {"code": room.join_code, "nickname": "<b>Eve"}
        assert (
            stranger.post("/join", data=form, headers={"origin": "http://evil.example"}).status_code
            == 403
        )
        assert "HttpOnly" in stranger.post("/join", data=form).headers["set-cookie"]
        tries = [stranger.post("/join", data={**form, "code": "WRONG"}) for _ in range(11)]
        assert [reply.status_code for reply in tries] == [400] * 10 + [429]
        assert "<b>Eve" not in tries[0].text


def test_a_class_from_joining_to_the_presenters_view(chromium, room):
    ann, bo = join(chromium, room, "<i>Ann"), join(chromium, room, "Bo")
    recovery_code = ann.locator(".tl-notice code").inner_text()
    click(ann, "Take the ten-minute tour")
    field(ann, "Docstring").fill("Gives the price.")
    expect(ann.locator(".tl-schema")).to_contain_text("Gives the price.")
    click(ann, "Check my work")
    ann.get_by_text("The secret gets out").click()
    bo.goto(f"{room.url}/model")
    expect(bo.get_by_text("the presenter chooses the model")).to_be_visible()
    expect(bo.get_by_text("Base URL")).to_have_count(0)
    bo.goto(f"{room.url}/classroom")
    expect(bo.get_by_text("You are in the room as Bo")).to_be_visible()

    presenter = chromium.new_context(viewport=SCREEN, locale="en-US").new_page()
    presenter.goto(room.presenter_link)
    expect(presenter.get_by_text("2 joined")).to_be_visible()
    expect(presenter.get_by_alt_text("A QR code")).to_be_visible()
    click(presenter, "Students", "radio")
    expect(presenter.locator("tr", has_text="<i>AnnThe ten-minute tour1/4✓")).to_be_visible()
    click(presenter, "The room's answers", "radio")
    expect(presenter.locator(".tl-vote", has_text="The secret gets out")).to_contain_text("1")
    click(presenter, "Hand out a notebook", "radio")
    click(presenter, "Hand it out")
    bo.reload()
    expect(bo.get_by_text("A new notebook")).to_be_visible()

    room.kill()
    room.start()
    elsewhere = chromium.new_context(viewport=SCREEN, locale="en-US").new_page()
    elsewhere.goto(room.url)
    elsewhere.get_by_text("I joined before").click()
    elsewhere.locator("[name=recovery]").fill(recovery_code)
    elsewhere.keyboard.press("Enter")
    click(elsewhere, "Take the ten-minute tour")
    expect(field(elsewhere, "Docstring")).to_have_value("Gives the price.")
    bo.goto(f"{room.url}/course?lesson=00-tour")
    expect(field(bo, "Docstring")).to_have_value("Get some data.")
    for page in (ann, bo, presenter, elsewhere):
        page.context.close()


def test_a_hand_out_arrives_once_and_opens_without_key_or_address(
    chromium, connected, home, provider
):
    own, key = Notebook(home / "notebook.sqlite"), "sk-" + "k" * 30
    own.rename("Week 1")
    StudioTools.of(own).add("script.py", f'client = dict(api_key="{key}")')
    questions = QuestionSets.of(own).add("Mine", [Row(question="How many mugs?", tool="query_a")])
    experimenting.start(own, experimenting.own_experiment(own, questions, []))
    wait_for(lambda: not Experiments.of(own).active)
    own.close()
    with Classroom(home) as room, chromium.new_context(locale="en-US") as context:
        presenter = context.new_page()
        presenter.goto(room.presenter_link)
        click(presenter, "Hand out a notebook", "radio")
        expect(presenter.get_by_text("no endpoint's address goes with it")).to_be_visible()
        presenter.get_by_role("button", name="Hand it out").dblclick()
        expect(presenter.get_by_text("Done. Each student")).to_be_visible()
        presenter.reload()
        click(presenter, "Hand out a notebook", "radio")
        click(presenter, "Hand it out")
        expect(presenter.get_by_text("already handed out")).to_be_visible()

        ann = join(chromium, room, "Ann")
        ann.goto(f"{room.url}/notebook")
        click(ann, "Week 1")
        expect(ann.get_by_text("Notebook: Week 1")).to_be_visible()
        click(ann, "Experiments", "link")
        click(ann, "With your tools", "radio")
        expect(ann.get_by_text("How many mugs?").first).to_be_visible()
        ann.context.close()
    assert "Traceback" not in room.log.read_text()
    (copy,) = home.glob("classroom/*/notebooks/*.sqlite")
    received = str(Notebook(copy).store.everything())
    assert "api_key" in received and key not in received and provider.url not in received
