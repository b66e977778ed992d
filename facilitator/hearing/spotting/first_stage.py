"""The first stage hears everything, cheaply, and suspects too much."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from facilitator.hearing.recognition import SpeechModel
from facilitator.hearing.spotting.hunch import Hunch
from facilitator.hearing.spotting.running_guess import RunningGuess
from facilitator.hearing.spotting.trained.detector import SHIPPED, Detector
from facilitator.hearing.spotting.trained.guess import TrainedGuess
from facilitator.hearing.spotting.watchword import Watchword
from facilitator.hearing.tape import Tape


class FirstStage(Protocol):
    """Follows a tape of the cleaned sound."""

    def catch_up(self) -> list[Watchword]:
        """The watchwords that it has come to suspect since it was last asked."""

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
    """The recogniser runs only if some phrase has no detector, among ours or in the table's `own` folder."""
    files = [SHIPPED, *sorted(own.glob("[!.]*.npz") if own else ())]
    trained = TrainedGuess([Detector(file) for file in files], watchwords, tape)
    if all(map(trained.knows, watchwords)):
        return trained
    return BothGuesses(trained, RunningGuess(model, watchwords, tape))


class BothGuesses:
    def __init__(self, trained: FirstStage, running: FirstStage) -> None:
        self._trained, self._running = trained, running

    def catch_up(self) -> list[Watchword]:
        return self._running.catch_up() + self._trained.catch_up()

    def holds(self, watchword: Watchword) -> bool:
        return self._running.holds(watchword) or self._trained.holds(watchword)

    def hunch(self, watchword: Watchword, since: int) -> Hunch | None:
        return self._trained.hunch(watchword, since)

    def rules_out(self, since: int) -> bool:
        return self._running.rules_out(since) and self._trained.rules_out(since)
