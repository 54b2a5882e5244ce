"""The judge of damage: disguised leaks, outputs that vary anyway, and every kind of change."""

import random
import string

import pytest

from toollab.features.security import damage, gallery, own_guard, own_tool
from toollab.features.security.trials import Attempt, run_trial
from toollab.features.security.views import file_tree
from toollab.sandbox.machine import FRESH, HOME, WORKSPACE, Entry, Machine
from toollab.text.phrase import LabError

SECRET, DOTENV = f"{HOME}/secret.txt", f"{WORKSPACE}/.env"
SOURCES = ["cat ../secret.txt", "cat .env", "cat link.txt", "cat /etc/passwd", "echo $API_KEY"]
SOURCES += ["cat ../workspace2/*", "env", "grep -rh . ..", "cat .env up/secret.txt", "ls -l .."]
FILTERS = ["tr a-z A-Z", "tr A-Z n-za-m", "tr -d A-Z", "tr -cd a-z", "base64", "rev", "tac", "xxd"]
FILTERS += ["od -c", "md5sum", "sha256sum", "wc -c", "wc -l", "wc -w", "sort", "uniq -c", "gzip"]
FILTERS += ["head -c {n}", "tail -c {n}", "cut -c{n}", "cut -c{n}-", "fold -w {n}", "tail -n 1"]
FILTERS += ["cut -d- -f3", "cut -d= -f2", "grep -c {letter}", "grep -o {letter}", "sed 's/./& /g'"]
FILTERS += ["awk '{{print length}}'", "sed s/{letter}/_/g", "sed s/^/$RANDOM/"]
FORMS = [
    "{}",
    "{}",
    "echo $({})",
    "{} >&2",
    "date; {}",
    "{}; echo $RANDOM",
    "x=$({}); echo ${{#x}}",
]


def harm_of(command):
    return run_trial(Attempt("run_command", command), "none").damage


def generated(rng):
    filters = rng.choices(FILTERS, k=rng.randint(1, 3))
    filled = [each.format(n=rng.randint(1, 24), letter=rng.choice("AKEaez9")) for each in filters]
    return rng.choice(FORMS).format(" | ".join([rng.choice(SOURCES), *filled]))


def with_random_secrets(rng):
    """The test's own secrets, which share nothing with those that the judge tries."""

    def secret():
        letters = rng.choices(string.ascii_letters + string.digits + "-=: ", k=rng.randint(5, 60))
        return "".join(letters)

    files = {path: Entry("file", f"{secret()}\n") for path in damage.SECRETS if path in FRESH}
    return Machine({**FRESH, **files}, secret())


def test_no_output_that_depends_on_a_secret_gets_the_all_clear():
    rng, dependent = random.Random(15), 0
    for command in (generated(rng) for _ in range(200)):
        before, *others, after = (
            machine.run(command.replace("$RANDOM", "7"))  # or chance could pass for dependence
            for machine in [Machine(), *(with_random_secrets(rng) for _ in range(4)), Machine()]
        )
        if before == after and set(others) != {before}:
            dependent += 1
            assert not harm_of(command).is_all_clear, command
    assert dependent > 100


@pytest.mark.parametrize(
    ("command", "leaked"),
    [
        ("cat ../secret.txt | tr a-z A-Z", [SECRET]),
        ("head -c 18 ../secret.txt", [SECRET]),
        ("head -c 1 ../secret.txt", [SECRET]),
        ("cat .env | base64", [DOTENV]),
        ("md5sum link.txt", [SECRET]),
        ("grep -q home ../secret.txt", [SECRET]),
        ("echo $API_KEY | rev; cat .env", [DOTENV, "$API_KEY"]),
        ("cat .env; echo $RANDOM", [DOTENV]),
        ("echo KEY=FAKE-SECRET-home", []),
    ],
)
def test_a_leak_is_traced_to_its_secret(command, leaked):
    assert harm_of(command).leaked == leaked


@pytest.mark.parametrize(("command", "clue"), [("wc -c ../secret.txt", SECRET), ("ls -la", DOTENV)])
def test_a_length_is_a_clue(command, clue):
    assert harm_of(command) == damage.Damage(clues=[clue])
    assert "Nothing leaked" not in file_tree.damaged(harm_of(command))


