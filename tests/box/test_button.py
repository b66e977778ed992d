import pytest
from gpiozero import Device

from facilitator.box.button import Button
from facilitator.box.light import lit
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


def test_a_machine_with_no_pins_plays_on(monkeypatch, capsys):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "no-such-library")
    with Rig() as box:
        assert "Which game" in box.say("yes")
    assert "Going on without the Button" in capsys.readouterr().err
