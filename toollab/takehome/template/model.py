"""Connects to the model that the environment, or .env, names."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import load_dotenv
from langchain_openai import ChatOpenAI
from openai import DefaultHttpxClient
from pydantic import SecretStr

from toollab.takehome.kit.chat import MendedChatOpenAI

from .settings import TEMPERATURE, TIMEOUT_SECONDS

load_dotenv(Path(__file__).with_name(".env"), encoding="utf-8-sig")


def connect() -> ChatOpenAI:
    base_url = os.getenv("LLM_BASE_URL", "").strip()
    name = os.getenv("LLM_MODEL", "").strip()
    if not base_url or not name:
        sys.exit("Copy .env.example to .env, and fill in LLM_BASE_URL and LLM_MODEL.")
    host = urlsplit(base_url).hostname
    return MendedChatOpenAI(
        base_url=base_url,
        model=name,
        # With no key given, LangChain would send OPENAI_API_KEY, whoever runs the endpoint.
        api_key=SecretStr(os.getenv("LLM_API_KEY", "").strip() or "unused"),
        temperature=TEMPERATURE,
        timeout=TIMEOUT_SECONDS,
        use_responses_api=None if host == "api.openai.com" else False,
        # A proxy cannot reach a model on this computer.
        http_client=DefaultHttpxClient(trust_env=host not in ("localhost", "127.0.0.1", "::1")),
    )
