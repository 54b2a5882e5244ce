"""Draws a plotly chart from plain dicts."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st
from streamlit.elements.plotly_chart import PlotlyState


class _Unchecked(go.Figure):  # type: ignore[misc]
    """Checking and copying each property takes plotly longer than the rest of the page."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self._spec = spec

    def to_dict(self) -> dict[str, Any]:
        return self._spec


def chart(
    data: list[dict[str, Any]], layout: dict[str, Any], key: str, **options: Any
) -> PlotlyState:
    figure = _Unchecked({"data": data, "layout": {"template": {}, "showlegend": False, **layout}})
    chosen: PlotlyState = st.plotly_chart(
        figure, config={"displayModeBar": False}, key=key, **options
    )
    return chosen
