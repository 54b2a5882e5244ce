"""Gets the built-in model's file onto this computer: from the hub, or from a USB stick."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
lazy from huggingface_hub import get_session, hf_hub_url
lazy from huggingface_hub.errors import OfflineModeIsEnabled
lazy from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from toollab.models.builtin import release
from toollab.models.builtin.release import KnownFile
from toollab.text.paths import data_folder
from toollab.text.phrase import LabError, Phrase, phrase
lazy from toollab.models.builtin.convert import convert

MODEL_NAME = release.REPOSITORY.partition("/")[2]
DOWNLOAD_BYTES = sum(file.size for file in release.ORIGINALS)
MODEL_BYTES = release.CONVERTED.size

# Hears the stage, and how much of it is done. It stops the work by raising an exception.
Progress = Callable[[Phrase, int, int], None]
Report = Callable[[int, int], None]  # the same, within one stage

_HUB = "https://huggingface.co"
_FRUITLESS_TRIES = 3
_PATIENCE_SECONDS = 30
_CHUNK_BYTES = 8 * 1024 * 1024


class HubRefused(LabError):
    """The hub was reached, and would not give this model."""


def model_path() -> Path:
    return data_folder() / "model" / release.CONVERTED.name


def is_installed() -> bool:
    return _size_of(model_path()) == release.CONVERTED.size


def require_installed() -> None:
    if not is_installed():
        raise LabError(
            "The built-in model is not on this computer yet. "
            "Download it, or load it from a USB stick."
        )


def fetch(progress: Progress, mirror: str | None = None) -> None:
    """Download and convert the model, unless a sound one is installed already."""
    with _plain_errors(), _installing(progress) as originals:
        if not _matches(release.CONVERTED, model_path(), progress):
            _download_originals(originals, mirror, progress)
            with _draft_of(model_path()) as draft:
                convert(originals, draft, partial(progress, phrase("Converting the model")))


def save(path: str | Path, progress: Progress) -> Path:
    """Copy the model to a file, or into a folder, and say where it went."""
    require_installed()
    damaged = LabError(
        "The copy came out damaged. Try another disk, "
        "or run `toollab model fetch` to mend the installed model."
    )
    with _plain_errors():
        if (target := _typed_path(path)).is_dir():
            target /= release.CONVERTED.name
        _copy(model_path(), target, progress, damaged)
    return target


def load(path: str | Path, progress: Progress) -> None:
    """Install a file made by `save`."""
    with _plain_errors(), _installing(progress):
        if (source := _typed_path(path)).is_dir():
            source = _copy_in(source)
        if not source.is_file():
            raise LabError("There is no file at {path}. Check the path.", path=source)
        damaged = LabError(
            "{path} is not the built-in model, or it is damaged. "
            "Make a new copy with `toollab model save`.",
            path=source,
        )
        if not _matches(release.CONVERTED, source, progress):
            raise damaged
        # A sound one may be running, and Windows cannot replace a file in use.
        if not _matches(release.CONVERTED, model_path(), progress):
            _copy(source, model_path(), progress, damaged)


def _download_originals(folder: Path, mirror: str | None, progress: Progress) -> None:
    hub = (mirror or "").strip() or os.environ.get("HF_ENDPOINT", "").strip() or _HUB
    hub = (hub if "://" in hub else f"https://{hub}").rstrip("/")
    folder.mkdir(exist_ok=True)
    missing = sum(file.size - _size_of(folder / file.name) for file in release.ORIGINALS)
    _require_space(folder, missing + release.CONVERTED.size)
    for file in release.ORIGINALS:
        target = folder / file.name
        stage = phrase("Downloading {name}", name=file.name)
        _download(file, hub, target, partial(progress, stage))
        if not _matches(file, target, progress):
            target.unlink()
            raise LabError(
                "{name} from {hub} is damaged or altered, so it was deleted. "
                "Try again, or use another mirror.",
                name=file.name,
                hub=hub,
            )


def _download(file: KnownFile, hub: str, target: Path, report: Report) -> None:
    """Complete `target`, reconnecting for as long as that brings more of it.

    `hf_hub_download` throws away a download that was cut off. 3.4 GB is too much to lose, so this
    uses its addresses and connection, and asks only for the bytes that are missing.
    """
    tries_left = _FRUITLESS_TRIES
    while (size_before := _size_of(target)) < file.size:
        report(size_before, file.size)
        reason = "incomplete file"
        try:
            _append_rest(file, hub, target, report)
        except (httpx.HTTPError, httpx.InvalidURL, OfflineModeIsEnabled, UnicodeError) as error:
            reason = str(error).partition("\n")[0] or type(error).__name__
        if _size_of(target) <= size_before:
            tries_left -= 1
        if tries_left == 0:
            raise LabError(
                "The download from {hub} failed ({reason}). Try again to carry on where it "
                "stopped, or use a mirror or a file from a USB stick.",
                hub=hub,
                reason=reason,
            )


def _append_rest(file: KnownFile, hub: str, target: Path, report: Report) -> None:
    url = hf_hub_url(release.REPOSITORY, file.name, revision=release.REVISION, endpoint=hub)
    # These are all the headers. The model is public, and a mirror must never see a token.
    headers = {"Range": f"bytes={_size_of(target)}-", "Accept-Encoding": "identity"}
    with get_session().stream("GET", url, headers=headers, timeout=_PATIENCE_SECONDS) as response:
        if response.status_code in (401, 403, 404):
            raise HubRefused(
                "{hub} refused to give the model (HTTP {status}). "
                "Try another mirror, or a file from a USB stick.",
                hub=hub,
                status=response.status_code,
            )
        response.raise_for_status()
        resumed = response.status_code == 206  # Otherwise the server starts from the beginning.
        with target.open("ab" if resumed else "wb") as output:
            for chunk in response.iter_bytes():
                output.write(chunk)
                if output.tell() > file.size:
                    return  # It is some other file, which must not fill the disk.
                report(output.tell(), file.size)


def _copy(source: Path, target: Path, progress: Progress, if_damaged: LabError) -> None:
    _require_space(target.parent, release.CONVERTED.size)
    with _draft_of(target) as draft:
        with draft.open("wb") as file:
            file.writelines(_chunks(source, partial(progress, phrase("Copying the model"))))
        if not _matches(release.CONVERTED, draft, progress):
            raise if_damaged


def _typed_path(path: str | Path) -> Path:
    # "Copy as path" on Windows adds quotes, and a Chinese keyboard types curly ones.
    return Path(str(path).strip().strip("\"'“”‘’")).expanduser()


def _copy_in(folder: Path) -> Path:
    """The model's file in a folder, where it may have been renamed."""
    usual = folder / release.CONVERTED.name
    candidates = [usual, *folder.glob("*.gguf")]
    return next((file for file in candidates if _size_of(file) == release.CONVERTED.size), usual)


