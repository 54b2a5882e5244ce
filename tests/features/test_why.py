"""Why this tool?: the parts that it takes out, what it concludes, and giving way."""

import json
import threading

import pytest
from helpers import wait_for
from hypothesis import given
from hypothesis import strategies as st

from scripts import record_odds
from toollab.features.studio import why
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.why import Explanation, LiveExplanation
from toollab.models.builtin import server
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.recorded import NeedsModel
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError


def tool(name, description, **fields):
    parameters = {"type": "object", "properties": fields, "required": list(fields)}
    return {"function": {"name": name, "description": description, "parameters": parameters}}


def request(*tools):
    return OddsRequest("How much is a lamp?", list(tools), "")


SHOP = request(
    tool("a", "Gives stock.", item={"type": "string", "description": "A product"}),
    tool("b", "It is fast. Look up the price of a product. It is new."),
)


def reading_for(words, without):
    """A stand-in for a model, which is sure of the last tool for as long as it reads `words`."""

    def odds_of(asked):
        first, last = (one["function"]["name"] for one in asked.tools)
        chance = 0.999 if words in json.dumps(asked.tools) else without
        return {first: 1 - chance, last: chance, "": 0.0}

    return odds_of


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Adds 2.5 to it. use it often!", ["Adds 2.5 to it.", "use it often!"]),
        ("A city, e.g. Paris. Not\nfor towns.", ["A city, e.g. Paris.", "Not\nfor towns."]),
        ("查价格。问多少钱时用！不查库存", ["查价格。", "问多少钱时用！", "不查库存"]),
        ("Prices\n\nArgs: none", ["Prices", "Args: none"]),
        ("", []),
    ],
)
def test_sentences(text, sentences):
    parts = Explanation(request(tool("a", text))).parts
    assert [part.text for part in parts if part.kind == "sentence"] == sentences


@given(st.text("ab.。 \n?", max_size=30).map(str.strip))
def test_a_part_takes_out_its_own_text_and_no_other(text):
    for part in Explanation(request(tool("a", text))).parts[1:]:
        left = part.without.tools[0]["function"]["description"]
        assert sorted("".join((left + part.text).split())) == sorted("".join(text.split()))


def test_nested_fields_are_parts_and_the_tools_are_left_as_they_were():
    city = {"type": "string", "description": "Where"}
    stop = {"type": "object", "properties": {"city": city, "description": {"type": "string"}}}
    stops = {"anyOf": [{"type": "array", "items": stop}, {"type": "null"}], "description": "Stops"}
    asked = request(tool("query_c", "", stops=stops))
    before = json.dumps(asked.tools)
    name, *fields = Explanation(asked).parts
    assert name.without.tools[0]["function"]["name"] == "query_d"
    assert [(part.field, part.text) for part in fields] == [
        ("stops", "Stops"),
        ("stops.city", "Where"),
    ]
    assert all(f'"{part.text}"' not in json.dumps(part.without.tools) for part in fields)
    assert json.dumps(asked.tools) == before


@pytest.mark.parametrize(
    ("without", "said"),
    [
        (0.2, "chooses differently"),
        (0.9, "from 99.90% to 90.00%"),
        (0.998, "or even moves it much"),
    ],
)
def test_the_conclusion_follows_the_odds(without, said):
    found = Explanation(SHOP)
    list(found.measure(reading_for("the price", without)))
    assert (found.choice, found.strongest.text) == ("b", "Look up the price of a product.")
    assert said in str(found.conclusion())
    assert [round(found.shift(part), 1) for part in found.parts if part.kind == "name"] == [0, 0]


def test_it_refuses_what_it_cannot_explain():
    with pytest.raises(LabError, match="switch on a tool"):
        Explanation(request())
    with pytest.raises(LabError, match="too many"):
        Explanation(request(tool("a", "Word. " * why.MAX_PARTS)))
    with pytest.raises(NeedsModel):
        Explanation(SHOP).play()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_sample_and_lesson_has_a_recording(tmp_path, language):
    for asked in record_odds.requests(Notebook(tmp_path / "notebook.sqlite"), language):
        found = Explanation(asked)
        found.play()
        assert found.is_complete and str(found.conclusion())


def test_it_gives_way_and_carries_on_with_what_is_left(monkeypatch):
    asked, odds_of = [], reading_for("the price", 0.2)

    def odds(model, question, tools, *_, **__):
        asked.append(tools)
        if len(asked) == 3:
            model.stop_requested.set()  # as the queue does for a real question
            raise LabError("Stopped.")
        return odds_of(OddsRequest(question, tools, ""))

    monkeypatch.setattr(BuiltInModel, "odds", odds)
    live = LiveExplanation(SHOP)
    wait_for(lambda: live.go_on() or live.is_complete)
    assert (len(asked), live.error) == (len(live.parts) + 2, None)


def test_a_failure_is_told_and_can_be_tried_again():
    live = LiveExplanation(SHOP)
    wait_for(lambda: live.go_on() or live.error)
    assert "not on this computer" in str(live.error) and not live.is_going
    live.resume()
    assert live.is_going


@pytest.fixture
def model(real_model):
    yield
    server.shut_down()


def test_the_real_model_rests_its_choice_on_the_deciding_sentence(model):
    item = {"type": "string", "description": "The product's name"}
    stock = tool("query_a", "Look up how many are in stock.", item=item)
    price = tool("query_b", "It is fast. Look up the price of a product. It is new.", item=item)
    found = Explanation(request(stock, price))
    list(found.ask(threading.Event()))
    assert (found.choice, found.strongest.text) == ("query_b", "Look up the price of a product.")


def test_the_command_prints_every_part(model, cli):
    printed = cli("why", "What is 2 plus 3?", "--tools", "add")
    assert printed.code == 0 and printed.out.startswith("Choice: add")
    assert "not how the model thinks" in printed.err
    parts = json.loads(cli("why", "What is 2 plus 3?", "--tools", "add", "--json").out)["parts"]
    assert printed.out.count("[without: ") == len(parts) > 1


def test_the_command_refuses_an_empty_question_before_any_download(cli):
    assert cli("why", " ").code == 2
