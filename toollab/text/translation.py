"""Translates sentences. English is written in the code, and each other language has a catalogue."""

import functools
import re
from pathlib import Path

from babel import negotiate_locale
lazy from babel.messages.pofile import read_po

from toollab.text.phrase import Phrase

LANGUAGES = {"en": "English", "zh": "中文"}
LOCALES = Path(__file__).with_name("locales")
# The context of sample questions and tool descriptions. They are replaced inside a student's
# work, where a text that happens to match a button's label must be left alone.
SAMPLE = "sample"
# The context of the strings in a shipped tool's body, as they are written between their quotes.
RESULT = "result"


def into(language: str, phrase: Phrase) -> str:
    return phrase.translated(sentences(language))


def browser_language(accepted: str) -> str:
    """Our language for a locale, or for the first one in an Accept-Language header."""
    first = re.split("[,; ]", accepted.lower().replace("-", "_"))[0]
    return negotiate_locale([first], LANGUAGES) or "en"


def sentences(language: str, context: str | None = None) -> dict[str, str]:
    """Each translation, by its English."""
    has_catalogue = language != "en" and language in LANGUAGES
    return _read(language).get(context, {}) if has_catalogue else {}


def chinese() -> dict[str, str]:
    return sentences("zh")


@functools.cache
def _read(language: str) -> dict[str | None, dict[str, str]]:
    by_context: dict[str | None, dict[str, str]] = {}
    with (LOCALES / f"{language}.po").open("rb") as file:
        for message in read_po(file):
            if message.id and message.string and not message.fuzzy:
                by_context.setdefault(message.context, {})[str(message.id)] = str(message.string)
    return by_context
