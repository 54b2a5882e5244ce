"""A short run of the monkey, and its check for lost text."""

import json
import subprocess
import sys

from scripts.app_server import ROOT
from scripts.monkey.actions import ACTIONS, PAGES
from scripts.monkey.markers import Markers
from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import NOTES


def test_a_monkey_meets_no_error_and_loses_no_text(chromium, tmp_path):
    command = [sys.executable, "-m", "scripts.monkey", "--seed=1", "--actions=210"]
    done = subprocess.run(
        [*command, f"--folder={tmp_path / 'monkey'}"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    counts = json.loads(done.stdout.splitlines()[-1])
    assert set(counts["pages"]) == set(PAGES)
    assert set(counts["actions"]) == set(ACTIONS)
    assert counts["markers"]["typed"] > counts["markers"]["excused"]


def test_a_marker_is_lost_unless_a_press_could_have_removed_it(home):
    home.mkdir()
    store, markers = Notebook(home / "notebook.sqlite").store, Markers(home)
    first, second, unsaved = (markers.new("the notes") for _ in range(3))
    store.save(NOTES.put({"main": first, "kept-1": second}))
    assert list(markers.take_lost()) == [unsaved]

    markers.excuse(["/studio again-undo undo", "/notebook confirm-another "])
    store.save(NOTES.put({"kept-1": second}))
    assert list(markers.take_lost()) == [first]

    markers.excuse(["/notebook delete-kept-1 "])
    store.save(NOTES.put({}))
    assert (markers.take_lost(), markers.excused) == ({}, 1)
