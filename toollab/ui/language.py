"""English is written in the code, and zh/ holds the Chinese for each sentence."""

import functools
import tomllib
from contextlib import suppress
from pathlib import Path

import streamlit as st

from toollab.notebook.library import own_library
from toollab.phrase import LabError, Phrase

NAMES = {"en": "English", "zh": "中文"}


def language() -> str:
    with suppress(LabError):  # the message that the notebook cannot open needs a language too
        if chosen := own_library().person.choices.get("language"):
            return str(chosen)
    return "zh" if (st.context.locale or "").lower().startswith("zh") else "en"


def t(template: str, /, **values: object) -> str:
    return _translated(template).format_map(values)


def say(phrase: Phrase) -> str:
    values = {name: say(v) if isinstance(v, Phrase) else v for name, v in phrase.values.items()}
    return str(Phrase(_translated(phrase.template), dict(values)))


def _translated(template: str) -> str:
    return chinese().get(template, template) if language() == "zh" else template


@functools.cache
def chinese() -> dict[str, str]:
    files = Path(__file__).with_name("zh").glob("*.toml")
    return {en: zh for file in files for en, zh in tomllib.loads(file.read_text("utf-8")).items()}
