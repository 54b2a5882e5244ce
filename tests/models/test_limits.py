"""An endpoint that is too slow, or whose reply is too large, too deep or asks for too much."""

import gzip
import json
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from provider import calls

from toollab.models import endpoint, limits
from toollab.models.settings import MAX_PROMPT_CHARACTERS, Settings, check_lengths
from toollab.models.student import students_reply
from toollab.text.phrase import LabError

HEADERS = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n"


class Endless(socketserver.BaseRequestHandler):
    """Sends `first`, and then `again` until the client hangs up."""

    def handle(self):
        server = self.server
        self.request.recv(100_000)
        server.asked.set()
        try:
            self.request.sendall(server.first)
            while not server.closing.wait(0.01):
                self.request.sendall(server.again)
        except OSError:
            server.hung_up.set()


@pytest.fixture
def endless():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Endless) as server:
        server.url = f"http://127.0.0.1:{server.server_address[1]}/v1"
        server.first, server.again = HEADERS + b"\r\n", b" "
        server.asked, server.hung_up, server.closing = (threading.Event() for _ in range(3))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def with_arguments(arguments):
    function = {"name": "add", "arguments": arguments}
    return {"message": {"tool_calls": [{"id": "c", "type": "function", "function": function}]}}


@pytest.mark.parametrize("first", [HEADERS + b"x-slow: ", HEADERS + b"\r\n"], ids=["head", "body"])
def test_a_dripping_reply_ends_at_the_time_limit(first, endless, cli, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 2)
    endless.first = first
    done = cli("ask", "Go.", "--tools", "add", "--base-url", endless.url, "--model", "m")
    assert done.code == 1 and "limit of 2 seconds" in done.out
    assert endless.hung_up.wait(60)


def test_the_wait_before_a_retry_counts_towards_the_limit(provider, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 1)
    provider.replies = [{"http_status": 429, "body": "", "headers": {"retry-after": 50}}]
    with pytest.raises(LabError, match="limit of 1 seconds"):
        endpoint.connect(provider.url, "m", "").invoke("Go.")


def test_listing_models_has_a_time_limit(endless, monkeypatch):
    monkeypatch.setattr(endpoint, "LISTING_SECONDS", 1)
    with pytest.raises(LabError, match="limit of 1 seconds"):
        endpoint.list_models(endless.url, "")


def test_stop_ends_the_wait_and_hangs_up(endless):
    stop = threading.Event()
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(endpoint.connect(endless.url, "m", "", 0, stop).invoke, "Go.")
        assert endless.asked.wait(60)
        stop.set()
        assert str(reply.exception(60)) == "Stopped."
    assert endless.hung_up.wait(60)


@pytest.mark.parametrize("is_compressed", [False, True])
def test_a_huge_reply_is_not_read_to_its_end(is_compressed, endless):
    endless.again = b" " * 1_000_000
    if is_compressed:
        endless.first = HEADERS + b"content-encoding: gzip\r\n\r\n" + gzip.compress(b" " * 10**7)
        endless.again = b"\0"
    with pytest.raises(LabError, match="limit of 5 MB"):
        endpoint.connect(endless.url, "m", "").invoke("Go.")
    assert endless.hung_up.wait(60)


@pytest.mark.parametrize(
    "arguments",
    [nested(220), json.loads(nested(220)), json.dumps(nested(220)), nested(100_000)],
    ids=["text", "object", "encoded twice", "too deep to parse"],
)
def test_deep_arguments_are_refused(arguments, provider):
    provider.replies = [with_arguments(arguments)]
    with pytest.raises(LabError, match="more than 40 deep"):
        endpoint.connect(provider.url, "m", "").invoke("Go.")


def test_deep_arguments_are_refused_from_a_person_too(cli):
    with pytest.raises(LabError, match="more than 40 deep"):
        students_reply(("", [("add", nested(220))]), {})
    done = cli("call", "add", nested(220))
    assert done.code == 2 and "more than 40 deep" in done.err


def test_what_is_within_the_limits_passes(provider):
    brackets_as_text = ("add", {"a": '\\"' + "[{" * 500})
    provider.replies = [with_arguments(nested(40)), calls(*[brackets_as_text] * 100)]
    model = endpoint.connect(provider.url, "m", "")
    assert [len(model.invoke("Go.").tool_calls) for _ in range(2)] == [1, 100]


def test_too_many_calls_are_refused(provider):
    provider.replies = [calls(*[("add", {})] * 101)]
    with pytest.raises(LabError, match="101 calls, and the limit is 100"):
        endpoint.connect(provider.url, "m", "").invoke("Go.")


def test_a_long_system_prompt_or_context_is_refused(cli):
    check_lengths(Settings(system_prompt="x" * MAX_PROMPT_CHARACTERS))
    with pytest.raises(LabError, match=r"system prompt .* limit is 20000"):
        check_lengths(Settings(system_prompt="x" * (MAX_PROMPT_CHARACTERS + 1)))
    for command in (["call", "add", "{}"], ["ask", "Go."]):
        done = cli(*command, "--context", json.dumps({"a": "x" * 20_000}))
        assert done.code == 2 and "limit is 20000" in done.err
