"""The Ground Itself, by Everest Pipkin: one place, seen across four cycles of time."""

from facilitator.core.events import events_in
from facilitator.core.game import Game
from facilitator.core.phases import Phases, phases_in, replies_in
from facilitator.games.kit import endings, turns
from facilitator.games.kit.guidance import how_to_play

from . import book, commands, establishing, events, naming, number_cards, place, setting, tens, views
from .data import PHRASES, say
from .screen import SCREEN

GAME = Game(
    id="ground-itself",
    title="The Ground Itself",
    credit="by Everest Pipkin",
    names=("the ground itself", "ground itself", "the ground"),
    players=range(2, 6),
    about="You invent one place, and tell its story as time leaps on. It takes two or three hours.",
    phrases=PHRASES,
    script=say,
    book_layout=book.LAYOUT,
    start=place.Place,
    events=events_in(events, turns, endings),
    apply=place.apply,
    phases=Phases(phases_in(setting, establishing, naming, number_cards, tens), tens.BY_AGREEMENT),
    commands=replies_in(commands) | how_to_play(PHRASES),
    switching=commands.switching,
    taken_back=commands.taken_back,
    keepsakes=views.keepsakes,
    public=lambda place: {"tens": place.tens},
    picture=views.picture,
    screen=SCREEN,
    chronicle=views.chronicle,
)
