"""Pictures beside words are decoration, and are left out. With no words, they are the message."""

import re
import unicodedata

_READ_ALOUD = "°℃℉№"
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_CARD = re.compile(rf"\b([2-9AJQK]|10)([{''.join(_SUITS)}])")
# Parts of emoji, and emoji that Unicode files as mathematics, letters or punctuation.
_OTHERS = re.compile(
    "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\u2139\u2194\u25fb-\u25fe\u2934\u2935\u3030\u303d]"
)
_FACES = re.compile(r"(?<!\S)(?:[:;]'?-?[()DPp]+|<3+|\^_*\^)(?![^\s.,!?])")
_GAP = "\ufffc"
_GAP_AT_PUNCTUATION = re.compile(f"{_GAP}[ {_GAP}]*+([.,;:!?)]?)")


def in_full(text: str) -> str:
    text = _CARD.sub(lambda found: f"{_COURT.get(found[1], found[1])} of {_SUITS[found[2]]}", text)
    bare = "".join(_GAP if _is_picture(character) else character for character in _FACES.sub(_GAP, text))
    if not any(character.isalnum() for character in bare):
        return text
    return _GAP_AT_PUNCTUATION.sub(lambda found: found[1] or " ", bare.replace(f" {_GAP}", _GAP))


def _is_picture(character: str) -> bool:
    if unicodedata.category(character) == "So":
        return character not in _READ_ALOUD
    return bool(_OTHERS.match(character))
