"""The sample shop's rows."""

import streamlit as st
from markupsafe import Markup, escape

from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.database import Row
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import callback, notebook, show_refusal


def show_shop() -> None:
    sandbox = NotebookSandbox.of(notebook())
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(t("Made-up rows in a real SQLite database. Only cancel_order changes them."))
        st.button(
            t("Restore the shop's rows"),
            icon=":material/restart_alt:",
            on_click=callback("shop", sandbox.reset_shop),
        )
    show_refusal("shop")
    tables = sandbox.shop.tables()
    layout = (("products", "coupons"), ("orders",), ("order_items",))
    for column, names in zip(st.columns(len(layout), gap="large"), layout, strict=True):
        markup.draw(markup.join(_table(name, tables[name]) for name in names), column)


def _table(name: str, rows: list[Row]) -> Markup:
    cells = ([escape(value) for value in row.values()] for row in rows)
    return markup.subheading(name) + markup.table(cells, rows[0] if rows else ())
