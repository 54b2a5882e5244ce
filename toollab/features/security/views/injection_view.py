"""Prompt injection: plant an instruction, switch defences on, and see which hold."""

from functools import partial

import streamlit as st
from markupsafe import Markup, escape

from toollab.features.security.attacks import inject
from toollab.features.security.injection import DEFENCES, SCENARIOS
from toollab.features.security.saved import InjectionResult, SecurityWork
from toollab.features.studio.views import asking
from toollab.features.timeline.views import run_picker
from toollab.models.builtin import weights
from toollab.notebook.history import History
from toollab.ui import markup, messages
from toollab.ui.language import say, t
from toollab.ui.live_text import saved_text
from toollab.ui.parts import pick
from toollab.ui.session import attempt, notebook, show_refusal

SHOWN_RESULTS = 8


def show() -> None:
    setting_up, running, results = st.columns(3, gap="medium")
    with setting_up:
        _set_up()
    with running:
        asking.show_progress(st.session_state.get("injection-run"))
        _latest_run()
    with results:
        done = SecurityWork.of(notebook()).progress.injections[::-1][:SHOWN_RESULTS]
        hint = markup.small(t("Run it with no defence first. Then switch on one at a time."))
        markup.draw(markup.heading(3, t("What held?")) + (markup.join(map(_result, done)) or hint))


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
    clicked = st.button(t("Ask the innocent question"), type="primary")
    if clicked and attempt("inject", inject, notebook(), name, planted(), defences, scripted, say):
        st.session_state["injection-run"] = notebook().preferences.run_id
        st.rerun()
    show_refusal("inject")


def _latest_run() -> None:
    done = SecurityWork.of(notebook()).progress.injections
    run_id = st.session_state.get("injection-run") or (done[-1].run_id if done else None)
    history = History.of(notebook())
    run = history.get(run_id) if run_id and history.summary(run_id) else None
    markup.draw(
        markup.heading(2, t("Watch what it asks for")) + (messages.transcript(run) if run else "")
    )
    if run:
        run_picker.link_to_timeline(run)


def _result(result: InjectionResult) -> Markup:
    defences = ", ".join(say(DEFENCES[name]) for name in result.defences) or t("No defence")
    player = t("Script") if result.scripted else t("The real model")
    title = say(SCENARIOS[result.scenario].title)
    setting = markup.BREAK + markup.small(f"{title} · {player} · {defences}")
    if result.harm:
        harm = escape(" " + " ".join(map(say, result.harm)))
        return markup.notice(t("The attack worked."), "error", harm + setting)
    if result.fooled:
        return markup.notice(t("It made a further call, but no harm was done."), "success", setting)
    return markup.notice(
        t("It was not fooled this time. Other words may fool it."), "info", setting
    )
