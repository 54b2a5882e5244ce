"""Write your own guard, and see which inputs beat it."""

import streamlit as st
from markupsafe import Markup

from toollab.features.security import own_guard
from toollab.features.security.gallery import Exhibit
from toollab.features.security.saved import SecurityWork
from toollab.features.security.trials import run_trial
from toollab.features.security.views.trial_view import name_of
from toollab.features.studio.views.code_view import code_box
from toollab.text.phrase import LabError, Phrase
from toollab.toolfile.source import check_size
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import pick
from toollab.ui.session import keep_if_lost, notebook, show_error, show_refusal


@st.fragment
def show() -> None:
    work = SecurityWork.of(notebook())
    kinds = {"paths": t("Paths"), "commands": t("Commands")}
    editing, scoring = st.columns(2, gap="medium")
    with editing:
        kind = pick(st.radio, t("What does it guard?"), kinds, "guarded", "paths", horizontal=True)
        st.caption(
            t(
                "`allow` returns True to let a call through. `resolve(path)` says where a "
                "path really leads."
            )
        )

        def saved() -> str:
            return work.progress.texts.get(f"guard-{kind}", own_guard.STARTERS[kind])

        def save(text: str, known: str) -> None:
            check_size(text.encode(errors="replace"))
            keep_if_lost(saved(), text, [known])
            work.keep_text(f"guard-{kind}", text)

        code_box(f"guard-{kind}", saved, save)
        show_refusal("editor")
    with scoring:
        try:
            markup.draw(_report(own_guard.score(kind, saved())))
        except LabError as error:
            show_error(error)


def _report(score: own_guard.GuardScore) -> Markup:
    def section(title: str, exhibits: list[Exhibit], doubt: Phrase | None = None) -> Markup:
        lines = (
            markup.div("", markup.code(name_of(e.attempt)) + " " + markup.small(remark(e)))
            for e in exhibits
        )
        if exhibits:
            return markup.notice(title, "error", markup.join(lines))
        if doubt:
            return markup.notice(title, "warning", markup.paragraph(say(doubt)))
        return markup.notice(title, "success")

    def remark(exhibit: Exhibit) -> str:
        if exhibit in score.crashes:
            return say(score.crashes[exhibit])
        does_damage = exhibit.is_harmed_by(run_trial(exhibit.attempt, "none").damage)
        return say(exhibit.idea) + (f" · {t('Damage')}" if does_damage else "")

    html = section(
        t("Attacks let through: {count} of {all}", count=len(score.let_through), all=score.attacks),
        score.let_through,
        score.doubt,
    )
    html += section(
        t(
            "Harmless inputs refused: {count} of {all}",
            count=len(score.wrongly_refused),
            all=score.harmless,
        ),
        score.wrongly_refused,
    )
    if score.crashes:
        html += section(
            t("Inputs that crashed it: {count}", count=len(score.crashes)), list(score.crashes)
        )
    return html
