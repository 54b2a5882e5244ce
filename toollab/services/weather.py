"""The weather: made up for a few cities, or from the real service that is switched on."""

from dataclasses import dataclass
from typing import TypedDict

from toollab.sandbox import environment
from toollab.sandbox.wording import say, t
from toollab.services import limits
from toollab.services.live_weather import Day, OpenMeteo, OpenWeather
from toollab.text.phrase import phrase

MAX_DAYS = 5
SAMPLE_DRIFT = (0, 1, -2, -1, 2)  # degrees from today's, for each day of a made-up forecast
SKIES = {
    "sunny": (phrase("sunny"), "晴"),
    "cloudy": (phrase("cloudy"), "多云"),
    "rain": (phrase("rain"), "下雨"),
    "snow": (phrase("snow"), "下雪"),
}
SAMPLES = [
    ("Beijing", "北京", 22, "sunny"),
    ("Shanghai", "上海", 26, "cloudy"),
    ("Guangzhou", "广州", 31, "rain"),
    ("Shenzhen", "深圳", 30, "cloudy"),
    ("Hangzhou", "杭州", 24, "rain"),
    ("Chengdu", "成都", 20, "cloudy"),
    ("Nanjing", "南京", 23, "sunny"),
    ("Wuhan", "武汉", 27, "sunny"),
    ("Xi'an", "西安", 19, "sunny"),
    ("Harbin", "哈尔滨", -5, "snow"),
    ("Hong Kong", "香港", 29, "cloudy"),
    ("Tokyo", "东京", 18, "cloudy"),
    ("Singapore", "新加坡", 32, "rain"),
    ("Sydney", "悉尼", 25, "sunny"),
    ("London", "伦敦", 12, "rain"),
    ("Paris", "巴黎", 15, "cloudy"),
    ("New York", "纽约", 17, "sunny"),
    ("San Francisco", "旧金山", 16, "cloudy"),
]


class Weather(TypedDict):
    city: str
    celsius: float
    sky: str
    source: str


class Forecast(TypedDict):
    city: str
    days: list[Day]
    source: str


def current(city: str) -> Weather:
    """The weather of a city, in Chinese if its name is, or else in the run's language."""
    source = _source_for(limits.text(city, t("city's name")))
    celsius, sky = source.now()
    return Weather(city=source.city, celsius=celsius, sky=sky, source=say(source.credit))


def forecast(city: str, days: int) -> Forecast:
    city, days = limits.text(city, t("city's name")), limits.count(days, t("days"), MAX_DAYS)
    source = _source_for(city)
    return Forecast(city=source.city, days=source.days(days), source=say(source.credit))


@dataclass
class _SampleWeather:
    city: str
    celsius: float
    sky: str
    credit = phrase("sample data")

    def now(self) -> tuple[float, str]:
        return self.celsius, self.sky

    def days(self, count: int) -> list[Day]:
        return [self._day(ahead) for ahead in range(count)]

    def _day(self, ahead: int) -> Day:
        day = (t("today"), t("tomorrow"))[ahead] if ahead < 2 else t("in {count} days", count=ahead)
        middle = self.celsius + SAMPLE_DRIFT[ahead]
        return Day(day=day, low=middle - 5, high=middle + 2, sky=self.sky)


def _source_for(city: str) -> OpenMeteo | OpenWeather | _SampleWeather:
    match environment.current().live.weather_service:
        case "Open-Meteo":
            return OpenMeteo(city)
        case "OpenWeather":
            return OpenWeather(city)
    wanted = _letters(city).removesuffix("市")
    for english, chinese, celsius, sky in SAMPLES:
        if wanted == _letters(english):
            return _SampleWeather(english, celsius, say(SKIES[sky][0]))
        if wanted == chinese:
            return _SampleWeather(chinese, celsius, SKIES[sky][1])
    known = ", ".join(english if city.isascii() else chinese for english, chinese, *_ in SAMPLES)
    raise ValueError(
        t(
            "The sample data has no city called {city}. It has: {known}.",
            city=repr(city),
            known=known,
        )
    )


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.casefold()))
