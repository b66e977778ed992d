"""Follows each suspicion of a watchword until it is confirmed or dropped."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE
from facilitator.hearing.confirm import Confirmer, Evidence
from facilitator.hearing.delay import LONGEST_DELAY
from facilitator.hearing.echo import EchoCanceller
from facilitator.hearing.model import Model
from facilitator.hearing.own_voice import may_be_echo
from facilitator.hearing.prominence import outcry, prominence, rise
from facilitator.hearing.spot import Noticed, Spot
from facilitator.hearing.suspect import Suspecter
from facilitator.hearing.watchword import Watchword

# The margin that a phrase needs, in log odds, before the allowances below.
THRESHOLDS = {"low": 4.0, "normal": 1.0, "high": -1.5}
SENSITIVITIES = tuple(THRESHOLDS)
STANDING_OUT = 5.0  # at most: a call rises above the sound around it, a chance likeness in talk does not
SAID_AGAIN = 2.0  # somebody who was not heard tries again
AFTER_WAKE = 2.0
NEAR_MISS = 4.0
SAID_AGAIN_WITHIN = 6 * RATE
BOX_SAID_IT = -3.0

# The first look takes in the words before the phrase. The second takes the phrase alone, which keeps
# another speaker from colouring it, but is more easily fooled. In samples from the suspicion.
FIRST_LOOK_BEFORE = RATE
FIRST_LOOK_AFTER = int(0.36 * RATE)
SECOND_LOOK_AFTER = int(0.6 * RATE)
SECOND_LOOK_DOUBT = 1.0
LEAD_IN = int(0.1 * RATE)
LOOK_AGAIN_IN = int(0.18 * RATE)
FOLLOW_UP_IN = int(0.24 * RATE)
LONGEST_WAIT = int(1.2 * RATE)
PER_LETTER = int(0.075 * RATE)  # a long phrase needs a longer look back
OUTCRY_APART = int(0.8 * RATE)
LONGEST_PHRASE = 48
UNFINISHED = int(0.04 * RATE)
STOP = "stop"
STOP_AT_ONCE = int(0.5 * RATE)
STOP_AFTER_SILENCE = int(2.5 * RATE)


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
        self._last_outcry = -math.inf
        self._hushing: _Suspicion | None = None

    def catch_up(self) -> list[Spot]:
        spots = []
        for watchword in self._suspecter.catch_up():
            spots += self._open(watchword)
        for suspicion in [each for each in self._suspicions if each.due <= self._sound.end]:
            spots += self._look(suspicion)
        return spots + self._look_at_outcry() + self._hush_or_clear()

    def _open(self, watchword: Watchword) -> list[Spot]:
        now, phrase = self._sound.end, watchword.phrase
        if not self._is_news(watchword):
            return []
        start = now - max(FIRST_LOOK_BEFORE, PER_LETTER * len(phrase))
        suspicion = _Suspicion(watchword, at=now, start=start, due=now + FIRST_LOOK_AFTER)
        self._suspicions.append(suspicion)
        if phrase == self._wake_word and not self._may_be_box(suspicion.start, now):
            return [self._spot(Noticed.MAYBE_WAKE, phrase, suspicion.start, now)]
        return []

    def _is_news(self, watchword: Watchword) -> bool:
        now, phrase = self._sound.end, watchword.phrase
        # The first stage often drops a phrase from its guess and then takes it back.
        if now - self._confirmed[phrase] < 0.5 * RATE:
            return False
        if any(each.watchword == watchword and now - each.at < 0.3 * RATE for each in self._suspicions):
            return False
        return phrase in (*self._safe_words, self._wake_word) or self._just_woken()

    def _just_woken(self) -> bool:
        if any(each.watchword.phrase == self._wake_word for each in self._suspicions):
            return True
        return self._sound.end - self._last_wake() < STOP_AFTER_SILENCE + RATE

    def _last_wake(self) -> float:
        """A near miss counts: the word after it settles the matter."""
        return max(self._confirmed[self._wake_word], self._nearly[self._wake_word])

    def _hush_or_clear(self) -> list[Spot]:
        if any(each.hushed for each in self._suspicions):
            return []
        now = self._sound.end
        suspicion = next(
            (each for each in self._suspicions if each.watchword.phrase != self._wake_word), None
        )
        if (
            suspicion
            and self._is_likely(suspicion)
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

    def _is_likely(self, suspicion: _Suspicion) -> bool:
        """Hushing for every suspicion would make the box stutter whenever the table talks."""
        watchword = suspicion.watchword
        sudden = rise(self._sound, suspicion.at - RATE // 2, suspicion.at) == 1
        if sudden and watchword.phrase != STOP and self._suspecter.holds(watchword):
            return True
        return self._confirmer.glimpses(watchword, self._sound, suspicion.start)

    def _look(self, suspicion: _Suspicion) -> list[Spot]:
        now, watchword = self._sound.end, suspicion.watchword
        # More has been heard since the first look, which may show that the phrase stood alone.
        if suspicion.first and self._surplus(watchword, suspicion.first) >= 0:
            self._suspicions.remove(suspicion)
            return self._confirm(watchword, suspicion.first)

        found = self._confirmer.weigh(self._sound, suspicion.start)
        evidence = found.pop(watchword, None)
        if not suspicion.first and not suspicion.followed_up:
            self._follow_up(found)  # the first stage may have suspected the wrong phrase
        if evidence and now - evidence.end < UNFINISHED and now - suspicion.at < LONGEST_WAIT:
            suspicion.due = now + LOOK_AGAIN_IN  # "facilita" may yet end in "ting"
            return []
        self._suspicions.remove(suspicion)
        if evidence and self._surplus(watchword, evidence) >= (SECOND_LOOK_DOUBT if suspicion.first else 0):
            return self._confirm(watchword, evidence)

        if suspicion.first:
            self._note_near_miss(watchword, suspicion.first)
            self._note_near_miss(watchword, evidence)
        elif evidence:
            suspicion.first = evidence
            suspicion.start = evidence.start - LEAD_IN
            suspicion.due = max(now + LOOK_AGAIN_IN, suspicion.at + SECOND_LOOK_AFTER)
            self._suspicions.append(suspicion)
        return []

    def _look_at_outcry(self) -> list[Spot]:
        """Over other voices the first stage misses calls that the second can still make out."""
        now = self._sound.end
        if self._suspicions or now - max(self._last_outcry, *self._confirmed.values()) < OUTCRY_APART:
            return []
        start = outcry(self._sound)
        if start is None or self._may_be_box(start, now):
            return []
        self._last_outcry = now
        spots = []
        found = self._confirmer.weigh(self._sound, start - 2 * LEAD_IN)
        for watchword, evidence in found.items():
            evidence = replace(evidence, margin=evidence.margin - SECOND_LOOK_DOUBT)
            if self._surplus(watchword, evidence) >= 0 and now - evidence.end >= UNFINISHED:
                spots += self._confirm(watchword, evidence)
            else:
                self._follow_up({watchword: evidence})
        return spots

    def _follow_up(self, found: dict[Watchword, Evidence]) -> None:
        now = self._sound.end
        for watchword, evidence in found.items():
            if self._is_news(watchword) and evidence.start > self._confirmed[watchword.phrase]:
                first = evidence if now - evidence.end >= UNFINISHED else None
                start = evidence.start - LEAD_IN if first else evidence.start - RATE // 2
                due = now + FOLLOW_UP_IN
                self._suspicions.append(_Suspicion(watchword, now, start, due, first, followed_up=True))

    def _note_near_miss(self, watchword: Watchword, evidence: Evidence | None) -> None:
        if not evidence or self._may_be_box(evidence.start, evidence.end):
            return
        if self._surplus(watchword, evidence) >= -NEAR_MISS:
            self._nearly[watchword.phrase] = evidence.end

    def _box_said(self, watchword: Watchword, evidence: Evidence) -> bool:
        if not self._may_be_box(evidence.start, evidence.end):
            return False
        start = evidence.start - LONGEST_DELAY - 2 * LEAD_IN
        said = self._confirmer.weigh(self._echo.played, start).get(watchword)
        return said is not None and said.margin > BOX_SAID_IT

    def _surplus(self, watchword: Watchword, evidence: Evidence) -> float:
        surplus = evidence.margin - self._threshold
        if self._may_be_box(evidence.start, evidence.end):
            return surplus
        if 0 < evidence.start - self._nearly[watchword.phrase] < SAID_AGAIN_WITHIN:
            surplus += SAID_AGAIN
        if watchword.phrase == STOP and evidence.start - self._last_wake() < STOP_AT_ONCE:
            surplus += AFTER_WAKE
        return surplus + STANDING_OUT * prominence(self._sound, evidence.start, evidence.end)

    def _confirm(self, watchword: Watchword, evidence: Evidence) -> list[Spot]:
        phrase = watchword.phrase
        already_reported = (evidence.start + evidence.end) / 2 < self._confirmed[phrase]
        if already_reported or self._box_said(watchword, evidence):
            return []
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
