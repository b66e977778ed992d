"""Putting a question to the table, and letting one go."""

from collections.abc import Callable

from facilitator.core.lines import Line, Lines, Seat, Value, line
from facilitator.core.phases import Doings, Explanation, Leads, Move, Talk, in_order

from . import events
from .data import say
from .place import Place
from .questions import QUESTIONS


def present_question(place: Place) -> Lines:
    yield line(place.wording(place.moment.question))
    if QUESTIONS[place.moment.question].people and place.table.options["uninhabited"] == "on":
        yield say("uninhabited")
    if all(moment.skipped for moment in place.moments[:-1]):
        yield say("hint.loosely")


def answering(place: Place) -> Talk:
    question = place.moment.question
    return talk_of(line(place.wording(question)), place.turn or None, QUESTIONS[question].title)


def talk_of(question: Line, seat: int | None, title: Value) -> Talk:
    if seat is None:
        return Talk(question, None, say("recalled.everyone", title=title))
    return Talk(question, seat, say("recalled.player", player=Seat(seat), title=title))


ABOUT_THE_QUESTION: dict[str, Explanation] = {
    "example": lambda place: [say("for_example", example=QUESTIONS[place.moment.question].example)],
    "meaning": lambda place: [line(QUESTIONS[place.moment.question].meaning)],
}


def unanswered(then: Callable[[Place], Doings], to: Leads) -> Move:
    """A skip, which also keeps the question out of the recap."""
    return Move(in_order(events.QuestionSkipped(), then), to)
