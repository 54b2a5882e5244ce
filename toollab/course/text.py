"""A text in a data file: one string, or one for each language."""

from typing import Any

from pydantic import BaseModel, model_validator


class Text(BaseModel, frozen=True, extra="forbid"):
    en: str
    zh: str

    @model_validator(mode="before")
    @classmethod
    def _one_will_do(cls, given: Any) -> Any:
        """A presenter need not write both."""
        if isinstance(given, str):
            return {"en": given, "zh": given}
        if isinstance(given, dict) and len(given) == 1:
            return dict.fromkeys(["en", "zh", *given], *given.values())
        return given

    def __getitem__(self, language: str) -> str:
        return (self.zh if language == "zh" else self.en).strip()
