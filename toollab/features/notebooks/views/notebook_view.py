"""The Notebook page: the student's notes, their notebooks, and files in and out."""

import uuid
from collections.abc import Callable
from functools import partial
from pathlib import PurePath

import streamlit as st

from toollab.notebook import transfer
from toollab.notebook.notebook import MAX_NAME_CHARACTERS, Notebook
from toollab.notebook.notes import MAIN, Notes
from toollab.text.keys import BLANK
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import say, t
from toollab.ui.live_text import Typed, live_text
from toollab.ui.parts import file_name
from toollab.ui.session import attempt, callback, name_of, notebook, show_refusal, switch_to
from toollab.ui.visitor import visitors_notebooks


# One fragment for both: the browser can send a tap together with the last keystroke.
@st.fragment
def show_notebooks_and_notes(name_on_page: str) -> None:
    opened = notebook()
    notebooks, notes = st.columns(2, gap="large")
    with notes:  # first, so that those keystrokes are saved before a switch
        _notes(opened)
    with notebooks:
        _notebooks(opened)
    if opened.name != name_on_page:
        st.rerun()


def _notes(opened: Notebook) -> None:
    markup.draw(markup.subheading(t("Your notes")))
    hint = t("What did you change, and what did the model do?")
    _note(opened, MAIN, t("Saved as you type, and included in the download"), 7, hint)
    for note_id in Notes.of(opened).kept_versions:
        _note(opened, note_id, t("This text would have been lost. It is kept here."), 2)
        with st.popover(t("Delete this version")):
            delete = callback("page", partial(Notes.of(opened).delete, note_id))
            st.button(t("Delete it for good"), key=f"delete-{note_id}", on_click=delete)


def _notebooks(opened: Notebook) -> None:
    markup.draw(markup.subheading(t("Your notebooks")))
    markup.draw(markup.small(t("Each has its own tools, runs, experiments and progress.")))
    with st.container(key="notebooks", horizontal=True):
        for one in visitors_notebooks().notebooks:
            if st.button(
                markup.label(name_of(one), MAX_NAME_CHARACTERS),
                key=f"switch-{one.id}",
                icon=":material/check:" if one is opened else None,
                type="primary" if one is opened else "secondary",
            ):
                _go_to(partial(visitors_notebooks().get, one.id))
        if st.button(t("New notebook"), icon=":material/add:", type="tertiary", key="once-new"):
            _go_to(lambda: visitors_notebooks().new(t("Untitled")))
    _rename_or_delete(opened)
    show_refusal("notebooks")
    for problem in visitors_notebooks().problems:
        markup.draw(markup.notice(say(problem.phrase), "warning"))


def show_upload() -> None:
    markup.draw(markup.subheading(t("Open a notebook file")))
    field = st.session_state.setdefault("notebook-file", uuid.uuid4().hex)
    file = st.file_uploader(
        t("It becomes a new notebook, and nothing in it is run."),
        key=field,
        max_upload_size=transfer.MAX_BYTES // 1_000_000,
    )
    if file:
        del st.session_state["notebook-file"]  # empties the field, so a file is opened only once
        name = PurePath(file.name).stem.strip() or t("Untitled")
        _go_to(lambda: visitors_notebooks().open_file(file.getvalue(), name), "notebook-file")
    show_refusal("notebook-file")


def _note(opened: Notebook, note_id: str, label: str, rows: int, hint: str = "") -> None:
    def save(typed: Typed) -> None:
        Notes.of(opened).write(typed.text, typed.replaces, note_id)

    live_text(label, Notes.of(opened).text(note_id), f"note-{note_id}", save, rows, hint)


def _rename_or_delete(opened: Notebook) -> None:
    rename = partial(visitors_notebooks().rename, opened)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(
            t("Name of the open notebook"),
            max_chars=MAX_NAME_CHARACTERS,
            **bound(f"name-{opened.id}", name_of(opened), rename, "notebooks"),
        )
        is_only = len(visitors_notebooks().notebooks) == 1
        with st.popover(t("Delete"), disabled=is_only, key=f"delete-{opened.id}"):
            warning = t(
                "Everything in {name} will be gone. There is no undo.", name=name_of(opened)
            )
            markup.draw(markup.paragraph(warning))
            if st.button(t("Delete this notebook for good"), key=f"confirm-{opened.id}"):
                _go_to(partial(_delete, opened))


def _delete(opened: Notebook) -> Notebook:
    visitors_notebooks().delete(opened)
    return visitors_notebooks().last_opened


def show_download(opened: Notebook) -> None:
    markup.draw(markup.subheading(t("Keep it, or hand it round")))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            t("Download this notebook"),
            partial(transfer.to_json, opened),
            f"{file_name(name_of(opened))}.json",
            "application/json",
            on_click="ignore",
            icon=":material/download:",
        )
        text = t(
            "It holds all of your work. Your choice of model stays here, and keys written in "
            "code become {blank}.",
            blank=BLANK,
        )
        markup.draw(markup.small(text))


def _go_to(find: Callable[[], Notebook], place: str = "notebooks") -> None:
    attempt(place, lambda: switch_to(find()))
    st.rerun()
