"""A phrase that is always listened for, and the ways in which it comes out of a mouth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from facilitator.core.errors import UserError
from facilitator.core.phrases import MAX_PHRASE
from facilitator.hearing.recognition import SpeechModel

STOP = "stop"  # always listened for: after the wake word it is a safe word
SWALLOWED = {"the", "a", "an"}
# The model has one pronunciation of some words where people have several. These words spell the others.
SOUND_ALIKES = {"pause": ("pas", "pours")}
# Ordinary speech that is one sound away from a default phrase. Listing it gives it a fair hearing.
RIVALS = {
    "pause the game": tuple(
        f"{word} the game" for word in ("end", "resume", "save", "because", "of", "was", "how's", "course")
    ),
    "safe word": ("same word", "same world", "safe world", "safe with", "save the word"),
    "facilitator": ("facilitate", "facilitated", "facilitating"),
}
MISHEARINGS = {"was the game"}  # a rival that is also what a room makes of the phrase itself


def check_watchword(model: SpeechModel, phrase: str) -> None:
    """Refuse a safe word or wake word that would be accepted and then never heard."""
    if len(phrase) > MAX_PHRASE:
        raise UserError(
            f'"{phrase[:20]}..." is too long to listen for: the limit is {MAX_PHRASE} characters.'
        )
    model.check_phrase(phrase)


@dataclass(frozen=True)
class Watchword:
    phrase: str
    spellings: tuple[tuple[str, ...], ...]  # the phrase's own words first

    @classmethod
    def of(cls, phrase: str, model: SpeechModel) -> Self:
        check_watchword(model, phrase)
        words = tuple(phrase.split())
        spellings = [words]
        # A sound-alike is safe only where other words vouch for it.
        if len(words) >= 3:
            spellings.append((words[0], *(word for word in words[1:-1] if word not in SWALLOWED), words[-1]))
            for index, word in enumerate(words):
                alikes = filter(model.knows, SOUND_ALIKES.get(word, ()))
                spellings += [(*words[:index], alike, *words[index + 1 :]) for alike in alikes]
        return cls(phrase, tuple(dict.fromkeys(spellings)))

    @property
    def handicap(self) -> int:
        """The recogniser charges for each word of a phrase, so a long one needs more weight to compete."""
        return 3 if len(self.spellings[0]) >= 3 else 1

    def listed(self, repeats: int) -> list[str]:
        """A phrase is weighed by how often it is listed."""
        own, *others = (" ".join(spelling) for spelling in self.spellings)
        return [own] * repeats * self.handicap + others * repeats

    def places_in(self, words: Sequence[str]) -> Iterator[slice]:
        for start in range(len(words)):
            for spelling in self.spellings:
                if tuple(words[start : start + len(spelling)]) == spelling:
                    yield slice(start, start + len(spelling))
                    break

    def hints_in(self, text: str) -> int:
        """Also counts a long phrase without its first word, which a soft start can lose."""
        return max(self._endings_in(text), self.count_in(text))

    def lends_to(self, text: str) -> bool:
        """Whether another reading ends as this long phrase does, and is not something that people say."""
        return self._endings_in(text) > 0 and not any(each in text for each in RIVALS.get(self.phrase, ()))

    def _endings_in(self, text: str) -> int:
        own = self.spellings[0]
        return f" {text} ".count(f" {' '.join(own[1:])} ") if len(own) >= 3 else 0

    def count_in(self, text: str) -> int:
        if not any(spelling[0] in text for spelling in self.spellings):
            return 0
        return len(list(self.places_in(text.split())))
