"""The one place where words become an intent: surely, unsurely or not at all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from facilitator.core.intents import PAUSING, Intent
from facilitator.core.numbers import year
from facilitator.core.text import accented, bare, romanised
from facilitator.core.text import words as spelled
from facilitator.language.courtesy import HESITATIONS, opener, without_courtesy
from facilitator.language.mending import retries
from facilitator.language.negation import denies
from facilitator.language.pleas import pleas_at
from facilitator.language.readings import NEEDS_CLEAR_HEARING, Reading, Rehearing, Understanding
from facilitator.language.two_hearings import in_noise, is_request, is_whole, of_both
from facilitator.language.vocabulary import Vocabulary

MAX_WORDS = 40  # no command is longer, and matching a longer line would only cost time

# Doubts are natural logarithms of odds.
SURE = 3.0  # a phrase this far behind the best reading of all is taken
DOUBTFUL = 4.5  # up to here it is asked about
RIVAL = 0.7  # two meanings as close as this cannot be told apart
DENIAL = 3.0  # a phrase must lead its own denial by this much
PAUSE_WORD = 2.0  # and lead a word that pauses by this much
PAUSE_PHRASE = 5.0  # or a longer call to pause, which chance seldom makes, by this much
CLEAR_OF_RIVALS = 1.5  # a clear hearing leads each rival and denial by this much: more, and some voices fail
CLEAR = 1.0  # and is no further behind the best reading of all
UNRIVALLED = 2.0  # a phrase that leads every other meaning by this much is not heard again
UNRIVALLED_IN_NOISE = 5.0
NARROW_LEAD = 0.7
NEAR = 30  # readings


def understand(
    text: str | Sequence[Reading],
    vocabulary: Vocabulary,
    *,
    exactly: bool = False,
    again: Rehearing | None = None,
) -> Understanding | None:
    """What a typed line expresses, or speech, given as its rival readings with the best first.

    Unless `exactly`, a "please" or "um" is let by, and a line that only begins with a call to pause is one.
    `exactly` is for where story is expected. Free speech is tried only behind the fixed phrases.
    """
    fixed = _fixed(text, vocabulary, exactly)
    if isinstance(text, str):
        return fixed or _guessed(text, vocabulary, exactly)
    if again is None:
        return fixed
    said = _as_spoken(again.transcript.text)
    second = _transcribed(again.transcript.text, vocabulary, again.amid_story)
    if text and not again.amid_story:
        for retry in retries(again.transcript, said, text[0].text):
            if is_whole(second):
                break
            third = _transcribed(retry, vocabulary, amid_story=False)
            if is_whole(third) or (is_request(third) and not is_request(second)):
                second = third
    if again.narrow is not None:
        narrow = _narrowest(again.narrow, vocabulary)
        wide = text[0].text if text else ""
        return in_noise(fixed, narrow, second, again.transcript, said, wide, vocabulary.expected)
    exact = second and not second.guess and second.intent
    listed = bool(exact) and any(each.intent == exact for each in _meanings(text[:NEAR], vocabulary, exactly))
    return of_both(fixed, second, again.transcript, said, listed=listed)


def is_clear(
    understood: Understanding,
    readings: Sequence[Reading],
    vocabulary: Vocabulary,
    *,
    noisy: bool,
    went_on: bool,
) -> bool:
    """Whether a second hearing could add nothing. `went_on`: the caller's voice outlasted the phrase."""
    taken, name = understood.reading, understood.intent.name
    if name in PAUSING:
        return understood.sure or not went_on
    if went_on or not understood.sure or name in NEEDS_CLEAR_HEARING or taken.doubt > CLEAR:
        return False
    if noisy and name not in vocabulary.expected:
        return False
    reach = taken.doubt + (UNRIVALLED_IN_NOISE if noisy else UNRIVALLED)
    near = (each for each in readings if each.doubt <= reach and each.phrase != taken.phrase)
    return all(rival.intent == understood.intent for rival in _meanings(near, vocabulary, exactly=True))


def _narrowest(readings: Sequence[Reading], vocabulary: Vocabulary) -> Understanding | None:
    """It is sure if it leads every other meaning. Other hearings must tell if any phrase was said."""
    near = (each for each in readings if each.doubt < readings[0].doubt + NARROW_LEAD)
    meanings = _meanings(near, vocabulary, exactly=True)
    best = next(meanings, None)
    return best and replace(best, sure=all(each.intent == best.intent for each in meanings))


def _guessed(text: str, vocabulary: Vocabulary, amid_story: bool) -> Understanding | None:
    return vocabulary.guesser.guess(text, vocabulary, amid_story=amid_story) if vocabulary.guesser else None


