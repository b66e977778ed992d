import numpy as np
import pytest
import soundfile

from facilitator.core.sound import RATE, from_pcm, silence, to_pcm
from facilitator.core.text import bare
from facilitator.hearing.moonshine.transcriber import _looped
from facilitator.hearing.story.transcripts import transcribe
from facilitator.store.sound import pack, pieces, unpack
from tests.support import needs
from tests.support.voices import speak

LINES = ("The water covers the whole town.", "Does anybody ever come back?", "Mary keeps a boat on the roof.")


def test_it_has_capitals_and_punctuation_and_is_the_same_each_time(moonshine):
    assert {transcribe(moonshine, [speak(LINES[0], "rms")]) for _ in range(2)} == {LINES[0]}


def test_packed_sound_loses_no_word_where_its_pieces_meet(moonshine):
    sound = np.concatenate([part for line in LINES * 2 for part in (speak(line, "rms"), silence(0.5))])
    packed = b"".join(pack(to_pcm(part)) for part in np.array_split(sound, 5))
    written = transcribe(moonshine, (from_pcm(unpack(piece)) for piece in pieces(packed)))
    assert bare(written) == bare(" ".join(LINES * 2))


def test_nothing_is_made_of_silence_or_noise(moonshine):
    rain, _ = soundfile.read(needs.shared("speech", "noise", "rain.opus"), 3 * RATE, dtype="float32")
    assert [transcribe(moonshine, sound) for sound in ([], [silence(3)], [rain])] == ["", "", ""]


@pytest.mark.parametrize(
    "tokens, repeats", [([9, *[1, 2, 3] * 3], 6), ([9, *[1] * 8], 7), ([1, 2] * 3, 0), ([1, 2, 3, 4] * 2, 0)]
)
def test_a_loop_is_cut_but_a_player_may_repeat_themselves(tokens, repeats):
    assert _looped(tokens) == repeats
