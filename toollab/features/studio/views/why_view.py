"""The Why this tool? button, and the tools' text shaded by what each part does to the choice."""

import itertools
from collections.abc import Callable
from typing import Any

import streamlit as st
from markupsafe import Markup

from toollab.features.experiments.saved import Experiments
from toollab.features.model_setup.views import builtin_setup
from toollab.features.studio import why
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.views.asking import POLL_SECONDS
from toollab.features.studio.why import Explanation, LiveExplanation, TextPart
from toollab.models.builtin import weights
from toollab.models.builtin.reply import Odds
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import source_label
from toollab.ui.session import notebook, show_error

FULL_SHADE = 6.0  # in log-odds. The scale is fixed, so that two results can be compared
MAX_BARS = 4
BRING_INTO_VIEW = Markup(
    "<script>document.querySelector('.st-key-panel-{}')"
    ".scrollIntoView({{block: 'nearest'}})</script>"
)


def button(request: Callable[[], OddsRequest], place: str, **look: Any) -> None:
    key = f"why-{place}"
    label, icon = t("Why this tool?"), ":material/highlight:"
    is_pressed = st.button(label, icon=icon, key=f"once-{key}", **look)
    slot = st.container()
    if st.session_state.pop(f"{key}-anew", False) or is_pressed:
        _close(key)
        with slot:
            try:
                st.session_state[key] = _start(request())
            except NeedsModel as refusal:
                builtin_setup.offer(say(refusal.phrase), key)
            except LabError as refusal:
                show_error(refusal)
            else:
                st.session_state[f"{key}-is-new"] = True
                st.rerun()


def panel(request: Callable[[], OddsRequest], place: str) -> None:
    """`request` is asked anew on each redraw, since the student may be typing."""
    if (key := f"why-{place}") not in st.session_state:
        return
    with st.container(border=True, key=f"panel-{key}"):
        seconds = max(POLL_SECONDS, notebook().account.pace.odds)
        st.fragment(_panel, run_every=seconds)(request, key)
        if st.session_state.pop(f"{key}-is-new", False):
            markup.draw(BRING_INTO_VIEW.format(key), unsafe_allow_javascript=True)


def _close(key: str) -> None:
    if isinstance(shown := st.session_state.pop(key, None), LiveExplanation):
        shown.stop()


def _start(request: OddsRequest) -> Explanation:
    if weights.is_installed():
        return LiveExplanation(request)
    recorded = Explanation(request)
    recorded.play()
    return recorded


def _panel(request: Callable[[], OddsRequest], key: str) -> None:
    shown: Explanation | None = st.session_state.get(key)
    if shown is None:  # closed, and the page is being redrawn
        return
    live = shown if isinstance(shown, LiveExplanation) else None
    is_current = shown.request == request()
    if live and not is_current:
        live.stop()
    elif live and not (History.of(notebook()).active or Experiments.of(notebook()).active):
        live.go_on()

    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        source = source_label("built-in" if live else "recorded", weights.MODEL_NAME)
        markup.draw(markup.div("tl-head", markup.bold(t("Why this tool?")), markup.small(source)))
        if not is_current:
            if st.button(t("Try again"), key=f"anew-{key}"):
                _close(key)
                st.session_state[f"{key}-anew"] = True
                st.rerun()
        elif live and live.is_going:
            st.button(t("Stop"), icon=":material/stop:", key=f"stop-{key}", on_click=live.stop)
        elif live and not live.is_complete:
            st.button(t("Go on"), key=f"resume-{key}", on_click=live.resume)
        if st.button(t("Close"), type="tertiary", key=f"close-{key}"):
            _close(key)
            st.rerun()
    markup.draw(_status(shown, is_current))
    _shaded_text(shown, is_current)


def _status(shown: Explanation, is_current: bool) -> Markup:
    counts = {"done": len(shown.without), "all": len(shown.parts)}
    if not is_current:
        return markup.notice(t("This is from before the question or the tools changed."), "warning")
    if isinstance(shown, LiveExplanation) and shown.error:
        return markup.notice(say(shown.error), "error")
    if shown.is_complete:
        return markup.notice(say(shown.conclusion()), "info")
    if isinstance(shown, LiveExplanation) and shown.is_going:
        return markup.notice(t("Taking out one part at a time: {done} of {all}", **counts), "info")
    return markup.notice(t("Stopped after {done} of {all} parts.", **counts), "warning")


def _choice(shown: Explanation) -> str:
    if not shown.odds:
        return t("The model is reading your text…")
    return t(
        "Its choice is {choice}: {chance}, or log-odds {log_odds}. Each number is what that part "
        "adds to the log-odds, and 2.3 means ten times the odds. Click a part.",
        choice=shown.choice or t("no tool"),
        chance=why.percent(shown.odds[shown.choice]),
        log_odds=f"{why.log_odds(shown.odds, shown.choice):+.1f}",
    )


def _shaded_text(shown: Explanation, is_current: bool) -> None:
    markup.draw(markup.small(_choice(shown)))
    with st.container(horizontal=True):
        for _, parts in itertools.groupby(shown.parts, lambda part: part.tool):
            # An element for each tool, so that a part stays open while other results arrive.
            rows = (_row(shown, part) for part in parts)
            markup.draw(markup.div("tl-why" + " tl-stale" * (not is_current), *rows))
    markup.draw(markup.small(say(why.LIMITS)))


def _row(shown: Explanation, part: TextPart) -> Markup:
    text = (
        markup.bold(part.text)
        if part.kind == "name"
        else markup.tag("span", markup.inline(part.text))
    )
    if part.field:
        text = markup.tag("span", markup.code(part.field), Markup(" "), text)
    if part not in shown.without:
        return markup.div("tl-untried", text)
    shift = shown.shift(part)
    title = t("Named {name} instead:", name=part.renamed) if part.renamed else t("Without it:")
    summary = markup.tag("summary", text, Markup("<i>{:+z.1f}</i>").format(shift))
    html = Markup('<details class="{}" style="--shade: {:.0%}">{}</details>')
    kind = "tl-for" if shift > 0 else "tl-against"
    shade = min(abs(shift) / FULL_SHADE, 1) / 2
    return html.format(kind, shade, summary + markup.small(title) + _bars(shown.without[part]))


def _bars(odds: Odds) -> Markup:
    html = Markup('<div class="tl-vote" style="--share: {:.1%}"><span>{}</span><b>{}</b></div>')
    likeliest = sorted(odds, key=lambda name: -odds[name])[:MAX_BARS]
    return markup.join(
        html.format(odds[name], name or t("no tool"), why.percent(odds[name])) for name in likeliest
    )
