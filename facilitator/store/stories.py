"""A piece of story, as it is kept."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Told:
    text: str  # what was typed, or a transcript of the recording, which may be empty
    recorded: bool = False
    rough: bool = False  # the transcript is the recogniser's, and nobody has corrected it
