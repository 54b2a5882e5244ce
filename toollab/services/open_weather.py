"""Real weather from OpenWeather."""

import itertools
from collections import Counter
from datetime import UTC, datetime
from typing import Any

from toollab.services.client import Request, fetch
from toollab.services.weather_types import Day, Forecast, Weather, is_chinese

SOURCE = "weather data by OpenWeather"


def current(city: str) -> Weather:
    name, values = _locate(city)

    def read(reply: Any) -> Weather:
        celsius = float(reply["main"]["temp"])
        return Weather(city=name, celsius=celsius, sky=_sky(reply), source=SOURCE)

    return fetch(_request("/data/2.5/weather", values), read)


def forecast(city: str, days: int) -> Forecast:
    name, values = _locate(city)
    found = fetch(_request("/data/2.5/forecast", values), _days)
    return Forecast(city=name, days=found[:days], source=SOURCE)


def _request(path: str, values: dict[str, str | float]) -> Request:
    return Request("OpenWeather", "api.openweathermap.org", path, values)


def _locate(city: str) -> tuple[str, dict[str, str | float]]:
    def read(places: Any) -> tuple[str, dict[str, str | float]] | None:
        if places == []:
            return None
        place, language = places[0], "zh_cn" if is_chinese(city) else "en"
        name = place.get("local_names", {}).get(language[:2], place["name"])
        position = {axis: float(place[axis]) for axis in ("lat", "lon")}
        # Without `units`, temperatures come in kelvin.
        return f"{name}, {place['country']}", {**position, "units": "metric", "lang": language}

    if found := fetch(_request("/geo/1.0/direct", {"q": city, "limit": 1}), read):
        return found
    raise ValueError(f"OpenWeather knows no place called {city!r}. Try its English name.")


def _days(reply: Any) -> list[Day]:
    """The forecast comes in steps of three hours, which are gathered by the city's own date."""

    def local_date(step: Any) -> str:
        return f"{datetime.fromtimestamp(step['dt'] + reply['city']['timezone'], UTC):%Y-%m-%d}"

    return [_day(day, list(steps)) for day, steps in itertools.groupby(reply["list"], local_date)]


def _day(day: str, steps: list[Any]) -> Day:
    celsius = [float(step["main"]["temp"]) for step in steps]
    [(sky, _)] = Counter(map(_sky, steps)).most_common(1)
    return Day(day=day, low=min(celsius), high=max(celsius), sky=sky)


def _sky(step: Any) -> str:
    return str(step["weather"][0]["description"])
