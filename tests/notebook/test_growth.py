"""What runs repeat is stored once, comes back exactly, and goes when the last of them does."""

import json

import pytest
from helpers import answered
from hypothesis import given
from hypothesis import strategies as st
from provider import calls

from toollab.notebook import pieces, transfer
from toollab.notebook.bin import Bin
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError

WORDS = st.sampled_from(["request", "tools", "$pieces", '"tools":', "},", "\n", "\\n", "好" * 90])
TEXTS = st.lists(WORDS | st.text(max_size=9), max_size=40).map("".join)
VALUES = st.recursive(
    st.none() | st.integers() | TEXTS | st.just({"$pieces": ["abcdefghijkl"]}),
    lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner),
)


def stored(notebook):
    return "".join(notebook.store.everything().values())


@given(VALUES)
def test_any_document_comes_back_exactly(value):
    text = pieces.compact({"request": value, "other": value})
    rows = pieces.rows_of(("run", "a"), text)
    assert pieces.join(rows["run", "a"], pieces.reader(rows.get)) == text
    assert pieces.unused(rows) == []


def test_a_long_conversation_keeps_each_exact_request_without_repeating_itself(
    online, provider, tmp_path
):
    runs = [answered(online, "The very first question")]
    for number in range(25):
        runs.append(answered(online, f"Question {number} " + "word " * 99, runs[-1]))
    assert stored(online).count("The very first question") < 10
    assert stored(online).count("def get_weather") == 1
    copy = transfer.open_copy(transfer.to_json(online), tmp_path / "copy.sqlite")
    for notebook in Notebook(online.path), copy:
        saved = [History.of(notebook).get(run.id) for run in runs]
        exchanges = [run.steps[1].data["response_metadata"]["exchanges"] for run in saved]
        assert (saved, [json.loads(one["request"]) for (one,) in exchanges]) == (
            runs,
            provider.requests,
        )


def test_calls_past_the_limit_are_not_saved_one_by_one(online, provider, monkeypatch):
    provider.replies, saves, save = [calls(*[("absent", {})] * 90)], [], online.store.save
    monkeypatch.setattr(online.store, "save", lambda *changes: saves.append(save(*changes)))
    run = answered(online, "Go")
    assert (len(History.of(Notebook(online.path)).get(run.id).steps), len(saves) < 30) == (93, True)


def test_a_file_whose_pieces_swell_without_end_is_refused(tmp_path):
    rows = pieces.rows_of(("run", "a"), pieces.compact({"request": "x" * 999}))
    (piece_id,) = (name for kind, name in rows if kind == "piece")
    for _ in range(30):
        body = pieces.compact([piece_id] * 9)
        rows["piece", piece_id := pieces._id_of(body)] = body
    rows["run", "a"] = json.dumps({"request": {"$pieces": [piece_id]}})
    listed = [{"kind": k, "id": name, "body": json.loads(body)} for (k, name), body in rows.items()]
    file = json.dumps({"format": "toollab-notebook", "version": 3, "documents": listed})
    with pytest.raises(LabError, match="too large"):
        transfer.open_copy(file.encode(), tmp_path / "copy.sqlite")


def test_a_deleted_run_waits_in_the_bin_through_a_restart_and_a_download(online, tmp_path):
    first, second = answered(online, "First"), answered(online, "Second")
    deleted = History.of(online).delete(second.id)
    assert (str(deleted.what), History.of(online).delete(second.id)) == ("run #2 (Second)", None)
    again = Notebook(online.path)
    answered(again, "Third")
    for notebook in transfer.open_copy(transfer.to_json(again), tmp_path / "copy.sqlite"), again:
        history = History.of(notebook)
        assert [one.number for one in history.summaries] == [3, 1]
        for _ in range(2):
            Bin.of(notebook).restore(deleted)
        assert [one.question for one in history.summaries] == ["Third", "Second", "First"]
        assert (history.get(first.id), history.get(second.id)) == (first, second)
        assert Bin.of(notebook).items == notebook.store.damaged == []


def test_the_bin_is_not_handed_out_and_emptying_it_leaves_no_trace(online):
    kept, private = answered(online, "Kept"), answered(online, "Private")
    deleted = History.of(online).delete(private.id)
    assert b"Private" not in transfer.to_json(online, as_hand_out=True)
    Bin.of(online).erase(deleted)
    assert "Private" not in stored(online)
    assert History.of(Notebook(online.path)).get(kept.id) == kept
