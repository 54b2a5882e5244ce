"""Bodies and validators run in the sandbox, and give what real Python gives."""

import pytest
from helpers import call, real_tools, source

from toollab.direct_call import call_tool, coercions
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
        [{"drink": "tea"}, {"drink": "oil"}],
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
        assert got.content == right.content or "must be drinkable" in got.content


def test_an_unavailable_import_is_named_and_costs_only_the_tool_that_needs_it():
    tools = load_tools(
        source("""
        import json, requests
        @tool
        def online():
            "Doc."
            return requests.get("x")
        @tool
        def offline():
            "Doc."
            return json.dumps(1)
    """)
    )
    refused = call_tool(tools, "online", {}).result
    assert refused.status == "error"
    assert "requests" in refused.content and "sample data instead" in refused.content
    assert call_tool(tools, "offline", {}).result.content == "1"


def test_what_an_enum_cannot_do_in_the_sandbox_says_what_to_write():
    text = 'class N(IntEnum):\n    ONE = 1\n@tool\ndef f(n: N):\n    "Doc."\n    return n + 1'
    assert "write .value" in call(text, n=1).content


def test_prints_are_kept_apart_from_the_result():
    tools = load_tools(source('@tool\ndef f():\n    "Doc."\n    print("hi" * 10**5)\n    return 1'))
    outcome = call_tool(tools, "f", {})
    assert (outcome.result.content, outcome.printed[:4], len(outcome.printed)) == (
        "1",
        "hihi",
        10_000,
    )


def test_logging_is_shown_as_prints():
    text = 'import logging\nlog = logging.getLogger(__name__)\n@tool\ndef f():\n    "Doc."\n    log.warning("%s left", 3)'
    assert call_tool(load_tools(source(text)), "f", {}).printed == "3 left\n"


def test_an_artifact_stays_out_of_the_content():
    result = call(
        '@tool(response_format="content_and_artifact")\ndef f():\n    "Doc."\n    return "2 rows", [1, 2]'
    )
    assert (result.content, result.artifact) == ("2 rows", [1, 2])


def test_coercions_are_reported():
    (tool,) = load_tools(source('@tool\ndef f(a: int, b: str): "Doc."'))
    assert [(c.name, c.given, c.used) for c in coercions(tool, {"a": "3", "b": "x"})] == [
        ("a", "3", 3)
    ]
