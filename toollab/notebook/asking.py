"""Starts a run with the notebook's tools, settings and choice of model."""

import threading
from collections.abc import Iterator

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab import recorder
from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.recorded import RecordedModel, has_recording, recording_key
from toollab.notebook.approvals import Approvals
from toollab.notebook.notebook import Notebook
from toollab.phrase import LabError
from toollab.runs import Run, Settings


class NeedsModel(LabError):
    """No recording fits, and there is no real model yet."""


def ask(notebook: Notebook, question: str, follows: Run | None = None) -> Run:
    """Returns at once. The run goes on in the background, and saves itself."""
    tools, settings = notebook.workbench.load(), notebook.history.settings
    recorder.check_request(question, tools, settings.tool_choice)
    run, approvals = new_run(question, tools, settings, follows), Approvals()
    run, model = with_model(run, notebook, approvals.stop_requested)
    progress = recorder.record(run, model, tools, notebook.lab.world(approvals.ask))
    return begin(notebook, run, progress, approvals)


def new_run(
    question: str, tools: list[BaseTool], settings: Settings, follows: Run | None = None
) -> Run:
    return Run(
        question=question.strip(),
        source="built-in",
        model_name=weights.MODEL_NAME,
        settings=settings,
        tools=[convert_to_openai_tool(tool) for tool in tools],
        earlier=follows.messages if follows else [],
    )


def begin(notebook: Notebook, run: Run, progress: Iterator[Run], approvals: Approvals) -> Run:
    notebook.history.start(run, progress, approvals)
    notebook.prefer(run_id=run.id)
    return run


def key_for(notebook: Notebook, base_url: str) -> str:
    return notebook.keys.get(base_url) or presets.key_from_environment(base_url)


def with_model(run: Run, notebook: Notebook, stop: threading.Event) -> tuple[Run, BaseChatModel]:
    chosen, temperature = notebook.preferences, run.settings.temperature
    if chosen.uses_endpoint:
        from toollab.models import endpoint  # a second to import

        key = key_for(notebook, chosen.base_url)
        model = endpoint.connect(chosen.base_url, chosen.model_name, key, temperature, stop)
        name = f"{chosen.model_name} @ {presets.label_of(chosen.base_url)}"
        return run.model_copy(update={"source": "endpoint", "model_name": name}), model
    if weights.is_installed():
        return run, BuiltInModel(temperature=temperature, stop_requested=stop)
    key = recording_key(run.question, run.tools, run.settings)
    if run.earlier or not has_recording(key):
        raise NeedsModel(
            "There is no recording for this question with these tools and settings. A real model "
            "has to read them."
        )
    return run.model_copy(update={"source": "recorded"}), RecordedModel(key=key)
