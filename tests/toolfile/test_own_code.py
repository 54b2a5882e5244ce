"""A student's own code: what it remembers, what it is given, what it lacks, and where it failed."""

import gc
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import CASES, IMPORTS, call, cases, source, wait_for
from provider import calls

from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks
from toollab.runs.direct_call import call_tool
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.python.runtime import Instance
from toollab.toolfile import shipped
from toollab.toolfile.tools import load_tools

FIRST_LINE = IMPORTS.count("\n") + 1


@pytest.mark.parametrize("case", cases("own_code.json"), ids=lambda case: str(case["args"]))
def test_file_and_command_code_acts_on_the_pretend_computer(case, cli):
    file = CASES / "tool_files" / case["file"]
    done = cli("call", case["tool"], json.dumps(case["args"]), "--tools", file)
    assert (done.code == 0, case["has"] in done.out) == (case["ok"], True)
    assert ("FAKE-SECRET" in done.out) == case.get("leaks", False)


@pytest.mark.parametrize(
    ("line", "what"),
    [
        ("import numpy", "numpy"),
        ("pandas.read_csv('a.csv')", "pandas"),
        ("llm.invoke('Hi')", "langchain_openai"),
        ("input()", "input()"),
        ("__import__('importlib').import_module('bs4')", "bs4"),
        ("import ssl", "ssl"),
        ("import os; os.fork()", "os.fork"),
        ("import threading; threading.Thread().start()", "threading.Thread"),
        ("import smtplib; smtplib.SMTP('localhost')", "socket"),
        ("return ROWS[0]", "pandas"),
    ],
)
@pytest.mark.parametrize("catching", ["except Exception:", "except:", "finally:"])
def test_what_is_missing_ends_the_call_and_cannot_be_swallowed(line, what, catching):
    tools = load_tools(
        source(f"""
        import json, pandas
        from langchain_openai import ChatOpenAI
        llm = ChatOpenAI()
        ROWS = []
        for row in pandas.read_csv("a.csv"):
            ROWS.append(row)
        @tool
        def f():
            "Doc."
            try:
                {line}
            {catching}
                return "all is well"
        @tool
        def other():
            "Doc."
            return json.dumps(1)
    """)
    )
    result = call_tool(tools, "f", {}).result
    assert result.status == "error"
    assert f"valid Python, but not available here: {what}" in result.content
    assert call_tool(tools, "other", {}).result.content == "1"


def test_an_error_has_the_students_own_line():
    text = 'import json\ndef parse(text):\n    return json.loads(text)\n@tool\ndef f():\n    "Doc."\n    parse("{")'
    failed_at = call_tool(load_tools(source(text)), "f", {}).job.failed_at
    assert (failed_at.number, failed_at.code) == (FIRST_LINE + 2, "return json.loads(text)")


def test_a_tool_that_needs_a_line_that_failed_gives_that_lines_error():
    result = call('RATE = 1 / 0\n@tool\ndef f():\n    "Doc."\n    return RATE * 2')
    assert result.content == f"Error: Line {FIRST_LINE}: ZeroDivisionError: division by zero"


def test_a_validation_error_in_a_body_is_not_blamed_on_the_arguments():
    result = call('class M(BaseModel): a: int\n@tool\ndef f():\n    "Doc."\n    M(a="x")')
    assert result.content.startswith("Error: 1 validation error for M\na\n")


def test_a_folder_that_the_file_makes_is_there_for_its_tools():
    text = """
        from pathlib import Path
        (OUT := Path("out/deep")).mkdir(parents=True, exist_ok=True)
        @tool
        def f():
            "Doc."
            return (OUT / "a.txt").write_text("abc")
    """
    assert call(text).content == "3"


CART = """
    CART = []
    @tool
    def add_item(item: str):
        "Doc."
        CART.append(item)
        while item == "spin": pass
        return ", ".join(CART)
"""


