"""The second stage: hears a short stretch again, against a large vocabulary, and weighs the evidence."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.core.sound import RATE
from facilitator.hearing.gain import gain_for, peak
from facilitator.hearing.recognition import OTHER_SPEECH, Hypothesis, SpeechModel, texts
from facilitator.hearing.spotting.watchword import MISHEARINGS, RIVALS, Watchword
from facilitator.hearing.tape import Tape

FLATTENING = 0.6  # between equal weights (0) and English as it is spoken (1)
WATCHWORD_SHARE = 1 / 300
RIVAL_ODDS = 8
HYPOTHESES = 40
BEYOND_DOUBT = 9.0  # the margin when every hypothesis holds the phrase
BORROWED = 3.0  # log odds that "laws the game" owes to the phrase's own weight in the grammar


@dataclass(frozen=True)
class Evidence:
    margin: float  # log odds of the best hypothesis with the phrase against the best without
    start: int
    end: int
    opens: bool  # no word came before it
    hunch: float = 0.0  # the log odds that a trained first stage gave it


class SecondStage:
    def __init__(self, model: SpeechModel, watchwords: Sequence[Watchword]) -> None:
        self._watchwords = watchwords
        shares = model.word_shares
        rarest = min(shares.values())
        expected = [OTHER_SPEECH]
        for word, share in shares.items():
            expected += [word] * round((share / rarest) ** FLATTENING)
        repeats = round(len(expected) * WATCHWORD_SHARE)
        for watchword in watchwords:
            expected += watchword.listed(repeats * watchword.handicap)
            expected += RIVALS.get(watchword.phrase, ()) * (repeats // RIVAL_ODDS)
        self._recogniser = model.recogniser(expected, HYPOTHESES)
        self._stretch: tuple[Tape, int] | None = None
        self._heard = 0
        self._best = ""
        self._gain = 1.0
        self._clock = 0  # every sample that the recogniser has been given

    def glimpses(self, watchword: Watchword, tape: Tape, start: int) -> bool:
        """Whether the best guess so far holds the phrase."""
        self.hear(tape, start)
        return watchword.count_in(self._recogniser.guess()) > 0

    def weigh(self, tape: Tape, start: int) -> dict[Watchword, Evidence]:
        """The evidence since `start` for each watchword that some likely hypothesis holds."""
        self.hear(tape, start)
        origin = self._heard - self._clock
        hypotheses = self._hypotheses()
        self._best = hypotheses[0].text if hypotheses else ""
        found = {watchword: _evidence(watchword, hypotheses, origin) for watchword in self._watchwords}
        return {watchword: evidence for watchword, evidence in found.items() if evidence}

    def preferred_a_rival(self, watchword: Watchword) -> bool:
        """In the stretch that was last weighed."""
        return any(rival in self._best for rival in set(RIVALS.get(watchword.phrase, ())) - MISHEARINGS)

    def hear(self, tape: Tape, start: int) -> None:
        """Up to the present. The work is kept for as long as it is asked about the same stretch."""
        if self._stretch != (tape, start):
            if self._stretch:
                self._hypotheses()
            self._stretch, self._heard = (tape, start), start
            self._gain = gain_for(peak(tape.between(start, tape.end)))
        if tape.end > self._heard:
            self._recogniser.hear(tape.between(self._heard, tape.end) * self._gain)
            self._clock += tape.end - self._heard
            self._heard = tape.end

    def _hypotheses(self) -> list[Hypothesis]:
        """Best first. This also makes the recogniser forget the voice, which may not be the next one's."""
        self._stretch = None
        return self._recogniser.finish_ranked()


def _evidence(watchword: Watchword, hypotheses: list[Hypothesis], origin: int) -> Evidence | None:
    holding = next((each for each in hypotheses if watchword.count_in(each.text)), None)
    if holding is None:
        return None
    *_, place = watchword.places_in(texts(holding.words))
    lacking = [each for each in hypotheses if not watchword.count_in(each.text)]
    doubts = [each.doubt + BORROWED * watchword.lends_to(each.text) for each in lacking]
    return Evidence(
        margin=min(doubts) - holding.doubt if doubts else BEYOND_DOUBT,
        start=origin + round(holding.words[place][0].start * RATE),
        end=origin + round(holding.words[place][-1].end * RATE),
        opens=place.start == 0,
    )
