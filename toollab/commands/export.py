"""`toollab export`: a notebook's take-home project, as a folder."""

import argparse
import tempfile
from pathlib import Path

from toollab.cli import UsageError
from toollab.commands.terminal import note, say
from toollab.notebook import transfer
from toollab.notebook.notebook import Notebook
from toollab.phrase import LabError
from toollab.takehome.plan import plan_of
from toollab.takehome.project import files_of


def export(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError("{path} is not an empty folder. Give a new name.", path=folder)
    # Windows cannot delete a database that is still open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        notebook = _open(options.notebook, Path(scratch))
        language = notebook.workbench.language  # a file carries no preference of its owner
        plan = plan_of(notebook, "zh" if language == "zh" else "en")
    for name, content in files_of(plan).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        say(str(folder / name))
    for line in [*plan.contents(), *plan.warnings()]:
        note(str(line))
    note(f"Start with {folder / 'README.md'}. There, the tool bodies run as real Python.")
    return 0


def _open(path: Path, scratch: Path) -> Notebook:
    try:
        with path.open("rb") as file:
            data = file.read(transfer.MAX_BYTES + 1)
        return transfer.open_copy(data, scratch / "notebook.sqlite")
    except OSError as error:
        raise UsageError("{path}: {reason}", path=path, reason=error.strerror) from None
    except LabError as error:
        raise UsageError("{path}: {reason}", path=path, reason=error) from None
