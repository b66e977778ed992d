"""Words round a command that change nothing of its meaning."""

import re
from collections.abc import Sequence

OPENERS = ("ok", "okay", "alright", "all right", "so", "oh", "well", "please", "can you", "could you")
CLOSERS = ("please", "thanks", "thank you")
HESITATIONS = frozenset(["um", "uh", "er", "erm", "hmm", "hm", "mm", "ah", "huh"])
_NEVER_LAST = HESITATIONS.union(
    ("a", "an", "the", "thee", "my", "our", "your", "their", "to", "of", "for", "with", "from"),
    ("and", "but", "or", "because", "if", "i", "we", "ill", "id", "im", "lets", "wait", "maybe"),
)

_ROUND = re.compile(
    rf"^(?:(?:{'|'.join([*OPENERS, *sorted(HESITATIONS)])}) )*(.*?)(?: (?:{'|'.join(CLOSERS)}))*$"
)


def without_courtesy(said: str) -> str:
    return _ROUND.sub(r"\1", said)


def opener(words: Sequence[str]) -> int:
    """How many of the first words are only a way of starting."""
    return next((len(way.split()) for way in OPENERS if way.split() == list(words[: len(way.split())])), 0)


def breaks_off(words: Sequence[str]) -> bool:
    """Whether these bare words stop where a sentence seldom does."""
    return bool(words) and words[-1] in _NEVER_LAST


def is_closer(words: Sequence[str]) -> bool:
    return " ".join(words) in CLOSERS
