"""Every card, against the installed LangChain, through the runner that the page uses."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from toollab.features.course import claims
from toollab.features.course.claims import CLAIMS, SnippetOutput

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pretend(monkeypatch):
    """Replaces the child with these results, and gives back the ones not yet used."""

    def replace(*results):
        left = list(results)
        monkeypatch.setattr(claims, "_results", {})
        monkeypatch.setattr(claims, "run_code", lambda *_: left.pop(0))
        return left

    return replace


def run_code(code, seconds=30):
    return claims.run_code(code, seconds)


def cards():
    return AppTest.from_string(
        "from toollab.features.course.views import claim_cards\n"
        "claim_cards.show(['needs-arun', 'artifact'])\n"
        "claim_cards.show(['needs-arun'], place='again')",
        default_timeout=30,
    ).run()


def text_of(page):
    assert not page.exception
    parts = [part.value for part in [*page.markdown, *page.caption]]
    return " ".join(parts + [part.proto.body for part in page.get("html")])


@pytest.mark.parametrize("name", CLAIMS)
def test_the_claim_is_false_on_the_installed_langchain(name):
    result = claims.run(CLAIMS[name])
    assert not result.crashed
    assert CLAIMS[name].is_refuted_by(result.output, result.cut_off), result.output
    assert sys.prefix not in result.output and str(ROOT) not in result.output


def test_create_agent_sends_a_validation_error_back_as_its_card_says():
    setup = CLAIMS["three-loops"].code.split('print("hand loop")')[0].replace('"a": 2', '"a": "x"')
    ask = "create_agent(model(), [add]).invoke({'messages': [question]})['messages'][2]"
    output = run_code(f"{setup}print(repr({ask}))").output
    assert output.startswith("ToolMessage") and "valid integer" in output


def test_each_claim_has_its_snippet_and_its_chinese():
    for claim in CLAIMS.values():
        assert claim.code and claim.shows
        for text in [claim.claim, claim.explanation]:
            assert re.search("[\u4e00-\u9fff]", text.zh) and text.en.isascii(), text


def test_reading_the_claims_does_not_import_langchain():
    code = "import sys, toollab.features.course.claims; sys.exit('langchain_core' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=30)


def test_the_child_gets_no_key_or_proxy(monkeypatch):
    for name in ["OPENAI_API_KEY", "OTHER_KEY", "HTTPS_PROXY", "LANGSMITH_TRACING"]:
        monkeypatch.setenv(name, "private")
    output = run_code("import os; print('你好', 'private' in os.environ.values())").output
    assert output == "你好 False"


def test_a_hang_is_cut_off_and_leaves_no_process():
    result = run_code("import os; print(os.getpid()); eval('9**9**9')", seconds=2)
    assert result.cut_off
    if sys.platform != "win32":  # there, signal 0 is Ctrl+C
        with pytest.raises(ProcessLookupError):
            os.kill(int(result.output), 0)


def test_a_whole_class_shares_one_run(pretend):
    left = pretend(SnippetOutput("first"), SnippetOutput("second"))
    with ThreadPoolExecutor(20) as students:
        seen = set(students.map(claims.run, [CLAIMS["artifact"]] * 100))
    assert (seen, left) == ({SnippetOutput("first")}, [SnippetOutput("second")])


def test_a_card_explains_only_after_its_run(pretend):
    pretend(SnippetOutput("ainvoke: 42"))
    page, explanation = cards(), CLAIMS["needs-arun"].explanation["en"]
    assert page.code[0].value == CLAIMS["needs-arun"].code.rstrip()
    assert "langchain-core 1." in text_of(page) and explanation not in text_of(page)
    page.button[0].click().run()
    assert "ainvoke: 42" in text_of(page) and explanation in text_of(page)
    assert explanation in text_of(page.run())


def test_a_card_says_when_langchain_has_changed(pretend):
    pretend(SnippetOutput("NotImplementedError"))
    shown = text_of(cards().button[0].click().run())
    assert "NotImplementedError" in shown and "behaves differently" in shown
    assert CLAIMS["needs-arun"].explanation["en"] not in shown


@pytest.mark.parametrize(
    "failure", [SnippetOutput("", cut_off=True), SnippetOutput("", crashed=True)]
)
def test_a_run_that_could_not_finish_can_be_tried_again(pretend, failure):
    pretend(failure, SnippetOutput("ainvoke: 42"))
    page = cards().button[0].click().run()
    assert "could not finish" in text_of(page)
    assert "ainvoke: 42" in text_of(page.button[0].click().run())
