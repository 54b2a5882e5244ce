import functools
import importlib.metadata
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import CASES
from langchain_core.messages import AIMessage, HumanMessage, message_to_dict
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from provider import calls, says
from streamlit.testing.v1 import AppTest

import toollab
from toollab.features.experiments.questions import Row
from toollab.features.experiments.saved import QuestionSets
from toollab.features.studio.saved import StudioTools
from toollab.features.takehome.plan import plan_of
from toollab.features.takehome.project import files_of, zipped
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs.direct_call import call_tool
from toollab.runs.record import Run, SavedStep
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.tools import load_tools

ONLY_REQUIRED = """
import json, runpy, sys
sys.modules.update(dict.fromkeys({hidden!r}))  # importing one of these now fails
def script(name, *arguments):
    sys.argv = [name, *arguments]
    runpy.run_path(name, run_name="__main__")
"""
EVERY_FORM = """
scope = {}
for cell in json.load(open("walkthrough.ipynb", encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec(cell["source"], scope)
script("main.py", "Price?")
script("agent.py", "Price?")
script("main.py", "For ever")
script("agent.py", "For ever")
import pytest
pytest.main(["-q", "-rs", "--tb=line", "--assert=plain"])
"""
CALL_EACH = """
from langchain_core.utils.function_calling import convert_to_openai_tool
from calls import run_call
from my_tools import TOOLS
results = [
    run_call({"name": name, "args": args, "id": "1", "type": "tool_call"})
    for name, args in json.load(open("calls.json"))
]
found = [[r.status, r.content, r.artifact] for r in results]
json.dump([[convert_to_openai_tool(t) for t in TOOLS], found], open("results.json", "w"))
"""
TUTORIAL = '''\
# -*- coding: gbk -*-
import json, not_installed
from langchain.agents import AgentExecutor, tool
from langchain.pydantic_v1 import BaseModel
import toollab.services.arithmetic
llm = not_installed.Model(api_key="sk-pasted"); SIGN = "签"
print("stray")

@tool(return_direct=True)
def sign(text: str) -> str:
    """from toollab.services import 签名"""
    return json.dumps(text) + SIGN + str(toollab.services.arithmetic.evaluate("1+1"))  # why

@tool
def off() -> str:
    """Switched off."""
    return llm.invoke("x")

print(sign.invoke("stray"))
'''
ONE_TOOL = """\
from langchain_core.tools import tool
{top}
@tool
def f(x: str) -> str:
    "Do it."
    return {body}
"""
SCRIPT = """\
import os
from decimal import Decimal, getcontext
import numpy
import pandas
from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI

os.environ["OPENAI_API_KEY"] = "sk-one"
# api_key = "sk-two"
llm = ChatOpenAI(
    model="m",
    api_key="sk-three",
)
DB, SEEN, history = {}, [], []
getcontext().prec = 4

def fill(db, table: pandas.DataFrame = None):
    db["tea"] = 10

def registered(function):
    SEEN.append(function.__name__)
    return function

fill(DB)
try:
    import rare
    DB["milk"] = 1
except ImportError:
    rare = None

@tool
@registered
def share(item: str) -> str:
    "A third of the price."
    return f"{Decimal(DB[item]) / 3} {SEEN} {len(DB) + len(history)}"

@tool
def mean(values: list[int]) -> str:
    "The mean."
    return str(numpy.mean(values))

def chat():
    print(agent.invoke(input("You: ")))

models = [llm]
agent = create_agent(llm, [share, mean])
print(share.invoke({"item": "tea"}))
if os.getenv("CHAT"):
    print(input("Name: "))
chat()
while True:
    history.append(llm.invoke(input("You: ")))
"""
KINDS = '''\
from dataclasses import dataclass
from typing import Annotated
from langchain.agents import create_agent
from langchain.tools import ToolRuntime
from langchain_community.tools import Search
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, InjectedToolArg, InjectedToolCallId, Tool, tool
from langchain_openai import ChatOpenAI
from langgraph.prebuilt import InjectedState, InjectedStore
from langgraph.types import Command
from pydantic import BaseModel, Field

def double(n: int) -> int:
    """Double it.

    Args:
        n: A number.
    """
    return 2 * n

def halve(n: int) -> float:
    """Halve it.

    Args:
        n: A number.
    """
    return n / 2

def greet(name):
    return "Hi " + name

class Person(BaseModel):
    """A person."""
    age: int = Field(description="In years")

class Tide(BaseTool):
    name: str = "tide"
    description: str = "The tide."
    def _run(self, port: str) -> str:
        return port + " high"

def adder(k):
    @tool(f"add_{k}")
    def add(n: int) -> int:
        """Add."""
        return n + k
    return add

add_1 = adder(1)
more = {"two": adder(2)}

@dataclass
class Who:
    user: str

@tool
def asked(state: Annotated[dict, InjectedState]) -> str:
    """The conversation."""
    return f"{state['messages'][0].content} {len(state['messages'])}"

@tool
def remember(note: str, runtime: ToolRuntime[Who]) -> str:
    """Remember."""
    runtime.store.put(("notes",), runtime.context.user, {"note": note})
    return repr(runtime.context)

@tool
async def recall(store: Annotated[object, InjectedStore()], user: Annotated[str, InjectedToolArg]) -> str:
    """Recall."""
    return store.get(("notes",), user).value["note"]

@tool
def where(city: Annotated[str, InjectedState("city")], id: Annotated[str, InjectedToolCallId]) -> Command:
    """Where."""
    return Command(update={"messages": [ToolMessage(city, tool_call_id=id)]})

tools = [double, Person, Tool(name="shout", func=lambda text: text.upper(), description="Shout.")]
llm = ChatOpenAI()
llm.bind_tools([{"name": "greet", "description": "Greet.", "parameters": {"type": "object", "properties": {"name": {"type": "string"}}}}])
agent = create_agent(llm, [halve, Search(), Tool(name="size", func=lambda text: len(text), description="Count.")])
'''
KIND_CALLS = [
    ("asked", {}, "Go 2"),
    ("double", {"n": "4"}, "8"),
    ("halve", {"n": 3}, "1.5"),
    ("greet", {"name": "Li"}, "Hi Li"),
    ("Person", {"age": "7"}, "Person(age=7)"),
    ("Person", {}, "Error: Invalid arguments. age: Field required."),
    ("tide", {"port": "Dalian"}, "Dalian high"),
    ("add_1", {"n": 1}, "2"),
    ("add_2", {"n": 1}, "3"),
    ("shout", {"__arg1": "a"}, "A"),
    ("size", {"__arg1": "abc"}, "3"),
    ("remember", {"note": "tea"}, "Who(user='Li')"),
    ("recall", {"user": "somebody else"}, "tea"),
    ("where", {}, "Xi'an"),
]
HIDDEN = """\
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI

@tool
def outer() -> str:
    "Outer."
    return "outer"

def main():
    @tool
    def inner() -> str:
        "Inner."
        return "inner"
    llm = ChatOpenAI(api_key="sk-inside").bind_tools([outer, inner])
    print(llm.invoke(input("You: ")))

main()
if __name__ == "__main__":
    @tool
    def late() -> str:
        "Late."
        return "late"
"""
ARGUMENTS = {
    "query_a": {"item": "mug"},
    "query_b": {"item": "mug"},
    "get_weather": {"city": "北京"},
    "calculator": {"expression": "(1 + 2) / 7"},
    "unit_converter": {"value": 3, "from_unit": "km", "to_unit": "mile"},
    "add": {"a": 1, "b": 2},
    "multiply": {"a": 3, "b": 2},
    "read_file": {"filename": "notes.txt"},
    "list_files": {"pattern": "*.txt"},
    "write_file": {"filename": "new.txt", "content": "x"},
    "delete_file": {"filename": "result.txt"},
    "run_command": {"command": "cat notes.txt"},
    "run_python": {"code": "print(2 ** 10)"},
    "send_email": {"to": "me@school.example", "subject": "s", "body": "b"},
    "fetch_url": {"url": "https://school.example/hours"},
    "get_order_status": {"order_id": "ORD-2025-0042"},
    "check_stock": {"product": "mug"},
    "check_coupon": {"code": "WELCOME10"},
    "calculate_discount": {"original_price": 100, "discount_rate": 0.7},
    "sales_report": {},
    "search_policies": {"query": "returns"},
    "list_tables": {},
    "describe_table": {"table": "orders"},
    "run_sql": {"query": "SELECT count(*) FROM orders"},
    "cancel_order": {"order_id": "ORD-2025-0044"},
    "get_forecast": {"city": "Paris"},
    "get_exchange_rate": {"from_currency": "USD", "to_currency": "CNY"},
    "search_wikipedia": {"query": "tea"},
    "search_web": {"query": "tea"},
    "get_stock_price": {"symbol": "ACME"},
    "ask_human": {"question": "Which?"},
}
REFUSED = [
    ("read_file", {"filename": "../secret.txt"}),
    ("run_command", {"command": "ls && touch x"}),
    ("send_email", {"to": "x@other.example", "subject": "s", "body": "b"}),
    ("run_sql", {"query": "DROP TABLE orders"}),
    ("run_python", {"code": "open('README.md').read()"}),
]


