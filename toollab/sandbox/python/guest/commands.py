"""Points `subprocess`, `os.system` and `os.popen` at the pretend computer's shell."""

import io
import os
import subprocess
import sys
from subprocess import PIPE, STDOUT
from typing import Any, Self

from . import host
from .missing import refusing


class Popen:
    """The command runs to its end at once, or as soon as its input is complete."""

    def __init__(self, args: Any, *_: object, **options: Any) -> None:
        self.args, self._options = args, options
        self.pid = 1
        self.returncode: int | None = None
        self.stdin = self._stream("") if options.get("stdin") == PIPE else None
        self.stdout: Any = None
        self.stderr: Any = None
        if self.stdin is None:
            source = options.get("stdin")
            self._run(source.read() if source is not None and hasattr(source, "read") else "")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.wait()

    def __class_getitem__(cls, _: object) -> type[Self]:
        return cls

    def communicate(self, input: Any = None, timeout: float | None = None) -> tuple[Any, Any]:
        if input and self.stdin:
            self.stdin.write(input)
        self.wait(timeout)
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def wait(self, timeout: float | None = None) -> int | None:
        if self.returncode is None:
            self._run(self.stdin.getvalue() if self.stdin else "")
        if timeout is not None and self._seconds > timeout:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def poll(self) -> int | None:
        return self.returncode

    def kill(self) -> None:
        pass

    terminate = kill

    def _run(self, given: str | bytes) -> None:
        self.returncode, self._seconds = -1, 0.0
        options, args = self._options, self.args
        words = list(
            map(os.fsdecode, [args] if isinstance(args, str | bytes | os.PathLike) else args)
        )
        if any("\0" in word for word in words):
            raise ValueError("embedded null byte")
        os.listdir(folder := os.path.abspath(options.get("cwd") or "."))
        try:
            output, errors, self.returncode, self._seconds = host.ask(
                "commands.run",
                words[0] if options.get("shell") else words,
                folder,
                given if isinstance(given, str) else given.decode(errors="replace"),
                None if options.get("env") is None else dict(options["env"]),
                options.get("stderr") == STDOUT,
            )
        except FileNotFoundError as error:
            error.filename = words[0]
            raise
        self.stdout = self._deliver(output, options.get("stdout"))
        self.stderr = self._deliver(errors, options.get("stderr"))

    def _deliver(self, text: str, wanted: Any) -> Any:
        if wanted is None:
            sys.stdout.write(text)
        elif hasattr(wanted, "write"):
            wanted.write(text if hasattr(wanted, "encoding") else text.encode())
        return self._stream(text) if wanted == PIPE else None

    def _stream(self, text: str) -> Any:
        is_text = any(map(self._options.get, ("text", "encoding", "errors", "universal_newlines")))
        stream = io.StringIO(text) if is_text else io.BytesIO(text.encode())
        stream.close = lambda: None  # type: ignore[method-assign]
        return stream


def install() -> None:
    vars(subprocess)["Popen"] = Popen
    vars(os)["system"] = lambda command: subprocess.call(command, shell=True) << 8
    for name in ("execv", "execve", "link"):
        vars(os)[name] = refusing(f"os.{name}")
