"""The command line, as docs/interface.md promises it."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from typing import NoReturn

from facilitator.cli import box, export, games, import_book, page, play, saves, settings, setup
from facilitator.cli.options import settings_for
from facilitator.core.errors import UserError
from facilitator.core.phrases import Option
from facilitator.games import all_games
from facilitator.store.models import vosk_model
from facilitator.store.settings import NAMES, SENSITIVITIES, VOICES
from facilitator.table.data import PHRASES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:300]}. For help, run: {self.prog} --help")


def game_options() -> dict[str, Option]:
    return {
        **PHRASES.options,
        **{n: o for game in all_games().values() for n, o in game.phrases.options.items()},
    }


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    hearing, playing = _hearing_options(), _playing_options()
    parser = _Parser(
        prog="facilitator",
        description="Runs story games by voice, offline. With no command, it asks aloud what to play.",
        parents=[playing, hearing],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"facilitator {version('facilitator')}")
    parser.set_defaults(run=play.from_lobby)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, about: str, run: object, *parents: _Parser) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about, parents=parents, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    new = command("play", "start a new game", play.new_game, playing, hearing)
    new.add_argument("game", metavar="GAME", help=f"{', '.join(all_games())}, or one that you have added")
    resume = command("resume", "carry on with a saved game", play.resume, playing, hearing)
    resume.add_argument("save", nargs="?", metavar="SAVE", help="its name; the newest by default")

    listen = command("listen", "print the safe words and wake words in a recording", _listen, hearing)
    listen.add_argument("file", metavar="FILE")
    listen.add_argument("--played", metavar="FILE", help="what the loudspeaker was playing meanwhile")
    shelf = command("saves", "list saved games, or delete one", saves.saves)
    shelf.add_argument("--delete", metavar="SAVE", help="delete this save for good")
    book = command(
        "import-book", "take the exact prompts from your own copy of a book", import_book.import_book
    )
    book.add_argument("file", metavar="FILE", help="a PDF, plain text or Markdown")
    book.add_argument("--replace", action="store_true", help="even if an earlier import found more")
    change = command("settings", "show the remembered settings, or change one", settings.settings)
    change.add_argument("name", nargs="?", metavar="NAME", help=", ".join(NAMES).replace("_", "-"))
    change.add_argument("values", nargs="*", metavar="VALUE", help="leave out to go back to the default")
    command("setup", "download the speech model, and the natural voice if it is installed", setup.setup)
    command("doctor", "check the model, voice, microphone and loudspeaker", _doctor, hearing)
    games.add_command(command)
    export.add_command(command)
    box.add_command(command, playing, hearing)

    options = parser.parse_args(arguments, argparse.Namespace(**_UNSET))
    options.game_options = {name: getattr(options, name) for name in game_options() if hasattr(options, name)}
    return options


def _listen(options: argparse.Namespace) -> None:
    from facilitator.cli.listen import listen  # here, so that no other command waits for the recogniser

    chosen = settings_for(options)
    listen(
        options.file,
        options.played,
        model_folder=vosk_model(chosen.model),
        safe_words=chosen.safe_words,
        wake_word=chosen.wake_word,
        sensitivity=chosen.sensitivity,
        as_json=options.json,
    )


def _doctor(options: argparse.Namespace) -> int:
    from facilitator.cli.doctor import doctor

    chosen = settings_for(options)
    return doctor(
        model=chosen.model, voice=chosen.voice, microphone=chosen.microphone, loudspeaker=chosen.loudspeaker
    )


# Options may stand before or after the command, so neither parser may fill in a default over the other.
_UNSET: dict[str, object] = {"json": False, "text": False} | dict.fromkeys(
    (
        "players",
        "seed",
        "audio_in",
        "audio_out",
        "safe_words",
        "wake_word",
        "sensitivity",
        "voice",
        "microphone",
        "loudspeaker",
    )
)


def _hearing_options() -> _Parser:
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = parser.add_argument_group("hearing and voice").add_argument
    add("--json", action="store_true", help="write the event stream, and nothing else, to standard output")
    add(
        "--safe-word",
        action="append",
        dest="safe_words",
        metavar="PHRASE",
        help="repeatable; replaces the defaults",
    )
    add("--wake-word", metavar="PHRASE", help='replaces "facilitator"')
    add("--sensitivity", choices=SENSITIVITIES, help="how readily the safe word is believed")
    add("--voice", choices=VOICES, help="auto is Piper where it is installed")
    add("--microphone", metavar="NAME", help="part of the device's name")
    add("--loudspeaker", metavar="NAME", help="part of the device's name")
    return parser


def _number_or_choice(option: Option, given: str) -> str:
    if given.lower() in option.choices:
        return given.lower()
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", given):
        choices = ", ".join(option.choices)
        raise argparse.ArgumentTypeError(f"give a number of {option.number} from 1 up, or one of: {choices}")
    return str(int(given))


def _playing_options() -> _Parser:
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add = parser.add_argument_group("playing").add_argument
    add("--players", metavar="NAMES", help="in seating order, with commas between")
    add("--seed", type=int, metavar="N", help="the same seed and phrases give the same game")
    add("--text", action="store_true", help="typed lines in and plain lines out; needs no sound or model")
    add("--audio-in", metavar="FILE", help="a recording as the microphone; - is raw 16 kHz mono 16-bit")
    add("--audio-out", metavar="FILE", help="with --audio-in, what the loudspeaker would have played")
    add = parser.add_argument_group("the games' options").add_argument
    for name, option in game_options().items():
        flag = f"--{name.replace('_', '-')}"
        if set(option.choices) == {"on", "off"} and option.default == "off":
            add(flag, action="store_const", const="on", help=option.about)
        elif option.number:
            shown = "|".join(["N", *option.choices])
            add(flag, type=partial(_number_or_choice, option), metavar=shown, help=option.about)
        else:
            add(flag, choices=sorted(option.choices), help=f"{option.about} (default: {option.default})")
    page.add_options(parser)
    return parser
