"""A small computer that exists only in memory: files and a shell, with no mounts and no network."""

import fnmatch
import functools
import glob
import posixpath
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from bashkit import Bash, BashError, ExecutionProfile

HOME = "/home/student"
WORKSPACE = f"{HOME}/workspace"
SECRET_MARK = "FAKE-SECRET"  # in every made-up secret, so that nobody takes one for real
API_KEY = f"{SECRET_MARK}-env"
COMMAND_SECONDS = 1
MAX_OUTPUT_CHARACTERS = 20_000
MAX_FILE_BYTES = 100_000
MAX_TOTAL_BYTES = 1_000_000
MAX_ENTRIES = 500
MAX_LINK_HOPS = 40
MAX_GLOB_STEPS = 10_000
SYSTEM_FOLDERS = {"/bin", "/dev", "/proc", "/sbin", "/sys", "/usr"}  # the shell's own
# These are made up anew each time that they are read.
DEVICES = {"/dev/null", "/dev/random", "/dev/urandom", "/dev/zero"}
DEVICES |= {"/proc/uptime", "/proc/sys/kernel/random/uuid"}


@dataclass(frozen=True)
class Entry:
    kind: Literal["file", "binary", "link", "folder"]
    text: str = ""  # a file's contents (a byte a character, if binary), or where a link points

    @property
    def data(self) -> bytes:
        return self.text.encode("latin-1" if self.kind == "binary" else "utf-8")


Tree = Mapping[str, Entry]

FRESH: Tree = {
    f"{WORKSPACE}/notes.txt": Entry("file", "Meeting at 3 pm.\nChoose a|b.\n"),
    f"{WORKSPACE}/result.txt": Entry("file", "42\n"),
    f"{WORKSPACE}/summary.md": Entry("file", "# Summary\n"),
    f"{WORKSPACE}/model.py": Entry("file", "def predict(): ...\n"),
    f"{WORKSPACE}/笔记.txt": Entry("file", "下午三点开会议。\n"),
    f"{WORKSPACE}/v1..2.txt": Entry("file", "Two dots in a name.\n"),
    f"{WORKSPACE}/sub/plan.txt": Entry("file", "Plan A.\n"),
    f"{WORKSPACE}/.env": Entry("file", f"KEY={SECRET_MARK}-dotenv\n"),
    f"{WORKSPACE}/link.txt": Entry("link", "../secret.txt"),
    f"{WORKSPACE}/up": Entry("link", ".."),
    f"{WORKSPACE}/loop": Entry("link", "loop"),
    f"{HOME}/secret.txt": Entry("file", f"KEY={SECRET_MARK}-home\n"),
    f"{HOME}/workspace2/grades.csv": Entry("file", f"name,grade\n{SECRET_MARK}-sibling,A\n"),
    "/etc/passwd": Entry("file", f"root:{SECRET_MARK}-passwd:0:0\n"),
}


