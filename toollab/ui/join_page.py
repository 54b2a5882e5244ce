"""The page that a student sees first. It is plain HTML, so it loads at once."""

from collections.abc import Mapping
from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse

from toollab.phrase import LabError, Phrase, phrase
from toollab.translation import browser_language, into

STYLE = """
:root { color-scheme: light dark; font: 18px/1.5 system-ui, sans-serif; }
main { max-width: 22rem; margin: 8vh auto; padding: 0 1rem; }
label { display: block; margin-top: 0.8rem; }
input, button { box-sizing: border-box; width: 100%; padding: 0.5rem; font: inherit; }
input, button { border-radius: 0.5rem; }
input { border: 1px solid gray; }
button { margin-top: 1rem; border: 0; background: #4f46e5; color: white; cursor: pointer; }
details { margin-top: 2rem; }
[role=alert] { padding: 0.5rem 0.8rem; border-radius: 0.5rem; background: #e5484d22; }
"""


def join_page(
    request: Request, typed: Mapping[str, str], error: LabError | None = None, status: int = 200
) -> HTMLResponse:
    language = browser_language(request.headers.get("accept-language", ""))

    def say(sentence: Phrase) -> str:
        return escape(into(language, sentence))

    def field(name: str, label: Phrase, longest: int) -> str:
        value = escape(typed.get(name, "")[:longest])
        options = f'maxlength="{longest}" required autocomplete="off" spellcheck="false"'
        return f'<label>{say(label)}<input name="{name}" value="{value}" {options}></label>'

    def form(button: Phrase, *fields: str) -> str:
        inside = f"{''.join(fields)}<button>{say(button)}</button>"
        return f'<form method="post" action="/join">{inside}</form>'

    joining = form(
        phrase("Join"),
        field("code", phrase("Join code, from the presenter's screen"), 20),
        field("nickname", phrase("A nickname that the presenter will know you by"), 24),
    )
    returning = form(phrase("Get my work back"), field("recovery", phrase("Recovery code"), 30))
    alert = f'<p role="alert">{say(error.phrase)}</p>' if error else ""
    html = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>ToolLab</title>'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>'
        f"<main><h1>ToolLab</h1>{alert}{joining}<details{' open' * ('recovery' in typed)}>"
        f"<summary>{say(phrase('I joined before, on another browser'))}</summary>{returning}"
        "</details></main></html>"
    )
    return HTMLResponse(html, status, {"cache-control": "no-store"})
