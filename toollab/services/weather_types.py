"""What every source of weather gives."""

from typing import TypedDict


class Weather(TypedDict):
    city: str
    celsius: float
    sky: str
    source: str


class Day(TypedDict):
    day: str
    low: float
    high: float
    sky: str


class Forecast(TypedDict):
    city: str
    days: list[Day]
    source: str


def is_chinese(text: str) -> bool:
    return any("\u4e00" <= character <= "\u9fff" for character in text)
