"""The short while after a question, when an answer needs no wake word."""

from collections.abc import Sequence
from dataclasses import dataclass

from facilitator.hearing.activity import FAINT_DB, Activity, Frame
from facilitator.hearing.commands.decoding import Decoding
from facilitator.hearing.heard import Utterance
from facilitator.hearing.recognition import Hypothesis, SpeechModel, TimedWord, Transcriber, texts
from facilitator.language.courtesy import is_closer, opener
from facilitator.language.grammar import Grammar, More
from facilitator.language.readings import Reading, Rehearing
from facilitator.language.understanding import understand

OPEN_S = 10.0
EARLY_S = 0.8  # an answer may begin this long before the question ends
LOOK_BACK_S = 1.4
LEAD_IN_S = 0.35
LONGEST_S = 6.0
SHORTEST_S = 0.09

# Longer than after a wake word: only silence tells "no" from "no, I think the river floods".
PAUSE_S = 0.6
SLOT_PAUSE_S = 0.75
HALF_SAID_PAUSE_S = 1.2

TALK_WORDS = 4  # this many that fit no answer are talk, without waiting for their end
ATTEMPT_WORDS = 2


@dataclass
class _Speech:
    start: float
    end: float
    peak: float
    decoding: Decoding | None = None
    hypotheses: list[Hypothesis] | None = None  # as of `end`


class AnswerWindow:
    def __init__(
        self,
        model: SpeechModel,
        activity: Activity,
        wake_word: str,
        not_before: float,
        transcriber: Transcriber | None,
    ) -> None:
        self.open = True
        self._transcriber = transcriber
        self._model = model
        self._activity = activity
        self._wake = wake_word.split()
        self._opened = activity.now
        self._scanned = max(activity.now - LOOK_BACK_S, not_before)
        self._speech: _Speech | None = None
        self._grunts = 0

    def follow(self, grammar: Grammar) -> Utterance | None:
        now = self._activity.now
        for frame in self._activity.frames(self._scanned):
            self._scanned = frame.end
            self._notice(frame)
        speech = self._speech
        if speech is None:
            self.open = now - self._opened < OPEN_S
        elif now - speech.end >= PAUSE_S:
            return self._ended(speech, grammar, now - speech.end)
        elif now - speech.start > LONGEST_S or self._is_talk(speech, grammar):
            self.open = False
        return None

    def _notice(self, frame: Frame) -> None:
        speech = self._speech
        if not frame.spoken or (speech and frame.level < speech.peak - FAINT_DB):
            return
        if speech is None or self._a_fresh_start(speech, frame):
            self._speech = _Speech(frame.start, frame.end, frame.level)
        else:
            speech.end, speech.peak, speech.hypotheses = frame.end, max(speech.peak, frame.level), None

    def _a_fresh_start(self, speech: _Speech, frame: Frame) -> bool:
        """A blip, or whatever was over well before the question was, is no part of what follows it."""
        gap = frame.start - speech.end
        over = speech.end < self._opened and gap >= PAUSE_S
        return over or (speech.end - speech.start < SHORTEST_S and gap > 0.2)

    def _decoding(self, speech: _Speech, grammar: Grammar) -> Decoding:
        if speech.decoding is None:
            sentences = [*grammar.sentences(), *grammar.denials(), " ".join(self._wake)]
            speech.decoding = Decoding(self._model, sentences, self._activity, speech.start - LEAD_IN_S)
        return speech.decoding

    def _is_talk(self, speech: _Speech, grammar: Grammar) -> bool:
        if speech.hypotheses is not None or speech.end - speech.start < SHORTEST_S:
            return False
        guess = self._decoding(speech, grammar).guess()
        if len(guess) < TALK_WORDS or speech.end < self._opened + 0.5:
            return False
        return all(len(guess) - skip - grammar.fit(guess[skip:]).reach >= TALK_WORDS for skip in range(3))

    def _ended(self, speech: _Speech, grammar: Grammar, silence: float) -> Utterance | None:
        if speech.end - speech.start < SHORTEST_S:
            self._speech = None
            return None
        if speech.hypotheses is None:
            hypotheses = self._decoding(speech, grammar).hypotheses(self._activity.now)
            speech.hypotheses = [Hypothesis(self._players_words(each), each.doubt) for each in hypotheses]
        words = texts(speech.hypotheses[0].words)
        if words and silence < self._pause_after(words, grammar):
            return None
        self._speech = None
        if speech.start >= self._opened - EARLY_S and (answer := self._answer(speech, grammar)):
            self.open = False
            return answer
        if words and speech.end > self._opened + 0.3:
            # One stray word may be a cough. Two are the table talking.
            self._grunts += len(words)
            self.open = self._grunts < 2
        return None

    @staticmethod
    def _pause_after(words: Sequence[str], grammar: Grammar) -> float:
        fit = grammar.fit(words)
        if len(words) in fit.whole:
            return SLOT_PAUSE_S if fit.more == More.SLOT else PAUSE_S
        return HALF_SAID_PAUSE_S if fit.reach == len(words) > 1 else PAUSE_S

    def _players_words(self, hypothesis: Hypothesis) -> tuple[TimedWord, ...]:
        """Without the box's own last words, what noise was taken for, or a wake word that was missed."""
        words = [
            said
            for said in hypothesis.words
            if any(frame.spoken for frame in self._activity.frames(said.start, said.end))
        ]
        woken = texts(words[: len(self._wake)]) == self._wake
        return tuple(words[len(self._wake) :] if woken else words)

    def _answer(self, speech: _Speech, grammar: Grammar) -> Utterance | None:
        assert speech.hypotheses
        now = self._activity.now
        readings = [_reading(hypothesis, grammar) for hypothesis in speech.hypotheses]
        if understood := understand(readings, grammar.vocabulary, exactly=True):
            return Utterance.of(now, understood)
        words = texts(speech.hypotheses[0].words)
        if (
            any(reading.phrase for reading in readings)
            and 0 < len(words) <= ATTEMPT_WORDS
            and speech.end > self._opened
        ):
            return self._heard_again(speech, readings, grammar) or Utterance(now, " ".join(words), None)
        return None

    def _heard_again(
        self, speech: _Speech, readings: Sequence[Reading], grammar: Grammar
    ) -> Utterance | None:
        """A near miss is an answer after all, if the open vocabulary hears that very phrase."""
        if self._transcriber is None:
            return None
        phrases = {reading.phrase for reading in readings} - {""}
        sound = self._activity.sound(speech.start - LEAD_IN_S, speech.end + LEAD_IN_S)
        again = Rehearing(self._transcriber.write(sound))
        understood = understand(readings, grammar.vocabulary, exactly=True, again=again)
        if understood and understood.reading.phrase in phrases:
            return Utterance.of(self._activity.now, understood)
        return None


def _reading(hypothesis: Hypothesis, grammar: Grammar) -> Reading:
    """An answer is the whole of what is said, but for courtesy."""
    said = texts(hypothesis.words)
    for words in (said, said[opener(said) :]):
        for length in grammar.fit(words).whole:
            if length == len(words) or is_closer(words[length:]):
                phrase = " ".join(words[:length])
                return Reading(phrase, hypothesis.doubt, phrase)
    return Reading(hypothesis.text, hypothesis.doubt)
