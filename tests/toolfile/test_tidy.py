"""However a tool file is saved or pasted, it gives the clean file's tools."""

import json
import re
import textwrap

import pytest
from helpers import CASES
from hypothesis import given, settings
from hypothesis import strategies as st

from toollab.text.phrase import LabError
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.source import SourceError
from toollab.toolfile.tidy import MAX_UPLOAD_BYTES, Tidied, read_upload, tidy

SAVED = CASES / "saved"
CLEAN = (SAVED / "clean.py").read_text("utf-8")
HEAD, TOOL = CLEAN.split("\n\n\n")
# « and » mark the quotes that delimit strings.
TEMPLATE = """\
from typing import Annotated, Literal
from langchain_core.tools import tool

# It's a comment (with "half a string
REST = (7
    % 4)
@tool
def find(city: Annotated[str, «The city's name»], unit: Literal[«c», «f»] = «c») -> str:
    «««Find a city. 查询城市的天气，用户问到天气时使用。

    DOC
      Deeper.
    »»»
    return «, ».join([city, unit, «»])
"""
IN_STRINGS = ["```", "```python", ">>> find(1)", "!pip install x", "% off", "1. First", "... more"]
IN_STRINGS += ["他说“你好”。", "it’s", "a\u00a0b", "\u3000wide", "zero\u200bwidth", "# no comment"]


def notebook(*cells, outputs=()):
    code = [
        {"cell_type": "code", "source": cell.splitlines(True), "outputs": outputs} for cell in cells
    ]
    prose = {"cell_type": "markdown", "source": "It's *not* code."}
    return json.dumps({"nbformat": 4, "cells": [prose, *code]})


def prefixed(text, prefix):
    return "".join(prefix(n) + line for n, line in enumerate(text.splitlines(True), 1))


def prompted(text):
    lines = text.splitlines(True)
    marks = ["... " if line.startswith((" ", "\n", "def")) else ">>> " for line in lines]
    return (
        "".join(map(str.__add__, marks, lines, strict=False))
        + ">>> find\nStructuredTool(name='find', …\n"
    )


def notes(tidied):
    return " ".join(map(str, tidied.notes))


QUOTES = [('"""', '"""', '"', '"'), ("“““", "”””", "“", "”"), ("“””", "”””", "“", "”")]
QUOTES += [('"""', '""”', '"', "”"), ("‘‘‘", "’’’", "“", '"')]
SPACES = [
    lambda text: text,
    lambda text: text.replace("def find", "def\u00a0find").replace("    return", "\u00a0 \u00a0 return"),
    lambda text: text.replace("@tool", "\u200b@to\u200dol\ufeff").replace(" -> ", "\u3000->\u3000"),
]  # fmt: skip
COMMANDS = ["", "!pip install -U 'a[b]'\n", "%pip install a \\\n  b\n", "pip install a\n"]
MARGINS = [
    lambda text: text,
    lambda text: textwrap.indent(text, "    "),
    lambda text: prefixed(text, lambda n: "\t"),
    lambda text: prefixed(text, lambda n: "\u00a0\u00a0"),
    lambda text: prefixed(text, str),
    lambda text: prefixed(text, "{}. ".format),
    lambda text: prefixed(text, "{:6}\t".format),
    lambda text: prefixed(text, "{:<4}".format),
    lambda text: prefixed(text, "{:>2} | ".format),
    prompted,
]
WRAPPERS = [
    lambda text: text,
    lambda text: f"Here's the tool:\n\n```python\n{text}```\n\nIt's “done” (I think.\n",
    lambda text: f"```bash\npip install a\n```\nThen:\n```\n{text}```\nGives:\n```\nsunny\n```",
    lambda text: notebook("%matplotlib inline", text, "not ' Python"),
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(IN_STRINGS), max_size=3),
    *map(st.sampled_from, [QUOTES, SPACES, COMMANDS, MARGINS, WRAPPERS]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_mixture(inside, quotes, spaces, command, margin, wrapper, newline, encoding):
    def written(quotes):
        marks = dict(zip(["«««", "»»»", "«", "»"], quotes, strict=True))
        text = re.sub("«««|»»»|«|»", lambda mark: marks[mark[0]], TEMPLATE)
        return text.replace("DOC", "\n    ".join(["More.", *inside]))

    clean = read_schemas(written(QUOTES[0]))
    assert all(line in clean["find"]["function"]["description"] for line in inside)
    given = wrapper(margin(command + spaces(written(quotes))))
    tidied = read_upload(given.replace("\n", newline).encode(encoding))
    assert read_schemas(tidied.text) == clean
    assert tidy(tidied.text) == Tidied(tidied.text)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("fenced.py", "fences"),
        ("gbk.py", "GBK"),
        ("indented.py", "indentation"),
        ("jupyter.ipynb", "Jupyter"),
        ("no_break_spaces.py", "Odd spaces"),
        ("pip_line.py", "pip install"),
    ],
)
def test_saved_files(name, said):
    tidied = read_upload((SAVED / name).read_bytes())
    assert tidied.text.removeprefix("# !pip install langchain\n") == CLEAN
    assert len(tidied.notes) == 1 and said in notes(tidied)


