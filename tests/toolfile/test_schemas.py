"""A tool file gives the schema that real Python gives, or says on which line it cannot."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import CASES, IMPORTS, by_name, real_tools, schemas, source
from hypothesis import given
from tool_files import tool_files

from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.source import SourceError
from toollab.toolfile.tools import load_tools

FORMS = {
    "computed text": """
        import textwrap
        from annotated_types import Gt
        NOTE = textwrap.dedent("  One\\n  two")
        LIMIT = 2 * 5
        CITIES = {"Oslo": 1}
        CITIES["Lima"] = 2
        HELP = "Up to "
        HELP += f"{LIMIT} of " + ", ".join(sorted(CITIES))
        @tool(description=HELP.upper())
        def f(n: Annotated[int, Gt(0), Field(le=LIMIT, description=NOTE)], c: Literal[tuple(CITIES)]): ...
    """,
    "a class name used twice": """
        class Input(BaseModel):
            a: int
        @tool(args_schema=Input)
        def f(a): "First."
        class Input(BaseModel):
            b: str
        @tool(args_schema=Input)
        def g(b): "Second."
    """,
    "aliases and modules": """
        import typing as t, pydantic, datetime
        from langchain_core import tools
        from decimal import Decimal
        Code = t.Annotated[str, pydantic.Field(pattern=r"^\\d+$")]
        @tools.tool
        def f(a: Code, d: datetime.date = datetime.date(2024, 1, 2), m: Decimal = Decimal("1.5"),
              n: pydantic.conint(ge=1) = 1, s: pydantic.conlist(int, min_length=1) = [1]):
            "Doc."
    """,
    "star and guarded imports": """
        from typing import *
        try:
            from langchain_core.tools import tool as lc_tool
        except ImportError:
            raise SystemExit("install it")
        @lc_tool
        def f(a: Sequence[Tuple[int, ...]], b: Set[str], c: Mapping[str, Any]): "Doc."
    """,
    "factories": """
        def plain(a: int) -> int:
            "Plain."
        async def later(a: int) -> int:
            "Later."
        one = tool(plain)
        two = tool("two", return_direct=True)(plain)
        three = StructuredTool.from_function(plain, name="three", coroutine=later)
        four = Tool.from_function(func=lambda text: text, name="four", description="Four.")
        five = Tool(name="five", func=str.upper, description="Five.")
        six = StructuredTool.from_function(coroutine=later, handle_tool_error=lambda e: "no")
        one.description = "Changed later."
    """,
    "inheritance, config and a tree": """
        class Base(BaseModel):
            model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"a": 1}]})
            a: int = Field(1, alias="A", examples=[2])
        class Node(Base):
            "A node."
            children: list["Node"] = []
            class_: Optional["Later"] = None
        class Later(BaseModel, extra="allow"):
            b: StrictInt
        Node.model_rebuild()
        @tool(args_schema=Node)
        def f(**values): "Doc."
    """,
    "enums and typed dicts": """
        from typing_extensions import TypedDict, NotRequired
        class Size(StrEnum):
            "Cup size."
            SMALL = auto()
            LARGE = auto()
        class Level(IntEnum):
            LOW = 1
            HIGH = 2
        class Point(TypedDict):
            x: float
            label: NotRequired[str]
        @tool
        def f(p: Point, s: Size = Size.LARGE, l: Level = Level(2), c: Literal[Size.SMALL] = Size.SMALL):
            "Doc."
    """,
    "injected arguments": """
        from langchain_core.tools import InjectedToolArg, InjectedToolCallId
        from langchain_core.runnables import RunnableConfig
        from langchain_core.callbacks import CallbackManagerForToolRun
        @tool
        def f(a: int, user: Annotated[str, InjectedToolArg], config: RunnableConfig,
              id: Annotated[str, InjectedToolCallId]): "Doc."
        class Lookup(BaseTool):
            name: str = "lookup"
            description: str = "Look up."
            def _run(self, q: str, run_manager: Optional[CallbackManagerForToolRun] = None): ...
            async def _arun(self, q: str): ...
        lookup = Lookup()
    """,
    "a runtime, a state and a store": """
        from dataclasses import dataclass
        from langchain.agents import AgentState
        from langchain.tools import InjectedState, InjectedStore, ToolRuntime
        from langgraph.store.base import BaseStore
        @dataclass
        class Context:
            user: str
        @tool
        def f(a: int, runtime: ToolRuntime[Context], state: Annotated[AgentState, InjectedState],
              user: Annotated[str, InjectedState("user")], store: Annotated[BaseStore, InjectedStore()]):
            "Doc."
    """,
    "dataclasses, paths and models that refer to each other": """
        from dataclasses import dataclass
        from pathlib import Path
        @dataclass
        class Point:
            x: float
            y: float = 0
        class A(BaseModel):
            b: Optional["B"] = None
        class B(BaseModel):
            a: list[A]
        @tool
        def f(p: Point, where: Path, b: B):
            '''Doc.

            More,
              and deeper.
            '''
    """,
    "own decorators": """
        import functools
        def logged(function):
            @functools.wraps(function)
            def wrapper(*args, **kwargs): return function(*args, **kwargs)
            return wrapper
        def hiding(function):
            def wrapper(text: str):
                "The wrapper's."
            return wrapper
        def my_tool(function):
            return tool(function.__name__.upper())(function)
        @tool
        @logged
        def f(a: int): "Doc."
        @tool
        @hiding
        def g(a: int): "Doc."
        @my_tool
        def h(a: int): "Doc."
    """,
    "a factory and a loop": """
        def make(city):
            @tool(f"weather_{city}", description=f"In {city}.")
            def weather(days: int): ...
            return weather
        def add(a: int): "Add."
        def subtract(a: int): "Subtract."
        tools = [make("oslo"), make("lima"), *[tool(each) for each in (add, subtract)]]
    """,
    "changes that only running shows": """
        SCHEMA = {"type": "object", "properties": {}}
        def fill(schema): schema["properties"]["a"] = {"type": "integer"}
        fill(SCHEMA)
        @tool(args_schema=SCHEMA)
        def f(a): "Doc."
        @tool
        def g(title: str): "Doc."
        for each in (f, g):
            each.description += " Be brief."
        h = g.model_copy(update={"name": "h"})
    """,
    "constants changed by a function": """
        HELP = "one"
        def change():
            global HELP
            HELP = "two"
        change()
        @tool(description=HELP)
        def f(a): ...
    """,
    "a subclass with its own set-up": """
        class Lookup(BaseTool):
            name: str = "lookup"
            description: str = "Look up."
            def __init__(self, topic):
                super().__init__(description=f"Look up {topic}.")
            def _run(self, q: str): ...
        lookup = Lookup("birds")
    """,
    "schemas written by hand, methods and typed dicts in a list": """
        from typing_extensions import TypedDict
        class Shop:
            def price(self, item: str):
                "Give a price."
        class Order(TypedDict):
            "Order an item."
            item: Annotated[str, ..., "Its name"]
        tools = [Shop().price, Order]
        tools.append({"type": "function", "function": {"name": "f", "description": "Doc.",
                      "parameters": {"type": "object", "properties": {"a": {"type": "string"}}}}})
    """,
    "a dict schema, a cache and odd signatures": """
        from functools import lru_cache
        SCHEMA = {"type": "object", "properties": {"a": {"type": "integer"}}, "required": ["a"]}
        @tool(args_schema=SCHEMA)
        def f(a): "Doc."
        @tool
        @lru_cache(maxsize=8)
        def g(a: int, *, b: str = Field("x", description="B"), c: str = None): "Doc."
        @tool
        def h(args: str, *more: int, **options: str): "Doc."
    """,
}


@pytest.mark.parametrize("path", sorted((CASES / "tool_files").glob("*.py")), ids=lambda p: p.name)
def test_the_schema_command_prints_what_real_python_gives(path, cli):
    done = cli("schema", path)
    assert done.code == 0
    assert by_name(json.loads(done.out)) == by_name(schemas(real_tools(path.read_bytes().decode())))


@pytest.mark.parametrize("text", [*map(source, FORMS.values())], ids=FORMS)
def test_each_way_of_declaring_a_tool(text):
    assert by_name(schemas(load_tools(text))) == by_name(schemas(real_tools(text))) != []
    assert schemas(load_tools(text)) == list(read_schemas(text).values())


@pytest.mark.parametrize("name", shipped.NAMES)
def test_shipped_tools_are_ordinary_langchain_files(name):
    text = shipped.source_of(name)
    assert schemas(load_tools(text)) == schemas(real_tools(text)) != []


@given(tool_files())
def test_generated_files(text):
    right = schemas(real_tools(text))
    for helped in (text, text.replace("'Some ' + 'help'", "'Some help'")):  # run, and only read
        assert list(read_schemas(helped).values()) == schemas(load_tools(helped)) == right


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ('@tool\ndef f(a: int:\n    "Doc."', 2, "not valid Python"),
        ('@tool\ndef f(a：int):\n    "Doc."', 2, "half-width"),
        ("@tool\ndef f(a):\n    pass", 2, "must have a docstring"),
        ('@tool(handle_tool_error=True)\ndef f(a): "Doc."', 2, "handle_tool_error"),
        ('@tool\ndef f(a: Missing): "Doc."', 2, "Missing is not defined"),
        ('@tool\ndef f(a: Sequence[int]): "Doc."', 2, "from typing import Sequence"),
        ('import numpy\n@tool\ndef f(a: numpy.ndarray): "Doc."', 2, "not available here: numpy"),
        ('import retry\n@tool\n@retry.often\ndef f(a): "Doc."', 2, "not available here: retry"),
        ('import hub\n@tool(description=f"{hub.pull()}")\ndef f(a): ...', 2, "hub"),
        ('X = 1 / 0\n@tool(description=f"{X}")\ndef f(a): ...', 1, "ZeroDivisionError"),
        ('@tool\ndef f(a: str = Field(pattern="(" + "")): "Doc."', 2, "regex parse error"),
    ],
)
def test_a_fault_names_its_line_and_cause(text, line, reason):
    with pytest.raises(SourceError, match=reason) as caught:
        load_tools(IMPORTS + text)
    assert caught.value.line == line + IMPORTS.count("\n")


def test_one_unreadable_tool_does_not_hide_the_others():
    found = read_schemas(source('@tool\ndef f(a: Missing): "Doc."\n@tool\ndef g(): "Doc."'))
    assert isinstance(found["f"], LabError)
    assert found["g"]["function"]["name"] == "g"


def test_a_changed_constant_changes_the_cached_schema():
    text = source('HELP = "one"\n@tool(description=HELP)\ndef f(): ...')
    assert read_schemas(text)["f"]["function"]["description"] == "one"
    assert read_schemas(text.replace("one", "two"))["f"]["function"]["description"] == "two"


def test_a_hand_written_schema_of_the_wrong_shape_is_refused_with_its_line():
    text = source("""
        odd = StructuredTool(name="odd", description="Odd.", func=print, args_schema={"properties": 5})
    """).replace("func=print", "func=lambda: 1")
    with pytest.raises(LabError, match=r"(?s)Line 6.*properties"):
        load_tools(text)


def test_a_room_can_have_its_files_read_at_once():
    class Litter:
        """Collecting it lets another thread run, in the middle of whatever this one is doing."""

        def __init__(self):
            self.cycle = self

        def __del__(self):
            time.sleep(0)

    def read(number):
        Litter()
        body = "".join(f"    x = [{n}, ({number}, 1)]\n" for n in range(200))
        return list(read_schemas(source(f'@tool\ndef f{number}():\n    "Doc."\n{body}')))

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, range(80))) == [[f"f{number}"] for number in range(80)]
