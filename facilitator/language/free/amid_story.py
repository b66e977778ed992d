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
CLEAR_QUESTION = 0.7
LONGEST_QUESTION = 18  # words
_OPENING_SENTENCES = 2  # a plea comes at the start of a line, or at its end

_QUOTED = re.compile(r"[\"\u201c\u00ab].*?[\"\u201d\u00bb]")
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
            if remark.odds.of(*PAUSING) >= CLEAR_DISTRESS and remark.strange_to("distress") <= 2:
                return pause()
    if ASKS.search(own) and 1 < len(own.split()) <= LONGEST_QUESTION:
        return _question(remark_of(own))
    return None


def _question(remark: Remark) -> Understanding | None:
    odds = remark.odds
    answers = [
        name
        for name in odds.intents
        if name not in (*NO_REQUEST, *PAUSING) and not changes_something(name, remark)
    ]
    intent = odds.best
    if intent not in answers or odds.of(*answers) < CLEAR_QUESTION + 0.2 * remark.strange_to(intent):
        return None
    filling = remark.filling(intent)
    return whole(intent, filling, remark, sure=True) if filling and not filling.missing else None
