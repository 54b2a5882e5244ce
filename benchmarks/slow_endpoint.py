"""An OpenAI-compatible endpoint on loopback. It waits, and gives a call, then the answer."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@contextmanager
def slow_endpoint(seconds: float = 1) -> Iterator[str]:
    """Gives its base URL."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.reply_seconds = seconds
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    reply_seconds: float


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        time.sleep(self.server.reply_seconds)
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
        return {
            "message": {"role": "assistant", "content": f"Answer to {question}"},
            "finish_reason": "stop",
        }
    tool = request["tools"][0]["function"]
    arguments = dict.fromkeys(tool["parameters"].get("required", []), "keyboard")
    function = {"name": tool["name"], "arguments": json.dumps(arguments)}
    call = {"id": "call_0", "type": "function", "function": function}
    return {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
