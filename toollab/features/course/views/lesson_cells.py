"""Draws one cell of a lesson."""

from functools import partial

import streamlit as st

from toollab.features.course import cells
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import Coursework
from toollab.features.course.studying import CellAttempt
from toollab.features.course.views import claim_cards, lesson_tasks, lesson_tools
from toollab.features.studio.views import why_view
from toollab.ui import markup, parts
from toollab.ui.language import language, t
from toollab.ui.parts import pick
from toollab.ui.session import notebook


def _quiz(lesson: Lesson, quiz: cells.Quiz) -> None:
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
        pick(
            st.radio,
            question.text[language()],
            dict(enumerate(options)),
            f"quiz-{lesson.id}-{quiz.id}-{number}",
            chosen,
            partial(choose, number),
            horizontal=not question.options,
        )
        if chosen == question.answer - 1:
            st.success(f"**{t('Right.')}** {question.explain[language()]}")
        elif chosen is not None:
            right = t("The answer is: {option}", option=options[question.answer - 1])
            st.warning(f"**{t('Not quite.')}** {right}\n\n{question.explain[language()]}")


def _why(cell_attempt: CellAttempt, cell: cells.Why) -> None:
    st.markdown(cell.text[language()])
    lesson_tools.show(cell_attempt)
    markup.draw(markup.message("human", markup.paragraph(cell.ask[language()])))
    why_view.button(cell_attempt.odds_request, cell_attempt.key, type="primary")
    why_view.panel(cell_attempt.odds_request, cell_attempt.key)


def show(lesson: Lesson, cell: cells.Cell, number: int, known: parts.Parts) -> None:
    """Draws the cell. `known` are the parts of other pages that it may name."""
    match cell:
        case cells.Prose():
            st.markdown(cell.text[language()])
        case cells.Claims():
            claim_cards.show(cell.claims, place=str(number))
        case cells.Parts():
            chosen: parts.Parts = {name: known[name] for name in cell.parts}
            parts.show_one_part(lesson.title[language()], chosen, key=f"parts-{lesson.id}")
        case cells.Quiz():
            _quiz(lesson, cell)
        case cells.Editor():
            st.markdown(cell.text[language()])
            lesson_tools.show(CellAttempt(notebook(), lesson, cell, language()))
        case cells.Why():
            _why(CellAttempt(notebook(), lesson, cell, language()), cell)
        case cells.Prediction():
            lesson_tasks.show_prediction(CellAttempt(notebook(), lesson, cell, language()), cell)
        case cells.Exercise():
            lesson_tasks.show_exercise(CellAttempt(notebook(), lesson, cell, language()), cell)
