"""What the classifier sees of a line, in training and in play alike."""

import itertools
from collections.abc import Container, Sequence
from dataclasses import dataclass

from facilitator.language.free.frames import YEAR
from facilitator.language.free.mentions import PLAYERS, Mention
from facilitator.language.free.tokens import SLIGHT, Tokens

DENIED = "not:"  # marks a denial, and the word that it bears on
_STAND_INS = {"<player>": "alex", "<year>": "2004"}


@dataclass(frozen=True)
class Features:
    sentence: str  # for the encoder
    words: tuple[str, ...]  # keys, with players, numbers and years levelled
    telling: tuple[str, ...]  # those of them that are neither slight nor part of a mention
    marks: tuple[str, ...]

    def terms(self, familiar: Container[str]) -> set[str]:
        """Words that few examples use are counted, since they are the surest sign of other talk."""
        strange = sum(word not in familiar for word in self.telling)
        pairs = (f"{one} {other}" for one, other in itertools.pairwise(("^", *self.words, "$")))
        return {*self.words, *pairs, *self.marks, *(f"strange>{count}" for count in range(min(strange, 4)))}


def features_of(tokens: Tokens, mentions: Sequence[Mention]) -> Features:
    seats = {
        at: each.start
        for each in mentions
        if each.entry.source in PLAYERS
        for at in range(each.start, each.end)
    }
    named = [each for each in mentions if not each.needs_cue and each.entry.source != YEAR]
    in_mentions = {at for each in named for at in range(each.start, each.end)}
    said, words, telling, denied = [], [], [], False
    marks = {
        f"@{each.entry.source}" for each in named if not tokens[each.start].kind or each.end > each.start + 1
    }
    for at, token in enumerate(tokens):
        if seats.get(at, at) != at:
            continue
        slight = token.text in SLIGHT
        word = "<player>" if at in seats else f"<{token.kind}>" if token.kind else token.key
        word = token.text if slight and at not in seats else word
        said.append(_STAND_INS.get(word, token.text) + "'s" * (at in seats and token.text.endswith("'s")))
        words.append(word)
        if denied and not slight:
            marks.add(DENIED + word)
        denied = token.denies or (denied and slight)
        if token.denies:
            marks.add(DENIED)
        elif not (slight or token.kind or at in in_mentions):
            telling.append(word)
    marks |= {f"longer>{length}" for length in (1, 3, 6, 10, 15) if len(words) > length}
    return Features(" ".join(said), tuple(words), tuple(telling), tuple(sorted(marks)))
