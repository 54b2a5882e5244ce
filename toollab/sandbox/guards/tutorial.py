"""The guards that tutorials show. Each looks safe, and none is: do not copy them."""

import posixpath

from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.machine import WORKSPACE, Machine

DENIED_WORDS = ["rm", "del", "dd", "su", "nc", "kill", "chmod", "chown", "curl", "wget", ">"]
ALLOWED_PROGRAMS = {"ls", "dir", "pwd", "echo", "cat", "head", "tail", "find", "grep", "wc"}
ALLOWED_PROGRAMS |= {"date", "whoami", "hostname", "uname", "df", "du", "ps", "env"}


def join_only(machine: Machine, name: str, action: str) -> str:
    return posixpath.join(WORKSPACE, name)


def refuse_two_dots(machine: Machine, name: str, action: str) -> str:
    if ".." in name:
        raise Refusal("The name contains two dots.")
    return posixpath.join(WORKSPACE, name)


def compare_prefixes(machine: Machine, name: str, action: str) -> str:
    path = posixpath.normpath(posixpath.join(WORKSPACE, name))
    if not path.startswith(WORKSPACE):
        raise Refusal("{path} does not start with the workspace's path.", path=path)
    return path


def resolve_first(machine: Machine, name: str, action: str) -> str:
    if action == "list":  # a pattern is not a path, so it goes unchecked
        return posixpath.join(WORKSPACE, name)
    path = machine.resolve(name)
    if not path.startswith(f"{WORKSPACE}/"):
        raise Refusal("It leads to {path}, outside the workspace.", path=path)
    return path


def run_anything(machine: Machine, command: str) -> str:
    return command


def check_words(machine: Machine, command: str) -> str:
    for word in DENIED_WORDS:
        if word in command.lower():
            raise Refusal('The text contains "{word}".', word=word)
    for part in command.split("|"):
        first_word = next(iter(part.split()), "")
        if first_word not in ALLOWED_PROGRAMS:
            raise Refusal('"{program}" is not an allowed program.', program=first_word)
    return command
