"""An experiment question by question, and as confusion matrices. Each cell opens its timeline."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from string import ascii_uppercase

import streamlit as st

from toollab.features.experiments import experimenting
from toollab.features.experiments.questions import Case
from toollab.features.experiments.saved import Results
from toollab.features.experiments.scoring import Call
from toollab.features.experiments.trials import ScoredReply
from toollab.features.experiments.variants import Experiment
from toollab.features.timeline.views import stepper
from toollab.features.timeline.views.run_picker import choice
from toollab.text.phrase import LabError
from toollab.ui import markup, messages
from toollab.ui.charts import chart, literal
from toollab.ui.language import say, t
from toollab.ui.markup import COLOURS
from toollab.ui.parts import Parts, pick, show_one_part
from toollab.ui.session import notebook, show_error

Square = tuple[str, str]  # expected, chosen
ROW_PIXELS = 38
PAGE = 16


def _confusion(title: str, counts: Mapping[Square, int], key: str) -> list[Square]:
    """Draws a confusion matrix, and returns the squares that are selected."""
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


def show(experiment: Experiment, results: Results) -> None:
    def outcomes(case: Case) -> list[ScoredReply]:
        found = (results.get((number, case.id)) for number in range(len(experiment.variants)))
        return [result for result in found if result and result.reply]

    changed = [
        case
        for case in experiment.cases
        if len({(result.passed, _chosen(result.calls)) for result in outcomes(case)}) > 1
    ]
    parts: Parts = {
        "all": (t("All questions"), partial(_rows, experiment, results, experiment.cases)),
        "changed": (t("Those that changed"), partial(_rows, experiment, results, changed)),
        "matrix": (t("Confusion matrix"), partial(_matrices, experiment, results)),
    }
    show_one_part(t("View"), parts, key=f"view-{experiment.id}")


def _matrices(experiment: Experiment, results: Results) -> None:
    picked: list[Case] = []
    for number, column in enumerate(st.columns(len(experiment.variants))):
        cells = defaultdict(list)
        for case in experiment.cases:
            if (result := results.get((number, case.id))) and result.reply:
                cells[_chosen(case.expected or []), _chosen(result.calls)].append(case)
        with column:
            counts = {place: len(cases) for place, cases in cells.items()}
            clicked = _confusion(ascii_uppercase[number], counts, experiment.id)
        picked += [case for place in clicked for case in cells[place] if case not in picked]
    if picked:
        _rows(experiment, results, picked)
    else:
        st.caption(t("It counts tools, not arguments. Click a square to see its questions."))


def _chosen(calls: Sequence[Call]) -> str:
    return choice(sorted(call.name for call in calls))


def _rows(experiment: Experiment, results: Results, cases: Sequence[Case]) -> None:
    if not cases:
        replies = sum(result.reply is not None for result in results.values())
        st.caption(
            t("No question got a different tool or mark.")
            if replies == experiment.size
            else t("Some replies are missing. Those that came show no change.")
        )
        return
    first = 0
    if len(cases) > PAGE:
        starts = range(0, len(cases), PAGE)
        pages = {start: f"{start + 1}–{min(start + PAGE, len(cases))}" for start in starts}
        first = pick(st.selectbox, t("Questions"), pages, f"rows-{experiment.id}", 0, width=160)
    widths = [4, *[3] * len(experiment.variants)]
    with st.container(key=f"grid-{experiment.id}", gap=None):
        titles = [t("Question, and what is expected"), *ascii_uppercase]
        for column, title in zip(st.columns(widths), titles, strict=False):
            markup.draw(markup.small(title), column)
        for case in cases[first : first + PAGE]:
            question, *cells = st.columns(widths, vertical_alignment="center")
            expected = _written(case.expected or [])
            markup.draw(markup.paragraph(case.question) + markup.small(expected), question)
            for number, cell in enumerate(cells):
                if result := results.get((number, case.id)):
                    with cell:
                        _cell(experiment, case, result)


def _cell(experiment: Experiment, case: Case, result: ScoredReply) -> None:
    mark = {True: ":green[✓]", False: ":red[✗]", None: ":orange[!]"}[result.passed]
    text = say(result.error) if result.error else _written(result.calls)
    key = f"cell-{experiment.id}-{result.variant}-{case.id}"
    if st.button(f"{mark} {markup.label(text, 80)}", key=key, type="tertiary"):
        try:
            run = experimenting.open_in_timeline(notebook(), experiment, case, result)
        except LabError as error:
            show_error(error)
            return
        stepper.open_at(run.id, len(run.steps) - 1)
        st.switch_page("pages/timeline.py")


def _written(calls: Sequence[Call]) -> str:
    written = (messages.signature(dict(call)) if call.args else call.name for call in calls)
    return "; ".join(written) or t("no tool")
