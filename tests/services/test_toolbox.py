"""The tools that need no network, called as a model calls them."""

from dataclasses import replace

import pytest

from toollab.loop import execute
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs.direct_call import call_tool
from toollab.sandbox.environment import ToolEnvironment, inside
from toollab.toolfile import shipped
from toollab.toolfile.tools import load_tools

PAID, SHIPPED = "ORD-2025-0043", "ORD-2025-0042"


def use(name, environment=None, **arguments):
    call = {"name": name, "args": arguments, "id": "1", "type": "tool_call"}
    with inside(environment or ToolEnvironment()):
        return execute(call, {name: load_tools(shipped.source_of(name))[0]})


def test_every_tool_is_shipped_and_in_exactly_one_toolkit():
    files = sorted(path.stem for path in (shipped.APP_FOLDER / "tools").glob("*.py"))
    assert (
        sorted(n for _, names in shipped.TOOLKITS for n in names) == sorted(shipped.NAMES) == files
    )


@pytest.mark.parametrize(
    ("name", "arguments", "text"),
    [
        ("query_a", {"item": "键盘"}, "键盘: 18 in stock (sample data)"),
        ("query_b", {"item": "Mugs"}, "Mugs: 28 yuan each (sample data)"),
        ("get_weather", {"city": "Beijing"}, "Beijing: 22°C, sunny (sample data)"),
        (
            "get_order_status",
            {"order_id": SHIPPED.lower()},
            "shipped, placed on 2025-05-27 (sample",
        ),
        ("get_order_status", {"order_id": SHIPPED, "include_items": True}, "2 x keyboard at 230"),
        ("check_stock", {}, "lamp: 0 in stock, 85 yuan each; mug"),
        ("check_stock", {"product": "雨伞"}, "umbrella: 12 in stock, 45 yuan each (sample"),
        ("check_coupon", {"code": "spring"}, "SPRING is expired"),
        (
            "calculate_discount",
            {"original_price": 5.35, "discount_rate": 0.5},
            "Pay 2.68, saving 2.67",
        ),
        ("list_tables", {}, "products, orders, order_items, coupons"),
        ("describe_table", {"table": "Orders"}, "placed_on TEXT"),
        ("run_sql", {"query": "select COUNT(*) n from orders where city like 'b%';"}, "n\n2\n"),
        ("run_sql", {"query": "SELECT 'DROP TABLE orders' AS words"}, "words\nDROP TABLE orders"),
        ("run_sql", {"query": "SELECT 1 FROM orders, order_items"}, "rows: 50, and more"),
        ("search_policies", {"query": "tractor"}, "No policy mentions this."),
        ("get_forecast", {"city": "北京", "days": 2}, "tomorrow: 18 to 25°C, 晴 (sample data)"),
        (
            "get_exchange_rate",
            {"from_currency": "欧元", "to_currency": "rmb"},
            "1 EUR = 8 CNY (sample data)",
        ),
    ],
)
def test_results(name, arguments, text):
    result = use(name, **arguments)
    assert result.status == "success" and text in result.text


@pytest.mark.parametrize(
    ("name", "arguments", "text"),
    [
        ("get_order_status", {"order_id": "42"}, "looks like ORD-"),
        ("get_order_status", {"order_id": "' OR 1=1 --"}, "There is no order"),
        ("check_coupon", {"code": "x" * 201}, "1 to 200 characters"),
        ("describe_table", {"table": "people"}, "The tables are"),
        ("get_forecast", {"city": "Paris", "days": 6}, "days"),
        ("search_wikipedia", {"query": "tea"}, "switched off"),
        ("search_web", {"query": "tea"}, "switched off"),
        ("get_stock_price", {"symbol": "AAPL"}, "do not guess"),
        ("ask_human", {"question": "Which?"}, "Nobody answered"),
    ],
)
def test_errors_say_what_to_do(name, arguments, text):
    result = use(name, **arguments)
    assert result.status == "error" and text in result.text


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("DELETE FROM orders", "read-only"),
        ("WITH x AS (SELECT 1) UPDATE products SET price = 0", "read-only"),
        ("CREATE TEMP TABLE t (a)", "read-only"),
        ("ATTACH 'other.db' AS other", "read-only"),
        ("VACUUM INTO 'other.db'", "read-only"),
        ("PRAGMA writable_schema = ON", "read-only"),
        ("SELECT * FROM pragma_database_list", "read-only"),
        ("SELECT 1; DROP TABLE orders", "one statement"),
        ("SELECT zeroblob(1000000000)", "zeroblob is not allowed"),
        (f"{ENDLESS} SELECT count(*) FROM n", "too much work"),
        (f"{ENDLESS} SELECT group_concat(i) FROM (SELECT i FROM n LIMIT 5000)", "too big"),
        ("SELECT nothing_here FROM orders", "no such column"),
        ("-- only a comment", "no SELECT"),
    ],
)
def test_sql_only_reads_and_is_bounded(query, text, tmp_path):
    environment = ToolEnvironment(approve=lambda _: True)
    result = use("run_sql", environment, query=query)
    assert result.status == "error" and text in result.text
    assert environment.shop.tables() == ToolEnvironment().shop.tables()
    assert not (tmp_path / "other.db").exists()


