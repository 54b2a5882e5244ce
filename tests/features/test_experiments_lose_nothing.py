"""Pressing twice, the bin, Stop and Resume, and wording that outlasts a rename."""

import pytest
from helpers import source, wait_for
from provider import calls

from toollab.features.experiments import experimenting, following, ready_made
from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.saved import DRAFT, Draft, Experiments, QuestionSets
from toollab.features.experiments.trials import AT_ONCE
from toollab.features.experiments.variants import VariantChange
from toollab.features.studio.saved import StudioTools
from toollab.notebook import transfer
from toollab.notebook.bin import Bin
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError

SHOP = ready_made.question_sets("en")["shop"]
HELLO = QuestionSet(title="T", rows=[Row(question="Hello")])
WORDING = {"": "New docstring", "city": "New field"}
TOOL = '''
@tool
def mine(city: str, days: int) -> str:
    """Old words."""
    return city
'''


def finish(notebook, experiment):
    experimenting.start(notebook, experiment)
    wait_for(lambda: not Experiments.of(notebook).active)


@pytest.fixture
def reworded(online):
    """A tool file, and a variant that offers only its tool, in other words."""
    tools = StudioTools.of(online)
    file = tools.add("mine.py", source(TOOL))
    change = VariantChange(id="0", tools=["mine"], descriptions={"mine": WORDING})
    Experiments.of(online).save_variant(following.followed(change, following.tools_by_id(tools)))
    return file.id


def replace_in(notebook, file_id, old, new):
    StudioTools.of(notebook).edit(file_id, lambda text: text.replace(old, new))


def offered(notebook):
    experiment = experimenting.own_experiment(
        notebook, HELLO, Experiments.of(notebook).draft.changes
    )
    return experiment.variants[1].tools[-1]["function"]


def test_resume_does_not_ask_what_is_still_on_its_way(online, provider):
    experiment = experimenting.own_experiment(online, SHOP, [])
    provider.may_reply.clear()
    experimenting.start(online, experiment)
    wait_for(lambda: len(provider.requests) == AT_ONCE)
    for _ in range(3):
        Experiments.of(online).stop()
        experimenting.start(online, experiment)
        experimenting.start(online, experiment)
    provider.may_reply.set()
    wait_for(lambda: not Experiments.of(online).active)
    assert Experiments.of(online).replies(experiment) == len(provider.requests) == 16


@pytest.mark.parametrize("way", ["at once", "restart", "download"])
def test_what_is_deleted_twice_goes_once_and_comes_back_whole(way, online, reworded, tmp_path):
    sets, experiments = QuestionSets.of(online), Experiments.of(online)
    first, second = (sets.add(title, HELLO.rows) for title in "AB")
    experiment = experimenting.own_experiment(online, SHOP, [])
    finish(online, experiment)
    results, wording = experiments.results(experiment), experiments.variant("0").descriptions
    experiments.add_variant("b")
    for is_first in (True, False):
        gone = (
            sets.delete(first.id),
            experiments.delete(experiment),
            experiments.remove_variant("0"),
        )
        assert list(map(bool, gone)) == [is_first] * 3
    assert (sets.all, experiments.all) == ([second], [])
    assert experiments.draft.changes == [VariantChange(id="b")]
    if way == "restart":
        online = Notebook(online.path)
    elif way == "download":
        online = transfer.open_copy(transfer.to_json(online), tmp_path / "copy.sqlite")
    sets, experiments = QuestionSets.of(online), Experiments.of(online)
    for deleted in Bin.of(online).items:
        Bin.of(online).restore(deleted)
    assert (sets.all, experiments.all) == ([first, second], [experiment])
    assert experiments.results(experiment) == results
    assert [change.descriptions for change in experiments.draft.changes] == [{}, wording]
    assert Experiments.of(Notebook(online.path)).draft == experiments.draft


def test_a_restored_variant_waits_for_room_and_comes_back_once(online, reworded):
    experiments = Experiments.of(online)
    removed = experiments.remove_variant("0")
    for variant_id in "aabcd":
        experiments.add_variant(variant_id)
    Bin.of(online).restore(removed)
    assert experiments.has_waiting_variant
    experiments.remove_variant("a")
    experiments.remove_variant(experiments.draft.changes[-1].id)
    assert [one.id for one in Experiments.of(Notebook(online.path)).draft.changes] == ["b", "c"]


def test_a_late_change_lands_in_no_other_variant(online):
    experiments = Experiments.of(online)
    experiments.add_variant("b")
    experiments.remove_variant("0")
    with pytest.raises(LabError, match="removed"):
        experiments.save_variant(VariantChange(id="0", temperature=1))
    assert experiments.draft.changes == [VariantChange(id="b")]


def test_an_edit_to_a_deleted_set_outlasts_undo(online):
    sets = QuestionSets.of(online)
    seen = sets.add("Mine", [])
    deleted = sets.delete(seen.id)
    sets.change(seen, rows=HELLO.rows)
    Bin.of(online).restore(deleted)
    assert sorted(len(one.rows) for one in sets.all) == [0, 1]


def test_a_set_and_a_runs_question_are_added_once(online, provider):
    provider.replies = [calls(("query_a", {"item": "mug"}))]
    experiment, sets = experimenting.own_experiment(online, HELLO, []), QuestionSets.of(online)
    finish(online, experiment)
    [result] = Experiments.of(online).results(experiment).values()
    run = experimenting.open_in_timeline(online, experiment, experiment.cases[0], result)
    for _ in range(2):
        sets.add_run(sets.add("Mine", [], "a" * 12).id, run)
    assert [len(one.rows) for one in sets.all] == [1]


def test_wording_follows_a_renamed_tool_and_parameter(online, reworded):
    for old, new in [("mine", "ours"), ("city", "town"), ("ours", "theirs")]:
        replace_in(online, reworded, old, new)
    function = offered(Notebook(online.path))
    assert (function["name"], function["description"]) == ("theirs", "New docstring")
    assert function["parameters"]["properties"]["town"]["description"] == "New field"


def test_wording_for_a_parameter_that_is_gone_waits_for_its_return(online, reworded):
    replace_in(online, reworded, "city: str, days", "days")
    assert "New field" not in str(offered(online))
    tools, experiments = following.tools_by_id(StudioTools.of(online)), Experiments.of(online)
    experiments.save_variant(following.followed(experiments.variant("0"), tools))
    replace_in(online, reworded, "days", "city: str, days")
    assert "New field" in str(offered(online))


def test_wording_for_a_deleted_tool_is_kept(online, reworded):
    StudioTools.of(online).delete(reworded, "mine")
    tools = following.tools_by_id(StudioTools.of(online))
    change = following.followed(Experiments.of(online).variant("0"), tools)
    assert {change.name_of(key): texts for key, texts in change.descriptions.items()} == {
        "mine": WORDING
    }
    with pytest.raises(LabError, match="no working tool called mine"):
        offered(online)


def test_an_old_draft_follows_a_rename_too(online):
    file = StudioTools.of(online).add("mine.py", source(TOOL))
    old = VariantChange(descriptions={"mine": {**WORDING, "gone": "Unused"}})
    online.store.save(DRAFT.put(Draft(changes=[old, old])))
    replace_in(online, file.id, "mine", "ours")
    assert offered(online)["description"] == "New docstring"
    assert [change.id for change in Experiments.of(online).draft.changes] == ["0", "1"]
