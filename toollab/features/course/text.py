"""What the course's data files are made of: tables, and texts in several languages."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, model_validator

from toollab.text.translation import LANGUAGES


class Strict(BaseModel, frozen=True, extra="forbid"):
    """A table in a data file. A misspelt key is an error, not a silent default."""


class Text(BaseModel, frozen=True, extra="allow"):
    """One string, or one for each language."""

    en: str
    __pydantic_extra__: dict[str, str]  # the other languages

    @model_validator(mode="before")
    @classmethod
    def _one_will_do(cls, given: Any) -> Any:
        """A language that is left out gets the English, or else the first text."""
        texts = {"en": given} if isinstance(given, str) else given
        if not (isinstance(texts, dict) and texts):
            return given
        require_languages(texts)
        return dict.fromkeys(LANGUAGES, texts.get("en", next(iter(texts.values())))) | texts

    def __getitem__(self, language: str) -> str:
        return getattr(self, language, self.en).strip()


def require_languages(codes: Iterable[str]) -> None:
    if unknown := set(codes) - set(LANGUAGES):
        raise ValueError(f"{min(unknown)} is not one of the languages: {', '.join(LANGUAGES)}")
