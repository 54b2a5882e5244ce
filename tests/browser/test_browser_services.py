"""The Data page. No tool is called while a service is on, so nothing leaves this computer."""

from pathlib import Path

from page_actions import click, settle
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import own_notebooks
from toollab.sandbox.environment import inside
from toollab.services import shop


def test_the_shops_rows_and_restoring_them(visit, app, home):
    app.kill()
    home.mkdir(exist_ok=True)
    with inside(
        NotebookSandbox.of(Notebook(home / "notebook.sqlite")).environment(approve=lambda _: True)
    ):
        shop.cancel_order("ORD-2025-0044")
    app.start()
    page = visit("services")
    order = page.get_by_role("row").filter(has_text="2025-06-03")
    expect(order).to_contain_text("cancelled")
    click(page, "Restore the shop's rows")
    expect(order).to_contain_text("paid")


def test_switches_and_keys(visit):
    page = visit("services")
    click(page, "Live services", "radio")
    for service in ("Open-Meteo", "OpenWeather"):
        expect(page.get_by_label(service, exact=True)).not_to_be_checked()
        page.get_by_text(service, exact=True).click()
        settle(page)
    expect(page.get_by_label("Open-Meteo", exact=True)).not_to_be_checked()
    page.get_by_placeholder("No key yet").fill("made-up-key")
    page.keyboard.press("Enter")
    expect(page.get_by_placeholder("A key is set")).to_have_value("")
    page = visit("services", locale="zh-CN")
    click(page, "在线服务", "radio")
    expect(page.get_by_label("OpenWeather", exact=True)).to_be_checked()
    expect(page.get_by_placeholder("已设置密钥")).to_have_value("")
    click(page, "缓存的响应", "radio")
    expect(page.get_by_text("还没有缓存")).to_be_visible()


def test_a_cached_reply_stays_text_and_can_be_dropped():
    cache = NotebookSandbox.of(own_notebooks().last_opened).live.cache
    cache.keep("Wikipedia", "q='<i>'", '{"excerpt": "<b>tea</b>"}')
    page = AppTest.from_file(
        str(Path(__file__).parents[2] / "pages/services.py"), default_timeout=60
    )
    page.session_state["picked-services-part"] = "cache"
    shown = page.run().get("html")[0].proto.body
    assert "&lt;b&gt;tea" in shown and "<i>" not in shown
    page.button[0].click().run()
    assert cache.entries() == []
