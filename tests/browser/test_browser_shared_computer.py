"""Several people and tabs on one browser: a tab writes only as its person, in its notebook."""

import re

import httpx
import pytest
from page_actions import SCREEN, click, code_editor, field
from playwright.sync_api import expect

from scripts.app_server import Classroom

STOPPED = "This tab has stopped"


@pytest.fixture
def room(chromium, home):
    with Classroom(home) as started:
        yield started
    assert "Traceback" not in started.log.read_text()


@pytest.fixture
def browser(chromium, room):
    with chromium.new_context(viewport=SCREEN, locale="en-US", base_url=room.url) as context:
        yield context


def tab(browser, path):
    page = browser.new_page()
    page.goto(path)
    return page


def join(browser, room, nickname):
    page = tab(browser, f"{room.url}/join")
    page.locator("[name=code]").fill(room.join_code)
    page.locator("[name=nickname]").fill(nickname)
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"Signed in as {nickname}")).to_be_visible()
    return page


def notes(page):
    return field(page, "Saved as you type")


def code(page):
    return code_editor(page).locator(".ace_editor")


def saved_text(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*.sqlite*"))


def wait_until_saved(page, text, folder):
    for _ in range(300):
        if text in saved_text(folder):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{text} was not saved")


def test_what_was_typed_waits_for_its_own_student(browser, room, home):
    ann = join(browser, room, "Ann")
    recovery_code = ann.locator(".tl-notice code").inner_text()
    (anns_folder,) = home.glob("classroom/*/")
    ann.goto("/notebook")
    studio = tab(browser, "/studio")
    click(studio, "Code", "radio")
    code(studio).click()
    studio.keyboard.press("Control+End")
    notes(ann).click()
    room.kill()
    ann.keyboard.type("Zebra notes")
    code(studio).locator("textarea").focus()
    studio.keyboard.type("# Zebra code")
    for page in (ann, studio):  # or they would be back before Bo
        page.route("**/_stcore/health", lambda route: route.abort())
    room.start()
    bo = join(browser, room, "Bo")
    for page in (ann, studio):
        with page.expect_websocket(timeout=90_000):
            page.unroute_all()
        expect(page.get_by_text(STOPPED)).to_contain_text("Ann")
    expect(notes(ann)).to_be_hidden()
    bo.goto("/notebook")
    expect(notes(bo)).to_have_value("")

    back = tab(browser, "/join")
    back.get_by_text("I joined before").click()
    back.locator("[name=recovery]").fill(recovery_code)
    back.keyboard.press("Enter")
    expect(bo.get_by_text(STOPPED)).to_contain_text("Bo")
    expect(notes(ann)).to_have_value("Zebra notes")
    for typed in (b"Zebra notes", b"# Zebra code"):
        wait_until_saved(ann, typed, anns_folder)
    (bos_folder,) = set(home.glob("classroom/*/")) - {anns_folder}
    assert b"Zebra" not in saved_text(bos_folder)


def test_a_presenters_tab_stops_when_the_browser_is_lent(browser, room):
    presenter = tab(browser, room.presenter_link)
    expect(presenter.get_by_text("Signed in as the presenter")).to_be_visible()
    presenter.goto("/notebook")
    notes(presenter).fill("The answers")
    student = join(browser, room, "Ann")
    expect(presenter.get_by_text(STOPPED)).to_be_visible()
    room.kill()
    room.start()
    presenter.wait_for_event("websocket")
    student.goto("/notebook")
    expect(notes(student)).to_have_value("")
    expect(notes(presenter)).to_be_hidden()
    tab(browser, room.presenter_link)
    expect(notes(presenter)).to_have_value("The answers")


def test_signing_out_shows_the_code_first_and_stops_the_other_tabs(browser, room):
    page = join(browser, room, "Ann")
    recovery_code = page.locator(".tl-notice code").inner_text()
    cookies = {cookie["name"]: cookie["value"] for cookie in browser.cookies()}
    other = tab(browser, "/course")
    expect(other.get_by_text("Signed in as Ann")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("/notebook")
    expect(page.get_by_text("Signed in as Ann")).to_be_in_viewport(ratio=1)
    notes(page).press_sequentially("Last words")
    page.get_by_role("link", name="Sign out").click()
    expect(page.locator("main > code")).to_have_text(recovery_code)
    page.get_by_role("button", name="Sign out").dblclick()
    expect(other.get_by_text(STOPPED)).to_be_visible()
    assert httpx.get(room.url, cookies=cookies, trust_env=False).status_code == 403
    page.get_by_text("I joined before").click()
    page.locator("[name=recovery]").fill(recovery_code)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Signed in as Ann")).to_be_visible()
    page.goto("/notebook")
    expect(notes(page)).to_have_value("Last words")


def hidden_fields(reply):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', reply.text))


def test_only_the_sign_out_page_signs_the_presenter_out(room):
    with httpx.Client(base_url=room.url, trust_env=False) as client:
        client.get(room.presenter_link)
        cookies, form = dict(client.cookies), hidden_fields(client.get("/sign-out"))
        client.post("/sign-out", data={"token": "猜"})
        client.post("/sign-out", data=form, headers={"origin": "http://elsewhere.test"})
        assert client.get("/").status_code == 200
        client.post("/sign-out", data=form)
        assert httpx.get(room.url, cookies=cookies, trust_env=False).status_code == 403


def test_a_join_form_whose_answer_was_lost_can_be_sent_again(room):
    def new_form():
        page = httpx.get(room.url, trust_env=False)
        return {"code": room.join_code, "nickname": "Ann", **hidden_fields(page)}

    def send(form):
        return httpx.post(f"{room.url}/join", data=form, trust_env=False)

    first = send(form := new_form())
    room.kill()
    room.start()
    assert send(form).cookies["toollab-student"] == first.cookies["toollab-student"]
    assert "That nickname is taken" in send(new_form()).text


def test_a_tab_stays_on_its_notebook_through_a_restart(visit, app, home):
    first = visit("notebook")
    notes(first).fill("In the first")
    second = visit("notebook")
    expect(notes(second)).to_have_value("In the first")
    click(second, "New notebook")
    expect(second.get_by_text("Notebook: Untitled")).to_be_visible()
    expect(first.get_by_text("Sign out")).to_be_hidden()
    with first.expect_websocket():
        app.kill()
        app.start()
    first.locator('[data-test-connection-state="CONNECTED"]').wait_for()
    notes(first).fill("Still in the first")
    wait_until_saved(first, b"Still in the first", home)
    second.reload()
    expect(notes(second)).to_have_value("")
    click(second, "My notebook")
    expect(notes(second)).to_have_value("Still in the first")
    expect(notes(first)).to_have_value("Still in the first")