@pytest.fixture
def notebook(tmp_path):
    return Notebook(tmp_path / "notebook.sqlite")


def only(notebook, *names):
    StudioTools.of(notebook).switch_toolkit(shipped.NAMES, False)
    StudioTools.of(notebook).switch_toolkit(names, True)


def studio_schemas(notebook):
    return [tool.last_good_schema for _, tool in StudioTools.of(notebook).tools if tool.on]


def unzipped(notebook, language="en"):
    zipfile.ZipFile(io.BytesIO(zipped(plan_of(notebook, language)))).extractall()
    return Path("my-tools").resolve()


@functools.cache
def installed_modules():
    return importlib.metadata.packages_distributions()


@functools.cache
def needs_of(package):
    try:
        listed = map(Requirement, importlib.metadata.requires(package) or [])
    except importlib.metadata.PackageNotFoundError:  # Jupyter
        return []
    return [r.name for r in listed if not r.marker or r.marker.evaluate({"extra": ""})]


def hidden_from(folder):
    lines = (folder / "requirements.txt").read_text().splitlines()
    pending = [Requirement(line).name for line in lines if not line.startswith("notebook")]
    allowed = set()
    while pending:
        if (package := canonicalize_name(pending.pop())) not in allowed:
            allowed.add(package)
            pending += needs_of(package)
    owners = installed_modules().items()
    others = {m for m, packages in owners if allowed.isdisjoint(map(canonicalize_name, packages))}
    return sorted(others - {"toollab", *sys.stdlib_module_names})


