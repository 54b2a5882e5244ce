from functools import partial

import streamlit as st

from toollab.features.course.catalogue import Catalogue, catalogue
from toollab.features.course.cells import Exercise
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import Coursework
from toollab.features.course.studying import caveats, progress
from toollab.features.course.views import lesson_cells
from toollab.features.experiments.saved import Experiments
from toollab.features.faults.views import fault_view
from toollab.features.model_setup.views import builtin_setup
from toollab.features.security.views import sections
from toollab.features.takehome.views import take_home
from toollab.notebook.history import History
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import Parts
from toollab.ui.session import attempt, notebook, show_error, show_refusal
from toollab.ui.streamlit_internals import scroll_to_top

COLUMNS = 3


def _faults() -> None:
    both = fault_view.pick_and_run()
    tutorial, ours = st.columns(2, gap="medium")
    with tutorial:
        fault_view.show_tutorial_loop(both)
    with ours:
        fault_view.show_our_loop(both)


# What a lesson can hold of the other pages.
PARTS: Parts = {
    **sections.parts(),
    "faults": (t("Break it"), _faults),
    "take-home": (t("Your project"), take_home.show),
}


def _running() -> list[bool]:
    return [
        History.of(notebook()).active is not None,
        Experiments.of(notebook()).active is not None,
    ]


def _title(lesson: Lesson) -> str:
    number = lesson.id.partition("-")[0].lstrip("0")
    title = lesson.title[language()]
    return f"{number} · {title}" if number.isdecimal() else title


def _link(lesson: Lesson, label: str, icon: str | None = None) -> None:
    st.page_link("pages/course.py", label=label, icon=icon, query_params={"lesson": lesson.id})


def _status(lesson: Lesson) -> str:
    done, tasks = progress(notebook(), lesson)
    length = t("{count} min", count=lesson.minutes)
    parts = [length, t("{done} of {count} done", done=done, count=tasks)]
    return " · ".join(parts + _caveats(lesson))


def _caveats(lesson: Lesson) -> list[str]:
    works = [Coursework.of(notebook()).work_at(lesson.id, task.id) for task in lesson.tasks]
    return list(map(say, caveats(works)))


def _download(lessons: list[Lesson]) -> None:
    tasks = (task for lesson in lessons for task in lesson.tasks)
    with st.container(key="lesson-download"):
        if any(isinstance(task, Exercise) and task.model_reads_edits for task in tasks):
            builtin_setup.offer_early(
                t(
                    "Some exercises try your own wording on a real model. You can download one "
                    "now, and read on while it arrives."
                )
            )
        builtin_setup.show_download()


def _card(lesson: Lesson) -> None:
    done, tasks = progress(notebook(), lesson)
    icon = "check_circle" if done == tasks else "timelapse" if done else "circle"
    _link(lesson, f"**{_title(lesson)}**{' ★' * lesson.core}", f":material/{icon}:")
    markup.draw(markup.paragraph(lesson.goal[language()]) + markup.small(_status(lesson)))


def _lesson(lesson: Lesson, later: list[Lesson]) -> None:
    with st.container(key="lesson"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.page_link("pages/course.py", label=t("All lessons"), icon=":material/arrow_back:")
            status = st.empty()
        st.header(_title(lesson), anchor=False)
        _download([lesson])
        for number, cell in enumerate(lesson.cells):
            with st.container(key=f"cell-{cell.kind}-{lesson.id}-{number}"):
                try:
                    lesson_cells.show(lesson, cell, number, PARTS)
                except LabError as error:  # one broken cell does not take the lesson with it
                    show_error(error)
        status.caption(_status(lesson))
        done, tasks = progress(notebook(), lesson)
        if done == tasks:
            markup.draw(
                markup.notice(t("Lesson done. {goal}", goal=lesson.goal[language()]), "success")
            )
        if done < tasks or _caveats(lesson):
            st.caption(_status(lesson))
        core = [other for other in later if other.core and lesson.core]
        with st.container(horizontal=True):
            for other in later[:1]:
                _link(other, t("Next: {title}", title=_title(other)), ":material/arrow_forward:")
            if core and core[0] is not later[0]:
                _link(
                    core[0],
                    t("Next in the core: {title}", title=_title(core[0])),
                    ":material/star:",
                )


def _all_lessons(found: Catalogue) -> None:
    lessons = list(found.lessons.values())
    for problem in found.problems:
        markup.draw(markup.notice(say(problem), "error"))
    done = sum(finished == tasks for finished, tasks in (progress(notebook(), n) for n in lessons))
    with st.container(horizontal=True, vertical_alignment="center"):
        text = t(
            "{done} of {count} lessons done. ★ marks the 90-minute core.",
            done=done,
            count=len(lessons),
        )
        st.progress(done / len(lessons), text)
        if latest := found.lessons.get(notebook().preferences.lesson_id):
            _link(latest, t("Continue: {title}", title=_title(latest)), ":material/play_arrow:")
    _download(lessons)
    for first in range(0, len(lessons), COLUMNS):
        for column, lesson in zip(st.columns(COLUMNS), lessons[first:], strict=False):
            with column.container(border=True, height="stretch", key=f"lesson-card-{lesson.id}"):
                _card(lesson)


found = catalogue()
lessons = list(found.lessons.values())
lesson = found.lessons.get(st.query_params.get("lesson", ""))
# Streamlit keeps the scroll position when only the address's query changes.
markup.draw(scroll_to_top(lesson and lessons.index(lesson)), unsafe_allow_javascript=True)
if lesson:
    attempt("lesson", partial(notebook().prefer, lesson_id=lesson.id))
    show_refusal("lesson")
    running = _running()
    _lesson(lesson, lessons[lessons.index(lesson) + 1 :])
    if running != _running():  # it ended while the page was being drawn
        st.rerun()
else:
    _all_lessons(found)
