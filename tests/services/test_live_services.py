"""Each live client, against a loopback server that plays the service. No real one is called."""

import json
import logging
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest
from helpers import source

from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs.direct_call import call_tool
from toollab.sandbox.live import CACHE_SECONDS, Cache
from toollab.sandbox.python import interpreter
from toollab.services import client
from toollab.toolfile import shipped
from toollab.toolfile.tools import load_tools

KEY = "made-up-key-123"
HANG, DROP = "hang", "drop"
PLACES = {
    "results": [
        {"name": "北京", "latitude": 30.7, "longitude": 108.7, "admin1": "重庆市"},
        {
            "name": "北京",
            "latitude": 39.9,
            "longitude": 116.4,
            "country": "中国",
            "population": 18960744,
        },
    ]
}
LONDON = [
    {"name": "London", "local_names": {"zh": "伦敦"}, "lat": 51.5, "lon": -0.1, "country": "GB"}
]
RATE = {"date": "2026-01-05", "base": "USD", "quote": "CNY", "rate": 6.98}
CALLS = {
    "Open-Meteo": ("get_weather", {"city": "北京"}),
    "OpenWeather": ("get_weather", {"city": "伦敦"}),
    "Frankfurter": ("get_exchange_rate", {"from_currency": "usd", "to_currency": "CNY"}),
    "Wikipedia": ("search_wikipedia", {"query": "茶", "language": "zh"}),
    "Tavily": ("search_web", {"query": "tea", "max_results": 2}),
}


