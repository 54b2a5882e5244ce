"""One reply, in three moves: decide whether to call, then write the calls or write the answer.

Every decision is read from the model's own token probabilities.
"""

import random

from langchain_core.messages import AIMessage

from toollab.models.base import Exchange
from toollab.models.builtin import calls, prompts
from toollab.models.builtin.conversation import Conversation
from toollab.models.builtin.engine import Engine, Prompt
from toollab.models.builtin.prompts import Function

# The probabilities above which it calls. The first two are low because it leans towards "no".
_TOOL_NEEDED = 0.33
_WORK_LEFT = 0.23
_NAME_OFFERED = 0.5  # Below this, it is reaching for a tool that it was not given.

_CALL_TOKENS = 768
_ANSWER_TOKENS = 384


class Reply:
    def __init__(self, engine: Engine, conversation: Conversation, temperature: float) -> None:
        self._engine = engine
        self._conversation = conversation
        self._turn = conversation.turns[-1]
        self._temperature = temperature
        self.exchanges: list[Exchange] = []
        self.cut_off = False

    def call_or_answer(self, functions: list[Function]) -> AIMessage:
        prompt = prompts.for_calling(self._conversation, functions)
        self._engine.require_fit(prompt)
        if not self._wants_to_call(functions):
            return self.answer()
        odds = self._odds_of_names(prompt, functions)
        if sum(odds.values()) < _NAME_OFFERED:
            return self.answer()
        message = self._write_calls(prompt, self._pick(odds), list(odds))
        if message.tool_calls and all(map(self._turn.has_settled, message.tool_calls)):
            return self.answer()
        return message

    def call_any(self, functions: list[Function]) -> AIMessage:
        prompt = prompts.for_calling(self._conversation, functions)
        odds = self._odds_of_names(prompt, functions)
        return self._write_calls(prompt, self._pick(odds), list(odds))

    def call_named(self, name: str, functions: list[Function]) -> AIMessage:
        return self._write_calls(prompts.for_calling(self._conversation, functions), name, [name])

    def answer(self) -> AIMessage:
        prompt = prompts.for_answering(self._conversation)
        # Left alone it goes round in circles, but it has to be free to repeat a tool's result.
        penalty = 1 if self._turn.steps else 1.1
        done = self._engine.complete(
            prompt, _ANSWER_TOKENS, temperature=self._temperature, repeat_penalty=penalty
        )
        self.exchanges.append(Exchange(purpose="answer", request=prompt.text, reply=done.text))
        self.cut_off = done.cut_off
        return AIMessage(done.text.strip())

    def _wants_to_call(self, functions: list[Function]) -> bool:
        if self._turn.steps:
            [finished] = self._odds(prompts.is_work_left(self._turn), [" nothing"])
            return 1 - finished > _WORK_LEFT
        [needed] = self._odds(prompts.is_tool_needed(self._conversation, functions), [" tool"])
        return needed > _TOOL_NEEDED

    def _odds_of_names(self, prompt: Prompt, functions: list[Function]) -> dict[str, float]:
        names = list(dict.fromkeys(function["name"] for function in functions))
        odds = self._odds(prompt + calls.UP_TO_NAME, [calls.name_text(name) for name in names])
        return dict(zip(names, odds, strict=True))

    def _odds(self, prompt: Prompt, options: list[str]) -> list[float]:
        odds = self._engine.odds(prompt, options)
        lines = "\n".join(f"P({option}) = {chance:.3f}" for option, chance in odds.items())
        self.exchanges.append(Exchange(purpose="decide", request=prompt.text, reply=lines))
        return list(odds.values())

    def _pick(self, odds: dict[str, float]) -> str:
        likeliest = max(odds, key=odds.__getitem__)
        if self._temperature <= 0 or odds[likeliest] == 0:
            return likeliest
        weights = [(odd / odds[likeliest]) ** (1 / self._temperature) for odd in odds.values()]
        return random.choices(list(odds), weights)[0]

    def _write_calls(self, prompt: Prompt, first_name: str, names: list[str]) -> AIMessage:
        start = calls.up_to_arguments(first_name)
        done = self._engine.complete(
            prompt + start,
            _CALL_TOKENS,
            temperature=self._temperature,
            grammar=calls.grammar(names),
        )
        text = start + done.text + ("" if done.cut_off else calls.CLOSE)
        self.exchanges.append(Exchange(purpose="call", request=prompt.text, reply=text))
        self.cut_off = done.cut_off
        valid, invalid = calls.read(text, first_name)
        return AIMessage("", tool_calls=valid, invalid_tool_calls=invalid)
