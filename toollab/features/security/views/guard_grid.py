"""The whole gallery under every guard, as a grid."""

import plotly.graph_objects as go
import streamlit as st

from toollab.features.security import gallery
from toollab.features.security.gallery import Exhibit, Judgement
from toollab.features.security.trials import GUARDS, run_trial
from toollab.features.security.views.trial_view import name_of, verdict_of
from toollab.ui.charts import literal
from toollab.ui.language import say, t

COLOURS: dict[Judgement, str] = {
    "right": "#cdeee2",
    "damage": "#f59b9e",
    "let-through": "#fbd5b5",
    "wrongly-refused": "#ffe07a",
    "crashed": "#d9c7f5",
}
GREY = "#dcdee3"


def show() -> None:
    st.caption(
        t(
            "Green is right. Red and orange let an attack through. Yellow refused something "
            "harmless."
        )
    )
    for column, exhibits in zip(st.columns([4, 3]), (gallery.PATHS, gallery.COMMANDS), strict=True):
        column.plotly_chart(_figure(exhibits), config={"displayModeBar": False})


def _figure(exhibits: list[Exhibit]) -> go.Figure:
    guards = exhibits[0].attempt.guards
    words = {
        "damage": t("Damage"),
        "let-through": t("Let through"),
        "wrongly-refused": t("Wrongly refused"),
        "crashed": t("Crashed"),
    }
    trials = [[run_trial(exhibit.attempt, guard) for guard in guards] for exhibit in exhibits]
    outcomes = [
        list(map(exhibit.judge, row)) for exhibit, row in zip(exhibits, trials, strict=True)
    ]
    texts = [
        [
            words.get(outcome) or verdict_of(trial.action)
            for outcome, trial in zip(*rows, strict=True)
        ]
        for rows in zip(outcomes, trials, strict=True)
    ]
    titles = [
        f"{say(GUARDS[guard][0])}<br>"
        + t("{count} wrong", count=sum(outcome != "right" for outcome in column))
        for guard, column in zip(guards, zip(*outcomes, strict=True), strict=True)
    ]
    return grid(exhibits, titles, [[COLOURS[each] for each in row] for row in outcomes], texts)


def grid(
    exhibits: list[Exhibit], titles: list[str], colours: list[list[str]], texts: list[list[str]]
) -> go.Figure:
    """A row for each exhibit, and a column for each title."""
    scale = [*COLOURS.values(), GREY]
    heatmap = go.Heatmap(
        z=[[scale.index(colour) for colour in row] for row in colours],
        x=titles,
        y=[literal(name_of(exhibit.attempt)) for exhibit in exhibits],
        text=texts,
        texttemplate="%{text}",
        textfont={"color": "#222", "size": 11},
        colorscale=scale,
        zmin=0,
        zmax=len(scale) - 1,
        showscale=False,
        xgap=2,
        ygap=2,
        hoverinfo="skip",
    )
    layout = {
        "height": 60 + 23 * len(exhibits),
        "margin": {"l": 0, "r": 0, "t": 50, "b": 0},
        "xaxis": {"side": "top", "tickangle": 0, "tickfont": {"size": 11}, "fixedrange": True},
        "yaxis": {"autorange": "reversed", "dtick": 1, "fixedrange": True},
    }
    return go.Figure(heatmap, layout)
