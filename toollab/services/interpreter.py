"""Runs Python that a model wrote: in the same sandbox as student code, but with no services."""

from toollab.sandbox import python
from toollab.sandbox.world import Action, current

SECONDS = 3


def run(code: str) -> str:
    with current().attempt(Action("run_python", code), lambda: code), python.job() as job:
        value = python.Interpreter(SECONDS, with_services=False).run(code)
    return job.printed + ("" if value is None else repr(value)) or "(no output)"
