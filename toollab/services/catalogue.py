"""The services as student code reaches them from inside the interpreter."""

import functools
import importlib
import inspect
from collections.abc import Callable
from typing import Any

from pydantic import validate_call

from toollab.sandbox.wording import say
from toollab.text.phrase import LabError

# Student code can call every public function of these modules, and nothing of the others.
SERVICES = (
    *("arithmetic", "exchange", "files", "human", "interpreter", "knowledge", "network"),
    *("search", "shell", "shop", "sql", "stocks", "units", "weather"),
)


def names_in(module: str) -> list[str]:
    packages = {"toollab": ["services"], "toollab.services": list(SERVICES)}
    return packages.get(module) or list(_functions(module))


def call(module: str, name: str, args: list[Any], kwargs: dict[str, Any]) -> object:
    try:
        return _functions(module)[name](*args, **kwargs)
    except LabError as error:  # the tool's own code may handle it
        raise ValueError(say(error.phrase)) from None


@functools.cache
def _functions(module: str) -> dict[str, Callable[..., object]]:
    if module not in (f"toollab.services.{service}" for service in SERVICES):
        raise ModuleNotFoundError(f"No module named {module!r}")
    return {
        name: validate_call(function)
        for name, function in inspect.getmembers(
            importlib.import_module(module), inspect.isfunction
        )
        if function.__module__ == module and not name.startswith("_")
    }
