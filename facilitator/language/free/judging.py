"""From what a remark may mean to what the box should do: act, ask, hint or let it pass."""

import math
from dataclasses import replace

from facilitator.core.intents import ASIDE, LOST, PAUSING, THANKS, Guess, Intent, Offer
from facilitator.language.free.classifier import NO_REQUEST, STORY
from facilitator.language.free.filling import Filling
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import PLAYERS
from facilitator.language.free.positions import as_listed, position_in
from facilitator.language.free.remark import Remark
from facilitator.language.free.tokens import SLIGHT
from facilitator.language.readings import Understanding

# How likely a meaning must be.
PAUSE = 0.3
FOLLOW_UP = 0.55  # to ask for what it lacks
ANSWER = 0.3  # where acting changes nothing
ASK = 0.25
HINT = 0.12
IN_A_CLAUSE = 0.04  # to ask about what one clause alone surely means
OPEN_MOVE = 0.1  # to ask about a move that the box is waiting for
NAMED_CHOICE = 0.004  # the same, where the line names one of its choices
# The lead that a meaning needs to be acted on, as a natural logarithm of odds.
WORTH_ASKING = -1.5  # with less, what may be other talk is not even asked about
ACT = 0.4
DISCARD = 0.8  # where acting would throw something away
PER_STRANGE_WORD = 0.7  # more again, for each word that has nothing to do with it
STRANGE_DENIAL = 2.5

EITHER_WAY = 0.9  # for two meanings that come to the same
FIRM = 0.85  # the least weight of a slot's value that is acted on


def judge(remark: Remark) -> Understanding:
    found, forbidden = _by_clauses(remark), remark.forbidden
    moves = found.intent.name in remark.lexicon.vocabulary.expected and found.intent.name != "no"
    if forbidden and moves and _judge(forbidden).intent == found.intent:
        return Understanding(Intent(ASIDE), guess=Guess())
    return found


def _by_clauses(remark: Remark) -> Understanding:
    """A request often comes with its reason, so a doubt may be settled by how the line ends or begins."""
    whole_line = _judge(remark)
    requested = whole_line.intent.name not in NO_REQUEST
    starts = [
        at for at, token in enumerate(remark.tokens) if at and (token.opens or token.text in ("so", "let's"))
    ]
    if (requested and whole_line.sure) or remark.holds_off or not starts or remark.is_question:
        return whole_line
    ending, opening = (remark.tokens[starts[-1] :], remark.tokens[: starts[0]])
    for clause in (ending, opening):
        if clause is opening and (
            all(token.text in SLIGHT for token in clause) or any(token.denies for token in clause)
        ):
            continue
        part = _judge(remark.part(clause))
        if not part.sure or part.intent.name in (*NO_REQUEST, *PAUSING):
            continue
        if part.intent == whole_line.intent:
            return part
        if not requested and remark.odds.of(part.intent.name) >= IN_A_CLAUSE:
            return replace(part, sure=False)
    return whole_line


def _judge(remark: Remark) -> Understanding:
    odds, vocabulary = remark.odds, remark.lexicon.vocabulary
    if odds.of(*PAUSING) >= PAUSE:
        return pause()
    listed = [each for each in remark.context.offers if not each.aside]
    position = position_in(
        remark.tokens, listed if "numbered" in vocabulary.expected else as_listed(listed), remark.lexicon
    )
    if position and position[1] and not _names_a_value(position[0].move, remark):
        return _offered(position[0], sure=True)
    requests = (name for name in odds.intents if name not in (*NO_REQUEST, *PAUSING))
    intent = max(requests, key=odds.of, default=LOST)
    likely = odds.of(intent) >= ASK and odds.of(*NO_REQUEST) < 1 - ASK
    found = _as(intent, remark) if likely else None
    if found and (found.sure or found.intent.name in vocabulary.expected):
        return found
    awaited = _awaited(remark)
    if found and not position:
        return awaited if awaited and awaited.intent.slots and odds.of(awaited.intent.name) >= HINT else found
    if position and odds.of(LOST) < 0.5 and not remark.is_question and len(remark.tokens) <= 8:
        return _offered(position[0], sure=False)
    if odds.of(THANKS) > 0.5:
        return Understanding(Intent(THANKS), guess=Guess())
    if doubtful := found or awaited:
        return doubtful
    if odds.of(ASIDE, STORY, THANKS) > 0.6:
        return Understanding(Intent(ASIDE), guess=Guess())
    return Understanding(Intent(LOST), guess=Guess(_hint(remark)))


def _awaited(remark: Remark) -> Understanding | None:
    """A question about the likeliest legal move. It costs one word to answer, where a miss costs a retry."""
    odds = remark.odds
    if remark.holds_off or remark.is_question or odds.of(LOST) >= 0.5:
        return None
    offered = {each.move for each in remark.context.offers if each.slots and not each.aside}
    for move in sorted(remark.lexicon.vocabulary.expected, key=odds.of, reverse=True):
        if odds.of(move) < NAMED_CHOICE:
            break
        filling = remark.filling(move)
        if not filling or filling.missing or remark.denies_strangely(move):
            continue
        named = move in offered and any(fit.mention.start >= 0 for fit in filling.fits.values())
        if named or odds.of(move) >= OPEN_MOVE:
            return whole(move, filling, remark, sure=False)
    return None


def pause() -> Understanding:
    return Understanding(Intent("distress"), guess=Guess("pause"))


