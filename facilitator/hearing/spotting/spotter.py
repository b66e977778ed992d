"""Follows each suspicion of a watchword until it is confirmed or dropped."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.core.sound import RATE
from facilitator.hearing.echo.canceller import KEPT_SECONDS, EchoCanceller
from facilitator.hearing.echo.own_voice import PLAINLY_ALIKE, may_be_echo
from facilitator.hearing.gain import RunningGain
from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.first_stage import NewFirstStage
from facilitator.hearing.spotting.prominence import OUTCRY_REACH, outcry, rise
from facilitator.hearing.spotting.second_stage import Evidence, SecondStage
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.spotting.verdicts import Verdicts
from facilitator.hearing.spotting.watchword import STOP, Watchword

# The first look takes in the words before the phrase. The second takes the phrase alone, which keeps
# another speaker from colouring it, but is more easily fooled. In samples from the suspicion.
FIRST_LOOK_BEFORE = RATE
FIRST_LOOK_AFTER = int(0.36 * RATE)
SECOND_LOOK_AFTER = int(0.6 * RATE)
SECOND_LOOK_DOUBT = 1.0  # log odds
HOPELESS = -17.0  # a surplus that a second look does not make up
HUNCH_LATER = int(0.12 * RATE)  # a trained stage suspects this much later in the phrase
UNHEARD = -15.0  # the margin of a phrase that only a trained stage has heard
LEAD_IN = int(0.1 * RATE)
LOOK_AGAIN_IN = int(0.18 * RATE)
FOLLOW_UP_IN = int(0.24 * RATE)
LONGEST_WAIT = int(1.2 * RATE)
PER_LETTER = int(0.075 * RATE)  # a long phrase needs a longer look back
OUTCRY_APART = int(0.8 * RATE)
UNFINISHED = int(0.04 * RATE)  # a phrase that ends this near the present may have been cut short


@dataclass(eq=False)
class _Suspicion:
    watchword: Watchword
    at: int
    start: int  # of the next look
    due: int
    first: Evidence | None = None  # from the first look, once that has been taken
    followed_up: bool = False  # it came from another look, and must not set off more
    hushed: bool = False


class Spotter:
    def __init__(
        self,
        model: SpeechModel,
        safe_words: Sequence[str],
        wake_word: str,
        sensitivity: str,
        echo: EchoCanceller,
        first_stage: NewFirstStage,
    ) -> None:
        safe_words = sorted(set(safe_words) - {f"{wake_word} {STOP}"})
        phrases = dict.fromkeys([wake_word, *safe_words, STOP])
        watchwords = [Watchword.of(phrase, model) for phrase in phrases]
        self._safe_words = safe_words
        self._wake_word = wake_word
        self._echo = echo
        self._sound = echo.left
        self._gain = RunningGain(self._sound, KEPT_SECONDS)
        self._first_stage = first_stage(model, watchwords, self._gain.tape)
        self._second_stage = SecondStage(model, watchwords)
        trained = [each.phrase for each in watchwords if self._first_stage.trained_on(each)]
        self._verdicts = Verdicts(safe_words, wake_word, sensitivity, echo, self._second_stage, trained)
        self._suspicions: list[_Suspicion] = []
        self._last_outcry = -math.inf
        self._paused_at = -math.inf
        self._hushing: _Suspicion | None = None

    def catch_up(self) -> list[Spot]:
        spots = []
        self._gain.catch_up()
        for watchword in self._first_stage.catch_up(self._verdicts.awaits_stop()):
            spots += self._open(watchword)
        for suspicion in [each for each in self._suspicions if each.due <= self._sound.end]:
            spots += self._look(suspicion)
        spots += self._look_at_outcry()
        if any(spot.kind is Noticed.SAFE_WORD for spot in spots):
            self._hushing, self._paused_at = None, self._sound.end
        spots += self._hush_or_clear()
        if not spots:  # decoding would delay them
            self._hear_ahead()
        return spots

    def _hear_ahead(self) -> None:
        """While the rest of a phrase is awaited, so that a slow machine has little left to decode."""
        soonest = min(self._suspicions, key=lambda each: each.due, default=None)
        if soonest and not soonest.first:  # a second look may prove needless
            self._second_stage.hear(self._sound, soonest.start)

    def _open(self, watchword: Watchword) -> list[Spot]:
        now, phrase = self._sound.end, watchword.phrase
        if not self._is_news(watchword):
            return []
        head_start = HUNCH_LATER if self._first_stage.hunch(watchword, now - RATE // 10) else 0
        start = now - head_start - max(FIRST_LOOK_BEFORE, PER_LETTER * len(phrase))
        suspicion = _Suspicion(watchword, at=now, start=start, due=now - head_start + FIRST_LOOK_AFTER)
        self._suspicions.append(suspicion)
        if phrase == self._wake_word and not self._may_be_box(suspicion.start, now):
            return [self._spot(Noticed.MAYBE_WAKE, phrase, suspicion.start, now)]
        return []

    def _is_news(self, watchword: Watchword) -> bool:
        now, phrase = self._sound.end, watchword.phrase
        # The first stage often drops a phrase from its guess and then takes it back.
        if now - self._verdicts.confirmed[phrase] < 0.5 * RATE:
            return False
        if any(each.watchword == watchword and now - each.at < 0.3 * RATE for each in self._suspicions):
            return False
        if phrase in (*self._safe_words, self._wake_word) or self._verdicts.just_woken():
            return True
        return any(each.watchword.phrase == self._wake_word for each in self._suspicions)

    def _hush_or_clear(self) -> list[Spot]:
        # What was suspected before a pause must not hush the word "Paused".
        standing = [each for each in self._suspicions if each.at > self._paused_at]
        if any(each.hushed for each in standing):
            return []
        now = self._sound.end
        suspicion = next((each for each in standing if each.watchword.phrase != self._wake_word), None)
        if (
            suspicion
            and self._is_likely(suspicion)
            # A needless hush loses no word, so here a faint likeness to the box's voice is no bar.
            and not may_be_echo(self._echo, suspicion.at - RATE * 3 // 4, now, PLAINLY_ALIKE)
        ):
            suspicion.hushed = True
            if self._hushing:
                return []
            self._hushing = suspicion
            return [self._spot(Noticed.SUSPECT, suspicion.watchword.phrase, suspicion.start, now)]
        if self._hushing:
            cleared, self._hushing = self._hushing, None
            return [self._spot(Noticed.CLEARED, cleared.watchword.phrase, cleared.start, cleared.at)]
        return []

    def _is_likely(self, suspicion: _Suspicion) -> bool:
        """Hushing for every suspicion would make the box stutter whenever the table talks."""
        watchword = suspicion.watchword
        sudden = rise(self._sound, suspicion.at - RATE // 2, suspicion.at) == 1
        if sudden and watchword.phrase != STOP and self._first_stage.holds(watchword):
            return True
        return self._second_stage.glimpses(watchword, self._sound, suspicion.start)

    def _look(self, suspicion: _Suspicion) -> list[Spot]:
        now, watchword = self._sound.end, suspicion.watchword
        # More has been heard since the first look, which may show that the phrase stood alone.
        if suspicion.first and self._verdicts.surplus(watchword, suspicion.first) >= 0:
            self._suspicions.remove(suspicion)
            return self._verdicts.accept(watchword, suspicion.first)

        found = self._second_stage.weigh(self._sound, suspicion.start)
        evidence = self._with_hunch(suspicion, found.pop(watchword, None))
        if not suspicion.first and not suspicion.followed_up:
            self._follow_up(found)  # the first stage may have suspected the wrong phrase
        if evidence and now - evidence.end < UNFINISHED and now - suspicion.at < LONGEST_WAIT:
            suspicion.due = now + LOOK_AGAIN_IN  # "facilita" may yet end in "ting"
            return []
        self._suspicions.remove(suspicion)
        if evidence and self._verdicts.surplus(watchword, evidence) >= (
            SECOND_LOOK_DOUBT if suspicion.first else 0
        ):
            return self._verdicts.accept(watchword, evidence)

        if suspicion.first:
            self._verdicts.refuse(watchword, suspicion.first)
            if evidence:
                self._verdicts.refuse(watchword, evidence)
        elif evidence and self._verdicts.surplus(watchword, evidence) > HOPELESS:
            suspicion.first = evidence
            suspicion.start = evidence.start - LEAD_IN
            suspicion.due = max(now + LOOK_AGAIN_IN, suspicion.at + SECOND_LOOK_AFTER)
            self._suspicions.append(suspicion)
        return []

    def _with_hunch(self, suspicion: _Suspicion, evidence: Evidence | None) -> Evidence | None:
        hunch = self._first_stage.hunch(suspicion.watchword, suspicion.at - RATE // 2)
        if hunch is None or self._second_stage.preferred_a_rival(suspicion.watchword):
            return evidence
        if evidence is None:
            start = hunch.began - PER_LETTER * (4 + len(suspicion.watchword.phrase) // 2)
            evidence = Evidence(UNHEARD, start, hunch.began, opens=False)
        return replace(evidence, hunch=hunch.odds)

    def _look_at_outcry(self) -> list[Spot]:
        """The first stage misses calls that the second can still make out."""
        now = self._sound.end
        if (
            self._suspicions
            or self._first_stage.rules_out(now - OUTCRY_REACH)  # spares the search
            or now - max(self._last_outcry, *self._verdicts.confirmed.values()) < OUTCRY_APART
        ):
            return []
        start = outcry(self._sound)
        if start is None or self._first_stage.rules_out(start) or self._may_be_box(start, now):
            return []
        self._last_outcry = now
        spots = []
        found = self._second_stage.weigh(self._sound, start - 2 * LEAD_IN)
        for watchword, evidence in found.items():
            evidence = replace(evidence, margin=evidence.margin - SECOND_LOOK_DOUBT)
            if self._verdicts.surplus(watchword, evidence) >= 0 and now - evidence.end >= UNFINISHED:
                spots += self._verdicts.accept(watchword, evidence)
            else:
                self._follow_up({watchword: evidence})
        return spots

    def _follow_up(self, found: dict[Watchword, Evidence]) -> None:
        now = self._sound.end
        for watchword, evidence in found.items():
            if self._is_news(watchword) and evidence.start > self._verdicts.confirmed[watchword.phrase]:
                first = evidence if now - evidence.end >= UNFINISHED else None
                start = evidence.start - LEAD_IN if first else evidence.start - RATE // 2
                due = now + FOLLOW_UP_IN
                self._suspicions.append(_Suspicion(watchword, now, start, due, first, followed_up=True))

    def _may_be_box(self, start: int, end: int) -> bool:
        return may_be_echo(self._echo, start, end)

    def _spot(self, kind: Noticed, phrase: str, start: int, end: int) -> Spot:
        return Spot(kind, self._sound.end / RATE, phrase, max(0, start) / RATE, max(0, end) / RATE)
