"""Text in, text out: asks the llama.cpp server to continue a prompt."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

import httpx
from cachetools import LRUCache

from toollab.models.builtin import server
from toollab.models.builtin.read_lists import ReadLists
from toollab.models.model_queue import ModelQueue, Ticket, raise_if_stopped
from toollab.text.phrase import LabError

Tokens = list[int]

_NEGLIGIBLE = 0.005  # Options that are this unlikely together are not told apart.
_REPLY_ROOM = 256  # Tokens that a prompt must leave free.
_POLL_SECONDS = 0.1
# A whole reply at a time: taking turns within one would spoil the prompt cache.
turns = ModelQueue()
_tokens_of_names: LRUCache[str, Tokens] = LRUCache(1024)


@dataclass(frozen=True)
class Prompt:
    text: str
    slot: server.Slot

    def __add__(self, more: str) -> Prompt:
        return Prompt(self.text + more, self.slot)


@dataclass(frozen=True)
class Completion:
    text: str
    ending: Literal["eos", "word", "limit"]  # it ended its message, wrote a stop word, or ran out


class Engine:
    def __init__(self, client: httpx.Client, ticket: Ticket, read_lists: ReadLists) -> None:
        self._client = client
        self._ticket = ticket
        self._read_lists = read_lists
        self.longest_prompt = 0
        self.tokens_written = 0

    def recall(self, tool_list: str) -> None:
        if not self._read_lists.in_slot:  # a slot's first use of the adapter empties it
            list(self._stream({"prompt": [0], "n_predict": 1}, server.Slot.WITH_TOOLS))
        self._read_lists.recall(self._client, tool_list)

    def keep(self, tool_list: str) -> None:
        self._read_lists.keep(self._client, tool_list, self.longest_prompt)

    def complete(
        self, prompt: Prompt, max_tokens: int, is_answer: bool = False, **options: object
    ) -> Completion:
        """Continues the prompt. `options` are those of llama.cpp's /completion, such as `stop`."""
        tokens = self._take_in(prompt)
        max_tokens = min(max_tokens, server.CONTEXT_TOKENS - len(tokens))
        request = {"prompt": tokens, "n_predict": max_tokens, **options}
        text = ""
        for event in self._stream(request, prompt.slot):
            text += event["content"]
            if is_answer:
                self._ticket.answer_so_far = text
        self.tokens_written += event["tokens_predicted"]
        return Completion(text, event["stop_type"])

    def odds(self, prompt: Prompt, options: Sequence[str]) -> list[float]:
        """The chance of each option, if the model has to go on with one of them.

        It is asked only where options part ways, as query_a and query_b do after "query_".
        No option may be the start of another.
        """
        context, odds = self._take_in(prompt), [0.0] * len(options)
        tokens = list(map(self._tokenize_name, options))
        waiting = [(1.0, 0, list(range(len(options))))]  # options that are alike so far
        while waiting:
            chance, depth, alike = waiting.pop()
            if len(alike) == 1 or chance < _NEGLIGIBLE:
                for option in alike:
                    odds[option] = chance / len(alike)
                continue
            ways = defaultdict(list)
            for option in alike:
                ways[tokens[option][depth]].append(option)
            known = {}
            if len(ways) > 1:
                known = self._next_token_odds(context + tokens[alike[0]][:depth], prompt.slot)
            weights = {token: known.get(token, 1e-12) for token in ways}
            total = sum(weights.values())
            # The likeliest comes last, so that it is still in the slot for the arguments.
            waiting += sorted(
                ((chance * weights[token] / total, depth + 1, ways[token]) for token in ways),
                reverse=True,
            )
        return odds

    def _take_in(self, prompt: Prompt) -> Tokens:
        tokens = self._tokenize(prompt.text)
        limit = server.CONTEXT_TOKENS - _REPLY_ROOM
        if len(tokens) > limit:
            raise LabError(
                "The prompt has {tokens} tokens, and the built-in model can read {limit}. "
                "Switch off some tools, shorten the text or start a new conversation.",
                tokens=len(tokens),
                limit=limit,
            )
        self.longest_prompt = max(self.longest_prompt, len(tokens))
        return tokens

    def _next_token_odds(self, context: Tokens, slot: server.Slot) -> dict[int, float]:
        request = {"prompt": context, "n_predict": 1, "n_probs": 100}
        # llama.cpp gives no odds if it writes half a Chinese character, so make it write a dot.
        *_, event, _ = self._stream({**request, "logit_bias": [[".", 100]]}, slot)
        likeliest = event["completion_probabilities"][0]["top_logprobs"]
        return {token["id"]: math.exp(token["logprob"]) for token in likeliest}

    def _tokenize_name(self, text: str) -> Tokens:
        if text not in _tokens_of_names:
            _tokens_of_names[text] = self._tokenize(text)
        return _tokens_of_names[text]

    def _tokenize(self, text: str) -> Tokens:
        response = self._client.post("/tokenize", json={"content": text}).raise_for_status()
        tokens: Tokens = response.json()["tokens"]
        return tokens

    def _stream(self, request: dict[str, object], slot: server.Slot) -> Iterator[dict[str, Any]]:
        adapter = {"id": 0, "scale": int(slot == server.Slot.WITH_TOOLS)}
        request = {**request, "id_slot": slot, "lora": [adapter]}
        # Progress events let us stop while it reads, too. Hanging up makes llama.cpp stop.
        request |= {"stream": True, "return_progress": True}
        with self._client.stream("POST", "/completion", json=request) as response:
            for line in response.raise_for_status().iter_lines():
                raise_if_stopped(self._ticket.stop_requested)
                if line.startswith("data: "):
                    event = json.loads(line.removeprefix("data: "))
                    if "error" in event:
                        raise _failure(event["error"]["message"])
                    yield event
                    if event["stop"]:
                        return
        raise _failure("the reply broke off")


@contextmanager
def borrow_engine(ticket: Ticket) -> Iterator[Engine]:
    with turns.take(ticket):
        try:
            started = server.running()
            while not (client := started.client(_POLL_SECONDS)):
                raise_if_stopped(ticket.stop_requested)
            yield Engine(client, ticket, started.read_lists)
        except httpx.HTTPError as error:
            server.shut_down()
            raise _failure(type(error).__name__) from error


def _failure(reason: str) -> LabError:
    return LabError(
        "The built-in model broke down ({reason}); the computer may be short of memory. "
        "Ask again to restart it.",
        reason=reason,
    )
