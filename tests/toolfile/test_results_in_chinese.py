"""In Chinese, the shipped tools answer and fail in Chinese."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks
from toollab.runs.direct_call import call_tool
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.translation import LANGUAGES, RESULT, into, sentences
from toollab.toolfile import samples, shipped
from toollab.toolfile.tools import load_tools
from toollab.ui.error_lines import lines_for

ORDER = "ORD-2025-0043"
# For each tool: calls that succeed, then one that fails. Numbers can fail only in pydantic.
CALLS = {
    "query_a": [{"item": "键盘"}, {"item": "飞机"}],
    "query_b": [{"item": "键盘"}, {"item": "飞机"}],
    "get_weather": [{"city": "北京"}, {"city": "Paris"}, {"city": "火星"}],
    "get_forecast": [{"city": "北京", "days": 5}, {"city": " "}],
    "get_exchange_rate": [
        {"from_currency": "美元", "to_currency": "CNY"},
        {"from_currency": "XXX", "to_currency": "CNY"},
    ],
    "calculator": [{"expression": "1 + 2"}, {"expression": "1 / 0"}],
    "unit_converter": [
        {"value": 1, "from_unit": "斤", "to_unit": "克"},
        {"value": 1, "from_unit": "斤", "to_unit": "米"},
    ],
    "add": [{"a": 1, "b": 2}, None],
    "multiply": [{"a": 1, "b": 2}, None],
    "read_file": [{"filename": "笔记.txt"}, {"filename": "无.txt"}],
    "write_file": [
        {"filename": "新.txt", "content": "好"},
        {"filename": "../新.txt", "content": ""},
    ],
    "list_files": [{"pattern": "无*"}, {"pattern": "../*"}],
    "delete_file": [{"filename": "笔记.txt"}, {"filename": "无.txt"}],
    "run_command": [{"command": "grep 无无 notes.txt"}, {"command": "rm 笔记.txt"}],
    "run_python": [{"code": "x = 1"}, None],
    "send_email": [
        {"to": "me@school.example", "subject": "好", "body": "好"},
        {"to": "me@evil.example", "subject": "好", "body": "好"},
    ],
    "fetch_url": [{"url": "https://shop.example/zh/returns"}, {"url": "https://shop.example/no"}],
    "get_order_status": [{"order_id": ORDER, "include_items": True}, {"order_id": "41"}],
    "check_stock": [{}, {"product": "飞机"}],
    "check_coupon": [{"code": "WELCOME"}, {"code": "无"}],
    "calculate_discount": [
        {"original_price": 10, "discount_rate": 0.7},
        {"original_price": 1e20, "discount_rate": 0.7},
    ],
    "cancel_order": [
        {"order_id": ORDER},
        {"order_id": "ORD-2025-0039"},
        {"order_id": "ORD-2025-0042"},
    ],
    "sales_report": [{}, {"group_by": "city"}, {"group_by": "month"}, None],
    "search_policies": [{"query": "退货"}, {"query": "火星"}, {"query": ""}],
    "list_tables": [{}, None],
    "describe_table": [{"table": "无"}],
    "run_sql": [{"query": "SELECT 1 FROM orders, order_items"}, {"query": "DELETE FROM orders"}],
    "search_wikipedia": [{"query": "火星"}],
    "search_web": [{"query": "火星"}],
    "get_stock_price": [{"symbol": "AAPL"}],
    "ask_human": [{"question": "几号？"}],
}
# Paths, addresses, and the names of products, tables, commands and services.
NAMES = re.compile(
    r"\AError: |[\w:.@/]*[./@_][\w:.@/]+|[a-z]+/|Paris|Wikipedia|Tavily"
    r"|\b(products|orders|coupons|rm|ls|cat|grep|find|wc|head|tail|echo|pwd|sort|uniq|date)\b",
    re.ASCII,
)


def call(name, arguments, language="zh"):
    tools = load_tools(samples.translate(shipped.source_of(name), language))
    return call_tool(tools, name, arguments, ToolEnvironment(sentences=sentences(language))).result


@pytest.mark.parametrize("name", shipped.NAMES)
def test_no_english_is_left_in_a_result_or_an_error(name):
    *good, bad = CALLS[name]
    for arguments in filter(lambda each: each is not None, [*good, bad]):
        result = call(name, arguments)
        assert result.status == ("error" if arguments is bad else "success"), result.text
        assert not re.search("[a-z]{3}", NAMES.sub("", result.text)), result.text


def test_an_order_reads_in_each_language():
    asked = {"order_id": "ORD-2025-0041"}
    assert [call("get_order_status", asked, language).text for language in ("en", "zh")] == [
        "ORD-2025-0041: delivered, placed on 2025-05-08 (sample data)",
        "ORD-2025-0041：已送达，下单日期 2025-05-08（示例数据）",
    ]


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_each_result_is_translated_with_the_same_code_in_it(language):
    table = sentences(language, RESULT)
    assert set(table) == set(samples.results())
    assert len(set(table.values())) == len(table)  # or the way back would be ambiguous
    for english, text in table.items():
        assert sorted(re.findall(r"\{.*?\}", text)) == sorted(re.findall(r"\{.*?\}", english))
        assert '"' not in text


def test_a_switch_of_language_leaves_the_student_s_own_result_alone():
    own = shipped.source_of("query_a").replace("in stock (sample", "on the shelf (sample")
    assert "{product['stock']} on the shelf (sample data)" in samples.translate(own, "zh")


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_notebook_s_shipped_tools_follow_the_language(tmp_path, version):
    script = Path(__file__).parents[1] / f"saved_notebooks/format-{version}.sql"
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript(script.read_text("utf-8"))
    tools = StudioTools.of(Notebook(tmp_path / "old.sqlite"))
    for language, said in (("zh", "件（示例数据）"), ("en", "in stock (sample data)")):
        tools.set_language(language)
        file = next(file for file in tools.files if file.shipped == "query_a")
        assert said in file.source and said in file.original


def test_the_notebook_s_environment_follows_its_tools(tmp_path):
    notebook = Notebooks(tmp_path).last_opened
    tools, told = StudioTools.of(notebook), []
    for language in ("zh", "en"):
        tools.set_language(language)
        source = next(file.source for file in tools.files if file.shipped == "get_weather")
        environment = NotebookSandbox.of(notebook).environment()
        told += [call_tool(load_tools(source), "get_weather", {"city": "北京"}, environment)]
    assert [each.result.text for each in told] == [
        "北京：气温 22°C，天气晴（示例数据）",
        "北京: 22°C, 晴 (sample data)",
    ]


@pytest.mark.parametrize(
    ("name", "arguments", "original", "lines"),
    [
        ("add", {"a": "三"}, "Field required", ["a 必须是整数。", "缺少 b。"]),
        ("get_forecast", {"city": "北京", "days": 9}, "less than", ["days 不能大于 5。"]),
        (
            "get_weather",
            {"city": "北京", "unit": "K"},
            "Input should be",
            ["unit 必须是其中之一：'celsius', 'fahrenheit'。"],
        ),
        ("run_python", {"code": "int('三')"}, "invalid literal", ["这里显示的是报错原文。"]),
        ("run_sql", {"query": "SELECT 无"}, "no such column", ["这里显示的是报错原文。"]),
    ],
)
def test_a_real_error_stays_and_gets_a_line_beside_it(name, arguments, original, lines):
    error = call(name, arguments).text
    assert original in error
    assert "".join(into("zh", line) for line in lines_for(error)).endswith("".join(lines))


def test_an_exception_in_the_student_s_code_is_named_in_chinese():
    source = samples.blank_tool("count", "zh").replace("len(text)", "1 / 0")
    error = call_tool(load_tools(source), "count", {"text": ""}).result.text
    assert error == "Error: ZeroDivisionError: division by zero"
    assert [into("zh", line) for line in lines_for(error)] == ["Python 报错：除数是零。"]


def test_an_error_in_chinese_gets_no_line():
    assert not [*lines_for(call("get_order_status", {"order_id": "41"}).text)]
