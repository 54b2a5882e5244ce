"""Branch a run at one step, with a changed message, description or model."""

import streamlit as st

from toollab.features.timeline.forking import ForkChange, descriptions_in, fork
from toollab.features.timeline.starting import Player
from toollab.features.timeline.views import reply_form
from toollab.features.timeline.views.refusals import show_refusal_of
from toollab.models.builtin import weights
from toollab.models.student import Written
from toollab.runs.record import Run, SavedStep
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.parts import pick, source_label
from toollab.ui.session import notebook


def button(run: Run, step: int) -> None:
    if st.button(t("Fork here"), icon=":material/call_split:", disabled=run.status == "running"):
        st.dialog(t("Fork at step {number}", number=step + 1), width="medium")(_form)(run, step)


def _form(run: Run, index: int) -> None:
    step, players = run.steps[index], _players()
    st.caption(t("The steps before this one are kept, and the original run stays as it is."))
    key, first = f"fork-{run.id}-{index}", next(iter(players))
    player = pick(st.selectbox, t("Who replies from here on?"), players, f"{key}-player", first)
    with st.form(key, border=False):
        message = _message(step, key)
        with st.expander(t("Change a description")):
            descriptions = {
                name: st.text_area(
                    markup.label(name), text, key=f"fork-{run.id}-{name}", height="content"
                )
                for name, text in descriptions_in(run).items()
            }
        forking = st.form_submit_button(t("Fork and compare"), type="primary")
    if forking:
        try:
            fork(notebook(), run, ForkChange(index, player, message, descriptions))
        except LabError as refusal:
            show_refusal_of(refusal)
        else:
            st.switch_page("pages/compare.py")


def _message(step: SavedStep, key: str) -> Written | None:
    """The step as the student rewrote it, or None if they did not."""
    calls = [(str(call["name"]), reply_form.as_text(call["args"])) for call in step.calls]
    kind = markup.CLASS_NAMES[step.type]
    text = step.text if calls else st.text_area(kind, step.text, key=f"{key}-text")
    edited = []
    for number, (name, arguments) in enumerate(calls, start=1):
        left, right = st.columns([1, 2])
        label = t("Tool for call {number}", number=number)
        tool = left.text_input(label, name, key=f"{key}-tool-{number}")
        label = t("Arguments of call {number}", number=number)
        edited.append((tool, right.text_input(label, arguments, key=f"{key}-arguments-{number}")))
    if step.type == "ai":
        st.caption(t("Leave it unchanged to have the model write this reply again."))
    return None if (text, edited) == (step.text, calls) else (text, edited)


def _players() -> dict[Player, str]:
    chosen, players = notebook().preferences, dict[Player, str]()
    if weights.is_installed():
        players["built-in"] = source_label("built-in", weights.MODEL_NAME)
    if chosen.uses_endpoint or (chosen.model_name and notebook().account.may_choose_model):
        endpoint: dict[Player, str] = {"endpoint": chosen.model_name}
        players = endpoint | players if chosen.uses_endpoint else players | endpoint
    return players | {"student": source_label("student", "")}
