"""Several notebooks in a real browser, with two tabs."""

from helpers import wait_for
from page_actions import click, field, settle
from playwright.sync_api import expect

from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes


def notes(page):
    return field(page, "Saved as you type")


def test_notebooks_are_kept_apart_and_travel_as_a_file(visit, home, tmp_path):
    page, other = visit("notebook"), visit("notebook")
    expect(notes(other)).to_be_visible()
    settle(other)
    notes(page).fill("First <b>notes</b>")
    click(page, "New notebook")
    expect(page.get_by_text("Notebook: Untitled")).to_be_visible()
    expect(notes(page)).to_have_value("")
    notes(page).fill("Second notes")
    field(page, "Name of the open notebook").fill("Week *2*")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Notebook: Week *2*")).to_be_visible()

    # The other tab is still on the first notebook, and has not seen what was typed there.
    notes(other).fill("From the other tab")
    expect(field(other, "This text would have been lost")).to_have_value("First <b>notes</b>")
    expect(other.get_by_text("Notebook: Week *2*")).to_have_count(0)

    with page.expect_download() as download:
        click(page, "Download this notebook")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    (broken := tmp_path / "broken.json").write_bytes(saved.read_bytes()[:-20])
    page.locator("input[type=file]").set_input_files(broken)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    settle(page)
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.get_by_text("Notebook: Week *2* (2)")).to_be_visible()
    expect(notes(page)).to_have_value("Second notes")

    # A tab whose notebook is deleted must not save its text into another.
    other.reload()
    expect(other.get_by_text("Notebook: Week *2* (2)")).to_be_visible()
    expect(notes(other)).to_have_value("Second notes")
    click(page, "Delete")
    click(page, "Delete this notebook for good")
    expect(notes(page)).to_have_value("From the other tab")
    notes(other).fill("Too late")
    expect(other.get_by_role("alert")).to_contain_text("deleted in another tab")
    wait_for(lambda: len(list(home.glob("notebooks/*.sqlite"))) == 1)
    assert Notes.of(Notebook(home / "notebook.sqlite")).text() == "From the other tab"


def test_a_system_prompt_that_another_tab_types_over_goes_to_the_notes(visit):
    first, second = visit("studio"), visit("studio")
    for page in (first, second):
        page.get_by_text("Settings", exact=True).click()
        expect(field(page, "System prompt")).to_be_visible()
    for page, text in ((first, "Be brief."), (second, "Be kind.")):
        field(page, "System prompt").fill(text)
        page.wait_for_timeout(300)
        settle(page)
    expect(second.get_by_text("kept in your notes")).to_be_visible()
    expect(field(visit("notebook"), "would have been lost")).to_have_value("Be brief.")
