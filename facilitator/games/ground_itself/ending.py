"""The book's "Ending the game": one last question, for everyone."""

from facilitator.core.phases import OVER, Move, Phase
from facilitator.games.kit.endings import END_AT_ONCE, end_game, over

from . import events
from .asking import answering, present_question, unanswered
from .data import say

BY_AGREEMENT = Move(lambda _: [events.ClosingAsked()], to="closing")

CLOSING = Phase(
    "closing",
    when=lambda place: place.closing,
    asks=lambda place: [say("closing.together"), *present_question(place), say("closing.finish")],
    moves={"next": Move(end_game, to=OVER, offers="we're finished")},
    skip=unanswered(end_game, to=OVER),
    talk=answering,
    end=END_AT_ONCE,
)

FAREWELL = over(say("over"))
