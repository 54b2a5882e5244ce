"""Generates valid tool files in the styles that tutorials use."""

from helpers import IMPORTS
from hypothesis import strategies as st

TEXTS = st.lists(
    st.sampled_from(['"', '"""', "'", "\\", "\n", "\r", "\t", "    ", "{x}", "#", "查询：", "😀"])
    | st.text(st.characters(codec="utf-8"), max_size=6),
    max_size=8,
).map("".join)

# A type, and a default that suits it.
TYPES = st.sampled_from(
    [
        ("str", "'x'"),
        ("int", "-3"),
        ("float", "(1.5)"),
        ("bool", "True"),
        ("Optional[str]", "None"),
        ("int | None", "None"),
        ("list[str]", "[]"),
        ("Dict[str, List[int]]", "{'a': [1]}"),
        ("Literal['a', '乙']", "'a'"),
        ("Union[int, str]", "0"),
        ("Size", "Size.SMALL"),
        ("'list[Line]'", "[]"),
    ]
)
CLASSES = """
class Size(str, Enum):
    SMALL = "小"
    LARGE = "large"

class Line(BaseModel):
    '''One line.'''
    size: Size = Size.SMALL  # 默认
"""
DOCSTRINGS = [
    '"""Do it."""',
    "'做事。'",
    'r"""Do \\d.\n\n    More.\n      Deeper.\n    """',
    '"""\n    Do it.\n    """',
]


@st.composite
def parameters(draw, name, optional):
    hint, default = draw(TYPES)
    text = repr(draw(TEXTS))
    value = f" = {default}" * optional
    return draw(
        st.sampled_from(
            [
                f"{name}: {hint}{value}",
                f"{name}: Annotated[{hint}, {text}]{value}",
                f"{name}: Annotated[{hint}, Field(description={text})]{value}",
                *[f"{name}: {hint} = Field({default}, description=HELP)"] * optional,
                *[f"{name}: {hint} = Field(\n        default={default},  # a, b)\n    )"]
                * optional,
            ]
        )
    )


@st.composite
def declarations(draw, name):
    required = draw(st.integers(0, 3))
    names = ["a", "b", "城市"][: draw(st.integers(1, 3))]
    listed = [draw(parameters(each, index >= required)) for index, each in enumerate(names)]
    signature, doc = ", ".join(listed), draw(st.sampled_from(DOCSTRINGS))
    fields = f"class In_{name}(BaseModel):\n" + "".join(f"    {each}\n" for each in listed)
    body = f"    {doc}\n    return 1  # keep\n"
    return draw(
        st.sampled_from(
            [
                f"@tool\ndef {name}({signature}):\n{body}",
                f"@tool('{name}-x', return_direct=True)\nasync def {name}({signature},):\n{body}",
                f"{fields}@tool(args_schema=In_{name})\ndef {name}({', '.join(names)}):\n{body}",
                f"def _{name}({signature}):\n{body}{name} = StructuredTool.from_function(_{name})\n",
                f"def _{name}({signature}):\n{body}{name} = tool(_{name}, description=HELP)\n",
                f"{fields}class T_{name}(BaseTool):\n    name: str = '{name}'\n"
                f"    description: str = HELP\n    args_schema: Type[BaseModel] = In_{name}\n"
                f"    def _run(self, **values): ...\n{name} = T_{name}()\n",
            ]
        )
    )


@st.composite
def tool_files(draw):
    """Each has the tools `first` and `second`."""
    tools = [draw(declarations(name)) for name in ("first", "second")]
    text = "\n".join([IMPORTS, "HELP = 'Some ' + 'help'", CLASSES, *tools])
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))
