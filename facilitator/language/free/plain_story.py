"""Most story can be told by its words alone, and never waits for the encoder."""

import re

OF_ONESELF = re.compile(r"\b(i|im|me|my|we|us|this)\b", re.IGNORECASE)
ASKS = re.compile(
    r"\?|\b(wh(at|o|ose|ere|en|ich|y)s?|how|can|could|explain|remind|understand|mean|tell|is it|am i)\b", re.I
)


def is_plainly_story(text: str) -> bool:
    return not (OF_ONESELF.search(text) or ASKS.search(text))