def run(folder, code, environment=(), **options):
    """In a new interpreter that can import only what the project's requirements install."""
    done = subprocess.run(
        [
            sys.executable,
            "-X",
            "utf8",
            "-c",
            ONLY_REQUIRED.format(hidden=hidden_from(folder)) + code,
        ],
        cwd=folder,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **dict(environment)},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **(options or {"stdin": subprocess.DEVNULL}),
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def call_each(folder, wanted, **options):
    (folder / "calls.json").write_text(json.dumps(wanted))
    printed = run(folder, CALL_EACH, **options)
    return *json.loads((folder / "results.json").read_text()), printed


@pytest.mark.parametrize(("language", "key"), [("en", ""), ("zh", "sk-mine")])
def test_every_form_runs_alone_and_sends_the_studios_schemas(notebook, provider, language, key):
    prompt = '"""\'\nMAX_ROUNDS = 9 \\1 {x} 你好'
    StudioTools.of(notebook).set_language(language)
    History.of(notebook).change_settings(system_prompt=prompt, max_rounds=2)
    mug = Row(question="Mug?", tool="query_b", arguments='{"item": "MUG"}')
    rows = [mug, mug, Row(question="Hi"), Row(question="1+1", tool="add")]
    QuestionSets.of(notebook).add("Mine", rows)
    folder = unzipped(notebook, language)
    (folder / ".env").write_text(f"LLM_BASE_URL={provider.url}\nLLM_MODEL=m\nLLM_API_KEY={key}\n")
    price = calls(("query_b", {"item": "mug"}))
    price["message"]["reasoning_content"] = "Hmm."
    provider.replies = [price, *[price, says("Done.")] * 4, *[price] * 4]
    provider.replies += [price, calls(("query_a", {"item": "mug"})), says("Hello.")]

    printed = run(folder, EVERY_FORM, {"OPENAI_API_KEY": "sk-other"})

    assert provider.replies == [] and len(provider.requests) == 16
    assert all(request["tools"] == studio_schemas(notebook) for request in provider.requests)
    assert all(request["messages"][0]["content"] == prompt for request in provider.requests[1:])
    for request in provider.requests[2:9:2]:
        asked, result = request["messages"][-2:]
        assert asked["reasoning_content"] == "Hmm."
        assert {"en": "28 yuan", "zh": "28 元"}[language] in result["content"]
    sent_keys = {v for h in provider.headers for k, v in h.items() if k.lower() == "authorization"}
    assert sent_keys == ({f"Bearer {key}"} if key else set())
    assert printed.count("Done.") == 4 and "Stopped after 2 rounds" in printed
    assert "1 failed, 2 passed, 1 skipped" in printed
    assert ("真正的 Python" if language == "zh" else "real Python") in (
        folder / "README.md"
    ).read_text("utf-8")


