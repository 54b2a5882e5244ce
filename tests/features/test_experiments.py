"""Experiments in the notebook: running, stopping, resuming, and what the results show."""

import pytest
from helpers import wait_for
from provider import calls

from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.evidence import Difference, VariantScore
from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.experiments.trials import AT_ONCE
from toollab.features.experiments.variants import VariantChange
from toollab.features.studio.saved import StudioTools
from toollab.models.choice import ModelChoice
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError

SHOP = ready_made.question_sets("en")["shop"]


def finish(notebook, experiment):
    experimenting.start(notebook, experiment)
    wait_for(lambda: not Experiments.of(notebook).active)
    return Experiments.of(notebook).results(experiment)


def test_the_statistics_agree_with_the_textbook():
    assert VariantScore(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert VariantScore(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert Difference(9, 1).chance == pytest.approx(22 / 1024)
    assert [Difference(n, 0).could_be_chance for n in (0, 5, 6)] == [True, True, False]
    assert Difference(1000, 1000).chance == 1


def test_a_variant_changes_what_is_sent_and_leaves_the_studio_alone(online, provider):
    before = StudioTools.of(online).sources()
    change = VariantChange(
        tools=["query_b", "add"],
        descriptions={"query_b": {"": "Marker one", "item": "Marker two"}},
        temperature=1,
        model=ModelChoice(provider.url, "big"),
    )
    questions = QuestionSet(title="T", rows=[Row(question="Price?", tool="query_b")])
    finish(online, experimenting.own_experiment(online, questions, [change]))
    changed, usual = sorted(provider.requests, key=lambda request: request["model"])
    assert [tool["function"]["name"] for tool in changed["tools"]] == ["query_b", "add"]
    assert "Marker one" in str(changed) and "Marker two" in str(changed)
    assert (changed["temperature"], usual["temperature"]) == (1, 0)
    assert "Marker" not in str(usual)
    assert StudioTools.of(online).sources() == before


def test_stop_keeps_what_arrives_and_resume_asks_only_the_rest(online, provider, tmp_path):
    experiment = experimenting.own_experiment(online, SHOP, [])
    provider.may_reply.clear()
    experimenting.start(online, experiment)
    wait_for(lambda: len(provider.requests) == AT_ONCE)
    Experiments.of(online).stop()
    provider.may_reply.set()
    wait_for(lambda: Experiments.of(online).replies(experiment) == AT_ONCE)
    reopened = Notebook(tmp_path / "notebook.sqlite")
    assert len(finish(reopened, Experiments.of(reopened).all[0])) == len(provider.requests) == 16


def test_an_error_is_not_scored_and_resume_asks_again(online, provider):
    experiment = experimenting.own_experiment(online, SHOP, [])
    provider.replies = [{"http_status": 500, "body": "down"}]
    assert VariantScore.of(finish(online, experiment).values()).scored == 15
    assert Experiments.of(online).replies(experiment) == 15
    assert VariantScore.of(finish(online, experiment).values()) == VariantScore(2, 16)


def test_a_saved_experiment_cannot_reach_an_address_that_is_not_the_chosen_one(online, provider):
    experiment = experimenting.own_experiment(online, SHOP, [])
    online.prefer(base_url=provider.url + "2")
    with pytest.raises(LabError, match="Connect to it"):
        experimenting.start(online, experiment)


def test_a_result_opens_as_a_run_once_and_can_become_a_question(online, provider):
    questions = QuestionSet(title="T", rows=[Row(question="Tidy up")])
    provider.replies = [calls(("query_a", {"item": "mug"}))]
    experiment = experimenting.own_experiment(online, questions, [])
    [result] = finish(online, experiment).values()
    for _ in range(2):
        run = experimenting.open_in_timeline(online, experiment, experiment.cases[0], result)
    assert [step.type for step in run.steps] == ["human", "ai"]
    assert len(History.of(online).summaries) == 1
    QuestionSets.of(online).add_run(QuestionSets.of(online).add("Mine", []).id, run)
    assert QuestionSets.of(online).all[0].rows == [
        Row(question="Tidy up", tool="query_a", arguments='{"item": "mug"}')
    ]


def test_two_tabs_on_one_set_lose_nothing(online):
    seen = QuestionSets.of(online).add("Mine", [])
    for question in ("From one tab", "From the other"):
        QuestionSets.of(online).change(seen, rows=[Row(question=question)])
    assert len({one.rows[0].question for one in QuestionSets.of(online).all}) == 2


def test_a_set_is_not_copied_when_the_other_tabs_rows_are_all_still_in_it(online):
    sets, rows = QuestionSets.of(online), [Row(question="One"), Row(question="Two")]
    seen = sets.add("Mine", [])
    sets.change(seen, rows=rows[:1])
    sets.change(seen, rows=rows)
    assert [one.rows for one in sets.all] == [rows]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_ready_made_experiment_plays_with_no_model(tmp_path, language):
    notebook = Notebook(tmp_path / "notebook.sqlite")
    scores = {}
    for name in ready_made.designs(language):
        experiment = ready_made.experiment(name, language, ModelChoice())
        results = finish(notebook, experiment).values()
        assert {r.reply.data["response_metadata"]["source"] for r in results} == {"recorded"}
        scores[name] = [VariantScore.of(r for r in results if r.variant == n).right for n in (0, 1)]
    assert scores["wording"][0] < scores["wording"][1]
    assert scores["format"][0] < scores["format"][1]
    with pytest.raises(NeedsModel):
        experimenting.start(notebook, experimenting.own_experiment(notebook, SHOP, []))
