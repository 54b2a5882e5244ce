"""English is written in the code, and zh/ holds the Chinese for each sentence."""

import functools
import tomllib
from pathlib import Path

from toollab.phrase import Phrase


def into(language: str, phrase: Phrase) -> str:
    template = chinese().get(phrase.template) if language == "zh" else None
    values: dict[str, str | Phrase] = {
        name: into(language, value) if isinstance(value, Phrase) else value
        for name, value in phrase.values.items()
    }
    return str(Phrase(template or phrase.template, values))


@functools.cache
def chinese() -> dict[str, str]:
    files = Path(__file__).with_name("zh").glob("*.toml")
    return {en: zh for file in files for en, zh in tomllib.loads(file.read_text("utf-8")).items()}
