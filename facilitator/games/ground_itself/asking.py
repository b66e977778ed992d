"""Putting a question to the table, and letting one go."""

from collections.abc import Callable

from facilitator.core.lines import Lines, line
from facilitator.core.phases import Doings, Leads, Move, Talk, in_order

from . import events
from .data import say
from .place import Place
from .questions import QUESTIONS


def present_question(place: Place) -> Lines:
    yield line(place.wording(place.moment.question))
    if QUESTIONS[place.moment.question].people and place.table.options["uninhabited"] == "on":
        yield say("uninhabited")


def answering(place: Place) -> Talk:
    return Talk(line(place.wording(place.moment.question)), place.turn or None)


def unanswered(then: Callable[[Place], Doings], to: Leads) -> Move:
    """A skip, which also keeps the question out of the journal."""
    return Move(in_order(events.QuestionSkipped(), then), to)