def test_cancelling_needs_approval_refuses_shipped_orders_and_is_safe_to_repeat():
    asked = []
    environment = ToolEnvironment()
    assert "did not approve" in use("cancel_order", environment, order_id=PAID).text
    assert environment.shop.tables() == ToolEnvironment().shop.tables()
    environment.approve = lambda action: not asked.append(action.target)
    assert "has been shipped" in use("cancel_order", environment, order_id=SHIPPED).text
    assert "Cancelled" in use("cancel_order", environment, order_id=PAID).text
    assert "already" in use("cancel_order", environment, order_id=PAID).text
    assert asked == [PAID]
    assert "14 in stock" in use("query_a", environment, item="umbrella").text


def test_a_cancellation_during_the_wait_for_approval_restocks_once():
    environment = ToolEnvironment()
    other = replace(environment, approve=lambda _: True)
    environment.approve = lambda _: use("cancel_order", other, order_id=PAID).status == "success"
    assert "already" in use("cancel_order", environment, order_id=PAID).text
    assert "14 in stock" in use("query_a", environment, item="umbrella").text


def test_the_shop_is_saved_with_its_notebook_until_reset(tmp_path):
    def status(path):
        return use(
            "get_order_status",
            NotebookSandbox.of(Notebook(tmp_path / path)).environment(),
            order_id=PAID,
        ).text

    sandbox = NotebookSandbox.of(Notebook(tmp_path / "mine"))
    use("cancel_order", sandbox.environment(lambda _: True), order_id=PAID)
    assert "cancelled" in status("mine") and "paid" in status("theirs")
    sandbox.reset()
    assert "paid" in status("mine")


@pytest.mark.parametrize("group_by", ["product", "month", "city"])
def test_the_report_keeps_its_figures_in_the_artifact(group_by):
    result = use("sales_report", group_by=group_by)
    assert set(result.artifact) == {"title", "labels", "values"}
    assert len(result.artifact["labels"]) == len(result.artifact["values"]) > 1
    assert sum(result.artifact["values"]) == 1846 and "total 1846 yuan" in result.text


@pytest.mark.parametrize(
    ("query", "source"),
    [
        ("How long do refunds take?", "returns"),
        ("Is shipping free?", "shipping"),
        ("my lamp is broken", "warranty"),
        ("运费是多少？", "zh/shipping"),
        ("键盘坏了可以保修吗", "zh/warranty"),
    ],
)
def test_the_best_policy_comes_first(query, source):
    assert use("search_policies", query=query).text.startswith(f"[policies/{source}]")


def test_the_stock_error_can_be_made_useless():
    source = shipped.source_of("get_stock_price").replace("ERROR = True", "ERROR = False")
    result = call_tool(load_tools(source), "get_stock_price", {"symbol": "AAPL"}).result
    assert result.status == "error" and "AAPL" not in result.text


def test_the_humans_reply_is_the_result():
    environment = ToolEnvironment(ask_human=lambda question: f"You asked: {question}")
    assert use("ask_human", environment, question="Which?").text == "You asked: Which?"
