"""The first stage hears everything, cheaply, and suspects too much."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.hunch import Hunch
from facilitator.hearing.spotting.running_guess import RunningGuess
from facilitator.hearing.spotting.trained.detector import SHIPPED, Detector
from facilitator.hearing.spotting.trained.guess import TrainedGuess
from facilitator.hearing.spotting.watchword import STOP, Watchword
from facilitator.hearing.tape import Tape


class FirstStage(Protocol):
    """Follows a tape of the cleaned sound."""

    def catch_up(self, stop_counts: bool) -> list[Watchword]:
        """The watchwords that it has come to suspect since it was last asked."""

    def trained_on(self, watchword: Watchword) -> bool: ...

    def holds(self, watchword: Watchword) -> bool:
        """Whether it has just heard the whole phrase, which is reason enough to hush the box."""

    def hunch(self, watchword: Watchword, since: int) -> Hunch | None:
        """If it was trained on this phrase, and has suspected it since then."""

    def rules_out(self, since: int) -> bool:
        """Whether nothing since then was even faintly like a watchword."""


NewFirstStage = Callable[[SpeechModel, Sequence[Watchword], Tape], FirstStage]


def best_first_stage(
    model: SpeechModel, watchwords: Sequence[Watchword], tape: Tape, own: Path | None = None
) -> FirstStage:
    """It uses our detectors, and any in the table's `own` folder."""
    files = [SHIPPED, *sorted(own.glob("[!.]*.npz") if own else ())]
    trained = TrainedGuess([Detector(file) for file in files], watchwords, tape)
    return BothGuesses(
        trained, RunningGuess(model, watchwords, tape), all(map(trained.trained_on, watchwords))
    )


class BothGuesses:
    """If every phrase is trained, the recogniser rests, except to listen for "stop": that is too short to
    leave to a detector.
    """

    def __init__(self, trained: TrainedGuess, running: RunningGuess, all_trained: bool) -> None:
        self._trained, self._running = trained, running
        self.all_trained = all_trained

    def catch_up(self, stop_counts: bool) -> list[Watchword]:
        suspects = self._trained.catch_up()
        if not self.all_trained:
            return self._running.catch_up(stop_counts) + suspects
        if stop_counts:
            return [each for each in self._running.catch_up(stop_counts) if each.phrase == STOP] + suspects
        self._running.rest()
        return suspects

    def trained_on(self, watchword: Watchword) -> bool:
        return self._trained.trained_on(watchword)

    def holds(self, watchword: Watchword) -> bool:
        return self._running.holds(watchword) or self._trained.holds(watchword)

    def hunch(self, watchword: Watchword, since: int) -> Hunch | None:
        return self._trained.hunch(watchword, since)

    def rules_out(self, since: int) -> bool:
        return self.all_trained and self._trained.rules_out(since)
