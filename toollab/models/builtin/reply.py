"""One reply: the model chooses a tool or none, then writes the arguments or the answer.

Every choice is read from the model's own token probabilities.
"""

import random

from langchain_core.messages import AIMessage, InvalidToolCall, ToolCall

from toollab.models.base import Exchange
from toollab.models.builtin import calls, grammar, prompts
from toollab.models.builtin.engine import Engine, Prompt
from toollab.models.builtin.prompts import PromptHistory
from toollab.models.builtin.schemas import Function
from toollab.models.builtin.server import Slot

Odds = dict[str, float]  # by tool name
NO_TOOL = ""

_MAX_CALLS = 8
_CALL_TOKENS = 768
_ANSWER_TOKENS = 384


def likeliest(odds: Odds) -> str:
    return max(odds, key=odds.__getitem__)


class Reply:
    def __init__(
        self,
        engine: Engine,
        conversation: PromptHistory,
        functions: list[Function],
        temperature: float = 0,
    ) -> None:
        self._engine = engine
        self._conversation = conversation
        self._turn = conversation.turns[-1]
        self._functions = {function["name"]: function for function in functions}
        self._prompt = Prompt(prompts.with_tools(conversation, functions), Slot.WITH_TOOLS)
        self._tool_list = prompts.tool_list(conversation, functions)
        self._temperature = temperature
        self.exchanges: list[Exchange] = []
        self.first_odds: Odds = {}
        self.cut_off = False

    def keep_tool_list(self) -> None:
        """Saves the model's reading of the tools, if it has read them for this reply."""
        if self.first_odds:
            self._engine.keep(self._tool_list)

    def odds(self) -> Odds:
        return self._odds(self._prompt, [*self._functions, NO_TOOL])

    def calls(self, names: list[str], optional: bool) -> AIMessage | None:
        """The model's tool calls, or None if it would rather answer."""
        name = self._pick(self.odds() if optional else self._odds(self._prompt, names))
        if name == NO_TOOL:
            return None
        written = self._write_calls(name, names)
        valid = [call for call in written if call["type"] == "tool_call"]
        invalid = [call for call in written if call["type"] == "invalid_tool_call"]
        if optional and not invalid and all(map(self._turn.has_settled, valid)):
            return None
        return AIMessage("", tool_calls=valid, invalid_tool_calls=invalid)

    def answer(self) -> AIMessage:
        if self._turn.steps:
            self._engine.recall(self._tool_list)
            prompt, penalty = self._prompt + prompts.BEFORE_ANSWER, 1.0
        else:  # Left alone it goes round in circles. Above, it must be free to repeat a result.
            prompt, penalty = Prompt(prompts.without_tools(self._conversation), Slot.PLAIN), 1.1
        done = self._engine.complete(
            prompt,
            _ANSWER_TOKENS,
            is_answer=True,
            temperature=self._temperature,
            repeat_penalty=penalty,
        )
        self.exchanges.append(Exchange(purpose="answer", request=prompt.text, reply=done.text))
        self.cut_off = done.ending == "limit"
        return AIMessage(done.text.strip())

    def _odds(self, prompt: Prompt, names: list[str]) -> Odds:
        options = [prompts.name_text(name) if name else prompts.NO_CALL for name in names]
        self._engine.recall(self._tool_list)
        odds = dict(zip(names, self._engine.odds(prompt, options), strict=True))
        if prompt is self._prompt:
            self.first_odds = odds
            lines = (f"P({name or 'none'}) = {chance:.3f}" for name, chance in odds.items())
            self.exchanges += [
                Exchange(purpose="decide", request=prompt.text, reply="\n".join(lines))
            ]
        return odds

    def _pick(self, odds: Odds) -> str:
        best = likeliest(odds)
        if self._temperature <= 0:
            return best
        weights = [(odd / odds[best]) ** (1 / self._temperature) for odd in odds.values()]
        return random.choices(list(odds), weights)[0]

    def _write_calls(self, name: str, names: list[str]) -> list[ToolCall | InvalidToolCall]:
        text, written = "", list[ToolCall | InvalidToolCall]()
        while True:
            function = self._functions[name]
            text += prompts.name_text(name)
            opening = grammar.opening(function)
            done = self._engine.complete(
                self._prompt + text + prompts.defused(opening),
                max(1, _CALL_TOKENS - self._engine.tokens_written),
                temperature=self._temperature,
                grammar=grammar.rest_of_call(function),
                stop=["\n"],
            )
            text += opening + done.text
            written.append(calls.read(name, opening + done.text))
            self.cut_off = done.ending == "limit"
            if done.ending != "word" or len(written) == _MAX_CALLS:
                break
            text += f"\n{prompts.CALL}"
            name = self._pick(self._odds(self._prompt + text, names))
        self.exchanges.append(Exchange(purpose="call", request=self._prompt.text, reply=text))
        return written
