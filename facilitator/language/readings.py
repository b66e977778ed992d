"""What may have been said, and what it was taken to mean."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from facilitator.core.intents import Guess, Intent

NEEDS_CLEAR_HEARING = ("ready", "add_word", "only_word")  # a guess must not end a pause or change a safe word

# Doubts are natural logarithms of odds.
PER_WORD = 0.5  # and further for each word past the second, since talk seldom resembles a long phrase
LEFT_OVER = 2.5  # a reading that accounts for every word is preferred by this much


@dataclass(frozen=True)
class Reading:
    """One thing that may have been said to the box."""

    text: str
    doubt: float = 0.0  # how much less likely it is than the best reading
    phrase: str = ""  # the part of it that stands apart as a fixed phrase, if any does
    unfinished: bool = False  # the speaker seems to have been on the way to a longer phrase

    @property
    def rank(self) -> float:
        return self.doubt + LEFT_OVER * (self.phrase != self.text)

    @property
    def phrase_doubt(self) -> float:
        return self.doubt - PER_WORD * max(self.phrase.count(" ") - 1, 0)


@dataclass(frozen=True)
class Transcript:
    """What was said, as heard with an open vocabulary."""

    text: str
    doubt: float = 0.0  # the mean for each part of a word


@dataclass(frozen=True)
class Rehearing:
    """A second hearing of the same speech."""

    transcript: Transcript
    # Where noise has smudged that, what it was if it was a fixed phrase.
    narrow: Sequence[Reading] | None = None
    amid_story: bool = False  # it may not have been said to the box at all


@dataclass(frozen=True)
class Understanding:
    intent: Intent
    sure: bool = True
    reading: Reading = field(default=Reading(""), compare=False)  # the one that was taken
    guess: Guess | None = None
