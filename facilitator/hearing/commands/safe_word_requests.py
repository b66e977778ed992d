"""Commands that cannot be given without saying a safe word, as in "facilitator, test the safe word"."""

from functools import cache

from facilitator.core.phrases import Phrase, Phrases
from facilitator.language.vocabulary import Vocabulary

_REQUESTS = {
    "drill": "test the",
    "explain": "(explain|what is|what's) the",
    "only_word": "only halt on",
    "add_word": "also halt on",
    "no_request": "",
}


@cache
def requests_holding(safe_word: str) -> Vocabulary:
    said = {name: Phrase((f"{words} {safe_word}".strip(),), "", "") for name, words in _REQUESTS.items()}
    return Vocabulary((Phrases(said, {}, {}, {}, {}, {}, {}),), tuple(said), tuple(said), ())
