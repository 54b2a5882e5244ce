"""Connects to the model that the environment, or .env, names."""

import os
import sys

from langchain_openai import ChatOpenAI

from toollab.models import endpoint
from toollab.models.presets import clean_key, clean_url

from .settings import TEMPERATURE


def connect() -> ChatOpenAI:
    """ToolLab's own client: ChatOpenAI, mended where other providers differ from OpenAI."""
    base_url = os.getenv("LLM_BASE_URL", "").strip()
    name = os.getenv("LLM_MODEL", "").strip()
    if not base_url or not name:
        sys.exit("Copy .env.example to .env, and fill in LLM_BASE_URL and LLM_MODEL.")
    key = clean_key(os.getenv("LLM_API_KEY", ""))
    return endpoint.connect(clean_url(base_url), name, key, TEMPERATURE)