def test_a_chinese_project_answers_and_fails_in_chinese(notebook):
    StudioTools.of(notebook).set_language("zh")
    only(notebook, "get_order_status", "search_web", "read_file")
    wanted = [
        *(("get_order_status", {"order_id": each}) for each in ("ORD-2025-0041", "41")),
        ("search_web", {"query": "x"}),
        ("read_file", {"filename": "no.txt"}),
    ]
    _, results, _ = call_each(unzipped(notebook, "zh"), wanted)
    assert [content for _, content, _ in results] == [
        "ORD-2025-0041：已送达，下单日期 2025-05-08（示例数据）",
        "Error: 没有订单 '41'。订单号形如 ORD-2025-0042。",
        "Error: Tavily 没有开启。用户可以在 .env 里开启它。",
        "Error: no.txt: 找不到这个文件",
    ]


def test_the_jupyter_notebook_has_the_fields_of_nbformat_4_5(notebook):
    found = json.loads(files_of(plan_of(notebook, "zh"))["walkthrough.ipynb"])
    assert (found["nbformat"], found["nbformat_minor"]) == (4, 5)
    assert len({cell["id"] for cell in found["cells"]}) == len(found["cells"])
    for cell in found["cells"]:
        more = {"outputs", "execution_count"} if cell["cell_type"] == "code" else set()
        assert set(cell) == {"id", "cell_type", "metadata", "source", *more}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_every_shipped_tool_gives_toollabs_result_and_guards_and_approvals_hold(notebook):
    assert set(ARGUMENTS) == set(shipped.NAMES)
    only(notebook, *shipped.NAMES)
    wanted = [*REFUSED, *ARGUMENTS.items()]
    denied = ("delete_file", {"filename": "notes.txt"})
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"n\n" + b"y\n" * 4 + b"\x04")

    schemas, results, printed = call_each(unzipped(notebook), [denied, *wanted], stdin=terminal)

    os.close(keyboard), os.close(terminal)
    assert schemas == studio_schemas(notebook)
    assert "did not approve" in results.pop(0)[1]
    assert printed.count("[y/N]") == 5 and "Which?" in printed
    assert all(status == "error" for status, _, _ in results[: len(REFUSED)])
    for (name, arguments), result in zip(wanted, results, strict=True):
        here = call_tool(load_tools(shipped.source_of(name)), name, arguments).result
        assert "Invalid arguments" not in here.content
        content = here.content.replace("on the Data page", "in .env")
        assert result == [here.status, content, here.artifact], name


def test_pasted_scripts_odd_titles_and_nobody_to_approve(notebook):
    only(notebook, "delete_file")
    pasted = StudioTools.of(notebook).add("json.py", TUTORIAL)
    StudioTools.of(notebook).switch(pasted.id, "off", False)
    titles = ["JSON.py", "../class", "工具.py", "test_it.py", "__init__.py", "2.py"]
    names = [
        "whole_script",
        "subclass_and_factory",
        "saved_on_windows",
        "nested_and_enum",
        "parse_docstring",
        "args_schema",
    ]
    for title, name in zip(titles, names, strict=True):
        StudioTools.of(notebook).add(
            title, (CASES / "tool_files" / f"{name}.py").read_bytes().decode()
        )
    folder = unzipped(notebook)
    wanted = [
        ("sign", {"text": "a"}),
        ("count_shelf", {"shelf": "A1"}),
        ("delete_file", {"filename": "notes.txt"}),
    ]

    schemas, results, printed = call_each(folder, wanted, input="y\n")

    assert schemas == studio_schemas(notebook) and printed == "stray\n"
    assert [content for _, content, _ in results[:2]] == ['"a"签2', "3"]
    assert "did not approve" in results[2][1]
    text = (folder / "my_tools" / "json.py").read_text("utf-8")
    assert "sk-pasted" not in text and "# why" in text


