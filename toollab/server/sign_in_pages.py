"""The pages for joining a classroom and signing out. They are plain HTML, outside Streamlit."""

import secrets
from collections.abc import Mapping

from markupsafe import escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from toollab.features.classroom.join_codes import in_groups
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.text.translation import browser_language, into
lazy from toollab.features.classroom.room import Student

STYLE = """
:root { color-scheme: light dark; font: 18px/1.5 system-ui, sans-serif; }
main { max-width: 22rem; margin: 8vh auto; padding: 0 1rem; }
label { display: block; margin-top: 0.8rem; }
input, button { box-sizing: border-box; width: 100%; padding: 0.5rem; font: inherit; }
input, button { border-radius: 0.5rem; }
input { border: 1px solid gray; }
button { margin-top: 1rem; border: 0; background: #4f46e5; color: white; cursor: pointer; }
details { margin-top: 2rem; }
code { display: block; font-size: 1.6rem; font-weight: 600; }
p { overflow-wrap: anywhere; }
[role=alert] { padding: 0.5rem 0.8rem; border-radius: 0.5rem; background: #e5484d22; }
"""


def join_page(
    request: Request, typed: Mapping[str, str], error: LabError | None = None, status: int = 200
) -> HTMLResponse:
    language = language_of(request)

    def say(sentence: Phrase) -> str:
        return escape(into(language, sentence))

    def field(name: str, label: Phrase, longest: int) -> str:
        value = escape(typed.get(name, "")[:longest])
        options = f'maxlength="{longest}" required autocomplete="off" spellcheck="false"'
        return f'<label>{say(label)}<input name="{name}" value="{value}" {options}></label>'

    joining = _form(
        "/join",
        say(phrase("Join")),
        field("code", phrase("Join code, from the presenter's screen"), 20),
        field("nickname", phrase("A nickname that the presenter will know you by"), 24),
        _hidden("form_id", typed.get("form_id") or secrets.token_urlsafe()),
    )
    recovery = field("recovery", phrase("Recovery code"), 30)
    returning = _form("/join", say(phrase("Get my work back")), recovery)
    alert = f'<p role="alert">{say(error.phrase)}</p>' if error else ""
    body = (
        f"{alert}{joining}<details{' open' * ('recovery' in typed)}>"
        f"<summary>{say(phrase('I joined before'))}</summary>{returning}</details>"
    )
    return _page(language, body, status)


def sign_out_page(language: str, student: Student | None, token: str) -> HTMLResponse:
    """Shows the way back in, before asking."""

    def say(sentence: Phrase) -> str:
        return escape(into(language, sentence))

    if student:
        advice = phrase(
            "Before you sign out, {name}, write down your recovery code. You need it to get your "
            "work back.",
            name=student.nickname,
        )
        way_back = f"<p>{say(advice)}</p><code>{in_groups(student.recovery_code)}</code>"
    else:
        advice = phrase(
            "The room stays open. To sign in again, open the presenter's link that was printed "
            "when it started."
        )
        way_back = f"<p>{say(advice)}</p>"
    form = _form("/sign-out", say(phrase("Sign out")), _hidden("token", token))
    stay = f'<p><a href="/">{say(phrase("Stay signed in"))}</a></p>'
    return _page(language, way_back + form + stay)


def language_of(request: Request) -> str:
    return browser_language(request.headers.get("accept-language", ""))


def _form(action: str, button: str, *fields: str) -> str:
    inside = f"{''.join(fields)}<button>{button}</button>"
    return f'<form method="post" action="{action}">{inside}</form>'


def _hidden(name: str, value: str) -> str:
    return f'<input type="hidden" name="{name}" value="{escape(value)}">'


def _page(language: str, body: str, status: int = 200) -> HTMLResponse:
    html = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>ToolLab</title>'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>'
        f"<main><h1>ToolLab</h1>{body}</main></html>"
    )
    return HTMLResponse(html, status, {"cache-control": "no-store"})
