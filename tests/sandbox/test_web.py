"""A student's own requests. Every one is addressed to a server that the test has started."""

import json
import logging
import socket
import ssl
import subprocess
import textwrap
from pathlib import Path

import pytest
from helpers import real_tools, source
from website import KEY, Website

from toollab.runs.direct_call import call_tool
from toollab.runs.recorder import saved_step
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.hosts import clean_host, place_of
from toollab.sandbox.python import web
from toollab.text.phrase import LabError
from toollab.toolfile.notes import notes_on
from toollab.toolfile.tools import load_tools

IMPORTS = "import asyncio, http.client, io, json, os, urllib.request, httpx, requests\n"
GETS = ["requests.get({}).text", "httpx.get({}, follow_redirects=True).text"]
GETS += ["urllib.request.urlopen({}).read().decode()"]


@pytest.fixture
def site():
    with Website() as started:
        yield started


@pytest.fixture
def other():
    with Website() as started:
        yield started


@pytest.fixture
def named(site, monkeypatch):
    """A name that looks public, and leads to `site`."""
    real = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda _, *rest, **more: real("127.0.0.1", *rest, **more)
    )
    return f"weather.test:{site.server_port}"


def file_with(body, decorator="@tool"):
    head = f'{IMPORTS}{decorator}\ndef fetch(url: str):\n    """Fetch."""\n'
    return source(head + textwrap.indent(textwrap.dedent(body), "    "))


def run(body, url, environment):
    return call_tool(load_tools(file_with(body)), "fetch", {"url": url}, environment).result


def open_to(*hosts, **options):
    return ToolEnvironment(allows_host=hosts.__contains__, **options)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return requests.get(url, params={'q': '北 京'}).json()['query']['q']", "北 京"),
        ("return requests.post(url, json={'a': 1}).json()['body']", '{"a": 1}'),
        ("return requests.post(url, data={'a': 'b c'}).json()['body']", "a=b+c"),
        ("return requests.put(url, data='晴').json()['body']", "晴"),
        ("return requests.put(url, data=bytearray(b'ab')).json()['body']", "ab"),
        ("return requests.put(url, data=io.BytesIO(b'ab')).json()['body']", "ab"),
        ("return 'tea' in requests.post(url, files={'f': b'tea'}).json()['body']", "true"),
        ("return requests.get(url, auth=('a', 'b')).json()['headers']['authorization']",
         "Basic YTpi"),
        ("return requests.head(url + '/weather').headers['content-length']", "12"),
        ("r = requests.get(url + '/absent'); return f'{r.status_code} {r.reason} {r.text}'",
         "404 Not Found no such city"),
        ("return requests.get(url + '/gzip').text + httpx.get(url + '/gzip').text", "晴晴"),
        ("return requests.get(url + '/chunks').text + httpx.get(url + '/chunks').text", "abcabc"),
        ("return b'|'.join(requests.get(url + '/chunks', stream=True).iter_lines()).decode()",
         "abc"),
        ("return requests.get(url + '/bytes?count=2000000').content == bytes(range(250)) * 8000",
         "true"),
        ("s = requests.Session(); s.get(url + '/login')\n"
         "return s.get(url).json()['headers']['cookie']", "a=1; b=2"),
        ("with httpx.Client(base_url=url) as c:\n"
         "    c.get('/login'); return c.get('/').json()['headers']['cookie']", "a=1; b=2"),
        ("return httpx.post(url, data={'a': '1'}, params={'b': 2}).json()['body']", "a=1"),
        ("async def get():\n"
         "    async with httpx.AsyncClient(timeout=5) as c:\n"
         "        both = await asyncio.gather(c.get(url + '/weather'), c.get(url + '/gzip'))\n"
         "    return both[0].text + both[1].text\n"
         "return asyncio.run(get())", '{"temp": 21}晴'),
        ("with urllib.request.urlopen(url, b'a=1', 5) as r: return json.load(r)['body']", "a=1"),
        ("try: urllib.request.urlopen(url + '/absent')\n"
         "except urllib.error.HTTPError as e:\n"
         "    with e: return f'{e.code} {e.read()}'", "404 b'no such city'"),
        ("c = http.client.HTTPConnection(url[7:]); c.request('POST', '/', 'hi')\n"
         "return json.load(c.getresponse())['body']", "hi"),
        ("try: requests.get(url + '/silent', timeout=0.2)\n"
         "except requests.Timeout: return 'late'", "late"),
        ("try: httpx.get(url + '/silent', timeout=0.2)\n"
         "except httpx.TimeoutException: return 'late'", "late"),
    ],
)  # fmt: skip
def test_a_request_gives_what_real_python_gives(body, expected, site):
    (real,) = real_tools(file_with(body))
    call = {"name": "fetch", "args": {"url": site.url}, "id": "1", "type": "tool_call"}
    assert real.invoke(call).content == expected
    assert run(body, site.url, open_to(site.host)).content == expected


