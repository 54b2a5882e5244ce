"""Question sets: a table to edit, files in and out, and a question taken from a run."""

import uuid
from functools import partial
from pathlib import PurePath
from typing import Any

import streamlit as st

from toollab.features.experiments import ready_made, set_files
from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.experiments.views import set_table
from toollab.features.experiments.views.new_ids import next_id
from toollab.runs.record import Run
from toollab.text.phrase import LabError
from toollab.ui import deleting, markup
from toollab.ui.binding import bound
from toollab.ui.language import language, say, t
from toollab.ui.parts import file_name, pick
from toollab.ui.session import attempt, callback, notebook, show_refusal


def choose_set(**look: Any) -> QuestionSet:
    sets = {one.id: one for one in QuestionSets.of(notebook()).all}
    sets |= ready_made.question_sets(language())
    chosen = sets.get(Experiments.of(notebook()).draft.question_set) or next(iter(sets.values()))
    titles = {key: one.title for key, one in sets.items()}
    pick(st.selectbox, t("Question set"), titles, "open-set", chosen.id, _open, **look)
    return chosen


def show() -> None:
    deleting.notice("set")
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = choose_set(label_visibility="collapsed", width=320)
        is_shipped = chosen.id in ready_made.question_sets(language())
        new = next_id("set", QuestionSets.of(notebook()).get)
        st.button(
            t("New"),
            key=f"once-new-set-{new}",
            on_click=callback("sets", lambda: _add(t("My questions"), [], new)),
        )
        st.button(
            t("Copy to edit") if is_shipped else t("Copy"),
            type="primary" if is_shipped else "secondary",
            key=f"once-copy-set-{new}",
            on_click=callback("sets", lambda: _copy(chosen, new)),
        )
        with st.popover(t("Import")):
            st.file_uploader(
                t("An Excel, CSV or JSON file"), key="set-file", on_change=callback("sets", _import)
            )
        files = st.container(horizontal=True, width="content")
        if not is_shipped:
            _rename_or_delete(chosen)
    show_refusal("sets")
    slot = st.empty()  # always there, or the table below would be drawn anew
    if notes := st.session_state.get(f"import-notes-{chosen.id}"):
        markup.draw(markup.notice(" ".join(map(say, notes)), "warning"), slot)
    edited = set_table.show(chosen, is_shipped)
    problem = _problem_of(edited)
    if problem and edited.rows:
        markup.draw(markup.notice(say(problem.phrase), "warning"))
    with files:
        name = file_name(edited.title)
        st.download_button(
            "CSV", set_files.to_csv(edited), f"{name}.csv", icon=":material/download:"
        )
        as_json = b"" if problem else set_files.to_json(edited)
        st.download_button(
            "JSON", as_json, f"{name}.json", icon=":material/download:", disabled=bool(problem)
        )
    help_text = t(
        "Leave the tool empty if none should be called. Arguments are JSON, such as {example}; "
        "only those that you list are checked.",
        example='{"city": "Paris"}',
    )
    if is_shipped:
        help_text += " " + t("The shipped sets are model-labelled.")
    markup.draw(markup.small(help_text))


def add_run_button(run: Run) -> None:
    if run.earlier or not any(step.type == "ai" for step in run.steps):
        return
    own = {one.id: one.title for one in QuestionSets.of(notebook()).all}
    titles = own or {"": t("My questions")}
    chosen = st.menu_button(
        t("Add to a set"),
        titles,
        format_func=lambda key: markup.label(titles[key]),
        key=f"add-to-set-{run.id}",
        help=t("Keep this question as a test. The model's first reply becomes what is expected."),
    )
    if chosen in titles and attempt("again", _add_run, chosen, run):
        st.toast(t("Added. Check it under Experiments, in Question sets."))


def _add_run(set_id: str, run: Run) -> None:
    sets = QuestionSets.of(notebook())
    set_id = set_id or (sets.all[0] if sets.all else sets.add(t("My questions"), [])).id
    sets.add_run(set_id, run)
    _open(set_id)


def _open(set_id: str) -> None:
    Experiments.of(notebook()).change_draft(question_set=set_id)


def _add(title: str, rows: list[Row], set_id: str) -> None:
    _open(QuestionSets.of(notebook()).add(title, rows, set_id).id)


def _copy(seen: QuestionSet, set_id: str) -> None:
    latest = QuestionSets.of(notebook()).get(seen.id) or seen
    _add(t("{title}, my copy", title=latest.title), latest.rows, set_id)


def _import() -> None:
    if file := st.session_state["set-file"]:
        found = set_files.read(file.getvalue(), PurePath(file.name).stem)
        set_id = uuid.uuid5(uuid.NAMESPACE_OID, file.file_id).hex[:12]
        _add(found.questions.title, found.questions.rows, set_id)
        st.session_state[f"import-notes-{set_id}"] = found.notes


def _rename_or_delete(chosen: QuestionSet) -> None:
    sets = QuestionSets.of(notebook())

    def rename(title: str) -> None:
        if sets.get(chosen.id):
            sets.change(chosen, title=title)

    with st.popover(t("Rename or delete"), key=f"manage-{chosen.id}"):
        title = bound(f"set-title-{chosen.id}", chosen.title, rename, "sets")
        st.text_input(t("Name"), max_chars=100, **title)
        deleting.button("set", chosen.id, partial(sets.delete, chosen.id))


def _problem_of(questions: QuestionSet) -> LabError | None:
    try:
        questions.cases()
    except LabError as error:
        return error
    return None
