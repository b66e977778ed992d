import gc
import os

import pytest
from hypothesis import HealthCheck, settings

import facilitator  # noqa: F401 - turns onnxruntime's telemetry off
from tests.support import needs

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does: idle threads spin

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest go first, so that two workers finish together."""
    items.sort(key=lambda item: item.path.parent.name != "whole")


def pytest_collection_finish():
    """Or every full collection walks through all the modules and tests again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FACILITATOR_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def model():
    from facilitator.hearing.vosk.model import load_model

    return load_model(needs.model_folder())


@pytest.fixture(scope="session")
def moonshine():
    from facilitator.hearing.open_vocabulary import load_moonshine
    from facilitator.store.models import downloaded

    return load_moonshine(downloaded("moonshine")) or needs.lacking("Moonshine: facilitator setup")
