import ast
import inspect
import re
from typing import get_args

from helpers import source
from page_actions import click, field
from playwright.sync_api import expect
from pydantic import BaseModel

from toollab.features.course import reference
from toollab.features.course.reference import review
from toollab.features.course.text import Text
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook
from toollab.toolfile.linter import lint, traps

CHECKS = [check for topic in reference.load().checklist for check in topic.checks]
CARELESS = source('@tool\ndef careless(city: str):\n    """Gets some data."""\n')


def texts(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel | tuple):
        for part in value:
            yield from texts(part)


def test_every_rule_of_the_linter_is_in_the_checklist_once():
    code = inspect.getsource(lint) + inspect.getsource(traps)
    calls = [n for n in ast.walk(ast.parse(code)) if isinstance(n, ast.Call)]
    used = {call.args[0].value for call in calls if getattr(call.func, "id", "") == "Finding"}
    listed = [rule for check in CHECKS for rule in check.rules]
    assert sorted(listed) == sorted(used) == sorted(get_args(lint.Rule))


def test_everything_but_a_name_from_code_has_its_chinese():
    found = list(texts(reference.load()))
    assert len(found) > 100
    for text in found:
        assert text.en.isascii() and text.en.count("`") % 2 == text.zh.count("`") % 2 == 0, text
        assert re.search("[\u4e00-\u9fff]", text.zh) or re.fullmatch(r"`@?\w+`", text.zh), text


def test_the_checklist_names_only_switched_on_tools_that_fail(tmp_path):
    studio_tools = StudioTools.of(Notebook(tmp_path / "notebook.sqlite"))
    file = studio_tools.add("careless.py", CARELESS)
    tools = review(studio_tools)
    failed = [c.rules for c in CHECKS if "careless" in dict(tools.failures(c))]
    assert failed == [("vague", "no-when"), ("undescribed",)]
    studio_tools.edit(file.id, lambda text: text + "def (")
    assert (
        review(studio_tools).broken == ["careless"]
        and "careless" not in review(studio_tools).checked
    )
    studio_tools.switch(file.id, "careless", False)
    assert review(studio_tools).broken == []


def test_search_needs_every_word_in_either_language():
    text = Text(en="The `AIMessage` is empty", zh="回复是空的")
    assert all(reference.matches(query, text) for query in ["", "EMPTY aimessage", "空的"])
    assert not any(reference.matches(query, text) for query in ["empty tool", ".*"])


def test_the_four_parts_in_a_browser(visit):
    page = visit("reference")
    expect(page.get_by_text("The linter flags none of your tools").first).to_be_visible()
    click(page, "Symptoms and fixes", "radio")
    field(page, "Search this list").fill("401")
    expect(page.locator(".tl-trouble")).to_have_count(1)
    click(page, "Glossary", "radio")
    expect(page.locator("dt").filter(has_text="tool_call_id")).to_be_visible()
    click(page, "False claims", "radio")
    card = page.locator(".st-key-claim--call-like-function")
    card.get_by_role("button", name="Run the code").click()
    expect(card).to_contain_text("object is not callable")
    expect(page.get_by_text("The claim is false", exact=True)).to_have_count(1)
