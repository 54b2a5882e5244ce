"""Which model is meant. It holds no key, so it can be saved."""

import threading
from dataclasses import dataclass
from urllib.parse import urlsplit

lazy from langchain_core.language_models import BaseChatModel

from toollab.models import presets
from toollab.models.builtin import weights
lazy from toollab.models import endpoint
lazy from toollab.models.builtin.chat import BuiltInModel


@dataclass(frozen=True)
class ModelChoice:
    base_url: str = ""  # empty for the built-in model
    name: str = ""

    @property
    def source(self) -> str:
        return "endpoint" if self.base_url else "built-in"

    @property
    def label(self) -> str:
        if not self.base_url:
            return weights.MODEL_NAME
        preset = presets.preset_for(self.base_url)
        return f"{self.name} @ {preset.name if preset else urlsplit(self.base_url).netloc}"

    def connect(
        self, key: str, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> BaseChatModel:
        """Makes the model.

        Scoring needs no written answer, does its own retrying, and keeps a reply that comes after
        Stop, so that Resume need not pay for it again.
        """
        if not self.base_url:
            return BuiltInModel(
                temperature=temperature, stop_requested=stop, only_calls=for_scoring
            )
        retries = 0 if for_scoring else 1
        return endpoint.connect(
            self.base_url,
            self.name,
            key,
            temperature,
            stop,
            retries=retries,
            outlasts_stop=for_scoring,
        )
