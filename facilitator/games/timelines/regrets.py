"""The book's "What is the Timeline?" and "Let's Start Playing!": writing an event, and playing it.

Each player writes a Regret at the start. A scene that is added between trips goes the same way.
"""

from facilitator.core import numbers
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Lines, Story
from facilitator.core.phases import STORY, Doings, Move, Phase, Talk, in_order, nothing
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import EVERYONE, addressed, covering

from . import events, years
from .data import say
from .history import History
from .naming import called, capital, in_print, read_out
from .rounds import NEIGHBOUR_HAS_FLOOR, THIS_TURN, back_to_the_turn, give_floor, owner

MOST_EVENTS = 20
SIDES = [Offer("order", f"{side} it", slots={"order": side}) for side in ("before", "after")]

PLACED = ("title", "same_year", "scene")
PLAYED = ("scene", "first_player", *THIS_TURN)
DROPPED = ("title", *PLAYED)


def next_regret(history: History) -> Doings:
    waiting = [seat for seat in history.table.seats.round_from(EVERYONE) if seat not in history.authors]
    return [events.TitleAsked(waiting[0])] if waiting and history.setting_up else next_scene(history)


def add_scene(history: History) -> Doings:
    if not has_room(history):
        raise Refusal(say("refuse.full", most=MOST_EVENTS))
    yield events.TitleAsked(history.turn)


def has_room(history: History) -> bool:
    return len(history.timeline) < MOST_EVENTS


def ask_for_title(history: History) -> Lines:
    key = "scene_title" if not history.setting_up else "another" if history.cards else "title"
    yield say(f"regrets.{key}", player=addressed(history))


def kind_of_event(history: History) -> str:
    return "regret" if history.setting_up else "added"


def give_title(history: History, story: int) -> Doings:
    yield events.EventTitled(len(history.cards) + 1, story, history.turn, regret=history.setting_up)


def drop_draft(history: History) -> Doings:
    yield from (events.DraftDropped(), say("regrets.dropped"))
    yield from next_regret(history)


def drop_if_absent(history: History) -> Doings:
    return give_floor(history) if history.table.seats.plays(owner(history)) else drop_draft(history)


TITLE = Phase(
    "title",
    when=lambda history: history.titling,
    asks=ask_for_title,
    moves={STORY: Move(give_title, to="year")},
    skip=Move(drop_draft, to=DROPPED),
    adjust=Move(drop_if_absent, to=DROPPED),
    commands=guidance(say, lambda history: f"title.{kind_of_event(history)}"),
)


def hear_year(history: History, intent: Intent) -> Doings:
    yield events.YearHeard(years.given(intent))


YEAR = Phase(
    "year",
    asks=say("regrets.year"),
    moves={"year": Move(hear_year, to="year_check", offers=years.EXAMPLES, answer=True)},
    skip=TITLE.skip,
    suggests=years.named_in,
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=years.NOT_A_YEAR,
)


def accept_year(history: History) -> Doings:
    return place_from(history, sum(card.year < history.year_heard for card in history.timeline))


def place_from(history: History, position: int) -> Doings:
    """There, unless another event of the same year is there. Then its author says which came first."""
    taken = position < len(history.timeline) and history.timeline[position].year == history.year_heard
    return [events.OrderAsked(position)] if taken else place(history, position)


def place(history: History, position: int) -> Doings:
    number = len(history.cards)
    yield events.EventPlaced(number, history.year_heard, position)
    if not history.setting_up:
        yield say("regrets.placed", number=number)
    yield from next_regret(history)


YEAR_CHECK = Phase(
    "year_check",
    asks=lambda history: say("regrets.check", year=capital(numbers.year(history.year_heard))),
    moves={
        "yes": Move(accept_year, to=PLACED, offers="correct", answer=True),
        "no": Move(in_order(events.YearHeard(None)), to="year", offers="wrong year", answer=True),
        "year": Move(hear_year, answer=True),
    },
    skip="yes",
    adjust=NEIGHBOUR_HAS_FLOOR,
    out_of_turn=years.NOT_A_YEAR,
)


def put_in_order(history: History, order: str = "after") -> Doings:
    assert history.rival
    position = history.timeline.index(history.rival)
    return place(history, position) if order == "before" else place_from(history, position + 1)


SAME_YEAR = Phase(
    "same_year",
    when=lambda history: history.rival,
    asks=lambda history: [say("regrets.rival", story=Story(history.rival.story)), say("regrets.order")],
    moves={"order": Move(put_in_order, to=PLACED, offers=SIDES, answer=True)},
    skip="order",
    adjust=NEIGHBOUR_HAS_FLOOR,
    detour=True,
)

# Events are played earliest first. The author controls the scene, and declares its outcome beforehand.


def next_scene(history: History) -> Doings:
    if card := next((card for card in history.timeline if not card.played), None):
        yield events.EventStaged(card.number, covering(history, card.author))
    elif history.setting_up:
        yield events.FloorGiven(None)
    else:
        yield from back_to_the_turn(history)


def set_the_scene(history: History) -> Lines:
    assert history.staged
    yield read_out(history, history.staged)
    yield say("scene.regret" if history.staged.regret else "scene.added", player=addressed(history))
    yield say("scene.ending")


def acting(history: History) -> Talk:
    assert history.staged
    year, event = in_print(history, history.staged), called(history, history.staged)
    return Talk(say("talk.scene", year=year), recalled=say("recalled.scene", event=event))


def close_scene(history: History, story: int | None = None) -> Doings:
    assert history.staged
    yield events.EventPlayed(history.staged.number, story)
    yield from next_scene(history)


SCENE = Phase(
    "scene",
    when=lambda history: history.staged,
    asks=set_the_scene,
    moves={"next": Move(nothing, to="details", offers="the scene is over")},
    skip=Move(close_scene, to=PLAYED),
    talk=acting,
    commands=guidance(say, lambda history: f"scene.{kind_of_event(history)}"),
    adjust=NEIGHBOUR_HAS_FLOOR,
)

DETAILS = Phase(
    "details",
    asks=say("scene.details"),
    moves={STORY: Move(close_scene, to=PLAYED)},
    skip=STORY,
    adjust=NEIGHBOUR_HAS_FLOOR,
)
