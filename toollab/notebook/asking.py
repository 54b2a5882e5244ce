"""Starts a run with the notebook's tools, settings and choice of model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from toollab import loop, recorder
from toollab.direct_call import read_context
from toollab.models.builtin import weights
from toollab.models.recorded import recording, recording_key
from toollab.models.scripted import ScriptedModel
from toollab.models.student import StudentModel
from toollab.notebook.notebook import Notebook
from toollab.notebook.pauses import Pauses
from toollab.notebook.stepping import execute_on_request
from toollab.phrase import Phrase, phrase
from toollab.runs import Run, Settings, ToolSource
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.tools import tools_in

Say = Callable[[Phrase], str]  # puts a sentence into the student's language
CLOSING = phrase("(The script ends here. A real model would now read the result and answer.)")

Way = Literal["usual", "step-live", "be-the-model"]
Player = Literal["built-in", "endpoint", "student"]


def ask(notebook: Notebook, question: str, follows: Run | None = None, way: Way = "usual") -> Run:
    """Returns at once. The run goes on in the background, and saves itself."""
    sources, settings = notebook.workbench.sources(), notebook.history.settings
    conversation = notebook.history.conversation_after(follows)
    earlier = follows.messages if follows else []
    run, tools = new_run(question, sources, settings, earlier, conversation=conversation)
    recorder.check_request(question, tools, settings.tool_choice)
    read_context(settings.context)
    conversation.keep_only([source.text for source in sources])
    run = _start(notebook, run, tools, way)
    notebook.history.keep_conversation(run, conversation, follows)
    return run


def ask_without_tools(notebook: Notebook, original: Run) -> Run:
    settings = original.settings.model_copy(update={"tool_choice": "auto"})
    run, tools = new_run(original.question, [], settings, original.earlier, original.id)
    return _start(notebook, run, tools, "usual")


def _start(notebook: Notebook, run: Run, tools: list[BaseTool], way: Way) -> Run:
    pauses = Pauses()
    run, model = with_model(run, notebook, pauses, "student" if way == "be-the-model" else None)
    world = notebook.lab.world(pauses.approve, pauses.ask_human, pauses.ask_host)
    execute: loop.Execute = (
        partial(execute_on_request, pauses) if way == "step-live" else loop.execute
    )
    return begin(notebook, run, recorder.record(run, model, tools, world, execute), pauses)


def new_run(
    question: str,
    sources: list[ToolSource],
    settings: Settings,
    earlier: Sequence[dict[str, Any]] = (),
    forked_from: str | None = None,
    conversation: Conversation | None = None,
) -> tuple[Run, list[BaseTool]]:
    tools, schemas = tools_in(sources, conversation)
    run = Run(
        question=question.strip(),
        source="built-in",
        model_name=weights.MODEL_NAME,
        settings=settings,
        tools=schemas,
        sources=sources,
        earlier=list(earlier),
        forked_from=forked_from,
    )
    return run, tools


def begin(notebook: Notebook, run: Run, progress: Iterator[Run], pauses: Pauses) -> Run:
    notebook.history.start(run, progress, pauses)
    notebook.prefer(run_id=run.id)
    return run


def with_model(
    run: Run, notebook: Notebook, pauses: Pauses, player: Player | None = None
) -> tuple[Run, BaseChatModel]:
    """Without a `player`, the one chosen on the Model page."""
    if player == "student":
        student = StudentModel(write=partial(pauses.wait, "reply"))
        return run.model_copy(update={"source": "student", "model_name": ""}), student
    chosen = notebook.preferences
    choice = replace(chosen, uses_endpoint=player == "endpoint").model if player else chosen.model
    run = run.model_copy(update={"source": choice.source, "model_name": choice.label})
    if model := notebook.person.model(
        choice, run.settings.temperature, pauses.stop_requested, False
    ):
        return run, model
    key = "" if run.earlier else recording_key(run.question, run.tools, run.settings)
    return run.model_copy(update={"source": "recorded"}), recording(key)


def scripted(
    run: Run, calls: Sequence[tuple[str, dict[str, Any]]], say: Say
) -> tuple[Run, ScriptedModel]:
    labelled = run.model_copy(update={"source": "scripted", "model_name": ""})
    return labelled, ScriptedModel(calls=list(calls), closing=say(CLOSING))
