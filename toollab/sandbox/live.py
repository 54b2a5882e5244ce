"""Which real services are on, their keys and their cache. Student code cannot reach this."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

CACHE_SECONDS = 600
CACHE_ENTRIES = 100
WEATHER_SERVICES = ("Open-Meteo", "OpenWeather")
KEY_VARIABLES = {"OpenWeather": "OPENWEATHER_API_KEY", "Tavily": "TAVILY_API_KEY"}


@dataclass
class Cached:
    service: str
    request: str  # never holds a key
    reply: str
    at: float
    reuses: int = 0


class Cache:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._lock, self._clock = threading.Lock(), clock
        self._entries: TTLCache[str, Cached] = TTLCache(CACHE_ENTRIES, CACHE_SECONDS, clock)

    def reuse(self, request: str) -> Cached | None:
        with self._lock:
            if cached := self._entries.get(request):
                cached.reuses += 1
            return cached

    def keep(self, service: str, request: str, reply: str) -> None:
        with self._lock:
            self._entries[request] = Cached(service, request, reply, self._clock())

    def entries(self) -> list[Cached]:
        with self._lock:
            return [cached for key in list(self._entries) if (cached := self._entries.get(key))]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()


@dataclass
class Live:
    switched_on: frozenset[str] = frozenset()
    keys: dict[str, str] = field(default_factory=dict, repr=False)  # only ever in memory
    read_variable: Callable[[str], str] = lambda _: ""
    address_of: Callable[[str], str] = lambda host: f"https://{host}"
    before_request: Callable[[], None] = lambda: None  # may refuse, by raising
    cache: Cache = field(default_factory=Cache)

    def key(self, service: str) -> str:
        return self.keys.get(service) or self.read_variable(KEY_VARIABLES[service])

    @property
    def weather_service(self) -> str:
        return next((name for name in WEATHER_SERVICES if name in self.switched_on), "")