def _transcribed(written: str, vocabulary: Vocabulary, amid_story: bool) -> Understanding | None:
    said = _as_spoken(written)
    meant = _fixed(said, vocabulary, amid_story) or _guessed(written, vocabulary, amid_story)
    return meant and replace(meant, reading=Reading(said, phrase="" if meant.guess else said))


def _as_spoken(written: str) -> str:
    return spelled(re.sub(r"\b(19|20)\d\d\b", lambda digits: year(int(digits[0])), written))


def _fixed(text: str | Sequence[Reading], vocabulary: Vocabulary, exactly: bool) -> Understanding | None:
    readings = _typed(text, vocabulary, exactly) if isinstance(text, str) else text
    ranked = sorted(readings, key=lambda each: each.rank)
    best = next(
        _meanings((each for each in ranked if each.phrase_doubt <= DOUBTFUL), vocabulary, exactly), None
    )
    if best is None:
        return None
    if best.intent.name in PAUSING:
        return replace(best, sure=best.reading.phrase_doubt <= SURE)
    if pause := _close_pause(best.reading, ranked, vocabulary):
        return pause

    taken, name = best.reading, best.intent.name
    lead = _lead_over_denial(taken, readings)
    if lead <= RIVAL:
        return None
    strict = name in NEEDS_CLEAR_HEARING
    doubtful = taken.phrase_doubt > SURE or lead < (CLEAR_OF_RIVALS if strict else DENIAL)
    if doubtful and name in vocabulary.unlikely:
        return None  # to ask, and then to refuse the move, would help nobody
    reach = taken.rank + (CLEAR_OF_RIVALS if strict else RIVAL)
    near = (each for each in ranked if taken.rank <= each.rank <= reach and each.phrase != taken.phrase)
    rivalled = any(
        rival.intent != best.intent and rival.intent.name not in vocabulary.unlikely
        for rival in _meanings(near, vocabulary, exactly)
    )
    unclear = strict and not _is_all_that_was_said(taken, readings[0])
    return replace(best, sure=not (doubtful or rivalled or unclear or taken.unfinished))


def _typed(text: str, vocabulary: Vocabulary, exactly: bool) -> list[Reading]:
    readings = [Reading(text, phrase=text)]
    words = [] if exactly else [word for word in bare(text).split()[:MAX_WORDS] if word not in HESITATIONS]
    while words:
        length = next(pleas_at(words, vocabulary.phrases), 0)
        if length > 1:  # one word is too little: "stop" begins many a sentence
            readings.append(Reading(text, phrase=" ".join(words[:length])))
        words = words[opener(words) or len(words) :]
    return readings


def _meanings(readings: Iterable[Reading], vocabulary: Vocabulary, exactly: bool) -> Iterator[Understanding]:
    """Matching is slow, so each phrase is tried once, and only when it is asked for."""
    tried = {""}
    for reading in readings:
        if reading.phrase not in tried:
            tried.add(reading.phrase)
            if intent := _matched(reading.phrase, vocabulary, exactly):
                yield Understanding(intent, reading=reading)


def _matched(text: str, vocabulary: Vocabulary, exactly: bool) -> Intent | None:
    said = bare(text)
    if not said or said.count(" ") >= MAX_WORDS:
        return None
    forms = [said] if text.isascii() else [accented(text), said, romanised(text)]
    forms += map(vocabulary.respelled, list(forms))
    if not exactly:
        forms += map(without_courtesy, list(forms))
    return next(filter(None, map(vocabulary.match, dict.fromkeys(forms))), None)


def _close_pause(best: Reading, ranked: Sequence[Reading], vocabulary: Vocabulary) -> Understanding | None:
    """A needless pause costs a moment. A move in place of a pause costs the table's trust."""
    for reading in ranked:
        words = reading.phrase.split()
        margin = PAUSE_PHRASE if len(words) > 1 else PAUSE_WORD
        if words and reading.rank <= best.rank + margin and len(words) in pleas_at(words, vocabulary.phrases):
            intent = _matched(reading.phrase, vocabulary, exactly=True)
            return Understanding(intent, False, reading) if intent else None
    return None


def _lead_over_denial(best: Reading, readings: Sequence[Reading]) -> float:
    phrase = best.phrase.split()
    denials = (each.doubt for each in readings if denies(each.text.split(), phrase))
    return min(denials, default=float("inf")) - best.doubt


def _is_all_that_was_said(best: Reading, likeliest: Reading) -> bool:
    more = f" {best.phrase} " in f" {likeliest.text} " and without_courtesy(likeliest.text) != best.phrase
    return best.doubt <= CLEAR and without_courtesy(best.text) == best.phrase and not more
