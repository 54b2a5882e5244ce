"""Sentences for people. They are written in English, and the pages translate them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Phrase:
    """A sentence kept apart from its values, so that it can be translated later."""

    template: str
    values: dict[str, str] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def phrase(template: str, /, **values: object) -> Phrase:
    return Phrase(template, {name: str(value) for name, value in values.items()})


class LabError(Exception):
    """An expected failure. Its message says what happened and what to try."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = phrase(template, **values)
        super().__init__(str(self.phrase))
