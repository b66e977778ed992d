"""Timelines: every player is Jamie Titor, inventor of time travel, and has something to put right."""

from facilitator.core.events import events_in
from facilitator.core.game import Game
from facilitator.core.phases import Phases, phases_in, replies_in
from facilitator.games.kit import endings, turns
from facilitator.games.kit.guidance import how_to_play

from . import commands, ending, events, history, jamies, opening, regrets, ripples, trips, views
from .data import PHRASES, say
from .screen import SCREEN

GAME = Game(
    id="timelines",
    title="Timelines",
    credit="a game of time travel and regret",
    names=("timelines", "time lines", "timeline"),
    players=range(3, 6),
    about="You are all one time traveller, acting out old regrets and going back to mend them. "
    "It takes about two hours.",
    phrases=PHRASES,
    script=say,
    start=history.History,
    events=events_in(events, turns, endings),
    apply=history.apply,
    phases=Phases(phases_in(opening, regrets, jamies, trips, ripples, ending), ending.BY_AGREEMENT),
    commands=replies_in(commands) | how_to_play(PHRASES),
    taken_back=commands.taken_back,
    keepsakes=views.keepsakes,
    public=views.public,
    picture=views.picture,
    screen=SCREEN,
    chronicle=views.chronicle,
    afterword=views.afterword,
)
