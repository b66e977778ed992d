"""Dice that are read out one by one, where only some faces count: "a six, a three and another six"."""

import itertools
from collections.abc import Mapping

from facilitator.core.numbers import cardinal
from facilitator.language.free.tokens import SLIGHT, Tokens, tokens_of

_FACES = range(1, 7)
_LINKS = ("another", "rolled", "threw", "came", "plus")


def tallied(tokens: Tokens, counted: Mapping[str, str]) -> Tokens:
    """The line as it was, unless it is nothing but such a list. `counted` has those faces' plurals."""
    faces = [token.number for token in tokens if token.kind == "count"]
    if len(faces) < 2 or any(face not in _FACES for face in faces):
        return tokens
    if any(token.kind != "count" and token.text not in (*SLIGHT, *_LINKS) for token in tokens):
        return tokens
    for token, after in itertools.pairwise(tokens):
        if token.kind and after.kind and str(after.number) in counted and not after.opens:
            return tokens  # "one six" may be a count already
    return tokens_of(
        " and ".join(f"{cardinal(faces.count(int(face)))} {name}" for face, name in counted.items())
    )
