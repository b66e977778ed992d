"""The microphone and the loudspeaker, kept open together, and found again when they go."""

import atexit
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from facilitator.audio import devices
from facilitator.audio.chatter import chatter_hidden
from facilitator.audio.devices import Device, Role
from facilitator.audio.streams import Streams
from facilitator.core.errors import UserError
from facilitator.core.sound import Samples

OPEN_SECONDS = 10.0
CLOSE_SECONDS = 2.0
_DRAIN_SECONDS = 0.15


class SoundCard:
    """`pull(count)` is called on the audio thread for the loudspeaker's next samples. One thread may read."""

    def __init__(
        self, pull: Callable[[int], Samples], microphone: str | None = None, loudspeaker: str | None = None
    ) -> None:
        self.names: dict[Role, str] = {}  # of the devices last opened
        self.faults: dict[Role, str] = {}  # why the others were not
        self._pull = pull
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._streams = Streams(pull)
        self._open: dict[Role, Any] = {}
        self._lost_before = 0.0
        self._job: threading.Thread | None = None

    @property
    def backlog(self) -> float:
        """Seconds heard and not yet read."""
        return self._streams.backlog

    @property
    def lost(self) -> float:
        """Seconds of input dropped, by the device or for want of a reader."""
        return self._lost_before + self._streams.lost

    @property
    def heard_anything(self) -> bool:
        """False while all that has been read since the microphone was opened is zeros."""
        return self._streams.heard_anything

    @property
    def can_speak(self) -> bool:
        """False when the loudspeaker has taken nothing for a second."""
        return self._streams.playing

    def open(self) -> None:
        if not self.reopen():
            self.close()
            raise UserError(next(iter(self.faults.values())))

    def reopen(self) -> bool:
        """Whether both devices work again. Either that can be opened is left open, and no speech is lost."""
        # A callback waits this long for Python's lock each time that another thread is computing.
        sys.setswitchinterval(min(sys.getswitchinterval(), 0.001))
        try:
            self._in_time(self._connect, OPEN_SECONDS)
        except UserError as error:
            self.faults = {"microphone": str(error), "loudspeaker": str(error)}
        return not self.faults

    def close(self) -> None:
        with suppress(UserError):
            self._in_time(self._disconnect, CLOSE_SECONDS)

    def read(self, timeout: float) -> tuple[Samples, Samples] | None:
        """The next block heard and the block played meanwhile, or None if the microphone has stalled."""
        return self._streams.read(timeout)

    def _connect(self) -> None:
        self._disconnect()
        if "sounddevice" in sys.modules:  # otherwise importing it is about to look
            devices.look_again()
        self._lost_before = self.lost
        streams = self._streams = Streams(self._pull)
        self.names, self.faults = {}, {}

        microphone = None
        with self._noting_fault("microphone"):
            microphone = devices.find("microphone", self._microphone)
        # The loudspeaker opens first and closes last, so that it can announce a microphone that hangs.
        with self._noting_fault("loudspeaker"):
            if self._loudspeaker:
                loudspeaker = devices.find("loudspeaker", self._loudspeaker)
            else:
                loudspeaker = devices.loudspeaker_beside(microphone)
            self._start("loudspeaker", loudspeaker, streams.loudspeaker_callback)
            streams.played_at = time.monotonic()
        if microphone:
            with self._noting_fault("microphone"):
                self._start("microphone", microphone, streams.microphone_callback)

    @contextmanager
    def _noting_fault(self, role: Role) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.faults[role] = str(error)

    def _start(self, role: Role, device: Device, callback_at: Callable[[int], Callable[..., None]]) -> None:
        self._open[role] = devices.open_stream(role, device, callback_at)
        self.names[role] = device.name

    def _disconnect(self) -> None:
        if microphone := self._open.pop("microphone", None):
            microphone.close()
        if loudspeaker := self._open.pop("loudspeaker", None):
            self._streams.muted = True
            if self._streams.playing:
                time.sleep(_DRAIN_SECONDS)  # closing throws away what the device still holds
            loudspeaker.close()
            self._streams.played_at = 0

    def _in_time(self, work: Callable[[], None], seconds: float) -> None:
        """PortAudio can wait for ever on a device that has gone, so it is called from a thread that can."""
        faults: list[Exception] = []

        def attempt() -> None:
            try:
                work()
            except Exception as error:
                faults.append(error)

        if not self._job or not self._job.is_alive():
            self._job = threading.Thread(target=attempt, name="sound card", daemon=True)
            with chatter_hidden():
                self._job.start()
                self._job.join(seconds)
            if faults:
                raise faults[0]
            if not self._job.is_alive():
                return
        if sounddevice := sys.modules.get("sounddevice"):
            atexit.unregister(sounddevice._exit_handler)  # or leaving the program would hang as well
        raise UserError("The sound system does not answer. Plug the sound device in again.")
