"""A false claim as a card: read the code, run it, and only then read why."""

import functools
import platform
from collections.abc import Sequence
from importlib import metadata

import streamlit as st

from toollab.features.course import claims
from toollab.features.course.claims import CLAIMS, Claim
from toollab.ui import markup
from toollab.ui.language import language, t


def show(ids: Sequence[str], place: str = "") -> None:
    """Draws these cards. `place` is needed only to show the same card twice on one page."""
    for name in ids:
        key = f"claim-{place}-{name}"
        with st.container(border=True, key=key):
            _card(CLAIMS[name], key)


@st.fragment
def _card(claim: Claim, key: str) -> None:
    st.markdown(f":gray-badge[{t('Often said')}] **{claim.claim[language()]}**")
    code, outcome = st.columns([4, 3])
    code.code(claim.code, wrap_lines=True)
    with outcome:
        with st.container(horizontal=True, vertical_alignment="center"):
            clicked = st.button(t("Run the code"), icon=":material/play_arrow:", key=f"{key}-run")
            st.caption(_versions(claim.packages))
        if clicked:
            with st.spinner(t("Running it in a fresh Python")):
                st.session_state[f"{key}-result"] = claims.run(claim)
        if result := st.session_state.get(f"{key}-result"):
            _show_result(claim, result)
        else:
            st.caption(t("Guess first: if the claim is true, what will this print?"))


def _show_result(claim: Claim, result: claims.SnippetOutput) -> None:
    if result.output:
        markup.draw(markup.block(result.output))
    if not claims.is_conclusive(claim, result):
        text = t("The code could not finish. This computer may be busy: run it again.")
        markup.draw(markup.notice(text, "error"))
    elif not claim.is_refuted_by(result.output, result.cut_off):
        text = t(
            "The installed version behaves differently from the one this card was written for, "
            "so its explanation is left out. Trust the output above."
        )
        markup.draw(markup.notice(text, "warning"))
    else:
        if result.cut_off:
            text = t(
                "Still running after {seconds} seconds, so ToolLab stopped it.",
                seconds=claims.HANG_SECONDS,
            )
            markup.draw(markup.notice(text, "warning"))
        st.markdown(f":red-badge[{t('The claim is false')}]  \n{claim.explanation[language()]}")


@functools.cache
def _versions(packages: tuple[str, ...]) -> str:
    versions = [f"{name} {metadata.version(name)}" for name in packages]
    return " · ".join(versions or [f"Python {platform.python_version()}"])
