"""Made-up weather for a few cities, named in English or Chinese."""

from typing import TypedDict


class Weather(TypedDict):
    city: str
    celsius: int
    sky: str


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
    """The sample weather of a city, in the language of its name."""
    wanted = _letters(city).removesuffix("市")
    for english, chinese, celsius, sky in SAMPLES:
        if wanted == _letters(english):
            return Weather(city=english, celsius=celsius, sky=sky)
        if wanted == chinese:
            return Weather(city=chinese, celsius=celsius, sky=SKY_IN_CHINESE[sky])
    known = ", ".join(english if city.isascii() else chinese for english, chinese, *_ in SAMPLES)
    raise ValueError(f"The sample data has no city called {city!r}. It has: {known}.")


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.casefold()))
