import streamlit as st

from toollab.features.studio.views import ask_panel, odds_view, tool_bar, tool_editor
from toollab.features.studio.views.open_tool import open_tool
from toollab.ui.language import t
from toollab.ui.session import notebook

tool_bar.show()
editing, asking = st.columns(
    [7, 2] if notebook().preferences.editing_code else [7, 3], gap="medium"
)
with editing:
    if open_tool():
        tool_editor.show(open_tool)
    else:
        st.info(t("There is no tool yet. Add one, or press Undo."))
    odds_view.show_why()
with asking:
    ask_panel.show()
