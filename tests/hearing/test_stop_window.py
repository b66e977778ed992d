import numpy as np
import pytest

from facilitator.core.sound import RATE
from facilitator.hearing.spotting.stop_window import stop_may_follow
from facilitator.hearing.tape import Tape

LOUD, SOFT = 0.1, 0.01


@pytest.mark.parametrize(
    ("after_the_wake_word", "listening"),
    [
        ([(LOUD, 1.2)], True),
        ([(SOFT, 1.2)], True),
        ([(LOUD, 2.0)], False),
        ([(SOFT, 2.0)], False),
        ([(LOUD, 0.5), (SOFT, 1.5)], False),
        ([(SOFT, 2.0), (LOUD, 0.1)], True),
        ([(SOFT, 2.4), (LOUD, 0.4), (SOFT, 0.4)], True),
        ([(SOFT, 3.5), (LOUD, 0.1)], False),
    ],
)
def test_a_stop_is_awaited_at_once_or_as_a_silence_is_broken(after_the_wake_word, listening):
    tape = Tape(8)
    for level, seconds in [(LOUD, 1.0), *after_the_wake_word]:
        tape.append(np.full(round(seconds * RATE), level, np.float32))
    assert stop_may_follow(tape, 0, RATE) is listening
