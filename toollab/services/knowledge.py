"""Keyword search over the shop's policies. A rare word counts for more than a common one."""

import functools
import math
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import TypedDict

from toollab.sandbox.wording import t
from toollab.services import limits

MAX_RESULTS = 5
FILLER = re.compile(
    r"\b(a|an|and|are|be|can|do|does|for|from|how|i|in|is|it|my|of|on|or|the|to|we|what|you)\b"
    r"|可以|需要"
)


class Passage(TypedDict):
    source: str
    excerpt: str


def search(query: str, max_results: int = 3) -> list[Passage]:
    wanted = _terms(limits.text(query, t("query")))
    index = _index()
    found_in = Counter(term for _, terms in index for term in terms & wanted)
    scored = [
        (math.fsum(math.log(1 + len(index) / found_in[term]) for term in terms & wanted), passage)
        for passage, terms in index
    ]
    best = sorted(scored, key=lambda pair: -pair[0])
    return [p for score, p in best[: limits.count(max_results, t("results"), MAX_RESULTS)] if score]


@functools.cache
def _index() -> list[tuple[Passage, set[str]]]:
    policies = tomllib.loads(Path(__file__).with_name("policies.toml").read_text("utf-8"))
    return [
        (Passage(source=source, excerpt=excerpt), _terms(excerpt))
        for source, excerpts in policies.items()
        for excerpt in excerpts
    ]


def _terms(text: str) -> set[str]:
    """English words without their endings. Chinese has no spaces, so pairs of characters."""
    text = FILLER.sub(" ", text.casefold())
    stems = {re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word) for word in re.findall("[a-z]+", text)}
    undoubled = {re.sub(r"(.)\1$", r"\1", stem) for stem in stems}  # "shipp" is "ship"
    return undoubled | set(re.findall(r"(?=([\u4e00-\u9fff]{2}))", text))
