"""How much help the table gets: hints that fade, and numbered choices after two misses."""

from collections import Counter
from collections.abc import Iterable, Iterator

from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.table.attention import Attention

TIMES_HINTED = 2
MOST_CHOICES = 9


class Prompter:
    def __init__(self) -> None:
        self.choices: list[str] = []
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
        self._misses, self.choices = 0, []

    def missed(self, now: Attention) -> list[Line]:
        self._misses += 1
        phrases = [offer.phrase for offer in now.offers if not offer.aside]
        if self._misses == 1 or not phrases:
            likely = phrases[0] if phrases else "what can I say"
            return [say("miss.hint", phrase=likely)]
        self.choices = phrases[:MOST_CHOICES]
        numbered = (say("miss.choice", number=n, phrase=phrase) for n, phrase in enumerate(self.choices, 1))
        return [say("miss.numbered"), *numbered]
