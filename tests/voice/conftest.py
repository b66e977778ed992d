import pytest

from tests.support import needs


@pytest.fixture(scope="session")
def piper_model():
    return needs.piper_model()
