"""Asks a question with the Studio's tools."""

from functools import partial
from typing import Literal

from toollab import loop
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import start_run
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs.pauses import Pauses
from toollab.runs.record import Run
from toollab.runs.stepping import execute_on_request

Way = Literal["usual", "step-live", "be-the-model"]


def ask(notebook: Notebook, question: str, follows: Run | None = None, way: Way = "usual") -> Run:
    conversation, pauses = History.of(notebook).conversation_after(follows), Pauses()
    settings = History.of(notebook).settings
    if follows and not follows.tools:  # a conversation without tools goes on without them
        sources, settings = [], settings.model_copy(update={"tool_choice": "auto"})
    else:
        sources = StudioTools.of(notebook).sources()
    run = start_run(
        notebook,
        question,
        sources,
        settings,
        check=True,
        player="student" if way == "be-the-model" else None,
        pauses=pauses,
        execute=partial(execute_on_request, pauses) if way == "step-live" else loop.execute,
        earlier=follows.messages if follows else [],
        conversation=conversation,
    )
    History.of(notebook).keep_conversation(run, conversation, follows)
    return run
