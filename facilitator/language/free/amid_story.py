"""The little that is not story, in a line typed where story is expected."""

import re
from collections.abc import Callable

from facilitator.core.intents import PAUSING
from facilitator.language.free.classifier import NO_REQUEST
from facilitator.language.free.judging import changes_something, pause, whole
from facilitator.language.free.plain_story import ASKS, OF_ONESELF
from facilitator.language.free.remark import Remark
from facilitator.language.readings import Understanding

CLEAR_DISTRESS = 0.8
BARE_DISTRESS = 0.98  # with no word that points at the table, it may be a character's
CLEAR_QUESTION = 0.75
PER_STRANGE_WORD = 0.15
_STRANGE_IN_A_PLEA = 2
LONGEST_QUESTION = 18  # words
_OPENING_SENTENCES = 2  # a plea comes at the start of a line, or at its end

_QUOTED = re.compile(r"[\"\u201c\u00ab].*?[\"\u201d\u00bb]")
_HERE_AND_NOW = re.compile(
    r"\b(this|game|scene|topic|sorry|guys|real|really|honestly|seriously|(can|could) we|i need|right now)\b",
    re.I,
)
_NARRATED = re.compile(
    r"\b(asks|asked|wonders|whispers|shouts|cries|(he|she) says)\b|"
    r"^(what|where|how|when|why) (i|we|he|she|they) ",
    re.I,
)
_SENTENCE = re.compile(r"[^.!?\u2026]+")


def interruption(text: str, remark_of: Callable[[str], Remark]) -> Understanding | None:
    own = (
        _QUOTED.sub(" they said ", text)
        if len(_QUOTED.sub("", text).split()) < len(text.split()) - 2
        else text
    )
    sentences = _SENTENCE.findall(own)
    for part in dict.fromkeys([own, *sentences[:_OPENING_SENTENCES], *sentences[-1:]]):
        if OF_ONESELF.search(part) and len(part.split()) > 2:
            remark = remark_of(part)
            least = CLEAR_DISTRESS if _HERE_AND_NOW.search(part) else BARE_DISTRESS
            if remark.odds.of(*PAUSING) >= least and remark.strange_to("distress") <= _STRANGE_IN_A_PLEA:
                return pause()
    if ASKS.search(own) and 1 < len(own.split()) <= LONGEST_QUESTION and not _NARRATED.search(own):
        return _question(remark_of(own))
    return None


def _question(remark: Remark) -> Understanding | None:
    """A request, such as "can we skip this?", is checked first: a character might say it."""
    odds, intent = remark.odds, remark.odds.best
    if intent in (*NO_REQUEST, *PAUSING) or intent in remark.lexicon.vocabulary.unlikely:
        return None
    requests = (name for name in odds.intents if name not in (*NO_REQUEST, *PAUSING))
    answers = [name for name in requests if not changes_something(name, remark)]
    likelihood = odds.of(*answers) if intent in answers else odds.of(intent) * remark.is_request
    if likelihood < CLEAR_QUESTION + PER_STRANGE_WORD * remark.strange_to(intent):
        return None
    filling = remark.filling(intent)
    return whole(intent, filling, remark, sure=intent in answers) if filling and not filling.missing else None
