"""Text to samples: from the cache if possible, and otherwise from whichever engine works."""

import logging
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from facilitator.core.errors import UserError
from facilitator.core.sound import Samples, from_pcm, silence, to_pcm
from facilitator.voice.cache import SpeechCache
from facilitator.voice.levels import evened
from facilitator.voice.pronunciation import pronounceable
from facilitator.voice.sentences import LONGEST, gap_after, sentences
from facilitator.voice.synthesiser import GivenUp, Synthesiser, SynthesisError

ENGINES = ("auto", "piper", "pyttsx3")
SLOWEST, FASTEST = 0.5, 2.5

_FAILURES_FORGIVEN = 2  # in a row, before Piper is left alone for the rest of the run
_WARMING_WAITS = 1.0  # seconds after a real line, since another usually follows
_CACHE_FORM = 2  # raise this when the same text should be rendered afresh

log = logging.getLogger(__name__)


class Voice:
    def __init__(self, engine: str, piper_model: Path | None, cache_folder: Path) -> None:
        self._synthesisers = _choose(engine, piper_model)
        self._identities = {"piper": _identity(piper_model), "pyttsx3": "pyttsx3"}
        self.failures: dict[str, str] = {}  # the last from each engine that has had one
        self._failures_in_a_row: Counter[str] = Counter()
        self.may_warm: Callable[[], bool] = lambda: True
        self._cache = SpeechCache(cache_folder / "speech")

        self._turn = threading.Condition()  # guards everything below
        self._in_use = False
        self._waiting = 0
        self._warm_after = 0.0
        self._warming_with: Synthesiser | None = None
        self._to_warm: deque[tuple[str, float]] = deque()
        self._warmer: threading.Thread | None = None
        self._closed = False

        with suppress(SynthesisError):  # the first line will try again, and report
            self._synthesisers[0].start()

    @property
    def engine(self) -> str:
        """The engine that will be asked for the next line."""
        return self._synthesisers[0].name

    @property
    def warming(self) -> bool:
        return self._warmer is not None

    def render(self, text: str, *, speed: float = 1.0, private: bool = False) -> Samples:
        """One sentence or clause. Private text leaves no trace on disk. UserError if no engine works."""
        if len(text) > LONGEST:
            parts = [silence(0)]
            for piece in sentences(text):
                parts += [self.render(piece, speed=speed, private=private), silence(gap_after(piece))]
            return np.concatenate(parts[:-1] or parts)

        spoken, speed = pronounceable(text), _bounded(speed)
        if not spoken:
            return silence(0)
        samples = None if private else self._cache.get(self._key(self.engine, spoken, speed))
        if samples is None:
            with self._ahead_of_warming():
                engine, samples = self._synthesise(spoken, speed)
            if not private:
                self._cache.put(self._key(engine, spoken, speed), samples)
        return samples

    def warm(self, texts: Iterable[str], speed: float = 1.0) -> None:
        """Renders these into the cache, in order, while idle. Lines waiting at another speed are dropped."""
        speed = _bounded(speed)
        pieces = [(piece, speed) for text in texts for piece in sentences(text)]
        with self._turn:
            earlier = [line for line in self._to_warm if line[1] == speed]
            self._to_warm = deque(dict.fromkeys(earlier + pieces))
            if not self._warmer:
                self._warmer = threading.Thread(target=self._warm, name="warming", daemon=True)
                self._warmer.start()

    def close(self) -> None:
        with self._turn:
            self._closed = True
            self._turn.notify_all()
        for synthesiser in self._synthesisers:
            synthesiser.close()

    def _key(self, engine: str, spoken: str, speed: float) -> str:
        return f"{_CACHE_FORM} {self._identities[engine]} {speed} {spoken}"

    def _synthesise(self, spoken: str, speed: float) -> tuple[str, Samples]:
        for synthesiser in self._synthesisers * 2:
            try:
                samples = _finished(synthesiser.speak(spoken, speed))
            except SynthesisError as error:
                self.failures[synthesiser.name] = f"{synthesiser.name} failed: {str(error).rstrip('.')}."
                self._failures_in_a_row[synthesiser.name] += 1
                continue
            self._failures_in_a_row[synthesiser.name] = 0
            if self._failures_in_a_row[self.engine] > _FAILURES_FORGIVEN:
                log.warning("The voice is now %s, as %s", synthesiser.name, self.failures[self.engine])
                self._synthesisers = [synthesiser]
            return synthesiser.name, samples
        raise UserError(
            f"The box has no voice. {' '.join(self.failures.values())} On Linux, install espeak-ng."
        )

    @contextmanager
    def _ahead_of_warming(self) -> Iterator[None]:
        with self._turn:
            self._waiting += 1
            if self._warming_with:
                self._warming_with.give_up(True)
            self._turn.wait_for(lambda: not self._in_use)
            self._waiting -= 1
            self._in_use = True
        try:
            yield
        finally:
            self._release(rest=_WARMING_WAITS)

    def _release(self, rest: float) -> None:
        with self._turn:
            if self._warming_with:
                self._warming_with.give_up(False)
            self._warming_with = None
            self._in_use = False
            self._warm_after = time.monotonic() + rest
            self._turn.notify_all()

    def _warm(self) -> None:
        while line := self._next_to_warm():
            try:
                kept = self._warm_one(*line)
            except GivenUp:
                with self._turn:
                    self._to_warm.appendleft(line)
                continue
            except SynthesisError:
                kept = False
            if not kept:  # the engine or the disk is in trouble, and real lines will find out which
                with self._turn:
                    self._to_warm.clear()

    def _next_to_warm(self) -> tuple[str, float] | None:
        with self._turn:
            if self._to_warm and not self._closed:
                return self._to_warm.popleft()
            self._warmer = None
            return None

    def _warm_one(self, text: str, speed: float) -> bool:
        spoken = pronounceable(text)
        if not spoken or self._cache.has(self._key(self.engine, spoken, speed)):
            return True
        with self._turn:
            while self._in_use or self._waiting or time.monotonic() < self._warm_after or not self.may_warm():
                if self._closed:
                    return False
                self._turn.wait(max(self._warm_after - time.monotonic(), 0.05))
            self._in_use = True
            synthesiser = self._warming_with = self._synthesisers[0]
        began = time.monotonic()
        try:
            samples = _finished(synthesiser.speak(spoken, speed))
        finally:
            self._release(rest=min(time.monotonic() - began, 5))  # half of the time is left to hearing
        return self._cache.put(self._key(synthesiser.name, spoken, speed), samples)


