"""The real model does not read a tool list twice, and shows its answer as it writes."""

import threading

import pytest
from helpers import wait_for
from test_builtin_chat import PRICE, STOCK, WEATHER, ask, calls_of, shop

from toollab.models.builtin import engine, read_lists, server, weights
from toollab.models.builtin.chat import BuiltInModel

QUESTION, CALL = "How much is a lamp?", [("query_b", {"item": "lamp"})]


@pytest.fixture(autouse=True)
def model(real_model):
    yield
    server.shut_down()


@pytest.fixture
def tokens_read(monkeypatch):
    """By llama.cpp's own count, for each request."""
    counts, stream = [], engine.Engine._stream

    def counted(*arguments):
        for event in stream(*arguments):
            counts.extend([event["timings"]["prompt_n"]] if event["stop"] else [])
            yield event

    monkeypatch.setattr(engine.Engine, "_stream", counted)
    return counts


def files():
    return list(read_lists.folder_for(weights.model_path()).iterdir())


@pytest.mark.parametrize("between", [lambda: ask(WEATHER, "Is Rome warm?"), server.shut_down])
def test_a_list_is_read_once(tokens_read, between):
    ask(shop(STOCK, PRICE), "Any lamps left?")
    first = sum(tokens_read)
    between()
    tokens_read.clear()
    assert calls_of(ask(shop(STOCK, PRICE), QUESTION)) == CALL
    assert sum(tokens_read) < first / 2


def test_a_damaged_file_is_made_again_and_old_ones_make_room(monkeypatch):
    ask(shop(STOCK, PRICE), QUESTION)
    [file] = files()
    size = file.stat().st_size
    file.write_bytes(file.read_bytes()[: size // 2])
    server.shut_down()
    assert calls_of(ask(shop(STOCK, PRICE), QUESTION)) == CALL
    [file] = files()
    assert file.stat().st_size == size
    monkeypatch.setattr(read_lists, "MAX_BYTES", size)
    ask(WEATHER, "Is Rome warm?")
    assert len(files()) == 1 and not file.exists()


def test_an_answer_can_be_read_while_it_is_written():
    stop, seen, answers = threading.Event(), set(), []
    model = BuiltInModel(stop_requested=stop)
    threading.Thread(target=lambda: answers.append(model.invoke("Name six fruits."))).start()
    wait_for(lambda: seen.add(engine.turns.answer_so_far(stop).strip()) or answers)
    assert len(seen) > 3 and all(answers[0].text.startswith(text) for text in seen)
    assert engine.turns.answer_so_far(stop) == ""
