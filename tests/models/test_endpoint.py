"""`toollab ask` against a scripted endpoint: the loop, the repairs, and where keys go."""

import json
from pathlib import Path

import pytest
from helpers import CASES, cases
from provider import Provider, calls, says

from scripts.app_server import free_port
from toollab.models import endpoint, presets
from toollab.text.phrase import LabError

KEY = "sk-made-up-0123456789"


@pytest.fixture
def ask(cli, provider):
    def run(*options, url=None, model="m"):
        tools = CASES / "probe_tools.py"
        done = cli(
            "ask",
            "Go.",
            "--tools",
            tools,
            "--base-url",
            url or provider.url,
            "--model",
            model,
            "--json",
            *options,
        )
        assert KEY not in done.out + done.err
        return json.loads(done.out) | {"code": done.code}

    return run


def results(run):
    return [message["data"] for message in run["messages"] if message["type"] == "tool"]


@pytest.mark.parametrize("case", cases("provider_replies.json"), ids=lambda case: case["name"])
def test_reported_reply_shapes(case, ask, provider):
    provider.replies = case["replies"] * (20 if case.get("endless") else 1)
    run = ask(url=provider.url + case.get("url_suffix", ""), model=case.get("model", "m"))
    assert (run["status"], run["code"]) == (case["status"], int(case["status"] != "answered"))
    ran = [result["content"] for result in results(run) if result["status"] == "success"]
    assert ran == case.get("ran", ran)
    assert case.get("notice_has", "") in (run["notice"] or "")
    assert case.get("must_echo", "") in json.dumps(provider.requests[-1])


def test_the_request_holds_the_schemas_that_are_shown_and_is_kept_exactly(ask, provider, cli):
    reply = ask()["messages"][1]["data"]
    assert provider.requests[0]["tools"] == json.loads(cli("schema", CASES / "probe_tools.py").out)
    assert json.loads(reply["response_metadata"]["exchanges"][0]["request"]) == provider.requests[0]


def test_a_flood_of_calls_is_answered_but_not_run(ask, provider):
    provider.replies = [calls(*[("clock", {})] * 25)]
    assert [result["status"] for result in results(ask())] == ["success"] * 20 + ["error"] * 5


def test_an_oversized_result_says_that_it_was_cut(ask, provider):
    provider.replies = [calls(("weather", {"city": "x" * 9000}))]
    assert results(ask())[0]["content"].endswith("[1002 more characters were cut]")


@pytest.mark.parametrize("arguments", [[1, 2], 7, "text"])
def test_arguments_that_are_no_object_go_back_as_an_error(arguments, ask, provider):
    provider.replies = [calls(("clock", arguments))]
    run = ask()
    assert (run["status"], results(run)[0]["status"]) == ("answered", "error")


def test_half_a_character_does_not_end_the_run(ask, provider):
    provider.replies = [calls(("weather", {"city": "\ud83d"})), says("\ud83d")]
    assert ask()["status"] == "answered"


def test_a_refused_temperature_is_left_out_and_the_repair_is_shown(ask, provider):
    provider.replies = [
        {"http_status": 400, "body": {"error": {"message": "temperature unsupported"}}}
    ]
    reply = ask()["messages"][1]["data"]
    assert ["temperature" in request for request in provider.requests] == [True, False]
    assert "temperature" in reply["response_metadata"]["repairs"][0]["template"]


def test_openai_settings_never_reach_another_endpoint(ask, provider, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{free_port()}")
    assert ask()["status"] == "answered"
    assert KEY not in json.dumps(provider.headers)


def test_a_named_key_is_sent_and_hidden_when_the_endpoint_quotes_it(ask, provider):
    Path(".env").write_bytes(f"\ufeffMY_KEY='{KEY} '\r\n".encode())
    provider.replies = [{"http_status": 401, "body": {"error": {"message": f"Bad key {KEY}."}}}]
    assert "refused the key" in ask("--api-key-env", "MY_KEY")["notice"]
    assert provider.headers[0]["authorization"] == f"Bearer {KEY}"


def test_a_redirect_is_not_followed(ask, provider, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    other = Provider()
    provider.replies = [
        {"http_status": 307, "body": "", "headers": {"location": f"{other.url}/chat/completions"}}
    ]
    assert ask("--api-key-env", "MY_KEY")["status"] == "error"
    assert other.requests == []
    other.close()


def test_a_presets_key_is_read_only_for_its_own_address(monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    assert presets.key_from_environment(presets.clean_url("https://API.deepseek.com/v1/")) == KEY
    for url in (
        "https://api.deepseek.com.example",
        "http://api.deepseek.com",
        "https://api.openai.com/v1",
    ):
        assert presets.key_from_environment(url) == ""


@pytest.mark.parametrize(
    "url",
    [
        "",
        "localhost:8000",
        "ftp://x",
        "http://x:port",
        f"https://me:{KEY}@x/v1",
        f"https://x/v1?key={KEY}",
    ],
)
def test_a_bad_address_is_refused_without_repeating_it(url):
    with pytest.raises(LabError) as caught:
        presets.clean_url(url)
    assert KEY not in str(caught.value)


def test_common_slips_get_their_cause(ask, provider):
    assert "/v1" in ask(url=provider.url.removesuffix("/v1"))["notice"]
    assert "Nothing answers" in ask(url=f"http://127.0.0.1:{free_port()}/v1")["notice"]
    assert ask("--api-key-env", KEY)["code"] == 2


def test_the_connection_test_says_whether_the_model_calls_tools(provider):
    provider.replies = [calls(("read_meter", {"room": 12})), says("I cannot.")]
    model = endpoint.connect(provider.url, "m", "")
    assert [endpoint.can_call_tools(model), endpoint.can_call_tools(model)] == [True, False]
    assert endpoint.list_models(provider.url, "") == ["big", "small"]


def test_dashscope_gets_its_own_options(provider):
    model = endpoint.connect(provider.url, "m", "").model_copy(update={"provider": "DashScope"})
    model.bind_tools([endpoint.read_meter], tool_choice="required").invoke("Go.")
    assert (
        provider.requests[0].items()
        >= {"parallel_tool_calls": True, "enable_thinking": False}.items()
    )
