"""From a choice of model to a model that can be asked."""

import threading
from typing import TYPE_CHECKING

from langchain_core.language_models import BaseChatModel

from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.choice import ModelChoice
from toollab.models.recorded import RecordedModel, has_recording
from toollab.phrase import LabError

if TYPE_CHECKING:
    from toollab.notebook.notebook import Notebook


class NeedsModel(LabError):
    """No recording fits, and there is no real model yet."""


def key_for(notebook: "Notebook", base_url: str) -> str:
    return notebook.keys.get(base_url) or presets.key_from_environment(base_url)


def real_model(
    notebook: "Notebook",
    choice: ModelChoice,
    temperature: float,
    stop: threading.Event,
    for_scoring: bool = False,
) -> BaseChatModel | None:
    """None until the built-in model is downloaded."""
    if not choice.base_url:
        model = BuiltInModel(temperature=temperature, stop_requested=stop, only_calls=for_scoring)
        return model if weights.is_installed() else None
    if choice.base_url != notebook.preferences.base_url:
        raise LabError(
            "This was set up for {url}. Connect to it on the Model page first.", url=choice.base_url
        )
    from toollab.models import endpoint  # a second to import

    key, retries = key_for(notebook, choice.base_url), 0 if for_scoring else 1
    return endpoint.connect(choice.base_url, choice.name, key, temperature, stop, retries=retries)


def recording(key: str) -> RecordedModel:
    if not has_recording(key):
        raise NeedsModel(
            "There is no recording for this question with these tools and settings. A real model "
            "has to read them."
        )
    return RecordedModel(key=key)
