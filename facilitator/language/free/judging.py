"""From what a remark may mean to what the box should do: act, ask, hint or let it pass."""

import re

from facilitator.core.intents import ASIDE, LOST, PAUSING, THANKS, Guess, Intent, Offer
from facilitator.language.free.classifier import NO_REQUEST, STORY
from facilitator.language.free.filling import Filling
from facilitator.language.free.mentions import PLAYERS
from facilitator.language.free.positions import as_listed, position_in
from facilitator.language.free.remark import Remark
from facilitator.language.readings import Understanding

# How likely a meaning must be.
PAUSE = 0.3
ACT = 0.6
DISCARD = 0.75  # where acting would throw something away
PER_STRANGE_WORD = 0.12  # more again, for each word that has nothing to do with it
ANSWER = 0.4  # where acting changes nothing
ASK = 0.25
HINT = 0.12
FIRM = 0.85  # the least weight of a slot's value that is acted on


def judge(remark: Remark) -> Understanding:
    odds, vocabulary = remark.odds, remark.lexicon.vocabulary
    if odds.of(*PAUSING) >= PAUSE:
        return pause()
    listed = [each for each in remark.context.offers if not each.aside]
    position = position_in(remark.tokens, listed if "numbered" in vocabulary.expected else as_listed(listed))
    if position and position[1]:
        return _offered(position[0], sure=True)
    requests = (name for name in odds.intents if name not in (*NO_REQUEST, *PAUSING))
    intent = max(requests, key=odds.of, default=LOST)
    if odds.of(intent) >= ASK and odds.of(*NO_REQUEST) < 1 - ASK and (found := _as(intent, remark)):
        return found
    if odds.of(THANKS) > 0.5:
        return Understanding(Intent(THANKS), guess=Guess())
    if odds.of(ASIDE, STORY, THANKS) > 0.6:
        return Understanding(Intent(ASIDE), guess=Guess())
    return Understanding(Intent(LOST), guess=Guess(_hint(remark)))


def pause() -> Understanding:
    return Understanding(Intent("distress"), guess=Guess("pause"))


def changes_something(intent: str, remark: Remark) -> bool:
    is_command = any(intent in each.commands for each in remark.lexicon.vocabulary.phrases)
    return intent in remark.lexicon.glossary.acts or not is_command


def _as(intent: str, remark: Remark) -> Understanding | None:
    filling, sure = remark.filling(intent), _is_sure(intent, remark)
    refused = intent in remark.lexicon.vocabulary.unlikely
    if filling is None or (refused and (filling.missing or not sure)):
        return None  # to ask, and then to refuse the move, would help nobody
    offers = [each for each in remark.context.offers if each.move == intent]
    if not filling.fits and (position := position_in(remark.tokens, offers)):
        return _offered(position[0], sure=sure)
    if not filling.missing:
        firm = not filling.contested and all(
            fit.weight >= FIRM or fit.mention.keepsake or fit.mention.slot for fit in filling.fits.values()
        )
        return whole(intent, filling, remark, sure=sure and (firm or not changes_something(intent, remark)))
    if alike := remark.filling_by_likeness(intent):
        return whole(intent, alike, remark, sure=False)
    if len(offers) == 1 and not filling.fits:
        return _offered(offers[0], sure=False)
    if remark.odds.of(intent) < ACT:
        return None
    blank, asks = filling.missing[0], remark.lexicon.glossary.asks
    question = asks.get(f"{blank.source}:{blank.slot}") or asks.get(blank.source) or "Which one?"
    return Understanding(
        Intent(intent, filling.slots), False, guess=Guess(remark.lexicon.shown(intent), question)
    )


def _is_sure(intent: str, remark: Remark) -> bool:
    likelihood = remark.odds.of(intent)
    if not changes_something(intent, remark):
        return likelihood >= ANSWER
    least = DISCARD if intent in remark.lexicon.glossary.discards else ACT
    return not remark.is_question and likelihood >= min(
        least + PER_STRANGE_WORD * remark.strange_to(intent), 0.97
    )


def whole(intent: str, filling: Filling, remark: Remark, *, sure: bool) -> Understanding:
    meant = Intent(intent, filling.slots)
    offered = (each.phrase for each in remark.context.offers if each.intent == meant and not each.slots)
    phrase = next(offered, None) or _with_capitals(filling, remark.lexicon.shown(intent))
    return Understanding(meant, sure, guess=Guess(phrase))


def _with_capitals(filling: Filling, shown: str) -> str:
    proper = {"I", *(word for word in shown.split() if word.istitle())}
    for fit in filling.fits.values():
        entry = fit.mention.entry
        if entry.source in PLAYERS and not entry.way.startswith("player "):
            proper |= {word.capitalize() for word in entry.way.split()}
        elif str(entry.value) in entry.way.split() and entry.source in ("target", "character"):
            proper.add(str(entry.value).capitalize())
    return re.sub(
        r"[\w']+",
        lambda word: word[0].capitalize() if word[0].capitalize() in proper else word[0],
        filling.phrase,
    )


def _offered(offer: Offer, *, sure: bool) -> Understanding:
    return Understanding(offer.intent, sure, guess=Guess(offer.phrase))


def _hint(remark: Remark) -> str:
    odds, lexicon = remark.odds, remark.lexicon
    barred = (*NO_REQUEST, *PAUSING, *lexicon.glossary.discards, *lexicon.vocabulary.unlikely, "yes", "no")
    intent = max((name for name in odds.intents if name not in barred), key=odds.of, default=None)
    if intent is None or odds.of(intent) < HINT:
        return ""
    offered = (each.phrase for each in remark.context.offers if each.move == intent)
    return next(offered, lexicon.shown(intent))
