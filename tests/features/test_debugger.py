"""Step live, fork, be the model, without tools, break it and diagnosis: all through one loop."""

import pytest
from helpers import CASES, wait_for
from langchain.agents import create_agent
from langchain_core.messages import HumanMessage
from provider import calls, refusal_of, says

from toollab.features.faults.catalogue import FAULTS
from toollab.features.faults.compare_loops import run_both
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.forking import ForkChange, fork
from toollab.features.timeline.starting import ask_without_tools
from toollab.loop import End, run_loop
from toollab.models import endpoint
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs.stepping import Decision
from toollab.toolfile.tools import load_tools

PARIS, TOKYO = ("get_weather", {"city": "Paris"}), ("get_weather", {"city": "Tokyo"})


def finish(online, run, *answers):
    history = History.of(online)
    for answer in answers:
        wait_for(lambda: history.pauses.waiting)
        history.pauses.waiting.answer(answer)
    wait_for(lambda: history.active is None)
    return history.get(run.id)


def texts(run):
    return [step.text for step in run.steps]


def test_step_live_runs_changes_denies_or_takes_a_typed_result(online, provider):
    provider.replies = [calls(PARIS, PARIS, PARIS, PARIS)]
    decisions = [
        Decision("run"),
        Decision("run", {"city": "Tokyo"}),
        Decision("deny"),
        Decision("type", result="Hail"),
    ]
    run = finish(online, ask(online, "Go", way="step-live"), *decisions)
    assert [text[:6] for text in texts(run)[2:6]] == ["Paris:", "Tokyo:", "Error:", "Hail"]
    assert (run.status, run.calls[1]["args"]) == ("answered", {"city": "Paris"})


@pytest.mark.parametrize("restart", [False, True])
def test_an_abandoned_pause_leaves_a_valid_history(online, provider, tmp_path, restart):
    provider.replies = [calls(PARIS, TOKYO)]
    started = ask(online, "Go", way="step-live")
    wait_for(lambda: History.of(online).pauses.waiting)
    reopened = History.of(Notebook(tmp_path / "notebook.sqlite")) if restart else History.of(online)
    History.of(online).stop()
    run = reopened.get(started.id)
    assert [step.data.get("status") for step in run.steps] == [None, None, "error", "error"]
    assert finish(online, ask(online, "And now?", follows=run)).status == "answered"
    assert refusal_of(provider.requests[-1]) is None


def test_the_student_gets_what_a_model_gets_and_the_real_loop_runs_their_calls(online, provider):
    finish(online, ask(online, "Go"))
    started = ask(online, "Go", way="be-the-model")
    wait_for(lambda: History.of(online).pauses.waiting)
    assert History.of(online).pauses.waiting.subject == {
        k: provider.requests[0][k] for k in ("messages", "tools")
    }
    run = finish(
        online,
        started,
        ("", [("get_weather", '{"city": "Paris"}'), ("get_weather", "{oops")]),
        ("Mild.", []),
    )
    assert (run.source, run.status) == ("student", "answered")
    assert "15°C" in texts(run)[2] and "not a valid JSON" in texts(run)[3]


@pytest.mark.parametrize(
    ("change", "expected", "requests"),
    [
        (ForkChange(0, "endpoint", ("Other?", [])), ["Other?", "Final answer."], 1),
        (ForkChange(1, "endpoint"), ["Go", "Final answer."], 1),
        (
            ForkChange(1, "endpoint", ("", [("get_weather", '{"city": "London"}')])),
            ["Go", "", "London", "Final answer."],
            1,
        ),
        (ForkChange(2, "endpoint", ("Hail", [])), ["Go", "", "Hail", "Tokyo", "Final answer."], 1),
        (ForkChange(4, "endpoint", ("Mine.", [])), ["Go", "", "Paris", "Tokyo", "Mine."], 0),
    ],
)
def test_a_fork_keeps_what_came_before_and_leaves_the_original(
    online, provider, change, expected, requests
):
    provider.replies = [calls(PARIS, TOKYO), says("Both mild.")]
    original = finish(online, ask(online, "Go"))
    branch = finish(online, fork(online, original, change))
    assert [text.partition(":")[0] for text in texts(branch)] == expected
    assert len(provider.requests) == 2 + requests
    assert History.of(online).get(original.id) == original
    assert History.of(online).before(branch).id == original.id


