"""What belongs to the person, whichever notebook is open. None of it goes into a file."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

lazy from langchain_core.language_models import BaseChatModel

from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.models.model_queue import Place
from toollab.notebook.documents import Document
from toollab.notebook.store import Store
from toollab.text import keys
from toollab.text.phrase import LabError
lazy from toollab.models.builtin import engine
lazy from toollab.sandbox.live import Live

MODEL_CHOICES = ("uses_endpoint", "base_url", "model_name", "mirror")
CHOICES = ("language", "large_text", *MODEL_CHOICES)
SAVED_CHOICES = Document("choices", dict[str, Any], is_personal=True, from_plain=dict)


@dataclass(frozen=True)
class Pace:
    """The least seconds between a browser's messages. Limits are for a server that many share."""

    text_field: float = 0
    code_editor: float = 0
    run_progress: float = 0
    odds: float = 0


class Account:
    """The owner of this computer. A classroom's student has a StudentAccount instead."""

    pace = Pace()
    may_choose_model = True
    may_switch_services = True
    allows_host: Callable[[str], bool] | None = None  # in place of each notebook's own hosts

    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._choices: dict[str, Any] = store.read(SAVED_CHOICES, {})
        # Keys are only ever in memory.
        self.model_keys: dict[str, str] = {}  # by base URL
        self._service_keys: dict[str, str] = {}

    @property
    def choices(self) -> dict[str, Any]:
        return self._choices

    def choose(self, **changes: object) -> None:
        with self._lock:
            if (changed := self._choices | changes) != self._choices:
                self._store.save(SAVED_CHOICES.put(changed))
                self._choices = changed

    def key_for(self, base_url: str) -> str:
        return self.model_keys.get(base_url) or presets.key_from_environment(base_url)

    def known_model_keys(self) -> list[str]:
        return [*self.model_keys.values(), *presets.keys_in_environment()]

    def keys_to_blank(self, texts: Iterable[str]) -> set[str]:
        """This person's own keys, and any that the texts give away."""
        typed = [*self.known_model_keys(), *self._service_keys.values()]
        return {key for key in typed if len(key) >= keys.LONG}.union(*map(keys.keys_in, texts))

    def model(
        self, choice: ModelChoice, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> BaseChatModel | None:
        """None until the built-in model is downloaded."""
        if not choice.base_url:
            built_in = choice.connect("", temperature, stop, for_scoring)
            return built_in if weights.is_installed() else None
        if choice.base_url != self._choices.get("base_url"):
            raise LabError(
                "This was set up for {url}. Connect to it on the Model page first.",
                url=choice.base_url,
            )
        return choice.connect(self.key_for(choice.base_url), temperature, stop, for_scoring)

    def place_in_queue(self, asker: threading.Event) -> Place | None:
        return engine.turns.place_of(asker)

    def answer_so_far(self, asker: threading.Event) -> str:
        return engine.turns.answer_so_far(asker)

    def equip(self, live: Live) -> None:
        """Gives a notebook's live services this person's keys."""
        live.keys = self._service_keys
