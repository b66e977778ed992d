"""The name that the place has in each cycle. Settling it begins the cycle."""

from facilitator.core.phases import STORY, Doings, Move, Phase, nothing, why_not

from . import events
from .asking import ABOUT_THE_QUESTION, answering, present_question, unanswered
from .data import say
from .number_cards import NEXT_CARD, next_turn
from .place import Place
from .questions import CHANGES


def name(place: Place, story: int) -> Doings:
    yield events.PlaceNamed(len(place.cycles), story)
    if len(place.cycles) == 1:
        yield say("cycle.first_own" if place.own_cards else "cycle.first")
    yield from next_turn(place)


NAMING = Phase(
    "naming",
    when=lambda place: place.established,
    asks=lambda place: say("naming.first" if len(place.cycles) == 1 else "naming.again"),
    moves={STORY: Move(name, to=NEXT_CARD)},
    skip=STORY,
    brief=True,
)


RENAMING = Phase(
    "renaming",
    when=lambda place: place.changes_asked == len(CHANGES),  # it is the last of them
    asks=lambda place: [*present_question(place), say("changes.name")],
    moves={
        "same_name": Move(next_turn, to=NEXT_CARD, offers="same name"),
        "new_name": Move(nothing, to="naming", offers="new name"),
    },
    skip=unanswered(next_turn, to=NEXT_CARD),
    out_of_turn=why_not(say("changes.name"), "next"),
    talk=answering,
    commands=ABOUT_THE_QUESTION,
)
