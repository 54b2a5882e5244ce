"""Text in, text out: asks the llama.cpp server to continue a prompt."""

import json
import math
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import httpx

from toollab.models.builtin import server
from toollab.phrase import LabError

Tokens = list[int]

_NEGLIGIBLE = 0.001
_REPLY_ROOM = 256  # Tokens that a prompt must leave free.
_POLL_SECONDS = 0.1
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool


class Engine:
    def __init__(self, client: httpx.Client, stop_requested: threading.Event) -> None:
        self._client = client
        self._stop_requested = stop_requested
        self.longest_prompt = 0
        self.tokens_written = 0

    def complete(self, prompt: str, max_tokens: int, **options: object) -> Completion:
        """`options` are those of llama.cpp's /completion, such as `grammar` and `temperature`."""
        request = {"prompt": self._read(prompt), "n_predict": max_tokens, **options}
        events = list(self._stream(request))
        self.tokens_written += events[-1]["tokens_predicted"]
        text = "".join(event["content"] for event in events)
        return Completion(text, cut_off=events[-1]["stop_type"] == "limit")

    def odds(self, prompt: str, options: Iterable[str]) -> dict[str, float]:
        """How likely the model is to go on with each option. None may be the start of another."""
        spellings = {option: self._tokenize(option) for option in options}
        return self._share_out(1, self._read(prompt), spellings)

    def _share_out(
        self, share: float, context: Tokens, spellings: dict[str, Tokens]
    ) -> dict[str, float]:
        """Split `share` by the next token, and again among options that have the same one."""
        if len(spellings) == 1 or share < _NEGLIGIBLE:
            return dict.fromkeys(spellings, share / len(spellings))
        branches: dict[int, dict[str, Tokens]] = defaultdict(dict)
        for option, (first, *rest) in spellings.items():
            branches[first][option] = rest
        weights = self._next_token_odds(context, list(branches))
        odds: dict[str, float] = {}
        for token, rests in branches.items():
            odds |= self._share_out(share * weights[token], [*context, token], rests)
        return odds

    def _next_token_odds(self, context: Tokens, candidates: Tokens) -> dict[int, float]:
        if len(candidates) == 1:
            return {candidates[0]: 1}
        # llama.cpp gives no odds if it writes half a Chinese character, so make it write a dot.
        request = {"prompt": context, "n_predict": 1, "n_probs": 200, "grammar": 'root ::= "."'}
        *_, event, _ = self._stream(request)
        likeliest = event["completion_probabilities"][0]["top_logprobs"]
        known = {token["id"]: math.exp(token["logprob"]) for token in likeliest}
        weights = {token: known.get(token, 1e-12) for token in candidates}
        return {token: weight / sum(weights.values()) for token, weight in weights.items()}

    def _read(self, prompt: str) -> Tokens:
        tokens = self._tokenize(prompt)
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

    def _tokenize(self, text: str) -> Tokens:
        response = self._client.post("/tokenize", json={"content": text}).raise_for_status()
        tokens: Tokens = response.json()["tokens"]
        return tokens

    def _stream(self, request: dict[str, object]) -> Iterator[dict[str, Any]]:
        # Progress events let us stop while it reads, too. Hanging up makes llama.cpp stop.
        request = {**request, "stream": True, "return_progress": True}
        with self._client.stream("POST", "/completion", json=request) as response:
            for line in response.raise_for_status().iter_lines():
                _raise_if_stopped(self._stop_requested)
                if line.startswith("data: "):
                    event = json.loads(line.removeprefix("data: "))
                    if "error" in event:
                        raise _failure(event["error"]["message"])
                    yield event
                    if event["stop"]:
                        return
        raise _failure("the reply broke off")


@contextmanager
def engine(stop_requested: threading.Event) -> Iterator[Engine]:
    """The model, for one whole reply: taking turns within it would spoil the prompt cache."""
    while not _one_at_a_time.acquire(timeout=_POLL_SECONDS):
        _raise_if_stopped(stop_requested)
    try:
        _raise_if_stopped(stop_requested)
        started = server.running()
        while not (client := started.client(_POLL_SECONDS)):
            _raise_if_stopped(stop_requested)
        yield Engine(client, stop_requested)
    except httpx.HTTPError as error:
        server.shut_down()
        raise _failure(type(error).__name__) from error
    finally:
        _one_at_a_time.release()


def _raise_if_stopped(stop_requested: threading.Event) -> None:
    if stop_requested.is_set():
        raise LabError("The built-in model was stopped.")


def _failure(reason: str) -> LabError:
    return LabError(
        "The built-in model broke down ({reason}); the computer may be short of memory. "
        "Ask again to restart it.",
        reason=reason,
    )
