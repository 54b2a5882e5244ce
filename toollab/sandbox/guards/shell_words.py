"""Splits a command into words and operators. Any other shell syntax is refused, not guessed at."""

import glob
import re
from dataclasses import dataclass

from toollab.sandbox.guards.verdict import Refusal

MAX_COMMAND_CHARACTERS = 1000

PIECE = r"""'(?P<single>[^']*)'|"(?P<double>(?:[^"\\$`]|\\.|\$(?="))*)"|\\(?P<escaped>.)"""
PIECE += r"""|(?P<plain>[^\s'"\\|&;<>()$`{}~#]|(?<=\S)[~#])"""
TOKEN = re.compile(rf"(?P<operator>2>&1|2> ?/dev/null|&&|\|\||[|;<])|(?P<word>(?:{PIECE})+)|[ \t]+")


@dataclass(frozen=True)
class Word:
    text: str  # with its quotes taken off, so r''m is rm
    pattern: str | None = None  # if it has a wildcard outside quotes


def split(command: str) -> list[Word | str]:
    """Words, and operators as plain strings."""
    command = command.strip()
    if (
        len(command) > MAX_COMMAND_CHARACTERS
        or not re.sub("[\t\u3000]", " ", command).isprintable()
    ):
        raise Refusal("The command is too long, or holds a line break or a control character.")
    tokens: list[Word | str] = []
    position = 0
    while position < len(command):
        token = TOKEN.match(command, position)
        if token is None:
            raise Refusal(
                "{text} is shell syntax that could write, expand or run something unseen.",
                text=command[position : position + 20],
            )
        if token["operator"] or token["word"]:
            tokens.append(token["operator"] or _word(token["word"]))
        position = token.end()
    return tokens


def _word(typed: str) -> Word:
    text = pattern = ""
    for piece in re.finditer(PIECE, typed):
        part = piece[str(piece.lastgroup)]
        if piece.lastgroup == "double":
            part = re.sub(r'\\(["\\$`])', r"\1", part)
        text += part
        pattern += part if piece.lastgroup == "plain" else glob.escape(part)
    return Word(text, pattern if pattern != glob.escape(text) else None)
