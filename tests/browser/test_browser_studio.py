"""The Studio's controls, in Chromium."""

import pytest
from helpers import CASES
from page_actions import click, code_editor, field, settle
from playwright.sync_api import expect

from toollab.toolfile import shipped

SHIPPED = len(shipped.NAMES)


def test_the_form_and_the_code_are_one_text(visit):
    page = visit("studio")
    schema, editor = (
        page.locator(".tl-schema"),
        code_editor(page).locator(".ace_content"),
    )
    field(page, "Docstring").fill("From the form.")
    expect(schema).to_contain_text("From the form.")
    click(page, "Code", "radio")
    expect(editor).to_contain_text('"""From the form."""')
    editor.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("\ndef oops")
    expect(page.get_by_role("alert")).to_contain_text("def oops")
    expect(schema).to_contain_text("From the form.")
    page.reload()
    expect(editor).to_contain_text("def oops")
    click(page, "Reset")
    expect(editor).not_to_contain_text("def oops")
    expect(page.get_by_role("alert")).to_have_count(0)
    click(page, "Undo")
    expect(editor).to_contain_text("def oops")


def test_a_parameter_gets_a_type_a_range_and_a_default_and_is_called_by_hand(visit):
    page = visit("studio")
    schema = page.locator(".tl-schema")
    click(page, "Add")
    click(page, "Start from a small example")
    page.get_by_text("Name, types, defaults and limits").click()
    field(page, "Name that the model sees").fill("my_my_tool")
    expect(schema.locator("ins")).to_contain_text("my_my_tool")
    expect(page.get_by_role("radio", name="my_my_tool")).to_be_visible()
    settle(page)
    page.get_by_role("combobox", name="Type").scroll_into_view_if_needed()
    settle(page)  # scrolling closes an open list
    page.get_by_role("combobox", name="Type").click()
    click(page, "int", "option")
    field(page, "Maximum").fill("5")
    page.keyboard.press("Enter")
    expect(schema).to_contain_text('"maximum": 5')
    page.get_by_text("Required", exact=True).click()
    field(page, "Default").fill("many")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("many is not a value")
    field(page, "Default").fill("2")
    page.keyboard.press("Enter")
    expect(schema).to_contain_text('"default": 2')

    page.get_by_text("Call it yourself").click()
    field(page, "text: integer").fill("9")
    click(page, "Call the tool")
    expect(page.locator(".tl-message")).to_contain_text("less than or equal to 5")
    field(page, "text: integer").fill('"3"')
    click(page, "Call the tool")
    expect(page.get_by_text("pydantic turned text from '3' into 3.")).to_be_visible()
    page.get_by_text("model_json_schema()").click()
    expect(schema).to_contain_text('"title": "TextInput"')


def test_tools_are_uploaded_copied_switched_and_deleted(visit):
    page = visit("studio")
    click(page, "Add")
    page.locator("input[type=file]").set_input_files(CASES / "tool_files/whole_script.py")
    expect(page.get_by_text("is not run: if __name__")).to_be_visible()
    expect(page.get_by_text("does not say when to use")).to_be_visible()
    click(page, "Copy")
    expect(page.locator(".tl-schema")).to_contain_text("count_shelf_copy")
    page.wait_for_timeout(700)  # or the browser takes Delete for a second press of Copy
    click(page, "Delete")
    expect(page.get_by_text(f"5 of {SHIPPED + 2} on")).to_be_visible()
    click(page, "Undo")
    expect(page.get_by_text(f"6 of {SHIPPED + 3} on")).to_be_visible()
    page.get_by_text("All tools", exact=True).click()
    page.get_by_test_id("stPopoverBody").get_by_text("calculator").click()
    expect(page.get_by_text(f"7 of {SHIPPED + 3} on")).to_be_visible()


def test_after_a_free_edit_ask_offers_a_model_and_keeps_the_question(visit):
    page = visit("studio")
    field(page, "Docstring").fill("Mine.")
    field(page, "Question").fill("Any mugs left?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Download the model (3.4 GB)")).to_be_visible()
    click(page, "Use an API key or a mirror", "link")
    click(page, "Studio", "link")
    expect(field(page, "Question")).to_have_value("Any mugs left?")
    click(page, "Ask")
    click(page, "Back to the samples")
    click(page, "Ask")
    expect(page.locator(".tl-message")).to_have_count(4)


def test_chinese_input_waits_for_the_characters_and_survives_a_language_switch(visit):
    page = visit("studio", locale="zh-CN")
    field(page, "Docstring").fill("")
    settle(page)
    keyboard = page.context.new_cdp_session(page)
    for letters in ("c", "cha", "chaxun"):
        keyboard.send(
            "Input.imeSetComposition", {"text": letters, "selectionStart": 0, "selectionEnd": 0}
        )
        settle(page)
    expect(page.locator(".tl-schema")).not_to_contain_text("chaxun")
    keyboard.send("Input.insertText", {"text": "查询"})
    expect(page.locator(".tl-schema ins")).to_contain_text('"查询"')
    click(page, "English", "radio")
    expect(field(page, "Field description of item")).to_have_value("The product's name")
    expect(field(page, "Docstring")).to_have_value("查询")


@pytest.mark.parametrize("path", ["studio", "course?lesson=00-tour"])
def test_two_tabs_on_one_field_lose_nothing(visit, path):
    first, second = visit(path), visit(path)
    expect(field(second, "Docstring")).to_be_visible()
    for page, text in ((first, "From the first tab."), (second, "From the second tab.")):
        field(page, "Docstring").fill(text)
        expect(page.locator(".tl-schema ins")).to_contain_text(text)
    first.reload()
    expect(field(first, "Docstring")).to_have_value("From the second tab.")
    click(first, "Studio", "link")
    expect(first.get_by_text(f"3 of {SHIPPED + 1} on")).to_be_visible()
    first.get_by_text("All tools", exact=True).click()
    expect(first.get_by_role("button", name="Edit")).to_have_count(SHIPPED + 1)
    expect(first.get_by_text("another tab, ")).to_be_attached()
    first.get_by_role("button", name="Edit").last.click()
    expect(field(first, "Docstring")).to_have_value("From the first tab.")
