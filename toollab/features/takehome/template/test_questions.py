"""Does the model ask for the right tools? Only its first reply is scored, and no tool is run."""

import json
from pathlib import Path
from typing import Any

import pytest
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.features.experiments.scoring import Call, has_arguments, passes

from .main import first_messages
from .model import connect
from .my_tools import TOOLS

CASES = json.loads(Path(__file__).with_name("questions.json").read_text("utf-8-sig"))
SCHEMAS = [convert_to_openai_tool(tool) for tool in TOOLS]


@pytest.mark.parametrize("case", CASES)
def test_first_reply(case: dict[str, Any]) -> None:
    if "skip" in case:
        pytest.skip(case["skip"])
    reply = connect().bind_tools(TOOLS).invoke(first_messages(case["question"]))

    expected = [Call(**call) for call in case["expected"]]
    made = [Call(name=call["name"], args=call["args"]) for call in reply.tool_calls]
    assert not reply.invalid_tool_calls, case["question"]
    assert passes(expected, made, SCHEMAS, has_arguments), case["question"]
