"""The built interpreter, kept in the user's cache folder. It is built once a computer."""

import functools
import hashlib
import importlib.metadata
import platform
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from subprocess import DEVNULL, PIPE

import platformdirs
lazy from wasmtime import Config, Engine

from toollab.sandbox.python import children
from toollab.text.phrase import LabError, Phrase, phrase

GUEST = Path(__file__).with_name("guest")
# The pure-Python packages that the guest gets, as the host has them: by import name.
PACKAGES = {
    name: name
    for name in (
        *("pydantic", "pydantic_core", "annotated_types", "typing_extensions", "typing_inspection"),
        *("langchain", "langchain_core", "langchain_protocol", "langgraph"),
        *("jsonpatch", "jsonpointer", "packaging", "tenacity", "yaml"),
        *("requests", "urllib3", "httpx", "idna", "certifi", "charset_normalizer", "dotenv"),
    )
} | {"dotenv": "python-dotenv", "yaml": "pyyaml"}
# By package name: those, what it is built with, and what installs into the folder of `langgraph`.
BUILT_FROM = (
    *("componentize-py", "wasmtime", "langgraph-prebuilt", "langgraph-checkpoint"),
    *PACKAGES.values(),
)
ASSEMBLED = "python.wasm"
STACK_BYTES = 900_000  # twice this must fit a thread's stack, for run_python inside a tool

_lock = threading.Lock()
_builds: list[Future[None]] = []  # the latest one


def path() -> Path:
    return platformdirs.user_cache_path("toollab", appauthor=False) / "python" / _file_name()


def is_built() -> bool:
    return path().exists()


def build_in_background() -> Future[None]:
    """Returns at once. What it returns is done once the interpreter exists, or cannot."""
    with _lock:
        if not _builds or _builds[0].done():
            _builds[:] = [Future()]
            threading.Thread(target=_build, args=_builds[:], daemon=True).start()
        return _builds[0]


def is_awaited() -> bool:
    """Whether a build is under way or has failed. Looking for an old one does not count."""
    is_known = _file_name.cache_info().currsize > 0
    has_ended_well = not _builds or (_builds[0].done() and not failure())
    return is_known and not has_ended_well and not is_built()


def failure() -> BaseException | None:
    return _builds[0].exception() if _builds and _builds[0].done() else None


def wait_until_built(show: Callable[[Phrase], object] = lambda _: None) -> Path:
    """`show` is told several times a second what is being done."""
    if not is_built():
        build = build_in_background()
        while not build.done():
            show(stage())
            wait([build], timeout=0.25)
        build.result()
    return path()


def stage() -> Phrase:
    if (path().with_name("scratch") / ASSEMBLED).exists():
        return phrase("Preparing Python, once on this computer. Step 2 of 2: compiling it.")
    return phrase("Preparing Python, once on this computer. Step 1 of 2: loading its libraries.")


@functools.cache
def engine() -> Engine:
    config = Config()
    config.epoch_interruption = True
    config.max_wasm_stack = STACK_BYTES
    return Engine(config)


def _build(outcome: Future[None]) -> None:
    target = path()
    try:
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            builder = children.start("builder", target, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE)
            complaint = builder.communicate()[1].decode(errors="replace").strip()
            if not target.exists():
                raise OSError(complaint[-1500:] or f"exit code {builder.returncode}")
    except OSError as error:
        outcome.set_exception(
            LabError(
                "Python could not be prepared in {folder}: {reason} Check that the disk has 400 MB "
                "free, and try again.",
                folder=target.parent,
                reason=error,
            )
        )
    else:
        outcome.set_result(None)


@functools.cache
def _file_name() -> str:
    """A change to anything that goes into the interpreter gives it a new name."""
    versions = map(importlib.metadata.version, BUILT_FROM)
    digest = hashlib.sha256(" ".join([platform.machine(), *versions]).encode())
    for file in sorted(GUEST.glob("*.py")):
        digest.update(file.read_bytes())
    return f"{digest.hexdigest()[:16]}.cwasm"
