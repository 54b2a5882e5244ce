"""A student on bad Wi-Fi: plain HTTP, not localhost, 300 ms, 1 Mbit/s, and a long drop."""

import re

import httpx
import pytest
from page_actions import SCREEN, click, code_editor, field, settle
from playwright.sync_api import expect

from scripts.app_server import Classroom, find_chromium
from scripts.slow_link import SlowLink
from toollab.toolfile import shipped

DROP_SECONDS = 20
HEAVY = re.compile(r"/PlotlyChart\.|/component/code_editor")


@pytest.fixture(scope="module")
def room(chromium, tmp_path_factory):
    with Classroom(tmp_path_factory.mktemp("room") / "home") as started:
        yield started
    assert "Traceback" not in started.log.read_text()


@pytest.fixture
def link(room):
    with SlowLink(room.port) as started:
        yield started


@pytest.fixture
def join(chromium, room, link):
    """Each student is at the Start page of a browser that has loaded nothing else."""
    browser = chromium.browser_type.launch(
        executable_path=find_chromium(),
        args=["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"],
    )

    def as_student(nickname):
        page = browser.new_page(
            viewport=SCREEN, locale="en-US", base_url=f"http://room.test:{link.port}"
        )
        page.goto("/")
        page.locator("[name=code]").fill(room.join_code)
        page.locator("[name=nickname]").fill(nickname)
        page.keyboard.press("Enter")
        expect(page.locator(".tl-notice code")).to_be_visible()
        assert not page.evaluate("isSecureContext")
        return page

    yield as_student
    browser.close()


class Typist:
    """Types wherever the focus is, and finds each keystroke in the field without waiting."""

    def __init__(self, page, read):
        self.page, self.read, self.typed = page, read, ""

    def type(self, text):
        for letter in text:
            self.page.keyboard.type(letter, delay=60)
            self.typed += letter
            assert self.typed in self.read()

    def expect_saved(self):
        expect(self.page.locator(".tl-schema")).to_contain_text(self.typed)


def in_the_form(page):
    click(page, "Studio", "link")
    field(page, "Docstring").click()
    page.keyboard.press("Control+End")
    return Typist(page, field(page, "Docstring").input_value)


def in_the_code(page):
    click(page, "Studio", "link")
    click(page, "Code", "radio")
    editor = code_editor(page).locator(".ace_editor")
    editor.click()
    editor.evaluate("""({env: {editor}}) => {
        const source = editor.getValue(), end = source.lastIndexOf('\"\"\"');
        editor.selection.moveToPosition(editor.session.doc.indexToPosition(end));
    }""")
    return Typist(page, lambda: editor.evaluate("element => element.env.editor.getValue()"))


def test_a_drop_in_the_middle_of_typing_loses_nothing(join, link):
    typists = [in_the_form(join("Ann")), in_the_code(join("Bo"))]
    link.is_slow = True
    for typist in typists:
        typist.type("Before")
        typist.expect_saved()
    for typist in typists:
        typist.type(" cut")
    link.drop()
    for second in range(DROP_SECONDS):
        for typist in typists:
            typist.type(str(second % 10))
        typist.page.wait_for_timeout(900)
    expect(typist.page.get_by_text("No connection.")).to_be_visible()
    link.is_down = False
    for typist in typists:
        typist.expect_saved()  # with no further keystroke to carry it
        expect(typist.page.get_by_text("No connection.")).to_have_count(0)
        typist.type(" after")
        typist.expect_saved()
    link.is_slow = False
    for typist in typists:
        typist.page.reload()
        typist.expect_saved()
        expect(typist.page.get_by_text(f"3 of {len(shipped.NAMES)} on")).to_be_visible()


def test_so_does_a_restart_of_the_server(join, room):
    typists = [in_the_form(join("Ed")), in_the_code(join("Flo"))]
    for typist in typists:
        typist.type("Before")
        typist.expect_saved()
    room.kill()
    for typist in typists:
        typist.type(" away")
    room.start()
    for typist in typists:
        typist.expect_saved()
        settle(typist.page)
        assert typist.typed in typist.read()
        typist.page.reload()
        typist.expect_saved()


def test_heavy_scripts_stay_off_pages_that_do_not_need_them(join):
    page = join("Cy")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    page.on("request", lambda request: loaded.append(request.url))
    for name in ("Course", "Security", "Start"):
        click(page, name, "link")
        settle(page)
    assert loaded and not list(filter(HEAVY.search, loaded))
    in_the_code(page)
    assert list(filter(HEAVY.search, loaded))


def test_scripts_are_compressed_and_behind_the_gate(room):
    with httpx.Client(base_url=room.url, trust_env=False) as client:
        client.post("/join", data={"code": room.join_code, "nickname": "Di"})
        script = re.search(r"/static/js/index[^\"]+\.js", client.get("/").text)[0]
        plain = client.get(script, headers={"accept-encoding": "identity"})
        assert "content-encoding" not in plain.headers
        for reply in (client.get(script, headers={"range": "bytes=0-9"}), client.get(script)):
            assert reply.content == plain.content
            assert reply.num_bytes_downloaded < len(plain.content) / 2
            assert reply.headers["cache-control"] == plain.headers["cache-control"]
        missing = "/static/js/missing.js"
        usual = client.get(missing, headers={"accept-encoding": "identity"})
        assert client.get(missing).text == usual.text
        client.cookies.clear()
        assert client.get(script).status_code == 403
