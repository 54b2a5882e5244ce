"""`toollab model`: gets or copies the built-in model."""

import argparse

from toollab.cli import UsageError
from toollab.cli.terminal import DownloadBars, say
from toollab.models.builtin import weights


def model(options: argparse.Namespace) -> int:
    with DownloadBars() as progress:
        if options.action == "fetch":
            weights.fetch(progress)
        elif options.action == "save":
            weights.save(options.file, progress)
        else:
            if not options.file.exists():
                raise UsageError("There is no file {path}.", path=options.file)
            weights.load(options.file, progress)
    say(str(options.file if options.action == "save" else weights.model_path()))
    return 0
