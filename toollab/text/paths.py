"""Where ToolLab's own files are, and where it keeps the user's."""

import functools
import os
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from toollab.text.phrase import LabError

_PACKAGE = Path(__file__).parents[1]

# A wheel carries app.py, pages/ and tools/ inside the package; a checkout has them beside it.
APP_FOLDER = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def data_folder() -> Path:
    """The folder of the notebook and the built-in model."""
    return _prepared(os.environ.get("TOOLLAB_HOME"))


def claim(folder: Path) -> FileLock:
    """Locks a data folder. Two servers on one would each save over the other's edits."""
    lock = FileLock(folder / "notebook.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise LabError(
            "Another ToolLab already has this notebook open. Use that one, or close it and refresh."
        ) from None
    except OSError as error:
        raise cannot_write(folder, error) from None
    return lock


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from None
    return folder


def cannot_write(folder: Path, error: Exception) -> LabError:
    return LabError(
        "Nothing can be saved in {folder}: {reason}. Check that it has free space and is not "
        "read-only, or set TOOLLAB_HOME to another folder.",
        folder=folder,
        reason=getattr(error, "strerror", None) or error,
    )


@functools.cache
def _prepared(chosen: str | None) -> Path:
    folder = Path(chosen or platformdirs.user_data_dir("toollab", appauthor=False)).expanduser()
    return make_folder(folder)
