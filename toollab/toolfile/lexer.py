"""Finds the strings, comments and brackets in text that Python's own tokenizer would refuse."""

import re
from collections.abc import Iterator
from typing import Literal

DOUBLE, SINGLE = '"“”„＂', "'‘’＇"
STRAIGHT = str.maketrans(dict.fromkeys(DOUBLE, '"') | dict.fromkeys(SINGLE, "'"))

# What can come after a string. It tells a closing quote from the apostrophe in ‘it’s’.
_FOLLOWS = (
    r"(?=[^\S\n]*+[\u200b-\u200f\u2060\ufeff]*+"
    rf"(?:[-,.:;)\]}}+*%=!<>#\[\\\n{DOUBLE}{SINGLE}]|\Z|(?:if|else|for|in|is|not|and|or|as)\b))"
)

Start = Literal["statement", "continuation", "string"]


def _strings(quotes: str, mixed: bool) -> str:
    """An unclosed string takes the rest of its line or text, so nothing is scanned twice."""
    straight, opening, closing = quotes[0], quotes[1], quotes[2]
    quoted_words = rf"{opening}\w[^{quotes}\n]*+{closing}(?=[^{quotes}\n]*+[{quotes}])"
    exact = [
        rf"{straight}{{3}}(?:\\.|(?!{straight}{{3}}).)*+(?:{straight}{{3}})?",
        rf"(?![{quotes}]{{3}}){straight}(?:\\.|[^{straight}\n])*+{straight}?",
    ]
    curly = [
        rf"[{quotes}]{{3}}(?:\\.|(?![{quotes}]{{3}}(?![{quotes}])).)*+(?:[{quotes}]{{3}})?",
        rf"[{quotes}](?:\\.|{quoted_words}|(?![{quotes}]{_FOLLOWS})[^\n])*+[{quotes}]?",
    ]
    return "|".join(curly if mixed else exact + curly)


_TOKENS = {
    mixed: re.compile(
        rf"(?P<string>{_strings(DOUBLE, mixed)}|{_strings(SINGLE, mixed)})"
        r"|(?P<comment>#[^\n]*)|(?P<newline>\\?\n)|(?P<open>[(\[{])|(?P<close>[)\]}])"
        rf"|(?P<code>[^{DOUBLE}{SINGLE}#\n\\()\[\]{{}}]+|\\)",
        re.DOTALL,
    )
    for mixed in (False, True)
}


def tokens(text: str, start: int = 0, mixed: bool = False) -> Iterator[re.Match[str]]:
    """Each one's `lastgroup` is its kind. With `mixed`, a curly quote can close a straight one."""
    return _TOKENS[mixed].finditer(text, start)


def lines(text: str) -> Iterator[tuple[str, Start]]:
    """Each line, with what its first character is part of."""
    starts: list[Start] = ["statement"]
    depth = 0
    for token in tokens(text):
        match token.lastgroup:
            case "string":
                starts.extend("string" for _ in range(token[0].count("\n")))
            case "open":
                depth += 1
            case "close":
                depth = max(depth - 1, 0)
            case "newline":
                starts.append("continuation" if depth or token[0] != "\n" else "statement")
    return zip(text.split("\n"), starts, strict=True)
