"""Bars for the built-in model's odds of calling each tool, which follow the student's edits."""

from typing import Any

import streamlit as st

from toollab.features.experiments.saved import Experiments
from toollab.features.studio.odds import LiveOdds, OddsRequest
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views import why_view
from toollab.features.studio.views.asking import POLL_SECONDS, current_question
from toollab.models.builtin import weights
from toollab.models.builtin.reply import NO_TOOL, Odds
from toollab.notebook.history import History
from toollab.ui import markup
from toollab.ui.charts import chart, literal
from toollab.ui.language import say, t
from toollab.ui.markup import GREY
from toollab.ui.session import notebook

MAX_BARS = 5
BAR_PIXELS = 21


def show() -> None:
    if not notebook().preferences.uses_endpoint:
        with st.container(key="odds", gap=None):
            # It looks for changes itself, so that a keystroke has nothing more to redraw.
            st.fragment(_follow, run_every=max(POLL_SECONDS, notebook().account.pace.odds))()
        why_view.button(_request, "studio", type="tertiary")


def show_why() -> None:
    if not notebook().preferences.uses_endpoint:
        why_view.panel(_request, "studio")


def _request() -> OddsRequest:
    system_prompt = History.of(notebook()).settings.system_prompt
    return OddsRequest(
        current_question().strip(), StudioTools.of(notebook()).schemas, system_prompt
    )


def _follow() -> None:
    book, live = notebook(), LiveOdds.of(notebook())
    request = _request()
    if not request.question or not request.tools:
        return
    title = t("The model's odds, before you ask")
    if not weights.is_installed():
        if not (odds := request.recorded()):
            markup.draw(markup.small(t("Download the model to see its odds follow your edits.")))
            return
        live.show(request, odds)
        title = t("The model's odds, from a recording")
    elif not (History.of(book).active or Experiments.of(book).active):
        live.follow(request)
    is_current = live.is_about(request)
    if live.error and is_current:
        markup.draw(markup.notice(say(live.error), "error"))
        return
    if not is_current:
        title = t("The model is reading your text…")
    elif len(live.series) > 1:
        title += " · " + t("outlines are earlier odds")
    markup.draw(markup.small(title))
    if live.series:
        _bars(live.series, is_current)


def _bars(series: list[Odds], is_current: bool) -> None:
    latest, *ghosts = series
    highest = {name: max(odds.get(name, 0) for odds in series) for name in latest if name}
    kept = sorted(highest, key=lambda name: -latest[name] - highest[name])[: MAX_BARS - 1]
    names = [name for name in latest if name in kept or name == NO_TOOL]

    def bars(odds: Odds, **style: Any) -> dict[str, Any]:
        shares = [odds.get(name, 0) for name in names]
        return {"type": "bar", "orientation": "h", "x": shares, "hoverinfo": "skip", **style}

    colours = [markup.COLOURS["ai"] if name else GREY for name in names]
    outline = {"color": "rgba(0,0,0,0)", "line": {"color": GREY, "width": 1.5}}
    data = [bars(latest, marker={"color": colours}, opacity=1 if is_current else 0.35)]
    data += [
        bars(odds, marker=outline, opacity=1 / (1 + 2 * age)) for age, odds in enumerate(ghosts)
    ]
    labels = [f"{literal(name[:20]) or t('no tool')}  <b>{latest[name]:.0%}</b>" for name in names]
    layout = {
        "height": BAR_PIXELS * len(names) + 4,
        "margin": {"l": 0, "r": 0, "t": 2, "b": 2},
        "barmode": "overlay",
        "xaxis": {"visible": False, "range": [-0.01, 1.01], "fixedrange": True},
        "yaxis": {
            "tickvals": list(range(len(names))),
            "ticktext": labels,
            "tickfont": {"size": 13},
            "range": [len(names) - 0.5, -0.5],
            "automargin": True,
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
    }
    chart(data, layout, "odds-chart")
