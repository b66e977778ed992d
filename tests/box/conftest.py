import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from tests.box.rig import Rig


@pytest.fixture
def pins(monkeypatch):
    factory = MockFactory()
    factory.reset()
    monkeypatch.setattr(Device, "pin_factory", factory)
    return factory


@pytest.fixture
def box(pins):
    """Just switched on for the first time."""
    with Rig() as rig:
        yield rig


@pytest.fixture
def playing(box):
    box.say("yes", "play the ground itself", "begin")
    return box
