"""Asks a question with the Studio's tools."""

from functools import partial
from typing import Literal

from toollab import loop
from toollab.notebook.asking import start_run
from toollab.notebook.notebook import Notebook
from toollab.notebook.pauses import Pauses
from toollab.notebook.stepping import execute_on_request
from toollab.runs import Run

Way = Literal["usual", "step-live", "be-the-model"]


def ask(notebook: Notebook, question: str, follows: Run | None = None, way: Way = "usual") -> Run:
    conversation, pauses = notebook.history.conversation_after(follows), Pauses()
    run = start_run(
        notebook,
        question,
        notebook.workbench.sources(),
        notebook.history.settings,
        check=True,
        player="student" if way == "be-the-model" else None,
        pauses=pauses,
        execute=partial(execute_on_request, pauses) if way == "step-live" else loop.execute,
        earlier=follows.messages if follows else [],
        conversation=conversation,
    )
    notebook.history.keep_conversation(run, conversation, follows)
    return run
