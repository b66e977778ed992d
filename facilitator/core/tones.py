"""The short sounds that stand in for words."""

from enum import Enum


class Tone(Enum):
    HEARD = "heard"
    MISSED = "missed"
    RECORDING = "recording"
    STOPPED = "stopped"
    PAUSED = "paused"
