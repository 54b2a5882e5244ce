"""Gets the built-in model's file onto this computer: from the hub, or from a USB stick."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from toollab.models.builtin import files, release
from toollab.models.builtin.release import HubRefused as HubRefused
from toollab.text.paths import data_folder
from toollab.text.phrase import LabError, Phrase, phrase

MODEL_NAME = release.REPOSITORY.partition("/")[2]
DOWNLOAD_BYTES = sum(file.size for file in release.ORIGINALS)
MODEL_BYTES = release.CONVERTED.size

# Hears the stage, and how much of it is done. It stops the work by raising an exception.
Progress = Callable[[Phrase, int, int], None]

_CHECKING = phrase("Checking the file")
_COPYING = phrase("Copying the model")


def model_path() -> Path:
    return data_folder() / "model" / release.CONVERTED.name


def is_installed() -> bool:
    return files.size_of(model_path()) == release.CONVERTED.size


def require_installed() -> None:
    if not is_installed():
        raise LabError(
            "The built-in model is not on this computer yet. "
            "Download it, or load it from a USB stick."
        )


def fetch(progress: Progress, mirror: str | None = None) -> None:
    """Download and convert the model, unless a sound one is installed already."""
    from toollab.models.builtin.convert import convert

    with _plain_errors(), _only_installer(progress):
        if not release.CONVERTED.matches(model_path(), partial(progress, _CHECKING)):
            _download_originals(mirror, progress)
            with files.draft_of(model_path()) as draft:
                convert(_originals(), draft, partial(progress, phrase("Converting the model")))
        shutil.rmtree(_originals(), ignore_errors=True)


def save(path: str | Path, progress: Progress) -> Path:
    """Copy the model to a file, or into a folder, and say where it went."""
    require_installed()
    with _plain_errors():
        target = _file_meant_by(path)
        files.require_space(target.parent, release.CONVERTED.size)
        if not _copy_if_sound(model_path(), target, progress):
            raise LabError(
                "The copy came out damaged. Try another disk, "
                "or run `toollab model fetch` to mend the installed model."
            )
    return target


def load(path: str | Path, progress: Progress) -> None:
    """Install a file made by `save`."""
    with _plain_errors(), _only_installer(progress):
        source = _file_meant_by(path)
        if source != _typed_path(path):
            source = _renamed_copy_in(source.parent) or source
        if not source.is_file():
            raise LabError("There is no file at {path}. Check the path.", path=source)
        if not _install_if_sound(source, progress):
            raise LabError(
                "{path} is not the built-in model, or it is damaged. "
                "Make a new copy with `toollab model save`.",
                path=source,
            )
        shutil.rmtree(_originals(), ignore_errors=True)


def _originals() -> Path:
    return model_path().with_name("download")


def _download_originals(mirror: str | None, progress: Progress) -> None:
    from toollab.models.builtin import hub

    folder, address = _originals(), hub.address(mirror)
    folder.mkdir(exist_ok=True)
    missing = sum(file.size - files.size_of(folder / file.name) for file in release.ORIGINALS)
    files.require_space(folder, missing + release.CONVERTED.size)
    for file in release.ORIGINALS:
        target = folder / file.name
        stage = phrase("Downloading {name}", name=file.name)
        hub.download(file, address, target, partial(progress, stage))
        if not file.matches(target, partial(progress, _CHECKING)):
            target.unlink()
            raise LabError(
                "{name} from {hub} is damaged or altered, so it was deleted. "
                "Try again, or use another mirror.",
                name=file.name,
                hub=address,
            )


def _install_if_sound(source: Path, progress: Progress) -> bool:
    check = partial(progress, _CHECKING)
    if not release.CONVERTED.matches(source, check):
        return False
    if release.CONVERTED.matches(model_path(), check):
        return True  # It may be running, and Windows cannot replace a file in use.
    files.require_space(model_path().parent, release.CONVERTED.size)
    return _copy_if_sound(source, model_path(), progress)


class _DamagedCopy(Exception):
    pass


def _copy_if_sound(source: Path, target: Path, progress: Progress) -> bool:
    try:
        with files.draft_of(target) as draft:
            files.copy(source, draft, partial(progress, _COPYING))
            if not release.CONVERTED.matches(draft, partial(progress, _CHECKING)):
                raise _DamagedCopy
    except _DamagedCopy:
        return False
    return True


def _typed_path(path: str | Path) -> Path:
    # "Copy as path" on Windows adds quotes, and a Chinese keyboard types curly ones.
    return Path(str(path).strip().strip("\"'“”‘’")).expanduser()


def _file_meant_by(path: str | Path) -> Path:
    typed = _typed_path(path)
    return typed / release.CONVERTED.name if typed.is_dir() else typed


def _renamed_copy_in(folder: Path) -> Path | None:
    candidates = sorted(folder.glob("*.gguf"), key=lambda file: file.name != release.CONVERTED.name)
    return next(
        (file for file in candidates if file.stat().st_size == release.CONVERTED.size), None
    )


@contextmanager
def _only_installer(progress: Progress) -> Iterator[None]:
    """Take turns with other processes. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    model_path().parent.mkdir(exist_ok=True)
    lock = FileLock(model_path().with_name("install.lock"))
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            progress(phrase("Waiting for another ToolLab that is getting the model"), 0, 1)
    try:
        # What a killed process left of its draft would count against the free space.
        for draft in model_path().parent.glob("*.part"):
            draft.unlink()
        yield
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
