"""Palimpsest, by Paul Beakley: three time travellers fight over five minutes in a park."""

from facilitator.core.events import events_in
from facilitator.core.game import Game
from facilitator.core.phases import Phases, phases_in, replies_in
from facilitator.games.kit import endings, turns
from facilitator.games.kit.guidance import how_to_play

from . import changes, commands, drafting, endgame, events, margins, opening, read_through, scene, views
from .data import PHRASES, say
from .screen import SCREEN
from .sheets import SHEETS
from .stack import OPENING

_PHASES = map(margins.open_to_additions, phases_in(opening, drafting, read_through, changes, endgame))

GAME = Game(
    id="palimpsest",
    title="Palimpsest",
    credit="by Paul Beakley",
    names=("palimpsest", "the park", "the park game"),
    players=range(3, 4),
    about="Rival time travellers rewrite a few minutes in a park, which end in a death. "
    "It has the most rules, and takes an hour or two.",
    phrases=PHRASES,
    script=say,
    preset=OPENING,
    start=lambda table: scene.Scene(table, {who: list(sheet) for who, sheet in SHEETS.items()}),
    events=events_in(events, turns, endings),
    apply=scene.apply,
    phases=Phases([*_PHASES, margins.ADDING], endgame.BY_AGREEMENT),
    commands=replies_in(commands) | how_to_play(PHRASES) | commands.ELSEWHERE,
    out_of_turn=commands.out_of_turn,
    switching=commands.switching,
    taken_back=commands.taken_back,
    lists=margins.targets,
    keepsakes=views.keepsakes,
    public=views.public,
    picture=views.picture,
    screen=SCREEN,
    chronicle=views.chronicle,
    afterword=views.afterword,
)
