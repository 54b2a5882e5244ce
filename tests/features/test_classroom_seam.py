"""What a room changes reaches the other features through the account. import-linter holds the rest."""

from toollab.features.classroom.room import Room
from toollab.features.classroom.student_account import ROOM_PACE
from toollab.notebook.account import Pace
from toollab.notebook.notebooks import own_notebooks


def test_a_room_slows_everyone_and_leaves_the_choices_to_the_presenter(tmp_path):
    presenter = own_notebooks().account
    assert presenter.pace == Pace()
    room = Room(tmp_path / "room", own_notebooks())
    student = room.notebooks_of(room.student_with(room.join(room.codes.join, "Ada", ""))).account
    assert presenter.pace == student.pace == ROOM_PACE
    assert presenter.may_choose_model and presenter.may_switch_services
    assert not student.may_choose_model and not student.may_switch_services
