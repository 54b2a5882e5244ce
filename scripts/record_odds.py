"""Records the built-in model's odds for Why this tool?, on the samples and in the lessons."""

import itertools
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from toollab.features.course.catalogue import catalogue
from toollab.features.course.cells import Why
from toollab.features.course.studying import CellAttempt
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.why import Explanation
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.builtin.reply import Odds
from toollab.models.recorded import ODDS
from toollab.notebook.notebook import Notebook
from toollab.toolfile import samples


def record(only_missing: bool) -> None:
    known: dict[str, Odds] = json.loads(ODDS.read_bytes()) if only_missing else {}
    made: dict[str, Odds] = {}

    def odds_of(request: OddsRequest) -> Odds:
        if request.key not in known:
            known[request.key] = BuiltInModel().odds(request.question, request.tools)
        return made.setdefault(request.key, known[request.key])

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for language in samples.LANGUAGES:
            for request in requests(Notebook(Path(scratch) / f"{language}.sqlite"), language):
                explanation = Explanation(request)
                list(explanation.measure(odds_of))
                print(request.question, explanation.conclusion(), sep=" | ", flush=True)
    lines = (f"{json.dumps(key)}: {json.dumps(odds)}" for key, odds in sorted(made.items()))
    Path(str(ODDS)).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def requests(notebook: Notebook, language: str) -> Iterator[OddsRequest]:
    tools = StudioTools.of(notebook)
    tools.set_language(language)
    for variant, question in itertools.product(samples.VARIANTS, samples.questions(language)):
        tools.use_variant(variant)
        yield OddsRequest(question, tools.schemas, "")
    for lesson in catalogue().lessons.values():
        for cell in lesson.cells:
            if isinstance(cell, Why):
                yield CellAttempt(notebook, lesson, cell, language).odds_request()
