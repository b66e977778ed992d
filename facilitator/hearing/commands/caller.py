"""Which of the words in a hypothesis are the caller's command, and which are other talk."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from facilitator.hearing.activity import Activity
from facilitator.hearing.recognition import Hypothesis, TimedWord, texts
from facilitator.hearing.spotting.spot import Noticed, Spot
from facilitator.language.courtesy import is_closer, opener
from facilitator.language.grammar import Grammar, More
from facilitator.language.readings import Reading

BREATH_S = 0.14  # between a command and talk that is no part of it
BENEATH_DB = 5.0  # or that talk is this much softer
UNMISTAKABLE = 3  # words: talk seldom begins with so long a command by chance
FALSE_START_S = 0.6  # one word and then this much silence is a hesitation


class Caller:
    def __init__(self, grammar: Grammar, activity: Activity, spot: Spot) -> None:
        self._grammar = grammar
        self._activity = activity
        self._spot = spot
        self._confirmed = spot.kind is Noticed.WAKE

    @property
    def level(self) -> float:
        return self._activity.level(self._spot.start, self._spot.end)

    def split(self, hypothesis: Hypothesis) -> tuple[TimedWord | None, tuple[TimedWord, ...]]:
        """The wake word, and what follows it."""
        words, phrase = hypothesis.words, self._spot.phrase.split()
        for at in range(len(words) - len(phrase) + 1):
            here = words[at : at + len(phrase)]
            if texts(here) == phrase and here[0].start < self._spot.end + 0.2:
                return TimedWord(self._spot.phrase, here[0].start, here[-1].end), words[at + len(phrase) :]
        return None, tuple(said for said in words if (said.start + said.end) / 2 > self._spot.end)

    def readings(self, hypotheses: Sequence[Hypothesis]) -> dict[Reading, tuple[TimedWord, ...]]:
        """What the caller may have said, the best first, each with the words of its phrase."""
        readings: dict[Reading, tuple[TimedWord, ...]] = {}
        _, likeliest = self.split(hypotheses[0])
        for hypothesis in hypotheses:
            wake, after = self.split(hypothesis)
            command = self._command(after) if wake else self._command_without_wake(after)
            unfinished = bool(command) and self._runs_past(command, likeliest)
            reading = Reading(" ".join(texts(after)), hypothesis.doubt, " ".join(texts(command)), unfinished)
            readings.setdefault(reading, command)
        return readings

    def _command(self, after: tuple[TimedWord, ...]) -> tuple[TimedWord, ...]:
        for words in self.beginnings(after):
            fit = self._grammar.fit(texts(words))
            for length in fit.whole:
                command = words[:length]
                # Somebody who asks to stop may well go on to say why.
                if self._is_callers(command, amid_talk=length < len(after)) and (
                    length == fit.pausing or self._stands_alone(command, words[length:])
                ):
                    return command
        return ()

    def _command_without_wake(self, after: tuple[TimedWord, ...]) -> tuple[TimedWord, ...]:
        """Without the wake word, a hypothesis is trusted only with a long command, and nothing else."""
        whole = self._confirmed and len(after) in self._grammar.fit(texts(after)).whole
        return after if whole and len(after) > UNMISTAKABLE else ()

    def beginnings(self, words: tuple[TimedWord, ...]) -> Iterator[tuple[TimedWord, ...]]:
        """A command may begin at once, or after an "okay", a hesitation or somebody else's softer words."""
        if self._confirmed and len(words) > 1 and words[1].start - words[0].end > FALSE_START_S:
            yield words
            words = words[1:]
        while words:
            yield words
            skipped = opener(texts(words)) or int(self._confirmed and self._is_stray(words[0]))
            if not skipped:
                return
            words = words[skipped:]

    def beneath(self, words: Sequence[TimedWord]) -> bool:
        """Whether every one of them is too soft to be the caller's."""
        soft = self.level - BENEATH_DB
        return all(self._level([said]) < soft for said in words)

    def goes_on(self) -> bool:
        """Whether the last second could be the caller's voice, which falls as a sentence ends."""
        now = self._activity.now
        margin = BENEATH_DB * (1 if self._others_talk else 2)
        return self._activity.level(now - 1.0, now) > self.level - margin

    def _is_stray(self, said: TimedWord) -> bool:
        """Somebody else's word in the caller's comma takes in some of the caller's sound too."""
        softer_by = self.level - self._level([said])
        return softer_by > (BENEATH_DB / 2 if self._others_talk else BENEATH_DB)

    @cached_property
    def _others_talk(self) -> bool:
        before = self._activity.frames(self._spot.start - 1.0, self._spot.start - 0.2)
        return any(frame.spoken for frame in before)

    def _runs_past(self, command: Sequence[TimedWord], likeliest: tuple[TimedWord, ...]) -> bool:
        """Whether the likeliest words are on their way to a longer command."""
        for words in self.beginnings(likeliest):
            fitting = words[: self._grammar.fit(texts(words)).reach]
            if self._continues(command, [said for said in fitting if said.start > command[-1].end - 0.05]):
                return True
        return False

    def _is_callers(self, command: Sequence[TimedWord], amid_talk: bool) -> bool:
        """A caller may drop their voice, so softness counts against words only when others are talking."""
        if self._level(command) >= self.level - 1.4 * BENEATH_DB:
            return True
        return not amid_talk and not self._others_talk

    def _stands_alone(self, command: Sequence[TimedWord], rest: Sequence[TimedWord]) -> bool:
        """Whether the words are a command, and not the way that a longer remark happens to begin."""
        if not rest or is_closer(texts(rest)):
            return True
        level = self._level(command)
        reach = self._grammar.fit(texts([*command, *rest])).reach
        if self._continues(command, rest[: reach - len(command)]):
            return False
        if rest[0].start - command[-1].end >= BREATH_S:
            return True
        if self._activity.level(rest[0].start, min(rest[-1].end, rest[0].start + 0.6)) < level - BENEATH_DB:
            return True
        return len(command) >= UNMISTAKABLE and self._grammar.fit(texts(command)).more != More.SLOT

    def _continues(self, command: Sequence[TimedWord], further: Sequence[TimedWord]) -> bool:
        """Whether words that could lengthen a command are the caller's, whose voice falls towards the end."""
        if len(further) != 1:
            return bool(further)
        return self._level(further) > self._level(command) - 2 * BENEATH_DB

    def _level(self, words: Sequence[TimedWord]) -> float:
        return self._activity.level(words[0].start, words[-1].end)
