"""Starts the app as `streamlit run app.py` would, from any folder."""

import runpy
import sys
from collections.abc import Sequence

from toollab.paths import APP_FOLDER


def start_app(streamlit_options: Sequence[str]) -> None:
    # Streamlit finds .streamlit/config.toml beside the script, so the defaults travel with it.
    sys.argv = ["streamlit", "run", str(APP_FOLDER / "app.py"), *streamlit_options]
    runpy.run_module("streamlit", run_name="__main__")
