"""Real weather. Each service first finds the city, and then gives its weather now or by day."""

import itertools
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypedDict

from toollab.sandbox.wording import say, t
from toollab.services.client import Request, fetch
from toollab.text.phrase import phrase

DAILY = ("temperature_2m_min", "temperature_2m_max", "weather_code")
# WMO weather codes.
SKIES = {
    (0, 1): (phrase("clear"), "晴"),
    (2,): (phrase("partly cloudy"), "多云"),
    (3,): (phrase("overcast"), "阴"),
    (45, 48): (phrase("fog"), "雾"),
    (51, 53, 55): (phrase("drizzle"), "毛毛雨"),
    (56, 57, 66, 67): (phrase("freezing rain"), "冻雨"),
    (61, 63, 65): (phrase("rain"), "下雨"),
    (71, 73, 75, 77, 85, 86): (phrase("snow"), "下雪"),
    (80, 81, 82): (phrase("showers"), "阵雨"),
    (95, 96, 99): (phrase("thunderstorm"), "雷雨"),
}

Values = dict[str, str | float]
Found = tuple[str, Values]  # a city's full name, and what a request for its weather must say


class Day(TypedDict):
    day: str
    low: float
    high: float
    sky: str


class OpenMeteo:
    credit = phrase("weather data by Open-Meteo.com, CC BY 4.0")  # its licence asks for this

    def __init__(self, city: str) -> None:
        self._is_chinese = _is_chinese(city)
        values: Values = {"name": city, "count": 10, "language": "zh" if self._is_chinese else "en"}
        request = Request("Open-Meteo", "geocoding-api.open-meteo.com", "/v1/search", values)
        self.city, self._position = _locate(city, request, self._largest)

    def now(self) -> tuple[float, str]:
        def read(reply: Any) -> tuple[float, str]:
            now = reply["current"]
            return float(now["temperature_2m"]), self._sky(now["weather_code"])

        return fetch(self._request(current="temperature_2m,weather_code"), read)

    def days(self, count: int) -> list[Day]:
        def read(reply: Any) -> list[Day]:
            columns = (reply["daily"][column] for column in ("time", *DAILY))
            return [
                Day(day=str(day), low=float(low), high=float(high), sky=self._sky(code))
                for day, low, high, code in zip(*columns, strict=True)
            ]

        request = self._request(daily=",".join(DAILY), forecast_days=count, timezone="auto")
        return fetch(request, read)

    def _request(self, **values: str | float) -> Request:
        return Request("Open-Meteo", "api.open-meteo.com", "/v1/forecast", self._position | values)

    def _largest(self, reply: Any) -> Found | None:
        """Villages can share a city's name and come first. With no match, `results` is absent."""
        if not reply.get("results"):
            return None
        place = max(reply["results"], key=lambda place: place.get("population") or 0)
        parts = dict.fromkeys([place["name"], place.get("admin1"), place.get("country")])
        position: Values = {axis: float(place[axis]) for axis in ("latitude", "longitude")}
        return ", ".join(filter(None, parts)), position

    def _sky(self, code: int) -> str:
        for codes, (name, chinese) in SKIES.items():
            if code in codes:
                return chinese if self._is_chinese else say(name)
        return t("WMO code {code}", code=code)


class OpenWeather:
    credit = phrase("weather data by OpenWeather")

    def __init__(self, city: str) -> None:
        self._language = "zh_cn" if _is_chinese(city) else "en"
        request = self._request("/geo/1.0/direct", {"q": city, "limit": 1})
        self.city, self._values = _locate(city, request, self._first)

    def now(self) -> tuple[float, str]:
        return fetch(self._request("/data/2.5/weather", self._values), self._reading)

    def days(self, count: int) -> list[Day]:
        return fetch(self._request("/data/2.5/forecast", self._values), self._by_date)[:count]

    def _request(self, path: str, values: Values) -> Request:
        return Request("OpenWeather", "api.openweathermap.org", path, values)

    def _first(self, places: Any) -> Found | None:
        if places == []:
            return None
        place = places[0]
        name = place.get("local_names", {}).get(self._language[:2], place["name"])
        position = {axis: float(place[axis]) for axis in ("lat", "lon")}
        # Without `units`, temperatures come in kelvin.
        values: Values = {**position, "units": "metric", "lang": self._language}
        return f"{name}, {place['country']}", values

    def _by_date(self, reply: Any) -> list[Day]:
        """The forecast comes in steps of three hours, which are gathered by the city's own date."""

        def local_date(step: Any) -> str:
            return f"{datetime.fromtimestamp(step['dt'] + reply['city']['timezone'], UTC):%Y-%m-%d}"

        days = []
        for day, steps in itertools.groupby(reply["list"], local_date):
            celsius, skies = zip(*map(self._reading, steps), strict=True)
            [(sky, _)] = Counter(skies).most_common(1)
            days.append(Day(day=day, low=min(celsius), high=max(celsius), sky=sky))
        return days

    def _reading(self, step: Any) -> tuple[float, str]:
        return float(step["main"]["temp"]), str(step["weather"][0]["description"])


def _locate(city: str, request: Request, read: Callable[[Any], Found | None]) -> Found:
    if found := fetch(request, read):
        return found
    raise ValueError(
        t(
            "{service} knows no place called {city}. Try its English name.",
            service=request.service,
            city=repr(city),
        )
    )


def _is_chinese(text: str) -> bool:
    return any("\u4e00" <= character <= "\u9fff" for character in text)