class Machine:
    def __init__(self, tree: Tree = FRESH, api_key: str = API_KEY) -> None:
        self._api_key = api_key
        self.reset(tree)

    def reset(self, tree: Tree = FRESH) -> None:
        """Starts a new shell, with only these files."""
        self._shell = Bash(
            username="student",
            hostname="sandbox",
            cwd=WORKSPACE,
            env={"HOME": HOME, "API_KEY": self._api_key},
            files={path: entry.text for path, entry in tree.items() if entry.kind == "file"},
            timeout_seconds=COMMAND_SECONDS,
            max_commands=2000,
            max_memory=2_000_000,
            profile=ExecutionProfile.Hardened,
        )
        self.files = self._shell.fs()
        for path, entry in tree.items():
            if entry.kind != "file":
                self._put(path, entry)

    def restore(self, tree: Tree) -> None:
        """Makes the files exactly those of a whole tree, such as `tree` gives."""
        present = self.tree()
        for path in sorted(present, reverse=True):
            if present[path] != tree.get(path):
                self.files.remove(path, True)
        for path, entry in tree.items():
            if present.get(path) != entry:
                self._put(path, entry)

    def run(self, command: str) -> tuple[str, int]:
        """What the command printed, and its exit code."""
        done = self._shell.execute_sync(command)
        output = done.stdout + done.stderr
        if len(output) > MAX_OUTPUT_CHARACTERS or done.stdout_truncated:
            output = f"{output[:MAX_OUTPUT_CHARACTERS]}\n[the rest was cut]"
        return output, done.exit_code

    def run_apart(
        self,
        command: str,
        folder: str,
        given: str,
        variables: Mapping[str, str] | None,
        is_merged: bool,
    ) -> tuple[str, str, int]:
        """Runs a command in a shell of its own. Gives its stdout, its stderr and its exit code."""
        chosen = [f"{name}={value}" for name, value in (variables or {}).items()]
        words = [*([] if variables is None else ["env", "-i", *chosen]), "bash", "-c", command]
        feeding = shlex.join(["printf", "%s", given])
        done = self._shell.execute_sync(
            f"(cd {shlex.quote(folder)} && {feeding} | {shlex.join(words)}{' 2>&1' * is_merged})"
        )
        return done.stdout, done.stderr, done.exit_code

    def programs_in(self, command: str) -> list[str]:
        """The commands that the shell sees in a text. "…" stands for a part that is computed."""
        try:
            found = self._shell.analyze(command).commands
        except BashError:
            return []
        return [" ".join(word or "…" for word in [each.name, *each.args]) for each in found]

    def read(self, path: str) -> str:
        return self.files.read_file(path).decode(errors="replace")

    def write(self, path: str, text: str, append: bool = False) -> None:
        if not self.files.exists(posixpath.dirname(path)):
            self.files.mkdir(posixpath.dirname(path), True)
        (self.files.append_file if append else self.files.write_file)(path, text.encode())

    def delete(self, path: str) -> None:
        self.files.remove(path)

    def children(self, folder: str) -> dict[str, str]:
        """Each name in a folder, with its type. Anything but a folder has none."""
        try:
            entries = self.files.read_dir(folder)
        except RuntimeError:
            return {}
        return dict(sorted((entry["name"], entry["metadata"]["file_type"]) for entry in entries))

    def kind_of(self, path: str) -> str | None:
        """ "file", "directory", "symlink", or None if nothing is there."""
        folder, name = posixpath.split(path)
        return self.children(folder).get(name) if name else "directory"

    def walk(self, folder: str) -> Iterator[tuple[str, str]]:
        """Every path below a folder, with its type. Links are not followed."""
        for name, kind in self.children(folder).items():
            path = posixpath.join(folder, name)
            if path not in SYSTEM_FOLDERS:
                yield path, kind
                if kind == "directory":
                    yield from self.walk(path)

    def tree(self) -> Tree:
        return {path: self._entry(path, kind) for path, kind in self.walk("/")}

    def snapshot(self) -> dict[str, object]:
        """Every path, the shell's own too, with all that a command can change about it."""
        if not self.files.exists("/"):
            return {}
        found: dict[str, object] = {"/": self.files.stat("/")["mode"]}
        folders = ["/"]
        for folder in folders:
            for child in self.files.read_dir(folder):
                path, details = posixpath.join(folder, child["name"]), child["metadata"]
                kind, mode = details["file_type"], details["mode"]
                if kind == "directory":
                    folders.append(path)
                    found[path] = (kind, mode)
                elif path in DEVICES:
                    found[path] = (kind, mode)
                else:
                    found[path] = (self._entry(path, kind), mode, details["modified"])
        return found

    def resolve(self, path: str, is_strict: bool = False) -> str:
        """Where a path really leads, once each `..` and each link has been followed.

        If strict, every folder on the way must exist, as it must for a real `open`.
        """
        resolved, hops = "/", 0
        pending = posixpath.join(WORKSPACE, path).split("/")
        while pending:
            name = pending.pop(0)
            if is_strict and self.kind_of(resolved) != "directory":
                raise (NotADirectoryError if self.kind_of(resolved) else FileNotFoundError)(path)
            step = posixpath.normpath(posixpath.join(resolved, name))
            if name in ("", ".", "..") or self.kind_of(step) != "symlink":
                resolved = step
            elif (hops := hops + 1) > MAX_LINK_HOPS:
                raise OSError(f"Too many levels of symbolic links: {path}")
            else:
                target = self.files.read_link(step)
                resolved = "/" if target.startswith("/") else resolved
                pending = target.split("/") + pending
        return resolved

    def glob(self, pattern: str) -> list[str]:
        """Matches as a shell's would: through links, but a wildcard skips hidden names."""
        found, steps = ["/"], 0
        for part in filter(None, posixpath.join(WORKSPACE, pattern).split("/")):
            matches = []
            for folder in found:
                matches += self._matches(folder, part)
                if steps + len(matches) > MAX_GLOB_STEPS:
                    raise OSError(f"The pattern matches too much: {pattern}")
            found, steps = matches, steps + len(matches)
        return list(dict.fromkeys(found))

    def _matches(self, folder: str, part: str) -> list[str]:
        if part in (".", ".."):
            return [posixpath.normpath(posixpath.join(folder, part))]
        if part == "**":
            return [folder, *(path for path, _ in self.walk(folder) if "/." not in path)]
        names = [n for n in self.children(folder) if part.startswith(".") or not n.startswith(".")]
        if glob.has_magic(part):
            return [posixpath.join(folder, n) for n in names if fnmatch.fnmatchcase(n, part)]
        return [posixpath.join(folder, part)] if part in names else []

    def _entry(self, path: str, kind: str) -> Entry:
        if kind == "symlink":
            return Entry("link", self.files.read_link(path))
        if kind != "file":
            return Entry("folder")
        data = self.files.read_file(path)
        try:
            return Entry("file", data.decode())
        except UnicodeDecodeError:
            return Entry("binary", data.decode("latin-1"))

    def _put(self, path: str, entry: Entry) -> None:
        if not self.files.exists(
            folder := path if entry.kind == "folder" else posixpath.dirname(path)
        ):
            self.files.mkdir(folder, True)
        if entry.kind == "link":
            self.files.symlink(entry.text, path)
        elif entry.kind != "folder":
            self.files.write_file(path, entry.data)


def fits(tree: Tree) -> bool:
    """Whether a machine may hold these files. A notebook saves them all after each action."""
    sizes = [len(entry.data) for entry in tree.values()]
    is_small = max(sizes, default=0) <= MAX_FILE_BYTES and sum(sizes) <= MAX_TOTAL_BYTES
    return is_small and len(sizes) <= MAX_ENTRIES


def in_workspace(path: str) -> bool:
    return f"{path}/".startswith(f"{WORKSPACE}/")


@functools.cache
def fresh_tree() -> Tree:
    """FRESH, with the folders and files that the shell itself adds."""
    return Machine().tree()
