"""The checks on wording, with answers as a beginner words them. The answers are model-written."""

import pytest
from test_course_answers import EXERCISES, docstring, fee, order_id, pair

from toollab.features.course.studying import CellAttempt
from toollab.features.course.views import check_marks
from toollab.notebook.notebook import Notebook

# For each exercise and language: the good answers, and the bad ones.
WORDINGS = {
    ("one-edit", "en"): (
        [
            "tells you how many dollars something is",
            "Find out what an item is worth",
            "Gets the amount of money you need to buy a product",
            "Don't guess and use this to get the price",
            "what does it go for in $",
        ],
        ["Finds an item", "Do not use this for prices", "How many are in stock"],
    ),
    ("one-edit", "zh"): (
        ["查一下这个东西卖多少", "看看商品要几块", "告诉用户买它得花多少", "不用猜直接用它查价格", "返回商品值多少人民币"],
        ["查商品", "不要用来查价格", "查还有多少件"],
    ),
    ("repair", "en"): (
        [
            ("Checks how many we have. Call this for questions about stock.", "Checks how much it is. Call this for questions about money."),
            ("use when the user wants to know if we still have an item", "use when the user wants to know how much the item is"),
            ("Number of items in the warehouse. For questions like 'do you have any pens?'", "Dollars per item. For questions like 'how much are pens?'"),
            ("Before the customer pays, use this to see if it is in stock", "For any available product, use this to get its price"),
            ("Looks up stock. Should be used for inventory questions.", "Looks up prices. Should be used for cost questions."),
        ],
        [
            ("Use it when asked how much it is.", "Use it when asked if we still have any."),
            ("Looks up the stock of a product.", "Looks up the price of a product."),
            ("Gives stock and price. Use it when asked.", "Gives stock and price. Use it when asked."),
        ],
    ),
    ("repair", "zh"): (
        [
            ("查仓库里还有多少。有人问还有没有就用这个。", "查东西卖多少。有人问要几块就用这个。"),
            ("用来查库存，问有没有货就调用它", "用来查价格，问多少钱就调用它"),
            ("顾客想知道还能不能买到的时候用", "顾客想知道要花多少的时候用"),
            ("查询商品库存。适合回答还剩几个的问题。", "查询商品单价。适合回答贵不贵的问题。"),
            ("用户问库存就用我，问价格别找我", "用户问价格就用我，问库存别找我"),
        ],
        [
            ("顾客问卖多少时用。", "顾客问还有没有时用。"),
            ("查询商品的库存。", "查询商品的价格。"),
        ],
    ),
    ("format", "en"): (
        [
            "order number like ord-2025-0007",
            "Put ORD-2025- in front of the number and add zeros so it has 4 numbers",
            "format: ORD-YYYY-NNNN, the year is 2025",
            "ORD-2025-{number}, padded to 4 characters",
            "if the user says 41 write ORD-2025-0041.",
        ],
        ["Starts with ORD", "ORD-YYYY-NNNN", "ORD-2025- and the number", "like ORD-2025-00041"],
    ),
    ("format", "zh"): (
        [
            "订单号，比如ORD-2025-0041这样",
            "前面加上ORD-2025-，数字补零到4个",
            "格式是ORD-年份-四位编号，今年是2025年",
            "写成ord-2025-xxxx的样子",
            "ORD-2025-后面跟四个数字",
        ],
        ["完整的订单号", "ORD-2025-加上编号", "例如 ORD－2025－0041"],
    ),
    ("fee", "en"): (
        [
            "Works out how much it costs to ship an order. Call this for questions about that.",
            "use this when someone asks what it costs to send their order",
            "Calculates the delivery fee. Should be used for delivery questions.",
            "Tells the customer if the courier is free or 8 yuan",
            "Gives the cost of getting the order mailed, if the user asks",
        ],
        ["Calculates the delivery fee.", "Use it when asked about an order.", "Not for delivery. Use it when asked the time."],
    ),
    ("fee", "zh"): (
        [
            "算一下寄东西要多少钱，用户问到就用",
            "用来计算运费，有人问运费就调用",
            "根据订单金额算物流费用，顾客询问时调用",
            "问送到家要不要钱的时候用这个",
            "计算外送费。适合回答要不要付外送费的问题。",
        ],
        ["计算运费。", "用户问订单时使用。"],
    ),
}  # fmt: skip
EDITS = {
    "one-edit": lambda words: docstring("query_b", words),
    "repair": lambda words: pair(*words),
    "format": order_id,
    "fee": lambda words: fee(words=words),
}


@pytest.mark.parametrize(
    ("exercise", "language", "words", "is_good"),
    [
        pytest.param(*place, words, kind == "good", id=f"{'-'.join(place)}-{kind}-{number}")
        for place, both in WORDINGS.items()
        for kind, answers in zip(("good", "bad"), both, strict=True)
        for number, words in enumerate(answers)
    ],
)
def test_good_wording_passes_and_bad_wording_is_told_why(
    tmp_path, monkeypatch, exercise, language, words, is_good
):
    notebook = Notebook(tmp_path / "notebook.sqlite")
    cell_attempt = CellAttempt(notebook, *EXERCISES[exercise], language)
    files, cell = cell_attempt.tool_files, cell_attempt.cell
    for file, change in zip(files.files, EDITS[exercise](words), strict=True):
        files.edit(file.id, change)
    cell_attempt.run()
    marks = cell_attempt.marks()
    assert cell_attempt.work.done == is_good, marks
    if not is_good:
        monkeypatch.setattr(check_marks, "t", str.format)
        assert "The description is: " in check_marks.lines(cell_attempt, cell, marks)
        assert all(c.advice for c, mark in zip(cell.checks, marks, strict=True) if mark is False)
