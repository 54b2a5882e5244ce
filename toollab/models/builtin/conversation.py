"""LangChain's flat list of messages, grouped the way the prompts need it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolCall, ToolMessage


@dataclass
class Step:
    """One tool call, and what came back."""

    name: str
    arguments: object  # A dict, or the text of broken JSON.
    result: str = ""
    failed: bool = False


@dataclass
class Turn:
    """One message from the user, and all that followed it."""

    question: str
    rounds: list[list[Step]] = field(default_factory=list)
    answer: str = ""

    @property
    def steps(self) -> list[Step]:
        return [step for steps in self.rounds for step in steps]

    def has_settled(self, call: ToolCall) -> bool:
        """Whether making this call again can tell nothing new. A failure gets a second try."""
        same = [s for s in self.steps if (s.name, s.arguments) == (call["name"], call["args"])]
        return len(same) > 1 or any(not step.failed for step in same)


@dataclass
class PromptHistory:
    instructions: str
    turns: list[Turn]

    @classmethod
    def of(cls, messages: Sequence[BaseMessage]) -> "PromptHistory":
        instructions = [message.text for message in messages if isinstance(message, SystemMessage)]
        turns = [Turn("")]  # For whatever comes before the first question.
        steps: dict[str | None, Step] = {}
        for message in messages:
            if isinstance(message, AIMessage):
                steps |= _record_reply(message, turns[-1])
            elif isinstance(message, ToolMessage):
                _record_result(message, steps.get(message.tool_call_id), turns[-1])
            elif not isinstance(message, SystemMessage):
                turns.append(Turn(message.text))
        if len(turns) > 1 and turns[0] == Turn(""):
            del turns[0]
        return cls("\n".join(instructions).strip(), turns)


def _record_reply(message: AIMessage, turn: Turn) -> dict[str | None, Step]:
    steps = [(call["id"], Step(call["name"], call["args"])) for call in message.tool_calls]
    steps += [
        (bad["id"], Step(bad["name"] or "", bad["args"])) for bad in message.invalid_tool_calls
    ]
    if steps:
        turn.rounds.append([step for _, step in steps])
    else:
        turn.answer = message.text
    return dict(steps)


def _record_result(message: ToolMessage, step: Step | None, turn: Turn) -> None:
    if step is None:  # The call was left out of the messages, but its result still counts.
        step = Step(message.name or "tool", {})
        turn.rounds.append([step])
    step.result = message.text
    step.failed = message.status == "error"
