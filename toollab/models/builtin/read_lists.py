"""Keeps the model's reading of a tool list on disk, since loading it is far faster than reading."""

import hashlib
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

import httpx

from toollab.models.builtin import release

MAX_BYTES = 1_000_000_000  # a token takes 0.2 MB, so three small tools take about 35 MB
MAX_TOKENS = 4000


def folder_for(model: Path) -> Path:
    return model.with_name("read-lists")


def forget(model: Path) -> None:
    shutil.rmtree(folder_for(model), ignore_errors=True)


class ReadLists:
    """It is only a cache: whatever goes wrong, the model reads the list again."""

    def __init__(self, model: Path, slot: int) -> None:
        self.folder, self._path = folder_for(model), f"/slots/{slot}"
        adapter = hashlib.sha256(release.ADAPTER.read_bytes()).hexdigest()
        self._weights = release.CONVERTED.sha256 + adapter
        self._in_slot = ""

    def recall(self, client: httpx.Client, tool_list: str) -> None:
        """Before a prompt that starts with this list."""
        is_there, self._in_slot = tool_list == self._in_slot, tool_list
        file = self._file(tool_list)
        if is_there or not file.exists():
            return
        with suppress(OSError):
            if self._ask_to("restore", file, client):
                file.touch()
            else:
                file.unlink()

    def keep(self, client: httpx.Client, tool_list: str, tokens: int) -> None:
        """After such a prompt, of that many tokens."""
        if (file := self._file(tool_list)).exists() or tokens > MAX_TOKENS:
            return
        draft = file.with_name(f"{secrets.token_hex(8)}.draft")
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            if self._ask_to("save", draft, client):
                draft.replace(file)
            draft.unlink(missing_ok=True)
            self._drop_the_oldest()

    def _ask_to(self, action: str, file: Path, client: httpx.Client) -> bool:
        body = {"filename": file.name}
        return client.post(self._path, params={"action": action}, json=body).is_success

    def _file(self, tool_list: str) -> Path:
        return self.folder / hashlib.sha256((self._weights + tool_list).encode()).hexdigest()

    def _drop_the_oldest(self) -> None:
        total = 0
        for file in sorted(self.folder.iterdir(), key=lambda one: -one.stat().st_mtime):
            total += file.stat().st_size
            if total > MAX_BYTES:
                file.unlink()
