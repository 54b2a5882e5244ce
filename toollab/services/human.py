"""Putting a question to the person at the keyboard."""

from toollab.sandbox import jobs
from toollab.sandbox.environment import current
from toollab.sandbox.wording import t
from toollab.services import limits


def ask(question: str) -> str:
    question = limits.text(question, t("question"), 1000)
    with jobs.clock_stopped():
        reply = current().ask_human(question)
    if reply is None:
        raise ValueError(t("Nobody answered. Put the question to the user in your reply instead."))
    return reply
