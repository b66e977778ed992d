import pytest

from facilitator.cli.free_speech import load_guesser
from tests.support import needs


@pytest.fixture(scope="session")
def guesser():
    return load_guesser() or needs.lacking("the encoder: facilitator setup")