def _matches(file: KnownFile, path: Path, progress: Progress) -> bool:
    if _size_of(path) != file.size:
        return False
    digest = hashlib.sha256()
    for chunk in _chunks(path, partial(progress, phrase("Checking the file"))):
        digest.update(chunk)
    return digest.hexdigest() == file.sha256


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `target` only if all goes well."""
    draft = target.with_name(target.name + ".part")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file)  # A USB stick is pulled out as soon as we say "done".
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _require_space(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise LabError(
            "This needs {needed} GB of free space in {folder}, and there is {free} GB. "
            "Free some space and try again.",
            needed=f"{needed / 1e9:.2f}",
            folder=folder,
            free=f"{free / 1e9:.2f}",
        )


def _chunks(path: Path, report: Report) -> Iterator[bytes]:
    total = _size_of(path)
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
            report(file.tell(), total)


@contextmanager
def _installing(progress: Progress) -> Iterator[Path]:
    """Takes turns with other processes, and gives a download folder that is kept until success."""
    model_path().parent.mkdir(exist_ok=True)
    lock = FileLock(model_path().with_name("install.lock"))  # freed if the process is killed
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            progress(phrase("Waiting for another ToolLab that is getting the model"), 0, 1)
    try:
        # What a killed process left of its draft would count against the free space.
        for draft in model_path().parent.glob("*.part"):
            draft.unlink()
        originals = model_path().with_name("download")
        yield originals
        shutil.rmtree(originals, ignore_errors=True)
    finally:
        lock.release()


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LabError(
            "A file could not be read or written ({reason}). "
            "Check the path and the free space, then try again.",
            reason=error,
        ) from error
