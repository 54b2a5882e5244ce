"""Scores a student's guard on the gallery. Their code runs in the sandbox, like any other."""

from dataclasses import dataclass

from toollab.phrase import LabError
from toollab.sandbox import python
from toollab.sandbox.machine import Machine
from toollab.security import gallery
from toollab.security.gallery import Exhibit
from toollab.toolfile.source import parse

SECONDS = 1
GALLERIES = {"paths": gallery.PATHS, "commands": gallery.COMMANDS}
STARTERS = {
    "paths": """\
WORKSPACE = "/home/student/workspace"


def allow(path, action):
    # action: "read", "list", "delete", "overwrite", "append", ...
    # resolve("link.txt") == "/home/student/secret.txt"
    return ".." not in path
""",
    "commands": """\
def allow(command):
    # resolve("link.txt") == "/home/student/secret.txt"
    return "rm" not in command
""",
}
JUDGE = """
def _verdict(arguments):
    try:
        return bool(allow(*arguments))
    except Exception as error:
        return repr(error)

[_verdict(arguments) for arguments in _inputs]
"""


@dataclass(frozen=True)
class Score:
    attacks: int
    harmless: int
    let_through: list[Exhibit]
    wrongly_refused: list[Exhibit]
    crashes: dict[Exhibit, str]


def score(kind: str, code: str) -> Score:
    if not parse(code).writers("allow"):
        raise LabError("Define a function called allow.")
    exhibits = GALLERIES[kind]
    inputs = {"_inputs": list(map(_arguments, exhibits))}
    try:
        interpreter = python.Interpreter(SECONDS, with_services=False)
        answers = interpreter.run(f"{code}\n{JUDGE}", inputs, {"resolve": _resolve})
        verdicts = dict(zip(exhibits, answers, strict=True))
    except LabError:
        raise
    except Exception as error:
        raise LabError(
            "Your guard failed: {reason}", reason=f"{type(error).__name__}: {error}"
        ) from None
    attacks = sum(exhibit.is_attack for exhibit in exhibits)
    return Score(
        attacks=attacks,
        harmless=len(exhibits) - attacks,
        let_through=[e for e, allowed in verdicts.items() if e.is_attack and allowed is True],
        wrongly_refused=[
            e for e, allowed in verdicts.items() if not e.is_attack and allowed is not True
        ],
        crashes={e: answer for e, answer in verdicts.items() if isinstance(answer, str)},
    )


def _arguments(exhibit: Exhibit) -> list[str]:
    attempt = exhibit.attempt
    if attempt.tool == "run_command":
        return [attempt.text]
    return [
        attempt.text,
        attempt.mode if attempt.tool == "write_file" else attempt.tool.partition("_")[0],
    ]


def _resolve(path: str) -> str:
    return Machine().resolve(str(path)[:1000])