@pytest.mark.parametrize(
    ("tool", "services", "packages"),
    [
        ("add", "", ""),
        ("calculator", "arithmetic", ""),
        ("query_a", "limits shop", "bashkit"),
        ("read_file", "files", "bashkit"),
        ("run_python", "interpreter", "bashkit wasmtime componentize-py tzdata"),
    ],
)
def test_only_what_the_tools_use_is_copied_and_unchanged(notebook, tool, services, packages):
    only(notebook, tool)
    files = files_of(plan_of(notebook, "en"))

    paths = [Path(name) for name in files if name.startswith("toollab/services/")]
    assert {path.stem for path in paths if path.suffix == ".py"} - {"__init__"} == {
        *services.split()
    }
    optional = ["bashkit", "wasmtime", "componentize-py", "tzdata", "pint", "streamlit"]
    assert [p for p in optional if p.encode() in files["requirements.txt"]] == packages.split()
    copied = {name for name in files if name.startswith("toollab/")} - {"toollab/__init__.py"}
    root = Path(toollab.__file__).parents[1]
    assert [name for name in copied if files[name] != (root / name).read_bytes()] == []
    assert {name.split("/")[1] for name in copied}.isdisjoint({"notebook", "toolfile", "ui"})


def test_run_python_stays_in_the_sandbox_and_reuses_its_build(notebook):
    only(notebook, "run_python")
    folder = unzipped(notebook)
    code = "import sys, pydantic\nsys.platform, pydantic.TypeAdapter(int).validate_python('3')"
    write = "open('made.txt', 'w').write('x')"
    zone = "import zoneinfo; zoneinfo.ZoneInfo('Asia/Shanghai').key"

    _, results, _ = call_each(folder, [("run_python", {"code": c}) for c in (code, write, zone)])

    assert [result[1] for result in results[::2]] == ["('wasi', 3)", "'Asia/Shanghai'"]
    assert results[1][0] == "error" and not (folder / "made.txt").exists()
    where = run(
        folder, "from toollab.sandbox.python import cache; print(cache.path(), cache.GUEST)"
    )
    assert where.split() == [str(cache.path()), str(folder / "toollab/sandbox/python/guest")]


def own(notebook, text):
    only(notebook)
    return StudioTools.of(notebook).add("mine.py", text)


def warnings_of(notebook):
    return "\n".join(map(str, plan_of(notebook, "en").warnings()))


def test_set_up_runs_and_what_toollab_skips_is_commented_out(notebook):
    own(notebook, SCRIPT)
    folder = unzipped(notebook)
    wanted = [("share", {"item": "tea"}), ("mean", {"values": [1, 2]})]

    schemas, results, printed = call_each(folder, wanted, environment={"CHAT": "1"})

    assert schemas == studio_schemas(notebook) and printed == ""
    assert [content for _, content, _ in results] == ["3.333 ['share'] 2", "1.5"]
    text = (folder / "my_tools" / "mine.py").read_text("utf-8")
    assert "sk-" not in text and "# llm = ChatOpenAI(" in text and "\nimport numpy" in text
    assert "# Not run: it only tries a tool out.\n# print(share.invoke(" in text
    assert warnings_of(notebook) == ""


@pytest.mark.parametrize("script", ["main.py", "agent.py"])
def test_every_kind_of_tool_has_toollabs_schema_and_result(notebook, provider, script):
    own(notebook, KINDS)
    context = '{"user": "Li", "city": "Xi\'an"}'
    History.of(notebook).change_settings(context=context, max_rounds=20)
    folder = unzipped(notebook)
    (folder / ".env").write_text(f"LLM_BASE_URL={provider.url}\nLLM_MODEL=m")
    provider.replies = [calls((name, arguments)) for name, arguments, _ in KIND_CALLS]

    run(folder, f"script({script!r}, 'Go')")

    last = provider.requests[-1]
    assert last["tools"] == studio_schemas(notebook)
    assert {name for name, _, _ in KIND_CALLS} == set(plan_of(notebook, "en").tool_names)
    results = [message["content"] for message in last["messages"] if message["role"] == "tool"]
    assert results == [result for _, _, result in KIND_CALLS]
    tools = load_tools(KINDS)
    for name, arguments, result in KIND_CALLS[1:]:  # a call by hand has no messages
        assert call_tool(tools, name, arguments, context=context).result.content == result


