"""Runs a command with a sound card of its own that needs no hardware, on Linux with PulseAudio.

    python scripts/virtual_card.py [--echo] COMMAND...

The card is the command's only sound device, and goes when the command ends. From within the command:

    paplay -d mic speech.wav                          speaks into the microphone
    parec -d speaker.monitor --file-format=wav a.wav  records the loudspeaker

VIRTUAL_CARD_PID is the sound server, for staging a device that stalls or goes.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_START_SECONDS = 30
_ALSA = "".join(f"{kind}.!default {{ type pulse }}\n" for kind in ("pcm", "ctl"))


class VirtualCardError(Exception):
    pass


def _server_script(socket: Path, rate: int, channels: int, echo: bool) -> str:
    # An idle null sink otherwise runs two seconds ahead, and its monitor gets sound that is then taken back.
    sink = f"load-module module-null-sink rate={rate} channels={channels} norewinds=1 sink_name="
    leak = "load-module module-loopback source=speaker.monitor sink=mic latency_msec=40 adjust_time=0"
    steps = [sink + "speaker", sink + "mic", "set-default-sink speaker", "set-default-source mic.monitor"]
    steps += [leak] if echo else []
    # Last, so that the card is whole once the socket is there. Only this user can enter its folder.
    steps += [f"load-module module-native-protocol-unix auth-anonymous=1 socket='{socket}'"]
    return "\n".join(steps) + "\n"


@contextmanager
def virtual_card(rate: int, channels: int, echo: bool) -> Iterator[dict[str, str]]:
    """The environment in which a program finds the card."""
    if not shutil.which("pulseaudio"):
        raise VirtualCardError("Install pulseaudio, pulseaudio-utils and libasound2-plugins.")
    with TemporaryDirectory(prefix="card-") as name:
        folder = Path(name)
        socket, script, log = folder / "socket", folder / "server.pa", folder / "log"
        script.write_text(_server_script(socket, rate, channels, echo))
        (folder / "alsa.conf").write_text(_ALSA)
        (folder / "client.conf").write_text(f"autospawn = no\ncookie-file = {folder / 'cookie'}\n")

        environment = {key: value for key, value in os.environ.items() if not key.startswith("PULSE_")}
        # Apart from the desktop's own sound server and its settings.
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), name)
        options = ["-n", f"--file={script}", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"]
        with log.open("wb") as complaints:
            server = subprocess.Popen(
                ["pulseaudio", *options, "--disable-shm"],
                env=environment | private,
                stdin=subprocess.DEVNULL,
                stdout=complaints,
                stderr=complaints,
            )
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not socket.exists():
                if server.poll() is not None or time.monotonic() > deadline:
                    raise VirtualCardError(f"PulseAudio did not start.\n{log.read_text(errors='replace')}")
                time.sleep(0.01)
            yield environment | {
                "PULSE_SERVER": f"unix:{socket}",
                "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
                "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
                "VIRTUAL_CARD_PID": str(server.pid),
            }
        finally:
            server.kill()
            server.wait()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--echo", action="store_true", help="the microphone hears the loudspeaker")
    parser.add_argument("--rate", type=int, default=48_000)
    parser.add_argument("--channels", type=int, default=1)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("name a command to run")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is never left behind
    try:
        with virtual_card(options.rate, options.channels, options.echo) as environment:
            return subprocess.call(options.command, env=environment)
    except (VirtualCardError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
