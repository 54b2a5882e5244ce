"""Everything that ToolLab uses of Streamlit beyond its documented API.

An upgrade may change any of it, so each has a test in test_streamlit_internals.py.
"""

from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements.plotly_chart import PlotlyState

Container = DeltaGenerator  # what st.container, st.columns and st.empty give
ChartSelection = PlotlyState

HEALTH_PATH = "/_stcore/health"
SCRIPT_FOLDERS = ("/static/", "/component/")
HOST_CONFIG_PATH = "/_stcore/host-config"
NO_ERROR_DIALOGS = {"blockErrorDialogs": True}  # for that configuration


def component_key(key: str) -> str:
    """Streamlit refuses a component's key that holds two underscores in a row."""
    return key.replace("__", "_-")


def scroll_to_top(occasion: object) -> Markup:
    """A script that runs again whenever `occasion` changes."""
    script = Markup(
        "<script>document.querySelector('[data-testid=stMain]').scrollTo(0, 0) // {}</script>"
    )
    return script.format(occasion)
