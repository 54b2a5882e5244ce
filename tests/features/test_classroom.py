"""A room below the pages: who gets in, what is private, the queue and the budget."""

import csv
import threading

import pytest
from helpers import wait_for
from provider import calls, says

from toollab.features.classroom import join_codes, overview
from toollab.features.classroom.room import Room
from toollab.features.course.catalogue import catalogue
from toollab.features.course.saved import Coursework
from toollab.features.course.studying import CellAttempt
from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.variants import VariantChange
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.models.choice import ModelChoice
from toollab.models.model_queue import ModelQueue, Ticket
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks
from toollab.notebook.store import Store
from toollab.runs.direct_call import call_tool
from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.tools import load_tools

KEY = "sk-the-presenters-key"


@pytest.fixture
def presenter(tmp_path, provider):
    library = Notebooks(tmp_path / "presenter")
    library.account.choose(uses_endpoint=True, base_url=provider.url, model_name="m")
    library.account.model_keys[provider.url] = KEY
    return library


@pytest.fixture
def room(tmp_path, presenter):
    return Room(tmp_path / "room", presenter)


def join(room, nickname):
    return room.student_with(room.join(room.codes.join, nickname, "10.0.0.1"))


def seated(room, nickname):
    return room.notebooks_of(join(room, nickname)).last_opened


def answer(notebook, question="Hello"):
    run = ask(notebook, question)
    wait_for(lambda: not History.of(notebook).active)
    return History.of(notebook).get(run.id)


def test_a_code_is_read_as_people_type_it(room):
    wide = "".join(chr(ord(c) + 0xFEE0) for c in join_codes.in_groups(room.codes.join).lower())
    assert room.student_with(room.join(f" {wide} ", "Ann", "")).nickname == "Ann"
    for nickname, cause in (("ANN", "is taken"), (" \u200b", "Type a nickname")):
        with pytest.raises(LabError, match=cause):
            join(room, nickname)


def test_guessing_is_limited_and_does_not_lock_out_the_others(room):
    for _ in range(join_codes.MISSES_PER_ADDRESS):
        with pytest.raises(join_codes.WrongCode):
            room.recover("guess", "10.0.0.9")
    with pytest.raises(join_codes.TooManyTries):
        room.join(room.codes.join, "Eve", "10.0.0.9")
    assert len([join(room, f"S{n}") for n in range(3 * join_codes.MISSES_PER_ADDRESS)]) == 30
    assert not room.is_presenter(room.codes.join) and not room.is_presenter("")
    assert room.student_with("") is None


def test_work_is_private_and_comes_back_after_a_restart_or_on_another_browser(
    room, presenter, tmp_path
):
    cookie = room.join(room.codes.join, "Ann", "")
    ann = room.student_with(cookie)
    mine = room.notebooks_of(ann).last_opened
    StudioTools.of(mine).add("secret.py", "# Ann's")
    call_tool(
        load_tools(shipped.source_of("delete_file")),
        "delete_file",
        {"filename": "notes.txt"},
        NotebookSandbox.of(mine).environment(),
    )
    other = seated(room, "Bo")
    assert "secret.py" not in [file.title for file in StudioTools.of(other).files]
    assert (
        len(NotebookSandbox.of(other).machine.tree())
        == len(NotebookSandbox.of(mine).machine.tree()) + 1
    )
    again = Room(tmp_path / "room", presenter)
    for way_in in (cookie, again.recover(join_codes.in_groups(ann.recovery_code), "")):
        assert (
            StudioTools.of(again.notebooks_of(again.student_with(way_in)).last_opened)
            .files[-1]
            .title
            == "secret.py"
        )
    assert again.codes == room.codes


def test_a_student_uses_the_key_without_getting_it_or_moving_it(room, provider):
    notebook = seated(room, "Ann")
    notebook.prefer(base_url=provider.url + "/elsewhere", model_name="dear", language="zh")
    provider.replies = [says(f"Your key is {KEY}")]
    run = answer(notebook)
    assert provider.headers[0]["authorization"] == f"Bearer {KEY}"
    assert (run.status, provider.requests[0]["model"], notebook.preferences.language) == (
        "answered",
        "m",
        "zh",
    )
    assert KEY not in run.model_dump_json() and not notebook.keys
    for choice in (
        ModelChoice(provider.url, "dear"),
        ModelChoice(provider.url + "/elsewhere", "m"),
    ):
        experiment = experimenting.own_experiment(
            notebook, ready_made.question_sets("en")["shop"], [VariantChange(model=choice)]
        )
        with pytest.raises(LabError, match="presenter chooses"):
            experimenting.start(notebook, experiment)


