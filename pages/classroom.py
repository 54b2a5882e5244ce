from functools import partial

from toollab.features.classroom.views import hosting, presenter_view, room_progress
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part

if (room := hosting.room()) and not hosting.student():
    parts: Parts = {
        "join": (t("How to join"), partial(presenter_view.show_join, room)),
        "students": (t("Students"), partial(room_progress.show_students, room)),
        "answers": (t("The room's answers"), partial(room_progress.show_answers, room)),
        "model": (t("Model and spending"), partial(presenter_view.show_model, room)),
        "hosts": (t("Hosts"), partial(presenter_view.show_hosts, room)),
        "hand-out": (t("Hand out a notebook"), partial(presenter_view.show_hand_out, room)),
    }
    show_one_part(t("Classroom"), parts, key="classroom-part")
