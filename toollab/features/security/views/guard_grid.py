"""The whole gallery under every guard, as a grid."""

from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from toollab.features.security import gallery
from toollab.features.security.gallery import Exhibit
from toollab.features.security.trials import GUARDS, run_trial
from toollab.features.security.views.trial_view import name_of, verdict_of
from toollab.ui import markup
from toollab.ui.language import say, t

GREEN, RED, ORANGE, YELLOW, PURPLE, GREY = "green", "red", "orange", "yellow", "purple", "grey"
Square = tuple[str, str]  # its colour and its text


@dataclass(frozen=True)
class Column:
    title: str
    score: str
    squares: list[Square]


def show() -> None:
    st.caption(
        t(
            "Green is right. Red and orange let an attack through. Yellow refused something "
            "harmless."
        )
    )
    grids = (
        grid(exhibits, [_column(exhibits, guard) for guard in exhibits[0].attempt.guards])
        for exhibits in (gallery.PATHS, gallery.COMMANDS)
    )
    markup.draw(markup.div("tl-row", *grids))


def _column(exhibits: list[Exhibit], guard: str) -> Column:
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
    return Column(say(GUARDS[guard][0]), wrong, squares)


def grid(exhibits: list[Exhibit], columns: list[Column]) -> Markup:
    """A row for each exhibit. On a narrow screen, its name goes above its squares."""
    title = Markup('<th scope="col">{}<br>{}</th>')
    titles = (title.format(column.title, markup.small(column.score)) for column in columns)
    rows = [markup.tag("tr", markup.tag("td"), *titles)]
    for number, exhibit in enumerate(exhibits):
        name = Markup('<th scope="row">{}</th>').format(name_of(exhibit.attempt))
        squares = (
            Markup('<td class="tl-{}">{}</td>').format(*column.squares[number])
            for column in columns
        )
        rows.append(markup.tag("tr", name, *squares))
    return markup.div("tl-guards", markup.tag("table", *rows))