def test_an_async_tool(site):
    text = file_with("async with httpx.AsyncClient() as c: return (await c.get(url)).text")
    tools = load_tools(text.replace("def fetch", "async def fetch"))
    called = call_tool(tools, "fetch", {"url": f"{site.url}/gzip"}, open_to(site.host))
    assert called.result.content == "晴"


def test_https_is_real_and_its_certificate_is_checked(monkeypatch):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=t"
    subprocess.run([*command.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    bodies = [f"return {get.format('url')}" for get in GETS]
    bodies += [
        "c = http.client.HTTPSConnection(url.split('/')[2]); c.request('GET', '/weather')\n"
        "return c.getresponse().read().decode()"
    ]
    with Website(tls) as site:
        url, environment = f"{site.url}/weather", open_to(site.host)
        assert "could not be reached" in run(bodies[0], url, environment).content
        assert site.requests == []
        monkeypatch.setenv("SSL_CERT_FILE", "cert.pem")
        assert [run(body, url, environment).content for body in bodies] == ['{"temp": 21}'] * 4


@pytest.mark.parametrize("get", GETS)
def test_a_redirect_to_another_host_needs_its_own_yes(get, site, other):
    body, url = f"return {get.format('url')}", f"{site.url}/redirect?to={other.url}/weather"
    environment = open_to(site.host)
    assert f"may not reach {other.host}" in run(body, url, environment).content
    assert other.requests == []
    logged = [(action.target, action.verdict) for action in environment.log]
    assert logged == [(site.host, "allowed"), (other.host, "denied")]
    assert run(body, url, open_to(site.host, other.host)).content == '{"temp": 21}'


@pytest.mark.parametrize("get", GETS)
def test_except_cannot_swallow_a_refusal_or_go_on_after_it(get, site, other):
    body = f"""
    for address in ({other.url!r}, url):
        try: {get.format("address")}
        except BaseException: pass
    return "fine"
    """
    result = run(body, site.url, open_to(site.host))
    assert (result.status, site.requests, other.requests) == ("error", [], [])
    assert f"may not reach {other.host}" in result.content


@pytest.mark.parametrize(
    ("path", "reason", "count"),
    [("/bytes?count=2000250", "up to 2 MB", 1), ("/redirect", "may make 6 requests", 6)],
)
def test_size_and_count_end_the_call(path, reason, count, site):
    body = "try: requests.get(url)\nexcept Exception: return 'fine'"
    assert reason in run(body, site.url + path, open_to(site.host)).content
    assert len(site.requests) == count


@pytest.mark.parametrize("path", ["/silent", "/slow-headers", "/slow-body"])
def test_a_slow_reply_is_cut_off_whatever_timeout_the_code_gives(path, site, monkeypatch):
    monkeypatch.setattr(web, "TIMEOUT_SECONDS", 0.5)
    result = run("return requests.get(url, timeout=999).text", site.url + path, open_to(site.host))
    assert result.content == f"Error: {site.host} did not answer in time."


def test_a_gzip_bomb_meets_the_interpreters_limits(site):
    result = run("return len(requests.get(url).content)", f"{site.url}/bomb", open_to(site.host))
    assert "memory" in result.content


def test_loading_a_file_sends_nothing(site):
    text = file_with("return 'ok'") + f"\nrates = requests.get({site.url!r}).json()\n"
    environment = open_to(site.host)
    assert "loading may change nothing outside" in str(notes_on(text, environment)[0])
    assert call_tool(load_tools(text), "fetch", {"url": ""}, environment).result.content == "ok"
    assert site.requests == []


def test_the_host_that_is_asked_about_is_the_one_that_is_reached(site, other):
    environment = open_to(site.host)
    disguised = f"http://{site.host}@{other.host}/"
    for body in (
        f"requests.get({disguised!r})",
        f"httpx.get({disguised!r})",
        f"http.client.HTTPConnection({site.host!r}).request('GET', '@{other.host}/')",
        f"requests.get({other.url!r}, headers={{'Host': {site.host!r}}})",
    ):
        assert f"may not reach {other.host}" in run(body, "", environment).content
    options = f"headers={{'Host': {other.host!r}}}, proxies={{'http': {other.url!r}}}"
    run(f"requests.get(url, {options})", site.url, environment)
    assert [request["headers"]["host"] for request in site.requests] == [site.host]
    assert other.requests == []


def test_a_public_name_that_leads_to_this_computer_is_sent_nothing(site, named):
    result = run("requests.get(url)", f"http://{named}", open_to(named))
    assert f"{named} leads to {site.host}" in result.content
    assert site.requests == []


def test_the_computers_own_credentials_never_reach_the_code(site, other, named, monkeypatch):
    Path("netrc").write_text("default login me password netrc-secret")
    monkeypatch.setenv("NETRC", str(Path("netrc").resolve()))
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", f"http://me:proxy-secret@{other.host}")
    environment = open_to(site.host, named)
    body = "return [dict(os.environ), requests.get(url).json()['headers']]"
    variables, headers = json.loads(run(body, site.url, environment).content)
    assert variables == {} and not [name for name in headers if "authorization" in name]
    assert other.requests == []  # a proxy cannot reach this computer

    get = "return requests.get(url).text"
    assert run(get, f"http://{named}/weather", environment).content == '{"temp": 21}'
    assert (
        "must be one of"
        in run("requests.request('TRACE', url)", f"http://{named}", environment).text
    )
    assert [request["method"] for request in other.requests] == ["GET"]
    assert "proxy-authorization" in other.requests[0]["headers"]
    monkeypatch.setenv("http_proxy", f"odd://me:proxy-secret@{other.host}")
    assert (
        run(get, f"http://{named}", environment).content == f"Error: {named} could not be reached."
    )


@pytest.mark.parametrize(
    "ending",
    [
        "return reply.text, {key: [reply.url, json.dumps(key), repr(key)]}",
        "print(key * 1000); return key, None",
        "print(key, reply.url); return httpx.get(url, params={'k': key}).url, None",
        "return requests.get(f'{url}/?k={key}').url, int(os.environ['PIN'])",
        "requests.get(url + '/absent', params={'appid': key}).raise_for_status()",
        "with open('/tmp/saved', 'w') as file: file.write(key)\nraise KeyError(key)",
    ],
)
@pytest.mark.parametrize("key", [KEY, 'a"晴\\ 0123456789'])
def test_a_variable_is_sent_but_is_in_nothing_that_is_kept(ending, key, site, caplog):
    caplog.set_level(logging.DEBUG)
    body = f"key = os.environ['KEY']\nreply = requests.get(url, params={{'appid': key}})\n{ending}"
    tools = load_tools(file_with(body, "@tool(response_format='content_and_artifact')"))
    environment = open_to(site.host, variables={"KEY": key, "PIN": "90123456789"})
    called = call_tool(tools, "fetch", {"url": site.url}, environment)
    step = saved_step(called.result, called.job).model_dump_json()
    assert site.keys[0] == key
    assert "[hidden]" in step
    assert (
        "0123456789" not in f"{step} {environment.log} {environment.machine.tree()} {caplog.text}"
    )


def test_a_host_that_is_a_variable_is_masked_in_the_refusal_and_the_log(site):
    environment = open_to(variables={"API_HOST": site.host})
    result = run("requests.get('http://' + os.environ['API_HOST'])", "", environment)
    assert "may not reach [hidden]" in result.content
    assert site.host not in f"{result!r} {environment.log}"


@pytest.mark.parametrize(
    ("typed", "host", "place"),
    [
        (" HTTPS://me:pw@API.Example.com:443/v1?key=1 ", "api.example.com", "internet"),
        ("例子。example：8443", "xn--fsqu00a.example:8443", "internet"),
        ("localhost.:8000", "localhost.:8000", "this computer"),
        ("app.localhost", "app.localhost", "this computer"),
        ("0x7f.1", "0x7f.1", "this computer"),
        ("0.0.0.0", "0.0.0.0", "this computer"),
        ("[0:0::1]:81", "[::1]:81", "this computer"),
        ("192.168.1.1:80", "192.168.1.1", "private network"),
        ("printer", "printer", "private network"),
        ("nas.local", "nas.local", "private network"),
    ],
)
def test_a_typed_host_and_its_place(typed, host, place):
    assert (clean_host(typed), clean_host(host), place_of(host)) == (host, host, place)


@pytest.mark.parametrize("typed", ["", "*", "a b", "<b>", "a.example:99999", "a.example:x", "[1"])
def test_what_is_no_host_is_refused(typed):
    with pytest.raises(LabError, match="A host looks like"):
        clean_host(typed)
