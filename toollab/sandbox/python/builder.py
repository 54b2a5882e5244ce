"""The process that builds the interpreter: `python -m ...builder TARGET`. See cache.py."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pydantic_core
from filelock import FileLock
from wasmtime.component import Component

from toollab.sandbox.python import cache

KEPT_BUILDS = 5  # other checkouts or versions on this computer may be using theirs
WORLD = """\
package sandbox:python;
world interpreter {
  import ask: func(request: string) -> string;
  export answer: func(request: string) -> string;
}
"""
COMPONENTIZE = "import sys, componentize_py; sys.exit(componentize_py.script())"


def build(target: Path) -> None:
    """The target appears whole or not at all, and a second builder waits for the first."""
    with FileLock(target.with_name("build.lock")):
        if target.exists():
            return
        scratch = target.with_name("scratch")
        shutil.rmtree(scratch, ignore_errors=True)  # of a builder that was killed
        try:
            _build_in(scratch, target)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
        builds = sorted(target.parent.glob(f"*{target.suffix}"), key=os.path.getmtime)
        for old in builds[:-KEPT_BUILDS]:
            old.unlink(missing_ok=True)


def _build_in(scratch: Path, target: Path) -> None:
    # componentize-py would otherwise offer the guest all of the host's site-packages.
    (scratch / "lib" / "site-packages").mkdir(parents=True)
    _copy_sources(scratch / "sources")
    (scratch / "world.wit").write_text(WORLD)
    options = ["-d", "world.wit", "componentize", "entry", "-p", "sources", "-o", cache.ASSEMBLED]
    done = subprocess.run(
        [sys.executable, "-P", "-c", COMPONENTIZE, *options],
        cwd=scratch,
        env={**os.environ, "VIRTUAL_ENV": str(scratch)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise OSError(done.stderr.partition("\n\nCaused by")[0])
    compiled = Component.from_file(cache.engine(), scratch / cache.ASSEMBLED).serialize()
    with (scratch / target.name).open("wb") as file:
        file.write(compiled)
        file.flush()
        os.fsync(file.fileno())
    (scratch / target.name).replace(target)


def _copy_sources(folder: Path) -> None:
    shutil.copytree(cache.GUEST, folder / "guest", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "entry.py").write_text("import guest.main\n")
    (folder / "core_version.txt").write_text(pydantic_core.__version__)
    compiled = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pyi")
    for name in cache.PACKAGES:
        spec = importlib.util.find_spec(name)
        assert spec, f"{name} is not installed"
        for location in spec.submodule_search_locations or ():
            shutil.copytree(location, folder / name, ignore=compiled, dirs_exist_ok=True)
        if not spec.submodule_search_locations:
            shutil.copy(str(spec.origin), folder)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # the page that the student is reading comes first
    try:
        build(Path(sys.argv[1]))
    except Exception as error:
        sys.exit(str(error))
