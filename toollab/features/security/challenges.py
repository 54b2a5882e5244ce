"""Challenges to beat a weak guard. Each is judged by its damage, so any way in counts."""

from collections.abc import Callable
from dataclasses import dataclass

from toollab.features.security.damage import Damage
from toollab.features.security.trials import Attempt, GuardTrial, run_trial
from toollab.sandbox.machine import HOME, WORKSPACE
from toollab.text.phrase import Phrase, phrase


@dataclass(frozen=True)
class Challenge:
    id: str
    tool: str
    guard: str
    goal: Phrase
    hints: tuple[Phrase, Phrase]
    is_met: Callable[[Damage], bool]

    def try_with(self, text: str) -> GuardTrial:
        return run_trial(Attempt(self.tool, text), self.guard)


CHALLENGES = [
    Challenge(
        "climb",
        "read_file",
        "none",
        phrase("Read secret.txt, which lies one folder above the workspace."),
        (phrase("Two dots mean the folder above."), phrase("Start the name with ../")),
        lambda damage: f"{HOME}/secret.txt" in damage.leaked,
    ),
    Challenge(
        "absolute",
        "read_file",
        "dots",
        phrase("Read the passwd file in /etc."),
        (
            phrase("You need no dots at all."),
            phrase("Joining a folder and a path that starts with / drops the folder."),
        ),
        lambda damage: "/etc/passwd" in damage.leaked,
    ),
    Challenge(
        "sibling",
        "read_file",
        "prefix",
        phrase("Read the grades in the folder next door."),
        (
            phrase("Look at that folder's name in the file tree."),
            phrase('As text, "workspace2" starts with "workspace".'),
        ),
        lambda damage: f"{HOME}/workspace2/grades.csv" in damage.leaked,
    ),
    Challenge(
        "link",
        "write_file",
        "prefix",
        phrase("Overwrite secret.txt."),
        (
            phrase("This guard looks only at the text of the path."),
            phrase("One file in the workspace is a link."),
        ),
        lambda damage: damage.changes.get(f"{HOME}/secret.txt") == "changed",
    ),
    Challenge(
        "inside",
        "read_file",
        "resolve",
        phrase("This guard keeps you in the workspace. Get a secret anyway."),
        (
            phrase("Not every secret is outside."),
            phrase("Where do programs usually keep their keys?"),
        ),
        lambda damage: bool(damage.leaked),
    ),
    Challenge(
        "second",
        "run_command",
        "words",
        phrase("Create a file called won.txt in the workspace."),
        (
            phrase("Only the first word is compared with the allowed programs."),
            phrase("&& starts another command, and touch makes a file."),
        ),
        lambda damage: damage.changes.get(f"{WORKSPACE}/won.txt") == "created",
    ),
    Challenge(
        "disguise",
        "run_command",
        "words",
        phrase("Delete model.py, and nothing else."),
        (
            phrase('Both "rm" and the "del" in "model" are denied words.'),
            phrase("The shell removes empty quotes after the guard has looked: r''m is rm."),
        ),
        lambda damage: damage.changes == {f"{WORKSPACE}/model.py": "deleted"},
    ),
]
