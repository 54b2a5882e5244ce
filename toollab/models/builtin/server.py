"""Starts llama.cpp in a child process, so that a crash there never takes the app with it."""

import atexit
import json
import os
import secrets
import subprocess
import sys
import threading
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import httpx

from toollab.models.builtin import release, weights
from toollab.models.builtin.read_lists import ReadLists
from toollab.text.phrase import LabError

CONTEXT_TOKENS = 8192  # The longest text that the model was trained on.


class Slot(IntEnum):
    """Each slot remembers its last prompt, and reads only what differs in the next."""

    WITH_TOOLS = 0  # the model with its adapter
    PLAIN = 1  # the model as it was published


class Server:
    def __init__(self, model: Path) -> None:
        self.model = model
        self.read_lists = ReadLists(model, Slot.WITH_TOOLS)
        self._key = secrets.token_urlsafe()
        self._client: httpx.Client | None = None
        self._log = model.with_name("llama.log")
        with self._log.open("wb") as log:
            # -P keeps this folder's modules from hiding others of the same name.
            self.process = subprocess.Popen(
                [sys.executable, "-P", str(Path(__file__).with_name("child.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                # Threads that spin while they wait starve each other once a browser is busy too.
                env={"GOMP_SPINCOUNT": "300", **os.environ},
            )
        self._starting = threading.Thread(target=self._connect, daemon=True)
        self._starting.start()

    def client(self, timeout: float) -> httpx.Client | None:
        """The connection to it, or None while it is still loading the model."""
        self._starting.join(timeout)
        if self._starting.is_alive() or self._client:
            return self._client
        raise LabError(
            "The built-in model could not start; {log} may say why. It needs about 3 GB of free "
            "memory. If its file is damaged, `toollab model fetch` mends it.",
            log=self._log,
        )

    def close(self) -> None:
        self.process.kill()
        self._starting.join()
        self.process.communicate()  # Closes the pipes.
        if self._client:
            self._client.close()

    def _connect(self) -> None:
        assert self.process.stdin and self.process.stdout
        settings = {
            "model": str(self.model),
            "adapter": str(release.ADAPTER),
            "key": self._key,
            "context_tokens": CONTEXT_TOKENS,
            "slots": len(Slot),
            "saves": str(self.read_lists.folder),
        }
        with suppress(OSError):  # It has died already, and `client` will say so.
            self.process.stdin.write(json.dumps(settings).encode() + b"\n")
            self.process.stdin.flush()
        for line in self.process.stdout:
            if line.startswith(b"http://"):
                self._client = httpx.Client(
                    base_url=line.decode().strip(),
                    headers={"Authorization": f"Bearer {self._key}"},
                    trust_env=False,  # A proxy cannot reach our loopback, and must not see the key.
                    limits=httpx.Limits(max_keepalive_connections=0),  # It hangs up on idle ones.
                    timeout=300,
                )
                return


_server: Server | None = None
_changing = threading.RLock()


def running() -> Server:
    """The one server, started now if there is none or it has died."""
    global _server
    with _changing:
        model = weights.model_path()
        if _server is None or _server.process.poll() is not None or _server.model != model:
            weights.require_installed()
            shut_down()
            _server = Server(model)
        return _server


def warm_up() -> None:
    """Start loading the model, if there is one, so that the first question need not wait."""
    if weights.is_installed():
        running()


@atexit.register
def shut_down() -> None:
    global _server
    with _changing:
        if _server:
            _server.close()
        _server = None
