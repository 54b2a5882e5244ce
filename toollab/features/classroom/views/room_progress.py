"""Who is on which lesson, which checks pass, and how the room answered each prediction."""

from collections import Counter
from functools import partial

import streamlit as st
from markupsafe import Markup, escape

from toollab.features.classroom import overview
from toollab.features.classroom.join_codes import in_groups
from toollab.features.classroom.room import Room, Student
from toollab.features.course.catalogue import catalogue
from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.lesson import Lesson
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import pick

REFRESH_SECONDS = 3
MARKS = {True: "✓", False: "✗", None: "·"}


def show_students(room: Room) -> None:
    lessons = catalogue().lessons
    with st.container(horizontal=True):
        st.download_button(
            t("Download progress as CSV"),
            partial(overview.as_csv, room, lessons.values()),
            "progress.csv",
            on_click="ignore",
            icon=":material/download:",
        )
        with st.popover(t("Look up a recovery code")):
            students = {student.nickname: student for student in room.students}
            name = st.selectbox(t("Student"), students, None, key="look-up", placeholder="")
            if name:
                markup.draw(markup.code(in_groups(students[name].recovery_code)))
    _students(room, lessons)


@st.fragment(run_every=REFRESH_SECONDS)
def _students(room: Room, lessons: dict[str, Lesson]) -> None:
    def cells(student: Student) -> list[str]:
        spent = f"{room.resources.budget.spent[student.id]:,}"
        if (lesson := lessons.get(overview.lesson_of(room, student))) is None:
            return [student.nickname, t("No lesson yet"), "", "", spent]
        done = f"{overview.tasks_done(room, student, lesson)}/{len(lesson.tasks)}"
        done = " · ".join([done, *map(say, overview.caveats_of(room, student, lesson))])
        marks = " ".join(MARKS[mark] for mark in overview.marks_of(room, student, lesson))
        return [student.nickname, lesson.title[language()], done, marks, spent]

    titles = [t("Student"), t("Lesson"), t("Tasks done"), t("Checks"), t("Tokens spent")]
    markup.draw(markup.table((map(escape, cells(student)) for student in room.students), titles))


def show_answers(room: Room) -> None:
    lessons = catalogue().lessons
    if "busiest-lesson" not in st.session_state:  # once, so that it stays on the projector
        counts = Counter(overview.lesson_of(room, student) for student in room.students)
        st.session_state["busiest-lesson"] = max(lessons, key=counts.__getitem__)
    titles = {key: lesson.title[language()] for key, lesson in lessons.items()}
    busiest = st.session_state["busiest-lesson"]
    chosen = pick(st.selectbox, t("Lesson"), titles, "answers-lesson", busiest, width=420)
    _answers(room, lessons[chosen])


@st.fragment(run_every=REFRESH_SECONDS)
def _answers(room: Room, lesson: Lesson) -> None:
    words, panels = language(), []
    for task in lesson.tasks:
        if isinstance(task, Prediction):
            title, texts = t("Prediction"), [option.text[words] for option in task.options]
            counts = overview.guesses(room, lesson, task)
        elif isinstance(task, Exercise):
            title, texts = t("Who passes each check"), [check.text[words] for check in task.checks]
            counts = overview.passes(room, lesson, task)
        else:
            continue
        about = markup.div("tl-small", markup.inline(task.text[words].replace("**", "")))
        bars = map(partial(_bar, len(room.students)), texts, counts, strict=True)
        panels.append(markup.div("tl-poll", markup.subheading(title), about, *bars))
    markup.draw(markup.div("tl-row", *panels))


def _bar(students: int, text: str, count: int) -> Markup:
    share = count / max(students, 1)
    inside = markup.tag("span", markup.inline(text)) + markup.bold(str(count))
    return Markup('<div class="tl-vote" style="--share: {:.0%}">{}</div>').format(share, inside)
