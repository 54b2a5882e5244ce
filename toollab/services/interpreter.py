"""Runs Python that a model wrote: in the same interpreter as student code, with no way out."""

from toollab.sandbox import jobs
from toollab.sandbox.environment import Action, current
from toollab.sandbox.python.interpreter import Interpreter
from toollab.sandbox.wording import t

SECONDS = 3


def run(code: str) -> str:
    with current().attempt(Action("run_python", code), lambda: code), jobs.job() as job:
        shown = Interpreter(code, SECONDS).run()
    return job.printed + (shown or "") or t("(no output)")
