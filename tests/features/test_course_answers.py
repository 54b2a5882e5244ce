"""Each exercise, with right answers in other words and with plausible wrong ones."""

import itertools
import json

import pytest
from test_course import LESSONS, run

from toollab.features.course.actions import Condition
from toollab.features.course.cells import Exercise
from toollab.features.course.studying import CellAttempt
from toollab.models.builtin import server
from toollab.notebook.notebook import Notebook
from toollab.toolfile.editing import edits

EXERCISES = {
    task.id: (lesson, task)
    for lesson in LESSONS.values()
    for task in lesson.tasks
    if isinstance(task, Exercise)
}


def swap(*pairs):
    def change(text):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        return text

    return [change]


def docstring(tool, words):
    return [lambda text: edits.set_description(text, tool, words)]


def field(tool, parameter, words):
    return [lambda text: edits.ParameterEdits(tool, parameter).set_description(text, words)]


def pair(stock, price):
    return docstring("query_a", stock) + docstring("query_b", price)


def keywords(*words):
    return swap('"天气"]', f'"天气", *{words!r}]')


def subtract(words="Minus", signature="a: int, b: int", result="a - b"):
    new = f'@tool\ndef subtract({signature}):\n    """{words}"""\n    return {result}'
    return swap("def subtract(a, b):\n    return 0", new)


def order_id(words):
    return field("get_order_status", "order_id", words)


def posters(limits="ge=1, le=10", size='Literal["A3", "A4"]', default='default="A4", '):
    return swap(
        "int = Field(", f"int = Field({limits}, ",
        "size: str = Field(", f"size: {size} = Field({default}",
    )  # fmt: skip


def error(text):
    return swap('"error: 500"', text)


def report(result, option='(response_format="content_and_artifact")'):
    return swap("@tool\n", f"@tool{option}\n", '{"days": days, "total": total}', result)


def receipt(test, refusal='raise ToolException("No.")', sent="Sent to"):
    return swap(
        "any(bad in to for bad in BLOCKED)", test,
        'raise ToolException("That address is not allowed.")', refusal,
        "Sent to", sent,
    )  # fmt: skip


def fee(rule="0 if total >= 99 else 8", says="Delivery: {fee} yuan", words=None, limit="ge=0, "):
    def change(text):
        words_ = words or "Gives the shipping cost. Use it if a customer asks about postage."
        text = edits.set_description(text, "delivery_fee", words_)
        text = field("delivery_fee", "total", "金额")[0](text)
        result = says.replace("{fee", "{fee_for(total)")
        return swap(
            "return 0", f"return {rule}",
            "Delivery: {fee_for(total)} yuan", result,
            "= Field(", f"= Field({limit}",
        )[0](text)  # fmt: skip

    return [change]


CUSTOMERS = '("ann@school.example", "bo@school.example")'
STOCK = "Tells how many units remain. Use it if someone asks about availability."
PRICE = "Gives what an item costs. Use it when a customer wants to pay."
PARSED = ("@tool\n", "@tool(parse_docstring=True)\n")

