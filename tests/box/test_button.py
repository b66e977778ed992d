import sys
from importlib.machinery import ModuleSpec
from unittest.mock import MagicMock, patch

import pytest
from gpiozero import Device

from facilitator.box.button import Button
from facilitator.box.light import lit
from facilitator.box.pins import wired
from tests.box.rig import Rig


class Finger:
    def __init__(self, box):
        self.box, self.is_down = box, False
        self.button = Button(box.gate, lambda: self.is_down, lambda: box.now)
        box.gate.add_ticker(self.button.tick)
        box.wait(0.1)

    def move(self, down, edges=True, bounces=0):
        for state in [down, not down] * bounces + [down]:
            self.is_down = state
            self.box.now += 0.002
            if edges:
                self.button.pressed() if state else self.button.released()

    def press(self, seconds, gap=0.2, **how):
        self.move(True, **how)
        said = self.box.wait(seconds)
        self.move(False, **how)
        return said + self.box.wait(gap)


@pytest.fixture
def finger(playing):
    return Finger(playing)


def test_a_press_on_the_pin_hushes_before_the_game_has_a_turn(playing, pins):
    playing.wait(0.1)
    pins.pin(17).drive_low()
    assert playing.hushes
    assert playing.wait(0.1) == "Paused."


@pytest.mark.parametrize(
    "how", [{}, {"bounces": 3}, {"edges": False}], ids=["clean", "bouncing", "lost edges"]
)
def test_a_press_pauses_and_two_holds_resume(finger, how):
    assert finger.press(0.1, **how) == "Paused."
    assert finger.press(2, **how).endswith("Or hold the button again.")
    assert finger.box.snapshot.paused
    finger.press(2, **how)
    assert not finger.box.snapshot.paused


@pytest.mark.parametrize(
    "presses",
    [[0.1] * 3, [0.05] * 30, [1.0] * 5, [3, 3], [0.1, 2, 0.1, 2], [0.1, 2, 30]],
    ids=["triple", "hammering", "slow", "a grip that paused", "a press between holds", "leant on"],
)
def test_these_never_resume(finger, presses):
    for seconds in presses:
        finger.press(seconds, gap=0.1)
        assert finger.box.snapshot.paused


def test_a_press_that_overtakes_the_last_hold_wins(finger):
    finger.press(0.1)
    finger.press(2)
    finger.press(2, gap=0.02)
    finger.box.now += 0.1
    finger.button.tick("paused")  # the step is posted, and has not run
    finger.press(0.1)
    assert finger.box.snapshot.paused


def test_a_press_during_a_spoken_resume_pauses_again(finger):
    finger.press(0.1)
    finger.box.say("resume the game")
    finger.move(True)
    finger.box.say("everyone is ready")
    finger.box.wait(0.1)
    assert finger.box.snapshot.paused


def test_a_deaf_box_cannot_be_resumed(finger):
    finger.press(0.1)
    finger.box.status = "deaf"
    finger.press(2)
    finger.press(2)
    assert finger.box.snapshot.paused


def test_each_status_has_a_light_of_its_own(box, pins):
    def changes(status):
        states = [lit(status, tick / 50) for tick in range(201)]
        return sum(map(bool.__ne__, states, states[1:]))

    assert [changes(status) for status in ("listening", "paused", "recording", "deaf")] == [0, 4, 16, 0]
    for status, state in (("listening", True), ("deaf", False)):
        box.gate.tick(status)
        assert pins.pin(27).state == state


def test_the_table_is_told_of_a_button_only_if_there_is_one(pins):
    for pin, mentioned in ((17, True), (None, False)):
        with Rig(button=pin) as box:
            assert ("press" in box.say("play the ground itself")) == mentioned


def test_a_machine_with_no_pins_says_so_at_each_start_and_plays_on(monkeypatch, capsys):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "no-such-library")
    with Rig() as box:
        said = box.say("yes")
        assert said.index("My button isn't working") < said.index("Which game")
    assert "Going on without the Button" in capsys.readouterr().err
    for pin, warned in ((17, True), (None, False)):
        with Rig(button=pin) as box:
            assert ("button" in box.news()) == warned


@pytest.mark.parametrize("header", [0, 4, 15])
def test_a_pi_5s_chip_is_found_by_its_label_whatever_its_number(header, tmp_path, monkeypatch):
    """The real gpiozero, on a stand-in for lgpio that has the chips of a recent kernel."""
    labels = {11: "gpio-brcmstb@107d508500", 12: "gpio-brcmstb@107d517c00", header: "pinctrl-rp1"}
    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()
    lgpio = MagicMock(__spec__=ModuleSpec("lgpio", None), error=KeyError)
    lgpio.gpiochip_open = lambda number: labels[number] and number
    lgpio.gpio_get_chip_info = lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]]
    lgpio.gpio_get_mode.return_value = 0
    monkeypatch.setattr("facilitator.box.pins.DEVICES", tmp_path)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xC04170)
    with patch.dict(sys.modules, lgpio=lgpio), wired(MagicMock(), 17, None) as has_button:
        assert has_button
        assert lgpio.gpio_claim_input.call_args.args[:2] == (header, 17)
    Device.pin_factory.close()
