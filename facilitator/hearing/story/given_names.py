"""A spoken name, heard again against a list. Alone, a short one is as often written "Then" as "Ben"."""

from difflib import SequenceMatcher
from functools import cache
from importlib import resources

from facilitator.core.names import heard_name, introduced, spelt_out
from facilitator.core.sound import Samples
from facilitator.core.text import bare, words
from facilitator.hearing.recognition import OTHER_SPEECH, SpeechModel

HYPOTHESES = 8
CLOSE = 3.5  # doubt, as a natural logarithm
SPELLING_WEIGHT = 4.0  # what a name spelt just as the transcript is worth, against that doubt
INITIAL_WEIGHT = 1.5  # and one with the same first letter
ALIKE = 0.55  # an unusual word is a name in its own right, unless it is this like one on the list
MOST_WORDS = 2


def respelt(model: SpeechModel, sound: Samples, transcript: str) -> str:
    """The transcript, with the name in it mended if it was likely misheard."""
    written = introduced(transcript).strip(" .,!?")
    parts = bare(written).split()
    is_known = bare(heard_name(transcript) or "").partition(" ")[0] in _names()
    if is_known or spelt_out(transcript) or len(parts) > MOST_WORDS:
        return transcript
    before, _, after = transcript.partition(written or ".")
    close = _close_names(model, sound, _sayable(model, before), _sayable(model, after))
    if not close:
        return transcript
    likeness = {name: SequenceMatcher(None, name, "".join(parts)).ratio() for name in close}
    initial = "".join(parts)[:1]
    best = min(
        close,
        key=lambda name: (
            close[name] - SPELLING_WEIGHT * likeness[name] - INITIAL_WEIGHT * (name[0] == initial)
        ),
    )
    if len(parts) == 1 and parts[0] not in model.word_shares and likeness[best] < ALIKE:
        return transcript
    return transcript.replace(written, best.title(), 1) if written else best.title()


def _sayable(model: SpeechModel, text: str) -> list[str]:
    return list(filter(model.knows, words(text).split()))


def _close_names(model: SpeechModel, sound: Samples, before: list[str], after: list[str]) -> dict[str, float]:
    """Each with its doubt. None at all if the sound is likelier to be several, or something else."""
    sentences = [" ".join([*before, name, *after]) for name in _names() if model.knows(name)]
    recogniser = model.recogniser([*sentences, OTHER_SPEECH], HYPOTHESES)
    recogniser.hear(sound)
    close: dict[str, float] = {}
    for hypothesis in recogniser.finish_ranked():
        said = [word for word in hypothesis.text.split() if word not in (*before, *after)]
        if len(said) == 1 and said[0] in _names() and hypothesis.doubt <= CLOSE:
            close.setdefault(said[0], hypothesis.doubt)
        elif not close:
            break
    return close


@cache
def _names() -> dict[str, None]:
    """In order, so that one recording gives one result."""
    text = resources.files(__package__).joinpath("given_names.txt").read_text(encoding="utf-8")
    return dict.fromkeys(text.partition("\n")[2].lower().split())
