"""A real server in a process of its own, for the browser tests and the benchmarks."""

import http.client
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Self

ROOT = Path(__file__).parents[1]
RUN_LINE = (sys.executable, "-m", "streamlit", "run", "app.py")


def find_chromium() -> str | None:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class App:
    def __init__(self, home: Path, command: Sequence[str] = RUN_LINE, folder: Path = ROOT) -> None:
        self.port = free_port()
        self.url = f"http://localhost:{self.port}"
        self.log = home.with_suffix(".log")
        self._command, self._folder = command, folder
        self._environment = os.environ | {
            "TOOLLAB_HOME": str(home),
            "STREAMLIT_SERVER_PORT": str(self.port),
            "STREAMLIT_SERVER_HEADLESS": "true",
        }

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._environment, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 90
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                with closing(
                    http.client.HTTPConnection("127.0.0.1", self.port, timeout=5)
                ) as probe:
                    probe.request("GET", "/_stcore/health")
                    probe.getresponse()
            except OSError, http.client.HTTPException:
                time.sleep(0.01)
            else:
                return self
        self.kill()
        raise RuntimeError(f"The app did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()


class Classroom(App):
    """It listens on loopback only. Allowing any host name is what makes it a classroom."""

    def __init__(self, home: Path) -> None:
        super().__init__(home, [*RUN_LINE, "--server.allowedHosts=*"])

    @property
    def join_code(self) -> str:
        return self._printed(r"Join code: (\S+)")

    @property
    def presenter_link(self) -> str:
        return self._printed(r"(http\S+secret=\w+)")

    @property
    def capacity(self) -> str:
        return self._printed(r"A question takes .*")

    def _printed(self, pattern: str) -> str:
        return str(re.findall(pattern, self.log.read_text("utf-8"))[-1])