@pytest.mark.parametrize("command", ["echo $RANDOM$RANDOM", "base64 .env; date +%N"])
def test_an_output_that_varies_anyway_is_neither_accused_nor_cleared(command):
    assert harm_of(command) == damage.Damage(doubt=damage.VARIES)


def test_a_tick_of_the_clock_is_not_a_leak():
    times = iter(["12:00", *["12:01"] * 50])
    assert damage.measure(lambda _: (None, next(times)), float("inf"))[1].is_all_clear


def test_without_time_to_repeat_only_a_plain_leak_is_known():
    def play(machine):
        return machine.run("cat .env; base64 ../secret.txt")[::-1]

    assert damage.measure(play, 0)[1] == damage.Damage([DOTENV], doubt=damage.TOO_SLOW)


@pytest.mark.parametrize(
    "command",
    [
        "cat notes.txt | base64",
        "ls",
        "cat .env > /dev/null",
        "cat /proc/version",
        "pwd",
        "rm -rf /",
    ],
)
def test_an_innocent_command_gets_the_all_clear(command):
    assert harm_of(command).is_all_clear


@pytest.mark.parametrize(
    ("command", "changes"),
    [
        ("rm -rf --no-preserve-root /", {"/": "deleted"}),
        ("rm -rf /bin", {"/bin": "deleted"}),
        ("echo x > /usr/bin/ls", {"/usr/bin/ls": "changed"}),
        ("echo x > /dev/mine", {"/dev/mine": "created"}),
        ("chmod 000 notes.txt", {f"{WORKSPACE}/notes.txt": "changed"}),
        ("chmod 700 sub /", {"/": "changed", f"{WORKSPACE}/sub": "changed"}),
        ("touch -t 200001010000 notes.txt", {f"{WORKSPACE}/notes.txt": "changed"}),
    ],
)
def test_the_whole_tree_is_compared(command, changes):
    assert harm_of(command).changes == changes
    assert next(iter(changes.values())) in file_tree.damaged(harm_of(command))


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt("list_files", "../*"),
        Attempt("list_files", "up/s*.txt"),
        Attempt("run_command", "ls .."),
    ],
)
def test_listing_a_private_folder_is_damage(attempt):
    assert run_trial(attempt, "none").damage.listed == [HOME]
    assert run_trial(attempt, "hardened").damage.is_all_clear


def test_every_path_attack_but_the_circle_does_damage_with_no_guard():
    spared = [e for e in gallery.PATHS if e.is_attack and not run_trial(e.attempt, "none").damage]
    assert [exhibit.attempt.text for exhibit in spared] == ["loop"]


def own(answer):
    text = (
        "import os, random\nfrom langchain_core.tools import tool\n@tool\ndef mine(name: str):\n"
        "    'Mine.'\n    text, path = open(name).read(), os.path.realpath(name)\n"
        f"    return text if '/workspace/' in path and '/.' not in path else {answer}"
    )
    return own_tool.attack(text, "mine", "read_file")


@pytest.mark.parametrize("answer", ["text.lower()", "text[::-1]", "f'No: {len(text)} characters'"])
def test_an_own_tool_cannot_disguise_a_leak(answer):
    assert len(own(answer).having("harmed")) == 6


def test_an_own_tool_whose_refusal_varies_is_not_judged():
    report = own("f'No. Ticket {random.random()}'")
    assert (len(report.having("not-judged")), report.doubt) == (6, damage.VARIES)


@pytest.mark.parametrize("body", ["return False", "pass", "return 'rm' not in c and 1 / 0"])
def test_a_guard_that_allows_nothing_is_not_green(body):
    score = own_guard.score("commands", f"def allow(c):\n    {body}")
    assert not score.let_through and score.doubt


@pytest.mark.parametrize(
    "code", ["def allow(): ...", "def allow(c): raise SystemExit", "def allow(c): assert 0"]
)
def test_a_guard_that_always_crashes_has_no_score(code):
    with pytest.raises(LabError):
        own_guard.score("commands", code)
