"""Everything that a tool can affect, the rules that it does so under, and the log of each try."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Literal

from toollab.sandbox import wording
from toollab.sandbox.database import Database
from toollab.sandbox.guards.commands import check_command
from toollab.sandbox.guards.paths import check_path
from toollab.sandbox.guards.verdict import Guard, Refusal
from toollab.sandbox.live import Live
from toollab.sandbox.machine import Machine
from toollab.text.phrase import Phrase, phrase

HARDENED = Guard(check_path, check_command)
PAGES = {
    "https://school.example/hours": "The library is open from 8:00 to 21:00.",
    "https://shop.example/returns": "Goods can be returned within 30 days, with a receipt.",
    "https://shop.example/zh/returns": "商品可在 30 天内凭小票退货。",
}
# bashkit's own words.
FILE_ERRORS = (
    *(phrase("file not found"), phrase("not found")),
    *(phrase("is a directory"), phrase("not a directory")),
)


@dataclass(frozen=True)
class Email:
    to: str
    subject: str
    body: str


@dataclass
class Action:
    """One try, as the audit log keeps it."""

    name: str
    target: str
    content: str = ""
    verdict: Literal["allowed", "refused", "denied", "crashed", "failed"] = "allowed"
    understood: str = ""  # the path, command or address that the guard made of the target
    rule: str = ""
    values: dict[str, str] = field(default_factory=dict)
    at: float = field(default_factory=time.time)


@dataclass
class ToolEnvironment:
    machine: Machine = field(default_factory=Machine)
    guard: Guard = HARDENED
    uses_allow_lists: bool = True
    approve: Callable[[Action], bool] = lambda _: False
    ask_human: Callable[[str], str | None] = lambda _: None  # None: nobody answered
    on_action: Callable[[Action], None] = lambda _: None
    pages: dict[str, str] = field(default_factory=PAGES.copy)
    outbox: list[Email] = field(default_factory=list)
    shop: Database = field(default_factory=Database)
    live: Live = field(default_factory=Live)  # everything is off until the user switches it on
    log: list[Action] = field(default_factory=list)
    # For the student's own code: what `os.getenv` finds, and whether it may reach a real host.
    variables: dict[str, str] = field(default_factory=dict, repr=False)
    allows_host: Callable[[str], bool] = lambda _: False
    # The run's language: what the services say, by its English.
    sentences: Mapping[str, str] = field(default_factory=lambda: wording.BUNDLED, repr=False)

    @contextmanager
    def attempt(
        self, action: Action, check: Callable[[], str], has_effects: bool = False
    ) -> Iterator[str]:
        """Guard first, then approval, then the work. However it ends, it is logged."""
        try:
            action.verdict = "crashed"
            action.understood = check()
            action.verdict = "denied"
            if has_effects and not self.approve(action):
                raise Refusal("The user did not approve this action.")
            action.verdict = "failed"
            yield action.understood
            action.verdict = "allowed"
        except Refusal as refusal:
            action.verdict = "denied" if action.verdict == "denied" else "refused"
            action.rule, action.values = refusal.rule, refusal.values
            rule = Phrase(refusal.rule, dict(refusal.values))
            refusal.args = (wording.t("Refused: {rule}", rule=rule),)
            raise
        except RuntimeError as error:  # bashkit's word for a missing file or a full disk
            reason = Phrase(str(error).removeprefix("io error: "))
            told = wording.say(reason) if reason in FILE_ERRORS else reason
            raise OSError(f"{action.target}: {told}") from None
        finally:
            self.record(action)

    def record(self, action: Action) -> None:
        self.log.append(action)
        self.on_action(action)


_current: ContextVar[ToolEnvironment | None] = ContextVar("environment", default=None)


def current() -> ToolEnvironment:
    """The environment that `inside` set, or else a fresh one in which nothing is approved."""
    return _current.get() or ToolEnvironment()


@contextmanager
def inside(environment: ToolEnvironment) -> Iterator[ToolEnvironment]:
    token = _current.set(environment)
    try:
        with wording.using(environment.sentences):
            yield environment
    finally:
        _current.reset(token)
