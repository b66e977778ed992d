"""`facilitator box`: what a screenless Raspberry Pi runs from power-on."""

import os
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from facilitator.box import goodbye
from facilitator.box.data import PHRASES, say
from facilitator.box.pins import BUTTON_PIN, LIGHT_PIN, wired
from facilitator.box.sound_check import SoundCheck
from facilitator.box.sticks import Sticks
from facilitator.box.watchdog import Watchdog
from facilitator.cli import play
from facilitator.cli.options import settings_for
from facilitator.core.errors import UserError
from facilitator.host.host import Host
from facilitator.host.inputs import Attach, Enter, Greet
from facilitator.runner.gate import Gate
from facilitator.store.settings import Settings

_LAST_WORDS_S = 30.0


def add_command(
    command: Callable[..., ArgumentParser], playing: ArgumentParser, hearing: ArgumentParser
) -> None:
    parser = command(
        "box", "run as a screenless box, with a button, a light and USB sticks", run, playing, hearing
    )
    for part, pin in (("button", BUTTON_PIN), ("light", LIGHT_PIN)):
        about = f"the {part}'s GPIO number, or none (default: {pin})"
        parser.add_argument(f"--{part}", type=_pin, default=pin, metavar="PIN", help=about)


def run(options: Namespace) -> None:
    if options.button is not None and options.button == options.light:
        raise UserError("The button and the light each need a pin of their own.")
    try:
        play.run(options, Enter(), [attach], patient=True)
    except UserError as error:
        if not (options.text or options.audio_in):
            _last_words(f"I can't go on. {error}", options)
        raise


@contextmanager
def attach(host: Host, gate: Gate, options: Namespace) -> Iterator[play.Prelude]:
    with wired(gate, options.button, options.light) as button, closing(Sticks(gate)) as sticks:
        check = SoundCheck(gate, button=button)
        errands = {**goodbye.errands(gate), **check.errands, "copy_journals": sticks.copy_again}
        gate.deliver(Attach(PHRASES, errands, button="the button" if button else ""))
        for ticker in (Watchdog().tick, check.tick, sticks.tick):
            gate.add_ticker(ticker)
        warning = [] if button or options.button is None else [say("button.dead")]
        yield lambda greeting: check.before(Greet([*warning, *greeting.first]))


def _pin(given: str) -> int | None:
    if given == "none":
        return None
    if given not in map(str, range(2, 28)):
        raise ArgumentTypeError("it must be a GPIO number from 2 to 27, or none")
    return int(given)


def _last_words(words: str, options: Namespace) -> None:
    """Nobody reads a box's standard error. Said once, however often systemd starts it again."""
    from facilitator.audio.sound_card import SoundCard
    from facilitator.store.folders import cache_folder
    from facilitator.voice.playback import Playback, Sound
    from facilitator.voice.voice import Voice

    chosen = Settings(microphone=options.microphone, loudspeaker=options.loudspeaker)
    with suppress(UserError):  # the settings may be the very thing that is wrong
        chosen = settings_for(options)
    folder = os.environ.get("RUNTIME_DIRECTORY")
    said = Path(folder, "last-words") if folder else None
    with suppress(UserError, OSError):
        if not said or (said.exists() and said.read_text() == words):
            return
        with closing(Voice("pyttsx3", None, cache_folder())) as voice:
            sound = voice.render(words, private=True)
        playback = Playback(lambda _text, _private: sound, threaded=False)
        playback.add(Sound(sound))
        with closing(SoundCard(playback.pull, chosen.microphone, chosen.loudspeaker)) as card:
            if not card.reopen() and "loudspeaker" in card.faults:
                return
            deadline = time.monotonic() + _LAST_WORDS_S
            while playback.busy and time.monotonic() < deadline:
                time.sleep(0.1)
        said.write_text(words)
