"""Short names in synthetic voices, each with a transcript of the kind that Moonshine alone gives."""

import numpy as np
import pytest

from facilitator.core.sound import silence
from facilitator.hearing.story.given_names import respelt
from tests.support.voices import speak


@pytest.mark.parametrize(
    ("said", "written", "mended"),
    [
        ("Tom.", "Ton,", "Tom,"),
        ("Ben.", "Then.", "Ben."),
        ("I'm Sam.", "I'm Sin.", "I'm Sam."),
        ("Ben here.", "Then here.", "Ben here."),
        ("Sparrow.", "Sparrow.", "Sparrow."),
        ("Priyanka.", "Priyanka.", "Priyanka."),
    ],
)
def test_a_common_name_is_mended_and_a_rare_one_left_alone(model, said, written, mended):
    sound = np.concatenate([silence(0.2), speak(said, "rms"), silence(0.2)])
    assert respelt(model, sound, written) == mended
