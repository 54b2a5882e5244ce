"""The Studio's top row: which tool is open, which are on, and adding or removing them."""

import functools
from pathlib import PurePath

import streamlit as st

from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views.open_tool import OpenTool, open_in_studio, open_tool, tools_on
from toollab.notebook.tool_files import ToolFile
from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.tidy import MAX_UPLOAD_BYTES, Tidied, read_upload, tidy
from toollab.ui import deleting, markup
from toollab.ui.binding import bound
from toollab.ui.language import say, t
from toollab.ui.parts import TABS, pick
from toollab.ui.session import attempt, callback, notebook, show_refusal

MAX_PILLS = 6


def show() -> None:
    current, tools = open_tool(), tools_on(StudioTools.of(notebook()))
    with st.container(horizontal=True, vertical_alignment="center"):
        if current:
            _pills(current, tools)
        # The count stands outside, because a changed label would close the list.
        listing = st.popover(t("All tools"), key="all-tools", on_change="rerun")
        st.caption(
            t("{on} of {all} on", on=sum(map(_is_on, tools)), all=len(tools)), width="content"
        )
        if listing.open:
            with listing, st.container(gap=None, width=300):
                _switches(tools)
        st.space("stretch")
        if st.button(t("Add"), icon=":material/add:", type="tertiary", key="add-tool"):
            st.dialog(t("Add a tool"), width="medium")(_add_dialog)([])
        if current:
            _actions(current)
        st.button(
            t("Undo"),
            icon=":material/undo:",
            type="tertiary",
            key="again-undo-tools",
            on_click=callback("page", _undo),
        )
    show_refusal("page")
    deleting.notice("tool")
    _tidying_notes(current)


def name_of(tool: OpenTool) -> str:
    entry = tool.file.tool(tool.variable)
    return entry.name if entry else tool.file.title


def _is_on(tool: OpenTool) -> bool:
    entry = tool.file.tool(tool.variable)
    return bool(entry and entry.on)


def _pills(current: OpenTool, tools: list[OpenTool]) -> None:
    shown = [tool for tool in tools if _is_on(tool)][:MAX_PILLS]
    by_key = {tool.key: tool for tool in [*shown, current]}
    labels = {
        key: markup.label(say(tool.file.label(name_of(tool)[:40])), 120)
        + ("" if _is_on(tool) else f" {t('(off)')}")
        for key, tool in by_key.items()
    }

    def open_it(key: str) -> None:
        open_in_studio(by_key[key].file.id, by_key[key].variable)

    pick(st.pills, t("Tool"), labels, "tool-pills", current.key, open_it, **TABS)


def _switches(tools: list[OpenTool]) -> None:
    st.caption(t("The model is told only about the tools that are on."))
    for tool in tools:
        if tool.file.shipped not in shipped.NAMES and not tool.file.kept:
            _switch(tool)
    for number, (title, names) in enumerate(shipped.TOOLKITS):
        if members := [tool for tool in tools if tool.file.shipped in names]:
            together = functools.partial(StudioTools.of(notebook()).switch_toolkit, names)
            st.toggle(
                f"**{say(title)}**",
                **bound(f"toolkit-{number}", all(map(_is_on, members)), together),
            )
            for tool in members:
                _switch(tool, indented=True)
    if kept := [(tool, tool.file.kept) for tool in reversed(tools) if tool.file.kept]:
        markup.draw(markup.subheading(t("Kept copies")))
        for tool, origin in kept:
            _switch(tool)
            markup.draw(markup.small(say(origin.label)))


def _switch(tool: OpenTool, indented: bool = False) -> None:
    switch = functools.partial(StudioTools.of(notebook()).switch, tool.file.id, tool.variable)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if indented:
            st.space("small")
        label = markup.label(name_of(tool))
        st.toggle(
            label,
            disabled=not tool.variable,
            width="stretch",
            **bound(f"on-{tool.key}", _is_on(tool), switch),
        )
        st.button(t("Edit"), key=f"edit-{tool.key}", type="tertiary", on_click=_edit, args=(tool,))


def _edit(tool: OpenTool) -> None:
    open_in_studio(tool.file.id, tool.variable)
    st.session_state["all-tools"] = False


def _actions(tool: OpenTool) -> None:
    studio_tools = StudioTools.of(notebook())
    # A second press on the same screen finds the first one's copy.
    copy = functools.cache(lambda: studio_tools.copy(tool.file.id, tool.variable))
    st.button(
        t("Copy"),
        icon=":material/content_copy:",
        type="tertiary",
        key=f"once-copy-{tool.key}",
        on_click=callback("page", lambda: open_in_studio(copy().id, tool.variable)),
    )
    st.button(
        t("Reset file") if len(tool.file.tools) > 1 else t("Reset"),
        icon=":material/restart_alt:",
        type="tertiary",
        key=f"reset-{tool.file.id}",
        on_click=callback("page", lambda: studio_tools.reset(tool.file.id)),
    )
    delete = functools.partial(studio_tools.delete, tool.file.id, tool.variable)
    deleting.button("tool", tool.key, delete, type="tertiary")


def _undo() -> None:
    if changed := StudioTools.of(notebook()).undo():
        current = open_tool()
        if current is None or current.file.id not in changed:
            open_in_studio(changed[0])


def _tidying_notes(current: OpenTool | None) -> None:
    """They are about the text as it was added, so they go once that has changed."""
    slot = st.empty()  # always there, or the fields below would shift and lose the cursor
    file_id, source, notes = st.session_state.get("tidied", ("", "", []))
    if notes and current and (current.file.id, current.file.source) == (file_id, source):
        markup.draw(markup.notice(" ".join(map(say, notes)), "info"), slot)


def _add_dialog(added: list[ToolFile]) -> None:
    """`added` lasts as long as the dialog, so that a second press adds nothing more."""
    studio_tools = StudioTools.of(notebook())
    blank = st.button(t("Start from a small example"), icon=":material/note_add:", key="add-blank")
    upload = st.file_uploader(
        t("Or upload a script or a Jupyter notebook. A whole tutorial is fine."),
        type=["py", "ipynb", "md", "txt"],
        max_upload_size=MAX_UPLOAD_BYTES // 1_000_000,
        key="add-upload",
    )
    with st.form("paste", border=False):
        pasted = st.text_area(t("Or paste code"), height=160, key="add-pasted")
        submitted = st.form_submit_button(t("Add this code"), key="add-submit")

    def add_tidied(title: str, tidied: Tidied) -> None:
        added.append(file := studio_tools.add(title, tidied.text))
        st.session_state["tidied"] = (file.id, file.source, tidied.notes)

    def add() -> None:
        if blank:
            added.append(studio_tools.add_blank())
        elif submitted and not pasted.strip():
            raise LabError("Paste some code first.")
        elif submitted:
            add_tidied("pasted.py", tidy(pasted))
        elif upload:
            add_tidied(f"{PurePath(upload.name).stem}.py", read_upload(upload.getvalue()))

    if not added:
        attempt("add", add)
    if added:
        open_in_studio(added[0].id)
        st.rerun()
    show_refusal("add")
