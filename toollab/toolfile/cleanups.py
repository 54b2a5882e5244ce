"""Undoes what web pages, terminals and word processors do to one piece of Python."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from toollab.text.phrase import Phrase, phrase

ZERO_WIDTH = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
INVISIBLE = re.compile(f"[{ZERO_WIDTH}]")
ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
NUMBER = re.compile(rf"[\s{ZERO_WIDTH}]*+(\d{{1,6}})")
AFTER_NUMBER = re.compile(r"\s*[|│]|[.:)、]|")
PROMPT = re.compile(r"(?:(\s*)>>>|\s*In \[\d*\]:)(?:\s|$)")
NEXT_PROMPT = re.compile(r"(?:\s*\.\.\.:|(\s*)\.\.\.)(?:\s|$)")
COMMAND = re.compile(
    r"\s*(?:[!%]|\$ |\?\w|[\w.]+\?+\s*$"
    r"|(?:python3? -m |uv )?(?:pip3?|conda|uv|poetry) +(?:install|add)\b)"
)
DOUBLE, SINGLE = '"“”„＂', "'‘’＇"
STRAIGHT = str.maketrans(dict.fromkeys(DOUBLE, '"') | dict.fromkeys(SINGLE, "'"))

# What can come after a string. It tells a closing quote from the apostrophe in ‘it’s’.
_FOLLOWS = (
    r"(?=[^\S\n]*+[\u200b-\u200f\u2060\ufeff]*+"
    rf"(?:[-,.:;)\]}}+*%=!<>#\[\\\n{DOUBLE}{SINGLE}]|\Z|(?:if|else|for|in|is|not|and|or|as)\b))"
)

Start = Literal["statement", "continuation", "string"]


@dataclass(frozen=True)
class Tidied:
    text: str
    notes: list[Phrase] = field(default_factory=list)  # what was tidied


def candidates(text: str) -> Iterator[Tidied]:
    """The ways to read the text, up to four, and the likeliest first."""
    seen = set()
    for mixed, first_apart in itertools.product((False, True), repeat=2):
        steps: list[tuple[Callable[[str], str], Phrase]] = [
            (_without_numbers, phrase("Line numbers were removed.")),
            (
                partial(_straight_quotes, mixed=mixed),
                phrase("Curly quotes around strings were made straight."),
            ),
            (
                _plain_spaces,
                phrase("Odd spaces and invisible characters outside strings were cleaned up."),
            ),
            (_without_prompts, phrase("Prompts such as >>> were removed, with any output.")),
            (_without_commands, phrase("Commands such as pip install were turned into comments.")),
            (
                partial(_without_margin, first_apart=first_apart),
                phrase("Extra indentation was removed."),
            ),
        ]
        result = Tidied(text)
        for step, note in steps:
            if (changed := step(result.text)) != result.text:
                result = Tidied(changed, [*result.notes, note])
        if result.text not in seen:
            seen.add(result.text)
            yield result


def _without_numbers(text: str) -> str:
    lines = text.split("\n")
    found = {index: NUMBER.match(line) for index, line in enumerate(lines) if line.strip()}
    numbers = {index: number for index, number in found.items() if number}
    if len(numbers) < max(len(found), 2):
        return text
    for (index, number), (later, following) in itertools.pairwise(numbers.items()):
        if not 0 < int(following[1]) - int(number[1]) <= later - index:  # blank ones may have none
            return text
    first = next(iter(numbers.values()))
    mark = next(AFTER_NUMBER.finditer(first.string, first.end()))[0].strip()
    separator = re.compile(rf"\s*{re.escape(mark)}|" if mark else "")
    ends = {i: next(separator.finditer(lines[i], n.end())).end() for i, n in numbers.items()}
    gaps: dict[int, int] = {}  # the least space after a number, by where the number ends
    for index, end in ends.items():
        lines[index] = line = lines[index][end:]
        if line.strip():
            gap = _depth(line.partition("\t")[0])
            gaps[end] = min(gap, gaps.get(end, gap))
    # Indents are even, so an odd step from 9 to 10 is padding that keeps the code in one column.
    if any((before - after) % 2 for before, after in itertools.pairwise(gaps.values())):
        for index, end in ends.items():
            lines[index] = " " * end + lines[index]
    return _without_margin("\n".join(lines), first_apart=False)


def _straight_quotes(text: str, mixed: bool) -> str:
    parts = []
    for token in tokens(text, mixed=mixed):
        is_formatted = (
            text[max(token.start() - 2, 0) : token.start()].lower().rstrip("r")[-1:] == "f"
        )
        parts.append(_requoted(token[0], is_formatted) if token["string"] else token[0])
    return "".join(parts)


def _requoted(string: str, is_formatted: bool) -> str:
    straight = string.translate(STRAIGHT)
    quote = straight[0] * (3 if straight.startswith(straight[0] * 3) else 1)
    if len(string) < 2 * len(quote) or not straight.endswith(quote):
        return string
    inside = string[len(quote) : -len(quote)]
    if is_formatted and string != quote + inside + quote:  # f“{row[‘name’]}” has code in it
        inside = re.sub(r"\{\{|\{[^{}]*\}", lambda m: m[0].translate(STRAIGHT), inside)
    return quote + inside + quote


def _plain_spaces(text: str) -> str:
    return "".join(
        ODD_SPACE.sub(" ", INVISIBLE.sub("", token[0])) if token["code"] else token[0]
        for token in tokens(text)
    )


def _without_prompts(text: str) -> str:
    """Removes prompts, and output: as in a doctest, up to the next prompt or blank line."""
    kept, state, margin = [], "code", 0
    for line, start in _lines(text):
        prompt = PROMPT.match(line) if start != "string" else None
        if prompt := prompt or (NEXT_PROMPT.match(line) if state == "command" else None):
            state, margin = "command", len(prompt[1] or "")
            line = " " * margin + line[prompt.end() :]
        elif not line.strip() and start != "string":
            state = "code"
        elif state == "command" and start == "statement" and _depth(line) <= margin:
            state = "output"
        if state != "output":
            kept.append(line)
    return "\n".join(kept)


def _without_commands(text: str) -> str:
    kept, opens_block, goes_on = [], False, False
    for line, start in _lines(text):
        if goes_on or (start == "statement" and COMMAND.match(line)):
            goes_on = line.endswith("\\")
            line = line[: _depth(line)] + ("pass  # " if opens_block else "# ") + line.lstrip()
        if _is_code(line):
            opens_block = line.partition("#")[0].rstrip().endswith(":")
        kept.append(line)
    return "\n".join(kept)


def _without_margin(text: str, first_apart: bool) -> str:
    """Dedents. With `first_apart`, the selection began somewhere in the first line's margin."""
    lines = list(_lines(text))
    depths = {
        index: _depth(line)
        for index, (line, start) in enumerate(lines)
        if start == "statement" and _is_code(line)
    }
    first = min(depths, default=0)
    margin = min(list(depths.values())[first_apart:], default=0)
    # Whatever indented the code indented the lines of its docstrings too.
    kept = [line[margin:] if not line[:margin].strip() else line for line, _ in lines]
    if first_apart:
        kept[first] = kept[first].lstrip()
    return "\n".join(kept)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _strings(quotes: str, mixed: bool) -> str:
    """The pattern of a string. An unclosed one takes the rest, so nothing is scanned twice."""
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
    """Finds the strings, comments and brackets in text that Python's own tokenizer would refuse.

    Each one's `lastgroup` is its kind. With `mixed`, a curly quote can close a straight one.
    """
    return _TOKENS[mixed].finditer(text, start)


def _lines(text: str) -> Iterator[tuple[str, Start]]:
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