def _choose(engine: str, piper_model: Path | None) -> list[Synthesiser]:
    if engine not in ENGINES:
        raise UserError(f"There is no voice called {engine}. Choose auto, piper or pyttsx3.")
    installed = find_spec("piper") is not None
    downloaded = piper_model is not None and piper_model.is_file()
    if engine == "piper" and not installed:
        raise UserError("Piper is not installed. Run: pip install piper-tts, or choose the pyttsx3 voice.")
    if engine == "piper" and not downloaded:
        raise UserError(
            "Piper's voice is not downloaded. Run: facilitator setup, or choose the pyttsx3 voice."
        )
    if engine != "pyttsx3" and installed and downloaded:
        return [Synthesiser("piper", piper_model), Synthesiser("pyttsx3")]
    return [Synthesiser("pyttsx3")]


def _identity(piper_model: Path | None) -> str:
    if piper_model is None or not piper_model.is_file():
        return "piper"
    return f"piper {piper_model.name!a} {piper_model.stat().st_size}"


def _bounded(speed: float) -> float:
    return round(float(min(max(speed, SLOWEST), FASTEST)), 2)


def _finished(speech: Samples) -> Samples:
    """Rounded to 16 bits, so that a line is the same fresh as from the cache."""
    return from_pcm(to_pcm(evened(speech)))
