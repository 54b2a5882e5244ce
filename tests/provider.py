"""A scripted OpenAI-compatible endpoint on loopback, as strict as the strictest real one."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def calls(*named_arguments):
    listed = [
        {
            "id": f"c{n}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(args)},
        }
        for n, (name, args) in enumerate(named_arguments)
    ]
    return {"message": {"tool_calls": listed}}


def says(text):
    return {"message": {"content": text}, "finish_reason": "stop"}


def refusal_of(body):
    asked = [call for message in body["messages"] for call in message.get("tool_calls") or []]
    ids = [call["id"] for call in asked]
    answered = [
        message["tool_call_id"] for message in body["messages"] if message["role"] == "tool"
    ]
    if body.get("tools") == []:
        return "empty tools"
    if "" in ids or len(set(ids)) != len(ids) or sorted(ids) != sorted(answered):
        return "calls and results do not pair up"
    if not all(isinstance(json.loads(call["function"]["arguments"]), dict) for call in asked):
        return "broken arguments"
    return None


class Provider(ThreadingHTTPServer):
    """Answers each request with the next of `replies`, and after those with a final answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.headers = [], [], []
        self.may_reply = threading.Event()
        self.may_reply.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.may_reply.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.headers.append(dict(self.headers))
        self.reply(200, {"data": [{"id": "small"}, {"id": "big"}]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        self.server.headers.append(dict(self.headers))
        self.server.may_reply.wait(60)
        if self.path != "/v1/chat/completions":
            return self.reply(404, "not found")
        if refusal := refusal_of(body):
            return self.reply(400, {"error": {"message": refusal}})
        reply = self.server.replies.pop(0) if self.server.replies else says("Final answer.")
        if "http_status" in reply:
            return self.reply(reply["http_status"], reply["body"], reply.get("headers", {}))
        choice = {"finish_reason": "tool_calls", **reply}
        usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
        return self.reply(200, {"choices": [choice], "usage": usage})

    def reply(self, status, body, headers=()):
        is_page = isinstance(body, str)
        data = (body if is_page else json.dumps(body)).encode()
        self.send_response(status)
        kind = "text/html" if is_page else "application/json"
        for name, value in {
            "content-type": kind,
            "content-length": len(data),
            **dict(headers),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
