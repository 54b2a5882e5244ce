"""Searching the real web. There is no sample data: a service that is off says so."""

import html
import re
from typing import Any, TypedDict
from urllib.parse import quote

from toollab.sandbox.wording import t
from toollab.services import limits
from toollab.services.client import Request, fetch

MAX_RESULTS = 5
MAX_EXCERPT = 500
LANGUAGES = ("en", "zh")


class Hit(TypedDict):
    title: str
    url: str
    excerpt: str


def wikipedia(query: str, language: str = "en", max_results: int = 3) -> list[Hit]:
    if language not in LANGUAGES:  # it becomes part of the host's name
        raise ValueError(t("The language must be one of: {known}.", known=", ".join(LANGUAGES)))
    host, most = f"{language}.wikipedia.org", limits.count(max_results, t("results"), MAX_RESULTS)

    def read(reply: Any) -> list[Hit]:
        return [
            _hit(page["title"], f"https://{host}/wiki/{quote(page['key'])}", _text(page["excerpt"]))
            for page in reply["pages"][:most]
        ]

    values: dict[str, str | int] = {"q": limits.text(query, t("query")), "limit": most}
    return fetch(Request("Wikipedia", host, "/w/rest.php/v1/search/page", values), read)


def tavily(query: str, max_results: int = 3) -> list[Hit]:
    most = limits.count(max_results, t("results"), MAX_RESULTS)

    def read(reply: Any) -> list[Hit]:
        return [_hit(hit["title"], hit["url"], hit["content"]) for hit in reply["results"][:most]]

    values: dict[str, str | int] = {"query": limits.text(query, t("query")), "max_results": most}
    return fetch(Request("Tavily", "api.tavily.com", "/search", values), read)


def _hit(title: str, url: str, excerpt: str) -> Hit:
    return Hit(title=title[:200], url=url[:2000], excerpt=" ".join(excerpt.split())[:MAX_EXCERPT])


def _text(markup: str | None) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", markup or ""))
