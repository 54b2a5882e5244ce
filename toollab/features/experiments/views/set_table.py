"""The table in which a question set is edited. Each edit is saved at once."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.saved import QuestionSets
from toollab.features.experiments.variants import new_id
from toollab.ui.language import language, t
from toollab.ui.session import attempt, notebook, show_refusal


@dataclass
class Table:
    seen: QuestionSet  # as this tab last knew it to be saved
    start: list[Row]  # Streamlit keeps the edits apart from these, so they must stay the same
    rows: list[Row]  # with the edits
    language: str = field(default_factory=language)
    key: str = field(default_factory=new_id)

    @property
    def is_saved(self) -> bool:
        return self.rows == self.seen.rows


def show(saved: QuestionSet, read_only: bool) -> QuestionSet:
    """Draws the table, and gives the set as it is on screen."""
    table: Table | None = st.session_state.get(f"table-{saved.id}")
    if table:
        _save(table)  # a click can cut the callback short, and a refused save is tried again
        saved = QuestionSets.of(notebook()).get(saved.id) or saved
    if table is None or (table.is_saved and table.seen != saved):
        table = Table(saved, saved.rows, saved.rows)
    elif table.key not in st.session_state or table.language != language():
        table = Table(table.seen, table.rows, table.rows)  # Streamlit has dropped the edits
    st.session_state[f"table-{saved.id}"] = table
    show_refusal("table")
    st.data_editor(
        [dict(row) for row in table.start or [Row()]],
        column_config={
            "question": st.column_config.TextColumn(t("Question"), width="large"),
            "tool": st.column_config.TextColumn(t("Expected tool")),
            "arguments": st.column_config.TextColumn(t("Expected arguments"), width="large"),
        },
        num_rows="fixed" if read_only else "dynamic",
        disabled=read_only,
        placeholder="",
        height=500 if len(table.start) > 12 else "auto",
        key=table.key,
        on_change=partial(_save, table),
    )
    return saved.model_copy(update={"rows": table.rows})


def _save(table: Table) -> None:
    def save() -> None:
        table.seen = QuestionSets.of(notebook()).change(table.seen, rows=table.rows)

    if edits := st.session_state.get(table.key):
        table.rows = _edited(table.start, edits) if any(edits.values()) else table.start
    if not table.is_saved:
        attempt("table", save)


def _edited(start: list[Row], edits: dict[str, Any]) -> list[Row]:
    kept = [
        dict(row) | edits["edited_rows"].get(number, {})
        for number, row in enumerate(start or [Row()])
        if number not in edits["deleted_rows"]
    ]
    rows = (
        Row(**{name: text for name, text in cells.items() if isinstance(text, str)})
        for cells in [*kept, *edits["added_rows"]]
    )
    return [row for row in rows if not row.is_blank]
