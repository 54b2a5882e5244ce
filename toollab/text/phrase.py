"""Sentences for people. They are written in English, and the pages translate them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Phrase:
    """A sentence kept apart from its values, so that it can be translated later."""

    template: str
    values: dict[str, str | Phrase] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        # Not str.format: a template from an opened file could reach into objects with it.
        return re.sub(
            r"\{(\w+)\}", lambda slot: str(self.values.get(slot[1], slot[0])), self.template
        )

    def translated(self, sentences: Mapping[str, str]) -> str:
        """`sentences` holds each translation, by its English."""
        values: dict[str, str | Phrase] = {
            name: value.translated(sentences) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return str(Phrase(sentences.get(self.template, self.template), values))

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Phrase:
        values = saved["values"].items()
        nested = {name: cls.from_json(v) if isinstance(v, dict) else v for name, v in values}
        return cls(saved["template"], nested)


def phrase(template: str, /, **values: object) -> Phrase:
    return Phrase(template, {name: _translatable(value) for name, value in values.items()})


class LabError(Exception):
    """An expected failure. Its message says what happened and what to try."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = phrase(template, **values)
        super().__init__(str(self.phrase))


def _translatable(value: object) -> str | Phrase:
    """A value as text. A reason that is a sentence of ours stays a Phrase."""
    if isinstance(value, LabError):
        return value.phrase
    return value if isinstance(value, Phrase) else str(value)