def test_a_fork_changes_the_runs_own_description_and_not_the_studios(online, provider):
    original = finish(online, ask(online, "Go"))
    StudioTools.of(online).use_variant("vague")
    files = StudioTools.of(online).files
    finish(
        online, fork(online, original, ForkChange(1, "endpoint", descriptions={"query_a": "New."}))
    )
    first, second = (request["tools"] for request in provider.requests)
    assert (second[0]["function"]["description"], second[1:]) == ("New.", first[1:])
    assert StudioTools.of(online).files == files


def test_without_tools_asks_the_same_question(online, provider):
    finish(online, ask_without_tools(online, finish(online, ask(online, "Go"))))
    assert "tools" not in provider.requests[1]
    assert provider.requests[1]["messages"] == provider.requests[0]["messages"]


@pytest.mark.parametrize(
    ("tool_choice", "replies", "cause"),
    [
        ("auto", [], "No tool was called"),
        ("required", [], "ignored tool_choice"),
        ("query_a", [calls(PARIS)], "ignored tool_choice"),
        ("auto", [calls(PARIS), calls(PARIS)], "twice with the same arguments"),
        ("auto", [calls(("get_weather", {}))], "failed validation"),
        ("auto", [calls(PARIS) | {"finish_reason": "length"}], "cut off"),
        ("auto", [calls(PARIS, TOKYO)], None),
    ],
)
def test_diagnosis(online, provider, tool_choice, replies, cause):
    History.of(online).change_settings(tool_choice=tool_choice)
    provider.replies = replies
    run = finish(online, ask(online, "Go"))
    said = [str(each) for each in [run.notice, *run.advice] if each]
    assert [cause in text for text in said] == [True] * bool(cause)


@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_beats_the_tutorial_loop_and_not_ours(name):
    both = run_both(name)
    crashes = {
        "wrong-type": "ValidationError",
        "unknown-tool": "KeyError",
        "exception": "is down",
        "timeout": "seconds",
        "wrong-id": "tool_call_id",
        "endless": "quota",
        "oversized": "context",
    }
    if name in crashes:
        assert crashes[name] in both.tutorial_crash
    else:
        assert "8 seats" not in both.tutorial_steps[-1].text
    assert both.ours.status == ("step_limit" if name == "endless" else "answered")
    assert bool(both.ours.notice) == (name in ("endless", "call-as-text"))


@pytest.mark.parametrize(
    "replies",
    [
        [],
        [calls(("weather", {"city": "Oslo"}), ("clock", {}))],
        [
            calls(("clock", {})),
            {
                "message": {
                    "tool_calls": [
                        {
                            **calls(("weather", {"city": "Lima"}))["message"]["tool_calls"][0],
                            "id": "later",
                        }
                    ]
                }
            },
        ],
        [calls(("hand_over", {}))],
        [calls(("hand_over", {}), ("clock", {}))],
    ],
)
def test_our_loop_gives_the_same_messages_as_create_agent(provider, replies):
    def essence(messages):
        return [
            (m.type, m.content, getattr(m, "tool_calls", None), getattr(m, "tool_call_id", None))
            for m in messages
        ]

    model, text = endpoint.connect(provider.url, "m", ""), (CASES / "probe_tools.py").read_text()
    provider.replies = list(replies)
    ours = [step for step in run_loop(model, load_tools(text), "Go") if not isinstance(step, End)]
    provider.replies = list(replies)
    theirs = create_agent(model, load_tools(text)).invoke(
        {"messages": [HumanMessage("Go")]}, {"max_concurrency": 1}
    )
    assert essence(ours) == essence(theirs["messages"])
