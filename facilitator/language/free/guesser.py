"""The way in to free speech: a line that no fixed phrase fits, and what it most likely means."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from facilitator.core.intents import ASIDE, LOST, PAUSING, THANKS, Guess, Intent
from facilitator.core.text import bare
from facilitator.language.free.amid_story import interruption
from facilitator.language.free.classifier import Classifier, Pack
from facilitator.language.free.encoder import Encoder
from facilitator.language.free.head_count import added_up
from facilitator.language.free.judging import judge, pause, whole
from facilitator.language.free.remark import Remark
from facilitator.language.free.second_thoughts import as_corrected, with_halts
from facilitator.language.free.tally import tallied
from facilitator.language.free.tokens import SLIGHT, Tokens
from facilitator.language.readings import Understanding
from facilitator.language.vocabulary import Vocabulary

MOST_TOKENS = 48  # of a longer line, only so many at its end are weighed
PLEA_IN_A_CLAUSE = 0.7
_MOST_CLAUSES = 3


class TrainedGuesser:
    def __init__(self, encoder_folder: Path, packages: Sequence[str]) -> None:
        """`packages` are those that have a `phrases.yaml`."""
        self._classifier = Classifier(Encoder(encoder_folder), list(map(Pack.load, packages)))

    def guess(self, text: str, vocabulary: Vocabulary, *, amid_story: bool) -> Understanding | None:
        lexicon = self._classifier.lexicon(vocabulary)

        def remark(tokens: Tokens) -> Remark:
            return Remark(tokens[-MOST_TOKENS:], vocabulary.context, lexicon, self._classifier)

        if amid_story:
            return interruption(text, lambda said: remark(lexicon.tokens(said)))
        said = lexicon.tokens(with_halts(text))
        if not said:
            return Understanding(Intent(ASIDE), guess=Guess()) if any(map(str.isalpha, text)) else None
        clauses = [remark(clause) for clause in _clauses(said)]
        if any(each.odds.of(*PAUSING) >= PLEA_IN_A_CLAUSE for each in clauses):
            return pause()
        corrected = as_corrected(said[-MOST_TOKENS:], lexicon)
        if corrected != said and remark(said).odds.of(*PAUSING) >= PLEA_IN_A_CLAUSE:
            return pause()
        if not corrected:
            return Understanding(Intent(ASIDE), guess=Guess())
        for move, counted in lexicon.glossary.tallies.items():
            corrected = tallied(corrected, counted) if move in vocabulary.expected else corrected
        meant = remark(added_up(corrected) if "count" in vocabulary.expected else corrected)
        return _as_its_phrase(self._by_templates(meant) or judge(meant), vocabulary)

    def _by_templates(self, remark: Remark) -> Understanding | None:
        """An intent with no weights is found in a line that has only its own words, and asked about."""
        vocabulary = remark.lexicon.vocabulary
        for intent in vocabulary.intents:
            if intent in vocabulary.unlikely or self._classifier.knows(intent, vocabulary):
                continue
            if remark.accounted_for(intent) == 1 and remark.odds.of(*PAUSING) < 0.1:
                filling = remark.filling(intent)
                rival = judge(remark)
                if (
                    filling
                    and not filling.missing
                    and (not rival.sure or rival.intent.name in (ASIDE, LOST, THANKS))
                ):
                    return whole(intent, filling, remark, sure=False)
        return None


def _as_its_phrase(found: Understanding, vocabulary: Vocabulary) -> Understanding:
    """Two blanks can spell what one would hold, as a kind and a number spell "note two"."""
    if len(found.intent.slots) < 2 or not found.guess or found.guess.asks:
        return found
    fixed = replace(vocabulary, intents=(found.intent.name,)).match(bare(found.guess.phrase))
    return replace(found, intent=fixed) if fixed and len(fixed.slots) == 1 else found


def _clauses(tokens: Tokens) -> list[Tokens]:
    """Those of a line with several that are long enough to be a plea, at its start and its end."""
    starts = [at for at, token in enumerate(tokens) if token.opens]
    clauses = [tokens[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    telling = [each for each in clauses if len(each) > 2 and any(token.text not in SLIGHT for token in each)]
    return list(dict.fromkeys([*telling[: _MOST_CLAUSES - 1], *telling[-1:]])) if len(clauses) > 1 else []
