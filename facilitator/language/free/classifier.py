"""How likely each intent is, given the words and what is open now."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from facilitator.core.intents import ASIDE, LOST, THANKS
from facilitator.core.phrases import Phrases
from facilitator.language.free.encoder import Encoder
from facilitator.language.free.features import Features
from facilitator.language.free.glossary import Glossary
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.weights import FILE, Label, Weights
from facilitator.language.vocabulary import Vocabulary

STORY = "story"
NO_REQUEST = (ASIDE, THANKS, LOST, STORY)  # labels that are always open

# Added to a label's score, which is a natural logarithm of odds.
EXPECTED = 0.6
UNLIKELY = -3.0
ASKS_NOTHING = 0.5


@dataclass(frozen=True, eq=False)
class Pack:
    """What one package brings to free speech."""

    phrases: Phrases
    glossary: Glossary
    weights: Weights | None

    @classmethod
    def load(cls, package: str) -> "Pack":
        path = Path(str(files(package).joinpath(FILE)))
        return cls(
            Phrases.load(package), Glossary.load(package), Weights.load(path) if path.exists() else None
        )

    def serves(self, phrases: Phrases) -> bool:
        return (phrases.moves, phrases.commands) == (self.phrases.moves, self.phrases.commands)


@dataclass(frozen=True)
class Odds:
    intents: Mapping[str, float]  # they add up to one
    labels: Mapping[Label, float]

    @property
    def best(self) -> str:
        return max(self.intents, key=self.intents.__getitem__)

    def of(self, *intents: str) -> float:
        return sum(self.intents.get(intent, 0.0) for intent in intents)


class Classifier:
    def __init__(self, encoder: Encoder, packs: Sequence[Pack]) -> None:
        self.encode = lru_cache(maxsize=256)(encoder.encode)
        self.lexicon = lru_cache(maxsize=8)(self._lexicon)
        self._packs = packs
        self._weights = lru_cache(maxsize=8)(self._weights_for)
        trained = (pack.weights for pack in packs if pack.weights)
        self._familiar = {word.decode() for weights in trained for word in weights.familiar.tolist()}

    def knows(self, intent: str, vocabulary: Vocabulary) -> bool:
        return any(
            label.intent == intent for each in self._weights(vocabulary.phrases) for label in each.labels
        )

    def strange_to(self, intent: str, words: Sequence[str], lexicon: Lexicon) -> list[str]:
        """Those of the words that no example of that intent uses."""
        alike = {intent, *lexicon.glossary.also.get(intent, ())}
        weights = self._weights(lexicon.vocabulary.phrases)
        return [word for word in words if not any(alike & each.intents_using(word) for each in weights)]

    def odds(self, features: Features, lexicon: Lexicon, leanings: Mapping[str | Label, float]) -> Odds:
        """`leanings` are added to the scores of an intent or of one label."""
        vocabulary, meant = lexicon.vocabulary, _meanings(lexicon)
        vector, terms = self.encode(features.sentence), features.terms(self._familiar)
        scores: list[tuple[Label, float]] = []
        for weights in self._weights(vocabulary.phrases):
            for label, score in zip(weights.labels, weights.scores(vector, terms).tolist(), strict=True):
                intent = meant.get(label.intent, label.intent)
                if intent in (*vocabulary.intents, *NO_REQUEST) and label.given in ("", *vocabulary.expected):
                    prior = EXPECTED * (intent in vocabulary.expected) + UNLIKELY * (
                        intent in vocabulary.unlikely
                    )
                    prior += ASKS_NOTHING * (intent in NO_REQUEST)
                    scores.append((label, score + prior + leanings.get(intent, 0) + leanings.get(label, 0)))
        shares = np.exp(np.array([score for _, score in scores]) - max(score for _, score in scores))
        labels: dict[Label, float] = Counter()  # type: ignore[assignment]
        intents: dict[str, float] = Counter()  # type: ignore[assignment]
        for (label, _), share in zip(scores, (shares / shares.sum()).tolist(), strict=True):
            labels[label] += share
            intents[meant.get(label.intent, label.intent)] += share
        for move, others in lexicon.glossary.also.items():
            # Legal moves that come to the same thing must not split the vote.
            if move in vocabulary.expected:
                alike = [each for each in (move, *others) if each in vocabulary.expected]
                winner, total = max(alike, key=intents.__getitem__), sum(intents[each] for each in alike)
                for each in alike:
                    intents[each] = total * (each == winner)
        return Odds(dict(intents), dict(labels))

    def _serving(self, phrases: tuple[Phrases, ...]) -> list[Pack]:
        return [pack for each in phrases for pack in self._packs if pack.serves(each)]

    def _weights_for(self, phrases: tuple[Phrases, ...]) -> list[Weights]:
        return [pack.weights for pack in self._serving(phrases) if pack.weights]

    def _lexicon(self, vocabulary: Vocabulary) -> Lexicon:
        return Lexicon(
            vocabulary, Glossary.joined(pack.glossary for pack in self._serving(vocabulary.phrases))
        )


def _meanings(lexicon: Lexicon) -> dict[str, str]:
    """For an intent that is no legal move, the legal move that it stands for now, as "sure" does "begin"."""
    expected, also = lexicon.vocabulary.expected, lexicon.glossary.also
    return {
        other: move for move in reversed(expected) for other in also.get(move, ()) if other not in expected
    }