@pytest.mark.parametrize(
    "given",
    [
        f"First:\n```py\n{HEAD}\n```\n1. Then:\n\n"
        + textwrap.indent(f"~~~Python\n{TOOL}~~~", "   "),
        f"```python\n{CLEAN}",
        f"```python\n{HEAD}\n```\n{TOOL}",
        f"{CLEAN}```\nThat's all.",
        textwrap.indent(CLEAN, "    ").lstrip(),
        f"In [1]: {HEAD}\n\nIn [2]: " + TOOL.replace("\n", "\n   ...: ") + "\nOut[2]: <a tool>",
        f"{CLEAN}\n>>> get_weather.name\n'get_weather'\n",
        f"if True:\n    !pip install a\n{CLEAN}",
        CLEAN.replace("\n", "\r"),
    ],
)
def test_other_pastes(given):
    assert read_schemas(tidy(given).text) == read_schemas(CLEAN)


@pytest.mark.parametrize(
    ("given", "right"),
    [
        ("a = ‘it’s’", "a = 'it’s'"),
        ("a = “it’s”", 'a = "it’s"'),
        ("a = “他说“你好”, 然后走了”", 'a = "他说“你好”, 然后走了"'),
        ("a = “b” + '“c”'  # “d”", "a = \"b\" + '“c”'  # “d”"),
        ("a = f“{row[‘b’]} ‘c’”", "a = f\"{row['b']} ‘c’\""),
    ],
)
def test_only_the_quotes_that_delimit_are_made_straight(given, right):
    assert tidy(given).text == right


def test_valid_python_stays_as_it_is():
    text = '\n\nA = """\n```python\n>>> 1\n!pip “x”\u00a0\n```\n"""  \n# \u200b\n'
    assert read_upload(text.encode()) == Tidied(text)
    assert read_upload(text.replace("\n", "\r\n").encode("utf-8-sig")) == Tidied(text)


def test_what_cannot_be_mended_is_kept_and_the_note_names_the_real_fault():
    broken = CLEAN.replace("-> str:", "-> str")
    assert tidy(broken) == Tidied(broken)
    with pytest.raises(SourceError, match="Line 5"):
        read_schemas(tidy(broken).text)
    fenced = f"```python\n{broken}```"
    assert tidy(fenced).text == fenced
    assert notes(tidy(fenced)).endswith("def get_weather(city: str, days: int = 1) -> str")


def test_a_broken_file_is_not_mistaken_for_the_example_in_its_docstring():
    text = CLEAN.replace("查询天气", "\n```python\nprint(1)\n```\n") + "def oops("
    assert tidy(text) == Tidied(text)


def test_a_broken_cell_costs_only_itself():
    tidied = tidy(notebook(HEAD, "def oops(:\n    '''", "%%bash\nls", "", f"%%time\n{TOOL}"))
    assert read_schemas(tidied.text) == read_schemas(CLEAN)
    assert "# def oops(:\n" in tidied.text and "# ls\n" in tidied.text
    assert "number 2, 3." in notes(tidied)


def test_a_notebook_may_be_far_larger_than_its_code():
    data = notebook(CLEAN, outputs=[{"data": {"image/png": "iVBOR+/9" * 500_000}}]).encode()
    assert read_upload(data).text == CLEAN


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b" " * (MAX_UPLOAD_BYTES + 1), "20 MB"),
        (b"a = 1\n" * 60_000, "300 KB"),
        (notebook(*["a = 1\n" * 30_000] * 2).encode(), "300 KB"),
        (notebook(CLEAN).encode()[:-20], "damaged"),
        (b'{"cells": [{"cell_type": "code", "source": 3}]}', "cells > 1 > source"),
        (bytes(range(256)) * 3 + b"\x81", "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, said):
    with pytest.raises(LabError, match=said):
        read_upload(data)


@given(st.lists(st.sampled_from([*"\"'“”‘’\\\n\0#([! 1a", '"""', "```", ">>> "])).map("".join))
def test_any_text_becomes_python_or_is_kept(text):
    tidied = tidy(text).text
    assert tidied == text or read_schemas(tidied) == {}
