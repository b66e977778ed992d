"""A recording in place of the microphone, played as fast as it can be, on its own clock."""

from typing import Self

from facilitator.audio.files import SoundWriter, read_blocks
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK
from facilitator.runner.spoken.conversation import Conversation
from facilitator.store.files import same_file


class FromFile:
    def __init__(self, talk: Conversation, source: str, output: str | None) -> None:
        self._talk = talk
        self._blocks = read_blocks(source)
        if output and same_file(source, output):
            raise UserError("--audio-out would overwrite the recording in --audio-in. Name another file.")
        self._writer = SoundWriter(output) if output else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._writer:
            self._writer.close()

    def run(self) -> None:
        talk = self._talk
        for mic in self._blocks:
            played = talk.speaker.playback.pull(BLOCK)
            if self._writer:
                self._writer.write(played)
            talk.follow(*talk.spot(mic, played), speaking=bool(played.any()))
            talk.gate.serve()
            talk.gate.tick(talk.status)
            if talk.ended:
                break
        talk.finish()
