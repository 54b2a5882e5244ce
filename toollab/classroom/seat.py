"""A student's side of the room: the presenter's model and services, and no way to change them."""

import threading
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from toollab.classroom.budget import LIVE_REQUEST_TOKENS, Budget
from toollab.classroom.room_hosts import RoomHosts
from toollab.classroom.shared_replies import SharedReplies
from toollab.models.choice import ModelChoice
from toollab.models.turns import Place, Turns
from toollab.notebook.library import Library
from toollab.notebook.person import MODEL_CHOICES, Pace, Person
from toollab.notebook.store import Store
from toollab.phrase import LabError

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from toollab.notebook.lab import Lab

ENDPOINT_AT_ONCE = 16
ROOM_PACE = Pace(text_field=1, code_editor=0.5, run_progress=1, odds=3)  # for a hundred browsers


@dataclass
class Commons:
    """What the whole room shares."""

    presenter: Library
    budget: Budget
    hosts: RoomHosts
    replies: SharedReplies = field(default_factory=SharedReplies)
    endpoint_turns: Turns = field(default_factory=lambda: Turns(ENDPOINT_AT_ONCE))


class Seat(Person):
    pace = ROOM_PACE
    may_choose_model = False
    may_switch_services = False

    def __init__(self, store: Store, student_id: str, commons: Commons) -> None:
        super().__init__(store)
        self.id = student_id
        self._commons = commons

    @property
    def choices(self) -> dict[str, Any]:
        presenters = self._commons.presenter.person.choices
        return super().choices | {n: presenters[n] for n in MODEL_CHOICES if n in presenters}

    def choose(self, **changes: object) -> None:
        super().choose(**{name: new for name, new in changes.items() if name not in MODEL_CHOICES})

    def known_model_keys(self) -> list[str]:
        """None: refusing one of the presenter's would confirm a guess at it."""
        return []

    def model(
        self, choice: ModelChoice, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> "BaseChatModel | None":
        from toollab.classroom.room_model import RoomModel
        from toollab.models.builtin.chat import BuiltInModel

        presenter = self._commons.presenter
        if choice not in (ModelChoice(), presenter.last_opened.preferences.model):
            raise LabError("In a classroom, the presenter chooses the model.")
        if not (real := presenter.person.model(choice, temperature, stop, for_scoring)):
            return None
        if isinstance(real, BuiltInModel):
            real.owner = self.id
        return RoomModel(
            real=real,
            choice=choice,
            shares=(repr(choice), for_scoring) if temperature == 0 else None,
            student=self.id,
            commons=self._commons,
            stop_requested=stop,
        )

    def place_in_queue(self, asker: threading.Event) -> Place | None:
        leader = self._commons.replies.leader_of(asker)
        return super().place_in_queue(leader) or self._commons.endpoint_turns.place_of(leader)

    def equip(self, lab: "Lab") -> None:
        own, presenters = lab.live, self._commons.presenter.last_opened.lab.live
        own.switched_on, own.keys = presenters.switched_on, presenters.keys
        own.before_request = partial(self._commons.budget.take, self.id, LIVE_REQUEST_TOKENS)
        lab.room_allows_host = partial(self._commons.hosts.admit_student, self.id)
