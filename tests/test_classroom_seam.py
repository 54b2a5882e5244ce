"""Only the classroom's own views, the server and the pages know that there is a classroom."""

import re

from toollab.classroom.room import Room
from toollab.classroom.seat import ROOM_PACE
from toollab.notebook.library import own_library
from toollab.notebook.person import Pace
from toollab.paths import APP_FOLDER

CLASSROOM = {"hosting", "presenter_view", "room_progress", "student_view"}
SERVER = {"compression", "error_dialog", "gate"}


def test_no_other_view_knows_the_classroom():
    pattern = re.compile(rf"toollab\.classroom|\b({'|'.join(CLASSROOM)})\b")
    views = (APP_FOLDER / "toollab/ui").glob("*.py")
    knowing = {path.stem for path in views if pattern.search(path.read_text("utf-8"))}
    assert knowing <= CLASSROOM | SERVER


def test_a_room_slows_everyone_and_leaves_the_choices_to_the_presenter(tmp_path):
    presenter = own_library().person
    assert presenter.pace == Pace()
    room = Room(tmp_path / "room", own_library())
    student = room.library_of(room.student_with(room.join(room.codes.join, "Ada", ""))).person
    assert presenter.pace == student.pace == ROOM_PACE
    assert presenter.may_choose_model and presenter.may_switch_services
    assert not student.may_choose_model and not student.may_switch_services
