"""Getting the model, with a tiny one on a mock hub."""

import errno
import hashlib
import json
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import gguf
import numpy as np
import pytest

from toollab.models.builtin import download, release, weights
from toollab.models.builtin.convert import convert
from toollab.models.builtin.release import KnownFile
from toollab.text.paths import APP_FOLDER
from toollab.text.phrase import LabError

WEIGHTS = "model.safetensors"


def quietly(*progress):
    pass


def tiny_originals():
    config = {
        "max_position_embeddings": 64,
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000,
        "bos_token_id": 0,
        "eos_token_id": 0,
    }
    tokenizer = {
        "model": {"vocab": {"<end>": 0, "a": 1, "aa": 2}, "merges": ["a a"]},
        "added_tokens": [{"content": "<end>"}],
    }
    values = np.linspace(-1, 1, 32 * 32, dtype=np.float32)
    data = (values.view(np.uint32) >> 16).astype("<u2").tobytes()
    tensor = {"dtype": "BF16", "shape": [32, 32], "data_offsets": [0, len(data)]}
    header = json.dumps({"model.layers.0.self_attn.q_proj.weight": tensor}).encode()
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        WEIGHTS: len(header).to_bytes(8, "little") + header + data,
    }


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), HubRequest)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = tiny_originals()
        self.requests = []
        self.status = None
        self.resumes = True
        self.breaks_at = None
        self.open = threading.Event()
        self.open.set()

    def ranges_asked(self):
        return [headers["Range"] for path, headers in self.requests if path.endswith(WEIGHTS)]


