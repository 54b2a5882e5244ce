"""A run as a chart: who hands what to whom, with each call joined to its result."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from toollab.runs.record import Run
from toollab.runs.stepping import DENIED, TYPED
from toollab.text.phrase import Phrase
from toollab.ui.charts import chart, literal
from toollab.ui.language import t
from toollab.ui.markup import COLOURS, GREY

USER, MODEL, PROGRAM, TOOL = 3, 2, 1, 0
VISIBLE_ARROWS = 12


@dataclass(frozen=True)
class Arrow:
    step: int
    start: int
    end: int
    label: str
    colour: str = GREY


def show(run: Run, current: int) -> None:
    arrows = list(_arrows(run))
    active = [x for x, arrow in enumerate(arrows) if arrow.step == current]
    left = max(0, min(active[0] - VISIBLE_ARROWS // 2, len(arrows) - VISIBLE_ARROWS))
    right = min(len(arrows), left + VISIBLE_ARROWS)
    traces = [_trace(x, arrows[x], current) for x in range(left, right)]
    lanes = {USER: t("User"), MODEL: t("Model"), PROGRAM: t("Program"), TOOL: t("Tool")}
    highlight = {
        "type": "rect",
        "x0": active[0] - 0.3,
        "x1": active[-1] + 0.8,
        "y0": -0.9,
        "y1": 3.4,
    }
    layout = {
        "height": 270,
        "margin": {"l": 70, "r": 0, "t": 0, "b": 0},
        "hovermode": False,
        "xaxis": {"visible": False, "range": [left - 0.4, right - 0.1], "fixedrange": True},
        "yaxis": {
            "tickvals": list(lanes),
            "ticktext": list(lanes.values()),
            "tickfont": {"size": 14},
            "range": [-0.9, 3.4],
            "zeroline": False,
            "gridwidth": 2,
            "fixedrange": True,
        },
        "shapes": [{**highlight, "fillcolor": GREY, "opacity": 0.13, "line": {"width": 0}}],
    }
    chart([*traces, *_joins(run, arrows, current)], layout, "swimlane")


def _arrows(run: Run) -> Iterator[Arrow]:
    for index, step in enumerate(run.steps):
        colour = COLOURS["error" if step.data.get("status") == "error" else step.type]
        if step.type == "human":
            yield Arrow(index, USER, PROGRAM, t("question"), colour)
        elif step.type == "ai":
            yield Arrow(index, PROGRAM, MODEL, t("request"))
            yield Arrow(index, MODEL, PROGRAM, "tool_calls" if step.calls else t("text"), colour)
        else:
            note = step.data["response_metadata"].get("intervention")
            lane = USER if note and Phrase.from_json(note) in (DENIED, TYPED) else TOOL
            yield Arrow(index, PROGRAM, lane, str(step.data["name"])[:12])
            yield Arrow(index, lane, PROGRAM, t("result"), colour)
    if run.status == "answered":
        yield Arrow(len(run.steps) - 1, PROGRAM, USER, t("answer"), colour)


def _trace(x: int, arrow: Arrow, current: int) -> dict[str, Any]:
    # Labels of arrows up and arrows down sit at different heights, so that neighbours do not meet.
    middle = max(arrow.start, arrow.end) - (0.68 if arrow.end > arrow.start else 0.3)
    return {
        "x": [x, x, x],
        "y": [arrow.start, middle, arrow.end],
        "mode": "lines+markers+text",
        "text": ["", literal(arrow.label), ""],
        "textposition": "middle right",
        "textfont": {"size": 12},
        "line": {"color": arrow.colour, "width": 3 if arrow.step == current else 2},
        "marker": {
            "symbol": ["circle", "circle", "arrow-up" if arrow.end > arrow.start else "arrow-down"],
            "size": [7, 5, 13],
            "opacity": [1, 0, 1],
            "color": arrow.colour,
            "line": {"width": 0},
        },
        "opacity": 1 if arrow.step <= current else 0.45,
    }


def _joins(run: Run, arrows: list[Arrow], current: int) -> Iterator[dict[str, Any]]:
    """A dotted line from the reply that asked for a call to the result that has its id."""
    last_arrow = {arrow.step: x for x, arrow in enumerate(arrows)}
    for index, step in enumerate(run.steps):
        if (asked := run.step_that_asked(step)) is not None:
            start, end, is_current = last_arrow[asked], last_arrow[index], current in (asked, index)
            call_id = str(step.data["tool_call_id"])
            call_id = call_id if len(call_id) <= 18 else f"…{call_id[-12:]}"
            end -= arrows[end].end == USER
            yield {
                "x": [start, start, end, end],
                "y": [PROGRAM, -0.4, -0.4, min(arrows[end].start, PROGRAM)],
                "mode": "lines+markers+text",
                "text": ["", "", literal(call_id), ""],
                "textposition": "bottom left",
                "marker": {"size": 8, "opacity": 0},  # keeps the id clear of the line
                "textfont": {"size": 11},
                "line": {"color": COLOURS["tool"], "width": 2 if is_current else 1, "dash": "dot"},
                "opacity": 1 if is_current else 0.4,
            }
