"""What `doctor` tries once the libraries load. Each check gives a remark, or raises UserError."""

import os
import shutil
import tempfile
import time
from importlib.util import find_spec

from facilitator.audio import devices
from facilitator.audio.sound_card import SoundCard
from facilitator.cli.speed_check import remark_on, room
from facilitator.core.errors import UserError
from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.core.tones import Tone
from facilitator.store.folders import cache_folder, data_folder
from facilitator.store.models import MANIFEST, ModelEntry, downloaded, piper_voice, vosk_model
from facilitator.voice.playback import Playback, Sound
from facilitator.voice.tones import tone
from facilitator.voice.voice import Voice

_TEST_LINE = "This is the facilitator. Say a sentence or two."
_LISTENING_SECONDS = 5  # after the test line
_ENOUGH_SPEECH_SECONDS = 0.4
_PATIENCE_SECONDS = 15
_LEAST_MEGABYTES = 100


def _lack_of(entry: ModelEntry) -> str:
    """Nothing, if the model can be run. A game can be played without it, so a lack is no fault."""
    if not (find_spec("onnxruntime") and find_spec("tokenizers")):
        return f"Without onnxruntime and tokenizers, {entry.without}."
    return "" if entry.is_here() else f"Until you run facilitator setup, {entry.without}."


class Examination:
    def __init__(
        self, model: str | None, voice: str, microphone: str | None, loudspeaker: str | None
    ) -> None:
        self._model = model
        self._voice = voice
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._test_sound: Samples = tone(Tone.PAUSED)
        self._played = False
        self._card: SoundCard | None = None

    def model(self) -> str:
        from facilitator.hearing.vosk.model import load_model

        folder = vosk_model(self._model)
        load_model(folder)
        return f"It is in {folder}. {self._encoder()} {self._moonshine()}"

    def _encoder(self) -> str:
        from facilitator.language.free.encoder import Encoder

        entry = MANIFEST["encoder"]
        if lack := _lack_of(entry):
            return lack
        try:
            Encoder(entry.place).encode(_TEST_LINE)
        except Exception as error:  # onnxruntime raises nothing narrower
            raise UserError(f"The model in {entry.place} is damaged. Run: facilitator setup") from error
        return "The model for your own words works."

    def _moonshine(self) -> str:
        from facilitator.hearing.open_vocabulary import load_moonshine

        works = load_moonshine(downloaded("moonshine"))
        return "The model for transcripts works." if works else _lack_of(MANIFEST["moonshine"])

    def voice(self) -> str:
        voice = Voice(self._voice, piper_voice(), cache_folder())
        try:
            # Private, so that the cache cannot answer for an engine that is broken.
            self._test_sound = voice.render(_TEST_LINE, private=True)
        finally:
            voice.close()
        if not len(self._test_sound):
            raise UserError(f"{voice.engine} makes only silence. Install it again, or choose another voice.")
        if cause := voice.failures.get("piper"):
            raise UserError(
                f"{cause} The box will use pyttsx3. To fetch Piper's voice again: facilitator setup"
            )
        if voice.engine == "pyttsx3" and self._voice == "auto":
            return "It is pyttsx3. For a more natural one, install piper-tts and run: facilitator setup"
        return f"It is {voice.engine}."

    def microphone(self) -> str:
        """Plays the test sound meanwhile: a speakerphone may send only zeros until it has heard something."""
        from facilitator.hearing.level_watch import ADVICE, LevelWatch

        heard = self._listen()
        found = self._found("microphone")
        if not heard:
            raise UserError(f"It opens, but sends nothing. Plug it in again. {found}")
        if not any(block.any() for block, _ in heard):
            return (
                f"{found} It sent only silence, as some do in a quiet room. If you were talking, "
                "check its mute switch, and that this terminal has permission to use it."
            )
        levels = LevelWatch(dict.fromkeys(ADVICE, _ENOUGH_SPEECH_SECONDS))
        if poor := [level for block, speaking in heard for level in levels.feed(block, (), speaking)]:
            fault = poor[-1].fault
            raise UserError(f"It is too {fault}, so calls may be missed. {ADVICE[fault]} {found}")
        if levels.healthy:
            return f"{found} It hears sound, at a good level."
        return f"{found} It hears sound. To check its level, run this again and talk after the box has."

    def _listen(self) -> list[tuple[Samples, bool]]:
        """Each block from the microphone, and whether the box was sounding."""
        playback = Playback(lambda _text, _private: self._test_sound, threaded=False)
        playback.add(Sound(self._test_sound))
        card = self._card = SoundCard(playback.pull, self._microphone, self._loudspeaker)
        card.reopen()
        heard: list[tuple[Samples, bool]] = []
        due = _LISTENING_SECONDS * RATE // BLOCK
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            while due and time.monotonic() < deadline:
                speaking = card.can_speak and playback.busy
                if pair := card.read(0.1):
                    heard.append((pair[0], speaking or bool(pair[1].any())))
                    due -= not speaking
                elif "microphone" in card.faults and not speaking:
                    break
        finally:
            card.close()
        self._played = not playback.busy
        return heard

    def loudspeaker(self) -> str:
        found = self._found("loudspeaker")
        if not self._played:
            raise UserError(f"It opens, but plays nothing. Plug it in again. {found}")
        return f"{found} If you heard nothing just now, turn it up or choose another."

    def saves(self) -> str:
        folder = data_folder()
        mend = "Mend that, or set FACILITATOR_HOME to another folder."
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
                file.write(bytes(4096))
                os.fsync(file.fileno())
            megabytes = shutil.disk_usage(folder).free // 1_000_000
        except OSError as error:
            raise UserError(f"Cannot write to {folder}: {str(error.strerror).lower()}. {mend}") from error
        if megabytes < _LEAST_MEGABYTES:
            raise UserError(f"The disk that holds {folder} has only {megabytes} megabytes free. {mend}")
        return f"They are kept in {folder}."

    def speed(self) -> str:
        from facilitator.hearing.vosk.model import load_model

        return remark_on(room(load_model(vosk_model(self._model)), self._test_sound))

    def _found(self, role: devices.Role) -> str:
        assert self._card
        if role in self._card.faults:
            raise UserError(self._card.faults[role])
        name = self._card.names[role]
        others = [other for other in devices.names(role) if other != name]
        return f'It is "{name}".' + (f" The others are: {'; '.join(others)}." if others else "")
