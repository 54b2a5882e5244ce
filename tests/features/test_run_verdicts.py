"""What the pages say about runs that failed, were stopped, were edited, or are damaged."""

import html
import re

import pytest
from helpers import wait_for
from provider import calls, says

from toollab.features.experiments.evidence import Difference
from toollab.features.experiments.trials import ScoredReply
from toollab.features.experiments.views import experiment_results
from toollab.features.studio.questions import ask
from toollab.features.timeline import comparing
from toollab.features.timeline.forking import ForkChange, fork
from toollab.features.timeline.starting import ask_without_tools, scripted, start_run
from toollab.features.timeline.views import comparison, step_view, swimlane
from toollab.notebook.history import History, RunInTheWay, Summary, _stand_in
from toollab.notebook.notebook import Notebook
from toollab.runs.stepping import Decision
from toollab.ui import markup

PARIS, TOKYO = ("get_weather", {"city": "Paris"}), ("get_weather", {"city": "Tokyo"})


def finish(notebook, run, *answers):
    history = History.of(notebook)
    for answer in answers:
        wait_for(lambda: history.pauses.waiting)
        history.pauses.waiting.answer(answer)
    wait_for(lambda: history.active is None)
    return history.get(run.id)


def plain(drawn):
    return html.unescape(re.sub("<[^>]+>", "", str(drawn)))


@pytest.fixture
def run(online, provider):
    def with_replies(*replies):
        provider.replies = list(replies)
        return finish(online, ask(online, "Go"))

    return with_replies


@pytest.fixture
def compare(monkeypatch):
    """The page's verdict, and its list of what changed going in."""

    def drawn(before, after):
        monkeypatch.setattr(markup, "draw", (found := []).append)
        comparison.show(before, after)
        return re.split("What changed going in|What happened", plain(found[0]))[:2]

    return drawn


@pytest.mark.parametrize("status", [401, 500])
def test_a_failed_run_shows_no_choice(run, compare, status):
    good = run(calls(PARIS))
    failed = run(*[{"http_status": status, "body": {}, "headers": {"retry-after-ms": "1"}}] * 2)
    for pair, side in (((good, failed), "second"), ((failed, good), "first")):
        assert f"The {side} run failed. So whether" in compare(*pair)[0]
        assert comparing.change_of_choice(*pair) is None


def test_a_stopped_run_shows_no_choice_and_blames_no_tool(run, online, provider, compare):
    good = run(calls(PARIS))
    provider.replies = [calls(PARIS)]
    started = ask(online, "Go", way="step-live")
    wait_for(lambda: History.of(online).pauses.waiting)
    assert "still going" in compare(History.of(online).active, good)[0]
    History.of(online).stop()
    stopped = History.of(online).get(started.id)
    verdict, changes = compare(good, stopped)
    assert "was stopped" in verdict and changes.startswith("Nothing")
    assert step_view._sentence(stopped, 2).startswith("The run ended first")


def test_nothing_is_known_of_a_damaged_run(run, compare):
    good = run(calls(PARIS))
    damaged = _stand_in(Summary.of(run(), 2))
    verdict, changes = compare(good, damaged)
    assert "is damaged" in verdict and changes == "Not known."
    assert comparing.change_of_choice(damaged, good) is None
    assert "same run on both sides" in compare(good, good)[0]


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        ([calls(PARIS, TOKYO)], "the same choice both times."),
        ([calls(PARIS, TOKYO), says("Other.")], "the same choice both times. Its answers differ."),
        ([calls(TOKYO, PARIS)], "in another order."),
        ([calls(PARIS, PARIS)], "with different arguments."),
        ([calls(PARIS)], "get_weather ×2 before, get_weather after."),
        ([], "get_weather ×2 before, no tool after."),
        ([{"message": {"content": "Let me"}, "finish_reason": "length"}], "is not known."),
    ],
)
def test_two_finished_runs_are_compared_by_their_calls(run, compare, replies, said):
    assert compare(run(calls(PARIS, TOKYO)), run(*replies))[0].endswith(said)


def test_the_studio_tells_of_a_free_change_of_choice_only(run, online):
    first = run(calls(PARIS))
    assert "This time: no tool" in str(comparing.change_of_choice(first, run()))
    without = finish(online, ask_without_tools(online, first))
    assert comparing.change_of_choice(first, without) is None


