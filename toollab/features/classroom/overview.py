"""What the presenter sees of the students' work: progress and predictions, never their text."""

from collections import Counter
from collections.abc import Iterable

from toollab.features.classroom.room import Room, Student
from toollab.features.course.cells import Exercise, Prediction, Task
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import CellWork, Coursework
from toollab.features.course.studying import CellAttempt, caveats
from toollab.notebook.notebook import Notebook
from toollab.text import textfiles
from toollab.text.phrase import Phrase
from toollab.text.translation import LANGUAGES


def work_on(room: Room, student: Student, lesson: Lesson, task: Task) -> CellWork:
    return Coursework.of(_furthest(room, student, lesson, task)).work_at(lesson.id, task.id)


def _furthest(room: Room, student: Student, lesson: Lesson, task: Task) -> Notebook:
    """The notebook in which they got furthest with this task."""

    def how_far(notebook: Notebook) -> tuple[bool, bool, int, int]:
        work = Coursework.of(notebook).work_at(lesson.id, task.id)
        marks = _marks_in(notebook, lesson, task) if isinstance(task, Exercise) else []
        return work.done, not caveats([work]), marks.count(True), len(work.choices)

    notebooks = room.notebooks_of(student).notebooks
    return max(notebooks, key=how_far) if len(notebooks) > 1 else notebooks[0]


def caveats_of(room: Room, student: Student, lesson: Lesson) -> list[Phrase]:
    return caveats([work_on(room, student, lesson, task) for task in lesson.tasks])


def tasks_done(room: Room, student: Student, lesson: Lesson) -> int:
    return sum(work_on(room, student, lesson, task).done for task in lesson.tasks)


def lesson_of(room: Room, student: Student) -> str:
    return room.notebooks_of(student).last_opened.preferences.lesson_id


def marks_of(room: Room, student: Student, lesson: Lesson) -> list[bool | None]:
    exercises = (task for task in lesson.tasks if isinstance(task, Exercise))
    return [mark for exercise in exercises for mark in _marks(room, student, lesson, exercise)]


def guesses(room: Room, lesson: Lesson, prediction: Prediction) -> list[int]:
    """How many chose each option."""
    counts = Counter(work_on(room, s, lesson, prediction).choices.get(0) for s in room.students)
    return [counts[number] for number in range(len(prediction.options))]


def passes(room: Room, lesson: Lesson, exercise: Exercise) -> list[int]:
    """How many pass each check."""
    marks = [_marks(room, student, lesson, exercise) for student in room.students]
    return [sum(own[number] is True for own in marks) for number in range(len(exercise.checks))]


def as_csv(room: Room, lessons: Iterable[Lesson]) -> bytes:
    counts = ["tasks done", "tasks", "checks passed", "checks", "tokens spent"]
    rows = [["nickname", "lesson", *counts, "note"]]
    for lesson in lessons:
        for student in room.students:
            marks, spent = marks_of(room, student, lesson), room.resources.budget.spent[student.id]
            figures = [tasks_done(room, student, lesson), len(lesson.tasks)]
            figures += [marks.count(True), len(marks), spent]
            note = "; ".join(map(str, caveats_of(room, student, lesson)))
            rows.append([student.nickname, lesson.id, *map(str, figures), note])
    return textfiles.to_csv(rows)


def _marks(room: Room, student: Student, lesson: Lesson, exercise: Exercise) -> list[bool | None]:
    return _marks_in(_furthest(room, student, lesson, exercise), lesson, exercise)


def _marks_in(notebook: Notebook, lesson: Lesson, exercise: Exercise) -> list[bool | None]:
    """In whichever language they were earned."""
    found = (CellAttempt(notebook, lesson, exercise, code).marks() for code in LANGUAGES)
    return min(found, key=lambda marks: marks.count(None))
