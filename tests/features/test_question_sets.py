"""Question sets as files, and `toollab eval`."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from provider import calls, says

from toollab.features.experiments import ready_made, set_files
from toollab.features.experiments.questions import QuestionSet, Row
from toollab.text.phrase import LabError

CLEAN = (
    'question,tool,arguments\n"Hot in Paris, today?",get_weather,"{""city"": ""Paris""}"\n你好,,\n'
)
BUSY = {"http_status": 429, "body": {"error": "slow down"}, "headers": {"retry-after": "0"}}
BROKEN = {"http_status": 500, "body": {"error": "on fire"}}


def cases(text, encoding="utf-8"):
    return set_files.read(text.encode(encoding), "set").questions.cases()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace("\n", "\r"), "utf-16"),
        (f"```csv\n{CLEAN}```\n", "utf-8"),
        ("[Draft] My questions\n\n" + CLEAN.replace("\n", "\n\n") + ",,\n", "utf-8"),
        ('sep=;\nArguments;Question ;TOOL\n{"city": "Paris"};Hot in Paris, today?;get_weather\n;你好;none', "utf-8"),
        ('问题，工具，参数\nHot in Paris, today?，ｇｅｔ＿ｗｅａｔｈｅｒ，{"city": "Paris"}\n你好，无', "utf-8"),
        ('note\tquestion\ttool\targs\nx\tHot in Paris, today?\tget_weather\t{"city":"Paris"}\n\t你好', "utf-8"),
    ],
)  # fmt: skip
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, encoding):
    assert cases(text, encoding) == cases(CLEAN)
    assert [len(case.expected) for case in cases(CLEAN)] == [1, 0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"question,tool\n\x81\x00\x8d\xff", "not UTF-8"),
        (b"a,b\n1,2", "headings"),
        (b"question,tool\nWell, is it hot?,get_weather", "Line 2 has more cells"),
        (b'question,tool\n"Is it hot?,get_weather\nHi,', "not valid CSV"),
        (
            "question,tool,arguments\nHi,add,｛“a”：1｝".encode(),
            "Question 1: JSON needs half-width",
        ),
        (b"question,tool,arguments\nHi,a b,{}\n,a", "Question 2: Type a question"),
        (b'question,tool,arguments\nHi,,"{""a"": 1}"', "names 0 tools"),
        (b"question,tool\n", "no questions"),
        (b'{"questions": [{"question": "Hi"}]}', "questions > 1 > expected: Field required"),
        (b'{"version": 2}', "newer ToolLab"),
        (b"[" * 100_000, "damaged"),
        (b"question,tool\n" + b"Hi,\n" * 2001, "up to 2000"),
        (b" " * 10_000_001, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(LabError, match=cause):
        set_files.read(data, "set").questions.cases()


texts = st.text("ab =+-@'\",;\t\n问，", min_size=1).map(str.strip).filter(bool)
made = st.lists(st.fixed_dictionaries({"name": st.sampled_from(["a", "b_c"]), "args": st.dictionaries(texts, texts | st.integers())}), max_size=3)  # fmt: skip


@given(st.lists(st.builds(Row.of, texts, made), min_size=1))
def test_a_set_comes_back_from_both_formats(rows):
    saved = QuestionSet(title="T", rows=rows)
    for write in (set_files.to_csv, set_files.to_json):
        assert set_files.read(write(saved), "T").questions.cases() == saved.cases()


@given(
    st.text('questiontool,;"\n[]{}: ').map(lambda text: "question,tool\n" * (len(text) % 2) + text)
)
def test_any_text_is_read_or_refused(text):
    try:
        assert cases(text)
    except LabError as error:
        assert str(error)


def test_a_spreadsheet_cannot_take_a_question_for_a_formula():
    data = set_files.to_csv(QuestionSet(title="T", rows=[Row(question="=1+1")]))
    assert "\n'=1+1," in data.decode()


@pytest.fixture
def evaluate(cli, provider):
    def run(file, *replies, options=()):
        provider.replies = list(replies)
        connection = ["--base-url", provider.url, "--model", "m", "--at-once", 1]
        return cli("eval", file, *connection, *options)

    return run


def one_case(tool, arguments=None):
    rows = [Row(question="Go", tool=tool, arguments=json.dumps(arguments) if arguments else "")]
    Path("set.csv").write_bytes(set_files.to_csv(QuestionSet(title="T", rows=rows)))
    return "set.csv"


def weather(*cities, **more):
    return calls(*(("get_weather", {"city": city, **more}) for city in cities))


@pytest.mark.parametrize(
    ("tool", "arguments", "reply", "passed"),
    [
        ("get_weather", {"city": "New York"}, weather("new york", unit="celsius"), True),
        ("get_weather", {"city": "Paris"}, weather("Rome"), False),
        ("get_weather", {"unit": "celsius"}, weather("Rome"), True),
        ("get_weather", {"city": {"any_of": ["Rome", "罗马"]}}, weather("罗马"), True),
        ("get_weather", [{}, {"city": "Rome"}], weather("Rome", "Oslo"), True),
        ("get_weather", [{"city": "Rome"}] * 2, weather("Rome", "Oslo"), False),
        ("get_weather", None, weather("Rome", "Oslo"), False),
        ("get_weather", None, says("It is hot."), False),
        ("add", {"a": 1}, calls(("add", {"a": 1.0, "b": 2})), True),
        ("add", {"a": 1}, calls(("add", {"a": True, "b": 2})), False),
        ("get_order_status", {"order_id": "ORD-1"}, calls(("get_order_status", {"order_id": "ORD1"})), False),
        ("", None, says("Hello."), True),
        ("", None, weather("Rome"), False),
    ],
)  # fmt: skip
def test_scoring(evaluate, tool, arguments, reply, passed):
    done = evaluate(one_case(tool, arguments), reply, options=["--json", "--pass-mark", "100%"])
    assert json.loads(done.out)["cases"][0]["passed"] is passed
    assert done.code == (0 if passed else 1)


def test_no_tool_is_run_and_a_failure_shows_both_sides(evaluate, provider):
    done = evaluate(one_case("read_file"), calls(("delete_file", {"filename": "notes.txt"})))
    assert (done.code, len(provider.requests)) == (0, 1)
    assert 'got delete_file(filename="notes.txt")' in done.out
    assert "0 of 1 right: 0% (95% interval 0% to 79%)" in done.out


def test_it_backs_off_when_the_endpoint_is_busy(evaluate, provider):
    assert "1 of 1 right" in evaluate(one_case("get_weather"), BUSY, BUSY, weather("Rome")).out
    assert len(provider.requests) == 3


def test_an_error_is_not_a_wrong_answer_and_many_end_the_run(evaluate, provider):
    done = evaluate(
        "shop", calls(("query_b", {"item": "backpack"})), *[BROKEN] * 9, options=["--json"]
    )
    report = json.loads(done.out)
    assert [case["passed"] for case in report["cases"]] == [True] + [None] * 15
    assert (done.code, report["accuracy"], len(provider.requests)) == (1, 1, 6)
    assert "on fire" in report["cases"][1]["error"]


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [("get_wether", None, "expects get_wether"), ("add", {"c": 1}, "argument c")],
)
def test_a_slip_in_the_set_is_not_blamed_on_the_model(evaluate, tool, arguments, cause):
    done = evaluate(one_case(tool, arguments))
    assert done.code == 2
    assert cause in done.err


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_shipped_set_can_be_scored(evaluate, language):
    for name, found in ready_made.question_sets(language).items():
        done = evaluate(name + "-zh" * (language == "zh"))
        assert f"of {len(found.rows)} right" in done.out


FIELDS = {"side": {"type": "float"}, "corners": {"type": "tuple", "items": {"type": "integer"}}, "unit": {"type": "any"}}  # fmt: skip
AREA = {"name": "shape.area", "description": "Area.", "parameters": {"type": "dict", "properties": FIELDS, "required": ["side"]}}  # fmt: skip
ACCEPTED = {"side": [2], "corners": [[1, 2], ""], "unit": ["sq. cm"]}


def bfcl_files(case_id="simple_0"):
    asked = {"id": case_id, "question": [[{"role": "user", "content": "Go"}]], "function": [AREA]}
    Path("q.jsonl").write_text(json.dumps(asked) + "\r\n\r\n", "utf-8-sig")
    Path("a.jsonl").write_text(
        json.dumps({"id": "simple_0", "ground_truth": [{"shape.area": ACCEPTED}]})
    )


@pytest.mark.parametrize(
    ("arguments", "passed"),
    [
        ({"side": 2.0, "unit": "SQ-CM"}, True),
        ({"side": 2, "unit": "sqcm", "corners": [1, 2]}, True),
        ({"side": 2, "unit": "sqcm", "corners": [2, 1]}, False),
        ({"side": "2", "unit": "sqcm"}, False),
        ({"side": 2}, False),
        ({"side": 2, "unit": "sqcm", "colour": "red"}, False),
    ],
)
def test_bfcl_is_scored_by_its_own_rules(evaluate, provider, arguments, passed):
    bfcl_files()
    done = evaluate(
        "q.jsonl", calls(("shape_area", arguments)), options=["--answers", "a.jsonl", "--json"]
    )
    made = [{"name": "shape_area", "args": arguments}]
    assert json.loads(done.out)["cases"] == [{"id": "simple_0", "calls": made, "passed": passed}]
    sent = provider.requests[0]["tools"][0]["function"]["parameters"]
    assert [sent["type"], *(f["type"] for f in sent["properties"].values())] == [
        "object",
        "number",
        "array",
        "string",
    ]


def test_bfcl_without_answers(evaluate):
    bfcl_files()
    assert json.loads(evaluate("q.jsonl", options=["--json"]).out)["cases"][0]["passed"] is None
    assert evaluate("q.jsonl", options=["--pass-mark", "0.5"]).code == 2
    assert "Line 1 is not in BFCL's form" in evaluate("a.jsonl").err
    bfcl_files("irrelevance_0")
    assert "1 of 1 right" in evaluate("q.jsonl").out