def test_an_edited_result_is_a_change_going_in(run, online, provider, compare):
    original = run(calls(PARIS), says("Mild."))
    provider.replies = [says("Stay in.")]
    branch = finish(online, fork(online, original, ForkChange(2, "endpoint", ("Hail", []))))
    verdict, changes = compare(original, branch)
    assert "From there on: The model called no tool either time. Its answers differ." in verdict
    assert changes.startswith("Step 3, edited by you") and "Hail" in changes
    assert swimlane.TOOL not in [arrow.end for arrow in swimlane._arrows(branch)]


def test_an_edited_call_is_not_the_models_choice(run, online, compare):
    original = run(calls(PARIS))
    edit = ForkChange(1, "endpoint", ("", [("query_a", '{"item": "mug"}')]))
    branch = finish(online, fork(online, original, edit))
    verdict, changes = compare(original, branch)
    assert "a reply that you wrote" in verdict and "Step 2, edited by you" in changes
    assert comparing.change_of_choice(original, branch) is None
    assert step_view._sentence(branch, 1).startswith("You wrote this reply")


def test_changed_arguments_in_step_live_are_a_change_going_in(run, online, provider, compare):
    original = run(calls(PARIS))
    provider.replies = [calls(PARIS)]
    live = finish(online, ask(online, "Go", way="step-live"), Decision("run", TOKYO[1]))
    assert "edited by you" in compare(original, live)[1]


def test_a_restart_changes_nothing_going_in(run, online, compare):
    first = run()
    assert compare(History.of(Notebook(online.path)).get(first.id), run())[1].startswith("Nothing")


def test_a_reply_that_no_model_wrote_says_so_and_looks_like_a_reply(online):
    written = ("", [("get_weather", "{oops")]), ("Mild.", [])
    own = finish(online, ask(online, "Go", way="be-the-model"), *written)
    script = scripted([PARIS], str)
    played = finish(online, start_run(online, "Go", own.sources, own.settings, player=script))
    for one, author in ((own, "You wrote"), (played, "A script wrote")):
        assert step_view._sentence(one, 1).startswith(author)
        body = plain(step_view._wire(one, one.steps[1])).partition("would send it")[2]
        assert body.startswith('{\n  "role": "assistant"') and '"name": "get_weather"' in body


def test_a_follow_up_to_without_tools_gets_none(run, online, provider):
    History.of(online).change_settings(tool_choice="get_weather")
    without = finish(online, ask_without_tools(online, run(calls(PARIS))))
    assert finish(online, ask(online, "Sure?", follows=without)).status == "answered"
    assert "tools" not in provider.requests[-1]


def test_a_refusal_names_the_waiting_run_and_a_late_stop_spares_the_next(online):
    history, first = History.of(online), ask(online, "Mine?", way="be-the-model")
    wait_for(lambda: history.pauses.waiting)
    with pytest.raises(RunInTheWay, match=r"Run #1 \(Mine\?\) is waiting for you") as refusal:
        ask(online, "Go")
    assert refusal.value.run_id == first.id
    history.stop(first.id)
    second = ask(online, "Go", way="be-the-model")
    history.stop(first.id)
    assert history.active.id == second.id
    history.stop()


def test_repeated_calls_are_counted(run):
    assert "called 3 times" in str(run(calls(PARIS, TOKYO, PARIS, PARIS)).advice[0])


@pytest.mark.parametrize(
    ("first", "second", "said", "kind"),
    [
        ("++", "??", "is not known", "warning"),
        ("++", "+?", "Only 1 of the 2 questions", "warning"),
        ("+-", "+-", "the same questions right", "info"),
        ("+" * 8, "-" * 8, "B did worse", "warning"),
        ("-" * 8, "+" * 8, "unlikely to be chance", "success"),
    ],
)
def test_an_experiments_verdict_follows_its_marks(first, second, said, kind):
    def results(marks):
        passed = ({"+": True, "-": False, "?": None}[mark] for mark in marks)
        return [ScoredReply(variant=0, case_id=str(n), passed=p) for n, p in enumerate(passed)]

    difference = Difference.between(results(first), results(second))
    verdict = experiment_results._verdict("B", difference, len(first))
    assert said in verdict and f"tl-{kind}" in verdict
