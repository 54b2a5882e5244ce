"""What the services tell a tool, in the language of the run. The model reads it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from toollab.text.phrase import Phrase, phrase

# Only a take-home project has this file, since it has one language and no catalogues.
BUNDLED_FILE = Path(__file__).with_suffix(".json")
BUNDLED: Mapping[str, str] = json.loads(BUNDLED_FILE.read_bytes()) if BUNDLED_FILE.exists() else {}

_sentences: ContextVar[Mapping[str, str]] = ContextVar("sentences", default=BUNDLED)


def t(template: str, /, **values: object) -> str:
    return say(phrase(template, **values))


def say(sentence: Phrase) -> str:
    return sentence.translated(_sentences.get())


@contextmanager
def using(sentences: Mapping[str, str]) -> Iterator[None]:
    """`sentences` holds each translation, by its English."""
    token = _sentences.set(sentences)
    try:
        yield
    finally:
        _sentences.reset(token)
