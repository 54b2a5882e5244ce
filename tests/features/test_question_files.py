"""Question files as spreadsheets save them: nothing is lost without a word."""

import io
import zipfile

import openpyxl
import pytest
from helpers import CASES
from provider import calls

from toollab.features.experiments import set_files
from toollab.features.experiments.questions import Row
from toollab.text import workbooks
from toollab.text.phrase import LabError

FILES = CASES / "question_files"
LONDON = Row(question="Weather in London?", tool="get_weather", arguments='{"city": "London"}')
TABLE = [["question", "tool", "arguments"], [LONDON.question, LONDON.tool, LONDON.arguments]]


def read(data):
    found = set_files.read(data, "set")
    return found.questions.rows, " ".join(map(str, found.notes))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    "headings",
    [
        "question,tool,parameters",
        "Prompt,Function name,Params",
        "User question,expected_tool,Expected args (JSON)",
        "query,toolName,tool-input",
        "用户问题,工具名称,参数（JSON）",
    ],
)
def test_the_usual_headings_are_read(headings):
    row = (FILES / "heading_parameters.csv").read_text().splitlines()[1]
    assert read(f"{headings}\n{row}".encode()) == ([LONDON], "")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("question,tool,values,empty\nHi,add,{},", "ignored: values."),
        ("question,,tool,question\nHi,x,add,Ho", "ignored: #2, question."),
        ("input,question,tool\nx,Hi,add", "ignored: input."),
        ('[{"question": "Hi", "expected": [{"name": "add"}], "args": {}}]', "ignored: args."),
    ],
)
def test_what_is_ignored_is_named(text, named):
    rows, notes = read(text.encode())
    assert rows == [Row(question="Hi", tool="add")]
    assert named in notes


@pytest.mark.parametrize(
    ("name", "question", "encoding"),
    [
        ("excel_cp1252.csv", "What’s the weather in Zürich?", "Windows-1252"),
        ("excel_gbk.csv", "北京天气怎么样？", "GBK"),
    ],
)
def test_excels_plain_csv_is_read_and_the_guess_is_told(name, question, encoding):
    rows, notes = read((FILES / name).read_bytes())
    assert question in [row.question for row in rows]
    assert f"read as {encoding}" in notes


def test_a_workbook_gives_its_first_sheet_with_headings():
    rows = [["My set"], [], *TABLE, [], [42, None, None, "a remark"]]
    found, notes = read(workbook(Cover=[["Hello"]], Mine=rows, More=TABLE))
    assert found == [LONDON, Row(question="42")]
    assert "ignored: #4." in notes and "ignored: Cover, More." in notes


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"set.csv": "question,tool"}), "zip archive"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old or password-protected"),
        (lambda: workbook(Mine=TABLE)[:-30], "damaged"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "damaged"),
        (
            lambda: zipped({"xl/workbook.xml": " " * (workbooks.MAX_UNPACKED_BYTES + 1)}),
            "too large",
        ),
        (lambda: workbook(Mine=[*TABLE, *[[]] * workbooks.MAX_ROWS, ["Hi"]]), "too large"),
        (lambda: workbook(Mine=[["a", "b"]]), "headings"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_text_is_refused_for_what_it_is(make, cause):
    with pytest.raises(LabError, match=cause):
        read(make())


def test_a_workbook_that_declares_xml_entities_is_refused():
    archive = zipfile.ZipFile(io.BytesIO(workbook(Mine=TABLE)))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert read(zipped(parts)) == ([LONDON], "")
    sheet = "xl/worksheets/sheet2.xml"
    parts[sheet] = b'<!DOCTYPE worksheet [<!ENTITY a "b">]>' + parts[sheet]
    with pytest.raises(LabError, match="damaged"):
        read(zipped(parts))


def test_eval_fails_a_wrong_argument_and_names_an_ignored_column(cli, provider, tmp_path):
    (path := tmp_path / "set.xlsx").write_bytes(
        workbook(Mine=[["question", "tool", "parameters", "owner"], [*TABLE[1], "Ann"]])
    )
    provider.replies = [calls(("get_weather", {"city": "Paris"}))]
    result = cli("eval", path, "--base-url", provider.url, "--model", "m")
    assert "0 of 1 right" in result.out and "ignored: owner" in result.err


def test_eval_gives_no_score_when_nothing_was_answered(cli, provider):
    provider.replies = [{"http_status": 401, "body": {"error": "no"}}]
    model = ["--base-url", provider.url, "--model", "m"]
    result = cli("eval", FILES / "excel_cp1252.csv", *model, "--pass-mark", "0.5")
    assert result.code == 1 and "got no reply" in result.err and "%" not in result.out + result.err
