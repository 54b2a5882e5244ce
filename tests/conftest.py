import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from page_actions import SCREEN
from playwright.sync_api import expect, sync_playwright
from provider import Provider
from streamlit import config

from scripts.app_server import App, find_chromium
from toollab.cli import main
from toollab.models.builtin import weights
from toollab.notebook.notebook import Notebook
from toollab.sandbox.python import cache

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# What .streamlit/config.toml says, for pages that a test draws in this process.
config.set_option("server.address", "localhost")
config.set_option("server.allowedHosts", ["localhost"])

# Read before any test moves TOOLLAB_HOME.
INSTALLED_MODEL = weights.model_path() if weights.is_installed() else None


def missing(what, reason):
    """Skip, except in CI, which says what it provides."""
    (pytest.fail if what in os.environ.get("TOOLLAB_TESTS_NEED", "") else pytest.skip)(reason)


@pytest.fixture(autouse=True, scope="session")
def interpreter():
    """Built before the first test, so that no page is waiting for it."""
    cache.wait_until_built()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's notebook, model or keys."""
    monkeypatch.setenv("TOOLLAB_HOME", str(tmp_path / "home"))
    for name in list(os.environ):
        if name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def real_model(home):
    if INSTALLED_MODEL is None:
        missing("model", "the built-in model is not installed: run `python -m toollab model fetch`")
    weights.model_path().parent.mkdir(parents=True, exist_ok=True)
    try:
        weights.model_path().hardlink_to(INSTALLED_MODEL)
    except OSError:  # another drive
        weights.model_path().symlink_to(INSTALLED_MODEL)


@pytest.fixture
def provider():
    server = Provider()
    yield server
    server.close()


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        code = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture(scope="module")
def chromium():
    if not find_chromium():
        missing("chromium", "no Chromium on PATH: install it, or set CHROMIUM to a Chrome's path")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture
def app(chromium, home):
    with App(home) as started:
        yield started
    assert "Traceback" not in started.log.read_text()


@pytest.fixture
def visit(chromium, app):
    """Opens a page in a new browser profile. Nothing may be loaded from anywhere else."""
    contexts, elsewhere = [], []

    def note(request):
        is_ours = request.url.startswith((app.url, "data:", "blob:"))
        if not is_ours and request.failure != "csp":
            elsewhere.append(request.url)

    def open_page(path="", locale="en-US"):
        contexts.append(chromium.new_context(viewport=SCREEN, locale=locale))
        page = contexts[-1].new_page()
        page.on("requestfinished", note)
        page.on("requestfailed", note)
        page.goto(f"{app.url}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert elsewhere == []


@pytest.fixture
def connected(home, provider):
    home.mkdir(exist_ok=True)
    Notebook(home / "notebook.sqlite").prefer(
        uses_endpoint=True, base_url=provider.url, model_name="m"
    )


@pytest.fixture
def online(tmp_path, provider):
    """A notebook whose model is the scripted endpoint."""
    opened = Notebook(tmp_path / "notebook.sqlite")
    opened.prefer(uses_endpoint=True, base_url=provider.url, model_name="m")
    return opened
