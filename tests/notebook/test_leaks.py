"""No key leaves in a file, and no endpoint's address in a hand-out."""

import json
import re
from pathlib import Path

import pytest
from helpers import wait_for
from provider import calls

from toollab.features.experiments import experimenting
from toollab.features.experiments.questions import Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notes import Notes
from toollab.text.keys import BLANK, keys_in

ROOT = Path(__file__).parents[2]
KEY = "a3f9c27be41d08c5f6e7d1b2"
SCRIPT = f'''from langchain_core.tools import tool

WEATHER_KEY = "{KEY}"

@tool
def mine() -> str:
    """Mine."""
    print("using", WEATHER_KEY)
    return WEATHER_KEY

llm = ChatOpenAI(api_key="sk-pasted-secret", base_url="https://llm.school.example/v1")
'''


@pytest.mark.parametrize(
    "line",
    [
        'ChatOpenAI(api_key="{}")',
        "API_KEY: str = '{}'",
        'os.environ["TAVILY_API_KEY"] = "{}"',
        'os.getenv("WEATHER_KEY", "{}")',
        'os.environ.setdefault("HF_TOKEN", "{}")',
        'params = {{"q": city, "appid": "{}"}}',
        'params = {{"key": "{}"}}',
        'headers = {{"Authorization": "Bearer {}"}}',
        'headers = {{"X-Api-Key": "{}"}}',
        'get(f"https://api.example/v1?q={{city}}&key={}&lang=zh")',
        'api_key=SecretStr("{}")',
        "# DEEPSEEK_API_KEY={}",
        'def broken(:\n    password = "{}"',
    ],
)
@pytest.mark.parametrize("key", [KEY, "sk-proj-AbCd_efGh-ijKlmnOpQrStUv", f"{KEY}.Xy12Zt9Q"])
def test_a_key_is_found_however_it_is_written_and_inside_json(line, key):
    text = line.format(key)
    assert (
        keys_in(text) == keys_in(json.dumps(text)) == keys_in(json.dumps(json.dumps(text))) == {key}
    )


@pytest.mark.parametrize(
    "text",
    [
        'sorted(rows, key="column_1")',
        'api_key="ollama"',
        'api_key="your-api-key-here"',
        'api_key=os.getenv("OPENAI_API_KEY_2")',
        'token = "ORD-2025-0042"',
        '{"required": ["token", "user_id_2024"], "max_tokens": 1000}',
        "pip install sk-learn; a task-oriented-dialogue-system-prompt",
        'secret = "../secret2.txt"',
    ],
)
def test_other_text_is_left_alone(text):
    assert keys_in(text) == set()


def test_nothing_that_ships_looks_like_a_key():
    files = [*ROOT.glob("tools/*.py"), *ROOT.glob("toollab/**/*.toml")]
    assert {file.name: found for file in files if (found := keys_in(file.read_text("utf-8")))} == {}


def test_a_pasted_key_is_in_no_download_even_after_its_tool_is_deleted(online, provider, tmp_path):
    file = StudioTools.of(online).add("script.py", SCRIPT)
    provider.replies = [calls(("mine", {}))]
    run = ask(online, "Go")
    wait_for(lambda: not History.of(online).active)
    StudioTools.of(online).delete(file.id, "mine")
    online.keys[provider.url] = typed = "typed on the Model page"
    Notes.of(online).write(f"My keys: {typed} and sk-{'x' * 30}.", [""])
    for as_hand_out in (False, True):
        data = transfer.to_json(online, as_hand_out)
        assert not re.search(f"{KEY}|sk-|{typed}", data.decode())
    opened = transfer.open_copy(data, tmp_path / "copy.sqlite")
    result = History.of(opened).get(run.id).steps[2]
    assert (result.text, result.printed, opened.store.damaged) == (BLANK, f"using {BLANK}\n", [])
    assert KEY in History.of(online).get(run.id).sources[-1].text


def test_a_hand_out_carries_no_endpoint_address(online, provider, tmp_path):
    StudioTools.of(online).add("script.py", SCRIPT)
    questions = QuestionSets.of(online).add("Mine", [Row(question="Say it", tool="mine")])
    experimenting.start(online, experimenting.own_experiment(online, questions, []))
    wait_for(lambda: not Experiments.of(online).active)
    for address in (provider.url, f"{provider.url}/private-path"):  # the second fails
        online.prefer(base_url=address)
        ask(online, "Go")
        wait_for(lambda: not History.of(online).active)
    data = transfer.to_json(online, as_hand_out=True)
    assert not re.search(rb"127\.0\.0\.1|private-path|llm\.school", data)
    opened = transfer.open_copy(data, tmp_path / "copy.sqlite")
    assert (len(History.of(opened).summaries), opened.store.damaged) == (2, [])
    assert Experiments.of(opened).replies(Experiments.of(opened).all[0]) == 1
