"""The one place where words become an intent."""

from dataclasses import dataclass

from facilitator.core.intents import Intent
from facilitator.core.text import accented, bare, romanised
from facilitator.language.courtesy import without_courtesy
from facilitator.language.vocabulary import Vocabulary

MAX_WORDS = 40  # no command is longer, and matching a longer line would only cost time


@dataclass(frozen=True)
class Understanding:
    intent: Intent
    sure: bool = True


def understand(text: str, vocabulary: Vocabulary, *, exactly: bool = False) -> Understanding | None:
    """What the whole of `text` expresses. Unless `exactly`, a "please" or "um" is let by."""
    said = bare(text)
    if not said or said.count(" ") >= MAX_WORDS:
        return None
    forms = [said] if text.isascii() else [accented(text), said, romanised(text)]
    forms += map(vocabulary.respelled, list(forms))
    if not exactly:
        forms += map(without_courtesy, list(forms))
    intent = next(filter(None, map(vocabulary.match, dict.fromkeys(forms))), None)
    return Understanding(intent) if intent else None
