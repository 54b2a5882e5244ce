"""The tools that come with ToolLab: the ordinary files in tools/."""

import functools

from toollab.paths import APP_FOLDER
from toollab.phrase import Phrase, phrase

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
    "get_order_status",
    "check_stock",
    "check_coupon",
    "calculate_discount",
    "cancel_order",
    "sales_report",
    "search_policies",
    "list_tables",
    "describe_table",
    "run_sql",
    "get_forecast",
    "get_exchange_rate",
    "search_wikipedia",
    "search_web",
    "get_stock_price",
    "ask_human",
)
ON_AT_FIRST = NAMES[:3]
# What `toollab ask` offers the built-in model. Given every tool, it is slow and errs more.
EVERYDAY = ("calculator", "unit_converter", "get_weather", "get_exchange_rate")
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


@functools.cache
def source_of(name: str) -> str:
    return (APP_FOLDER / "tools" / f"{name}.py").read_text(encoding="utf-8")
