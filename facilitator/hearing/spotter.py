"""Follows each suspicion of a watchword until it is confirmed or dropped."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE
from facilitator.hearing.confirm import Confirmer, Evidence
from facilitator.hearing.delay import LONGEST_DELAY
from facilitator.hearing.echo import EchoCanceller
from facilitator.hearing.model import Model
from facilitator.hearing.own_voice import may_be_echo
from facilitator.hearing.prominence import prominence, rise
from facilitator.hearing.spot import Noticed, Spot
from facilitator.hearing.suspect import Suspecter
from facilitator.hearing.watchword import Watchword

# The margin that a phrase needs, in log odds, before the allowances below.
THRESHOLDS = {"low": 4.0, "normal": 1.0, "high": -1.5}
SENSITIVITIES = tuple(THRESHOLDS)
STANDING_OUT = 5.0  # at most: a call rises above the sound around it, a chance likeness in talk does not
SAID_AGAIN = 2.0  # somebody who was not heard tries again
NEAR_MISS = 4.0
SAID_AGAIN_WITHIN = 6 * RATE
BOX_SAID_IT = -3.0

# The first look takes in the words before the phrase. The second takes the phrase alone, which keeps
# another speaker from colouring it, but is more easily fooled. In samples from the suspicion.
FIRST_LOOK = (-RATE, int(0.36 * RATE))
SECOND_LOOK = (-int(0.7 * RATE), int(0.6 * RATE))
SECOND_LOOK_DOUBT = 1.0
LEAD_IN = int(0.1 * RATE)
LOOK_AGAIN_IN = int(0.12 * RATE)
LONGEST_WAIT = int(1.2 * RATE)
PER_LETTER = int(0.075 * RATE)  # a long phrase needs a longer look back
LONGEST_PHRASE = 48
UNFINISHED = int(0.04 * RATE)
STOP = "stop"
STOP_AT_ONCE = int(0.5 * RATE)
STOP_AFTER_SILENCE = int(2.5 * RATE)


@dataclass
class _Suspicion:
    watchword: Watchword
    at: int
    start: int  # of the next look
    due: int
    second_look: bool = False
    hushed: bool = False
    near_miss: Evidence | None = None


class Spotter:
    def __init__(
        self, model: Model, safe_words: Sequence[str], wake_word: str, sensitivity: str, echo: EchoCanceller
    ) -> None:
        if sensitivity not in THRESHOLDS:
            raise UserError(f'The sensitivity can be low, normal or high, but not "{sensitivity}".')
        for phrase in [*safe_words, wake_word]:
            check_watchword(model, phrase)
        self._safe_words = {" ".join(phrase.split()) for phrase in safe_words} - {f"{wake_word} {STOP}"}
        self._wake_word = " ".join(wake_word.split())
        phrases = dict.fromkeys([self._wake_word, *sorted(self._safe_words), STOP])
        watchwords = [Watchword.of(phrase, model.knows) for phrase in phrases]

        self._threshold = THRESHOLDS[sensitivity]
        self._echo = echo
        self._sound = echo.left
        self._suspecter = Suspecter(model, watchwords, self._sound)
        self._confirmer = Confirmer(model, watchwords)
        self._suspicions: list[_Suspicion] = []
        self._confirmed = dict.fromkeys(phrases, -math.inf)  # when each last ended
        self._nearly = dict.fromkeys(phrases, -math.inf)
        self._hushing: _Suspicion | None = None

    def catch_up(self) -> list[Spot]:
        spots = []
        for watchword in self._suspecter.catch_up():
            spots += self._open(watchword)
        for suspicion in [each for each in self._suspicions if each.due <= self._sound.end]:
            spots += self._look(suspicion)
        return spots + self._hush_or_clear()

    def _open(self, watchword: Watchword) -> list[Spot]:
        now, phrase = self._sound.end, watchword.phrase
        # The first stage often drops a phrase from its guess and then takes it back.
        if now - self._confirmed[phrase] < 0.5 * RATE:
            return []
        if any(each.watchword == watchword and now - each.at < 0.3 * RATE for each in self._suspicions):
            return []
        if phrase == STOP and STOP not in (*self._safe_words, self._wake_word) and not self._just_woken():
            return []
        start = now + min(FIRST_LOOK[0], -PER_LETTER * len(phrase))
        suspicion = _Suspicion(watchword, at=now, start=start, due=now + FIRST_LOOK[1])
        self._suspicions.append(suspicion)
        if phrase == self._wake_word and not self._may_be_box(suspicion.start, now):
            return [self._spot(Noticed.MAYBE_WAKE, phrase, suspicion.start, now)]
        return []

    def _just_woken(self) -> bool:
        if any(each.watchword.phrase == self._wake_word for each in self._suspicions):
            return True
        return self._sound.end - self._last_wake() < STOP_AFTER_SILENCE + RATE

    def _last_wake(self) -> float:
        """A near miss counts: the word after it settles the matter."""
        return max(self._confirmed[self._wake_word], self._nearly[self._wake_word])

    def _hush_or_clear(self) -> list[Spot]:
        """The first stage alone would make the box stutter, so the second must glimpse the phrase too."""
        if any(each.hushed for each in self._suspicions):
            return []
        now = self._sound.end
        suspicion = next(
            (each for each in self._suspicions if each.watchword.phrase != self._wake_word), None
        )
        if (
            suspicion
            and self._confirmer.glimpses(suspicion.watchword, self._sound, suspicion.start)
            and not self._may_be_box(suspicion.at - RATE * 3 // 4, now)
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

    def _look(self, suspicion: _Suspicion) -> list[Spot]:
        now, watchword = self._sound.end, suspicion.watchword
        evidence = self._confirmer.weigh(watchword, self._sound, suspicion.start, now)
        if evidence and now - evidence.end < UNFINISHED and now - suspicion.at < LONGEST_WAIT:
            suspicion.due = now + LOOK_AGAIN_IN  # "facilita" may yet end in "ting"
            return []
        self._suspicions.remove(suspicion)
        if evidence:
            if self._is_no_call(watchword, evidence):
                return []
            surplus = self._surplus(watchword, evidence) - SECOND_LOOK_DOUBT * suspicion.second_look
            if surplus >= 0:
                return self._confirm(watchword.phrase, evidence)
            if surplus >= -NEAR_MISS:
                suspicion.near_miss = evidence
        if not suspicion.second_look and (
            evidence or rise(self._sound, suspicion.at - RATE // 2, now) > 0.25
        ):
            suspicion.second_look = True
            suspicion.start = (
                evidence.start - LEAD_IN if evidence else suspicion.start + SECOND_LOOK[0] - FIRST_LOOK[0]
            )
            suspicion.due = max(now + LOOK_AGAIN_IN, suspicion.at + SECOND_LOOK[1])
            self._suspicions.append(suspicion)
        elif suspicion.near_miss:
            self._nearly[watchword.phrase] = suspicion.near_miss.end
        return []

    def _is_no_call(self, watchword: Watchword, evidence: Evidence) -> bool:
        if (evidence.start + evidence.end) / 2 < self._confirmed[watchword.phrase]:
            return True  # already reported
        if not self._may_be_box(evidence.start, evidence.end):
            return False
        start = evidence.start - LONGEST_DELAY - RATE // 4
        said = self._confirmer.weigh(watchword, self._echo.played, start, self._sound.end)
        return said is not None and said.margin > BOX_SAID_IT

    def _surplus(self, watchword: Watchword, evidence: Evidence) -> float:
        surplus = evidence.margin - self._threshold
        if self._may_be_box(evidence.start, evidence.end):
            return surplus
        if 0 < evidence.start - self._nearly[watchword.phrase] < SAID_AGAIN_WITHIN:
            surplus += SAID_AGAIN
        return surplus + STANDING_OUT * prominence(self._sound, evidence.start, evidence.end)

    def _confirm(self, phrase: str, evidence: Evidence) -> list[Spot]:
        gap = evidence.start - self._last_wake()
        self._confirmed[phrase] = evidence.end
        spots = []
        if phrase == self._wake_word:
            spots.append(self._spot(Noticed.WAKE, phrase, evidence.start, evidence.end))
        elif phrase == STOP and gap < (STOP_AFTER_SILENCE if evidence.opens else STOP_AT_ONCE):
            phrase = f"{self._wake_word} {STOP}"
        if phrase in (*self._safe_words, f"{self._wake_word} {STOP}"):
            self._hushing = None
            for suspicion in self._suspicions:
                suspicion.hushed = False
            spots.append(self._spot(Noticed.SAFE_WORD, phrase, evidence.start, evidence.end))
        return spots

    def _may_be_box(self, start: int, end: int) -> bool:
        return may_be_echo(self._echo, start, end)

    def _spot(self, kind: Noticed, phrase: str, start: int, end: int) -> Spot:
        return Spot(kind, self._sound.end / RATE, phrase, max(0, start) / RATE, max(0, end) / RATE)


def check_watchword(model: Model, phrase: str) -> None:
    """Refuse a safe word or wake word that would be accepted and then never heard."""
    if len(phrase) > LONGEST_PHRASE:
        raise UserError(f'"{phrase[:LONGEST_PHRASE]}..." is too long to listen for: the limit is 48 letters.')
    model.check_phrase(phrase)
