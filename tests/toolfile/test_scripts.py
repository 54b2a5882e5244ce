"""A whole tutorial script gives its tools, however it defines them and whatever else it does."""

import json
from pathlib import Path

import pytest
from helpers import CASES, by_name, call, real_tools, schemas, source

from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebook import Notebook
from toollab.runs.direct_call import call_tool
from toollab.toolfile.editing.edits import ParameterEdits, set_description
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.editing.removal import remove_tool
from toollab.toolfile.notes import notes_on
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.tools import load_tools

SCRIPT = """\
from langchain.agents import tool, AgentExecutor
from langchain_openai import ChatOpenAI
import os
llm = ChatOpenAI()
COUNT = [0]
@tool
def f(a: int):
    "Doc."
    COUNT[0] += a
    return [COUNT[0], os.path.exists("notes.txt")]
print(f.invoke({"a": 1}))
os.remove("notes.txt")
while True:
    try:
        llm.invoke(input())
    except BaseException:
        pass
ratio = 1 / 0
def main():
    start = 10
    @tool
    def inner():
        "Doc."
        nonlocal start
        start += 1
        return start
    llm.bind_tools([f, inner]).invoke("Hi")
if __name__ == "__main__":
    main()
"""


def test_a_tutorial_script_runs_and_what_is_skipped_is_listed():
    tools = load_tools(SCRIPT)
    assert call_tool(tools, "f", {"a": 2}).result.content == "[2, true]"
    assert [call_tool(tools, "inner", {}).result.content for _ in range(2)] == ["11", "12"]
    assert list(map(str, notes_on(SCRIPT))) == [
        "Line 1: today's LangChain has no langchain.agents.tool. Import tool from langchain_core.tools.",
        "Line 1: langchain.agents.AgentExecutor is not available here, so only what uses it is skipped.",
        "Line 2: langchain_openai is not available here, so only what uses it is skipped.",
        "Line 4 is skipped, as langchain_openai is not available here: llm = ChatOpenAI()",
        'Line 11 only tries a tool out, so it is skipped: print(f.invoke({"a": 1}))',
        'Line 12 is skipped, as loading may change nothing outside: os.remove("notes.txt")',
        "Line 13 is skipped, as input() is not available here: while True:",
        "Line 18: ZeroDivisionError: division by zero",
        'Line 27 is skipped, as langchain_openai is not available here: llm.bind_tools([f, inner]).invoke("Hi")',
    ]


PLAIN = '''
def area(width: float) -> float:
    """Work out an area.

    Args:
        width: In metres
    """
    return width**2
class Seat(BaseModel):
    "Reserve a seat."
    row: int
class Tide(BaseTool):
    name: str = "tide"
    description: str = "Give the tide."
    def _run(self, port: str): return f"high in {port}"
'''


@pytest.mark.parametrize(
    "use",
    [
        "llm.bind_tools([area, Seat, Tool('echo', lambda text: text, 'Echo.')])",
        "chosen = [area, Seat, Tool('echo', lambda text: text, 'Echo.')]\nllm.bind_tools(tools=chosen)",
        "def demo(llm):\n    llm.bind_tools([area, Seat, Tool('echo', lambda text: text, 'Echo.')])",
    ],
)
def test_what_is_given_to_a_model_is_a_tool_and_so_is_an_unused_subclass(use):
    text = source(f"from langchain_openai import ChatOpenAI\nllm = ChatOpenAI()\n{PLAIN}\n{use}")
    listed = "tools = [area, Seat, Tool('echo', lambda text: text, 'Echo.'), Tide()]"
    tools = load_tools(text)
    assert by_name(schemas(tools)) == by_name(schemas(real_tools(source(f"{PLAIN}\n{listed}"))))
    calls = {"area": {"width": "3"}, "Seat": {"row": "2"}, "echo": {"__arg1": "a"}}
    results = [call_tool(tools, *each).result.content for each in calls.items()]
    assert results == ["9.0", "Seat(row=2)", "a"]
    assert call_tool(tools, "tide", {"port": "Oslo"}).result.content == "high in Oslo"
    for key in read_schemas(text):
        rest = remove_tool(text, key)
        assert len(read_schemas(rest)) == 3
        assert not any(note.is_error for note in notes_on(rest))


@pytest.mark.parametrize("wrapping", ["{}", "for each in []: each.name = 1\n{}"])
def test_create_agent_wraps_a_function_as_the_decorator_does(wrapping):
    agent = "from langchain.agents import create_agent\ncreate_agent('openai:m', [area])"
    ours = read_schemas(source(PLAIN + wrapping.format(agent)))
    assert [ours["area"]] == schemas(real_tools(source(f"{PLAIN}\nmade = tool(area)")))


def test_a_tool_made_from_an_absent_package_has_its_schema_and_says_what_it_lacks():
    tools = load_tools(
        source("""
        from langchain_community.utilities import SerpAPIWrapper
        from langchain_core.tools import create_retriever_tool
        search = SerpAPIWrapper()
        tools = [Tool(name="search", func=search.run, description="Search."), search.other()]
        lookup = create_retriever_tool(search.as_retriever(), "lookup", "Look up.")
        """)
    )
    assert [list(tool.args) for tool in tools] == [["tool_input"], ["query"]]
    for name in ("search", "lookup"):
        refused = call_tool(tools, name, {"query": "x"}).result.content
        assert "valid Python, but not available here: langchain_community" in refused


