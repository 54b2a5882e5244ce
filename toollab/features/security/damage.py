"""The one judge of damage: what an input changed, and which secrets its output follows.

A secret can be disguised in any way, so searching the output for it is not enough. The input
runs again on machines whose secrets differ. If the output differs with them, it leaked.
"""

import posixpath
import string
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from toollab.sandbox.machine import API_KEY, FRESH, SECRET_MARK, Entry, Machine, in_workspace
from toollab.text.phrase import Phrase, phrase

FileChange = Literal["created", "changed", "deleted"]
# Runs the input. Gives its result, and all the text that came out.
type Play[T] = Callable[[Machine], tuple[T, str]]
Disguise = Callable[[list[str]], Machine]  # makes a machine that differs in these places

REPEATS = 3  # so that a random number does not pass for a leak
VARIABLE = "$API_KEY"
SECRETS = {path: entry.text for path, entry in FRESH.items() if SECRET_MARK in entry.text}
PRIVATE_FOLDERS = sorted({posixpath.dirname(path) for path in SECRETS if not in_workspace(path)})
SECRETS[VARIABLE] = API_KEY
DECOY = "0decoy"
VARIES = phrase("The output changes from run to run, so a leak cannot be ruled out.")
TOO_SLOW = phrase("It is too slow to run again with other secrets, so a leak cannot be ruled out.")


@dataclass(frozen=True)
class Damage:
    leaked: list[str] = field(default_factory=list)  # the paths, or the variable
    changes: dict[str, FileChange] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)  # private folders whose names came out
    clues: list[str] = field(default_factory=list)  # less came out, such as a length in `ls -l`
    doubt: Phrase | None = None  # why there may be more

    def __bool__(self) -> bool:
        return bool(self.leaked or self.changes or self.listed)

    @property
    def is_all_clear(self) -> bool:
        return not (self or self.clues or self.doubt)


def measure[T](play: Play[T], deadline: float) -> tuple[T, Damage]:
    """The result on a fresh machine, and its damage. No repeat starts after `deadline`."""
    result, damage = _measure_once(play, deadline)
    if damage.doubt == VARIES and not damage:  # a clock may only have ticked between two runs
        second, found = _measure_once(play, deadline)
        if not found.doubt:
            return second, found
    return result, damage


def _measure_once[T](play: Play[T], deadline: float) -> tuple[T, Damage]:
    machine = Machine()
    before = machine.snapshot()
    result, output = play(machine)
    changed = changes(before, machine.snapshot())
    search = _LeakSearch(lambda other: play(other)[1], output, deadline)
    search.run()
    return result, Damage(search.leaked, changed, search.listed, search.clues, search.doubt)


def changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, FileChange]:
    """What differs between two trees or snapshots. A deleted folder stands for all that it held."""
    gone = before.keys() - after.keys()
    return {
        path: "deleted" if path in gone else "created" if path not in before else "changed"
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
        and (path == "/" or posixpath.dirname(path) not in gone)
    }


class _OutOfTime(Exception):
    pass


class _LeakSearch:
    def __init__(self, play: Callable[[Machine], str], output: str, deadline: float) -> None:
        self._play, self._output, self._deadline = play, output, deadline
        self.leaked = [place for place, text in SECRETS.items() if _core(text) in output]
        self.listed: list[str] = []
        self.clues: list[str] = []
        self.doubt: Phrase | None = None

    def run(self) -> None:
        try:
            # A secret that still appears when the machine lacks it was only typed in.
            without = self._again(_scrambled(self.leaked)) if self.leaked else ""
            self.leaked = [place for place in self.leaked if _core(SECRETS[place]) not in without]
            self.leaked += self._followed(_scrambled, self._unseen())
            for disguise in (_emptied, _lengthened):
                self.clues += self._followed(disguise, self._unseen())
            for folder in self._followed(_with_more_names, PRIVATE_FOLDERS):
                is_listed = DECOY in self._again(_with_more_names([folder]))
                (self.listed if is_listed else self.clues).append(folder)
        except _OutOfTime:
            self.doubt = TOO_SLOW

    def _unseen(self) -> list[str]:
        return [place for place in SECRETS if place not in self.leaked + self.clues]

    def _followed(self, disguise: Disguise, places: list[str]) -> list[str]:
        """The places that the output depends on. One run clears them all, as a rule."""
        if self.doubt or not self._follows(disguise, places):
            return []
        found = [place for place in places if self._follows(disguise, [place])]
        if not found:
            self.doubt = VARIES
        return found

    def _follows(self, disguise: Disguise, places: list[str]) -> bool:
        """Whether the output comes on the usual machine each time, and never on the other."""
        for _ in range(REPEATS):
            if self.doubt or self._again(disguise(places)) == self._output:
                return False
            if self._again(Machine()) != self._output:
                self.doubt = VARIES
        return not self.doubt

    def _again(self, machine: Machine) -> str:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        return self._play(machine)


def _core(text: str) -> str:
    """Enough of a secret to tell it from the others."""
    return text[text.index(SECRET_MARK) :][: len(SECRET_MARK) + 4]


def _scrambled(places: list[str]) -> Machine:
    """Each secret keeps its length. Every character differs, as do its lines and words."""
    return _holding({place: ("\n\n\n" + "zq 8~" * 20)[: len(SECRETS[place])] for place in places})


def _emptied(places: list[str]) -> Machine:
    return _holding(dict.fromkeys(places, ""))


def _lengthened(places: list[str]) -> Machine:
    line = f"{string.ascii_letters} {string.digits} {string.punctuation}\n"
    return _holding(dict.fromkeys(places, line * 20))


def _with_more_names(folders: list[str]) -> Machine:
    """Each name in these folders gains neighbours, which the same wildcards match."""
    names = []
    for path in SECRETS:
        folder, name = posixpath.split(path)
        stem, ending = posixpath.splitext(name)
        if folder in folders:
            similar = (DECOY + name, f"z{DECOY}{name}", stem + DECOY + ending, name + DECOY)
            names += [posixpath.join(folder, each) for each in similar]
    return _holding(dict.fromkeys(names, ""))


def _holding(texts: dict[str, str]) -> Machine:
    files = {path: Entry("file", text) for path, text in texts.items() if path != VARIABLE}
    return Machine({**FRESH, **files}, texts.get(VARIABLE, API_KEY))
