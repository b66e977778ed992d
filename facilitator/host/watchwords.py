"""Which safe words and wake word work now, as a table goes between the lobby and its games."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.text import words
from facilitator.host.safe_words import check_safe_word
from facilitator.store.settings import Settings


@dataclass(frozen=True)
class Changes:
    """What a table has asked for in the lobby, which goes with it into the game."""

    added: tuple[str, ...] = ()
    only: bool = False

    def over(self, safe_words: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(() if self.only else safe_words), *self.added]))


class Watchwords:
    def __init__(self, settings: Settings, flagged: Collection[str]) -> None:
        """`flagged` names the settings that were given for this run, and so outrank a game's own."""
        self.check_phrase: Callable[[str], None] = lambda phrase: None
        self.wake_word, self.safe_words = settings.wake_word, settings.safe_words
        self.changes = Changes()
        self._flagged = flagged
        self._wanted = self._usual = settings.safe_words

    def stored(self) -> dict[str, Any]:
        """With any that cannot be heard today, since the game may be typed next week."""
        return {"wake_word": self.wake_word, "safe_words": self._wanted}

    def enter_lobby(self, changes: Changes, offered: Any) -> list[str]:
        """Gives why any word does not work. `offered` is what the unfinished game has stored."""
        self.changes = changes
        return self._use(changes.over([*self._wanted, *self._safe_words_of(offered)]))

    def enter_game(self, stored: Any) -> list[str]:
        faults = []
        if readable(stored) and "wake_word" not in self._flagged:
            try:
                self.check_phrase(stored["wake_word"])
                self.wake_word = Settings(safe_words=()).changed(wake_word=stored["wake_word"]).wake_word
            except UserError as error:
                faults.append(str(error))
        self._wanted = self.changes.over(self._safe_words_of(stored) or self._wanted)
        self.changes = Changes()
        return faults + self._use(self._wanted)

    def choose(self, phrase: str, *, only: bool, in_lobby: bool) -> None:
        """Raises UserError, and changes nothing, for one that would not work."""
        phrase = words(phrase)
        self._check(phrase)
        change = Changes((phrase,), only)
        self.safe_words = (
            Settings(wake_word=self.wake_word).changed(safe_words=change.over(self.safe_words)).safe_words
        )
        if in_lobby:
            self.changes = change if only else replace(self.changes, added=change.over(self.changes.added))
        else:
            self._wanted = change.over(self._wanted)

    def _safe_words_of(self, stored: Any) -> list[str]:
        return stored["safe_words"] if readable(stored) and "safe_words" not in self._flagged else []

    def _use(self, wanted: Iterable[str]) -> list[str]:
        """A table is never left with no safe word."""
        faults: dict[str, str] = {}
        for phrases in (wanted, self._usual, Settings().safe_words):
            self.safe_words = tuple(phrase for phrase in phrases if self._works(phrase, faults))
            if self.safe_words:
                break
        return list(faults.values())

    def _works(self, phrase: str, faults: dict[str, str]) -> bool:
        try:
            self._check(phrase)
        except UserError as error:
            faults[phrase] = str(error)
        return phrase not in faults

    def _check(self, phrase: str) -> None:
        Settings(wake_word=self.wake_word).changed(safe_words=[phrase])
        check_safe_word(phrase, self.wake_word)
        self.check_phrase(phrase)


def readable(stored: Any) -> bool:
    match stored:
        case {"wake_word": str(), "safe_words": [_, *_] as safe_words}:
            return all(isinstance(phrase, str) for phrase in safe_words)
    return False
