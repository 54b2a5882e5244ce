"""Real weather from Open-Meteo, whose licence asks for credit wherever its data is shown."""

from typing import Any

from toollab.services.client import Request, fetch
from toollab.services.weather_types import Day, Forecast, Weather, is_chinese

SOURCE = "weather data by Open-Meteo.com, CC BY 4.0"
DAILY = ("temperature_2m_min", "temperature_2m_max", "weather_code")
# WMO weather codes.
SKIES = {
    (0, 1): ("clear", "晴"),
    (2,): ("partly cloudy", "多云"),
    (3,): ("overcast", "阴"),
    (45, 48): ("fog", "雾"),
    (51, 53, 55): ("drizzle", "毛毛雨"),
    (56, 57, 66, 67): ("freezing rain", "冻雨"),
    (61, 63, 65): ("rain", "下雨"),
    (71, 73, 75, 77, 85, 86): ("snow", "下雪"),
    (80, 81, 82): ("showers", "阵雨"),
    (95, 96, 99): ("thunderstorm", "雷雨"),
}


def current(city: str) -> Weather:
    name, position = _locate(city)

    def read(reply: Any) -> Weather:
        now = reply["current"]
        sky = _sky(now["weather_code"], city)
        return Weather(city=name, celsius=float(now["temperature_2m"]), sky=sky, source=SOURCE)

    return fetch(_request(**position, current="temperature_2m,weather_code"), read)


def forecast(city: str, days: int) -> Forecast:
    name, position = _locate(city)

    def read(reply: Any) -> list[Day]:
        columns = (reply["daily"][column] for column in ("time", *DAILY))
        return [
            Day(day=str(day), low=float(low), high=float(high), sky=_sky(code, city))
            for day, low, high, code in zip(*columns, strict=True)
        ]

    request = _request(**position, daily=",".join(DAILY), forecast_days=days, timezone="auto")
    return Forecast(city=name, days=fetch(request, read), source=SOURCE)


def _request(**values: str | float) -> Request:
    return Request("Open-Meteo", "api.open-meteo.com", "/v1/forecast", values)


def _locate(city: str) -> tuple[str, dict[str, float]]:
    language = "zh" if is_chinese(city) else "en"
    values: dict[str, str | int] = {"name": city, "count": 10, "language": language}
    request = Request("Open-Meteo", "geocoding-api.open-meteo.com", "/v1/search", values)
    if found := fetch(request, _largest):
        return found
    raise ValueError(f"Open-Meteo knows no place called {city!r}. Try its English name.")


def _largest(reply: Any) -> tuple[str, dict[str, float]] | None:
    """Villages can share a city's name and come first. With no match, `results` is absent."""
    if not reply.get("results"):
        return None
    place = max(reply["results"], key=lambda place: place.get("population") or 0)
    parts = dict.fromkeys([place["name"], place.get("admin1"), place.get("country")])
    position = {axis: float(place[axis]) for axis in ("latitude", "longitude")}
    return ", ".join(filter(None, parts)), position


def _sky(code: int, city: str) -> str:
    names = (names[is_chinese(city)] for codes, names in SKIES.items() if code in codes)
    return next(names, f"WMO code {code}")
