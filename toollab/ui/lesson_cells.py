"""Draws one cell of a lesson."""

import streamlit as st

from toollab.course.cells import Cell, Claims, Editor, Exercise, Parts, Prediction, Prose, Quiz
from toollab.course.lesson import Lesson
from toollab.notebook.studying import Desk
from toollab.phrase import LabError
from toollab.ui import (
    claim_cards,
    lesson_tasks,
    lesson_tools,
    parts,
    quiz_view,
    shared_parts,
)
from toollab.ui.language import language
from toollab.ui.session import notebook, show_error


def show(lesson: Lesson, cell: Cell, number: int) -> None:
    try:
        _draw(lesson, cell, number)
    except LabError as error:  # one broken cell does not take the lesson with it
        show_error(error)


def _draw(lesson: Lesson, cell: Cell, number: int) -> None:
    match cell:
        case Prose():
            st.markdown(cell.text[language()])
        case Claims():
            claim_cards.show(cell.claims, place=str(number))
        case Parts():
            known = shared_parts.security() | shared_parts.others()
            chosen: parts.Parts = {name: known[name] for name in cell.parts}
            parts.show_one_part(lesson.title[language()], chosen, key=f"parts-{lesson.id}")
        case Quiz():
            quiz_view.show(lesson, cell)
        case Editor():
            st.markdown(cell.text[language()])
            lesson_tools.show(Desk(notebook(), lesson, cell, language()))
        case Prediction():
            lesson_tasks.show_prediction(Desk(notebook(), lesson, cell, language()), cell)
        case Exercise():
            lesson_tasks.show_exercise(Desk(notebook(), lesson, cell, language()), cell)
