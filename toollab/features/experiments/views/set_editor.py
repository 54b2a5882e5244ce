"""Question sets: a table to edit, files in and out, and a question taken from a run."""

import copy
import uuid
from pathlib import PurePath
from typing import Any

import streamlit as st

from toollab.features.experiments import ready_made, set_files
from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.runs.record import Run
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import bound, file_name
from toollab.ui.session import attempt, callback, notebook, show_refusal


def choose_set(**look: Any) -> QuestionSet:
    sets = {one.id: one for one in QuestionSets.of(notebook()).all}
    sets |= ready_made.question_sets(language())
    chosen = sets.get(Experiments.of(notebook()).draft.question_set) or next(iter(sets.values()))
    st.selectbox(
        t("Question set"),
        sets,
        format_func=lambda key: sets[key].title,
        **bound("open-set", chosen.id, _open),
        **look,
    )
    return chosen


def show() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = choose_set(label_visibility="collapsed", width=320)
        is_shipped = chosen.id in ready_made.question_sets(language())
        st.button(t("New"), on_click=callback("sets", lambda: _add(t("My questions"), [])))
        st.button(
            t("Copy to edit") if is_shipped else t("Copy"),
            type="primary" if is_shipped else "secondary",
            on_click=callback(
                "sets", lambda: _add(t("{title}, my copy", title=chosen.title), chosen.rows)
            ),
        )
        with st.popover(t("Import")):
            st.file_uploader(
                t("A CSV or JSON file"), key="set-file", on_change=callback("sets", _import)
            )
        files = st.container(horizontal=True, width="content")
        if not is_shipped:
            _rename_or_delete(chosen)
    show_refusal("sets")
    edited = _table(chosen, is_shipped)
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
        help=t("Keep this question as a test. The model's first reply becomes what is expected."),
    )
    if chosen is not None and attempt("again", _add_run, chosen, run):
        st.toast(t("Added. Check it under Experiments, in Question sets."))


def _add_run(set_id: str, run: Run) -> None:
    set_id = set_id or QuestionSets.of(notebook()).add(t("My questions"), []).id
    QuestionSets.of(notebook()).add_run(set_id, run)
    _open(set_id)


def _open(set_id: str) -> None:
    Experiments.of(notebook()).change_draft(question_set=set_id)


def _add(title: str, rows: list[Row]) -> None:
    _open(QuestionSets.of(notebook()).add(title, rows).id)


def _import() -> None:
    if file := st.session_state["set-file"]:
        found = set_files.read(file.getvalue(), PurePath(file.name).stem)
        _add(found.title, found.rows)


def _rename_or_delete(chosen: QuestionSet) -> None:
    sets = QuestionSets.of(notebook())
    with st.popover(t("Rename or delete")):
        st.text_input(
            t("Name"),
            max_chars=100,
            **bound(
                "set-title", chosen.title, lambda title: sets.change(chosen, title=title), "sets"
            ),
        )
        st.button(t("Delete this set for good"), on_click=sets.delete, args=[chosen.id])


def _table(saved: QuestionSet, read_only: bool) -> QuestionSet:
    # Streamlit keeps the edits apart from the rows that they apply to, so those must stay the same.
    seen: QuestionSet
    key, start, seen = st.session_state.get("set-table", ("no-table-yet", saved, saved))
    edits = st.session_state.get(key)
    has_news = edits is not None and edits != st.session_state.get("set-edits")
    if edits is None or start.id != saved.id or (seen != saved and not has_news):
        key, start, seen = uuid.uuid4().hex, saved, saved
    rows = st.data_editor(
        [dict(row) for row in start.rows or [Row()]],
        column_config={
            "question": st.column_config.TextColumn(t("Question"), width="large"),
            "tool": st.column_config.TextColumn(t("Expected tool")),
            "arguments": st.column_config.TextColumn(t("Expected arguments"), width="large"),
        },
        num_rows="fixed" if read_only else "dynamic",
        disabled=read_only,
        placeholder="",
        height=500 if len(start.rows) > 12 else "auto",
        key=key,
    )
    typed = [
        Row(**{name: text for name, text in row.items() if isinstance(text, str)}) for row in rows
    ]
    if (typed := [row for row in typed if not row.is_blank]) != seen.rows and not read_only:
        seen = QuestionSets.of(notebook()).change(seen, rows=typed)
    st.session_state["set-table"] = (key, start, seen)
    st.session_state["set-edits"] = copy.deepcopy(st.session_state[key])
    return seen


def _problem_of(questions: QuestionSet) -> LabError | None:
    try:
        questions.cases()
    except LabError as error:
        return error
    return None
