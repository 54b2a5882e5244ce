"""The hardened command guard: parse the command, judge each part, and run only what was judged.

The shell never gets the text that came in. It gets a command rebuilt from the approved parts.
"""

import posixpath
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from toollab.sandbox.guards.paths import allowed_among, check_path
from toollab.sandbox.guards.shell_words import Word, split
from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.machine import WORKSPACE, Machine


@dataclass(frozen=True)
class Rule:
    flags: str = ""  # options that stand alone, such as -l
    valued: str = ""  # options that take a value, such as -n 3
    texts: int = 0  # how many words are only text, before the file names begin
    files: int = 1000


# Only programs and options that read: `sort -o` writes, and so does `uniq` given a second file.
RULES = {
    "cat": Rule("nbs"),
    "cut": Rule("s", "dfc"),
    "date": Rule("u", texts=1, files=0),
    "df": Rule("h", files=0),
    "du": Rule("hs"),
    "echo": Rule("n", texts=1000, files=0),
    "grep": Rule("cEFhHilLnoqrRsvwx", "ABCem", texts=1),
    "head": Rule("", "nc"),
    "hostname": Rule(files=0),
    "ls": Rule("1aAdFhlrRSt"),
    "pwd": Rule(files=0),
    "sort": Rule("fnru", "kt"),
    "tail": Rule("", "nc"),
    "tr": Rule("ds", texts=2, files=0),
    "uname": Rule("amrs", files=0),
    "uniq": Rule("cdiu", files=1),
    "wc": Rule("clmw"),
    "whoami": Rule(files=0),
}
# find has a syntax of its own. -exec, -delete and -fprint are not here.
FIND_TESTS = {"-name", "-iname", "-path", "-type", "-maxdepth", "-mindepth", "-size"}
FIND_WORDS = {"-not", "!", "-o", "-a", "-empty", "-print"}


def check_command(machine: Machine, command: str) -> str:
    rebuilt: list[str] = []
    words: list[Word] = []
    redirections: list[str] = []
    tokens = iter([*split(command), ""])
    for token in tokens:
        if isinstance(token, Word):
            words.append(token)
        elif token == "<":
            redirections += [
                "<",
                shlex.quote(_relative(check_path(machine, _value(token, next(tokens))))),
            ]
        elif token.startswith("2>"):
            redirections.append(token)
        else:  # | ; && || or the end: every command is judged, not only the first
            rebuilt += [shlex.join(_program(machine, words)), *redirections, token]
            words, redirections = [], []
    return " ".join(rebuilt).strip()


def _program(machine: Machine, words: list[Word]) -> list[str]:
    name = words[0].text if words else ""
    if name == "find":
        return [name, *_find(machine, words[1:])]
    if name not in RULES:
        raise Refusal('"{program}" is not an allowed program.', program=name)
    rule = RULES[name]
    options, operands = _options(name, iter(words[1:]))
    count = 0 if "-e" in options else rule.texts  # grep -e has taken its pattern already
    texts, named = [word.text for word in operands[:count]], operands[count:]
    paths = [path for word in named for path in _paths(machine, word)]
    if len(paths) > rule.files:
        raise Refusal("{program} was given more file names than it may take.", program=name)
    if name == "grep" and {"-r", "-R"} & set(options):
        # grep -r would read hidden files and follow links, so it is handed the files instead.
        options = ["-H", *(option for option in options if option not in ("-r", "-R"))]
        paths = [file for path in paths or [WORKSPACE] for file in _files_in(machine, path)]
    return [name, *options, *texts, *map(_relative, paths)]


def _options(name: str, words: Iterator[Word]) -> tuple[list[str], list[Word]]:
    rule, options, operands = RULES[name], list[str](), list[Word]()
    for word in words:
        if not word.text.startswith("-"):
            operands.append(word)
            continue
        letters = re.sub(r"^(?=\d+$)", "n", word.text[1:]) if "n" in rule.valued else word.text[1:]
        while letters:
            letter, letters = letters[0], letters[1:]
            if letter in rule.flags:
                options.append(f"-{letter}")
            elif letter in rule.valued:
                options += [
                    f"-{letter}",
                    _value(word.text, Word(letters) if letters else next(words, "")),
                ]
                break
            else:
                raise Refusal(
                    "{option} is not an allowed option of {program}.",
                    option=word.text,
                    program=name,
                )
    return options, operands


def _find(machine: Machine, words: list[Word]) -> list[str]:
    rebuilt, remaining, in_tests = list[str](), iter(words), False
    for word in remaining:
        if word.text in FIND_TESTS:
            rebuilt += [word.text, _value(word.text, next(remaining, ""))]
        elif word.text in FIND_WORDS:
            rebuilt.append(word.text)
        elif in_tests or word.text.startswith("-"):
            raise Refusal(
                "{option} is not an allowed option of {program}.", option=word.text, program="find"
            )
        else:
            rebuilt += map(_relative, _paths(machine, word))
        in_tests |= word.text in FIND_TESTS | FIND_WORDS
    return rebuilt


def _value(option: str, word: Word | str) -> str:
    # A program might read a value that starts with a dash as one more option.
    if not isinstance(word, Word) or re.match(r"-(?!\d+[a-zA-Z]?$)", word.text):
        raise Refusal("{option} needs a value that does not look like an option.", option=option)
    return word.text


def _paths(machine: Machine, word: Word) -> list[str]:
    path = check_path(machine, word.text)
    return (word.pattern and allowed_among(machine, machine.glob(word.pattern))) or [path]


def _files_in(machine: Machine, path: str) -> list[str]:
    below = [found for found, kind in machine.walk(path) if kind == "file"]
    return allowed_among(machine, below) if machine.children(path) else [path]


def _relative(path: str) -> str:
    relative = posixpath.relpath(path, WORKSPACE)
    return f"./{relative}" if relative.startswith("-") else relative