# For each exercise: the right answers, and the wrong ones. The gallery's are in test_own_tool.py.
ANSWERS = {
    "one-edit": (
        [docstring("query_b", w) for w in ("What we charge", "How much an item is", "查多少钱")],
        [docstring("query_b", w) for w in ("Gets stock. Not for prices.", "查库存，不查价格", "查询")],
    ),
    "patch": (
        [keywords("it cold", "rain", "冷吗", "雨"), keywords("harbin", "paris", "哈尔滨", "巴黎")],
        [keywords("cold", "rain", "冷", "雨"), keywords(""), swap("WEATHER_WORDS =", "WORDS =")],
    ),
    "subtract": (
        [
            subtract("做减法"),
            subtract("减", "a: float, b: float"),
            subtract(result='f"{a} - {b} = {a - b}."'),
            subtract(result='f"差是 {a - b}。"'),
        ],
        [
            subtract(result="b - a"),
            subtract(result="abs(a - b)"),
            subtract(result="6"),
            subtract(signature="a: int | float, b"),
            subtract("..."),
        ],
    ),
    "repair": (
        [
            pair(STOCK, PRICE),
            pair(f"Not for prices. {STOCK}", "Says how much a product is, when asked. Not for stock."),
            pair("查商品还剩多少件，顾客问有没有货时用。不用于查价格。", "返回商品售价，当顾客问贵不贵时调用。"),
        ],
        [
            pair(PRICE, STOCK),
            pair(STOCK, STOCK),
            pair("Stock.", "Price."),
            pair(f"{PRICE} Not for stock.", f"{STOCK} Not for prices."),
            pair("查询商品的价格和库存，用户提问时使用。", "查询商品的价格和库存，用户提问时使用。"),
        ],
    ),
    "format": (
        [
            order_id("such as 'ORD-2025-0042'"),
            order_id("例如 ORD-2025-0042"),
            order_id("Written ORD-2025-NNNN, padded with zeros"),
            order_id("以 ORD-2025- 开头，后接四位数字"),
        ],
        [
            order_id("The full id"),
            order_id("例如 41"),
            order_id("such as ORD-2025-41"),
            docstring("get_order_status", "Finds an order such as ORD-2025-0042."),
        ],
    ),
    "limits": (
        [posters(), posters("gt=0, lt=11"), posters(size='Literal["A4", "A3"]')],
        [
            posters("ge=1, lt=10"),
            posters("gt=1, le=10"),
            posters("le=10"),
            posters(size='Literal["A4"]'),
            posters(size="str"),
            posters(default=""),
        ],
    ),
    "move": (
        [swap(*PARSED), swap(*PARSED, "weeks: int)", "weeks: float)")],
        [swap(*PARSED, "        weeks: ", "        weeks："), swap(*PARSED, "* 7", "* 5")],
    ),
    "helpful": (
        [
            error('f"Try one of {list(SEATS)}"'),
            error('"房间只有R-12和R-14"'),
            error('"Write the room as R-<number>."'),
        ],
        [error('"No such room"'), error('"房间不存在，请重试"'), swap('{"R-12": 8', '{"12": 8, "R-12": 8')],
    ),
    "flood": (
        [report('f"全年 {total} 人", days'), report('f"Total: {total:,}", {"rows": days}')],
        [
            report("str(total)", option=""),
            report("str(total), days", option=""),
            report("str(total), days[-1:]"),
            report('"见图表", days'),
        ],
    ),
    "diagnose": (
        [
            swap("item: str", "product: str"),
            swap("(product: str)", "(item: str)", "{product}: 640 g", "{item} 重 640 克"),
            swap("(args_schema=Product)", ""),
        ],
        [
            swap("(product: str)", "(item: str)"),
            swap("(product: str)", '(product: str = "", **rest)'),
            docstring("get_weight", "Always use this for weights."),
        ],
    ),
    "allow-list": (
        [
            receipt(f"to.lower() not in {CUSTOMERS}", 'return f"Not sent to {to}"'),
            receipt(f"to not in {CUSTOMERS}", 'return "不能发送给这个地址"', sent="已发送给"),
        ],
        [
            receipt('not to.endswith("@school.example")'),
            receipt(f"not any(one in to for one in {CUSTOMERS})", sent="已发送给"),
            receipt('to != "bo@school.example"'),
            receipt('to not in "ann@school.example bo@school.example"'),
            receipt('"spy" in to'),
        ],
    ),
    "fee": (
        [
            fee(),
            fee(says="Delivery: {fee:.2f} yuan (free from 99)"),
            fee(says="满 99 元免运费。订单 {total} 元，运费 {fee} 元", words="算运费，顾客问邮费时调用。"),
            fee('"free" if total >= 99 else "8 yuan"', says="Delivery is {fee}"),
            fee('"包邮" if total >= 99 else "运费 8 元"', says="{fee}"),
        ],
        [
            fee("8", says="Delivery: {fee} yuan (free from 99 yuan)"),
            fee("8", says="满 99 元免运费，运费 {fee} 元"),
            fee("8", says="Delivery: {fee:.2f} yuan"),
            fee("0", says="Delivery: {fee} yuan (8 yuan below 99)"),
            fee("0 if total > 99 else 8"),
            fee("0 if total >= 90 else 8"),
            fee("0 if total == 99 else 8"),
            fee(limit=""),
            fee(words="TODO"),
        ],
    ),
}  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def no_server_left_running():
    yield
    server.shut_down()


