"""What a guard answers."""

from collections.abc import Callable
from dataclasses import dataclass

from toollab.sandbox.machine import Machine


class Refusal(PermissionError):
    """The rule that said no. It is kept apart from its values, so that it can be translated."""

    def __init__(self, rule: str, /, **values: object) -> None:
        self.rule = rule
        self.values = {name: str(value) for name, value in values.items()}
        super().__init__(f"Refused: {rule.format_map(self.values)}")


@dataclass(frozen=True)
class Guard:
    """A check of paths and one of commands. Each gives what to open or run, or raises Refusal."""

    # Gets the name and the action: "read", "list", "delete", or a mode of writing.
    path: Callable[[Machine, str, str], str]
    command: Callable[[Machine, str], str]
