"""Reads the practice dialogues."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from toollab.models.builtin.calls import read_arguments
from toollab.models.builtin.prompts import PromptHistory, Step, Turn
from toollab.models.builtin.schemas import Function

FOLDER = Path(__file__).parent


@dataclass
class Topic:
    functions: list[Function]
    dialogues: list[PromptHistory]
    general: bool  # one of its tools could serve another topic's questions

    @property
    def language(self) -> str:
        return "en" if max(self.dialogues[0].turns[0].question) < "\u4e00" else "zh"


def topics(files: str = "topics/*.yaml") -> list[Topic]:
    return [
        Topic(
            [_function(name, tool) for name, tool in topic["tools"].items()],
            list(map(_conversation, topic["dialogues"])),
            topic.get("general", False),
        )
        for file in sorted(FOLDER.glob(files))
        for topic in yaml.safe_load(file.read_bytes())
    ]


def messages_needing_no_tool() -> dict[str, list[str]]:
    by_language: dict[str, list[str]] = yaml.safe_load((FOLDER / "no_tool.yaml").read_bytes())
    return by_language


def _function(name: str, tool: dict[str, Any]) -> Function:
    fields = tool.get("parameters") or {}
    required = [
        key for key, field in fields.items() if not field.pop("optional", "default" in field)
    ]
    parameters = {"type": "object", "properties": fields, "required": required}
    return {"name": name, "description": tool["description"], "parameters": parameters}


def _conversation(dialogue: str) -> PromptHistory:
    conversation, previous = PromptHistory("", []), ""
    for line in dialogue.splitlines():
        kind, _, text = line.partition(": ")
        if kind == "system":
            conversation.instructions = text
        elif kind == "user":
            conversation.turns.append(turn := Turn(text))
        elif kind == "call":
            name, _, arguments = text.partition("(")
            turn.rounds += [] if previous == "call" else [[]]
            turn.rounds[-1].append(Step(name, read_arguments(arguments)))
        elif kind == "answer":
            turn.answer = text
        else:
            step = next(step for step in turn.steps if not step.result)
            step.result, step.failed = text, kind == "error"
        previous = kind
    return conversation
