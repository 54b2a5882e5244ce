import pytest
from helpers import source

from toollab.toolfile import samples, shipped
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.schemas import read_schemas

GOOD = "Find a train between two cities. Use it when asked about timetables."
CITY = "Annotated[str, 'A city']"


def rules(text):
    found = read_schemas(text)
    first, *_ = found
    usable = {name: schema for name, schema in found.items() if isinstance(schema, dict)}
    others = [schema for name, schema in usable.items() if name != first]
    return {finding.rule for finding in lint(text, first, usable.get(first), others)}


def tool(parameters=f"city: {CITY}", doc=GOOD, decorator="@tool", name="f"):
    return f'{decorator}\ndef {name}({parameters}):\n    """{doc}"""\n'


def with_class(field, parameters, decorator="@tool(args_schema=M)"):
    return f"class M(BaseModel):\n    {field}\n" + tool(parameters, decorator=decorator)


FAULTS = [
    ("vague", tool(doc="Gets some data.")),
    ("vague", tool(doc="处理一些信息。")),
    ("no-when", tool(doc="Find a train between two cities.")),
    ("no-when", tool(doc="查询两座城市之间的火车班次。")),
    ("undescribed", tool("city: str")),
    ("args-not-parsed", tool(doc=f"{GOOD}\n\n    Args:\n        city: A city\n    ")),
    (
        "full-width-colon",
        tool(
            doc=f"{GOOD}\n\n    Args:\n        city：城市\n    ",
            decorator="@tool(parse_docstring=True)",
        ),
    ),
    ("name-mismatch", with_class("city: str = Field(description='A city')", "town")),
    ("default-mismatch", with_class("n: int = Field(1, description='Count')", "n=2")),
    ("none-default", tool(f"city: {CITY} = None")),
    ("bad-name", tool(name="查火车")),
    ("bad-name", tool(name="auto")),
    ("duplicate-name", tool() + tool(decorator="@tool('f')", name="g")),
    ("overlap", tool() + tool(doc=GOOD.replace("a train", "the train"), name="g")),
    ("complex", tool(", ".join(f"p{n}: {CITY}" for n in range(7)))),
    (
        "complex",
        "class A(BaseModel): x: int\nclass B(BaseModel): a: A\n" + tool("b: Annotated[B, 'A box']"),
    ),
    ("range-in-prose", tool("days: Annotated[int, 'From 1 to 3']")),
    ("range-in-prose", tool("days: Annotated[int, '最多 3 天']")),
]


@pytest.mark.parametrize(("rule", "text"), FAULTS, ids=[rule for rule, _ in FAULTS])
def test_each_fault_gets_its_finding_and_no_other(rule, text):
    assert rules(source(text)) == {rule}


def test_a_parameter_named_args():
    assert "reserved-parameter" in rules(source(tool(f"args: {CITY}")))


def test_parse_docstring_with_a_schema_class():
    text = with_class(
        "a: int = Field(description='A')", "a", "@tool(args_schema=M, parse_docstring=True)"
    )
    assert "docstring-ignored" in rules(source(text))


def test_a_missing_docstring_is_found_although_there_is_no_schema():
    assert rules(source("@tool\ndef f(): ...")) == {"vague"}


@pytest.mark.parametrize("language", samples.LANGUAGES)
def test_the_shipped_tools_set_a_good_example(language):
    texts = {name: samples.translate(shipped.source_of(name), language) for name in shipped.NAMES}
    found = {name: read_schemas(text)[name] for name, text in texts.items()}
    for name, text in texts.items():
        others = [schema for other, schema in found.items() if other != name]
        assert lint(text, name, found[name], others) == []
