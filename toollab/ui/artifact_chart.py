"""Plots an artifact that has `labels` and `values`. The model never sees it."""

from toollab.runs.record import SavedStep
from toollab.ui.charts import chart, literal
from toollab.ui.markup import COLOURS

MAX_BARS = 400


def show(step: SavedStep, key: str) -> None:
    match step.data.get("artifact"):
        case {"labels": [*labels], "values": [*values], **rest} if 0 < len(labels) == len(
            values
        ) <= MAX_BARS and all(isinstance(v, int | float) for v in values):
            bars = {"type": "bar", "x": [literal(str(label)) for label in labels], "y": values}
            layout = {
                "title": {"text": literal(str(rest.get("title", ""))), "font": {"size": 14}},
                "height": 200,
                "margin": {"l": 0, "r": 0, "t": 30, "b": 0},
                "xaxis": {"type": "category"},
            }
            chart([{**bars, "marker": {"color": COLOURS["tool"]}}], layout, f"artifact-{key}")
