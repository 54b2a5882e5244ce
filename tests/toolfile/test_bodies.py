"""Bodies and validators run in the sandbox, and give what real Python gives."""

import asyncio
import json

import pytest
from helpers import CASES, call, real_tools, source
from hypothesis import given
from hypothesis import strategies as st

from toollab.models.results import failure
from toollab.runs.direct_call import call_tool, coercions
from toollab.toolfile.tools import load_tools

MODELS = """
    class Size(str, Enum):
        SMALL = "small"
        LARGE = "large"
    class Line(BaseModel):
        drink: str
        size: Size = Size.SMALL
        extras: list[str] = Field(default_factory=lambda: ["ice"])
        def label(self):
            return f"{self.size.value} {self.drink}"
        @field_validator("drink")
        @classmethod
        def known(cls, value, info):
            if value == "oil":
                raise ValueError(f"{info.field_name} must be drinkable")
            return value.title()
        @model_validator(mode="after")
        def no_large_shot(self):
            assert not (self.drink == "Shot" and self.size is Size.LARGE), "too strong"
            return self
"""
BODIES = {
    "models": (
        MODELS
        + """
    @tool
    def f(lines: list[Line]):
        "Doc."
        a = lines[0]
        return [a.label(), a.size == "large", {"large": 1}[a.size], f"{a.size}", a.extras, str(a),
                a.model_dump(mode="json"), [s.name for s in Size], Size("small") is Size.SMALL]
    """,
        [
            {"lines": [{"drink": "tea", "size": "large"}]},
            {"lines": [{"drink": "oil"}]},
            {"lines": [{"drink": "shot", "size": "large"}]},
        ],
    ),
    "a returned model": (
        MODELS
        + '\n    @tool\n    def f(drink: str):\n        "Doc."\n        return Line(drink=drink, size="large")',
        [{"drink": "tea"}],
    ),
    "helpers, constants and state": (
        """
        import json, math, subprocess
        result = city = None
        SEEN = []
        TABLE = {}
        for n in range(3):
            TABLE[n] = n * n
        def fill():
            TABLE["pi"] = round(math.pi, 2)
        fill()
        count = 0
        @tool
        async def unused(): "Doc."
        @tool
        def f(city: str = Field("Oslo")):
            "Doc."
            global count
            count += 1
            SEEN.append(city)
            return json.dumps([TABLE, SEEN, count])
        result = subprocess.PIPE
        """,
        [{"city": "Lima"}, {}],
    ),
    "handled errors": (
        """
        def risky(a: int):
            "Doc."
            raise ToolException(f"no {a}")
        f = StructuredTool.from_function(risky, handle_tool_error=lambda error: f"Sorry: {error}")
        """,
        [{"a": 1}],
    ),
    "a subclass with fields": (
        """
        class Counter(BaseTool):
            name: str = "count"
            description: str = "Doc."
            total: int = 10
            def _run(self, by: int, run_manager=None):
                self.total += by
                return self._shown()
            def _shown(self):
                return f"{self.name}: {self.total}"
        f = Counter(total=20)
        """,
        [{"by": 1}, {"by": "2"}],
    ),
    "one tool using another": (
        """
        from datetime import date, timedelta
        from functools import lru_cache
        @lru_cache
        def week(): return 7
        @tool
        def double(a: int):
            "Doc."
            return 2 * a
        @tool
        def f(day: date, extra: dict):
            "Doc."
            return f"{day + timedelta(days=double.invoke({'a': week()}))} {extra}"
        """,
        [{"day": "2024-02-28", "extra": {"__member__": 1}}],
    ),
}


@pytest.mark.parametrize(("text", "attempts"), BODIES.values(), ids=BODIES)
def test_results_match_real_python(text, attempts):
    ours, real = load_tools(source(text)), real_tools(source(text))
    for arguments in attempts:
        got, right = (call_tool(tools, tools[-1].name, arguments).result for tools in (ours, real))
        assert got.status == right.status
        assert got.content == right.content


@pytest.mark.parametrize("path", sorted((CASES / "bodies").glob("*.py")), ids=lambda p: p.stem)
def test_the_call_command_prints_what_real_python_gives(path, cli):
    text = path.read_text("utf-8")
    arguments = text.partition("\n")[0].partition(": ")[2]
    done = cli("call", "t", arguments, "--tools", path)
    real = next(tool for tool in real_tools(text) if tool.name == "t")
    call = {"name": "t", "args": json.loads(arguments), "id": "1", "type": "tool_call"}
    try:
        right = (0, str(asyncio.run(real.ainvoke(call)).content))
    except ValueError as error:
        right = (1, failure(call, error).content)
    assert (done.code, done.out) == (right[0], f"{right[1]}\n")


