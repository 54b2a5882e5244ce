"""Which model is meant. It holds no key, so it can be saved."""

from dataclasses import dataclass

from toollab.models import presets
from toollab.models.builtin import weights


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
