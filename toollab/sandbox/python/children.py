"""Starts one of this package's modules as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

# What Python needs in order to start, on any system. No key is among them.
VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PATH")


def start(module: str, *arguments: object, **streams: Any) -> subprocess.Popen[bytes]:
    """The child finds the packages that this process finds, and none in the current folder."""
    search_path = [str(Path(__file__).parents[3]), *(p for p in sys.path if Path(p).is_absolute())]
    variables = {name: os.environ[name] for name in VARIABLES if name in os.environ}
    return subprocess.Popen(
        [sys.executable, "-P", "-S", "-m", f"{__package__}.{module}", *map(str, arguments)],
        env={**variables, "PYTHONPATH": os.pathsep.join(search_path), "PYTHONUTF8": "1"},
        **streams,
    )
