"""The tools that come with ToolLab: the ordinary files in tools/."""

import functools

from toollab.text.paths import APP_FOLDER
from toollab.text.phrase import Phrase, phrase

FOLDER = APP_FOLDER / "tools"
ON_AT_FIRST = ("query_a", "query_b", "get_weather")
# What `toollab ask` offers the built-in model. Given every tool, it is slow and errs more.
EVERYDAY = ("calculator", "unit_converter", "get_weather", "get_exchange_rate")
# In the order that the Studio lists them. A file that is not named here goes under "Other tools".
TOOLKITS: list[tuple[Phrase, tuple[str, ...]]] = [
    (phrase("Starter tools"), ON_AT_FIRST),
    (phrase("Maths and units"), ("calculator", "unit_converter", "add", "multiply")),
    (phrase("Workspace files"), ("read_file", "write_file", "list_files", "delete_file")),
    (phrase("Commands and code"), ("run_command", "run_python")),
    (phrase("Email and sample pages"), ("send_email", "fetch_url")),
    (
        phrase("Shop counter"),
        ("get_order_status", "check_stock", "check_coupon", "calculate_discount", "cancel_order"),
    ),
    (phrase("Shop reports and policies"), ("sales_report", "search_policies")),
    (phrase("SQL database"), ("list_tables", "describe_table", "run_sql")),
    (phrase("Forecast and exchange rates"), ("get_forecast", "get_exchange_rate")),
    (phrase("Web search"), ("search_wikipedia", "search_web")),
    (phrase("Failing and asking"), ("get_stock_price", "ask_human")),
]
_GROUPED = tuple(name for _, names in TOOLKITS for name in names)
_OTHERS = tuple(sorted({path.stem for path in FOLDER.glob("[!_.]*.py")}.difference(_GROUPED)))
if _OTHERS:
    TOOLKITS.append((phrase("Other tools"), _OTHERS))
NAMES = _GROUPED + _OTHERS


@functools.cache
def source_of(name: str) -> str:
    return (FOLDER / f"{name}.py").read_text(encoding="utf-8")