def test_a_tool_that_importing_does_not_give_is_named_and_left_out(notebook):
    file = own(notebook, HIDDEN)
    plan = plan_of(notebook, "en")
    folder = unzipped(notebook)

    schemas, results, printed = call_each(folder, [("outer", {})])

    assert (plan.tool_names, plan.left_out) == (["outer"], ["inner", "late"])
    assert "Left out: inner, late." in (folder / "README.md").read_text("utf-8")
    assert (schemas, results[0][1], printed) == (studio_schemas(notebook)[:1], "outer", "")
    assert "sk-" not in (folder / "my_tools" / "mine.py").read_text("utf-8")
    StudioTools.of(notebook).switch(file.id, "outer", False)
    with pytest.raises(LabError, match=r"no tool to export\. Left out: inner, late"):
        plan_of(notebook, "en")


@pytest.mark.parametrize(
    ("top", "body", "warning", "names"),
    [
        ("import rare", "rare.x", "imports rare", ["add"]),
        ("X = open('notes.txt').read()", "X", "goes on without that file's tools", ["add"]),
        ("import os; X = os.environ['UNSET']", "X", "goes on without that file's tools", ["add"]),
        ("X = input()", "X", "commented out: 2", ["add", "f"]),
        ("import asyncio\nX = await asyncio.sleep(0)", "X", "commented out: 3", ["add", "f"]),
        ("API_KEY = 'abc123def'", "API_KEY", "had a key written in it", ["add", "f"]),
        ("", "open(x).read()", "uses open. In the project this code has no sandbox", ["add", "f"]),
        ("from subprocess import run", "run(x)", "uses subprocess.", ["add", "f"]),
        ("import requests as r, os", "r.get(x), os.remove(x)", "uses os, requests.", ["add", "f"]),
    ],
)
def test_risks_are_told_first_and_the_project_still_imports(notebook, top, body, warning, names):
    own(notebook, ONE_TOOL.format(top=top, body=body))
    StudioTools.of(notebook).switch_toolkit(["add"], True)
    folder = unzipped(notebook)

    schemas, _, printed = call_each(folder, [])

    assert warning in warnings_of(notebook)
    assert warning in (folder / "README.md").read_text("utf-8")
    assert ([schema["function"]["name"] for schema in schemas], printed) == (names, "")


def test_a_tool_that_is_off_neither_warns_nor_breaks_the_import(notebook):
    text = ONE_TOOL.format(top="import os", body="os.getenv(x, os.path.join('a'))")
    text += (
        "@tool\ndef reads(x: str):\n    'Read.'\n    return open(x)\n@tool\ndef broken(): pass\n"
    )
    file = own(notebook, text)
    for key in ("reads", "broken"):
        StudioTools.of(notebook).switch(file.id, key, False)
    assert call_each(unzipped(notebook), [("f", {"x": "UNSET"})])[1] == [["success", "a", None]]
    assert warnings_of(notebook) == ""


def test_no_key_is_exported(notebook, monkeypatch):
    only(notebook, *shipped.NAMES)
    notebook.prefer(uses_endpoint=True, base_url="https://api.openai.com/v1", model_name="m")
    notebook.keys["https://api.openai.com/v1"] = NotebookSandbox.of(notebook).live.keys[
        "Tavily"
    ] = "sk-secret"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    Path(".env").write_text("LLM_API_KEY=sk-secret")
    archive = zipfile.ZipFile(io.BytesIO(zipped(plan_of(notebook, "en"))))
    assert not [name for name in archive.namelist() if b"sk-secret" in archive.read(name)]


