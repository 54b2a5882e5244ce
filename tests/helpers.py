import json
import sys
import textwrap
import time
from pathlib import Path
from types import ModuleType

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.features.studio.questions import ask
from toollab.notebook.history import History
from toollab.runs.direct_call import call_tool
from toollab.toolfile.tools import load_tools

CASES = Path(__file__).with_name("cases")
IMPORTS = """\
from enum import Enum, IntEnum, StrEnum, auto
from typing import Annotated, Any, Dict, List, Literal, Optional, Type, Union
from langchain_core.tools import BaseTool, StructuredTool, Tool, ToolException, tool
from pydantic import BaseModel, ConfigDict, Field, StrictInt, field_validator, model_validator
"""


def cases(name):
    return json.loads((CASES / name).read_text("utf-8"))["cases"]


def source(text):
    return IMPORTS + textwrap.dedent(text)


def real_tools(text):
    """What real Python makes of a test's own file."""
    module = sys.modules["toolfile"] = ModuleType("toolfile")  # pydantic looks names up in it
    exec(compile(text.encode(), "real.py", "exec", dont_inherit=True), names := vars(module))
    found = [value for value in names.values() if isinstance(value, BaseTool)]
    found += names["tools"] if isinstance(names.get("tools"), list) else []
    return list({id(tool): tool for tool in found}.values())


def schemas(tools):
    return [convert_to_openai_tool(tool) for tool in tools]


def by_name(found):
    return sorted(found, key=lambda schema: schema["function"]["name"])


def call(text, **arguments):
    """The ToolMessage from calling the file's last tool."""
    tools = load_tools(source(text))
    return call_tool(tools, tools[-1].name, arguments).result


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def answered(notebook, question, follows=None):
    run = ask(notebook, question, follows)
    wait_for(lambda: not History.of(notebook).active)
    return History.of(notebook).get(run.id)