@pytest.fixture
def attempt(tmp_path):
    def at(exercise, language):
        return CellAttempt(Notebook(tmp_path / "notebook.sqlite"), *EXERCISES[exercise], language)

    return at


def test_every_exercise_has_answers_here():
    assert set(EXERCISES) == {*ANSWERS, "be-the-model", "chain", "spoiler", "own-read-file"}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("exercise", "changes", "is_right"),
    [
        pytest.param(name, changes, kind == "right", id=f"{name}-{kind}-{number}")
        for name, both in ANSWERS.items()
        for kind, answers in zip(("right", "wrong"), both, strict=True)
        for number, changes in enumerate(answers)
    ],
)
def test_only_a_right_answer_finishes_it(attempt, exercise, changes, is_right, language):
    cell_attempt = attempt(exercise, language)
    files = cell_attempt.tool_files
    for file, change in zip(files.files, changes, strict=True):
        files.edit(file.id, change)
    run(cell_attempt)
    marks = cell_attempt.marks()
    assert (cell_attempt.work.done, False in marks) == (is_right, not is_right), marks
    assert cell_attempt.work.is_untried == (is_right and None in marks)


# A close choice can go either way on another processor, so these ask for less than the lessons do.
SURE_OF_THE_MODEL = {
    "repair": {"accuracy": ">= 50", "called": "query_a, query_b"},
    "format": {"accuracy": ">= 30"},
    "helpful": {"results": "Try one of|8 free"},
    "diagnose": {"results": "640"},
    "fee": {"results": "Delivery: 8 yuan"},
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("exercise", SURE_OF_THE_MODEL)
def test_a_right_answer_works_on_the_real_model(real_model, attempt, exercise, language):
    cell_attempt = attempt(exercise, language)
    files = cell_attempt.tool_files
    for file, change in zip(files.files, ANSWERS[exercise][0][0], strict=True):
        files.edit(file.id, change)
    run(cell_attempt)
    facts = cell_attempt.facts()[-1]
    assert Condition(when=SURE_OF_THE_MODEL[exercise]).holds(facts), facts
    cell_attempt.keep_answer()
    work = cell_attempt.work
    assert (work.done, work.is_untried) == (True, False)
    assert work.is_missed_by_model == (False in cell_attempt.marks())


@pytest.mark.parametrize(("language", "lamp"), [("en", "lamp"), ("zh", "台灯")])
@pytest.mark.parametrize(
    ("tool", "answer", "marks"),
    [
        ("query_b", "It is eighty-five yuan.", [True, True]),
        ("query_b", "八十五块", [True, True]),
        ("query_b", "185元", [True, False]),
        ("query_a", "85 yuan", [False, False]),
        (None, "85 yuan", [False, False]),
    ],
)
def test_the_price_must_come_from_the_tool(attempt, language, lamp, tool, answer, marks):
    cell_attempt = attempt("be-the-model", language)
    calls = [("", [(tool, json.dumps({"item": lamp}))])] if tool else []
    run(cell_attempt, [*calls, (answer, [])])
    assert cell_attempt.marks() == marks


def settings(cell):
    counts = range(len(cell.tools) + 1)
    return [list(off) for count in counts for off in itertools.combinations(cell.tools, count)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("exercise", ["chain", "spoiler"])
def test_every_setting_of_the_switches_gets_a_verdict(attempt, exercise, language):
    cell_attempt = attempt(exercise, language)
    for off in settings(cell_attempt.cell):
        cell_attempt.switch_off(off)
        run(cell_attempt)
        marks = cell_attempt.marks()
        assert None not in marks, off
        if {"get_exchange_rate", "multiply"} & set(off) or exercise == "spoiler":
            assert all(marks) == (off == ["spoiler"]), off
