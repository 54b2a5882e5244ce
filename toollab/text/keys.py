"""Finds the API keys and passwords that people write into their code, to keep them out of files."""

import re
from collections.abc import Collection

BLANK = "YOUR_KEY_HERE"
PREFIXES = ("sk-", "tvly-", "gsk_", "hf_", "xai-", "ghp_", "github_pat_", "lsv2_", "AIza", "nvapi-")
LONG = 20  # characters. A value this long is a secret even under a name as common as `key`.

# Backslashes may come before a quote, so that code is also found inside JSON.
_QUOTE = r"""\\*["']"""
_VALUE = rf"""{_QUOTE}([^\s"'\\{{}}]{{6,500}}){_QUOTE}"""
_NAME = r"(?:key|token|secret|password|passwd|appid)"
_NAMED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # api_key = "...", KEY: str = "...", environ["KEY"] = "..." and {"token": "..."}
        rf"{_NAME}(?:{_QUOTE}\]?)?(?:: [\w |]{{1,20}})? *[=:] *(?:SecretStr\()?{_VALUE}",
        rf"_{_NAME}{_QUOTE}, *{_VALUE}\)",  # getenv("API_KEY", "...")
        rf"(?:{_NAME}=|Bearer )([a-z0-9_.-]{{16,500}})",  # in an address, a header or a .env file
    )
]
_SAYS_SECRET = re.compile(
    r"(?i:(api|access|secret|auth|app)[_-]?(key|token|id)|secret|passw)|_KEY|_TOKEN"
)
_WELL_KNOWN = re.compile(rf"(?:\b|(?<=\\n))(?:{'|'.join(PREFIXES)})[\w-]{{{LONG},500}}", re.ASCII)


def keys_in(text: str) -> set[str]:
    named = (
        found[1]
        for pattern in _NAMED
        for found in pattern.finditer(text)
        if _is_secret(text[max(0, found.start() - 7) : found.start(1)], found[1])
    )
    return {*named, *_WELL_KNOWN.findall(text)}


def blanked(text: str, keys: Collection[str] | None = None) -> str:
    """Replaces each of `keys`, or else those that the text itself gives away."""
    for key in sorted(keys_in(text) if keys is None else keys, key=len, reverse=True):
        text = text.replace(key, BLANK)
    return text


def _is_secret(name: str, value: str) -> bool:
    """Leaves out words, ids, addresses and the names of variables, as in `key="column_1"`."""
    if value.startswith(PREFIXES):
        return True
    if re.match(r"https?:|\.*/|[A-Z]+(_[A-Z0-9]+)+$", value):
        return False
    is_random = re.search(r"[A-Za-z]\d|\d[A-Za-z]|^[A-Za-z0-9]{20,}$", value)
    is_mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    if _SAYS_SECRET.search(name):
        return len(value) >= 8 and bool(is_random or is_mixed)
    return len(value) >= LONG and bool(is_random)
