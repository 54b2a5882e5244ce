"""Bringing one's own code into the Studio and editing it, in Chromium."""

import pytest
from helpers import CASES
from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect

from toollab.text.phrase import Phrase
from toollab.text.translation import into

REPLY = '''Here's a tool:

```python
!pip install langchain
from langchain_core.tools import tool

@tool(parse_docstring=True)
def greet(name: str) -> str:
    """Greet someone. Use it when asked to say hello.

    Args:
        name: Who to greet
    """
    return “Hello, ” + name
```
'''


def paste(page, text, language="en"):
    click(page, into(language, Phrase("Add")))
    field(page, into(language, Phrase("Or paste code"))).fill(text)
    click(page, into(language, Phrase("Add this code")))


@pytest.mark.parametrize(
    ("language", "fences", "quotes", "cells"),
    [("en", "fences", "Curly quotes", "code cells"), ("zh", "代码块", "弯引号", "代码单元格")],
)
def test_the_page_says_what_it_tidied(visit, language, fences, quotes, cells):
    page = visit("studio", locale={"en": "en-US", "zh": "zh-CN"}[language])
    paste(page, REPLY, language)
    expect(page.locator(".tl-schema")).to_contain_text("Who to greet")
    expect(page.get_by_role("status").filter(has_text=fences)).to_contain_text(quotes)
    click(page, into(language, Phrase("Add")))
    page.locator("input[type=file]").set_input_files(CASES / "saved/jupyter.ipynb")
    expect(page.locator(".tl-schema")).to_contain_text("查询天气")
    expect(page.get_by_text(cells)).to_be_visible()
    expect(page.get_by_text(quotes)).to_have_count(0)


def test_the_form_edits_both_parts_of_a_parsed_docstring(visit):
    page = visit("studio")
    schema = page.locator(".tl-schema")
    paste(page, REPLY)
    expect(field(page, "Field description of name")).to_have_value("Who to greet")
    field(page, "Field description of name").fill("A first name")
    expect(schema).to_contain_text('"A first name"')
    field(page, "Docstring").fill("")
    field(page, "Docstring").press_sequentially("One.\nTwo.", delay=150)
    expect(schema).to_contain_text(r'"One.\nTwo."')
    expect(schema).to_contain_text('"A first name"')
    expect(page.get_by_text("Another tab")).to_have_count(0)
    click(page, "Code", "radio")
    expect(code_editor(page).locator(".ace_content")).to_contain_text("name: A first name")


def test_calling_by_hand_follows_the_parameters(visit):
    page = visit("studio")
    click(page, "Add")
    click(page, "Start from a small example")
    page.get_by_text("Call it yourself").click()
    field(page, "text: string").fill("abc")
    field(page, "Docstring").fill("Counts.")
    click(
        page, "Call the tool"
    )  # straight from the field, whose last report must not cost the click
    expect(page.locator(".tl-message")).to_contain_text("3")
    page.get_by_text("Name, types, defaults and limits").click()
    page.get_by_text("Required", exact=True).click()
    expect(field(page, "text: string | null")).to_have_value("abc")

    click(page, "Code", "radio")
    code_editor(page).locator(".ace_content").click()
    for parameters, shown in (("a: int, b: int", 2), ("total: int", 1)):
        page.keyboard.press("Control+A")
        page.keyboard.insert_text(
            f'from langchain_core.tools import tool\n@tool\ndef my_tool({parameters}): "Doc."; return total'
        )
        expect(field(page, ": integer")).to_have_count(shown)
        settle(page)
    field(page, "total: integer").fill("42")
    click(page, "Call the tool")
    expect(page.locator(".tl-message")).to_contain_text("42")
