"""What the Model page and the take-home project say is so, after a failure or a change."""

from pathlib import Path

import pytest
from langchain_core.messages import AIMessage, HumanMessage, message_to_dict
from provider import calls
from streamlit.testing.v1 import AppTest

from toollab.features.takehome.plan import plan_of
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebooks import own_notebooks
from toollab.runs.record import Run, SavedStep

MODEL_PAGE = Path(__file__).parents[2] / "pages" / "model.py"


def shown(page):
    assert not page.exception
    return " ".join(html.proto.body for html in page.get("html"))


def test_connected_is_said_only_of_the_address_that_was_just_tested(provider):
    def test():
        return shown(next(b for b in page.button if b.label == "Test it and use it").click().run())

    def type_in(label, text):
        return shown(next(f for f in page.text_input if f.label == label).input(text).run())

    page = AppTest.from_file(str(MODEL_PAGE), default_timeout=60).run()
    type_in("Base URL", provider.url)
    type_in("Model name", "good")
    provider.replies = [calls(("read_meter", '{"room": 12}'))]
    assert "This model can call tools" in test()
    assert "Connected" not in type_in("Base URL", f"{provider.url}/other")
    type_in("Model name", "bad")
    after_failure = test()
    assert "Connected" not in after_failure and "good @" in after_failure
    assert own_notebooks().last_opened.preferences.base_url == provider.url


@pytest.mark.parametrize(
    ("changes", "counts"),
    [
        ({}, True),
        ({"source": "student"}, False),
        ({"settings": Settings(tool_choice="query_a")}, False),
        ({"status": "stopped"}, False),
    ],
)
def test_only_a_models_free_choice_is_taken_home_as_one(tmp_path, changes, counts):
    notebook = Notebook(tmp_path / "notebook.sqlite")
    reply = AIMessage("", tool_calls=[{"name": "query_a", "args": {"item": "mug"}, "id": "1"}])
    exchanges = [{"purpose": "chat", "request": "{}", "reply": "{}"}]
    reply.response_metadata = {"source": "endpoint", "model_name": "m", "exchanges": exchanges}
    messages = map(message_to_dict, [HumanMessage("Mug?"), reply])
    steps = [SavedStep(message=message, seconds=0, lines=[]) for message in messages]
    run = Run(question="Mug?", source="endpoint", model_name="m", status="answered", steps=steps)
    History.of(notebook).save(run.model_copy(update=changes))
    title = str(plan_of(notebook, "en").groups[0].title)
    assert ("what the model first asked for" in title) == counts
