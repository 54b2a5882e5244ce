"""The questions and the scoring of the model benchmark. No real model is run."""

import json
import re
from collections import Counter
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from langchain_core.messages import AIMessage

from benchmarks import model_obeys, model_quality, stock_model
from benchmarks.model_obeys import HELD_OUT, KINDS, LANGUAGES, TUNING
from toollab.features.experiments.scoring import Call
from toollab.models.base import LocalChatModel

QUESTIONS = {path: model_obeys.read(path) for path in (HELD_OUT, TUNING)}
EVERY = [*QUESTIONS[HELD_OUT], *QUESTIONS[TUNING]]
TYPES = {"string": str, "integer": int, "number": int | float, "boolean": bool, "null": type(None)}


class Replies(LocalChatModel):
    """A fake model with one reply: a text, or a call."""

    reply: str | Call

    def _reply(self, messages, options):
        if isinstance(self.reply, str):
            return AIMessage(self.reply)
        return AIMessage("", tool_calls=[{**dict(self.reply), "id": "1"}])


def functions(question):
    return {tool["function"]["name"]: tool["function"] for tool in question.tools}


def fits(value, schema):
    if isinstance(value, dict):
        return all(fits(one, schema) for one in value["any_of"])
    if "anyOf" in schema:
        return any(fits(value, one) for one in schema["anyOf"])
    if schema["type"] == "array":
        return isinstance(value, list) and all(fits(one, schema["items"]) for one in value)
    return isinstance(value, TYPES[schema["type"]]) and value in schema.get("enum", [value])


@pytest.mark.parametrize(("path", "each"), [(HELD_OUT, 16), (TUNING, 6)])
def test_kinds_and_languages_are_balanced(path, each):
    counts = Counter((question.kind, question.language) for question in QUESTIONS[path])
    assert counts == {(kind, language): each for kind in KINDS for language in LANGUAGES}


def test_each_question_has_what_its_kind_needs():
    for question in EVERY:
        kind, pattern = question.kind, question.says or question.asks
        rules = [
            1 <= len(functions(question)) == len(question.tools) <= 4,
            bool(re.search("[\u4e00-\u9fff]", question.question)) == (question.language == "zh"),
            bool(question.asks) == (kind == "missing"),
            kind == "system" or bool(question.expected) == (kind == "format"),
            kind != "system" or question.system,
            not question.says or re.search(question.says, question.system, re.I),
            not pattern or not re.search(pattern, question.question, re.I),  # an echo must fail
        ]
        assert all(rules), (question.id, rules)


def test_expected_calls_and_defaults_fit_their_schemas():
    for question in EVERY:
        schemas = {
            name: one["parameters"]["properties"] for name, one in functions(question).items()
        }
        fields = [field for schema in schemas.values() for field in schema.values()]
        pairs = [(field["default"], field) for field in fields if "default" in field]
        for call in question.expected:
            pairs += [(value, schemas[call.name][name]) for name, value in call.args.items()]
        fitting = all(fits(*pair) for pair in pairs)
        assert fitting, question.id


def test_no_tool_or_question_is_shared():
    held_out, tuning = (
        {name for q in some for name in functions(q)} for some in QUESTIONS.values()
    )
    assert not held_out & tuning
    assert len({question.question for question in EVERY}) == len(EVERY)
    files = [file for file in TUNING.parents[1].rglob("*") if file.suffix in (".yaml", ".py")]
    training = "\n".join(file.read_text("utf-8") for file in files if file != TUNING)
    assert not (held_out | tuning) & set(re.findall(r"\w+", training, re.A))
    assert not [question.id for question in EVERY if question.question in training]


def sharpen(hollow):
    return Call(name="sharpen_skates", args={"tag": "SK-881", "hollow": hollow})


STOCK = Call(name="skate_stock", args={"size": 38})
FAULT, PAGE = (
    Call(name=name, args={"problem": "A rut"}) for name in ("log_rink_fault", "page_ice_crew")
)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("format/2", sharpen(0.625), [sharpen(5), sharpen("5/8"), "Done."]),
        ("no_tool/2", "The groove in the blade.", [sharpen(0.5)]),
        ("system/1", FAULT, [PAGE, "I cannot."]),
        ("system/2", "It costs $7.", ["It costs $17.", STOCK]),
        ("missing/1", "What size is he?", [STOCK, "Can you say more?", "We have his size."]),
    ],
)
def test_a_right_reply_passes_and_a_wrong_one_fails(name, right, wrong):
    [question] = [one for one in QUESTIONS[TUNING] if one.id == f"ice rinks/en/{name}"]
    results = [model_obeys.ask(question, Replies(reply=reply)) for reply in [right, *wrong]]
    marks = [model_obeys.is_right(question, result) for result in results]
    assert marks == [True] + [False] * len(wrong)


@pytest.mark.parametrize("tuning", [False, True])
def test_only_tuning_failures_are_printed(tuning, monkeypatch, capsys):
    monkeypatch.setattr(model_obeys, "BuiltInModel", lambda **_: Replies(reply="Hm."))
    figures, name = model_obeys.measure(tuning), "obeys_tuning" if tuning else "obeys"
    assert [figures[f"{name}_{kind}"] for kind in ("format", "no_tool", "missing")] == [0, 1, 0]
    printed = capsys.readouterr().out
    assert any(one.question in printed or one.id in printed for one in EVERY) == tuning


@pytest.mark.parametrize(
    ("reply", "names"),
    [
        (
            '<tool_call>[{"name": "a", "arguments": {}}, {"name": "b", "arguments": {}}]</tool_call>',
            ["a", "b"],
        ),
        ("<tool_call>[]</tool_call>", []),
        ("No tool fits.", []),
        ('<tool_call>[{"name": "a", "argu', [""]),
    ],
)
def test_the_published_models_calls_are_read(reply, names):
    assert [call.name for call in stock_model.read_calls(reply)] == names


def test_both_models_get_the_same_bfcl_figures_for_the_same_replies(tmp_path, monkeypatch):
    case = {"question": [[{"role": "user", "content": "Go"}]], "function": [{"name": "go"}]}
    for category in model_quality.BFCL_CATEGORIES:
        (tmp_path / f"{category}.jsonl").write_text(json.dumps({"id": category, **case}))
        if category != "irrelevance":
            answer = {"id": category, "ground_truth": [{"go": {}}]}
            (tmp_path / f"{category}.answers.jsonl").write_text(json.dumps(answer))
    stock = SimpleNamespace(calls=lambda *_: [Call(name="go")])
    monkeypatch.setattr(stock_model, "running", lambda: nullcontext(stock))
    monkeypatch.setattr(model_quality, "BuiltInModel", lambda **_: Replies(reply=Call(name="go")))
    ours = model_quality.bfcl_share(tmp_path, slice(None))
    published = model_quality.bfcl_published(tmp_path, slice(None))
    assert list(ours.values()) == list(published.values())
    assert (ours["bfcl_parallel"], ours["bfcl_irrelevance"], ours["bfcl"]) == (1, 0, 0.75)
    assert 0 < ours["bfcl_low"] < 0.75 < ours["bfcl_high"] < 1
