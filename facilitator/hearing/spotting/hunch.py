"""What a trained first stage makes of a stretch of sound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hunch:
    odds: float  # log odds that the phrase was said, at their highest
    began: int  # where on the tape they first rose to a suspicion
