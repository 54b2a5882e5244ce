import json
from fractions import Fraction

import pytest
from helpers import CASES, cases
from hypothesis import given
from hypothesis import strategies as st

from toollab.services import arithmetic, units, weather
from toollab.toolfile import shipped

CALLS = [
    case for case in cases("tool_values.json") if "file" in case or case["tool"] in shipped.NAMES
]


@pytest.mark.parametrize("case", CALLS, ids=lambda case: f"{case['tool']} {case['args']}")
def test_direct_calls(case, cli):
    own = ["--tools", CASES / "tool_files" / case["file"]] if "file" in case else []
    done = cli("call", case["tool"], json.dumps(case["args"]), *own)
    assert done.code == (0 if case["ok"] else 1)
    assert done.out.strip() and case.get("has", "") in done.out
    assert "lacks" not in case or case["lacks"] not in done.out


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("1/3*3", "1"),
        ("2/3", "0.66666666666666666667"),
        ("-7 // 2", "-4"),
        ("10 % 3", "1"),
        ("200 * 15%", "30"),
        ("1,234.5 + 1 =", "1235.5"),
        ("１２÷４", "3"),
        ("3² + sqrt(16)", "13"),
        ("8^(1/3)", "2"),
        ("2**100", str(2**100)),
        ("0.12345678901234567891 * 10", "1.2345678901234567891"),
        ("sqrt(2) * sqrt(2)", "2"),
        ("10**30 / 3", "3.3333333333333333333e+29"),
    ],
)
def test_calculator_values(expression, value):
    assert arithmetic.evaluate(expression) == value


@pytest.mark.parametrize(
    "expression",
    [
        "",
        "1,5 + 1",
        "True",
        "0x10",
        "1e999999999",
        "0.1**9**9",
        "(-1)**0.5",
        "0**-1",
        "'a'*3",
        "2 +",
        "-" * 499 + "x",
        "1\0",
    ],
)
def test_calculator_refusals(expression):
    with pytest.raises(ValueError):
        arithmetic.evaluate(expression)


@given(
    st.lists(
        st.tuples(st.sampled_from("+-*"), st.decimals(-999, 999, places=3)), min_size=1, max_size=6
    )
)
def test_calculator_is_exact(terms):
    text, right = "1", Fraction(1)
    for operator, number in terms:
        text, term = f"({text}){operator}({number})", Fraction(number)
        right = {"+": right + term, "-": right - term, "*": right * term}[operator]
    assert Fraction(arithmetic.evaluate(text)) == right


@pytest.mark.parametrize(
    ("value", "old", "new", "right"),
    [
        (32, "℉", "摄氏度", 0),
        (0, "Celsius", "K", 273.15),
        (3, "斤", "KG", 1.5),
        (36, "公里/小时", "m/s", 10),
        (1, "square feet", "m²", 0.09290304),
        (2, "Miles", "kilometers", 3.218688),
        (1, "L", "ml", 1000),
    ],
)
def test_unit_spellings(value, old, new, right):
    assert units.convert(value, old, new) == pytest.approx(right)


@pytest.mark.parametrize(
    "unit", ["", "9**9**9", "m**99999999", "2*m", "dollar", "m/" * 100 + "m", "nan"]
)
def test_unit_refusals(unit):
    with pytest.raises(ValueError):
        units.convert(1, unit, "m")


def test_cities_in_both_languages():
    assert weather.current(" new york ")["celsius"] == weather.current("纽约市")["celsius"]
