"""A calculator with no `eval`: it parses the text, and does only the operations listed here."""

import ast
import decimal
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from toollab.sandbox.wording import t

MAX_LENGTH = 500
MAX_DIGITS = 1000
SHOWN_DIGITS = 20  # of a result that never ends, such as 1/3

SYMBOLS = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "^": "**", "【": "(", "】": ")", "²": "**2", "³": "**3"}
)
NUMBER_WITH_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(,\d{3})+(?![\d,])")
PERCENTAGE = re.compile(r"(\d*\.?\d+)%(?!\s*[\d(.])")


def evaluate(expression: str) -> str:
    """Work out `expression` with exact fractions, so that 0.1 + 0.2 is 0.3."""
    if len(expression) > MAX_LENGTH:
        raise ValueError(t("The expression is longer than {most} characters.", most=MAX_LENGTH))
    text = _as_python(expression)
    try:
        # Only roots and huge powers need rounding. The context notes whether any took place.
        with decimal.localcontext(
            decimal.Context(60, Emin=-MAX_DIGITS, Emax=MAX_DIGITS)
        ) as context:
            result = _value(ast.parse(text, mode="eval").body, text)
        return _as_text(result, rounded=context.flags[decimal.Inexact])
    except SyntaxError, RecursionError, MemoryError:
        raise ValueError(
            t("{text} is not arithmetic. Example: (2 + 3) * 4", text=repr(expression))
        ) from None
    except ZeroDivisionError:
        raise ValueError(t("Division by zero.")) from None
    except decimal.Overflow:
        raise _too_large() from None
    except decimal.InvalidOperation:
        raise ValueError(
            t("{text} has no result among the real numbers.", text=repr(expression))
        ) from None


def _as_python(expression: str) -> str:
    text = unicodedata.normalize("NFKC", expression.translate(SYMBOLS)).translate(SYMBOLS)
    text = NUMBER_WITH_THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    return " ".join(PERCENTAGE.sub(r"(\1/100)", text).split()).rstrip("=? ")


def _value(node: ast.expr, text: str) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            # Read the digits as typed: the float that Python made of them is already rounded.
            digits = Decimal(str(ast.get_source_segment(text, node)))
            if abs(digits.adjusted()) > MAX_DIGITS:
                raise _too_large()
            result = Fraction(digits)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            result = _value(operand, text) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
            result = Fraction(OPERATORS[type(op)](_value(left, text), _value(right, text)))
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in FUNCTIONS:
            result = FUNCTIONS[name](_value(argument, text))
        case _:
            raise ValueError(t("Use only numbers, brackets, + - * / // % **, sqrt() and abs()."))
    if _digits(result) > MAX_DIGITS:
        raise _too_large()
    return result


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    # Judge the size first: 9**9**9 would take minutes to compute.
    if exponent.denominator == 1 and abs(exponent) * Fraction(_digits(base)) <= MAX_DIGITS:
        return base**exponent.numerator
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    result = (Decimal(base.numerator) / base.denominator) ** (
        Decimal(exponent.numerator) / exponent.denominator
    )
    if base and not result:
        raise _too_large()
    return Fraction(result)


def _digits(number: Fraction) -> float:
    return math.log10(max(abs(number.numerator), number.denominator))


def _as_text(number: Fraction, rounded: bool) -> str:
    context = decimal.Context(prec=5 * MAX_DIGITS)
    result = context.divide(number.numerator, number.denominator)
    if rounded or context.flags[decimal.Inexact]:
        context.prec = SHOWN_DIGITS
        if result.adjusted() >= SHOWN_DIGITS:  # trailing zeros would pass for exact digits
            return f"{result.normalize(context):e}"
    return f"{result.normalize(context):f}"


def _too_large() -> ValueError:
    return ValueError(
        t("A number in this calculation needs more than {most} digits.", most=MAX_DIGITS)
    )


OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction | int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}
FUNCTIONS: dict[str, Callable[[Fraction], Fraction]] = {
    "abs": abs,
    "sqrt": lambda number: _power(number, Fraction(1, 2)),
}
