"""Known OpenAI-compatible endpoints, and which key may go to which."""

import ipaddress
import os
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from dotenv import dotenv_values

from toollab.text.phrase import LabError, Phrase, phrase


@dataclass(frozen=True)
class Preset:
    name: str
    base_url: str
    key_variable: str = ""
    model: str = ""
    advice: Phrase | None = None


def _dashscope(name: str, host: str) -> Preset:
    url = f"https://{host}.aliyuncs.com/compatible-mode/v1"
    advice = phrase("A DashScope key works only in the region where it was made.")
    return Preset(name, url, "DASHSCOPE_API_KEY", "qwen-plus", advice)


PRESETS = [
    _dashscope("DashScope", "dashscope"),
    _dashscope("DashScope (Singapore)", "dashscope-intl"),
    _dashscope("DashScope (US)", "dashscope-us"),
    Preset("DeepSeek", "https://api.deepseek.com", "DEEPSEEK_API_KEY", "deepseek-flash"),
    Preset("OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY"),
    Preset("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
    Preset("OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    Preset(
        "Ollama",
        "http://localhost:11434/v1",
        model="qwen3",
        advice=phrase("Start Ollama, and get the model with ollama pull. It ignores tool_choice."),
    ),
    Preset(
        "LM Studio",
        "http://localhost:1234/v1",
        advice=phrase("Load a model in LM Studio, and start its local server."),
    ),
    Preset(
        "llama.cpp",
        "http://localhost:8080/v1",
        advice=phrase(
            "Start llama-server with --jinja. It ignores a tool_choice that names a tool."
        ),
    ),
    Preset(
        "vLLM",
        "http://localhost:8000/v1",
        advice=phrase("Start vLLM with --enable-auto-tool-choice and a --tool-call-parser."),
    ),
]
KEY_VARIABLES = {preset.key_variable for preset in PRESETS if preset.key_variable}


def preset_for(base_url: str) -> Preset | None:
    wanted = base_url.replace("//127.0.0.1:", "//localhost:").removesuffix("/v1")
    return next((p for p in PRESETS if p.base_url.removesuffix("/v1") == wanted), None)


def clean_url(typed: str) -> str:
    """The base URL in what people paste: often the whole route, with spaces around it."""
    text = unicodedata.normalize("NFKC", typed).strip().strip("'\"")
    try:
        parts = urlsplit(text)
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address or " " in text:
        raise LabError("The base URL must look like https://host/v1 or http://localhost:8000/v1.")
    if parts.username or parts.password or parts.query:
        # The address is saved with the notebook, and these parts are where keys hide.
        raise LabError(
            "Leave the user name and the ?query out of the base URL. A key has its own field."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def clean_key(typed: str) -> str:
    key = typed.strip().strip("'\"").removeprefix("Bearer ").strip()
    if not all("!" <= character <= "~" for character in key):
        raise LabError("The key holds a space or a non-English character. Copy it again.")
    return key


def read_variable(name: str) -> str:
    """Reads a key from the environment, or from .env here, which never enters the environment."""
    try:
        return clean_key(
            os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name) or ""
        )
    except UnicodeDecodeError:
        raise LabError("The .env file is not UTF-8 text. Save it as UTF-8 and try again.") from None


def key_from_environment(base_url: str) -> str:
    """The key in a provider's variable, for that provider's own address and for no other."""
    preset = preset_for(base_url)
    return read_variable(preset.key_variable) if preset and preset.key_variable else ""


def keys_in_environment() -> list[str]:
    keys = []
    for name in KEY_VARIABLES:
        with suppress(LabError):  # what cannot be read is no model's key
            keys.append(read_variable(name))
    return keys


def is_loopback(base_url: str) -> bool:
    return is_loopback_host(urlsplit(base_url).hostname or "")


def is_loopback_host(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
