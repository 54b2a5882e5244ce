"""The settings of the next run."""

from typing import Any

import streamlit as st

from toollab.features.studio.saved import StudioTools
from toollab.models.settings import MAX_ROUNDS, MAX_TEMPERATURE
from toollab.notebook.history import History
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.live_text import saved_text
from toollab.ui.parts import model_badge, pick
from toollab.ui.session import notebook, show_refusal


def show() -> None:
    menu = st.popover(t("Settings"), key="run-settings", on_change="rerun")
    if menu.open:
        with menu, st.container(width=340):
            _settings()


def temperature_slider(options: dict[str, Any]) -> None:
    label = t("Temperature: higher means more random")
    shown = {**options, "value": float(options["value"])}
    st.slider(label, 0.0, MAX_TEMPERATURE, step=0.1, format="%.1f", **shown)


def _settings() -> None:
    history = History.of(notebook())

    def setting(name: str) -> dict[str, Any]:
        value = getattr(history.settings, name)
        return bound(
            f"setting-{name}", value, lambda new: history.change_settings(**{name: new}), "settings"
        )

    model_badge()
    saved_text(
        t("System prompt"),
        lambda: history.settings.system_prompt,
        lambda text: history.change_settings(system_prompt=text),
        "system-prompt",
        rows=2,
        placeholder=t("Standing instructions for the model"),
    )
    saved_text(
        t("Context: JSON that tools get through ToolRuntime. The model never sees it"),
        lambda: history.settings.context,
        lambda text: history.change_settings(context=text),
        "run-context",
        rows=1,
        placeholder='{"user_id": "u1"}',
    )
    temperature_slider(setting("temperature"))
    names = [tool.name for tool in StudioTools.of(notebook()).switched_on]
    meanings = {
        "auto": t("auto: the model decides"),
        "none": t("none: it may not call a tool"),
        "required": t("required: it must call a tool"),
    }
    chosen = history.settings.tool_choice
    choices = {name: meanings.get(name, name) for name in [*meanings, *names, chosen]}
    pick(
        st.selectbox,
        "tool_choice",
        choices,
        "setting-tool_choice",
        chosen,
        lambda new: history.change_settings(tool_choice=new),
        "settings",
    )
    st.slider(
        t("Step cap: how many times the model may reply"), 1, MAX_ROUNDS, **setting("max_rounds")
    )
    show_refusal("settings")
