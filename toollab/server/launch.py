"""Starts the app as `streamlit run app.py` would, from any folder."""

import os
import runpy
import sys
import time
from collections.abc import Sequence

from toollab.text.paths import APP_FOLDER, claim, data_folder

OPEN_BROWSER = "TOOLLAB_OPEN_BROWSER"
ROOM_OPTIONS = (
    "--server.address=0.0.0.0",
    "--server.allowedHosts=*",  # the cookie keeps strangers out, whatever name they come by
    "--server.headless=true",
    "--server.disconnectedSessionTTL=900",
    "--logger.hideWelcomeMessage=true",  # it would look up this network's public address
)


def start_app(streamlit_options: Sequence[str]) -> None:
    # Streamlit finds .streamlit/config.toml beside the script, so the defaults travel with it.
    sys.argv = ["streamlit", "run", str(APP_FOLDER / "app.py"), *streamlit_options]
    runpy.run_module("streamlit", run_name="__main__")


def start_classroom(streamlit_options: Sequence[str], afresh: bool) -> None:
    """Listening beyond loopback is what makes the app a classroom: see hosting.py."""
    lock = claim(data_folder())  # refuses now, rather than with a traceback later
    if afresh and (old := data_folder() / "classroom").exists():
        old.rename(old.with_name(time.strftime("classroom-%Y%m%d-%H%M%S")))
    lock.release()
    if not os.environ.get("STREAMLIT_SERVER_HEADLESS"):
        os.environ[OPEN_BROWSER] = "1"  # at the presenter's link, not at Streamlit's
    start_app([*ROOM_OPTIONS, *streamlit_options])
