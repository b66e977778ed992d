"""The book leaves the ending open. Here it comes by agreement, with an epilogue for each Jamie."""

from facilitator.core.lines import Lines
from facilitator.core.phases import OVER, STORY, Doings, Move, Phase, in_order
from facilitator.games.kit.endings import end_game, over
from facilitator.games.kit.turns import addressed, covering

from . import events
from .data import say
from .history import History
from .jamies import ANY_JAMIE
from .naming import home
from .ripples import add_paradox
from .rounds import NEIGHBOUR_HAS_FLOOR, next_turn

NEXT_EPILOGUE = (OVER, "epilogue")
fall_quiet = in_order(end_game, say("epilogue.end"))


def next_epilogue(history: History) -> Doings:
    jamie = next((jamie for jamie in history.jamies if jamie.epilogue is None), None)
    if jamie is None:
        yield from fall_quiet(history)
        return
    yield events.EpilogueAsked(jamie.number, covering(history, jamie.player))
    if jamie.number == 1:
        yield say("epilogue.begin")


def stop_anywhere(history: History) -> Doings:
    """Once a trip has changed the past, its primes and its Paradox are owed."""
    if history.travelling and history.trip.changed:
        yield from (events.EventHeld(ripple.card.number, skipped=True) for ripple in history.trip.untold)
        yield from add_paradox(history)
    elif history.travelling:
        yield events.TripAbandoned()
    yield from next_epilogue(history)


BY_AGREEMENT = Move(stop_anywhere, to=NEXT_EPILOGUE)

ROUND_OVER = Phase(
    "round_over",
    when=lambda history: history.round_over,
    asks=lambda history: say("turn.round_over", round=history.rounds),
    moves={
        **ANY_JAMIE,
        "another_round": Move(next_turn, ("home_year", "keep_or_retire"), "another round", answer=True),
        "finish": Move(next_epilogue, to=NEXT_EPILOGUE, offers="finish the story", answer=True),
    },
    skip="another_round",
)


def ask_for_epilogue(history: History) -> Lines:
    jamie = history.closing
    assert jamie
    key = "epilogue.retired" if jamie.retired else "epilogue.ask"
    yield say(key, player=addressed(history), jamie=jamie.number, home=home(jamie))


def tell_epilogue(history: History, story: int) -> Doings:
    assert history.closing
    yield events.EpilogueTold(history.closing.number, story)
    yield from next_epilogue(history)


EPILOGUE = Phase(
    "epilogue",
    asks=ask_for_epilogue,
    moves={STORY: Move(tell_epilogue, to=NEXT_EPILOGUE)},
    skip=STORY,
    adjust=NEIGHBOUR_HAS_FLOOR,
    end=Move(fall_quiet, to=OVER),
)

QUIET = over()
