"""Where a line names something: a player, a card, a number, a year."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from facilitator.core import numbers
from facilitator.language.free.frames import YEAR
from facilitator.language.free.lexicon import Entry, Lexicon
from facilitator.language.free.tokens import SLIGHT, Tokens

PLAYERS = ("player", "players")
_POINTERS = ("the", "that", "this", "which", "any", "no", "each", "every", "another", "good", "nice")
_BEFORE_A_COUNT = ("a", "number", "is", "was", "it's", "that's", "shows", "says", "just", "only")
_AFTER_A_PRONOUN = (
    "more",
    "where",
    "with",
    "about",
    "that",
    "when",
    "you",
    "sec",
    "second",
    "moment",
    "minute",
)
_AFTER_A_COUNT = ("thing", "shared", "in", "and", "but", "person", "place")
_AGES = ("aged", "age", "turned", "turns")
_SPANS_OF_TIME = ("year", "minut", "hour", "side", "oclock")
_NO_DENIALS = (
    "why not",
    *(f"{word} without" for word in ("do", "live", "manage", "cope", "on", "play", "we're")),
)
_REACH_OF_DENIAL = 4


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    entry: Entry
    weight: float = 1.0
    needs_cue: bool = False  # as "third" and "that one" do, before they count as numbers
    keepsake: str = ""  # the label of one that was named by what it is about
    asked_for: bool = False  # the box has just asked, so it needs no words round it
    slot: str = ""  # the only one that it may fill


def mentions_in(tokens: Tokens, lexicon: Lexicon) -> list[Mention]:
    """They may overlap. What is denied, as in "not the storm", is left out."""
    found = [
        Mention(start, end, entry, _weight(tokens[start:end]), _is_pronoun(tokens, start, end))
        for start, end, entry in lexicon.spans(tokens)
        if not _is_no_name(tokens, start, end, entry)
    ]
    described = {each.end for each in found if _is_adjective(tokens, each)}
    found = [replace(each, needs_cue=True) if each.start in described else each for each in found]
    found += _numbers(tokens, lexicon)
    seats = [each for each in found if each.entry.source in PLAYERS]
    found = [each for each in found if not any(_within(each, seat) for seat in seats)]
    found = [
        each
        for each in found
        if not any(_within(each, other) for other in found if other.entry.source == each.entry.source)
    ]
    return [kept for each in found if (kept := _unless_denied(each, tokens, lexicon))]


def _weight(tokens: Tokens) -> float:
    """Longer names count for more, and "that card" for less than any name of it."""
    telling = sum(token.text not in SLIGHT for token in tokens)
    return 1 + 0.3 * max(telling - 1, 0) + 0.01 * len(tokens) - 0.1 * (tokens[0].text in ("this", "that"))


def _within(inner: Mention, outer: Mention) -> bool:
    return (
        outer.start <= inner.start
        and inner.end <= outer.end
        and inner.end - inner.start < outer.end - outer.start
    )


def _is_no_name(tokens: Tokens, start: int, end: int, entry: Entry) -> bool:
    """As in "will you roll" when Will is playing, "a d6", or "ten years"."""
    after = tokens[end] if end < len(tokens) and not tokens[end].opens else None
    if entry.source in PLAYERS:
        verb = tokens[start].text in SLIGHT | {"may"} and end - start == 1
        return verb and any(
            each.text in ("i", "you", "we", "it") for each in tokens[max(start - 1, 0) : end + 1]
        )
    if end - start > 1 or tokens[start].kind != "count":
        return False
    return bool(start and tokens[start - 1].text == "d") or bool(after and after.key in _SPANS_OF_TIME)


def _is_adjective(tokens: Tokens, mention: Mention) -> bool:
    """As in "a strong one"."""
    before = [token.text for token in tokens[max(mention.start - 2, 0) : mention.start]]
    after = [token.text for token in tokens[mention.end :]]
    return "a" in before and after == ["one"] and mention.entry.value != 1


def _is_pronoun(tokens: Tokens, start: int, end: int) -> bool:
    if tokens[start].text != "one" or end - start > 1:
        return False
    before = [token.text for token in tokens[max(start - 3, 0) : start]]
    if end < len(tokens) and not tokens[end].opens and tokens[end].text in _AFTER_A_PRONOUN:
        return True
    rest = [token.text for token in tokens[end:]]
    if ("the", "other") in itertools.pairwise(rest) and "one" not in rest and rest[0] not in _AFTER_A_COUNT:
        return True  # as in "one leads to the other"
    if not before or tokens[start].opens or before[-1] in (*_BEFORE_A_COUNT, "the"):
        return False
    return any(word in _POINTERS for word in before) or tokens[start - 1].kind == "ordinal"


def _numbers(tokens: Tokens, lexicon: Lexicon) -> Iterator[Mention]:
    for at, token in enumerate(tokens):
        if token.kind == "ordinal":
            yield from (Mention(at, at + 1, each, 0.9, True) for each in lexicon.named((f"#{token.number}",)))
        elif token.kind == "year":
            yield Mention(at, at + 1, Entry(YEAR, token.number, numbers.year(token.number)), 1.6)
        elif token.kind and (token.number >= 10 or token.text.split()[0] in ("oh", "o", "zero")):
            way = f"{'oh ' * (token.number < 10)}{numbers.cardinal(token.number)}"
            entry = Entry(YEAR, token.number, way)
            if not (at and tokens[at - 1].text in _AGES) and not _is_no_name(tokens, at, at + 1, entry):
                yield Mention(at, at + 1, entry, 1.05)


def _unless_denied(mention: Mention, tokens: Tokens, lexicon: Lexicon) -> Mention | None:
    if not is_denied(tokens, mention.start):
        return mention
    source = mention.entry.source
    if source not in lexicon.glossary.opposites:
        return mention if source == "topic" else None  # "I don't understand ripples" is about them
    other = next(value for value in lexicon.vocabulary.lists[source] if value != mention.entry.value)
    entry = lexicon.entry(source, other)
    return replace(mention, entry=entry) if entry else None


def is_denied(tokens: Tokens, start: int) -> bool:
    """Only slight words may come between: in "don't let him reach the pond", the pond is not denied."""
    for at in range(start - 1, max(start - 1 - _REACH_OF_DENIAL, -1), -1):
        if tokens[at + 1].opens:
            return False
        pair = " ".join(token.text for token in tokens[max(at - 1, 0) : at + 1])
        if (
            tokens[at].denies
            or tokens[at].text == "nothing"
            or pair in ("instead of", "rather than", "anything but", "other than")
        ):
            return pair not in _NO_DENIALS
        if tokens[at].text in ("but", "so", "and", "just", "let's") or tokens[at].text not in (
            *SLIGHT,
            "card",
            "being",
        ):
            return False
    return False


def covered(mentions: Sequence[Mention]) -> set[int]:
    return {at for each in mentions for at in range(each.start, each.end)}
