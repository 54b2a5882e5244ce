from pathlib import Path

import streamlit as st
from markupsafe import Markup, escape

from toollab.features.course import reference
from toollab.features.course.claims import CLAIMS
from toollab.features.course.reference import ChecklistItem, Review, Stage, Topic, Trouble
from toollab.features.course.text import Text
from toollab.features.course.views import claim_cards
from toollab.features.studio.saved import StudioTools
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import Parts, show_one_part
from toollab.ui.session import notebook

SHOWN_FAILURES = 5


def _show_checklist() -> None:
    tools = reference.review(StudioTools.of(notebook()))
    st.markdown(t("Go through these before you give a tool to a model."))
    if tools.checked:
        text = t("Checked against your switched-on tools: {names}", names=", ".join(tools.checked))
        markup.draw(markup.small(text))
    elif not tools.broken:
        markup.draw(
            markup.notice(t("Switch on a tool in the Studio to have it checked here."), "info")
        )
    if tools.broken:
        text = t(
            "Not checked, because of an error in the code: {names}. The Studio shows where.",
            names=", ".join(tools.broken),
        )
        markup.draw(markup.notice(text, "error"))
    topics = [_topic(topic, tools) for topic in reference.load().checklist]
    markup.draw(markup.div("tl-checklist", *topics))


def _show_symptoms() -> None:
    st.markdown(t("When a run goes wrong, work from the top: each step relies on those before it."))
    query = _search_box("symptoms")
    stages = enumerate(reference.load().debugging, 1)
    _show_found(
        "tl-symptoms", markup.join(_stage(number, stage, query) for number, stage in stages)
    )


def _show_glossary() -> None:
    query = _search_box("glossary")
    terms = [
        markup.tag("div", markup.tag("dt", _html(term.name)), markup.tag("dd", _html(term.meaning)))
        for term in reference.load().glossary
        if reference.matches(query, term.name, term.meaning)
    ]
    _show_found("tl-glossary", markup.tag("dl", *terms) if terms else markup.EMPTY)


def _show_claims() -> None:
    st.markdown(t("Tutorials repeat all of these. Run each on the LangChain installed here."))
    claim_cards.show(list(CLAIMS))


def _topic(topic: Topic, tools: Review) -> Markup:
    checks = markup.join(_check(check, tools) for check in topic.checks)
    return markup.tag("section", markup.subheading(topic.title[language()]), checks)


def _check(check: ChecklistItem, tools: Review) -> Markup:
    failures = tools.failures(check)
    if not check.rules:
        kind, icon, status = "info", "human", t("Yours to judge: the linter cannot")
    elif failures:
        names = ", ".join(dict.fromkeys(name for name, _ in failures))
        kind, icon, status = "warning", "warning", t("The linter flags: {names}", names=names)
    elif tools.checked:
        kind, icon, status = "success", "success", t("The linter flags none of your tools")
    else:
        kind, icon, status = "info", "info", t("The linter checks this")
    details = [
        markup.div("tl-finding", markup.code(name), escape(f" {say(f.reason)} {say(f.fix)}"))
        for name, f in failures[:SHOWN_FAILURES]
    ]
    body = markup.div("", markup.div("", _html(check.text)), markup.small(status), *details)
    return markup.div(f"tl-check tl-{kind}", markup.icon(icon), body)


def _stage(number: int, stage: Stage, query: str) -> Markup:
    rows = [
        _row(trouble)
        for trouble in stage.troubles
        if reference.matches(query, stage.title, trouble.symptom, trouble.cause, trouble.fix)
    ]
    heading = markup.heading(number, stage.title[language()])
    return heading + markup.join(rows) if rows else markup.EMPTY


def _row(trouble: Trouble) -> Markup:
    """A symptom's three cells. Each has its own label, so that they can stack on a phone."""
    cells = {
        t("What you see"): trouble.symptom,
        t("Likely cause"): trouble.cause,
        t("What to try"): trouble.fix,
    }
    html = [markup.div("", markup.small(label), _html(text)) for label, text in cells.items()]
    return markup.div("tl-trouble", *html)


def _search_box(part: str) -> str:
    return st.text_input(
        t("Search this list"),
        placeholder=t("Search this list"),
        icon=":material/search:",
        label_visibility="collapsed",
        live=True,
        width=420,
        key=f"reference-search-{part}",
    )


def _show_found(classes: str, html: Markup) -> None:
    nothing = markup.notice(t("Nothing here matches. Try fewer words."), "info")
    markup.draw(markup.div(classes, html or nothing))


def _html(text: Text) -> Markup:
    return markup.inline(text[language()])


PARTS: Parts = {
    "checklist": (t("Design checklist"), _show_checklist),
    "symptoms": (t("Symptoms and fixes"), _show_symptoms),
    "glossary": (t("Glossary"), _show_glossary),
    "claims": (t("False claims"), _show_claims),
}

markup.draw(markup.style(Path(__file__).with_suffix(".css")))
show_one_part(t("Reference"), PARTS, key="reference-part")
