"""The bin, and the documents that were set aside as damaged."""

import time
from functools import partial

import streamlit as st

from toollab.notebook.bin import Bin
from toollab.notebook.notebook import Notebook
from toollab.text.keys import blanked
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import callback, show_refusal

AT_A_TIME = 20


def show_bin(opened: Notebook) -> None:
    markup.draw(markup.subheading(t("The bin")))
    the_bin = Bin.of(opened)
    if not (items := the_bin.items):
        markup.draw(
            markup.small(t("Deleted tools, question sets, results and runs are kept here."))
        )
        return
    shows_all = len(items) > AT_A_TIME and st.toggle(
        t("Show all {count}", count=len(items)), key="whole-bin"
    )
    for deleted in items if shows_all else items[:AT_A_TIME]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(deleted.at))
            markup.draw(markup.paragraph(say(deleted.what)) + markup.small(when))
            restore = callback("bin", partial(the_bin.restore, deleted))
            st.button(t("Put back"), key=f"restore-{deleted.id}", on_click=restore)
    with st.popover(t("Empty the bin")):
        erase = callback("bin", partial(the_bin.erase, *items))
        label = t("Delete these {count} for good", count=len(items))
        st.button(label, key=f"erase-{items[0].id}", on_click=erase)
    show_refusal("bin")


def show_damaged(opened: Notebook) -> None:
    if not (found := opened.store.damaged):
        return
    markup.draw(markup.subheading(t("Set aside as damaged ({count})", count=len(found))))
    for damaged in found[:AT_A_TIME]:
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.draw(markup.notice(f"{damaged.name}: {say(damaged.reason)}", "warning"))
            if damaged.text:
                st.download_button(
                    t("Download what is left"),
                    partial(blanked, damaged.text),
                    f"damaged-{damaged.id}.txt",
                    key=f"download-{damaged.id}",
                    on_click="ignore",
                )
            with st.popover(t("Delete")):
                erase = callback("damaged", partial(opened.store.erase_damaged, damaged))
                st.button(t("Delete it for good"), key=f"erase-{damaged.id}", on_click=erase)
    show_refusal("damaged")
