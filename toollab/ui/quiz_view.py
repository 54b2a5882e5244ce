"""A few questions. Every answer is explained, right or wrong."""

from functools import partial

import streamlit as st

from toollab.course.cells import Quiz
from toollab.course.lesson import Lesson
from toollab.ui import markup
from toollab.ui.language import language, t
from toollab.ui.parts import bound
from toollab.ui.session import notebook


def show(lesson: Lesson, quiz: Quiz) -> None:
    coursework = notebook().coursework

    def choose(number: int, option: int) -> None:
        choices = {**coursework.of(lesson.id, quiz.id).choices, number: option}
        done = len(choices) >= len(quiz.questions)
        coursework.change(lesson.id, quiz.id, choices=choices, done=done)

    work = coursework.of(lesson.id, quiz.id)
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
