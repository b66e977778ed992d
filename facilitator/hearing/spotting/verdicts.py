"""Decides whether the evidence for a watchword is enough, given what was heard around it."""

import math
from collections.abc import Collection, Sequence

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE
from facilitator.hearing.echo.canceller import EchoCanceller
from facilitator.hearing.echo.delay import LONGEST_DELAY
from facilitator.hearing.echo.own_voice import may_be_echo
from facilitator.hearing.spotting.prominence import prominence
from facilitator.hearing.spotting.second_stage import Evidence, SecondStage
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.hearing.spotting.stop_window import (
    STOP_AFTER_SILENCE,
    STOP_AT_ONCE,
    just_woken,
    stop_may_follow,
)
from facilitator.hearing.spotting.watchword import STOP, Watchword

# The margin that a phrase needs, and the allowances that lower it, all in log odds.
THRESHOLDS = {"low": 6.0, "normal": 3.0, "high": 0.0}
STANDING_OUT = 7.0  # at most: a call rises above the sound around it, a chance likeness in talk does not
STANDING_OUT_IF_TRAINED = 3.0  # for a safe word: exclamations stand out too, and the hunch tells them apart
TRUST = 3.5  # at most, for each of a trained stage's log odds; its worst mistakes are in running talk
SAID_AGAIN = 3.0  # somebody who was not heard tries again
WAKING = 1.5  # a false wake costs the table less than a false pause
STOP_AFTER_WAKE = 4.0
NEAR_MISS = 5.0
BOX_SAID_IT = -3.0

SAID_AGAIN_WITHIN = 6 * RATE


class Verdicts:
    def __init__(
        self,
        safe_words: Sequence[str],
        wake_word: str,
        sensitivity: str,
        echo: EchoCanceller,
        second_stage: SecondStage,
        trained: Collection[str],
    ) -> None:
        if sensitivity not in THRESHOLDS:
            raise UserError(f'The sensitivity can be low, normal or high, but not "{sensitivity}".')
        self._threshold = THRESHOLDS[sensitivity]
        self._safe_words = safe_words
        self._wake_word = wake_word
        self._echo = echo
        self._second_stage = second_stage
        self._trained_safe_words = set(trained) - {wake_word, STOP}
        # When each phrase last ended, confirmed or nearly so.
        self.confirmed = dict.fromkeys([*safe_words, wake_word, STOP], -math.inf)
        self._nearly = dict(self.confirmed)
        self._wake_began = 0

    def just_woken(self) -> bool:
        return just_woken(self._echo.left, self._last_wake())

    def awaits_stop(self) -> bool:
        return STOP in self._safe_words or stop_may_follow(
            self._echo.left, self._wake_began, self._last_wake()
        )

    def surplus(self, watchword: Watchword, evidence: Evidence) -> float:
        """How much more evidence there is than is needed."""
        surplus = evidence.margin - self._threshold
        if may_be_echo(self._echo, evidence.start, evidence.end):
            return surplus
        if watchword.phrase == self._wake_word:
            surplus += WAKING
        if 0 < evidence.start - self._nearly[watchword.phrase] < SAID_AGAIN_WITHIN:
            surplus += SAID_AGAIN
        if watchword.phrase == STOP and evidence.start - self._last_wake() < STOP_AT_ONCE:
            surplus += STOP_AFTER_WAKE
        trained = watchword.phrase in self._trained_safe_words
        allowance = (STANDING_OUT_IF_TRAINED if trained else STANDING_OUT) + TRUST * evidence.hunch
        return surplus + allowance * prominence(self._echo.left, evidence.start, evidence.end)

    def refuse(self, watchword: Watchword, evidence: Evidence) -> None:
        if may_be_echo(self._echo, evidence.start, evidence.end):
            return
        if self.surplus(watchword, evidence) >= -NEAR_MISS:
            self._note(self._nearly, watchword, evidence)

    def accept(self, watchword: Watchword, evidence: Evidence) -> list[Spot]:
        """Nothing if it has been reported already, or if it was the box that said it."""
        phrase = watchword.phrase
        if (evidence.start + evidence.end) / 2 < self.confirmed[phrase] or self._box_said(
            watchword, evidence
        ):
            return []
        gap = evidence.start - self._last_wake()
        self._note(self.confirmed, watchword, evidence)

        now, start, end = self._echo.left.end / RATE, max(0, evidence.start) / RATE, evidence.end / RATE
        spots = []
        if phrase == self._wake_word:
            spots.append(Spot(Noticed.WAKE, now, phrase, start, end))
        if phrase == STOP and gap < (STOP_AFTER_SILENCE if evidence.opens else STOP_AT_ONCE):
            start = max(0, self._wake_began) / RATE
            spots.append(Spot(Noticed.SAFE_WORD, now, f"{self._wake_word} {STOP}", start, end))
        elif phrase in self._safe_words:
            spots.append(Spot(Noticed.SAFE_WORD, now, phrase, start, end))
        return spots

    def _note(self, ends: dict[str, float], watchword: Watchword, evidence: Evidence) -> None:
        ends[watchword.phrase] = evidence.end
        if watchword.phrase == self._wake_word:
            self._wake_began = evidence.start

    def _last_wake(self) -> float:
        """A near miss counts: the word after it settles the matter."""
        return max(self.confirmed[self._wake_word], self._nearly[self._wake_word])

    def _box_said(self, watchword: Watchword, evidence: Evidence) -> bool:
        if not may_be_echo(self._echo, evidence.start, evidence.end):
            return False
        start = evidence.start - LONGEST_DELAY - RATE // 5
        said = self._second_stage.weigh(self._echo.played, start).get(watchword)
        return said is not None and said.margin > BOX_SAID_IT
