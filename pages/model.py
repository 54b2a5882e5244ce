from functools import partial

import streamlit as st

from toollab.features.classroom.views import hosting, student_view
from toollab.features.model_setup.views import builtin_setup
from toollab.models import presets
from toollab.models.builtin import download, weights
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import say, t
from toollab.ui.parts import model_badge, pick
from toollab.ui.session import attempt, callback, notebook, show_refusal
lazy from toollab.models import endpoint

OTHER = presets.Preset("", "")


def built_in_model() -> None:
    markup.draw(markup.subheading(t("The built-in model")))
    st.markdown(
        t(
            "{model} is a small, real model that runs on this computer, free and offline. It makes "
            "mistakes, and seeing them is part of the lesson.",
            model=weights.MODEL_NAME,
        )
    )
    if notebook().preferences.uses_endpoint:
        st.button(
            t("Use the built-in model"), on_click=lambda: notebook().prefer(uses_endpoint=False)
        )
    if weights.is_installed():  # which goes by the file's size alone
        markup.draw(markup.notice(t("It is installed."), "success"))
        st.caption(t("To share it on a USB stick, run `toollab model save FILE`."))
        st.caption(t("If it does not start, `toollab model fetch` checks its file and mends it."))
        return
    st.text_input(
        t("Mirror, if you cannot reach huggingface.co (optional)"),
        placeholder="https://hf-mirror.com",
        **bound(
            "mirror",
            notebook().preferences.mirror,
            lambda url: notebook().prefer(mirror=url.strip()),
        ),
    )
    builtin_setup.download_button()
    st.caption(
        t(
            "It takes {size} GB of disk once it is converted.",
            size=f"{weights.MODEL_BYTES / 1e9:.1f}",
        )
    )
    builtin_setup.show_download(even_with_endpoint=True)
    with (
        st.expander(t("I have the file on a USB stick"), key="usb-panel"),
        st.form("usb", border=False),
    ):
        path = st.text_input(
            t("Path of the file or its folder"), placeholder="E:\\", key="usb-path"
        )
        if st.form_submit_button(t("Check and install it")) and path.strip():
            download.start_load(path)
            st.rerun()


def own_endpoint() -> None:
    markup.draw(markup.subheading(t("An API key, or your own server")))
    saved = notebook().preferences
    in_use = presets.preset_for(saved.base_url) or OTHER if saved.base_url else presets.PRESETS[0]
    options = {preset.name: preset for preset in [*presets.PRESETS, OTHER]}
    other = t("Another OpenAI-compatible endpoint")
    titles = {name: name or other for name in options}
    name = pick(st.selectbox, t("Provider"), titles, "provider", in_use.name)
    preset = options[name]
    is_saved = preset is in_use and bool(saved.base_url)
    if preset.advice:
        st.caption(say(preset.advice))
    typed_url = st.text_input(
        t("Base URL"),
        saved.base_url if is_saved else preset.base_url,
        key=f"url-{name}",
        persist_state="session",
    )
    url = ""
    if typed_url.strip() and attempt("url", presets.clean_url, typed_url):
        url = presets.clean_url(typed_url)
    show_refusal("url")
    _key_field(url)
    model = _model_field(f"model-{name}", saved.model_name if is_saved else preset.model, url)
    with st.container(horizontal=True):
        testing = st.button(t("Test it and use it"), type="primary", disabled=not url)
        listing = st.button(t("List the models"), disabled=not url)
    if testing or listing:
        with st.spinner(t("Waiting for the endpoint")):
            worked = attempt("endpoint", _test if testing else _list, url, model)
        if worked:
            st.rerun()
    show_refusal("endpoint")
    if result := st.session_state.pop("endpoint-result", None):
        markup.draw(result)


def _model_field(key: str, usual: str, url: str) -> str:
    """A text field, since a selectbox drops what was typed in it at a click elsewhere."""
    listed: list[str] = st.session_state.get(f"models-{url}", [])
    if not st.session_state.setdefault(key, usual) and listed:
        st.session_state[key] = listed[0]
    model = st.text_input(
        t("Model name"),
        placeholder=t("Type a name, or list the models"),
        key=key,
        persist_state="session",
    )
    if listed:
        fill_in = partial(st.session_state.__setitem__, key)
        names = {name: name for name in listed}
        pick(st.selectbox, t("The endpoint's models"), names, "listed-model", model, fill_in)
    return model


def _key_field(url: str) -> None:
    def keep() -> None:
        # Out of the page at once, and tied to the address that it was typed for.
        typed, st.session_state["key"] = st.session_state["key"], ""
        notebook().keys[url] = presets.clean_key(typed)

    st.text_input(
        t("API key"),
        type="password",
        key="key",
        autocomplete="off",
        disabled=not url,
        placeholder=t("A key is set for this address")
        if url and notebook().account.key_for(url)
        else "",
        on_change=callback("endpoint", keep),
    )
    text = t("The key goes only to this address, and is forgotten when ToolLab closes.")
    preset = presets.preset_for(url)
    if preset and preset.key_variable:
        text += " " + t(
            "To keep it, put `{variable}=...` in a file named `.env`.", variable=preset.key_variable
        )
    st.caption(text)


def _test(url: str, model: str) -> None:
    if endpoint.can_call_tools(endpoint.connect(url, model, notebook().account.key_for(url))):
        result = markup.notice(
            t("Connected. This model can call tools, and now answers your questions."), "success"
        )
    else:
        text = t(
            "Connected, but the model did not call the test tool. It now answers your questions, "
            "but it may not support tools, or the server may have them switched off."
        )
        result = markup.notice(text, "warning")
    notebook().prefer(uses_endpoint=True, base_url=url, model_name=model.strip())
    st.session_state["endpoint-result"] = result


def _list(url: str, _: str) -> None:
    models = endpoint.list_models(url, notebook().account.key_for(url))
    st.session_state[f"models-{url}"] = models
    if not models:
        raise LabError("The endpoint lists no model. Load or pull one first.")
    st.session_state["endpoint-result"] = markup.notice(
        t("Found {count} models. Pick one above.", count=len(models)), "success"
    )


with st.container(horizontal=True, vertical_alignment="center"):
    st.subheader(t("Who answers your questions?"), anchor=False, width="content")
    model_badge()
if (room := hosting.room()) and (student := hosting.student()):
    student_view.show_model(room, student)
    st.stop()
left, right = st.columns(2, gap="medium", border=True)
with left:
    built_in_model()
with right:
    own_endpoint()
