"""Expected tools against chosen ones. Right choices lie on the diagonal."""

from collections.abc import Mapping

from toollab.ui.charts import chart, literal
from toollab.ui.language import t
from toollab.ui.markup import COLOURS

Place = tuple[str, str]  # expected, chosen
ROW_PIXELS = 38


def show(title: str, counts: Mapping[Place, int], key: str) -> list[Place]:
    """Returns the squares that are selected."""
    places, most = list(counts), max(counts.values(), default=1)
    rows = sorted({expected for expected, _ in places})
    columns = rows + sorted({chosen for _, chosen in places} - set(rows))
    squares = {  # not a heatmap, whose cells cannot be selected
        "x": [columns.index(chosen) for _, chosen in places],
        "y": [rows.index(expected) for expected, _ in places],
        "text": [str(count) for count in counts.values()],
        "mode": "markers+text",
        "textfont": {"size": 15},
        "hoverinfo": "none",
        "marker": {
            "symbol": "square",
            "size": ROW_PIXELS - 6,
            "color": [COLOURS["tool" if a == b else "error"] for a, b in places],
            "opacity": [0.3 + 0.55 * count / most for count in counts.values()],
        },
    }

    def axis(name: str, labels: list[str]) -> dict[str, object]:
        return {
            "title": {"text": name},
            "tickvals": list(range(len(labels))),
            "ticktext": [literal(label[:24]) for label in labels],
            "automargin": True,
            "zeroline": False,
            "fixedrange": True,
        }

    layout = {
        "height": ROW_PIXELS * len(rows) + 120,
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "xaxis": axis(t("{letter} chose", letter=title), columns)
        | {"range": [-0.5, len(columns) - 0.5]},
        "yaxis": axis(t("Expected"), rows) | {"range": [len(rows) - 0.5, -0.5]},
    }
    state = chart(
        [squares], layout, f"matrix-{key}-{title}", on_select="rerun", selection_mode="points"
    )
    return [places[i] for i in state["selection"]["point_indices"] if i < len(places)]
