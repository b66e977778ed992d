"""The book's "Ending the game": one last question, for everyone."""

from facilitator.core.phases import OVER, Move, Phase
from facilitator.games.ground_itself import events
from facilitator.games.ground_itself.data import say
from facilitator.games.ground_itself.place import present_question
from facilitator.games.kit.endings import END_AT_ONCE, end_game, over

BY_AGREEMENT = Move(lambda _: [events.ClosingAsked()], to="closing")

CLOSING = Phase(
    "closing",
    when=lambda place: place.closing,
    asks=lambda place: [say("closing.together"), *present_question(place), say("closing.finish")],
    moves={"next": Move(end_game, to=OVER, offers="we're finished")},
    skip=Move(lambda place: [events.QuestionSkipped(), *end_game(place)], to=OVER),
    end=END_AT_ONCE,
)

FAREWELL = over(say("over"))
