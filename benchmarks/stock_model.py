"""The baseline: llama.cpp as it comes, on the same file, with the prompt from the model's card."""

import json
import re
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import huggingface_hub

from toollab.features.experiments.scoring import Call
from toollab.models.builtin import release, weights

CARD_TOKENS = 512  # the longest reply in the card's example


class StockModel:
    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        card = huggingface_hub.hf_hub_download(
            release.REPOSITORY, "README.md", revision=release.REVISION
        )
        [self._system] = re.findall(r'Template\("""(.*?)"""\)', Path(card).read_text("utf-8"), re.S)

    def reply(self, tools: list[dict[str, Any]], question: str, tokens: int = 256) -> str:
        system = self._system.replace("{{ tools }}", json.dumps(tools, ensure_ascii=False))
        turns = f"<|im_start|>system\n{system}<|im_end|>\n<|im_start|>user\n{question}<|im_end|>\n"
        request = {"prompt": f"{turns}<|im_start|>assistant\n", "n_predict": tokens}
        request |= {"temperature": 0, "cache_prompt": True}
        response = self._client.post("/completion", json=request)
        return str(response.raise_for_status().json()["content"])

    def calls(self, tools: list[dict[str, Any]], question: str) -> list[Call]:
        return read_calls(self.reply(tools, question, CARD_TOKENS))


def read_calls(reply: str) -> list[Call]:
    """The calls in a reply's <tool_call> lists. A broken one is a wrong call, as it is for ours."""
    calls = []
    for text in re.findall(r"<tool_call>(.*?)(?:</tool_call>|$)", reply, re.S):
        try:
            calls += [Call(name=one["name"], args=one["arguments"]) for one in json.loads(text)]
        except ValueError, KeyError, TypeError:
            calls.append(Call(name="", args=text))
    return calls


@contextmanager
def running() -> Iterator[StockModel]:
    key, command = secrets.token_hex(), [sys.executable, "-m", "benchmarks.stock_model"]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **pipes) as server:
        assert server.stdin and server.stdout
        print(key, file=server.stdin, flush=True)
        address = next(line for line in server.stdout if line.startswith("http://")).strip()
        headers = {"Authorization": f"Bearer {key}"}
        with httpx.Client(
            base_url=address, headers=headers, trust_env=False, timeout=600
        ) as client:
            client.headers["Connection"] = "close"
            yield StockModel(client)


def _serve() -> None:
    import xllamacpp

    from toollab.models.builtin.child import exit_with_parent

    params = xllamacpp.CommonParams()
    params.model.path = str(weights.model_path())
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [input()]
    params.n_ctx, params.n_parallel, params.verbosity = 8192, 1, 1
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    exit_with_parent()


if __name__ == "__main__":
    _serve()
