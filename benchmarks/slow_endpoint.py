"""An OpenAI-compatible endpoint on loopback. A reply takes a second: a call, then the answer."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

REPLY_SECONDS = 1


@contextmanager
def slow_endpoint() -> Iterator[str]:
    """Gives its base URL."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        time.sleep(REPLY_SECONDS)
        usage = {"prompt_tokens": 500, "completion_tokens": 30, "total_tokens": 530}
        data = json.dumps({"choices": [_reply_to(request)], "usage": usage}).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_: object, **__: object) -> None:
        pass


def _reply_to(request: dict[str, Any]) -> dict[str, Any]:
    messages = request["messages"]
    if messages[-1]["role"] == "tool":
        question = next(message["content"] for message in messages if message["role"] == "user")
        return {"message": {"content": f"Answer to {question}"}, "finish_reason": "stop"}
    tool = request["tools"][0]["function"]
    arguments = dict.fromkeys(tool["parameters"].get("required", []), "keyboard")
    function = {"name": tool["name"], "arguments": json.dumps(arguments)}
    call = {"id": "call_0", "type": "function", "function": function}
    return {"message": {"tool_calls": [call]}, "finish_reason": "tool_calls"}
