import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from provider import Provider

from toollab.cli import main
from toollab.models.builtin import weights

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Read before any test moves TOOLLAB_HOME.
INSTALLED_MODEL = weights.model_path() if weights.is_installed() else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's notebook, model or keys."""
    monkeypatch.setenv("TOOLLAB_HOME", str(tmp_path / "home"))
    for name in list(os.environ):
        if name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def real_model(home):
    if INSTALLED_MODEL is None:
        pytest.skip("the built-in model is not installed: run `python -m toollab model fetch`")
    weights.model_path().parent.mkdir(parents=True, exist_ok=True)
    try:
        weights.model_path().hardlink_to(INSTALLED_MODEL)
    except OSError:  # another drive
        weights.model_path().symlink_to(INSTALLED_MODEL)


@pytest.fixture
def provider():
    server = Provider()
    yield server
    server.close()


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        code = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run
