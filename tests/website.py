"""A web server on loopback, for a student's own code to reach."""

import gzip
import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY = "Weather/Key+0123456789"


def weather_tool(url):
    """As tutorials write it."""
    return f'''\
import os
import requests
from langchain_core.tools import tool

API_KEY = os.getenv("WEATHER_KEY")

@tool
def weather(city: str) -> str:
    """Get the weather in a city."""
    try:
        reply = requests.get("{url}/weather", params={{"q": city, "appid": API_KEY}}, timeout=5)
        return f"{{city}}: {{reply.json()['temp']}} degrees"
    except Exception as error:
        return f"Sorry: {{error}}"
'''


class Website(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self.requests = []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def keys(self):
        return [request["query"].get("appid") for request in self.requests]


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        seen = {
            "method": self.command,
            "query": query,
            "headers": {name.lower(): value for name, value in self.headers.items()},
            "body": self.rfile.read(int(self.headers["content-length"] or 0)).decode(),
        }
        self.server.requests.append(seen)
        match address.path:
            case "/weather":
                self.reply(b'{"temp": 21}')
            case "/redirect":
                self.reply(b"", 302, ("Location", query.get("to", self.path)))
            case "/login":
                self.reply(b"", 200, ("Set-Cookie", "a=1"), ("Set-Cookie", "b=2"))
            case "/gzip":
                self.reply(gzip.compress("晴".encode()), 200, ("Content-Encoding", "gzip"))
            case "/bomb":  # a gigabyte, in a few kilobytes
                packed = gzip.compress(gzip.compress(bytes(10**6)) * 1000)
                self.reply(packed, 200, ("Content-Encoding", "gzip, gzip"))
            case "/bytes":
                self.reply(bytes(range(250)) * (int(query["count"]) // 250))
            case "/chunks":
                self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
                self.wfile.write(b"2\r\nab\r\n1\r\nc\r\n0\r\n\r\n")
            case "/silent":
                self.rfile.read(1)  # until the client hangs up
            case "/slow-headers" | "/slow-body":
                self.wfile.write(b"HTTP/1.0 200 OK\r\n" + b"\r\n" * ("body" in address.path))
                while True:
                    self.wfile.write(b"x")
                    time.sleep(0.05)
            case "/absent":
                self.reply(b"no such city", 404)
            case _:
                self.reply(json.dumps(seen).encode())

    do_GET = do_HEAD = do_POST = do_PUT = do_TRACE = answer

    def reply(self, data, status=200, *headers):
        self.send_response(status)
        kind = ("Content-Type", "text/plain; charset=utf-8")
        for name, value in (kind, ("Content-Length", len(data)), *headers):
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else data)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
