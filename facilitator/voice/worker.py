"""The process that synthesises: `worker.py piper MODEL` or `worker.py pyttsx3 [SCRATCH FOLDER]`.

It is run by its path and imports nothing of the project, to start quickly and stay small.
Each line of input is a JSON request, or null to give up the one in hand. Each reply is a kind
(one byte), a length (four) and a body. The first reply, which is empty, says that it is ready.
"""

import ctypes
import faulthandler
import io
import json
import os
import queue
import re
import signal
import sys
import threading
import time
import wave
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

DONE, FAILED = b"+", b"-"

_MOST_PHONEMES = 100  # Piper's memory grows with the length of what it says in one go
_WORDS_A_MINUTE = 165
# Piper's American voices learnt British phonemes, and with the long vowel they say "pours the game".
_PAUSE = ("p\u02c8\u0254\u02d0z", "p\u02c8\u0254z")
# By the alphabet a Mac's first English voices are jokes, such as Bad News.
_PLAIN_VOICES = ("Samantha", "Alex", "Daniel", "Karen", "Zira", "David", "Hazel")


class Piper:
    def __init__(self, model: str) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # as the package does, which this file runs without
        import onnxruntime  # type: ignore[import-untyped, import-not-found, unused-ignore]
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        onnxruntime.disable_telemetry_events()  # Windows' event tracing has its own switch
        onnxruntime.set_seed(1)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(2, os.cpu_count() or 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # These trade memory and loading time for speed, and gain little on this network.
        options.enable_mem_pattern = False
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        os.chdir(ESPEAK_DATA_DIR.parent)  # eSpeak cannot open a long path, nor on Windows an accented one
        self._voice = PiperVoice(session=session, config=config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))
        self._run = onnxruntime.RunOptions()
        self._run.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def give_up(self, wanted: bool) -> None:
        self._run.terminate = wanted

    def speak(self, text: str, speed: float) -> bytes:
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            file.writeframes(bytes(2))  # a symbol with no name is silence, and an empty file is a fault
            for sentence in self._voice.phonemize(text):
                if "paus" in text.lower():
                    sentence = list("".join(sentence).replace(*_PAUSE))
                for phonemes in _breaths(sentence, round(_MOST_PHONEMES * min(speed, 1))):
                    file.writeframes(self._infer(phonemes, speed))
        if sys.platform == "linux":
            with suppress(AttributeError):  # glibc keeps freed memory unless asked
                ctypes.CDLL(None).malloc_trim(0)
        return sound.getvalue()

    def _infer(self, phonemes: list[str], speed: float) -> bytes:
        """PiperVoice.synthesize does the same, but cannot be stopped half-way."""
        import numpy as np

        config = self._voice.config
        ids = self._voice.phonemes_to_ids(phonemes)
        scales = [config.noise_scale, config.length_scale / speed, config.noise_w_scale]
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array(scales, dtype=np.float32),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.zeros(1, dtype=np.int64)
        samples = self._voice.session.run(None, inputs, self._run)[0]
        return bytes((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())


def _breaths(phonemes: list[str], most: int) -> Iterator[list[str]]:
    while len(phonemes) > most:
        breaths = -(-len(phonemes) // most)
        even = len(phonemes) // breaths
        spaces = [place for place in range(1, most) if phonemes[place] == " "]
        commas = [place for place in spaces if place > even // 3 and phonemes[place - 1] in ",;:"]
        end = min(commas or spaces, key=lambda place: abs(place - even), default=even)
        yield phonemes[:end]
        phonemes = phonemes[end:]
    if phonemes:
        yield phonemes


class Pyttsx3:
    def __init__(self, scratch: str | None = None) -> None:
        import pyttsx3

        self._new_engine = pyttsx3.Engine
        self._scratch = scratch
        self._finished = threading.Event()
        self._english: str | None = None
        self._engine = self._new_engine()
        self._espeak = self._engine.driver_name == "espeak"
        if self._espeak:
            self._engine.proxy.setBusy(False)  # settings then go at once, and can be waited for
            self._engine.setProperty("voice", "en-us")
            self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        else:
            with suppress(ValueError):  # pyttsx3 cannot list a Windows voice that has two languages
                self._english = _english(
                    self._engine.getProperty("voices"), self._engine.getProperty("voice")
                )

    def give_up(self, wanted: bool) -> None:
        """It cannot be stopped, and is quick."""

    def speak(self, text: str, speed: float) -> bytes:
        if not self._espeak:  # the other drivers are reported to speak once and then hang
            self._engine = self._new_engine()
            if self._english:
                self._engine.setProperty("voice", self._english)
        with self._file() as file:
            self._finished.clear()
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            if self._espeak:
                self._wind_down()
            self._engine.save_to_file(text, str(file))
            self._engine.runAndWait()
            if self._espeak:
                self._finished.wait()  # runAndWait can return before the file is written
                self._wind_down()
            return file.read_bytes()

    def _wind_down(self) -> None:
        """pyttsx3 cancels the line, and its speed, if eSpeak is busy with a setting or the last line."""
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.001)

    @contextmanager
    def _file(self) -> Iterator[Path]:
        """In memory where the system allows: story stays off the disk, and a full disk can be announced."""
        if sys.platform == "linux" and not self._scratch:
            with os.fdopen(os.memfd_create("speech")) as memory:
                yield Path(f"/proc/self/fd/{memory.fileno()}")
            return
        file = Path(self._scratch or ".", "line.aiff" if sys.platform == "darwin" else "line.wav")
        try:
            yield file
        finally:
            file.unlink(missing_ok=True)


def _english(voices: Sequence[Any], chosen: str) -> str | None:
    """The voice to change to, if the system's own speaks another language and an English one is there."""
    english = [voice for voice in voices if re.match("en([-_]|$)", str(voice.languages[0]))]
    if not english or chosen in (voice.id for voice in english):
        return None
    plain = (voice for name in _PLAIN_VOICES for voice in english if name in str(voice.name).split())
    return str(next(plain, english[0]).id)


def _listen(engine: Piper | Pyttsx3, requests: queue.SimpleQueue[dict[str, Any]]) -> None:
    try:
        for line in sys.stdin.buffer:
            request = json.loads(line)
            engine.give_up(request is None)
            if request is not None:
                requests.put(request)
    finally:
        os._exit(0)  # the pipe closes however the parent ends


def _reply(replies: BinaryIO, kind: bytes, body: bytes) -> None:
    replies.write(kind + len(body).to_bytes(4) + body)
    replies.flush()


def _describe(error: Exception) -> bytes:
    return (str(error) or type(error).__name__).encode(errors="replace")


def main(name: str, *arguments: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which may have last words
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # pyttsx3 prints
    if sys.platform != "win32":
        os.nice(8)  # hearing comes first

    # This timer needs no help from Python, so it ends even an orphan that is stuck in a library.
    faulthandler.dump_traceback_later(120, exit=True)
    try:
        engine = Piper(*arguments) if name == "piper" else Pyttsx3(*arguments)
    except Exception as error:
        _reply(replies, FAILED, _describe(error))
        return
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(engine, requests), daemon=True).start()
    _reply(replies, DONE, b"")

    while True:
        faulthandler.cancel_dump_traceback_later()
        request = requests.get()
        faulthandler.dump_traceback_later(120, exit=True)
        try:
            _reply(replies, DONE, engine.speak(request["text"], request["speed"]))
        except Exception as error:
            _reply(replies, FAILED, _describe(error))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        os._exit(1)
