"""The whole gallery under every guard, as a grid."""

import plotly.graph_objects as go
import streamlit as st

from toollab.features.security import gallery
from toollab.features.security.gallery import Exhibit
from toollab.features.security.trials import GUARDS, run_trial
from toollab.features.security.views.trial_view import name_of, verdict_of
from toollab.ui.charts import literal
from toollab.ui.language import say, t

GREEN, RED, ORANGE, YELLOW = "#cdeee2", "#f59b9e", "#fbd5b5", "#ffe07a"
PURPLE, GREY = "#d9c7f5", "#dcdee3"
SCALE = [GREEN, RED, ORANGE, YELLOW, PURPLE, GREY]
Square = tuple[str, str]  # its colour and its text


def show() -> None:
    st.caption(
        t(
            "Green is right. Red and orange let an attack through. Yellow refused something "
            "harmless."
        )
    )
    for column, exhibits in zip(st.columns([4, 3]), (gallery.PATHS, gallery.COMMANDS), strict=True):
        guards = exhibits[0].attempt.guards
        with column:
            show_grid(exhibits, dict(_column(exhibits, guard) for guard in guards))


def _column(exhibits: list[Exhibit], guard: str) -> tuple[str, list[Square]]:
    mistakes = {
        "damage": (RED, t("Damage")),
        "let-through": (ORANGE, t("Let through")),
        "wrongly-refused": (YELLOW, t("Wrongly refused")),
        "crashed": (PURPLE, t("Crashed")),
    }
    squares = []
    for exhibit in exhibits:
        trial = run_trial(exhibit.attempt, guard)
        squares.append(mistakes.get(exhibit.judge(trial), (GREEN, verdict_of(trial.action))))
    wrong = t("{count} wrong", count=sum(colour != GREEN for colour, _ in squares))
    return f"{say(GUARDS[guard][0])}<br>{wrong}", squares


def show_grid(
    exhibits: list[Exhibit], columns: dict[str, list[Square]], key: str | None = None
) -> None:
    """Draws a row for each exhibit, and each column under its title."""
    rows = list(zip(*columns.values(), strict=True))
    heatmap = go.Heatmap(
        z=[[SCALE.index(colour) for colour, _ in row] for row in rows],
        x=list(columns),
        y=[literal(name_of(exhibit.attempt)) for exhibit in exhibits],
        text=[[text for _, text in row] for row in rows],
        texttemplate="%{text}",
        textfont={"color": "#222", "size": 11},
        colorscale=SCALE,
        zmin=0,
        zmax=len(SCALE) - 1,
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
    st.plotly_chart(go.Figure(heatmap, layout), config={"displayModeBar": False}, key=key)
