"""How each variant of the student's own experiment differs from the Studio."""

from dataclasses import replace
from string import ascii_uppercase

import streamlit as st

from toollab.features.experiments import following
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import DOCSTRING, MAX_VARIANTS, SetUp, VariantChange
from toollab.features.experiments.views.new_ids import next_id
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views.run_settings import temperature_slider
from toollab.models.choice import ModelChoice
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.live_text import saved_text
from toollab.ui.parts import model_name, pick
from toollab.ui.session import callback, notebook


def show_all(studio: SetUp) -> None:
    experiments = Experiments.of(notebook())
    changes = experiments.draft.changes
    for letter, change in zip(ascii_uppercase[1:], changes, strict=False):
        _show(letter, following.followed(change, _studio_tools()), studio)
    if experiments.has_waiting_variant:
        text = t("A variant is back from the bin. It appears here when you remove another.")
        markup.draw(markup.notice(text, "info"))
    new = next_id("variant", lambda one: any(change.id == one for change in changes))
    st.button(
        t("Add a variant"),
        icon=":material/add:",
        type="tertiary",
        disabled=len(changes) + 1 >= MAX_VARIANTS,
        key=f"add-variant-{new}",
        on_click=callback("page", lambda: experiments.add_variant(new)),
    )


def _show(letter: str, change: VariantChange, studio: SetUp) -> None:
    title = t("{letter}: change descriptions, tools or the model", letter=letter)
    key = f"variant-{change.id}"
    st.session_state[key] = st.session_state.get(key, False)  # or a new title would close it
    panel = st.expander(title, key=key, on_change="rerun")
    if panel.open:
        with panel:
            _tools(change, studio)
            _model(change, studio)
            # Not in a callback, which would run before the fields have saved their last keys.
            if st.button(t("Remove"), key=f"once-remove-{change.id}"):
                if removed := Experiments.of(notebook()).remove_variant(change.id):
                    st.session_state["deleted-variant"] = removed  # for deleting.notice
                st.rerun()
    _unused_wording(letter, change)


def _studio_tools() -> following.Tools:
    return following.tools_by_id(StudioTools.of(notebook()))


def _latest(variant_id: str) -> VariantChange:
    return following.followed(Experiments.of(notebook()).variant(variant_id), _studio_tools())


def _save(variant_id: str, **fields: object) -> None:
    changed = _latest(variant_id).model_copy(update=fields)
    Experiments.of(notebook()).save_variant(following.followed(changed, _studio_tools()))


def _tools(change: VariantChange, studio: SetUp) -> None:
    tools = _studio_tools()
    ids = {change.name_of(key): key for key in change.tools or []}
    ids |= {tool.entry.name: tool_id for tool_id, tool in tools.items()}

    def save(names: list[str]) -> None:
        chosen = [ids[name] for name in names if name in ids]
        _save(change.id, tools=None if names == studio.tools else chosen)

    own = studio.tools if change.tools is None else list(map(change.name_of, change.tools))
    names = st.multiselect(
        t("Tools, in order"), ids, **bound(f"tools-{change.id}", own, save, passed_as="default")
    )
    if not (known := {ids[name]: name for name in names if ids[name] in tools}):
        return
    first = next(iter(known))
    tool_id = pick(st.selectbox, t("Reword this tool"), known, f"reword-{change.id}", first)
    if (form := tools[tool_id].form) is None:
        st.caption(t("Mend or reset {name} first.", name=markup.label(known[tool_id])))
        return
    _text(change.id, tool_id, DOCSTRING, t("Docstring"), form.description)
    for field in form.parameters:
        label = t("Field description of {name}", name=field.name)
        _text(change.id, tool_id, field.name, label, field.description)


def _text(variant_id: str, tool_id: str, parameter: str, label: str, original: str) -> None:
    def save(text: str) -> None:
        everything = _latest(variant_id).descriptions
        texts = {**everything.get(tool_id, {}), parameter: text}
        if text == original:  # so that it follows later edits in the Studio
            del texts[parameter]
        _save(variant_id, descriptions={**everything, tool_id: texts})

    def shown() -> str:
        return _latest(variant_id).descriptions.get(tool_id, {}).get(parameter, original)

    saved_text(label, shown, save, f"variant-{variant_id}-{tool_id}-{parameter}")


def _unused_wording(letter: str, change: VariantChange) -> None:
    for key, texts in change.descriptions.items():
        places = following.places_in(_studio_tools(), key)
        for parameter, text in texts.items():
            if parameter not in places:
                note = t(
                    "The Studio no longer has {name}. {letter} keeps this wording for it, unused:",
                    name=f"{change.name_of(key)}.{parameter}".rstrip("."),
                    letter=letter,
                )
                markup.draw(markup.div("", markup.small(note), markup.block(text)))


def _model(change: VariantChange, studio: SetUp) -> None:
    model, chosen = change.model or studio.model, notebook().preferences
    if chosen.uses_endpoint or (chosen.base_url and notebook().account.may_choose_model):
        endpoint = model if model.base_url else ModelChoice(chosen.base_url, chosen.model_name)
        models = {one: model_name(one) for one in (ModelChoice(), endpoint)}
        key = f"model-{change.id}"
        pick(st.selectbox, t("Model"), models, key, model, lambda new: _save(change.id, model=new))
    if model.base_url and notebook().account.may_choose_model:
        st.text_input(
            t("Model name"),
            **bound(
                f"model-name-{change.id}",
                model.name,
                lambda name: _save(change.id, model=replace(model, name=name.strip())),
            ),
        )
    heat = studio.settings.temperature if change.temperature is None else change.temperature
    temperature_slider(
        bound(f"heat-{change.id}", heat, lambda new: _save(change.id, temperature=new))
    )
