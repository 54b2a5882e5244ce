"""The tools that come with ToolLab: the ordinary files in tools/."""

import functools

from toollab.paths import APP_FOLDER

# In the order that the Studio lists them.
NAMES = (
    "query_a",
    "query_b",
    "get_weather",
    "calculator",
    "unit_converter",
    "add",
    "multiply",
    "read_file",
    "write_file",
    "list_files",
    "delete_file",
    "run_command",
    "run_python",
    "send_email",
    "fetch_url",
)
ON_AT_FIRST = NAMES[:3]


@functools.cache
def source_of(name: str) -> str:
    return (APP_FOLDER / "tools" / f"{name}.py").read_text(encoding="utf-8")
