"""What only a classroom's students see."""

import streamlit as st

from toollab.features.classroom.join_codes import in_groups
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import attempt, show_refusal
lazy from toollab.features.classroom.room import Room, Student


def show_recovery_code(student: Student) -> None:
    text = t(
        "You are in the room as {name}. Write down your recovery code: it brings your work back "
        "on any browser.",
        name=student.nickname,
    )
    markup.draw(markup.notice(text, "info", " " + markup.code(in_groups(student.recovery_code))))


def show_model(room: Room, student: Student) -> None:
    budget = room.resources.budget
    markup.draw(markup.paragraph(t("In a classroom, the presenter chooses the model.")))
    spent, limit = budget.spent[student.id], budget.limits.per_student
    text = t(
        "You have used {spent} of your {limit} tokens.", spent=f"{spent:,}", limit=f"{limit:,}"
    )
    st.progress(min(spent / max(limit, 1), 1), text)


def collect_handouts(room: Room, student: Student) -> None:
    def collect() -> None:
        is_first_page = "collected-handouts" not in st.session_state
        st.session_state["collected-handouts"] = True
        for outcome in room.collect(student, t("From the presenter"), retries=is_first_page):
            st.toast(_news_of(outcome), duration="long")

    attempt("handouts", collect)
    show_refusal("handouts")


def _news_of(outcome: str | LabError) -> str:
    if isinstance(outcome, LabError):
        return t(
            "A notebook from the presenter could not be opened: {reason} Refresh the page to try "
            "again, or tell the presenter.",
            reason=markup.label(say(outcome.phrase), 200),
        )
    return t("A new notebook, {name}, is under More, in Notebook.", name=markup.label(outcome))
