"""What the Studio and Experiments open on."""

import pytest
from helpers import wait_for

from toollab.features.experiments import ready_made, recorded_results
from toollab.features.studio.questions import ask
from toollab.features.studio.views.open_tool import FIRST_TOOL
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.toolfile import samples


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_ready_made_experiment_has_a_whole_recorded_result(language):
    for name in ready_made.designs(language):
        experiment, results = recorded_results.of(name, language)
        assert [result.reply.source for result in results.values()] == [
            "recorded"
        ] * experiment.size


def test_the_studio_opens_on_the_tool_that_the_first_question_uses(tmp_path):
    notebook = Notebook(tmp_path / "notebook.sqlite")
    run = ask(notebook, samples.questions("en")[0])
    wait_for(lambda: History.of(notebook).active is None)
    assert History.of(notebook).get(run.id).called == [FIRST_TOOL]
