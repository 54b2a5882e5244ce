"""Starts a notebook's runs. Every one goes through `start_run`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from langchain_core.language_models import BaseChatModel

from toollab import loop
from toollab.models.recorded import recording, recording_key
from toollab.models.scripted import ScriptedModel
from toollab.models.settings import Settings, check_lengths
from toollab.models.student import StudentModel
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs import recorder
from toollab.runs.direct_call import read_context
from toollab.runs.pauses import Pauses
from toollab.runs.record import Run
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import Phrase, phrase
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.tools import ToolSource, tools_in

Say = Callable[[Phrase], str]  # puts a sentence into the student's language
CLOSING = phrase("(The script ends here. A real model would now read the result and answer.)")

Player = Literal["built-in", "endpoint", "student"]


def ask_without_tools(notebook: Notebook, original: Run) -> Run:
    settings = original.settings.model_copy(update={"tool_choice": "auto"})
    return start_run(
        notebook, original.question, [], settings, earlier=original.earlier, forked_from=original.id
    )


def start_run(
    notebook: Notebook,
    question: str,
    sources: list[ToolSource],
    settings: Settings,
    *,
    check: bool = False,  # refuse a bad question, tool_choice or context before it is a run
    player: Player | ScriptedModel | None = None,  # None: as chosen on the Model page
    wrap_model: Callable[[BaseChatModel], BaseChatModel] = lambda model: model,
    pauses: Pauses | None = None,  # those that `environment` or `execute` wait on
    environment: ToolEnvironment | None = None,  # None: the notebook's own sandbox
    execute: loop.Execute = loop.execute,
    earlier: Sequence[dict[str, Any]] = (),
    forked_from: str | None = None,
    conversation: Conversation | None = None,
    on_step: Callable[[Run], Run] = lambda run: run,  # sees each step before it is saved
) -> Run:
    """Returns at once. The run goes on in the background, and saves itself."""
    pauses = pauses or Pauses()
    tools, schemas = tools_in(sources, conversation)
    if check:
        recorder.check_request(question, tools, settings.tool_choice)
        check_lengths(settings)
        read_context(settings.context)
    if conversation:
        conversation.keep_only([source.text for source in sources])
    key = "" if earlier else recording_key(question, schemas, settings)
    source, model_name, model = _model_for(notebook, player, settings, pauses, key)
    run = Run(
        question=question.strip(),
        source=source,
        model_name=model_name,
        settings=settings,
        tools=schemas,
        sources=sources,
        earlier=list(earlier),
        forked_from=forked_from,
    )
    environment = environment or NotebookSandbox.of(notebook).environment(
        pauses.approve, pauses.ask_human, pauses.ask_host
    )
    progress = recorder.record(run, wrap_model(model), tools, environment, execute)
    History.of(notebook).start(run, map(on_step, progress), pauses)
    notebook.prefer(run_id=run.id)
    return run


def scripted(calls: Sequence[tuple[str, dict[str, Any]]], say: Say) -> ScriptedModel:
    return ScriptedModel(calls=list(calls), closing=say(CLOSING))


def _model_for(
    notebook: Notebook,
    player: Player | ScriptedModel | None,
    settings: Settings,
    pauses: Pauses,
    key: str,
) -> tuple[str, str, BaseChatModel]:
    """The run's source, its model's name, and the model. A recording stands in if need be."""
    if isinstance(player, ScriptedModel):
        return "scripted", "", player
    if player == "student":
        return "student", "", StudentModel(write=partial(pauses.wait, "reply"))
    chosen = notebook.preferences
    choice = replace(chosen, uses_endpoint=player == "endpoint").model if player else chosen.model
    if model := notebook.account.model(choice, settings.temperature, pauses.stop_requested, False):
        return choice.source, choice.label, model
    return "recorded", choice.label, recording(key)
