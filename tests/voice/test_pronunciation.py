import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator.core.sound import silence
from facilitator.voice.pronunciation import pronounceable
from facilitator.voice.voice import Voice


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("In 1985, 1905 and 2010.", "In nineteen eighty five, nineteen oh five and twenty ten."),
        ("the 1960s", "the nineteen sixties"),
        ("2004\u2032, 2010\u2033", "two thousand four prime, twenty ten double prime"),
        ("12\u2033\u2033", "12 four primes"),
        ("3.1415 or 21985", "3.1415 or 21985"),
        ("Roll 4d6 and a D4, or d6s", "Roll four dee six and a dee four, or dee sixes"),
        ("44 BCE", "44 B-C-E"),
        ("Say: facilitator, record.", "Say: facilitator, rekord."),
        ("a record of it", "a record of it"),
        ("Zo\u00eb\u2019s hill\u00adside", "Zo\u00eb's hillside"),
        (" ... ", ""),
    ],
)
def test_what_is_respelled_and_what_is_left(written, spoken):
    assert pronounceable(written) == spoken


@given(st.text(st.characters() | st.sampled_from("[<\\\x01\uff3b\uff1c\ud800\u0663d6 1985\u2032")))
def test_no_text_reaches_an_engine_as_markup(text):
    spoken = pronounceable(text)
    assert not set(spoken) & set("[<\\")
    assert spoken.isprintable()


@pytest.fixture(scope="module")
def transcribe(model, piper_model, tmp_path_factory):
    voice = Voice("piper", piper_model, tmp_path_factory.mktemp("cache"))
    recogniser = model.recogniser(None)

    def transcribe(text):
        recogniser.hear(np.concatenate([silence(0.3), voice.render(text), silence(0.3)]))
        return recogniser.finish()

    yield transcribe
    voice.close()


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("Say, pause the game.", ["pause the game"]),
        ("Ask Cortez and Samuelson.", ["cortez and samuelson"]),
        ("Her name is Stormwell.", ["storm well"]),
        ("His name is John Titor.", ["tighter"]),
        ("You can futuresplain it.", ["future spl", "future explain", "futures pla"]),
        ("Roll 2d6.", ["d six"]),
        ("It is 1985\u2032.", ["nineteen eighty five prime"]),
    ],
)
def test_names_years_and_dice_are_heard_as_meant(transcribe, line, heard):
    """With no grammar to guide it, so a word that the model lacks comes out as words that sound like it."""
    transcript = transcribe(line)
    assert any(words in transcript for words in heard), transcript
