"""Unit conversion on pint, with the spellings that people use in English and Chinese."""

import functools
import math
import re
import unicodedata
from typing import Any

lazy import pint

from toollab.sandbox.wording import t

# What people mean by these, where pint would read coulomb, farad or a prefix.
EVERYDAY = {
    **dict.fromkeys(["c", "°c", "摄氏度", "摄氏", "degrees celsius"], "degC"),
    **dict.fromkeys(["f", "°f", "华氏度", "华氏", "degrees fahrenheit"], "degF"),
    **dict.fromkeys(["k", "开尔文"], "kelvin"),
    **{"ml": "mL", "km": "km", "kg": "kg", "cm": "cm", "g": "g", "m": "m", "kmh": "kph"},
    **{"千克": "kg", "公斤": "kg", "克": "g", "毫克": "mg", "吨": "tonne"},
    **{"斤": "jin", "两": "liang", "磅": "lb", "盎司": "oz"},
    **{"米": "m", "千米": "km", "公里": "km", "分米": "dm", "厘米": "cm", "毫米": "mm"},
    **{"里": "li", "尺": "chi", "英里": "mile", "英尺": "ft", "英寸": "inch", "码": "yard"},
    **{"海里": "nmi", "升": "L", "毫升": "mL", "加仑": "gallon", "立方米": "m^3"},
    **{"平方米": "m^2", "平方公里": "km^2", "平方英尺": "ft^2", "公顷": "hectare"},
    **{"亩": "chinese_mu", "英亩": "acre", "秒": "s", "分钟": "min", "小时": "h", "天": "day"},
}
CHINESE_UNITS = [
    "jin = 500 g",
    "liang = 50 g",
    "li = 500 m",
    "chi = m / 3",
    "chinese_mu = hectare / 15",
]
# pint evaluates arithmetic in a unit, so only names with one-digit powers may reach it.
TERM = re.compile(r"([^\W\d]+|°[^\W\d]+)(?:\^?([1-9]))?")
MAX_LENGTH = 60


def convert(value: float, from_unit: str, to_unit: str) -> float:
    quantity = _registry().Quantity(value, _unit(from_unit))
    try:
        if quantity.check("[temperature]") and quantity.to("kelvin").magnitude < 0:
            raise ValueError(
                t("{value} {unit} is below absolute zero.", value=f"{value:g}", unit=from_unit)
            )
        result = float(quantity.to(_unit(to_unit)).magnitude)
    except TypeError:  # pint's DimensionalityError is one
        raise ValueError(
            t("{one} and {other} measure different things.", one=from_unit, other=to_unit)
        ) from None
    if not math.isfinite(result):
        raise ValueError(t("The value is too large, or is not a number."))
    # Temperature offsets leave dust such as 5.7e-14 where the answer is 0.
    return round(result, 9) if quantity.check("[temperature]") else result


@functools.cache
def _registry() -> Any:
    registry: pint.UnitRegistry[Any] = pint.UnitRegistry()
    for definition in CHINESE_UNITS:
        registry.define(definition)
    return registry


def _unit(name: str) -> Any:
    text = unicodedata.normalize("NFKC", name).strip().replace("**", "^")
    terms = [_term(part.strip()) for part in re.split(r"/|每| per ", text[:MAX_LENGTH])]
    if len(text) > MAX_LENGTH or not all(terms):
        raise ValueError(
            t(
                "Unknown unit {name}. Examples: kg, lb, km, mile, C, F, L, km/h, m^2.",
                name=repr(name),
            )
        )
    return _registry().Unit("/".join(terms))


def _term(text: str) -> str:
    """One unit as pint spells it, or "" if there is none."""
    if text.lower() in EVERYDAY:
        return EVERYDAY[text.lower()]
    for prefix, power in (("square ", "^2"), ("cubic ", "^3")):
        if text.lower().startswith(prefix):
            text = text[len(prefix) :] + power
    if match := TERM.fullmatch(text.replace(" ", "_")):
        for spelling in (match[1], match[1].lower()):
            if _registry().parse_unit_name(spelling):
                return f"{spelling}^{match[2]}" if match[2] else spelling
    return ""
