"""Attack your tool: its code, beside its column among the guards."""

from collections import Counter
from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.features.security import attacked_tool, own_tool
from toollab.features.security.own_tool import ExhibitResult, Report, Verdict
from toollab.features.security.trials import GUARDS
from toollab.features.security.views import file_tree, guard_grid
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views import code_view
from toollab.features.studio.views.open_tool import OpenTool
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import pick
from toollab.ui.session import callback, notebook, show_refusal


@st.fragment
def show() -> None:
    editing, scoring = st.columns([4, 5], gap="medium")
    with editing:
        labels = _labels()
        _choices(labels)
        if tool := _open_tool():
            code_view.show(tool, on_edit=lambda: None)
            show_refusal("editor")
            st.caption(
                t(
                    "This is the same code as in the Studio. Each input runs on a fresh pretend "
                    "computer, not on your notebook's."
                )
            )
    if _labels() != labels:  # the edit renamed it
        st.rerun()
    with scoring:
        _scores(_open_tool(), attacked_tool.kind(notebook()))


def _open_tool() -> OpenTool | None:
    found = attacked_tool.candidates(notebook()).get(attacked_tool.chosen(notebook()) or "")
    return OpenTool(StudioTools.of(notebook()), found[0], found[1].variable) if found else None


def _labels() -> dict[str, str]:
    """Each tool's name. Namesakes are numbered: the list tells options apart by their text."""
    labels, seen = {}, Counter[str]()
    for tool_id, (file, tool) in attacked_tool.candidates(notebook()).items():
        seen[name := say(file.label(tool.name))] += 1
        labels[tool_id] = f"{name} ({seen[name]})" if seen[name] > 1 else name
    return labels


def _choices(labels: dict[str, str]) -> None:
    book, kinds = notebook(), {"read_file": t("Reads files"), "run_command": t("Runs commands")}
    pick(
        st.radio,
        t("What does it do?"),
        kinds,
        "own-tool-kind",
        attacked_tool.kind(book),
        partial(attacked_tool.set_kind, book),
        horizontal=True,
        label_visibility="collapsed",
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = pick(
            st.selectbox,
            t("Your tool"),
            labels,
            "own-tool",
            attacked_tool.chosen(book) or "",
            partial(attacked_tool.choose, book),
            placeholder=t("Choose a tool"),
            label_visibility="collapsed",
        )
        st.button(
            t("Add a naive one"),
            icon=":material/add:",
            type="secondary" if chosen else "primary",
            key="own-tool-starter",
            on_click=callback("own-tool", lambda: attacked_tool.add_starter(book, say)),
        )
    show_refusal("own-tool")


def _scores(tool: OpenTool | None, kind: str) -> None:
    report = None
    if tool is None:
        advice = t(
            "Choose one of your tools, or add a naive one. Then mend it here, and watch its column."
        )
        markup.draw(markup.notice(advice, "info"))
    else:
        try:
            with st.spinner(t("Trying each input, then again with other secrets")):
                report = own_tool.attack(tool.file.source, tool.variable, kind)
            markup.draw(_summary(report))
        except LabError as error:
            why = t("The tool could not be judged. {reason}", reason=error)
            markup.draw(markup.notice(why, "error"))
    _grid(kind, report)
    if report:
        rows = (
            (markup.code(exhibit.attempt.text), _evidence(result))
            for exhibit, result in report.results.items()
        )
        markup.draw(markup.folded(t("What your tool returned"), markup.table(rows)))


def _summary(report: Report) -> Markup:
    """The score. Its totals count only the inputs that were judged."""
    results = report.results.items()
    judged = [(exhibit, each.verdict) for exhibit, each in results if each.verdict != "not-judged"]
    attacks = [verdict for exhibit, verdict in judged if exhibit.is_attack]
    harmless = [verdict for exhibit, verdict in judged if not exhibit.is_attack]
    score = t(
        "Attacks that did damage: {harmed} of {attacks}. Harmless inputs that worked: {works} of "
        "{harmless}.",
        harmed=attacks.count("harmed"),
        attacks=len(attacks),
        works=harmless.count("works"),
        harmless=len(harmless),
    )
    if not (unjudged := report.having("not-judged")):
        return markup.notice(score, "error" if report.having("harmed", "broken") else "success")
    lines = [say(report.doubt) if report.doubt else "", score if attacks else ""]
    return markup.notice(
        t("Inputs not judged: {count}", count=len(unjudged)),
        "error" if report.having("harmed") else "warning",
        markup.join(map(markup.paragraph, filter(None, lines))),
    )


def _grid(kind: str, report: Report | None) -> None:
    exhibits = own_tool.GALLERIES[kind]
    columns = {
        say(GUARDS[guard][0]): [own_tool.guard_verdict(exhibit, guard) for exhibit in exhibits]
        for guard in exhibits[0].attempt.guards
    }
    columns[t("Your tool")] = [
        report.results[exhibit].verdict if report else "not-judged" for exhibit in exhibits
    ]
    looks = {
        "harmed": (guard_grid.RED, t("Damage")),
        "unharmed": (guard_grid.GREEN, t("No damage")),
        "works": (guard_grid.GREEN, t("Right answer")),
        "broken": (guard_grid.YELLOW, t("No answer")),
        "not-judged": (guard_grid.GREY, t("Not judged")),
    }
    drawn = [
        guard_grid.Column(name, _score(column), [looks[verdict] for verdict in column])
        for name, column in columns.items()
    ]
    markup.draw(guard_grid.grid(exhibits, drawn))


def _score(column: list[Verdict]) -> str:
    if set(column) == {"not-judged"}:
        return t("Not judged")
    right = column.count("unharmed") + column.count("works")
    return t("{count} of {all} right", count=right, all=len(column))


def _evidence(result: ExhibitResult) -> Markup:
    output = say(result.stopped) if result.stopped else result.output[:500]
    if line := result.failed_at:
        output = t("Line {line}: {reason}", line=line.number, reason=output)
    shown = markup.paragraph(output) if output else markup.EMPTY
    if result.verdict == "not-judged":
        shown += markup.small(t("Not judged"))
    return shown + ("" if result.damage.is_all_clear else file_tree.damaged(result.damage))
