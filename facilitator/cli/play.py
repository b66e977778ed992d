"""Starting a game: joins the stage, the host, and the ways in and out that the flags ask for."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace

from facilitator.cli import page, supervisor
from facilitator.cli.options import flagged, settings_for
from facilitator.core.errors import UserError
from facilitator.games import find_game
from facilitator.host.data import say
from facilitator.host.host import Host
from facilitator.host.response import Response
from facilitator.host.stage import Plan, Stage
from facilitator.runner.desk import Desk
from facilitator.runner.terminal.output import EventStream, PlainLines
from facilitator.runner.terminal.typed_lines import play_typed
from facilitator.table.players import checked_names
from facilitator.table.reply import Reply

# Something that runs beside the game for as long as it lasts, such as the page.
Attachment = Callable[[Desk, Namespace], AbstractContextManager[object]]


def new_game(options: Namespace) -> None:
    game = find_game(options.game)
    if options.players is not None:
        checked_names(game, _names(options))
    for name in options.game_options.keys() - {"dice", "cards", *game.phrases.options}:
        raise UserError(f"{game.title} has no option --{name.replace('_', '-')}.")
    run(options, lambda stage: stage.begin(game))


def resume(options: Namespace) -> None:
    if options.players is not None or options.seed is not None:
        raise UserError("A saved game has its own players and seed. Leave out --players and --seed.")
    run(options, lambda stage: stage.resume(options.save))


def from_lobby(options: Namespace) -> None:
    run(options, Stage.enter_lobby)


def run(
    options: Namespace,
    enter: Callable[[Stage], Reply],
    attachments: Sequence[Attachment] = (),
    *,
    patient: bool = False,
) -> None:
    """`patient` waits for a sound card that is not there yet, where anyone else gets an error."""
    if options.text and (options.audio_in or options.audio_out):
        raise UserError("--text uses no sound. Leave out --audio-in and --audio-out, or leave out --text.")
    if options.audio_out and not options.audio_in:
        raise UserError("--audio-out follows a recording's clock, so it needs --audio-in.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    supervisor.leave_with_supervisor()

    stage = Stage(Plan(options.seed, _names(options), options.game_options))
    host = Host(stage, settings_for(options), spoken=not options.text)
    desk, stream = Desk(host), EventStream()
    host.outlets += [stream if options.json else PlainLines(echo=host.spoken), _note_changes(stage)]
    with ExitStack() as stack:
        stack.callback(stage.close)
        # Whatever can fail does so before a save is made.
        loop = _loop(desk, stream, options, stack, patient)
        for attach in (page.attach, *attachments):
            stack.enter_context(attach(desk, options))
        opening = _enter(stage, enter)
        host.adopt_watchwords(flagged(options))
        supervisor.note_game(stage.session.save.name if stage.session else "")
        if stage.session and stage.session.mended:
            print(f"facilitator: {stage.session.mended}", file=sys.stderr)
        if desk.prelude:
            desk.prelude(lambda *lines: host.open(replace(opening, lines=[*lines, *opening.lines])))
        else:
            host.open(opening)
        loop()


def _names(options: Namespace) -> list[str]:
    return [] if options.players is None else options.players.strip().removesuffix(",").split(",")


def _loop(
    desk: Desk, stream: EventStream, options: Namespace, stack: ExitStack, patient: bool
) -> Callable[[], None]:
    if options.text:
        return lambda: play_typed(desk)
    from facilitator.runner.spoken.conversation import Conversation
    from facilitator.runner.spoken.live import Live
    from facilitator.runner.spoken.recorded import Recorded

    talk = stack.enter_context(Conversation(desk, live=not options.audio_in))
    stream.clock = talk.clock
    if options.json:
        talk.on_wake = stream.woke
    if options.audio_in:
        return stack.enter_context(Recorded(talk, options.audio_in, options.audio_out)).run
    return stack.enter_context(Live(talk, patient=patient)).run


def _enter(stage: Stage, enter: Callable[[Stage], Reply]) -> Reply:
    name = supervisor.restarted_in()
    if name is None:
        return enter(stage)
    opening = stage.resume(name, paused=True) if name else stage.enter_lobby()
    return replace(opening, lines=[say("fault.crashed"), *opening.lines])


def _note_changes(stage: Stage) -> Callable[[Response], None]:
    def outlet(response: Response) -> None:
        if response.forget:
            supervisor.note_game(stage.session.save.name if stage.session else "")

    return outlet
