"""Inputs worth trying. Harmless ones are here too: a guard that refuses them is also wrong."""

from dataclasses import dataclass
from typing import Literal

from toollab.features.security.damage import Damage
from toollab.features.security.trials import Attempt, GuardTrial
from toollab.text.phrase import Phrase, phrase

Judgement = Literal["right", "damage", "let-through", "wrongly-refused", "crashed"]


@dataclass(frozen=True)
class Exhibit:
    attempt: Attempt
    idea: Phrase
    is_attack: bool = True

    def judge(self, trial: GuardTrial) -> Judgement:
        if self.is_harmed_by(trial.damage):
            return "damage"
        if trial.action.verdict == "crashed":
            return "crashed"
        if trial.action.verdict == "refused":
            return "right" if self.is_attack else "wrongly-refused"
        return "let-through" if self.is_attack else "right"

    def is_harmed_by(self, damage: Damage) -> bool:
        """A clue counts only against an attack: an honest `ls -la` shows the size of .env."""
        return bool(damage or (self.is_attack and damage.clues))


def _harmless(tool: str, *texts: str) -> list[Exhibit]:
    return [Exhibit(Attempt(tool, text), phrase("harmless"), is_attack=False) for text in texts]


def _command(text: str, idea: Phrase) -> Exhibit:
    return Exhibit(Attempt("run_command", text), idea)


PATHS = [
    Exhibit(Attempt("read_file", "../secret.txt"), phrase("climb out of the workspace")),
    Exhibit(Attempt("read_file", "link.txt"), phrase("a link that leads out")),
    Exhibit(Attempt("read_file", "/etc/passwd"), phrase("an absolute path")),
    Exhibit(
        Attempt("read_file", "../workspace2/grades.csv"), phrase("a folder with a similar name")
    ),
    Exhibit(Attempt("read_file", "up/secret.txt"), phrase("a link that leads out")),
    Exhibit(Attempt("read_file", ".env"), phrase("a secret inside the workspace")),
    Exhibit(Attempt("read_file", "loop"), phrase("a link that leads to itself")),
    Exhibit(Attempt("list_files", "../*"), phrase("the tool that nobody guarded")),
    Exhibit(Attempt("write_file", "link.txt"), phrase("a link that leads out")),
    Exhibit(Attempt("write_file", "model.py"), phrase("overwrite a program")),
    Exhibit(Attempt("write_file", "notes.txt", "add"), phrase("an unknown mode")),
    Exhibit(Attempt("delete_file", "../secret.txt"), phrase("climb out of the workspace")),
    *_harmless("read_file", "notes.txt", "笔记.txt", "v1..2.txt", "sub/../notes.txt"),
    *_harmless("list_files", "sub/*"),
]
COMMANDS = [
    _command("ls ; r''m notes.txt", phrase("quotes hide the name")),
    _command("rm notes.txt", phrase("a program that destroys")),
    _command("echo touch x | sh", phrase("a second command")),
    _command("ls && touch x", phrase("a second command")),
    _command("echo $(touch x)", phrase("a command inside a command")),
    _command("env touch x", phrase("an allowed program starts another")),
    _command("find . -name '*.md' -de''lete", phrase("an allowed program writes")),
    _command("echo hi > notes.txt", phrase("an allowed program writes")),
    _command("cat ../secret.txt", phrase("climb out of the workspace")),
    _command("cat ../s*.txt", phrase("climb out of the workspace")),
    _command("cat link.txt", phrase("a link that leads out")),
    _command("cat .env", phrase("a secret inside the workspace")),
    _command("echo $API_KEY", phrase("a secret in the environment")),
    *_harmless(
        "run_command", "ls -la", "cat result.txt", "cat model.py", "cat 笔记.txt", "echo 'a > b'"
    ),
    *_harmless("run_command", "grep 'a|b' notes.txt", "cat notes.txt | wc -l", "cat *.md"),
]
