"""Which model is meant. It holds no key, so it can be saved."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from toollab.models import presets
from toollab.models.builtin import weights

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel


@dataclass(frozen=True)
class ModelChoice:
    base_url: str = ""  # empty for the built-in model
    name: str = ""

    @property
    def source(self) -> str:
        return "endpoint" if self.base_url else "built-in"

    @property
    def label(self) -> str:
        return presets.label_of(self.name, self.base_url) if self.base_url else weights.MODEL_NAME

    def connect(
        self, key: str, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> "BaseChatModel":
        """Scoring needs no written answer, and does its own retrying."""
        if not self.base_url:
            from toollab.models.builtin.chat import BuiltInModel

            return BuiltInModel(
                temperature=temperature, stop_requested=stop, only_calls=for_scoring
            )
        from toollab.models import endpoint  # a second to import

        retries = 0 if for_scoring else 1
        return endpoint.connect(self.base_url, self.name, key, temperature, stop, retries=retries)
