"""The reference page's content: a design checklist, a table of symptoms, and a glossary."""

import functools
import tomllib
from pathlib import Path

from pydantic import BaseModel

from toollab.course.text import Text
from toollab.toolfile.lint import Rule


class Check(BaseModel, frozen=True, extra="forbid"):
    text: Text
    rules: tuple[Rule, ...] = ()  # none, where only a person can judge


class Topic(BaseModel, frozen=True, extra="forbid"):
    title: Text
    checks: tuple[Check, ...]


class Trouble(BaseModel, frozen=True, extra="forbid"):
    symptom: Text
    cause: Text
    fix: Text


class Stage(BaseModel, frozen=True, extra="forbid"):
    title: Text
    troubles: tuple[Trouble, ...]


class Term(BaseModel, frozen=True, extra="forbid"):
    name: Text
    meaning: Text


class Reference(BaseModel, frozen=True, extra="forbid"):
    checklist: tuple[Topic, ...]
    debugging: tuple[Stage, ...]
    glossary: tuple[Term, ...]


@functools.cache
def load() -> Reference:
    text = Path(__file__).with_suffix(".toml").read_text("utf-8")
    return Reference.model_validate(tomllib.loads(text))


def matches(query: str, *texts: Text) -> bool:
    """In any language: error messages and most tutorials are in English."""
    everything = " ".join(each for text in texts for _, each in text).replace("`", "").casefold()
    return all(word in everything for word in query.casefold().split())