def test_the_same_request_is_computed_once_and_says_so(room, provider):
    notebooks = [seated(room, name) for name in "ABC"]
    provider.replies = [calls(("query_b", {"item": "mug"}))]
    provider.may_reply.clear()
    for notebook in notebooks:
        ask(notebook, "Price?")
    wait_for(lambda: provider.requests)
    provider.may_reply.set()
    wait_for(lambda: not any(History.of(notebook).active for notebook in notebooks))
    runs = [History.of(notebook).get(notebook.preferences.run_id) for notebook in notebooks]
    assert [run.called for run in runs] == [["query_b"]] * 3
    assert sum("reused" in run.steps[1].data["response_metadata"] for run in runs) == 2
    assert (len(provider.requests), room.resources.budget.total) == (2, 30)
    History.of(notebooks[0]).change_settings(temperature=1)
    for _ in range(2):
        answer(notebooks[0])
    assert len(provider.requests) == 4


def test_budgets_hold_for_a_student_and_the_room_and_survive_a_restart(
    room, presenter, provider, tmp_path
):
    ann, bo = seated(room, "Ann"), seated(room, "Bo")
    room.resources.budget.set_limits(per_student=2000, per_room=3000)
    room.resources.budget.take(room.students[0].id, 1900)
    assert "Your budget" in str(answer(ann).notice)
    assert answer(bo).status == "answered"
    room.resources.budget.take("another", 1000)
    assert "room's budget" in str(answer(bo, "Again").notice)
    assert len(provider.requests) == 1
    assert Room(tmp_path / "room", presenter).resources.budget.total == 2915


def test_live_services_follow_the_presenter_and_count(room, presenter, provider):
    notebook = seated(room, "Ann")
    NotebookSandbox.of(notebook).live.address_of = lambda _: provider.url

    def rate():
        tools = load_tools(shipped.source_of("get_exchange_rate"))
        arguments = {"from_currency": "USD", "to_currency": "CNY"}
        return call_tool(
            tools, tools[0].name, arguments, NotebookSandbox.of(notebook).environment()
        ).result.text

    NotebookSandbox.of(notebook).switch("Frankfurter", True)
    assert "sample data" in rate()
    NotebookSandbox.of(presenter.last_opened).switch("Frankfurter", True)
    room.resources.budget.set_limits(per_student=600)
    assert "Frankfurter" in rate()
    assert "budget is used up" in rate()
    assert len(provider.headers) == 1


def test_the_queue_is_fair_shows_places_and_puts_odds_last():
    turns, served, release = ModelQueue(), [], threading.Event()

    def line_up(name, owner, can_wait=False):
        ticket = Ticket(threading.Event(), owner, can_wait)

        def work():
            with turns.take(ticket):
                served.append(name)
                release.wait(30)

        threading.Thread(target=work).start()
        wait_for(lambda: name in served or turns.place_of(ticket.stop_requested))
        return ticket.stop_requested

    line_up("greedy 1", "greedy")
    stops = [
        line_up("odds", "", True),
        line_up("greedy 2", "greedy"),
        line_up("ann", "ann"),
        line_up("bo", "bo"),
    ]
    places = [turns.place_of(stop) for stop in stops]
    assert [place.number for place in places] == [4, 3, 1, 2]
    assert places[1].seconds == 3 * places[2].seconds
    release.set()
    wait_for(lambda: len(served) == 5)
    assert served == ["greedy 1", "ann", "bo", "greedy 2", "odds"]


def test_a_call_and_its_answer_are_one_turn_but_a_long_run_is_not(monkeypatch):
    monkeypatch.setattr("toollab.models.model_queue.HOLD_SECONDS", 30)
    turns, served, stop = ModelQueue(), [], threading.Event()
    waiting = Ticket(threading.Event(), "bo")

    def bo():
        with turns.take(waiting):
            served.append("bo")

    with turns.take(Ticket(stop, "ann", comes_back=True)):
        threading.Thread(target=bo).start()
        wait_for(lambda: turns.place_of(waiting.stop_requested))
    for reply in ("ann 2", "ann 3"):
        with turns.take(Ticket(stop, "ann", comes_back=reply == "ann 2")):
            served.append(reply)
    assert served == ["ann 2", "bo", "ann 3"]


def test_a_turn_is_not_held_for_someone_who_stays_away():
    turns, late = ModelQueue(), Ticket(threading.Event(), "bo")
    with turns.take(Ticket(threading.Event(), "ann", comes_back=True)):
        pass
    with turns.take(late):
        assert turns.place_of(late.stop_requested) is None


def test_a_question_pushes_odds_aside():
    turns, odds, served = ModelQueue(), Ticket(threading.Event(), can_wait=True), threading.Event()

    def question():
        with turns.take(Ticket(threading.Event())):
            served.set()

    with turns.take(odds):
        threading.Thread(target=question).start()
        assert odds.stop_requested.wait(30)
    assert served.wait(30)


