"""From a recogniser's rival readings to one intent, or none."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from facilitator.core.intents import Intent
from facilitator.hearing.recognition import TimedWord, texts
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary

# Doubts are natural logarithms of odds.
SURE = 3.0  # a phrase this far behind the best reading of all is taken
DOUBTFUL = 4.5  # up to here it is asked about
PER_WORD = 0.5  # and further for each word past the second, since talk seldom resembles a long phrase
LEFT_OVER = 2.5  # a reading that accounts for every word is preferred by this much
RIVAL = 0.7  # two meanings as close as this cannot be told apart


@dataclass(frozen=True)
class Candidate:
    """Words from one reading that make a whole phrase."""

    words: tuple[TimedWord, ...]
    doubt: float
    leaves_words: bool = False

    @property
    def rank(self) -> float:
        return self.doubt + LEFT_OVER * self.leaves_words


@dataclass(frozen=True)
class Verdict:
    words: tuple[TimedWord, ...]
    intent: Intent
    doubt: float
    unsure: bool

    @property
    def text(self) -> str:
        return " ".join(texts(self.words))


def judge(candidates: Iterable[Candidate], vocabulary: Vocabulary) -> Verdict | None:
    best: Verdict | None = None
    tried: set[str] = set()
    rivals_end = math.inf
    for candidate in sorted(candidates, key=lambda each: each.rank):
        if candidate.rank > rivals_end:
            break
        doubt = candidate.doubt - PER_WORD * max(len(candidate.words) - 2, 0)
        if doubt > DOUBTFUL and not best:
            continue
        text = " ".join(texts(candidate.words))
        understood = None if text in tried else understand(text, vocabulary, exactly=True)
        tried.add(text)
        if understood is None:
            continue
        intent = understood.intent
        if best is None:
            best = Verdict(candidate.words, intent, candidate.doubt, doubt > SURE)
            rivals_end = candidate.rank + RIVAL
        elif intent != best.intent and intent.name not in vocabulary.unlikely:
            return Verdict(best.words, best.intent, best.doubt, unsure=True)
    if best and best.unsure and best.intent.name in vocabulary.unlikely:
        return None  # to ask, and then to refuse the move, would help nobody
    return best
