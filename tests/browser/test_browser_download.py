"""The course's early download, from a mirror on loopback that stalls and then fails."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from page_actions import click, field
from playwright.sync_api import expect

from toollab.notebook.notebook import Notebook


class StallingMirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.was_asked.set()
        self.server.may_fail.wait(120)
        self.send_error(503)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(home):
    with ThreadingHTTPServer(("127.0.0.1", 0), StallingMirror) as server:
        server.was_asked, server.may_fail = threading.Event(), threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        home.mkdir(exist_ok=True)
        Notebook(home / "notebook.sqlite").prefer(mirror=f"http://127.0.0.1:{server.server_port}")
        yield server
        server.may_fail.set()
        server.shutdown()


def test_the_student_works_on_and_hears_of_the_failure_where_they_are(mirror, visit):
    page = visit("course?lesson=05-parameters")
    click(page, "Download the model (3.4 GB)")
    expect(page.get_by_text("Downloading config.json")).to_be_visible()
    exercise = page.locator('[class*="st-key-cell-exercise-"]').first
    field(exercise, "order_id").fill("like ORD-2025-0007")
    expect(exercise.locator(".tl-schema")).to_contain_text("ORD-2025-0007")
    exercise.get_by_role("button", name="Check my work").click()
    expect(exercise.get_by_text("Done, but not yet tried on a model")).to_be_visible()
    expect(page.get_by_text("Downloading config.json")).to_be_in_viewport()

    mirror.may_fail.set()
    expect(page.get_by_text("Getting the model failed")).to_be_in_viewport()
    expect(exercise.get_by_text("503 Service Unavailable")).to_be_visible()
    expect(exercise.get_by_role("button", name="Download the model")).to_be_enabled()
    page.goto(page.url.replace("course?lesson=05-parameters", "model"))
    expect(page.get_by_text("503 Service Unavailable")).to_be_visible()
    expect(page.get_by_text("It is installed")).to_have_count(0)


def test_a_stop_is_acknowledged_while_the_mirror_is_silent(mirror, visit):
    page = visit("course")
    click(page, "Download the model (3.4 GB)")
    assert mirror.was_asked.wait(120)
    click(page, "Stop the download")
    expect(page.get_by_text("Stopping.")).to_be_visible()
    mirror.may_fail.set()
    expect(page.get_by_role("button", name="Download the model")).to_be_enabled()
    expect(page.get_by_text("The download from")).to_have_count(0)
