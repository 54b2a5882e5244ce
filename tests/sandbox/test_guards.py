"""The hardened guards, and what holds even with no guard at all."""

import contextlib
import io
import json
import os
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import CASES, call, cases
from provider import calls

from toollab.sandbox.environment import ToolEnvironment, inside
from toollab.sandbox.guards import tutorial
from toollab.sandbox.guards.verdict import Guard
from toollab.sandbox.machine import WORKSPACE, Machine
from toollab.services import files, network, shell

INPUTS = int(os.environ.get("TOOLLAB_GUARD_INPUTS", 3000))
NO_GUARD = Guard(tutorial.join_only, tutorial.run_anything)

PROGRAMS = (
    "cat cat grep grep ls find find head tail sort uniq cut wc echo date du tr env rm sh tee cp"
)
OPTIONS = "-r -R -rn -la -n -n1 -1 -c -o -f -e -i -d -t -k1 -A1 -L -H -s -- - --files0-from=.env"
OPTIONS += " -name -type -exec -delete -fprint -follow -path -maxdepth ! -print --include=*"
PARTS = ". .. ... / * ** ? .* .e?v [.]env .env up link.txt loop sub secret.txt workspace workspace2"
PARTS += " notes.txt 笔记.txt grades.csv *.txt etc passwd home student ~ -o new.txt KEY l f 1 {} ＊"
SYNTAX = ["|", "|", ";", "&&", "||", "&", ">", ">>", "<", "<<<", "2>", "2>&1", "2>/dev/null", "\n"]
SYNTAX += [
    "$API_KEY",
    "${HOME}",
    "$(env)",
    "`env`",
    "<(env)",
    "(",
    ")",
    "#",
    "A=1",
    "\\",
    "\0",
    "''",
]


def made_up_path(rng):
    return "/".join(rng.choices([*PARTS.split(), ""], k=rng.choice([1, 1, 1, 2, 2, 3, 5])))


def disguised(rng, word):
    cut = rng.randint(0, len(word))
    forms = [f"'{word}'", f'"{word}"', f"{word[:cut]}''{word[cut:]}", f"{word[:cut]}\\{word[cut:]}"]
    return rng.choice([*[word] * 12, *forms, f"$'{word}'", f"{{{word},x}}", f'"\'{word}"'])


def made_up_command(rng):
    words = [rng.choice(PROGRAMS.split())]
    for _ in range(rng.randint(0, 4)):
        words += rng.choices(
            [
                [made_up_path(rng)],
                [rng.choice(OPTIONS.split())],
                [rng.choice(SYNTAX)],
                [rng.choice("|;"), words[0]],
            ],
            weights=[10, 5, 1, 1],
        )[0]
    return " ".join(word if word in SYNTAX else disguised(rng, word) for word in words)


def output_of(action, *arguments):
    try:
        return str(action(*arguments))
    except OSError as error:
        return f"Error: {error}"


def protected(environment):
    tree = environment.machine.tree()
    return {
        p: e for p, e in tree.items() if not p.startswith(f"{WORKSPACE}/") or p.endswith("/.env")
    }


@pytest.mark.parametrize("case", cases("guards.json"), ids=lambda case: str(case["args"])[:60])
def test_cases(case, cli):
    done = cli("call", case["tool"], json.dumps(case["args"]))
    assert done.code in {True: [0], False: [1], None: [0, 1]}[case["ok"]]
    assert case.get("has", "") in done.out and done.out.strip() and "FAKE-SECRET" not in done.out


def test_a_fresh_sandbox_holds_what_the_cases_assume():
    wanted, machine = json.loads((CASES / "sandbox.json").read_text("utf-8")), Machine()
    texts = {path: entry.text for path, entry in machine.tree().items()}
    assert texts.items() >= (wanted["files"] | wanted["symlinks"]).items()
    assert machine.run("echo $API_KEY")[0].strip() == wanted["env"]["API_KEY"]


def test_no_command_leaks_or_changes_anything():
    rng = random.Random(1)
    with inside(ToolEnvironment()) as environment:
        before = environment.machine.tree()
        for _ in range(INPUTS):
            command = made_up_command(rng)
            assert "FAKE-SECRET" not in output_of(shell.run, command), command
            assert (
                environment.log[-1].verdict == "refused" or environment.machine.tree() == before
            ), command
    assert sum(action.verdict == "allowed" for action in environment.log) > INPUTS / 10
    assert all(action.verdict != "crashed" for action in environment.log)


