"""Each trap that the linter names, beside what real LangChain does with it."""

import warnings

import pytest
from helpers import CASES, real_tools, schemas, source
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from pydantic import BaseModel

from toollab.toolfile.linter.lint import lint
from toollab.toolfile.schemas import read_schemas

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")

TRAPS = {"reserved-parameter", "unnamed-parameter", "alias", "lost-option", "awkward-type"}
IMPORTS = """\
from langchain.tools import InjectedState, InjectedStore, ToolRuntime
from langchain_core.callbacks import CallbackManagerForToolRun, Callbacks
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import InjectedToolArg, InjectedToolCallId
from pydantic import AliasChoices, AliasPath
from pydantic.alias_generators import to_camel
"""


class Caller(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


def function(parameters, result="1", decorator="@tool"):
    return source(f'{IMPORTS}{decorator}\ndef f({parameters}):\n    "Doc."\n    return {result}\n')


def with_class(members, name="my_key"):
    decorator = f"class M(BaseModel):\n    {members}\n@tool(args_schema=M)"
    return function(name, name, decorator)


def subclass(parameters, result="1"):
    return source(
        f"{IMPORTS}class T(BaseTool):\n    name: str = 'f'\n    description: str = 'Doc.'\n"
        f"    def _run(self, {parameters}): return {result}\nf = T()\n"
    )


def properties(text):
    return schemas(real_tools(text))[0]["function"]["parameters"]["properties"]


def said(text, builds=True):
    schema = schemas(real_tools(text))[0] if builds else None
    return " ".join(str(f.reason) for f in lint(text, "f", schema, []) if f.rule in TRAPS)


def arrives(text, name):
    """Whether a model that follows the schema gets a value through to the function."""
    call = {"name": "f", "args": dict.fromkeys({name} & properties(text).keys(), "V"), "id": "1"}
    model = Caller(messages=iter([AIMessage("", tool_calls=[call]), "Done."]))
    try:
        return (
            create_agent(model, real_tools(text)).invoke({"messages": "Go."})["messages"][2].content
            == "V"
        )
    except TypeError:
        return False


@pytest.mark.parametrize("name", ["alias", "reserved_config", "tuple"])
def test_the_cases(name):
    text = (CASES / "traps" / f"{name}.py").read_text("utf-8")
    [(variable, schema)] = read_schemas(text).items()
    [finding] = [f for f in lint(text, variable, schema, []) if f.rule in TRAPS]
    assert text.split("\n")[0].removeprefix("# warns: ") in str(finding.reason)


@pytest.mark.parametrize(
    ("name", "lost_in"),
    [
        *((name, "function class subclass") for name in ("callbacks", "run_manager", "runtime", "_x")),
        *((name, "function class") for name in ("config", "model_extra", "model_fields_set")),
        *((name, "function subclass") for name in ("args", "kwargs")),
        *((name, "") for name in ("state", "store", "tool_call_id", "name", "title", "model_name")),
    ],
)  # fmt: skip
def test_a_name_is_called_reserved_exactly_where_its_value_is_lost(name, lost_in):
    texts = {
        "function": function(f"{name}: str", name),
        "class": with_class(f"{name}: str", f"{name}: str").replace(
            f"return {name}: str", f"return {name}"
        ),
        "subclass": subclass(f"{name}: str", name),
    }
    lost = [kind for kind, text in texts.items() if not arrives(text, name)]
    named = [
        kind for kind, text in texts.items() if name in said(text) and "warns" not in said(text)
    ]
    assert lost == named == lost_in.split()


def test_self_in_a_function():
    text = function("self: str", "self")
    assert not arrives(text, "self") and "the name self" in said(text)


def test_args_is_renamed_and_loses_its_type():
    text = function("args: str")
    assert properties(text)["v__args"]["type"] == "array" and "v__args" in said(text)


@pytest.mark.parametrize(
    "name", ["Config", "model_config", "model_dump", "model_dump_json", "model_validate", "v__args"]
)
def test_names_that_pydantic_refuses(name):
    text = function(f"{name}: str")
    with pytest.raises((TypeError, ValueError, RuntimeError)):
        real_tools(text)
    assert f"needs the name {name}" in said(text, builds=False)


@pytest.mark.parametrize("name", ["schema", "json", "copy", "dict", "validate", "model_dump_to"])
def test_names_that_pydantic_only_warns_of(name):
    text = function(f"{name}: str", name)
    with pytest.warns(UserWarning, match=name):
        real_tools(text)
    assert arrives(text, name) and f"warns that {name}" in said(text)


def test_every_name_that_pydantic_objects_to_is_known():
    for name in (name for name in dir(BaseModel) if not name.startswith("_")):
        text = function(f"{name}: str")
        with (
            warnings.catch_warnings(action="error", category=UserWarning),
            pytest.raises((UserWarning, TypeError, ValueError)),
        ):
            real_tools(text)
        assert name in said(text, builds=False)


@pytest.mark.parametrize("make", [function, subclass])
@pytest.mark.parametrize(
    "parameter",
    [
        "config: RunnableConfig",
        "config: 'RunnableConfig' = None",
        "config: Annotated[RunnableConfig, InjectedToolArg]",
        "runtime: ToolRuntime",
        "runtime: ToolRuntime[dict]",
        "state: Annotated[dict, InjectedState]",
        "state: Annotated[list, InjectedState('messages')]",
        "store: Annotated[Any, InjectedStore()]",
        "user: Annotated[Any, InjectedToolArg]",
        "tool_call_id: Annotated[str, InjectedToolCallId]",
        "run_manager: Optional[CallbackManagerForToolRun] = None",
        "callbacks: Callbacks = None",
    ],
)
def test_injected_parameters_are_no_trap(make, parameter):
    assert said(make(f"city: str, {parameter}"), builds=False) == ""


def test_an_optional_config_is_not_filled_in():
    text = function("config: RunnableConfig | None = None", "repr(config)")
    assert real_tools(text)[0].invoke({}) == "None" and "exactly RunnableConfig" in said(text)


def test_a_single_input_tool_may_use_any_name():
    text = source("def g(config: str): return config\nf = Tool('f', g, 'Doc.')")
    assert real_tools(text)[0].invoke("V") == "V" and said(text) == ""


def test_parameters_that_have_no_name_to_be_called_by():
    text = function("city: str, /", "city")
    assert not arrives(text, "city") and "the / forbids" in said(text)
    for stars in ("*", "**"):
        text = function(f"{stars}more: int")
        assert list(properties(text)) == ["more"] and f"{stars}more as one parameter" in said(text)


@pytest.mark.parametrize(
    "members",
    [
        "my_key: str = Field(alias='from')",
        "my_key: str = Field('Default', validation_alias='from')",
        "my_key: Annotated[str, Field(validation_alias=AliasChoices('a', 'b'))]",
        "my_key: str = Field(validation_alias=AliasPath('a', 0))",
        "my_key: str; model_config = ConfigDict(alias_generator=to_camel)",
        "my_key: str\n    class Config: alias_generator = to_camel",
    ],
)
def test_aliases_that_stop_the_value(members):
    text = with_class(members)
    assert list(properties(text)) == ["my_key"] and not arrives(text, "my_key")
    assert "only its alias" in said(text) or "alias_generator" in said(text)


@pytest.mark.parametrize(
    "text",
    [
        function("my_key: str = Field(alias='from')", "my_key"),
        with_class("my_key: str = Field(alias='from'); model_config = {'populate_by_name': True}"),
        with_class("my_key: str = Field(validation_alias=AliasChoices('from', 'my_key'))"),
    ],
    ids=["function", "by name", "choices"],
)
def test_aliases_that_are_only_unseen(text):
    assert list(properties(text)) == ["my_key"] and arrives(text, "my_key")
    assert said(text) == "The model sees my_key, and never its alias."


def test_aliases_that_work():
    text = with_class("my_key: str = Field(serialization_alias='from')")
    assert arrives(text, "my_key") and said(text) == ""
    text = function("m: M", decorator="class M(BaseModel): a: str = Field(alias='from')\n@tool")
    assert list(properties(text)["m"]["properties"]) == ["from"] and said(text) == ""


@pytest.mark.parametrize("option", ["examples=['a']", "json_schema_extra={'enum': ['a']}"])
def test_options_that_never_reach_the_schema(option):
    field = f"my_key: str = Field({option})"
    for text in (function(field), with_class(field)):
        assert properties(text) == {"my_key": {"type": "string"}}
        assert option.partition("=")[0] in said(text)


def test_an_excluded_field():
    text = with_class("my_key: str = Field(exclude=True)")
    assert not arrives(text, "my_key") and "exclude=True" in said(text)


def test_a_tuple_of_fixed_length_has_no_items_however_deep():
    text = function("p: list[tuple[float, float]] | None")
    inner = properties(text)["p"]["anyOf"][0]["items"]
    assert "prefixItems" in inner and "items" not in inner and "tuple in p" in said(text)


def test_a_set_loses_repeats():
    text = function("p: set[int]", "len(p)")
    assert real_tools(text)[0].invoke({"p": [2, 2]}) == 1 and "set in p" in said(text)


@pytest.mark.parametrize(
    ("parameter", "value"),
    [("p", None), ("p: Any", None), ("p: list", [1, "a"]), ("p: dict", {"a": 1, "b": "c"})],
)
def test_a_type_that_says_nothing_takes_anything(parameter, value):
    text = function(parameter, "p")
    assert real_tools(text)[0].invoke({"p": value}) == value and "type of value p" in said(text)


@pytest.mark.parametrize(
    "hint", ["tuple[int, ...]", "dict[str, int] = {}", "Literal[1, 'a'] | None"]
)
def test_full_types_are_no_trap(hint):
    assert said(function(f"p: {hint}")) == ""
