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

    def missed(self, now: Attention, *, paused: bool) -> tuple[list[Line], Question | None]:
        """A pause gets no menu, or a stray number could end it."""
        self._misses += 1
        offers = [offer for offer in now.offers if not offer.aside][:MOST_CHOICES]
        if self._misses == 1 or paused or not offers:
            return [say("miss.hint", phrase=offers[0].phrase if offers else "what can I say")], None
        numbered = (say("miss.choice", number=n, phrase=offer.phrase) for n, offer in enumerate(offers, 1))
        return [say("miss.numbered"), *numbered], Question("menu", choices=tuple(offers))
