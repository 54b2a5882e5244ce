"""`toollab export`: a notebook's take-home project, as a folder."""

import argparse
import tempfile
from pathlib import Path

from toollab.cli import UsageError
from toollab.cli.inputs import reading
from toollab.cli.terminal import note, say
from toollab.features.studio.saved import StudioTools
from toollab.features.takehome.plan import ABOUT_KEYS, plan_of
from toollab.features.takehome.project import files_of
from toollab.notebook import transfer
from toollab.text.translation import LANGUAGES


def export(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError("{path} is not an empty folder. Give a new name.", path=folder)
    # Windows cannot delete a database that is still open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        with reading(options.notebook, transfer.MAX_BYTES) as data:
            notebook = transfer.open_copy(data, Path(scratch) / "notebook.sqlite")
        language = StudioTools.of(notebook).language  # a file carries no preference of its owner
        plan = plan_of(notebook, language if language in LANGUAGES else "en")
    for name, content in files_of(plan).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        say(str(folder / name))
    for line in [*plan.contents(), *plan.warnings(), ABOUT_KEYS]:
        note(str(line))
    note(f"Start with {folder / 'README.md'}. There, the tool bodies run as real Python.")
    return 0
