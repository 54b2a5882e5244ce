"""What the presenter sees of the students' work: progress and predictions, never their text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from toollab.features.classroom.room import Room, Student
from toollab.features.course.cells import Exercise, Prediction, Task
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import CellWork, Coursework
from toollab.text import textfiles


def work_on(room: Room, student: Student, lesson: Lesson, task: Task) -> CellWork:
    """The furthest that they got in any of their notebooks."""
    found = (
        Coursework.of(one).work_at(lesson.id, task.id)
        for one in room.notebooks_of(student).notebooks
    )
    return max(found, key=lambda work: (work.done, work.marks.count(True), len(work.choices)))


def tasks_done(room: Room, student: Student, lesson: Lesson) -> int:
    return sum(work_on(room, student, lesson, task).done for task in lesson.tasks)


def lesson_of(room: Room, student: Student) -> str:
    return room.notebooks_of(student).last_opened.preferences.lesson_id


def marks_of(room: Room, student: Student, lesson: Lesson) -> list[bool | None]:
    marks: list[bool | None] = []
    for task in lesson.tasks:
        if isinstance(task, Exercise):
            marks += _padded(work_on(room, student, lesson, task).marks, task)
    return marks


def guesses(room: Room, lesson: Lesson, prediction: Prediction) -> list[int]:
    """How many chose each option."""
    counts = Counter(work_on(room, s, lesson, prediction).choices.get(0) for s in room.students)
    return [counts[number] for number in range(len(prediction.options))]


def passes(room: Room, lesson: Lesson, exercise: Exercise) -> list[int]:
    """How many pass each check."""
    marks = [_padded(work_on(room, s, lesson, exercise).marks, exercise) for s in room.students]
    return [sum(own[number] is True for own in marks) for number in range(len(exercise.checks))]


def as_csv(room: Room, lessons: Iterable[Lesson]) -> bytes:
    rows = [
        ["nickname", "lesson", "tasks done", "tasks", "checks passed", "checks", "tokens spent"]
    ]
    for lesson in lessons:
        for student in room.students:
            marks, spent = marks_of(room, student, lesson), room.resources.budget.spent[student.id]
            figures = [tasks_done(room, student, lesson), len(lesson.tasks)]
            figures += [marks.count(True), len(marks), spent]
            rows.append([student.nickname, lesson.id, *map(str, figures)])
    return textfiles.to_csv(rows)


def _padded(marks: Sequence[bool | None], exercise: Exercise) -> list[bool | None]:
    return [*marks, *[None] * len(exercise.checks)][: len(exercise.checks)]