class HubRequest(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.path, self.headers))
        hub.open.wait()
        if hub.status:
            self.send_error(hub.status)
            return
        content = hub.files[self.path.rpartition("/")[2]]
        start = int(self.headers["Range"].removeprefix("bytes=")[:-1]) if hub.resumes else 0
        self.send_response(206 if hub.resumes else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        self.wfile.write(content[start : hub.breaks_at])

    def log_message(self, *args):
        pass


def known(name, content):
    return KnownFile(name, len(content), hashlib.sha256(content).hexdigest())


@pytest.fixture(autouse=True)
def hub(tmp_path_factory, monkeypatch):
    """A hub on loopback, whose tiny model stands in for the pinned one."""
    hub, folder = Hub(), tmp_path_factory.mktemp("originals")
    for name, content in hub.files.items():
        (folder / name).write_bytes(content)
    convert(folder, folder / "tiny.gguf", quietly)
    monkeypatch.setattr(release, "ORIGINALS", [known(*file) for file in hub.files.items()])
    monkeypatch.setattr(
        release, "CONVERTED", known("tiny.gguf", (folder / "tiny.gguf").read_bytes())
    )
    monkeypatch.setenv("HF_ENDPOINT", hub.url)
    threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
    yield hub
    hub.open.set()
    hub.shutdown()
    hub.server_close()


@pytest.fixture
def stick(tmp_path):
    """A saved copy of the model, and none installed."""
    (tmp_path / "my stick").mkdir()
    weights.fetch(quietly)
    saved = weights.save(tmp_path / "my stick", quietly)
    weights.model_path().unlink()
    return saved


def files_kept():
    found = weights.model_path().parent.rglob("*")
    return [path.name for path in found if path.suffix != ".lock"]


def finished_job():
    while (status := download.status()) and status.running:
        time.sleep(0.01)
    return status


def test_fetch_converts_the_pinned_revision_and_keeps_only_the_result(hub):
    stages = []
    assert not weights.is_installed()
    weights.fetch(lambda stage, done, total: stages.append(str(stage)))
    assert weights.is_installed()
    assert files_kept() == ["tiny.gguf"]
    assert gguf.GGUFReader(weights.model_path()).tensors[0].name == "blk.0.attn_q.weight"
    assert all(release.REVISION in path for path, _ in hub.requests)
    assert {f"Downloading {WEIGHTS}", "Converting the model"} <= set(stages)


def test_a_mirror_given_wins_over_the_environment_and_sees_no_token(hub, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"{hub.url}/unwanted")
    monkeypatch.setenv("HF_TOKEN", "hf_private")
    weights.fetch(quietly, f" {hub.url}/mirror/ ")
    assert all(path.startswith("/mirror/Hugging") for path, _ in hub.requests)
    assert not any("hf_private" in str(headers) for _, headers in hub.requests)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_retry_finishes_a_broken_download(hub, resumes):
    hub.breaks_at, hub.resumes = 1000, resumes
    with pytest.raises(LabError, match="Try again"):
        weights.fetch(quietly)
    assert not weights.is_installed()
    hub.breaks_at = None
    weights.fetch(quietly)
    assert weights.is_installed()
    assert hub.ranges_asked()[-1] == "bytes=1000-"


@pytest.mark.parametrize("alter", [lambda data: data[:-1] + b"!", lambda data: data * 2])
def test_an_altered_file_is_refused_and_a_retry_mends_it(hub, alter):
    hub.files[WEIGHTS] = alter(hub.files[WEIGHTS])
    with pytest.raises(LabError, match="damaged or altered"):
        weights.fetch(quietly)
    assert not weights.is_installed()
    hub.files = tiny_originals()
    weights.fetch(quietly)
    assert weights.is_installed()


@pytest.mark.parametrize(("status", "refused"), [(403, True), (404, True), (500, False)])
def test_a_refusal_can_be_told_from_other_failures(hub, status, refused):
    hub.status = status
    with pytest.raises(LabError, match=str(status)) as failure:
        weights.fetch(quietly)
    assert isinstance(failure.value, weights.HubRefused) == refused


@pytest.mark.parametrize("mirror", ["http://", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_a_mistyped_mirror_is_explained(mirror):
    with pytest.raises(LabError, match="failed"):
        weights.fetch(quietly, mirror)


def test_free_space_is_checked_before_downloading(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=10))
    with pytest.raises(LabError, match="free space"):
        weights.fetch(quietly)
    assert not hub.requests


def test_a_disk_that_fills_up_while_converting_costs_no_second_download(hub, monkeypatch):
    def no_space(writer):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full_disk, pytest.raises(LabError, match="No space left"):
        full_disk.setattr(gguf.GGUFWriter, "write_tensors_to_file", no_space)
        weights.fetch(quietly)
    assert not weights.is_installed()
    weights.fetch(quietly)
    assert files_kept() == ["tiny.gguf"]
    assert len(hub.ranges_asked()) == 1


def test_fetch_waits_for_another_process_and_takes_over_when_it_is_killed(hub):
    stall = "lambda *progress: (print(flush=True), input())"
    code = f"from toollab.models.builtin import weights; weights.fetch({stall})"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    stages = []
    with subprocess.Popen([sys.executable, "-c", code], cwd=APP_FOLDER, **pipes) as other:
        other.stdout.readline()
        weights.fetch(lambda stage, done, total: (stages.append(str(stage)), other.kill()))
    assert stages[0].startswith("Waiting for another")
    assert weights.is_installed()


def test_two_fetches_at_once_download_once(hub):
    with ThreadPoolExecutor() as pool:
        list(pool.map(weights.fetch, [quietly, quietly]))
    assert len(hub.ranges_asked()) == 1


def test_fetch_mends_a_damaged_model():
    weights.fetch(quietly)
    sound = weights.model_path().read_bytes()
    weights.model_path().write_bytes(bytes(len(sound)))
    weights.fetch(quietly)
    assert weights.model_path().read_bytes() == sound


@pytest.mark.parametrize("typed", ["{file}", ' "{file}" ', "'{folder}'"])
def test_load_takes_a_path_as_people_paste_it(stick, typed):
    weights.load(typed.format(file=stick, folder=stick.parent), quietly)
    assert weights.model_path().read_bytes() == stick.read_bytes()


def test_load_finds_a_renamed_copy_in_a_folder(stick):
    stick.rename(stick.with_name("class.gguf"))
    weights.load(stick.parent, quietly)
    assert weights.is_installed()


def test_a_damaged_copy_leaves_the_installed_model_alone(stick):
    weights.load(stick, quietly)
    sound = stick.read_bytes()
    stick.write_bytes(sound[:-1] + b"!")
    with pytest.raises(LabError, match="damaged"):
        weights.load(stick, quietly)
    assert weights.model_path().read_bytes() == sound


def test_missing_files_are_explained(tmp_path):
    with pytest.raises(LabError, match="no file at"):
        weights.load(tmp_path / "absent.gguf", quietly)
    with pytest.raises(LabError, match="not on this computer"):
        weights.save(tmp_path, quietly)


def test_a_damaged_model_is_not_passed_on(tmp_path):
    weights.fetch(quietly)
    weights.model_path().write_bytes(bytes(release.CONVERTED.size))
    with pytest.raises(LabError, match="damaged"):
        weights.save(tmp_path / "copy.gguf", quietly)
    assert not list(tmp_path.glob("copy*"))


def test_the_background_job_can_be_cancelled_and_started_again(hub):
    hub.open.clear()
    download.start_fetch(None)
    assert download.status().running
    download.cancel()
    hub.open.set()
    assert finished_job() is None
    assert not weights.is_installed()
    download.start_fetch(None)
    assert finished_job().error is None
    assert weights.is_installed()


def test_the_background_job_keeps_its_error(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "_reached", None)  # So that later tests do not find the error.
    download.start_load(tmp_path / "absent.gguf")
    assert "no file at" in str(finished_job().error)


def test_the_page_can_ask_about_the_model_without_heavy_imports():
    code = "import sys, toollab.models.builtin.download; print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", code], cwd=APP_FOLDER, text=True
    ).split()
    assert not {"numpy", "gguf", "huggingface_hub", "langchain_core", "httpx"} & set(modules)
