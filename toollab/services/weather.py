"""The weather: made up for a few cities, or from the real service that is switched on."""

from toollab.sandbox import environment
from toollab.services import limits, open_meteo, open_weather
from toollab.services.weather_types import Day, Forecast, Weather

MAX_DAYS = 5
SAMPLE = "sample data"
SAMPLE_DRIFT = (0, 1, -2, -1, 2)  # degrees from today's, for each day of a made-up forecast
SKY_IN_CHINESE = {"sunny": "晴", "cloudy": "多云", "rain": "下雨", "snow": "下雪"}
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


def current(city: str) -> Weather:
    """The weather of a city, in the language of its name."""
    city = limits.text(city, "city's name")
    match environment.current().live.weather_service:
        case "Open-Meteo":
            return open_meteo.current(city)
        case "OpenWeather":
            return open_weather.current(city)
    return _sample(city)


def forecast(city: str, days: int) -> Forecast:
    city, days = limits.text(city, "city's name"), limits.count(days, "days", MAX_DAYS)
    match environment.current().live.weather_service:
        case "Open-Meteo":
            return open_meteo.forecast(city, days)
        case "OpenWeather":
            return open_weather.forecast(city, days)
    now = _sample(city)
    made_up = [_sample_day(now, ahead) for ahead in range(days)]
    return Forecast(city=now["city"], days=made_up, source=SAMPLE)


def _sample_day(now: Weather, ahead: int) -> Day:
    day = ("today", "tomorrow")[ahead] if ahead < 2 else f"in {ahead} days"
    middle = now["celsius"] + SAMPLE_DRIFT[ahead]
    return Day(day=day, low=middle - 5, high=middle + 2, sky=now["sky"])


def _sample(city: str) -> Weather:
    wanted = _letters(city).removesuffix("市")
    for english, chinese, celsius, sky in SAMPLES:
        if wanted == _letters(english):
            return Weather(city=english, celsius=celsius, sky=sky, source=SAMPLE)
        if wanted == chinese:
            return Weather(city=chinese, celsius=celsius, sky=SKY_IN_CHINESE[sky], source=SAMPLE)
    known = ", ".join(english if city.isascii() else chinese for english, chinese, *_ in SAMPLES)
    raise ValueError(f"The sample data has no city called {city!r}. It has: {known}.")


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.casefold()))