class Player(BaseHTTPRequestHandler):
    """Plays the server's replies in order, and repeats the last."""

    def do_GET(self):
        url, replies = urlsplit(self.path), self.server.replies
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        values = json.loads(body) if self.command == "POST" else dict(parse_qsl(url.query))
        self.server.seen.append(SimpleNamespace(path=url.path, values=values, headers=self.headers))
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply == HANG:
            self.server.closing.wait()
        elif reply != DROP:
            status, content = reply if isinstance(reply, tuple) else (200, reply)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(
                (content if isinstance(content, str) else json.dumps(content)).encode()
            )

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Player) as server:
        server.seen, server.closing = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def sandbox(server, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSES", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    sandbox = NotebookSandbox.of(Notebook(tmp_path / "notebook"))
    sandbox.live.address_of = lambda host: f"http://127.0.0.1:{server.server_port}/{host}"
    sandbox.live.keys = {"OpenWeather": KEY, "Tavily": KEY}
    return sandbox


@pytest.fixture
def play(sandbox, server):
    def run(service, *replies, call=None):
        server.replies = list(replies)
        sandbox.switch(service, True)
        name, arguments = call or CALLS[service]
        return call_tool(
            load_tools(shipped.source_of(name)), name, arguments, sandbox.environment()
        ).result

    return run


def step(hours, celsius, sky="rain"):
    return {"dt": hours * 3600, "main": {"temp": celsius}, "weather": [{"description": sky}]}


def test_nothing_is_sent_until_a_service_is_switched_on(sandbox, server):
    for name, arguments in CALLS.values():
        result = call_tool(
            load_tools(shipped.source_of(name)), name, arguments, sandbox.environment()
        ).result
        assert "sample data" in result.text or "switched off" in result.text
    assert server.seen == []


def test_open_meteo_takes_the_largest_place_and_is_credited(play, server):
    result = play("Open-Meteo", PLACES, {"current": {"temperature_2m": 3.4, "weather_code": 71}})
    assert result.text == "北京, 中国: 3.4°C, 下雪 (weather data by Open-Meteo.com, CC BY 4.0)"
    assert [r.path for r in server.seen] == [
        "/geocoding-api.open-meteo.com/v1/search",
        "/api.open-meteo.com/v1/forecast",
    ]
    assert server.seen[1].values["latitude"] == "39.9"


def test_open_meteo_forecast(play, server):
    daily = {
        "time": ["2026-01-05"],
        "temperature_2m_min": [-4],
        "temperature_2m_max": [2.5],
        "weather_code": [3],
    }
    call = ("get_forecast", {"city": "Beijing", "days": 1})
    assert (
        "2026-01-05: -4 to 2.5°C, overcast"
        in play("Open-Meteo", PLACES, {"daily": daily}, call=call).text
    )
    assert server.seen[1].values.items() >= {"forecast_days": "1", "timezone": "auto"}.items()


def test_openweather_asks_for_celsius(play, server):
    assert (
        play("OpenWeather", LONDON, step(0, 9.5, "小雨")).text
        == "伦敦, GB: 9.5°C, 小雨 (weather data by OpenWeather)"
    )
    assert server.seen[1].path == "/api.openweathermap.org/data/2.5/weather"
    assert server.seen[1].values == {
        "lat": "51.5",
        "lon": "-0.1",
        "units": "metric",
        "lang": "zh_cn",
        "appid": KEY,
    }


def test_openweather_forecast_goes_by_the_local_date(play):
    reply = {
        "city": {"timezone": 8 * 3600},
        "list": [step(12, 5), step(15, 3), step(18, 1, "snow")],
    }
    result = play("OpenWeather", LONDON, reply, call=("get_forecast", {"city": "London"}))
    assert "1970-01-01: 3 to 5°C, rain; 1970-01-02: 1 to 1°C, snow" in result.text


def test_frankfurter(play, server):
    assert play("Frankfurter", RATE).text == "1 USD = 6.98 CNY (Frankfurter, 2026-01-05)"
    assert server.seen[0].path == "/api.frankfurter.dev/v2/rate/USD/CNY"


def test_wikipedia_gives_text_and_says_who_is_asking(play, server):
    page = {
        "key": "A_b",
        "title": "A b",
        "excerpt": '<span class="searchmatch">茶</span> &amp; milk',
    }
    assert (
        play("Wikipedia", {"pages": [page]}).text
        == "A b (https://zh.wikipedia.org/wiki/A_b): 茶 & milk"
    )
    assert server.seen[0].path == "/zh.wikipedia.org/w/rest.php/v1/search/page"
    assert server.seen[0].headers["User-Agent"].startswith("ToolLab/")


def test_tavily_with_a_key_from_the_environment(play, server, sandbox, monkeypatch):
    sandbox.live.keys.clear()
    assert "needs a key" in play("Tavily", {}).text and not server.seen
    monkeypatch.setenv("TAVILY_API_KEY", KEY)
    hit = {"title": "Tea", "url": "https://tea.example", "content": "A drink."}
    assert play("Tavily", {"results": [hit]}).text == "Tea (https://tea.example): A drink."
    assert server.seen[0].values == {"query": "tea", "max_results": 2}
    assert server.seen[0].headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("service", "reply", "text", "requests"),
    [
        ("Open-Meteo", {"generationtime_ms": 0.5}, "knows no place", 1),
        ("Open-Meteo", (400, {"error": True, "reason": "Bad count"}), "Bad count", 1),
        ("Open-Meteo", (429, {"error": True, "reason": "Over the limit"}), "Wait before", 1),
        ("OpenWeather", [], "knows no place", 1),
        ("OpenWeather", (401, {"cod": 401, "message": f"Invalid key {KEY}"}), "two hours", 1),
        ("Frankfurter", (404, {"status": 404, "message": "not found"}), "not found", 1),
        (
            "Frankfurter",
            (422, {"status": 422, "message": "invalid currency"}),
            "invalid currency",
            1,
        ),
        ("Frankfurter", (503, {"status": 503, "message": "busy"}), "503", 3),
        ("Wikipedia", (403, "Set a user agent"), "403", 1),
        ("Wikipedia", (429, "<html>Too many</html>"), "Wait before", 1),
        ("Wikipedia", "x" * 500_001, "too large", 1),
        ("Tavily", (432, {"detail": {"error": "Over the plan"}}), "Over the plan", 1),
        ("Tavily", (433, {"detail": {"error": "Over the cap"}}), "spending cap", 1),
        *[(service, "<html>Sign in</html>", "unexpected form", 1) for service in CALLS],
        *[(service, DROP, "could not be reached", 3) for service in CALLS],
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_failure_is_an_error_and_never_sample_data(play, server, service, reply, text, requests):
    result = play(service, reply)
    assert result.status == "error" and text in result.text
    assert "sample" not in result.text and KEY not in result.text
    assert len(server.seen) == requests


def test_a_silent_service_times_out(play, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.1)
    assert "did not answer in time" in play("Frankfurter", HANG).text


def test_waiting_does_not_count_against_the_sandbox(play, monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSES", (interpreter.TIME_LIMIT_SECONDS + 0.2,))
    now = {"current": {"temperature_2m": 3, "weather_code": 0}}
    assert play("Open-Meteo", (503, ""), PLACES, now).status == "success"


def test_only_good_replies_are_cached_and_they_expire(play, server, sandbox):
    now = [0]
    sandbox.live.cache = Cache(lambda: now[0])
    assert play("Frankfurter", {"rate": None}).status == "error"
    assert play("Frankfurter", RATE).text == play("Frankfurter", DROP).text
    assert [entry.reuses for entry in sandbox.live.cache.entries()] == [1]
    now[0] += CACHE_SECONDS + 1
    assert "7.5" in play("Frankfurter", RATE | {"rate": 7.5}).text
    assert len(server.seen) == 3


def test_the_switch_is_saved_and_the_key_is_nowhere(play, sandbox, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    sandbox.switch("Open-Meteo", True)
    assert play("OpenWeather", LONDON, step(0, 9) | {"echo": KEY}).status == "success"
    sandbox.reset()
    assert "appid" in caplog.text
    assert KEY not in caplog.text + repr(sandbox.live.cache.entries()) + repr(sandbox.environment())
    assert all(KEY.encode() not in path.read_bytes() for path in tmp_path.glob("notebook*"))
    assert NotebookSandbox.of(Notebook(tmp_path / "notebook")).live.switched_on == {"OpenWeather"}


@pytest.mark.parametrize(
    ("body", "text", "requests"),
    [
        ("[search.wikipedia(str(n)) for n in range(99)]", "may make 6 requests", 6),
        ("search.wikipedia('tea', 'other.example/')", "language must be", 0),
        ("search.wikipedia('tea', 'en', 999)", "from 1 to 5", 0),
        ("exchange.rate('../', 'USD')", "three-letter", 0),
        ("search.fetch", "fetch", 0),
        ("exchange.current().live", "current", 0),
    ],
)
def test_a_students_own_tool_has_the_same_limits(sandbox, server, body, text, requests):
    server.replies = [{"pages": []}]
    sandbox.switch("Wikipedia", True)
    code = f'from toollab.services import exchange, search\n@tool\ndef f():\n    "Mine."\n    return {body}'
    result = call_tool(load_tools(source(code)), "f", {}, sandbox.environment()).result
    assert result.status == "error" and text in result.text
    assert len(server.seen) == requests