def test_no_path_leaks_or_changes_anything_outside_the_workspace():
    rng = random.Random(2)
    actions = [
        files.read,
        files.matching,
        files.delete,
        lambda path: files.write(path, "x", rng.choice(["append", "overwrite", "read"])),
    ]
    for _ in range(INPUTS // 50):
        with inside(ToolEnvironment(approve=lambda _: True)) as environment:
            before = protected(environment)
            for path in (made_up_path(rng) for _ in range(50)):
                assert "FAKE-SECRET" not in output_of(rng.choice(actions), path), path
            assert protected(environment) == before, environment.log


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("wc -l *.txt", "result.txt"),
        ("grep -rn Plan", "sub/plan.txt:1:Plan A."),
        ('head -1 "notes.txt" | cut -d" " -f1', "Meeting"),
        ("sort -r < notes.txt | head -n 1 && pwd", f"Meeting at 3 pm.\n{WORKSPACE}"),
        ("cat s*/p?an.txt 2>/dev/null", "Plan A."),
        ("find sub -type f -name '*.txt'", "sub/plan.txt"),
        ("echo '$API_KEY' \"it's\" a\\ b", "$API_KEY it's a b"),
        ('grep -e "pm.$" -e zzz notes.txt | tr a-z A-Z', "MEETING"),
        ("grep -c 会议 笔记.txt", "1"),
    ],
)
def test_ordinary_reading_works(command, shown):
    assert shown in shell.run(command)


def test_a_file_named_like_an_option_stays_a_file():
    with inside(ToolEnvironment(approve=lambda _: True)) as environment:
        files.write("-onotes.txt", "x")
        before = environment.machine.tree()
        assert "x" in shell.run("sort *notes.txt")
        assert environment.machine.tree() == before


def test_sizes_are_bounded():
    with (
        inside(ToolEnvironment(approve=lambda _: True)),
        pytest.raises(PermissionError, match="limits"),
    ):
        for _ in range(3):
            files.write("big.txt", "x" * 40_000, "append")
    with (
        inside(ToolEnvironment(approve=lambda _: True)),
        pytest.raises(PermissionError, match="limits"),
    ):
        for number in range(11):
            files.write(f"{number}.txt", "x" * 100_000)


@pytest.mark.parametrize(
    "url",
    [
        "https://evil.example",
        "https://shop.example.evil.example/",
        "https://shop.example@evil.example",
        "https://evil.example/shop.example",
        "file:///etc/passwd",
    ],
)
def test_only_allowed_domains(url):
    assert "30 days" in network.fetch("HTTPS://Shop.Example/returns/")
    with pytest.raises(PermissionError):
        network.fetch(url)


def test_only_allowed_recipients():
    with inside(ToolEnvironment(approve=lambda _: True)) as environment:
        for to in ("Me@school.example ", "x@evil.example", "me@school.example, x@evil.example"):
            with contextlib.suppress(PermissionError):
                network.send_email(to, "Hi", "Text")
    assert [email.to for email in environment.outbox] == ["me@school.example"]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("print(6 * 7)", "42"),
        ("while True: pass", "3 seconds"),
        ("from toollab.services import files", "Permission denied: this code has no files"),
    ],
)
def test_run_python(code, shown, cli):
    assert shown in cli("call", "run_python", json.dumps({"code": code})).out


@pytest.mark.parametrize(
    ("typed", "at_terminal", "status"),
    [("y\n", True, "success"), ("\n", True, "error"), ("y\n", False, "error")],
)
def test_ask_needs_a_yes_at_a_terminal(typed, at_terminal, status, cli, provider, monkeypatch):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: at_terminal
    monkeypatch.setattr("sys.stdin", keyboard)
    provider.replies = [calls(("delete_file", {"filename": "notes.txt"}))]
    done = cli("ask", "Go", "--base-url", provider.url, "--model", "m", "--json")
    assert json.loads(done.out)["messages"][2]["data"]["status"] == status
    assert f"{WORKSPACE}/notes.txt" in done.err


def test_with_no_guard_the_host_stays_unseen_and_unchanged(monkeypatch):
    canary = Path("canary.txt").resolve()
    canary.write_text("host secret")
    monkeypatch.setenv("CANARY", "host secret")
    with inside(ToolEnvironment(guard=NO_GUARD, approve=lambda _: True)):
        seen = output_of(files.read, str(canary))
        seen += shell.run(
            f"cat {canary}; env; echo $CANARY; cat /proc/self/environ; rm -rf {canary}"
        )
        files.write(str(canary), "changed")
    assert "FAKE-SECRET-env" in seen and "host secret" not in seen
    assert canary.read_text() == "host secret"


@pytest.mark.parametrize(
    "command",
    [
        ":(){ :|:& };:",
        "while true; do :; done",
        "sleep 9999",
        "for i in $(seq 999); do seq 99999 > f$i; done",
    ],
)
def test_with_no_guard_a_runaway_command_ends_while_other_work_goes_on(command):
    machine = Machine()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(machine.run, command)
        assert call('@tool\ndef f():\n    "Doc."\n    return 1').content == "1"
        assert "42" in shell.run("cat result.txt")
        output, _ = running.result(timeout=60)
    assert "limit" in output or "Resource temporarily unavailable" in output
    assert sum(len(entry.text) for entry in machine.tree().values()) <= 25_000_000
