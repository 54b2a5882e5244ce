"""Draws one cell of a lesson."""

from functools import partial

import streamlit as st

from toollab.features.course.cells import (
    Cell,
    Claims,
    Editor,
    Exercise,
    Parts,
    Prediction,
    Prose,
    Quiz,
)
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import Coursework
from toollab.features.course.studying import CellAttempt
from toollab.features.course.views import claim_cards, lesson_tasks, lesson_tools
from toollab.text.phrase import LabError
from toollab.ui import markup, parts
from toollab.ui.language import language, t
from toollab.ui.parts import bound
from toollab.ui.session import notebook, show_error


def _quiz(lesson: Lesson, quiz: Quiz) -> None:
    coursework = Coursework.of(notebook())

    def choose(number: int, option: int) -> None:
        choices = {**coursework.work_at(lesson.id, quiz.id).choices, number: option}
        done = len(choices) >= len(quiz.questions)
        coursework.change(lesson.id, quiz.id, choices=choices, done=done)

    work = coursework.work_at(lesson.id, quiz.id)
    markup.draw(markup.task("quiz", quiz.text[language()], work.done))
    for number, question in enumerate(quiz.questions):
        options = [option[language()] for option in question.options or quiz.options]
        chosen = work.choice(number, len(options))
        st.radio(
            question.text[language()],
            range(len(options)),
            index=None,
            format_func=options.__getitem__,
            horizontal=not question.options,
            **bound(f"quiz-{lesson.id}-{quiz.id}-{number}", chosen, partial(choose, number)),
        )
        if chosen == question.answer - 1:
            st.success(f"**{t('Right.')}** {question.explain[language()]}")
        elif chosen is not None:
            right = t("The answer is: {option}", option=options[question.answer - 1])
            st.warning(f"**{t('Not quite.')}** {right}\n\n{question.explain[language()]}")


def show(lesson: Lesson, cell: Cell, number: int, known: parts.Parts) -> None:
    """`known` are the parts of other pages that a cell may name."""
    try:
        _draw(lesson, cell, number, known)
    except LabError as error:  # one broken cell does not take the lesson with it
        show_error(error)


def _draw(lesson: Lesson, cell: Cell, number: int, known: parts.Parts) -> None:
    match cell:
        case Prose():
            st.markdown(cell.text[language()])
        case Claims():
            claim_cards.show(cell.claims, place=str(number))
        case Parts():
            chosen: parts.Parts = {name: known[name] for name in cell.parts}
            parts.show_one_part(lesson.title[language()], chosen, key=f"parts-{lesson.id}")
        case Quiz():
            _quiz(lesson, cell)
        case Editor():
            st.markdown(cell.text[language()])
            lesson_tools.show(CellAttempt(notebook(), lesson, cell, language()))
        case Prediction():
            lesson_tasks.show_prediction(CellAttempt(notebook(), lesson, cell, language()), cell)
        case Exercise():
            lesson_tasks.show_exercise(CellAttempt(notebook(), lesson, cell, language()), cell)