NUMBERS = st.recursive(
    st.sampled_from(["n", "0", "-7", "2.5", "10**20", "True", "len(s)"]),
    lambda inner: (
        st.builds(
            "({} {} {})".format,
            inner,
            st.sampled_from(["+", "-", "*", "//", "%", "<", "==", "and", "or"]),
            inner,
        )
        | st.builds("{}({})".format, st.sampled_from(["abs", "round", "int", "math.floor"]), inner)
    ),
    max_leaves=5,
)
TEXT_FORMS = [
    *("{0}.title()", "{0}[::-1]", "{0}[:int({1}) % 9]", "({0} + str({1}))", "f'{{{1}:>8.2f}}'"),
    *(r"re.sub(r'(\d+)-(\d+)', r'\2年\1', {0})", "'%s:%d' % ({0}, {1})", "json.dumps([{0}, {1}])"),
    *("str(Box({1}))", "'-'.join(sorted({0}.split()))", "str(next(count({1})))", "Line(a={0}).a"),
    *("str(Counter({0}).most_common(2))", "str(Decimal(str({1} + 0)) / 3)", "repr(Line(b={1}))"),
    *("hashlib.md5({0}.encode()).hexdigest()", "Line(a={0}).model_dump_json()"),
    "str(date(2024, 1, 31) + timedelta(days=int({1}) % 999))",
]
TEXTS = st.recursive(
    st.sampled_from(["s", "'2024-05 你好'", "''"]),
    lambda inner: st.builds(str.format, st.sampled_from(TEXT_FORMS), inner, NUMBERS),
    max_leaves=4,
)
STATEMENTS = st.builds(
    str.format,
    st.sampled_from(
        [
            "out.append({0})",
            "s = {0}",
            "SEEN[{0}] = {1}",
            "for n in range(3): out.append({1})",
            "out += [x for x in {0} if {1}]",
            "if {1}: return [out, {0}]",
            "out.append(any(out.append(x) or x for x in (0, {1}, 2)))",
        ]
    ),
    TEXTS,
    NUMBERS,
)
PROGRAM = """
import hashlib, json, math, re
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
SEEN = {{}}
class Line(BaseModel):
    a: str = Field("", max_length=20)
    b: int = 0
class Box:
    def __init__(self, value): self.value = value
    def __str__(self): return f"<{{self.value}}>"
def count(start):
    while True: yield (start := start + 1)
@tool
def f(s: str, n: int):
    "Doc."
    out = []
{}
    return [out, SEEN]
"""


@given(st.lists(STATEMENTS, min_size=1, max_size=6), st.text("aB 1-中", max_size=8), st.integers())
def test_generated_bodies_give_what_real_python_gives(statements, text, number):
    guard = "    try:\n        {}\n    except Exception as error: out.append(type(error).__name__)"
    program = source(PROGRAM.format("\n".join(map(guard.format, statements))))
    ours, real = load_tools(program), real_tools(program)
    for _ in range(2):  # the second call sees what the first one left
        got, right = (call_tool(t, "f", {"s": text, "n": number}).result for t in (ours, real))
        assert (got.status, got.content) == ("success", right.content)


def test_prints_are_kept_apart_from_the_result():
    tools = load_tools(source('@tool\ndef f():\n    "Doc."\n    print("hi" * 10**5)\n    return 1'))
    outcome = call_tool(tools, "f", {})
    assert (outcome.result.content, outcome.job.printed[:4], len(outcome.job.printed)) == (
        "1",
        "hihi",
        10_000,
    )


def test_logging_is_shown_as_prints():
    text = 'import logging\nlog = logging.getLogger(__name__)\n@tool\ndef f():\n    "Doc."\n    log.warning("%s left", 3)'
    assert call_tool(load_tools(source(text)), "f", {}).job.printed == "3 left\n"


def test_an_artifact_stays_out_of_the_content():
    result = call(
        '@tool(response_format="content_and_artifact")\ndef f():\n    "Doc."\n    return "2 rows", [1, 2]'
    )
    assert (result.content, result.artifact) == ("2 rows", [1, 2])


def test_coercions_are_reported():
    (tool,) = load_tools(source('@tool\ndef f(a: int, b: str): "Doc."'))
    assert [(c.name, c.given, c.used) for c in coercions(tool, {"a": "3", "b": "x"})] == [
        ("a", "'3'", "3")
    ]
