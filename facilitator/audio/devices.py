"""Finding a sound device by name, and opening it in whatever form it accepts."""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from facilitator.core.errors import UserError
from facilitator.core.sound import RATE

Role = Literal["microphone", "loudspeaker"]

_CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:\d+,\d+\)")
_LARGEST_ARRAY = 16  # a device with more channels is a sound server
_USUAL_RATES = (48_000, 44_100, 32_000, 96_000, 24_000, 22_050, 8_000)

# Seconds. What the loudspeaker holds is still heard after a hush, so it holds little.
_LATENCY = {"microphone": 0.1, "loudspeaker": 0.06}
_PERIOD = 0.02


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    channels: int
    rate: int
    raw: bool  # an ALSA card itself, with no sound server in between


def portaudio() -> Any:
    if "ALSA_CONFIG_PATH" in os.environ and "sounddevice" not in sys.modules:
        # PortAudio aborts the whole process if ALSA's settings list nothing at all. The stock ones never do.
        trial = [sys.executable, "-P", "-c", "import sounddevice"]
        if subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True).returncode < 0:
            raise UserError("There is no microphone or loudspeaker in the file that ALSA_CONFIG_PATH names.")
    try:
        import sounddevice
    except OSError as error:
        raise UserError(
            "PortAudio is not installed. On Linux, run: sudo apt install libportaudio2"
        ) from error
    except Exception as error:  # importing starts it, and its error class is lost with the import
        raise UserError(f"The sound system would not start: {error}") from error
    return sounddevice


def look_again() -> None:
    """PortAudio lists the devices once, when it starts. No stream may be open."""
    sounddevice = portaudio()
    try:
        if sounddevice._initialized:
            sounddevice._terminate()
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise UserError(f"The sound system would not start: {error}") from error


def plain_name(name: str) -> str:
    """Without the card's number, which changes from one boot to the next."""
    return " ".join(_CARD_NUMBER.sub("", name).split())


def devices(role: Role) -> list[Device]:
    channels = "max_input_channels" if role == "microphone" else "max_output_channels"
    return [
        Device(
            index=found["index"],
            name=plain_name(found["name"]),
            channels=found[channels],
            rate=round(found["default_samplerate"]),
            raw=bool(_CARD_NUMBER.search(found["name"])),
        )
        for found in portaudio().query_devices()
        if found[channels] > 0
    ]


def names(role: Role) -> list[str]:
    return list(dict.fromkeys(device.name for device in devices(role)))


def find(role: Role, name: str | None) -> Device:
    """The device with that name or part of a name, in any letter case, or else the system's choice."""
    present = devices(role)
    if not present:
        raise UserError(f"There is no {role}. Plug one in, and close any program that is holding it.")
    wanted = plain_name(name or "").casefold()
    if not wanted:
        default = portaudio().default.device[0 if role == "microphone" else 1]
        return next((device for device in present if device.index == default), present[0])
    whole = [device for device in present if device.name.casefold() == wanted]
    partly = [device for device in present if wanted in device.name.casefold()]
    if not partly:
        raise UserError(f'There is no {role} called "{name}". Choose from: {"; ".join(names(role))}.')
    return (whole or partly)[0]


def loudspeaker_beside(microphone: Device | None) -> Device:
    """With no sound server, a Pi's default output is its HDMI or jack. A speakerphone's own is wanted."""
    if microphone and microphone.raw:
        for device in devices("loudspeaker"):
            if device.name == microphone.name:
                return device
    return find("loudspeaker", None)


def _channel_counts(role: Role, device: Device) -> list[int]:
    """Asked for one channel, the system adds a microphone's two together, even if they cancel."""
    is_array = 2 < device.channels <= _LARGEST_ARRAY
    first = 2 if role == "microphone" and not is_array else 1
    return sorted({1, min(2, device.channels), device.channels}, key=lambda count: (count != first, count))


def open_stream(role: Role, device: Device, callback_at: Callable[[int], Callable[..., None]]) -> Any:
    """A running stream. `callback_at` makes the callback for a given rate."""
    sounddevice = portaudio()
    stream_type = sounddevice.InputStream if role == "microphone" else sounddevice.OutputStream
    cause = ""
    for rate in dict.fromkeys([RATE, device.rate, *_USUAL_RATES]):
        for channels in _channel_counts(role, device):
            stream = None
            try:
                stream = stream_type(
                    device=device.index,
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * _PERIOD),
                    latency=_LATENCY[role],
                    callback=callback_at(rate),
                )
                stream.start()
            except sounddevice.PortAudioError as error:
                cause = cause or str(error.args[0]).rpartition(": ")[2].lower()
                if stream:
                    stream.close()
            else:
                return stream
    raise UserError(
        f'The {role} "{device.name}" would not open: {cause}. '
        "Close any program that is holding it, or plug it in again."
    )
