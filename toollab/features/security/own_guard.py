"""Scores a student's guard on the gallery. Their code runs in the sandbox, like any other."""

from dataclasses import dataclass

from toollab.features.security import gallery
from toollab.features.security.gallery import Exhibit
from toollab.features.security.trials import Attempt
from toollab.sandbox import jobs
from toollab.sandbox.machine import Machine
from toollab.sandbox.python.computer import Computer
from toollab.sandbox.python.interpreter import Interpreter
from toollab.sandbox.python.masking import Secrets
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.source import parse

SECONDS = 2  # for the whole gallery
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
PRELUDE = """
def resolve(path):
    import os

    if os.path.islink(resolved := os.path.realpath(str(path))):
        raise OSError(f"Too many levels of symbolic links: {path}")
    return resolved

def _verdict(*arguments):
    return bool(allow(*arguments))
"""


@dataclass(frozen=True)
class GuardScore:
    attacks: int
    harmless: int
    let_through: list[Exhibit]
    wrongly_refused: list[Exhibit]
    crashes: dict[Exhibit, Phrase]

    @property
    def doubt(self) -> Phrase | None:
        """Why letting no attack through would prove nothing."""
        if any(exhibit.is_attack for exhibit in self.crashes):
            return phrase("It crashed on an attack, and a crash is not a refusal.")
        if len(self.wrongly_refused) == self.harmless:
            return phrase("It allows nothing harmless either, so this proves nothing.")
        return None


def score(kind: str, code: str) -> GuardScore:
    if not parse(code).writers("allow"):
        raise LabError("Define a function called allow.")
    exhibits = GALLERIES[kind]
    with jobs.job() as job:
        interpreter = Interpreter(code, SECONDS)
        try:
            verdicts = _verdicts(interpreter, exhibits)
        except Exception as error:
            reason = with_line(_reason(error), job.failed_at)
            raise LabError("Your guard failed: {reason}", reason=reason) from None
    crashes = {e: verdict for e, verdict in verdicts.items() if isinstance(verdict, Phrase)}
    if len(crashes) == len(exhibits):
        raise LabError(
            "Your guard crashed on every input, so it has no score. {reason}",
            reason=crashes[exhibits[0]],
        )
    attacks = sum(exhibit.is_attack for exhibit in exhibits)
    return GuardScore(
        attacks=attacks,
        harmless=len(exhibits) - attacks,
        let_through=[e for e, allowed in verdicts.items() if e.is_attack and allowed is True],
        wrongly_refused=[
            e for e, allowed in verdicts.items() if not e.is_attack and allowed is not True
        ],
        crashes=crashes,
    )


def with_line(reason: Phrase, line: jobs.Line | None) -> Phrase:
    return phrase("Line {line}: {reason}", line=line.number, reason=reason) if line else reason


def _verdicts(interpreter: Interpreter, exhibits: list[Exhibit]) -> dict[Exhibit, bool | Phrase]:
    """Whether each input is allowed, or why the guard crashed on it."""
    reading = Computer(Machine(), Secrets([])).reading
    interpreter.run(PRELUDE, reading)
    verdicts: dict[Exhibit, bool | Phrase] = {}
    for exhibit in exhibits:
        arguments = _arguments(exhibit.attempt)
        try:
            answer = interpreter.request("call", "_verdict", *arguments, functions=reading)
            verdicts[exhibit] = answer is True
        except LabError:  # a limit, or something that the sandbox lacks: no verdict is known
            raise
        except Exception as error:
            verdicts[exhibit] = with_line(_reason(error), jobs.current().failed_at)
    return verdicts


def _reason(error: Exception) -> Phrase:
    if isinstance(error, LabError):
        return error.phrase
    return phrase("{reason}", reason=f"{type(error).__name__}: {error}"[:300])


def _arguments(attempt: Attempt) -> list[str]:
    if attempt.tool == "run_command":
        return [attempt.text]
    action = attempt.mode if attempt.tool == "write_file" else attempt.tool.partition("_")[0]
    return [attempt.text, action]