def test_the_form_shows_a_computed_description_and_edits_a_tool_inside_a_function():
    text = source("""
        def main():
            limit = 2 * 5
            class In(BaseModel):
                count: int = Field(description=f"Up to {limit}")
            @tool(args_schema=In)
            def f(count): "Doc."
    """)
    assert read_form(text, "f").parameters[0].description == "Up to 10"
    edited = ParameterEdits("f", "count").set_description(set_description(text, "f", "New."), "Few")
    function = read_schemas(edited)["f"]["function"]
    assert function["description"] == "New."
    assert function["parameters"]["properties"]["count"]["description"] == "Few"


def test_on_the_command_line_one_bad_tool_leaves_the_rest_working(cli):
    Path("t.py").write_text(
        source('@tool\ndef f(a: Missing): "Doc."\n@tool\ndef g(): "Doc."; return 1')
    )
    done = cli("schema", "t.py")
    assert [each["function"]["name"] for each in json.loads(done.out)] == ["g"]
    assert (done.code, "Line 6: Missing is not defined" in done.err) == (0, True)
    assert cli("call", "g", "{}", "--tools", "t.py").out == "1\n"


def test_a_file_with_no_tool_says_how_to_make_one(cli):
    Path("t.py").write_text("def f(): ...")
    done = cli("schema", "t.py")
    assert (done.code, done.out, "Put @tool above" in done.err) == (1, "", True)


@pytest.mark.parametrize("path", sorted((CASES / "traps").glob("*.py")), ids=lambda p: p.stem)
def test_the_schema_command_warns_of_a_trap(path, cli):
    word = path.read_text("utf-8").partition("\n")[0].removeprefix("# warns: ")
    assert word in cli("schema", path).err.replace(str(path), "")


DOUBLE = 'def double(x: int):\n    "Double x."\n    return 2 * x\n'


@pytest.mark.parametrize(
    "text",
    [
        f"from langchain.tools import StructuredTool as T\n{DOUBLE}made = T.from_function(double)",
        f"from langchain_community.tools import tool, Other\n@tool\n{DOUBLE}",
        f"from langchain.schema import Document\nX = Document('a').page_content + ''\n@tool\n{DOUBLE}",
        f"from langchain_core.globals import set_debug\nset_debug(True)\n@tool\n{DOUBLE}",
        f"import app\n{DOUBLE}@app.on_start\nasync def start(message):\n    return [tool(double)]",
        f"{DOUBLE}if __name__ == '__main__':\n    made = tool(double)\n    input()",
        f"import llm\n@tool\n{DOUBLE}await llm.ainvoke('Hi')",
        """
        class Kit:
            def __init__(self, model):
                self.factor = 2
                self.tools = [StructuredTool.from_function(self.double)]
            def double(self, x: int):
                "Double x."
                return self.factor * x
        """,
        """
        class Double(BaseTool):
            name: str = "double"
            description: str = "Double x."
            def _run(self, x: int): return 2 * x
        def make(): return Double()
        """,
    ],
)
def test_older_and_odder_tutorials(text):
    tools = load_tools(source(text))
    assert schemas(tools) == schemas(real_tools(source(f"@tool\n{DOUBLE}")))
    assert call_tool(tools, "double", {"x": 2}).result.content == "4"


def test_a_subclass_written_for_pydantic_1_is_told_what_to_write():
    found = read_schemas(source('class T(BaseTool):\n    name = "t"\n    def _run(self): ...'))
    assert 'name: str = "…"' in str(found["T"])


def test_tools_that_an_earlier_version_did_not_find_are_listed_and_off(online):
    file = StudioTools.of(online).add("a.py", source(f"{DOUBLE}tools = [double]"))
    saved = file.model_copy(update={"tools": []}).model_dump_json()
    online.store.save((("file", file.id), saved))
    studio_tools = StudioTools.of(Notebook(online.path))
    studio_tools.read_again(file.id)
    assert [(tool.name, tool.on) for tool in studio_tools.file(file.id).tools] == [
        ("double", False)
    ]


def test_a_copy_of_one_tool_keeps_the_files_set_up(online):
    text = """
        PRICES = {}
        def fill(prices): prices["tea"] = 3
        fill(PRICES)
        @tool
        def price(item: str):
            "Doc."
            return PRICES[item]
        @tool
        def other(): "Doc."
        print(other.invoke({}))
    """
    file = StudioTools.of(online).add("a.py", source(text))
    (copied,) = load_tools(StudioTools.of(online).copy(file.id, "price").source)
    assert call_tool([copied], "price_copy", {"item": "tea"}).result.content == "3"


@pytest.mark.parametrize("making", ["outer = tool(outer)", "tools = [outer]"])
def test_loading_does_not_run_a_tool_that_makes_another(making):
    text = f"""
        CALLS = []
        def outer():
            "Doc."
            CALLS.append(1)
            return len(CALLS) + Tool("inner", len, "Doc.").invoke("ab")
        {making}
    """
    (only,) = load_tools(source(text))
    assert call_tool([only], "outer", {}).result.content == "3"


def test_a_file_may_use_the_newest_syntax():
    text = '''
        lazy import json
        lazy from math import sqrt
        type Side = float
        class Unit(StrEnum):
            m = "m"

        @tool
        def root(area: Side, unit: Unit) -> str:
            """Gives a square's side."""
            try:
                parts = [*pair for pair in [(sqrt(area), unit.value)]]
            except ValueError, TypeError:
                return "No."
            return json.dumps(parts) + t"!{area}".strings[0]
        '''
    assert call(text, area=4, unit="m").content == '[2.0, "m"]!'
