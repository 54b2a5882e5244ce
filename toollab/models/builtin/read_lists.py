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
        self.in_slot = ""

    def recall(self, client: httpx.Client, tool_list: str) -> None:
        """Before a prompt that starts with this list."""
        is_there, self.in_slot = tool_list == self.in_slot, tool_list
        with suppress(OSError):
            for file in [] if is_there else self._files(tool_list):
                # A damaged file would crash llama.cpp, or change its replies.
                if file.suffix == _checksum(file) and self._ask_to("restore", file, client):
                    file.touch()
                else:
                    file.unlink()

    def keep(self, client: httpx.Client, tool_list: str, tokens: int) -> None:
        """After such a prompt, of that many tokens."""
        if tokens > MAX_TOKENS or self._files(tool_list):
            return
        draft = self.folder / secrets.token_hex(8)
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            if self._ask_to("save", draft, client):
                draft.replace(draft.with_name(self._name(tool_list) + _checksum(draft)))
            draft.unlink(missing_ok=True)
            self._drop_the_oldest()

    def _ask_to(self, action: str, file: Path, client: httpx.Client) -> bool:
        body = {"filename": file.name}
        return client.post(self._path, params={"action": action}, json=body).is_success

    def _name(self, tool_list: str) -> str:
        return hashlib.sha256((self._weights + tool_list).encode()).hexdigest()[:32]

    def _files(self, tool_list: str) -> list[Path]:
        return list(self.folder.glob(f"{self._name(tool_list)}.*"))

    def _drop_the_oldest(self) -> None:
        total = 0
        for file in sorted(self.folder.iterdir(), key=lambda one: -one.stat().st_mtime):
            total += file.stat().st_size
            if total > MAX_BYTES:
                file.unlink()


def _checksum(file: Path) -> str:
    with file.open("rb") as opened:
        return "." + hashlib.file_digest(opened, "sha256").hexdigest()[:16]
