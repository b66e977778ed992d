"""What the always-on hearing reports."""

from dataclasses import dataclass
from enum import Enum


class Noticed(Enum):
    SUSPECT = "suspect"  # hush the loudspeaker now
    CLEARED = "cleared"  # no suspicion stands any longer: carry on
    SAFE_WORD = "safe_word"
    WAKE = "wake"
    MAYBE_WAKE = "maybe_wake"  # unconfirmed: a valid command after it may settle the matter


@dataclass(frozen=True)
class Spot:
    """Every SUSPECT is followed by a SAFE_WORD or, once nothing is suspected, by CLEARED."""

    kind: Noticed
    t: float  # seconds of sound consumed
    phrase: str
    start: float  # the best estimate of when the phrase was said
    end: float
