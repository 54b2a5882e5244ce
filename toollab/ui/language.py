"""Sentences in the visitor's language."""

from contextlib import suppress

import streamlit as st

from toollab.text import translation
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.ui.visitor import visitors_notebooks

NAMES = translation.LANGUAGES


def language() -> str:
    with suppress(LabError):  # the message that the notebook cannot open needs a language too
        if chosen := visitors_notebooks().account.choices.get("language"):
            return str(chosen)
    return translation.browser_language(st.context.locale or "")


def t(template: str, /, **values: object) -> str:
    return say(phrase(template, **values))


def say(sentence: Phrase) -> str:
    return translation.into(language(), sentence)