def changes_something(intent: str, remark: Remark) -> bool:
    if intent in remark.lexicon.glossary.answers:
        return False
    is_command = any(intent in each.commands for each in remark.lexicon.vocabulary.phrases)
    return intent in remark.lexicon.glossary.acts or not is_command


def _names_a_value(move: str, remark: Remark) -> bool:
    """So "the third card" is card three, wherever that came among the offers."""
    filling = remark.filling(move)
    return any(fit.mention.needs_cue for fit in filling.fits.values()) if filling else False


def _as(intent: str, remark: Remark) -> Understanding | None:
    filling, sure = remark.filling(intent), _is_sure(intent, remark)
    if changes_something(intent, remark):
        if remark.holds_off and intent not in ("no", "wait"):
            return Understanding(Intent(ASIDE), guess=Guess())
        if remark.odds.of(*NO_REQUEST) > ASK and _lead(intent, remark) < WORTH_ASKING:
            return None
    refused = intent in remark.lexicon.vocabulary.unlikely
    if filling is None or (refused and (filling.missing or not sure)):
        return None  # to ask, and then to refuse the move, would help nobody
    if changes_something(intent, remark) and (answer := _as_an_answer(intent, filling, remark)):
        intent, filling = answer
    sure = sure or _is_the_answer_either_way(intent, filling, remark)
    offers = [each for each in remark.context.offers if each.move == intent]
    if not filling.fits and (position := position_in(remark.tokens, offers, remark.lexicon)):
        return _offered(position[0], sure=sure)
    wants_more = filling.missing or (not filling.fits and remark.leaves_out_a_number(filling))
    if wants_more and (loose := remark.filling_without_cues(intent)):
        return whole(intent, loose, remark, sure=sure and not changes_something(intent, remark))
    if not filling.missing:
        firm = not filling.contested and all(
            fit.weight >= FIRM or fit.mention.keepsake or fit.mention.slot for fit in filling.fits.values()
        )
        if not filling.fits and any(frame.blanks for frame in remark.lexicon.frames(intent)):
            firm = not remark.leaves_out_a_number(filling)
        return whole(intent, filling, remark, sure=sure and (firm or not changes_something(intent, remark)))
    if alike := remark.filling_by_likeness(intent):
        return whole(intent, alike, remark, sure=False)
    if len(offers) == 1 and not filling.fits:
        return _offered(offers[0], sure=False)
    if remark.odds.of(intent) < FOLLOW_UP:
        return None
    blank, asks = filling.missing[0], remark.lexicon.glossary.asks
    question = asks.get(f"{blank.source}:{blank.slot}") or asks.get(blank.source) or "Which one?"
    return Understanding(
        Intent(intent, filling.slots), False, guess=Guess(remark.lexicon.shown(intent), question)
    )


def _as_an_answer(intent: str, filling: Filling, remark: Remark) -> tuple[str, Filling] | None:
    """Asked "whom?", a player may well say the whole move again: "I grab Cortez". That only answers."""
    asked = {each.move for each in remark.context.offers if not each.aside}
    changed_mind = any(token.text in ("instead", "actually", "rather") for token in remark.tokens)
    if len(asked) != 1 or intent in asked or intent not in remark.lexicon.vocabulary.expected or changed_mind:
        return None
    (move,) = asked
    answer = remark.filling(move)
    return (move, answer) if answer and answer.slots and answer.slots == filling.slots else None


def _is_the_answer_either_way(move: str, filling: Filling, remark: Remark) -> bool:
    """The short answer and the whole move, said again, must not split the vote."""
    for rival in sorted(remark.odds.intents, key=remark.odds.of)[-2:]:
        again = rival not in NO_REQUEST and remark.filling(rival)
        if again and _as_an_answer(rival, again, remark) == (move, filling):
            return remark.odds.of(move, rival) >= EITHER_WAY and not remark.is_question
    return False


def _is_sure(intent: str, remark: Remark) -> bool:
    likelihood = remark.odds.of(intent)
    if not changes_something(intent, remark):
        return likelihood >= ANSWER
    if intent == "yes" and remark.tokens[0].text in ("no", "nope", "nah") and likelihood < 0.95:
        return False
    if remark.is_question:
        return False
    pending = remark.context.pending
    if pending and pending.name == intent and remark.accounted_for(intent) == 1:
        return True  # it is just what the box asked for
    return _lead(intent, remark) >= (DISCARD if intent in remark.lexicon.glossary.discards else ACT)


def _lead(intent: str, remark: Remark) -> float:
    likelihood = min(max(remark.odds.of(intent), 1e-6), 1 - 1e-6)
    doubt = PER_STRANGE_WORD * remark.strange_to(intent) + STRANGE_DENIAL * remark.denies_strangely(intent)
    return math.log(likelihood / (1 - likelihood)) - doubt


def whole(intent: str, filling: Filling, remark: Remark, *, sure: bool) -> Understanding:
    meant = Intent(intent, filling.slots)
    offered = (each.phrase for each in remark.context.offers if each.intent == meant and not each.slots)
    phrase = next(offered, None) or _with_capitals(filling, remark.lexicon)
    return Understanding(meant, sure, guess=Guess(phrase))


def _with_capitals(filling: Filling, lexicon: Lexicon) -> str:
    seats = (fit.mention.entry.way for fit in filling.fits.values() if fit.mention.entry.source in PLAYERS)
    proper = {*lexicon.proper_names, *(word for way in seats if "player" not in way for word in way.split())}
    return " ".join(word.capitalize() if word in proper else word for word in filling.phrase.split())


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
