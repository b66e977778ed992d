"""Starting a game: joins the host to the ways in and out that the flags ask for."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, closing

from facilitator.catalogue.listing import catalogue, game_called
from facilitator.cli import journal, page, supervisor
from facilitator.cli.free_speech import load_guesser
from facilitator.cli.options import flagged, settings_for
from facilitator.core.errors import UserError
from facilitator.core.lines import Line, listed
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.inputs import Attach, Enter, Greet, Input, Presets, Reopen
from facilitator.host.response import Response
from facilitator.host.safe_words import check_safe_word
from facilitator.runner.gate import Gate
from facilitator.runner.terminal.output import EventStream, PlainLines
from facilitator.runner.terminal.typed_lines import play_typed
from facilitator.store.settings import unknown_settings
from facilitator.table.data import PHRASES
from facilitator.table.players import checked_names

# Something that runs beside the game for as long as it lasts, such as the page.
# It may give a way to put something ahead of the greeting.
Prelude = Callable[[Greet], Input]
Attachment = Callable[[Host, Gate, Namespace], AbstractContextManager[Prelude | None]]


def new_game(options: Namespace) -> None:
    game = game_called(options.game)
    if options.players is not None:
        checked_names(game, _names(options))
    for name in options.game_options.keys() - {"cards", *PHRASES.options, *game.phrases.options}:
        raise UserError(f"{game.title} has no option --{name.replace('_', '-')}.")
    run(options, Enter(game))


def resume(options: Namespace) -> None:
    if options.players is not None or options.seed is not None:
        raise UserError("A saved game has its own players and seed. Leave out --players and --seed.")
    run(options, Enter(Reopen(options.save)))


def from_lobby(options: Namespace) -> None:
    run(options, Enter())


def run(
    options: Namespace, enter: Enter, attachments: Sequence[Attachment] = (), *, patient: bool = False
) -> None:
    """`patient` waits for a sound card that is not there yet, where anyone else gets an error."""
    if options.text and (options.audio_in or options.audio_out):
        raise UserError("--text uses no sound. Leave out --audio-in and --audio-out, or leave out --text.")
    if options.audio_out and not options.audio_in:
        raise UserError("--audio-out follows a recording's clock, so it needs --audio-in.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    supervisor.leave_with_supervisor()

    with ExitStack() as stack:
        host = stack.enter_context(closing(_host(options)))
        gate = Gate(host)
        # Whatever can fail does so before a save is made.
        loop = _loop(host, gate, options, stack, patient)
        preludes = [
            stack.enter_context(attach(host, gate, options))
            for attach in (page.attach, journal.attach, *attachments)
        ]
        gate.deliver(Attach(guesser=load_guesser()))
        gate.add_outlet(_note_changes(gate))
        greeting = Greet([*_enter(gate, enter), *_unknown_settings()])
        prelude = next(filter(None, preludes), None)
        gate.deliver(prelude(greeting) if prelude else greeting)
        loop()


def _host(options: Namespace) -> Host:
    settings = settings_for(options)
    for phrase in settings.safe_words if options.safe_words else ():
        check_safe_word(phrase, settings.wake_word)
    presets = Presets(options.seed, _names(options), options.game_options)
    return Host(catalogue(), settings, presets, spoken=not options.text, flagged=flagged(options))


def _names(options: Namespace) -> list[str]:
    return [] if options.players is None else options.players.strip().removesuffix(",").split(",")


def _loop(host: Host, gate: Gate, options: Namespace, stack: ExitStack, patient: bool) -> Callable[[], None]:
    stream = EventStream(None if options.text else gate.now)
    gate.add_outlet(stream if options.json else PlainLines(echo=not options.text))
    if options.text:
        return lambda: play_typed(gate)
    from facilitator.runner.spoken.conversation import Conversation
    from facilitator.runner.spoken.from_file import FromFile
    from facilitator.runner.spoken.live import Live

    on_wake = stream.woke if options.json else lambda: None
    talk = stack.enter_context(Conversation(host, gate, live=not options.audio_in, on_wake=on_wake))
    if options.audio_in:
        return stack.enter_context(FromFile(talk, options.audio_in, options.audio_out)).run
    return stack.enter_context(Live(talk, patient=patient)).run


def _enter(gate: Gate, enter: Enter) -> list[Line]:
    """After a crash it goes back to where the table was, paused, and gives the line that says so."""
    name = supervisor.restarted_in()
    response = gate.deliver(enter if name is None else Enter(Reopen(name) if name else None, paused=True))
    for trouble in response.troubles:
        print(f"facilitator: {trouble}", file=sys.stderr)
    return [] if name is None else [say("fault.crashed")]


def _unknown_settings() -> list[Line]:
    names = [f'"{name}"' for name in unknown_settings()]
    if names:
        print(f"facilitator: Unknown in the settings, so left out: {', '.join(names)}", file=sys.stderr)
    return [say("setting.unknown", names=listed(names[:3], "or"))] if names else []


def _note_changes(gate: Gate) -> Callable[[Response], None]:
    def outlet(response: Response) -> None:
        if response.forget:
            supervisor.note_game(gate.snapshot.save or "")

    return outlet
