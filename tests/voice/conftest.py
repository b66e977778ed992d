from importlib.util import find_spec

import pytest

from facilitator.store.downloads import piper_voice
from tests.support import needs


@pytest.fixture(scope="session")
def piper_model():
    return (find_spec("piper") and piper_voice()) or needs.lacking("Piper and its voice: facilitator setup")
