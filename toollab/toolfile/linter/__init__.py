"""Notices what makes a model misuse a tool, or LangChain misread it."""

from dataclasses import dataclass
from typing import Literal

from toollab.text.phrase import Phrase

# Data files refer to these by name: the reference page's checklist has an item for each.
Rule = Literal[
    "vague",
    "no-when",
    "overlap",
    "bad-name",
    "duplicate-name",
    "undescribed",
    "range-in-prose",
    "complex",
    "reserved-parameter",
    "unnamed-parameter",
    "alias",
    "lost-option",
    "awkward-type",
    "none-default",
    "name-mismatch",
    "default-mismatch",
    "args-not-parsed",
    "full-width-colon",
    "docstring-ignored",
]


@dataclass(frozen=True)
class Finding:
    rule: Rule
    reason: Phrase
    fix: Phrase
