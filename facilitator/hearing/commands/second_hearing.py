"""What the grammar does not clearly fit, followed to the end of the sentence and heard again."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from facilitator.core.sound import Samples
from facilitator.core.text import bare
from facilitator.hearing.activity import FAINT_DB, Activity
from facilitator.hearing.commands.foreground import foreground
from facilitator.hearing.commands.outcome import Outcome, Progress
from facilitator.hearing.recognition import TimedWord, Transcriber
from facilitator.hearing.spotting.spot import Spot
from facilitator.language.courtesy import breaks_off
from facilitator.language.readings import NEEDS_CLEAR_HEARING, Reading, Rehearing
from facilitator.language.two_hearings import is_request, is_whole
from facilitator.language.understanding import is_clear, understand
from facilitator.language.vocabulary import Vocabulary

# The silence that ends a free sentence.
PAUSE_S = 0.7
UNSURE_PAUSE_S = 1.1
BROKEN_OFF_PAUSE_S = 1.8

LONGEST_S = 14.0
LEAD_IN_S = 0.1
TAIL_S = 0.25  # a voice falls as it ends
RINGING_S = 0.3  # of a last word, in the room
ABOVE_OTHERS_DB = 6.0
NEAR_CALLER_DB = 4.5
NOISY_DB = 20.0  # anything nearer the caller's level than this can turn one word into another
SMUDGED = 0.15  # in noise, a transcript with more doubt than this is only a hint
LIKELY_READINGS = 4
_SYLLABLE = 7  # frames

Narrowly = Callable[[Samples], Sequence[Reading]]


class SecondHearing:
    def __init__(
        self,
        transcriber: Transcriber,
        vocabulary: Vocabulary,
        activity: Activity,
        spot: Spot,
        *,
        recording: bool,
    ) -> None:
        self._transcriber = transcriber
        self._vocabulary = vocabulary
        self._activity = activity
        self._spot = spot
        self._recording = recording
        self._caller = activity.level(spot.start, spot.end)
        self._others = activity.level(spot.start - 2.5, spot.start - 0.1)
        self._noisy = self._others > self._caller - NOISY_DB
        self._heard: tuple[float, Outcome] | None = None  # and up to when

    def is_needed(self, first: Outcome) -> bool:
        if not first.understood:
            return self._callers_end() > self._spot.end + RINGING_S
        return not is_clear(
            first.understood,
            first.readings,
            self._vocabulary,
            noisy=self._noisy,
            went_on=self._went_on(first),
        )

    def follow(self, first: Outcome, narrowly: Narrowly) -> Outcome | None:
        """None while the caller may have more to say."""
        now, end = self._activity.now, self._end(first)
        if now - self._spot.start > LONGEST_S:
            return self.conclude(first, narrowly)
        if now - end < PAUSE_S and (not first.understood or self._went_on(first)):
            return None
        outcome = self.conclude(first, narrowly)
        return outcome if now - end >= _pause_after(outcome, first) else None

    def conclude(self, first: Outcome, narrowly: Narrowly, latest: float = math.inf) -> Outcome:
        end = min(self._end(first), latest - TAIL_S)
        if self._heard is None or end > self._heard[0] + TAIL_S / 2:
            until = min(end + TAIL_S, self._activity.now)
            sound = self._activity.sound(self._spot.start - LEAD_IN_S, until)
            sound = foreground(sound, self._caller) if self._noisy else sound
            transcript = self._transcriber.write(
                sound, self._spot.phrase, () if self._noisy else _likely(first)
            )
            smudged = self._noisy and transcript.doubt > SMUDGED and not self._is_amid_story(first)
            again = Rehearing(transcript, narrowly(sound) if smudged else None, self._is_amid_story(first))
            self._heard = end, self._weighed(first, again, end)
        return self._heard[1]

    def _weighed(self, first: Outcome, again: Rehearing, end: float) -> Outcome:
        understood = understand(first.readings, self._vocabulary, exactly=True, again=again)
        if self._recording and not is_request(understood):
            understood = None
        if understood and first.understood and understood.reading == first.understood.reading:
            return Outcome(Progress.COMMAND, understood, first.words, first.wake, first.silent_at)
        said = understood.reading.text if understood else again.transcript.text
        # Only the end of the last word is known, and no other is needed.
        words = tuple(TimedWord(word, self._spot.end, end) for word in said.split())
        return Outcome(Progress.TALK, understood, words, first.wake, self._activity.now)

    def _is_amid_story(self, first: Outcome) -> bool:
        """Whether the wake word seems to be one of a story's words, with no breath on either side."""
        if not self._recording or first.wake is None:
            return self._recording
        before = self._activity.frames(first.wake.start - 0.35, first.wake.start - 0.1)
        after = self._activity.frames(first.wake.end - 0.05, first.wake.end + 0.3)
        soft = self._caller - 12
        return sum(each.level < soft for each in before) < 5 and sum(each.level < soft for each in after) < 4

    def _went_on(self, first: Outcome) -> bool:
        return not first.words or self._callers_end() > first.words[-1].end + RINGING_S

    def _end(self, first: Outcome) -> float:
        return max(self._callers_end(), first.words[-1].end if first.understood and first.words else 0.0)

    def _callers_end(self) -> float:
        """When the caller last spoke. Other people's talk is told from theirs by being softer."""
        least = max(self._others + ABOVE_OTHERS_DB, self._caller - FAINT_DB)
        if (
            self._others > self._caller - NEAR_CALLER_DB
        ):  # that was the caller, or else who is who cannot be told
            least = self._caller - 2 * NEAR_CALLER_DB
        else:
            least = min(least, self._caller - NEAR_CALLER_DB)
        frames = self._activity.frames(self._spot.end)
        if len(frames) < _SYLLABLE:
            return self._spot.end
        powers = np.convolve(
            [10 ** (each.level / 10) for each in frames], np.ones(_SYLLABLE) / _SYLLABLE, "same"
        )
        end = self._spot.end
        for frame, power in zip(frames, powers, strict=True):
            if frame.voiced and frame.level > least and power > 10 ** (least / 10):
                if end > self._spot.end + RINGING_S and frame.start - end > BROKEN_OFF_PAUSE_S:
                    break
                end = frame.end
        return end


def _likely(first: Outcome) -> list[str]:
    """The grammar's words, which include the game's own. A check that must be its own gets none."""
    if first.understood and first.understood.intent.name in NEEDS_CLEAR_HEARING:
        return []
    readings = [*first.readings[:LIKELY_READINGS], *([first.understood.reading] if first.understood else [])]
    return sorted({word for reading in readings for word in reading.text.split() if len(word) > 2})


def _pause_after(outcome: Outcome, first: Outcome) -> float:
    understood = outcome.understood
    if understood and understood.sure and outcome.words == first.words:
        return 0.0
    if breaks_off(bare(" ".join(each.word for each in outcome.words)).split()) and not (
        understood and understood.guess is None
    ):
        return BROKEN_OFF_PAUSE_S
    return PAUSE_S if is_whole(understood) else UNSURE_PAUSE_S
