"""How much help the table gets: hints that fade, and numbered choices after two misses."""

from collections import Counter
from collections.abc import Iterable, Iterator

from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.table.attention import Attention
from facilitator.table.hold import Question

TIMES_HINTED = 2
MOST_CHOICES = 9


class Prompter:
    def __init__(self) -> None:
        self._misses = 0
        self._told_of_setup = False
        self._hinted: Counter[str] = Counter()

    def wanted(self, lines: Iterable[Line], verbosity: str, *, asked: bool) -> Iterator[Line]:
        """A player who has `asked` where things stand is lost, and gets the hints however old they are."""
        for line in lines:
            if line.hint is None or verbosity == "more" or asked:
                yield line
            elif verbosity == "normal" and self._hinted[line.hint] < TIMES_HINTED:
                self._hinted[line.hint] += 1
                yield line

    def understood(self) -> None:
        self._misses = 0

    def missed(self, now: Attention, hint: str, *, paused: bool) -> tuple[list[Line], Question | None]:
        """A pause gets no menu, or a stray number could end it."""
        self._misses += 1
        offers = tuple(offer for offer in now.offers if not offer.aside)[:MOST_CHOICES]
        menu = Question("menu", choices=offers) if self._misses > 1 and offers and not paused else None
        if menu and len(offers) > 1:
            numbered = (say("miss.choice", number=n, phrase=each.phrase) for n, each in enumerate(offers, 1))
            return [say("miss.numbered"), *numbered], menu
        hinted = say("miss.hint", phrase=hint or (offers[0].phrase if offers else "what can I say"))
        told, self._told_of_setup = self._told_of_setup, True
        return [hinted, *([] if told else [say("miss.only_fixed")])], menu

    def has_free_speech(self) -> None:
        self._told_of_setup = True
