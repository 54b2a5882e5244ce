"""A student's side of the room: the presenter's model and services, and no way to change them."""

import threading
from functools import partial
from typing import Any

lazy from langchain_core.language_models import BaseChatModel

from toollab.features.classroom.budget import LIVE_REQUEST_TOKENS
from toollab.features.classroom.resources import RoomResources
from toollab.models.choice import ModelChoice
from toollab.models.model_queue import Place
from toollab.notebook.account import MODEL_CHOICES, Account, Pace
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.store import Store
from toollab.sandbox.live import Live
from toollab.text.phrase import LabError
lazy from toollab.features.classroom.room_model import RoomModel
lazy from toollab.models.builtin.chat import BuiltInModel

ROOM_PACE = Pace(text_field=1, code_editor=0.5, run_progress=1, odds=3)  # for a hundred browsers


class StudentAccount(Account):
    pace = ROOM_PACE
    may_choose_model = False
    may_switch_services = False

    def __init__(self, store: Store, student_id: str, resources: RoomResources) -> None:
        super().__init__(store)
        self.id = student_id
        self._resources = resources
        self.allows_host = partial(resources.hosts.admit_student, student_id)

    @property
    def choices(self) -> dict[str, Any]:
        presenters = self._resources.presenter.account.choices
        return super().choices | {n: presenters[n] for n in MODEL_CHOICES if n in presenters}

    def choose(self, **changes: object) -> None:
        super().choose(**{name: new for name, new in changes.items() if name not in MODEL_CHOICES})

    def known_model_keys(self) -> list[str]:
        """No keys at all: refusing one of the presenter's would confirm a guess at it."""
        return []

    def model(
        self, choice: ModelChoice, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> BaseChatModel | None:
        presenter = self._resources.presenter
        if choice not in (ModelChoice(), presenter.last_opened.preferences.model):
            raise LabError("In a classroom, the presenter chooses the model.")
        if not (real := presenter.account.model(choice, temperature, stop, for_scoring)):
            return None
        if isinstance(real, BuiltInModel):
            real.owner = self.id
        return RoomModel(
            real=real,
            choice=choice,
            shares=(repr(choice), for_scoring) if temperature == 0 else None,
            student=self.id,
            resources=self._resources,
            stop_requested=stop,
        )

    def place_in_queue(self, asker: threading.Event) -> Place | None:
        leader = self._resources.replies.leader_of(asker)
        return super().place_in_queue(leader) or self._resources.endpoint_queue.place_of(leader)

    def answer_so_far(self, asker: threading.Event) -> str:
        return super().answer_so_far(self._resources.replies.leader_of(asker))

    def equip(self, live: Live) -> None:
        presenters = NotebookSandbox.of(self._resources.presenter.last_opened).live
        live.switched_on, live.keys = presenters.switched_on, presenters.keys
        live.before_request = partial(self._resources.budget.take, self.id, LIVE_REQUEST_TOKENS)