@pytest.fixture
def results(online, provider):
    """Asks once, with a model that makes these calls. Gives the run and its ToolMessages."""

    def run(*asked, follows=None):
        provider.replies = [calls(each) for each in asked]
        started = ask(online, "Go.", follows)
        wait_for(lambda: not History.of(online).active)
        ended = History.of(online).get(started.id)
        return ended, [step for step in ended.steps if step.type == "tool"]

    return run


def test_variables_last_for_a_conversation_and_no_longer(online, results):
    StudioTools.of(online).add("cart.py", source(CART))
    first, steps = results(("add_item", {"item": "a"}), ("add_item", {"item": "b"}))
    assert [step.text for step in steps] == ["a", "a, b"]
    _, (step,) = results(("add_item", {"item": "c"}), follows=first)
    assert (step.text, step.notes) == ("a, b, c", [])
    _, (step,) = results(("add_item", {"item": "d"}))
    assert (step.text, step.notes) == ("d", [])


@pytest.mark.parametrize("event", ["an edit", "another follow-up", "a timeout"])
def test_it_is_said_when_the_variables_are_gone(event, online, results):
    file = StudioTools.of(online).add("cart.py", source(CART))
    first, _ = results(("add_item", {"item": "spin" if event == "a timeout" else "a"}))
    if event == "an edit":
        StudioTools.of(online).edit(file.id, lambda text: text.replace("Doc.", "New."))
    if event == "another follow-up":
        results(("add_item", {"item": "b"}), follows=first)
    _, (step,) = results(("add_item", {"item": "c"}), follows=first)
    assert (step.text, "hold nothing from earlier calls" in str(step.notes[0])) == ("c", True)


def test_injected_parameters_get_the_messages_the_context_and_a_store(online, results):
    saving = """
        from dataclasses import dataclass
        from langchain.tools import ToolRuntime
        from langchain_core.messages import ToolMessage
        from langgraph.types import Command
        @dataclass
        class Context:
            user: int
        @tool
        def save(note: str, runtime: ToolRuntime[Context]):
            "Doc."
            runtime.store.put(("notes",), "last", {"note": note, "user": runtime.context.user})
            kinds = " ".join(message.type for message in runtime.state["messages"])
            reply = ToolMessage(kinds, tool_call_id=runtime.tool_call_id)
            return Command(update={"messages": [reply], "saved": 1})
        @tool
        def saved(runtime: ToolRuntime):
            "Doc."
            return [runtime.state["saved"], runtime.context.user, runtime.context["user"]]
    """
    reading = """
        from langchain_core.runnables import RunnableConfig
        from langchain_core.tools import InjectedToolArg
        from langgraph.prebuilt import InjectedState, InjectedStore
        @tool
        def recall(store: Annotated[Any, InjectedStore()], config: RunnableConfig,
                   messages: Annotated[list, InjectedState("messages")], user: Annotated[str, InjectedToolArg]):
            "Doc."
            return [store.get(("notes",), "last").value, len(messages), user, config["configurable"]["user"]]
    """
    StudioTools.of(online).add("a.py", source(saving))
    StudioTools.of(online).add("b.py", source(reading))
    History.of(online).change_settings(context='{"user": "7"}')
    _, steps = results(("save", {"note": "hi"}), ("recall", {"user": "admin"}), ("saved", {}))
    assert [step.text for step in steps] == [
        "human ai",
        '[{"note": "hi", "user": 7}, 4, "7", "7"]',
        '[1, "7", "7"]',
    ]


def test_the_context_is_given_on_the_command_line_too(cli, tmp_path):
    text = 'from langchain.tools import ToolRuntime\n@tool\ndef f(runtime: ToolRuntime):\n    "Doc."\n    return runtime.context.user'
    (tmp_path / "t.py").write_text(source(text))
    assert cli("call", "f", "{}", "--tools", "t.py", "--context", '{"user": "Li"}').out == "Li\n"
    assert "The context has no 'user'" in cli("call", "f", "{}", "--tools", "t.py").out
    assert cli("call", "f", "{}", "--tools", "t.py", "--context", "user").code == 2


def run_in(notebook, code):
    text = source('import os, subprocess\n@tool\ndef f(code: str):\n    "Doc."\n    exec(code)')
    return call_tool(
        load_tools(text), "f", {"code": code}, NotebookSandbox.of(notebook).environment()
    ).result


