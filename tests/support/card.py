"""A private virtual sound card, for programs that a test starts.

with VirtualCard(echo=True) as card:
    box = subprocess.Popen([...], env=card.environment())
    with card.recording() as tape:
        card.speak(samples)
    tape.samples  # what the loudspeaker played
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

from facilitator.core.sound import RATE, from_pcm, to_pcm
from scripts import virtual_card
from tests.support import needs

NAMES = ("PULSE_SERVER", "PULSE_CLIENTCONFIG", "ALSA_CONFIG_PATH", "VIRTUAL_CARD_PID")
RAW = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1")


class Capture:
    """What the loudspeaker has played so far. It grows while the recording runs."""

    def __init__(self, pipe):
        self._pcm = bytearray()
        self.reader = threading.Thread(target=self._read, args=(pipe,), daemon=True)
        self.reader.start()

    def _read(self, pipe):
        while data := pipe.read1():
            self._pcm += data

    @property
    def seconds(self):
        return len(self._pcm) / 2 / RATE

    @property
    def samples(self):
        return from_pcm(bytes(self._pcm[: len(self._pcm) // 2 * 2]))


class VirtualCard:
    def __init__(self, *, echo=False, rate=48_000, channels=1):
        for program in ("pulseaudio", "pactl", "paplay", "parec"):
            needs.program(program)
        options = [f"--rate={rate}", f"--channels={channels}", *(["--echo"] if echo else [])]
        # The card lasts until its standard input closes, so it cannot outlive the test run.
        waiting = ["sh", "-c", 'printenv "$@"; read -r _', "sh", *NAMES]
        self._keeper = subprocess.Popen(
            [sys.executable, "-P", virtual_card.__file__, *options, *waiting],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._variables = {name: self._keeper.stdout.readline().strip() for name in NAMES}
        assert all(self._variables.values()), "the virtual card did not start"
        self._server = int(self._variables["VIRTUAL_CARD_PID"])

    def environment(self):
        """This process's environment as it is now, with this card as the only sound device."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PULSE_")}
        return inherited | self._variables

    def use_here(self, monkeypatch):
        """Makes it this process's own card, from the next time that PortAudio starts."""
        for name, value in self._variables.items():
            monkeypatch.setenv(name, value)

    def speak(self, samples):
        """Plays 16 kHz samples, mono or stereo, into the microphone, and returns when they are over."""
        command = ["paplay", "-d", "mic", "--latency-msec=100", *RAW, f"--channels={samples.ndim}"]
        seconds = len(samples) / RATE + 20
        subprocess.run(command, input=to_pcm(samples), env=self.environment(), check=True, timeout=seconds)

    @contextmanager
    def recording(self):
        command = ["parec", "-d", "speaker.monitor", "--latency-msec=10", *RAW]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment()) as recorder:
            tape = Capture(recorder.stdout)
            try:
                deadline = time.monotonic() + 10
                while not tape.seconds:
                    assert time.monotonic() < deadline, "the recording did not start"
                    time.sleep(0.01)
                yield tape
            finally:
                recorder.kill()
                tape.reader.join()

    def unplug_microphone(self):
        """It stops delivering, with no error, until `plug_in_microphone`. The loudspeaker goes on working."""
        self._control("suspend-sink", "mic", "1")

    def plug_in_microphone(self):
        self._control("suspend-sink", "mic", "0")

    def stall(self):
        """Both devices stop answering, with no error, until `wake`."""
        os.kill(self._server, signal.SIGSTOP)

    def wake(self):
        os.kill(self._server, signal.SIGCONT)

    def unplug(self):
        """Both devices go, for good."""
        os.kill(self._server, signal.SIGKILL)
        self._server = None

    def close(self):
        if self._server:
            with suppress(ProcessLookupError):
                self.wake()
        self._keeper.communicate(timeout=20)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _control(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self.environment(), text=True, timeout=20)
