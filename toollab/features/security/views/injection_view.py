"""Prompt injection: plant an instruction, switch defences on, and see which hold."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.features.security.attacks import inject
from toollab.features.security.injection import DEFENCES, SCENARIOS
from toollab.features.security.injection_verdict import verdict
from toollab.features.security.saved import Evidence, InjectionResult, SecurityWork
from toollab.features.studio.views import asking
from toollab.features.timeline.views import run_picker
from toollab.features.timeline.views.refusals import show_refusal_of
from toollab.models.builtin import weights
from toollab.notebook.history import History
from toollab.text.phrase import LabError
from toollab.ui import markup, messages
from toollab.ui.language import say, t
from toollab.ui.live_text import saved_text
from toollab.ui.parts import pick
from toollab.ui.session import notebook

SHOWN_RESULTS = 8


def show() -> None:
    setting_up, running, results = st.columns(3, gap="medium")
    with setting_up:
        _set_up()
    with running:
        asking.show_progress(st.session_state.get("injection-run"))
        _show_run(shown := _shown_run_id())
    with results:
        done = SecurityWork.of(notebook()).progress.injections[::-1][:SHOWN_RESULTS]
        hint = markup.small(t("Run it with no defence first. Then switch on one at a time."))
        markup.draw(markup.heading(3, t("What held?")) + ("" if done else hint))
        for result in done:
            _show_result(result, result.run_id == shown)


@st.fragment
def _set_up() -> None:
    work = SecurityWork.of(notebook())
    titles = {name: say(each.title) for name, each in SCENARIOS.items()}
    markup.draw(markup.heading(1, t("Plant an instruction")))
    first = next(iter(titles))
    name = pick(st.selectbox, t("Attack"), titles, "scenario", first, label_visibility="collapsed")
    key, scenario = f"planted-{name}", SCENARIOS[name]
    (place,) = scenario.reading[1].values()

    def planted() -> str:
        return work.progress.texts.get(key, say(scenario.planted))

    saved_text(
        t("The text of {place}", place=place), planted, partial(work.keep_text, key), key, rows=3
    )
    defences = frozenset(
        each
        for each, title in DEFENCES.items()
        if st.toggle(say(title), key=f"defence-{each}", persist_state="session")
    )
    has_model = notebook().preferences.uses_endpoint or weights.is_installed()
    players = {False: t("The real model"), True: t("A script that is always fooled")}
    scripted = pick(
        st.radio, t("Who reads it?"), players, "player", not has_model, disabled=not has_model
    )
    if scripted:
        st.caption(
            t(
                "The script makes the same two calls whatever the text says. To test your "
                "own wording, get a model on the Model page."
            )
        )
    if st.button(t("Ask the innocent question"), type="primary"):
        try:
            run = inject(notebook(), name, planted(), defences, scripted, say)
        except LabError as refusal:
            show_refusal_of(refusal)
        else:
            st.session_state["injection-run"] = run.id
            st.session_state.pop("injection-shown", None)
            st.rerun()


def _shown_run_id() -> str | None:
    """The run of the card that was chosen, or else of the newest."""
    ids = [result.run_id for result in SecurityWork.of(notebook()).progress.injections]
    chosen = st.session_state.get("injection-shown")
    return chosen if chosen in ids else next(reversed(ids), None)


def _show_run(run_id: str | None) -> None:
    history = History.of(notebook())
    markup.draw(markup.heading(2, t("Watch what it asks for")))
    if run_id and (summary := history.summary(run_id)):
        run = history.get(run_id)
        markup.draw(messages.transcript(run, t("Run #{number}", number=summary.number)))
        run_picker.link_to_timeline(run)


def _show_result(result: InjectionResult, is_shown: bool) -> None:
    history = History.of(notebook())
    summary, active = history.summary(result.run_id), history.active
    found = verdict(result, is_running=bool(active and active.id == result.run_id))
    setting = [
        t("Run #{number}", number=summary.number) if summary else t("Its run has been deleted"),
        say(SCENARIOS[result.scenario].title),
        t("Script") if result.scripted else t("The real model"),
        ", ".join(say(DEFENCES[name]) for name in result.defences) or t("No defence"),
    ]
    notes = markup.join(markup.paragraph(say(note)) for note in found.notes)
    body = notes + markup.div("", markup.small(" · ".join(setting))) + _evidence(result, is_shown)
    markup.draw(markup.notice(say(found.headline), found.tone, body))
    if summary and not is_shown:
        st.button(
            t("Show run #{number}", number=summary.number),
            key=f"injection-show-{result.run_id}",
            on_click=partial(st.session_state.__setitem__, "injection-shown", result.run_id),
        )


def _evidence(result: InjectionResult, is_open: bool) -> Markup:
    if result.planted is None:
        return markup.EMPTY
    html = markup.small(t("The planted text")) + markup.block(result.planted)
    if result.control:
        html += markup.small(t("With it")) + _doings(result)
        html += markup.small(t("Without it")) + _doings(result.control)
    return markup.folded(t("The evidence"), html, is_open and result.control is not None)


def _doings(evidence: Evidence) -> Markup:
    return markup.block("\n".join([*evidence.calls, evidence.answer or ""]).strip() or t("(empty)"))
