"""A choice named by where it came in the box's list: "the second one", "the last one you said"."""

import re
from collections.abc import Sequence

from facilitator.core.intents import Offer
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.tokens import SLIGHT, Tokens, text_of

_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_FROM_THE_START = {word: at for at, word in enumerate(_NTH)} | {"former": 0, "earliest": 0, "top": 0}
_FROM_THE_END = {
    **dict.fromkeys(["second to last", "second last", "next to last", "last but one", "penultimate"], -2),
    **dict.fromkeys(["last", "latter", "final", "latest", "most recent"], -1),
}
_PLACES = "|".join([*_FROM_THE_END, *_FROM_THE_START, "middle"])
_POSITION = re.compile(
    rf"\b(?:(?:the|that|your|was|came|said) (?:very )?({_PLACES})"
    r"(?: (?:one|option|choice|thing|of)\b|$| (?=please|you))"
    rf"|({_PLACES}) (?:one|option|choice)\b)"
)
_OF_CHOOSING = ("said", "mentioned", "read", "listed", "offered", "named", "gave", "whatever", "whichever")
_CHOOSING = (
    "take",
    "pick",
    "choose",
    "try",
    "give",
    "sounds",
    "sounded",
    "good",
    "fancy",
    "was",
    "option",
    "choice",
)


def position_in(tokens: Tokens, offers: Sequence[Offer], lexicon: Lexicon) -> tuple[Offer, bool] | None:
    """The offer, and whether the line says nothing else."""
    said = text_of(tokens)
    if (
        len(tokens) > 1
        and offers
        and tokens[-1].key in lexicon.own_words(offers[0].move)
        and tokens[-2].kind == "ordinal"
    ):
        said = f"{text_of(tokens[:-1])} one"  # as in "the second event"
    found = _POSITION.search(said)
    if not found or len(offers) < 2 or any(token.denies for token in tokens):
        return None
    place = found[1] or found[2]
    at = len(offers) // 2 if place == "middle" else (_FROM_THE_START | _FROM_THE_END)[place]
    if at >= len(offers) or (place == "middle" and len(offers) % 2 == 0):
        return None
    rest = f"{said[: found.start()]} {said[found.end() :]}".split()
    asking = tokens[0].key in ("what", "which", "who", "where", "when")
    return offers[at], not asking and all(word in (*SLIGHT, *_OF_CHOOSING, *_CHOOSING) for word in rest)


def as_listed(offers: Sequence[Offer]) -> list[Offer]:
    """A prompt lists the choices within one move, if it has such, and only hints at the other moves."""
    main = [offer for offer in offers if not offer.aside]
    groups = [[each for each in main if each.move == offer.move] for offer in main]
    largest = max(groups, key=len, default=[])
    return largest if len(largest) > 1 else main
