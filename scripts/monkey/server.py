"""The monkey's own ToolLab and model. Neither can reach another computer."""

import json
import random
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from scripts.app_server import App
from toollab.notebook.notebook import Notebook

ARGUMENTS = {"string": "keyboard", "integer": 2, "number": 1.5, "boolean": True, "array": []}


class OfflineApp(App):
    """Its proxy is a closed port, so any request to another computer fails."""

    def __init__(self, home: Path, proxy: str) -> None:
        super().__init__(home)
        self.home, self.proxy = home, proxy
        proxies = dict.fromkeys(["http_proxy", "https_proxy", "all_proxy"], proxy)
        for name, value in {**proxies, "no_proxy": "localhost,127.0.0.1"}.items():
            self._environment |= {name: value, name.upper(): value}
        self._environment["PYTHONUNBUFFERED"] = "1"


@contextmanager
def offline_app(home: Path) -> Iterator[OfflineApp]:
    with socket.socket() as closed, ThreadingHTTPServer(("127.0.0.1", 0), _Model) as model:
        closed.bind(("127.0.0.1", 0))  # held, and never listened on
        threading.Thread(target=model.serve_forever, daemon=True).start()
        home.mkdir(parents=True)
        notebook = Notebook(home / "notebook.sqlite")
        url = f"http://127.0.0.1:{model.server_port}/v1"
        notebook.prefer(uses_endpoint=True, base_url=url, model_name="monkey", editing_code=True)
        notebook.close()
        try:
            with OfflineApp(home, f"http://127.0.0.1:{closed.getsockname()[1]}") as app:
                yield app
        finally:
            model.shutdown()


class _Model(BaseHTTPRequestHandler):
    """Calls some tools and then answers. About one reply in ten is an error or nonsense."""

    def do_POST(self) -> None:
        with suppress(ConnectionError, json.JSONDecodeError):  # the app was killed meanwhile
            request = self.rfile.read(int(self.headers["content-length"]))
            dice = random.Random(request)
            time.sleep(dice.choice([0, 0.1, 0.5]))
            good = (200, {"choices": [_reply_to(json.loads(request), dice)]})
            bad = [(400, {"error": {"message": "Refused."}}), (500, {}), (200, {"choices": []})]
            status, body = dice.choice(bad) if dice.random() < 0.1 else good
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_: object, **__: object) -> None:
        pass


def _reply_to(request: dict[str, Any], dice: random.Random) -> dict[str, Any]:
    if request["messages"][-1]["role"] == "tool" or not request.get("tools"):
        return {"message": {"role": "assistant", "content": "Done."}, "finish_reason": "stop"}
    calls = []
    for tool in dice.choices(request["tools"], k=dice.randint(1, 2)):
        fields = tool["function"].get("parameters", {}).get("properties", {})
        arguments = {name: ARGUMENTS.get(str(one.get("type"))) for name, one in fields.items()}
        function = {"name": tool["function"]["name"], "arguments": json.dumps(arguments)}
        calls.append({"id": f"c{dice.getrandbits(32)}", "type": "function", "function": function})
    return {"message": {"role": "assistant", "tool_calls": calls}, "finish_reason": "tool_calls"}
