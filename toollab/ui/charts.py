"""Draws a plotly chart from plain dicts."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st
from markupsafe import escape

from toollab.ui.session import notebook
from toollab.ui.streamlit_internals import ChartSelection

PROJECTOR_SCALE = 1.25


class _Unchecked(go.Figure):  # type: ignore[misc]
    """Checking and copying each property takes plotly longer than the rest of the page."""

    def __init__(self, spec: dict[str, Any]) -> None:
        self._spec = spec

    def to_dict(self) -> dict[str, Any]:
        return self._spec


def chart(
    data: list[dict[str, Any]], layout: dict[str, Any], key: str, **options: Any
) -> ChartSelection:
    spec = {"data": data, "layout": {"template": {}, "showlegend": False, **layout}}
    figure = _Unchecked(_enlarged(spec) if notebook().preferences.large_text else spec)
    chosen: ChartSelection = st.plotly_chart(
        figure, config={"displayModeBar": False}, key=key, **options
    )
    return chosen


def _enlarged(part: Any, name: str = "") -> Any:
    """A chart's sizes are in pixels, so they do not follow the page's text."""
    if isinstance(part, dict):
        return {key: _enlarged(inner, key) for key, inner in part.items()}
    if isinstance(part, list):
        return [_enlarged(inner, name) for inner in part]
    return round(part * PROJECTOR_SCALE) if name in ("size", "height", "l") else part


def literal(text: str) -> str:
    """Text for a label. plotly reads tags in one, and two dollar signs as a formula."""
    return str(escape(text)).replace("$", "&#36;")
