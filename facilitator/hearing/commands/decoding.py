"""One stretch of sound, decoded against a grammar, with common words as somewhere to put other talk."""

from collections.abc import Sequence

from facilitator.hearing.activity import Activity
from facilitator.hearing.recognition import Hypothesis, SpeechModel, TimedWord
from facilitator.language.courtesy import HESITATIONS

STEP_S = 0.12  # between looks at the recogniser's guess
HYPOTHESES = 100
FILLER_WORDS = 2000
FILLER_WEIGHT = 4000


class Decoding:
    """Each has its own recogniser: one that is kept grows, and what it heard before colours what it hears."""

    def __init__(
        self,
        model: SpeechModel,
        sentences: Sequence[str],
        activity: Activity,
        start: float,
        gain: float = 1.0,
    ) -> None:
        self._recogniser = model.recogniser([*sentences, *_filler(model)], HYPOTHESES)
        self._activity = activity
        self._gain = gain
        self._start = self._fed = start
        self._origin = start  # the recogniser's clock runs on through every pass
        self._partial: list[str] = []

    def guess(self) -> list[str]:
        """The likeliest words so far. They lag the sound by about a third of a second."""
        while self._activity.now - self._fed >= STEP_S:
            self._feed(self._fed + STEP_S)
            self._partial = self._recogniser.guess().split()
        return self._partial

    def hypotheses(self, end: float) -> list[Hypothesis]:
        """What was said, the best first. To ask again later is to decode it all again."""
        if end < self._fed:
            self._finish()
        self._feed(max(end, self._fed))
        return self._finish()

    def _finish(self) -> list[Hypothesis]:
        hypotheses = [self._placed(each) for each in self._recogniser.finish_ranked()]
        self._origin -= self._fed - self._start
        self._fed = self._start
        return hypotheses or [Hypothesis((), 0.0)]

    def _feed(self, until: float) -> None:
        self._recogniser.hear(self._activity.sound(self._fed, until) * self._gain)
        self._fed = until

    def _placed(self, hypothesis: Hypothesis) -> Hypothesis:
        words = (
            TimedWord(each.word, self._origin + each.start, self._origin + each.end)
            for each in hypothesis.words
            if each.word not in HESITATIONS
        )
        return Hypothesis(tuple(words), hypothesis.doubt)


def _filler(model: SpeechModel) -> list[str]:
    shares = list(model.word_shares.items())[:FILLER_WORDS]
    words = [word for word, share in shares for _ in range(max(1, round(share * FILLER_WEIGHT)))]
    # No OTHER_SPEECH: it is so cheap that it swallows whole commands said over other talk.
    return words + sorted(HESITATIONS) * 4