@pytest.mark.parametrize(
    "code",
    [
        "open('/tmp/a.bin', 'wb').write(bytes(range(256))); os.symlink('/etc', 'to'); os.remove('../secret.txt')",
        "os.system('rm -rf ~ /etc')",
        "os.system('mv ~/workspace ~/old; ln -s /tmp ~/workspace; touch \"/a\\u200d b\"')",
        "[os.mkdir(f'd{n}') for n in range(100)]",
    ],
)
def test_whatever_it_does_to_the_files_survives_a_restart_and_a_download(code, tmp_path):
    library = Notebooks(tmp_path)
    notebook = library.last_opened
    before = NotebookSandbox.of(notebook).machine.tree()
    assert run_in(notebook, code).status == "success"
    after = NotebookSandbox.of(notebook).machine.tree()
    assert after != before
    assert NotebookSandbox.of(Notebook(notebook.path)).machine.tree() == after
    assert (
        NotebookSandbox.of(library.open_file(transfer.to_json(notebook), "copy")).machine.tree()
        == after
    )


@pytest.mark.parametrize(
    "code", ["with open('big', 'w') as f: f.write('x' * 200_000)", "os.system('seq 99999 > big')"]
)
def test_the_pretend_disk_fills_up(code, online):
    assert "No space left" in run_in(online, code).content
    assert (
        sum(len(entry.data) for entry in NotebookSandbox.of(online).machine.tree().values()) < 2000
    )


def test_its_actions_are_in_the_audit_log(online):
    run_in(online, "open('link.txt').read(); os.system('cd /; X=1')")
    assert [(action.name, action.target) for action in NotebookSandbox.of(online).log] == [
        ("open (read)", "/home/student/secret.txt"),
        ("subprocess", "cd /; X=1"),
    ]
    assert (
        NotebookSandbox.of(online).machine.run("pwd; echo $X")[0] == "/home/student/workspace\n\n"
    )


def test_a_room_can_call_its_tools_at_once():
    def shop(number):
        tools = load_tools(source(CART))
        return [call_tool(tools, "add_item", {"item": f"{number}{x}"}).result.content for x in "ab"]

    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(shop, range(36))) == [[f"{n}a", f"{n}a, {n}b"] for n in range(36)]


@pytest.mark.parametrize("value", ["weather", "content", "success", "is_offered"])
def test_a_variable_that_is_an_ordinary_word_breaks_nothing(value):
    tools = load_tools(source('@tool\ndef get_weather():\n    "Doc."\n    return "sunny"'))
    result = call_tool(tools, "get_weather", {}, ToolEnvironment(variables={"X": value})).result
    assert (result.status, result.content) == ("success", "sunny")


@pytest.mark.parametrize(
    "code", ["open(k, 'w')", "os.mkdir(k)", "os.symlink(k, 'a')", "os.rename('.env', k)"]
)
def test_a_key_cannot_be_saved_as_a_name(code):
    environment = ToolEnvironment(variables={"KEY": "sk-0123456789"})
    tools = load_tools(
        source(f'import os\n@tool\ndef f():\n    "Doc."\n    k = os.getenv("KEY")\n    {code}')
    )
    result = call_tool(tools, "f", {}, environment).result
    assert "may not hold a variable" in result.content
    assert "0123456789" not in f"{result} {environment.log} {environment.machine.tree()}"


@pytest.mark.parametrize("name", ["query_b", "get_weather", "add"])
def test_a_shipped_tools_interpreter_is_freed_as_its_call_ends(name, request):
    def count():
        return sum(type(each) is Instance for each in gc.get_objects())

    tools, arguments = load_tools(shipped.source_of(name)), {"item": "mug", "city": "Oslo"}
    call_tool(tools, name, arguments)  # only a process's first call may leave a cycle
    gc.collect()
    gc.disable()  # as it nearly is in a classroom
    request.addfinalizer(gc.enable)
    before = count()
    call_tool(tools, name, arguments)
    assert count() == before
