"""pydantic, LangChain and the standard library behave as themselves in a body."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from helpers import call, real_tools, source

from scripts.app_server import ROOT
from toollab.runs.direct_call import call_tool

SET_UP = """
import asyncio, collections, copy, dataclasses, datetime as dt, decimal, json, pathlib, re, uuid
import pydantic
from pydantic import *
from typing import *
from typing_extensions import TypedDict
from pydantic_core import PydanticCustomError
def caught(action):
    try:
        return action()
    except ValidationError as error:
        return [str(error), error.errors(include_context=False), error.error_count()]
class Size(str, Enum):
    S = "s"
    L = "l"
class Item(BaseModel):
    name: str = Field(min_length=1)
    size: Size = Size.S
    tags: list[str] = []
"""
PYDANTIC = {
    "errors": "r = caught(lambda: Item(name='', size='x', tags=[1]))",
    "json": "r = Item.model_validate_json(Item(name='茶', size='l').model_dump_json(indent=1))",
    "dump options": "r = Item(name='a', tags=['x']).model_dump(exclude={'tags': {0}}, exclude_unset=True)",
    "schema": "r = Item.model_json_schema(), list(Item.model_fields)",
    "own defaults": "a = Item(name='a'); a.tags.append('x'); r = Item(name='b'), a.model_copy(deep=True) == a",
    "identity": """
        class Holder(BaseModel):
            thing: Any
            item: Item
        rows, item = [1], Item(name="a")
        held = Holder(thing=rows, item=item)
        r = held.thing is rows, held.item is item, held.model_dump(mode="json")
    """,
    "validators": """
        class M(BaseModel):
            a: int
            b: Annotated[int, WrapValidator(lambda v, handler: handler(v) if v != "x" else -1)]
            @model_validator(mode="before")
            @classmethod
            def first(cls, data): return {"b": "x", **data}
            @field_validator("b")
            @classmethod
            def check(cls, value, info):
                if value > info.data["a"]: raise PydanticCustomError("big", "{n} is big", {"n": value})
                info.context.append(value)
                return value
        seen = []
        r = M.model_validate({"a": "1"}, context=seen), seen, caught(lambda: M(a=1, b=2))
    """,
    "an error that is not pydantic's": """
        class Own(Exception): ...
        def fail(value): raise Own(value)
        try: TypeAdapter(Annotated[int, AfterValidator(fail)]).validate_python("3")
        except Own as error: r = error.args
    """,
    "an error inside a validator": """
        inner = Annotated[str, AfterValidator(lambda name: Item(name=name))]
        r = caught(lambda: TypeAdapter(list[inner]).validate_python([""]))
    """,
    "assignment": """
        class M(BaseModel, validate_assignment=True, extra="allow"):
            a: int = 0
            _hidden: list = PrivateAttr(default_factory=list)
        m = M(z=1); m.a = "5"
        r = m, sorted(m.model_fields_set), m._hidden, caught(lambda: setattr(m, "a", "x"))
    """,
    "unions": """
        class Cat(BaseModel): kind: Literal["cat"]
        class Dog(BaseModel): kind: Literal["dog"]; type: str = "big"
        class Home(BaseModel):
            pets: list[Annotated[Cat | Dog, Field(discriminator="kind")]]
            other: Union[int, Item, None] = None
        home = Home(pets=[{"kind": "dog"}], other={"name": "a"})
        r = home, home.model_dump(), caught(lambda: Home(pets=[{"kind": "ox"}], other="x"))
    """,
    "a tree": """
        class Node(BaseModel):
            children: list["Node"] = []
        r = Node(children=[{"children": [{}]}]).model_dump_json(), Node.model_json_schema()
    """,
    "generics and root models": """
        T = TypeVar("T")
        class Page(BaseModel, Generic[T]): rows: list[T]
        r = Page[int](rows=["1"]), RootModel[list[int]](["2"]).model_dump(), create_model("Z", a=(int, 3))()
    """,
    "value types": """
        class M(BaseModel):
            day: dt.date; at: dt.datetime; span: dt.timedelta; money: decimal.Decimal
            id: uuid.UUID; url: HttpUrl; path: pathlib.Path; raw: bytes; pair: tuple[int, str]
            secret: SecretStr; numbers: Sequence[int]; once: set[int]
        m = M(day="2024-01-02", at="2024-01-02T03:04:05+08:00", span=90, money="1.10", raw="é",
              id="0" * 32, url="http://A.example/x?y=1", path="a/b", pair=["1", "x"], secret="s",
              numbers=(1, "2"), once=[1, 1])
        r = m.model_dump_json(), m.url.host, m.path.name, m.at.isoformat(), m.numbers
    """,
    "dataclasses, named tuples and typed dicts": """
        @dataclasses.dataclass(slots=True, frozen=True)
        class Point: x: int; y: int = 0
        class Pair(NamedTuple): a: int
        class Row(TypedDict): point: Point; pair: Pair
        @pydantic.dataclasses.dataclass
        class Checked: a: int
        row = TypeAdapter(Row).validate_python({"point": {"x": "1"}, "pair": ["2"]})
        r = row["point"].x, row["pair"], TypeAdapter(Row).dump_json(row), Checked("3").a
    """,
    "anything in an Any": """
        @dataclasses.dataclass
        class Point: x: int
        value = [Item(name="a"), Point(1), Size.L, collections.Counter("aa"), pathlib.Path("a"),
                 collections.defaultdict(list, a=[1]), dt.date(2024, 1, 2)]
        r = TypeAdapter(Any).dump_json(value)
    """,
    "serializers and aliases": """
        class M(BaseModel):
            first_name: str = Field(alias="firstName", pattern=re.compile("^(?=a)", re.I))
            @field_serializer("first_name")
            def loud(self, value): return value.upper()
        class Source: firstName = "Al"
        r = M.model_validate(Source(), from_attributes=True).model_dump(by_alias=True)
    """,
    "enums": """
        class Loose(Enum):
            A = "a"
            @classmethod
            def _missing_(cls, value): return cls.A if value == "A" else None
        adapter = TypeAdapter(Loose)
        r = adapter.validate_python("A") is Loose.A, caught(lambda: adapter.validate_python("b"))
    """,
    "validate_call": "r = validate_call(lambda a, *b, c=1: (a, b, c))(1, 2, c=3)",
}
LANGCHAIN = {
    "another tool's validation": """
        @tool
        def double(a: int):
            "Doc."
            return 2 * a
        r = double.invoke({"a": "2"}), caught(lambda: double.invoke({"a": "x"})), double.args
        r += (asyncio.run(double.ainvoke({"a": 3})), double.batch([{"a": 1}, {"a": 2}]))
    """,
    "documents, messages and prompts": """
        from langchain_core.documents import Document
        from langchain_core.messages import AIMessage
        from langchain_core.output_parsers import JsonOutputParser
        from langchain_core.prompts import ChatPromptTemplate
        prompt = ChatPromptTemplate.from_messages([("human", "Hi {name}")])
        chain = prompt | (lambda value: json.dumps({"said": value.to_string()})) | JsonOutputParser()
        r = Document("x", metadata={"a": 1}), AIMessage("y").text, chain.invoke({"name": "Li"})
    """,
}
STANDARD = {
    "asyncio": """
        async def slow(n):
            await asyncio.sleep(n / 100)
            return await asyncio.to_thread(str, n)
        async def both():
            try: await asyncio.wait_for(slow(300), 0.01)
            except TimeoutError: return await asyncio.gather(slow(2), slow(1))
        r = asyncio.run(both())
    """,
    "time zones": """
        from zoneinfo import ZoneInfo, available_timezones
        noon = dt.datetime(2024, 7, 1, 12, tzinfo=ZoneInfo("Europe/Oslo"))
        r = noon.astimezone(dt.UTC), noon.timestamp(), "Asia/Shanghai" in available_timezones()
        try: ZoneInfo("Mars/Base")
        except KeyError as error: r += (str(error),)
    """,
    "codecs and formats": """
        import csv, gzip, io, statistics, string, struct, textwrap, tomllib, unicodedata, yaml
        import xml.etree.ElementTree as xml
        r = ("你好".encode("gbk"), list(csv.reader(io.StringIO('a,"b,c"'))), yaml.safe_load("a: [1]"),
             gzip.decompress(gzip.compress(b"a")), statistics.mean([1, 2]), tomllib.loads("a = 1"),
             xml.fromstring("<a b='1'/>").attrib, unicodedata.name("中"), struct.pack("<q", 2**40))
    """,
    "files": """
        import glob, os, shutil, tempfile
        with tempfile.TemporaryDirectory() as folder:
            here = pathlib.Path(folder)
            (here / "a/b").mkdir(parents=True)
            (here / "a/b/一.txt").write_text("一\\n二\\n", encoding="utf-8")
            with open(here / "a/b/一.txt", "a+", encoding="utf-8") as file:
                file.write("三"); file.seek(0); lines = file.readlines()
            shutil.copytree(here / "a", here / "c"); shutil.move(here / "c/b/一.txt", here / "d.txt")
            (here / "raw").write_bytes(bytes(range(256))); (here / "to").symlink_to("raw")
            r = [lines, sorted(str(p.relative_to(here)) for p in here.rglob("*")),
                 len(glob.glob(f"{folder}/**/*.txt", recursive=True)), (here / "to").read_bytes()[-1],
                 (here / "to").stat().st_size, sum(len(names) for *_, names in os.walk(here))]
            os.chdir(here)
            for action in (lambda: open("no/x", "w"), lambda: open("a"), lambda: os.rmdir("a"),
                           lambda: open("raw", "x"), lambda: os.listdir("raw"), lambda: open("no/../raw")):
                try: action()
                except OSError as error: r.append(f"{type(error).__name__}: {error}")
            os.chdir("..")
        r.append(here.exists())
    """,
    "commands": """
        import os, subprocess
        first = subprocess.Popen(["echo", "a b"], stdout=subprocess.PIPE)
        r = [subprocess.check_output(["wc", "-w"], stdin=first.stdout).strip(),
             subprocess.run("cat; echo no >&2; exit 3", shell=True, input="x", text=True, capture_output=True),
             subprocess.getstatusoutput("echo a >&2"), os.popen("echo b").read(), os.system("exit 1")]
        first.communicate()
        for words in (["no-such-program"], ["false"]):
            try: subprocess.run(words, check=True)
            except Exception as error: r.append(str(error))
    """,
    "a database file": """
        import sqlite3
        with sqlite3.connect("shop.db") as first: first.execute("create table t as select 1 a")
        first.close()
        r = (second := sqlite3.connect("shop.db")).execute("select a from t").fetchall()
        second.close()
    """,
}
CASES = PYDANTIC | LANGCHAIN | STANDARD


@pytest.mark.skipif(sys.platform != "linux", reason="the pretend computer is compared with Linux")
@pytest.mark.parametrize("code", CASES.values(), ids=CASES)
def test_a_body_gives_what_it_gives_on_this_computer(code):
    body = textwrap.indent(textwrap.dedent(code), "    ")
    text = f'{SET_UP}\n@tool\ndef f():\n    "Doc."\n{body}\n    return repr(r)'
    got = call(text)
    right = call_tool(real_tools(source(text)), "f", {}).result
    assert (got.content, got.status, right.status) == (right.content, "success", "success")


def test_two_interpreters_draw_different_random_numbers():
    text = 'import random, uuid\n@tool\ndef f():\n    "Doc."\n    return f"{random.random()} {uuid.uuid4()}"'
    assert not set(call(text).content.split()) & set(call(text).content.split())


@pytest.mark.skipif(sys.platform == "win32", reason="TZ is not read on Windows")
def test_the_time_is_the_local_one():
    text = """
        from datetime import datetime
        @tool
        def f():
            "Doc."
            then = datetime.fromtimestamp(1e9)
            return f"{then} {then.timestamp()} {then.astimezone():%z} {datetime.now().astimezone():%Z}"
    """
    Path("t.py").write_text(source(text))
    command = [sys.executable, "-m", "toollab", "call", "f", "{}", "--tools", "t.py"]
    variables = {**os.environ, "TZ": "CST-8", "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert done.stdout == "2001-09-09 09:46:40 1000000000.0 +0800 CST\n"