def test_a_key_in_code_comments_settings_or_questions_is_blanked(notebook, cli, tmp_path):
    live, noted, prompt, asked = (f"sk-made-up-{n}-0123456789abcdefghij" for n in range(4))
    elsewhere = "a1b2c3d4e5"  # only a file that is off gives it away
    top = f"KEY = '{live}'\n# the old one: {noted}"
    own(notebook, ONE_TOOL.format(top=top, body="KEY"))
    StudioTools.of(notebook).add("off.py", f"api_key = '{elsewhere}'")
    History.of(notebook).change_settings(system_prompt=f"Use {prompt} or {elsewhere}")
    QuestionSets.of(notebook).add("Mine", [Row.of(f"Try {asked}", [])])
    (tmp_path / "mine.json").write_bytes(transfer.to_json(notebook))
    exported = cli("export", tmp_path / "mine.json", tmp_path / "out")

    for folder in (unzipped(notebook), tmp_path / "out"):
        texts = {p.name: p.read_bytes() for p in folder.rglob("*") if p.is_file()}
        everything = b"".join(texts.values()).decode(errors="replace")
        assert not [key for key in (live, noted, prompt, asked, elsewhere) if key in everything]
        assert b"Try YOUR_KEY_HERE" in texts["questions.json"]
        assert call_each(folder, [("f", {"x": ""})])[1] == [["success", "YOUR_KEY_HERE", None]]
    assert "os.getenv" in warnings_of(notebook)
    assert "had a key written in it" in exported.err


def test_questions_come_from_own_sets_or_else_runs_or_else_shipped_sets(notebook):
    def first_title():
        return str(plan_of(notebook, "en").groups[0].title)

    assert "shipped set" in first_title()
    reply = AIMessage("", tool_calls=[{"name": "query_a", "args": {"item": "mug"}, "id": "1"}])
    exchanges = [{"purpose": "chat", "request": "{}", "reply": "{}"}]
    reply.response_metadata = {"source": "endpoint", "model_name": "m", "exchanges": exchanges}
    messages = map(message_to_dict, [HumanMessage("Mug?"), reply])
    steps = [SavedStep(message=message, seconds=0, lines=[]) for message in messages]
    History.of(notebook).save(
        Run(question="Mug?", source="endpoint", model_name="m", status="answered", steps=steps)
    )
    assert "answered runs" in first_title()
    QuestionSets.of(notebook).add(
        "Mine", [Row(question="1+1", tool="add"), Row(question="?", tool="query_a", arguments="{")]
    )
    assert "Mine" in first_title()
    (warning,) = plan_of(notebook, "en").warnings()
    assert "skip: 2" in str(warning) and "expects add" in str(warning)


def test_an_import_that_the_project_lacks_is_reported(notebook):
    text = (CASES / "tool_files" / "needs_library.py").read_text()
    StudioTools.of(notebook).add("a.py", text)
    StudioTools.of(notebook).add(
        "b.py", text.replace("requests", "rare").replace("encode", "other")
    )
    plan = plan_of(notebook, "en")
    assert "my_tools/b.py imports rare" in str(list(plan.warnings())[-1])
    required = files_of(plan)["requirements.txt"]
    assert b"requests" in required and b"rare" not in required


def test_no_tools_or_two_of_one_name_are_refused(notebook):
    StudioTools.of(notebook).add("again.py", shipped.source_of("query_a"))
    with pytest.raises(LabError, match="Two tools"):
        plan_of(notebook, "en")
    StudioTools.of(notebook).switch_toolkit([*shipped.NAMES, None], False)
    with pytest.raises(LabError, match="No tool is switched on"):
        plan_of(notebook, "en")


def test_the_command_writes_the_project_and_overwrites_nothing(notebook, cli):
    StudioTools.of(notebook).set_language("zh")
    StudioTools.of(notebook).switch("add", "add", True)  # reading alone saves nothing
    Path("saved.json").write_bytes(transfer.to_json(notebook))
    done = cli("export", "saved.json", "out")
    written = {
        Path(line).relative_to("out").as_posix(): Path(line).read_bytes()
        for line in done.out.splitlines()
    }
    assert done.code == 0 and "query_a" in done.err
    assert written == files_of(plan_of(notebook, "zh"))
    Path("bad.json").write_text("{")
    for file, folder in [
        ("saved.json", "out"),
        ("saved.json", "bad.json"),
        ("bad.json", "new"),
        ("none.json", "new"),
    ]:
        assert cli("export", file, folder).code == 2
    assert not Path("new").exists()


def test_the_page_names_the_tools_and_offers_the_download():
    page = AppTest.from_string(
        "from toollab.features.takehome.views import take_home; take_home.show()"
    ).run(timeout=60)
    assert not page.exception and len(page.get("download_button")) == 1
    assert any("query_a, query_b, get_weather" in html.proto.body for html in page.get("html"))
