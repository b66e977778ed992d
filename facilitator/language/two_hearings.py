"""The grammar is the better judge of which fixed phrase was said, and an open vocabulary of whether one was.

Throughout, `first` is what the grammar heard, `second` what the transcript means, and `said` its words.
"""

import math
from collections.abc import Container
from dataclasses import replace
from difflib import SequenceMatcher

from facilitator.core.intents import ASIDE, LOST, PAUSING, THANKS
from facilitator.language.negation import denies
from facilitator.language.readings import NEEDS_CLEAR_HEARING, Transcript, Understanding

MUMBLED = 0.6  # a transcript with more doubt than this is asked about
MUMBLED_IN_NOISE = 0.35
GARBLED = 0.4  # and with more than this, one that seems to ask for nothing may well have been misheard
CLOSE = 1.0  # a phrase this near the grammar's best reading is cleared by a transcript of the same

# How alike a transcript and a phrase are, by their letters.
ALIKE = 0.6  # it may be that phrase, misheard
ALIKE_IN_NOISE = 0.45
FAINTLY_ALIKE = 0.3
SAME = 0.85  # it is that phrase, spelt another way

MOST_STRAYS = 1  # words beside a phrase that is heard in noise, and acted on


def is_request(understood: Understanding | None) -> bool:
    return understood is not None and understood.intent.name not in (ASIDE, LOST, THANKS)


def is_whole(understood: Understanding | None) -> bool:
    """Whether it can be acted on with no question back."""
    if understood is None or (understood.guess and understood.guess.asks):
        return False
    return understood.sure and is_request(understood)


def of_both(
    first: Understanding | None,
    second: Understanding | None,
    transcript: Transcript,
    said: str,
    *,
    listed: bool,
) -> Understanding | None:
    """`listed`: the transcript is a fixed phrase that is among the grammar's readings too."""
    second = _alone(second, transcript.doubt, math.inf if listed else MUMBLED)
    request = second if is_request(second) else None
    if first is None or (request and request.intent.name in PAUSING):
        return second
    phrase = first.reading.phrase
    if first.intent.name in PAUSING:
        return request if request and request.sure and not first.sure and phrase not in said else first
    # One more safe word takes nothing away, so the grammar's clear hearing of it is enough.
    strict = first.intent.name in NEEDS_CLEAR_HEARING and not (first.sure and first.intent.name == "add_word")
    if strict and first.sure and _bears_out(said, first) and (not request or request.guess):
        return first
    if request and request.intent == first.intent:
        if strict:
            return replace(first, sure=not request.guess and (first.sure or first.reading.doubt <= CLOSE))
        return (
            replace(first, sure=True)
            if first.sure or request.sure or _likeness(said, first) >= ALIKE
            else request
        )
    if _denied(said, first):
        return second
    if request and not request.guess:
        return replace(request, sure=request.sure and (listed or not first.sure))
    if len(said.split()) > len(phrase.split()) + 1 + (first.reading.text == phrase):
        return second
    if second and not first.sure and _likeness(said, first) < ALIKE:
        return second
    return replace(first, sure=first.sure and not strict and not (request and request.sure))


def in_noise(
    first: Understanding | None,
    narrow: Understanding | None,
    second: Understanding | None,
    transcript: Transcript,
    said: str,
    wide: str,
    expected: Container[str],
) -> Understanding | None:
    """A `narrow` hearing always finds a phrase, so another must bear it out. `wide` is the first's words."""
    exact = second is not None and not second.guess and second.intent.name in expected
    second = _alone(second, transcript.doubt, math.inf if exact else MUMBLED_IN_NOISE)
    if pause := next((each for each in (first, second) if each and each.intent.name in PAUSING), None):
        return pause
    first, narrow = (None if each and _denied(said, each) else each for each in (first, narrow))
    if narrow is None or narrow.intent.name in (*NEEDS_CLEAR_HEARING, *PAUSING):
        agreed = first and second and first.intent == second.intent
        if first and (agreed or not is_whole(second)):
            return replace(first, sure=first.sure and bool(agreed))
        return second
    if second and second.intent == narrow.intent:
        return replace(narrow, sure=True)
    if second and exact:
        return replace(second, sure=second.sure and not (narrow.sure and narrow.intent.name in expected))
    if first and first.sure and not narrow.sure and first.intent.name in expected and not is_whole(second):
        return first
    phrase = narrow.reading.phrase
    likeness = _likeness(said, narrow)
    if second and transcript.doubt <= MUMBLED_IN_NOISE and likeness < ALIKE:
        return replace(second, sure=second.sure and not (first and first.sure))
    opening = " ".join(wide.split()[: len(phrase.split()) + 1])
    agreed = first is not None and first.intent == narrow.intent
    support = max(likeness, _likeness(opening, narrow), agreed)
    strays = len(narrow.reading.text.split()) - len(phrase.split())
    if support < FAINTLY_ALIKE or strays > MOST_STRAYS + 1:
        rival = first if first and not is_request(second) else second
        return rival and replace(rival, sure=False)
    gainsaid = is_whole(second) or _denied(wide, narrow)
    enough = FAINTLY_ALIKE if narrow.intent.name in expected and not strays else ALIKE_IN_NOISE
    borne_out = support >= enough and strays <= MOST_STRAYS and (likeness >= SAME or not gainsaid)
    return replace(narrow, sure=borne_out and (narrow.sure or agreed))


def _alone(second: Understanding | None, doubt: float, most: float) -> Understanding | None:
    """How far a transcript is trusted with nothing to bear it out."""
    if second and second.intent.name == ASIDE and doubt > GARBLED:
        return None  # the box would answer it with silence
    if second and (doubt > most or second.intent.name in NEEDS_CLEAR_HEARING):
        return replace(second, sure=False)
    return second


def _bears_out(said: str, understood: Understanding) -> bool:
    """As "every one is ready" does, and "everyone is nearly ready" does not."""
    longer_by = len(said.replace(" ", "")) - len(understood.reading.phrase.replace(" ", ""))
    return longer_by <= 2 and _likeness(said, understood) >= SAME and not _denied(said, understood)


def _denied(said: str, understood: Understanding) -> bool:
    return bool(said) and denies(said.split(), understood.reading.phrase.split())


def _likeness(said: str, understood: Understanding) -> float:
    return SequenceMatcher(None, said, understood.reading.phrase).ratio()
