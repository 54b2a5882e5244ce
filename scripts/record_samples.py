"""Records the built-in model's real replies to the sample questions.

Run it from the project's root, with the model installed: python -m scripts.record_samples
"""

import itertools
import json
import tempfile
import time
from pathlib import Path

from toollab import samples
from toollab.models.builtin import weights
from toollab.models.recorded import RECORDINGS, recording_key
from toollab.notebook.asking import ask, ask_without_tools
from toollab.notebook.notebook import Notebook
from toollab.runs import Run


def main() -> None:
    weights.require_installed()
    recordings = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        notebook = Notebook(Path(folder) / "notebook.sqlite")
        for language, variant in itertools.product(samples.LANGUAGES, samples.VARIANTS):
            notebook.workbench.set_language(language)
            notebook.workbench.use_variant(variant)
            for question in samples.questions(language):
                runs = [_finished(notebook, ask(notebook, question))]
                if variant == "clear":  # with no tools, the docstrings make no difference
                    runs.append(_finished(notebook, ask_without_tools(notebook, runs[0])))
                for run in runs:
                    recordings[recording_key(run.question, run.tools, run.settings)] = run.messages
    # One recording a line keeps the file small and its changes readable.
    lines = (f'"{key}": {json.dumps(run, ensure_ascii=False)}' for key, run in recordings.items())
    Path(str(RECORDINGS)).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _finished(notebook: Notebook, started: Run) -> Run:
    while notebook.history.active:
        time.sleep(0.1)
    run = notebook.history.get(started.id)
    if run.status == "error":
        raise SystemExit(f"{run.question}: {run.notice}")
    print(run.question, run.called, run.steps[-1].text, sep=" | ")
    return run


if __name__ == "__main__":
    main()