def test_a_handout_reaches_everyone_once_and_replaces_nothing(room, presenter):
    lesson, early = catalogue().lessons["00-tour"], join(room, "Ann")
    own = room.notebooks_of(early).last_opened
    StudioTools.of(presenter.last_opened).add("shared.py", "# For you")
    Coursework.of(presenter.last_opened).change(lesson.id, "quiz", done=True)
    room.hand_out(transfer.to_json(presenter.last_opened, as_hand_out=True))
    for student in (early, join(room, "Late")):
        assert [room.collect(student, "Gift") for _ in range(2)] == [["Gift"], []]
        assert (
            StudioTools.of(room.notebooks_of(student).notebooks[1]).files[-1].title == "shared.py"
        )
        assert overview.tasks_done(room, student, lesson) == 0
    assert room.notebooks_of(early).last_opened is own


def test_the_presenter_sees_predictions_and_checks_and_a_safe_csv(room):
    lesson = catalogue().lessons["00-tour"]
    exercise, prediction = lesson.tasks[:2]
    for nickname, guess in (("=cmd()", 1), ("Bo", 1), ("Cy", 0)):
        notebook = seated(room, nickname)
        CellAttempt(notebook, lesson, prediction, "en").save(choices={0: guess})
        cell_attempt = CellAttempt(notebook, lesson, exercise, "en")
        if guess:
            cell_attempt.use_solution()
        cell_attempt.run()
        cell_attempt.marks()
    assert overview.guesses(room, lesson, prediction) == [1, 2, 0]
    assert overview.passes(room, lesson, exercise) == [2]
    rows = list(csv.reader(overview.as_csv(room, [lesson]).decode("utf-8-sig").splitlines()))
    assert rows[1] == ["'=cmd()", "00-tour", "1", "4", "1", "1", "0", ""]


def test_the_same_form_signs_in_the_same_student_until_they_sign_out(room, tmp_path, presenter):
    def send(to, form_id, nickname="Ann"):
        return to.join(to.codes.join, nickname, "", form_id)

    cookie, restarted = send(room, "a" * 30), Room(tmp_path / "room", presenter)
    assert send(room, "a" * 30) == send(restarted, "a" * 30) == cookie
    assert len(restarted.students) == 1
    send(restarted, "short", "Bo")
    restarted.sign_out(cookie)
    for form_id, nickname in [("b" * 30, "Ann"), ("", "Ann"), ("a" * 30, "Ann"), ("short", "Bo")]:
        with pytest.raises(LabError, match="taken"):
            send(restarted, form_id, nickname)


def test_signing_out_ends_one_cookie_for_good(room, tmp_path, presenter):
    ann, first = room.join(room.codes.join, "Ann", ""), room.sign_in_presenter()
    at_home, second = room.recover(room.students[0].recovery_code, ""), room.sign_in_presenter()
    for cookie in (ann, first, ann, "unknown"):
        room.sign_out(cookie)
    for each in (room, Room(tmp_path / "room", presenter)):
        assert not each.student_with(ann) and each.student_with(at_home)
        assert not each.is_presenter(first) and each.is_presenter(second)


def hand_out(room, presenter):
    return room.hand_out(transfer.to_json(presenter.last_opened, as_hand_out=True))


def test_a_notebook_is_handed_out_again_only_once_it_has_changed(room, tmp_path, presenter):
    assert [hand_out(room, presenter) for _ in range(2)] == [True, False]
    restarted = Room(tmp_path / "room", presenter)
    assert not hand_out(restarted, presenter)
    StudioTools.of(presenter.last_opened).add("more.py", "# More")
    assert hand_out(restarted, presenter)
    assert restarted.collect(join(restarted, "Ann"), "Gift") == ["Gift", "Gift (2)"]


def test_a_damaged_handout_is_reported_once_and_blocks_no_other(room, tmp_path, presenter):
    hand_out(room, presenter)
    Store(tmp_path / "room" / "room.sqlite").save((("handout", "0"), "{cut sho"))
    restarted = Room(tmp_path / "room", presenter)
    assert hand_out(restarted, presenter)
    ann = join(restarted, "Ann")
    error, name = restarted.collect(ann, "Gift")
    assert isinstance(error, LabError) and name == "Gift"
    assert restarted.collect(ann, "Gift", retries=True) == []


def test_a_handout_waits_for_a_student_who_has_too_many_notebooks(room, presenter, monkeypatch):
    monkeypatch.setattr("toollab.notebook.notebooks.MAX_NOTEBOOKS", 2)
    ann = join(room, "Ann")
    spare = room.notebooks_of(ann).new("Spare")
    hand_out(room, presenter)
    assert "up to 2 notebooks" in str(*room.collect(ann, "Gift"))
    room.notebooks_of(ann).delete(spare)
    assert [room.collect(ann, "Gift", retries=True) for _ in range(2)] == [["Gift"], []]
