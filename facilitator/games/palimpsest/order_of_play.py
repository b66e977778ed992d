"""The book's "Order of Play": whose turn is next, passing, cutting in, and absences."""

from facilitator.core.intents import Intent, Offer, Offers
from facilitator.core.phases import Doings, Move
from facilitator.games.kit.turns import TurnCovered, covering, has_left, whole_table

from . import events
from .abilities import disrupt
from .characters import CHARACTERS, full_name, plain_name
from .data import refusal, say
from .labels import character_meant
from .referee import Referee
from .scene import Scene

NEXT_TURN = ("final", "choosing")


def following(scene: Scene, begun: bool) -> str | None:
    """For the briefs and the goals, which go once through the characters whose players are here."""
    done = CHARACTERS.index(scene.character) + 1 if begun else 0
    return next(filter(scene.plays, CHARACTERS[done:]), None)


def next_turn(scene: Scene) -> Doings:
    return turn_from(scene, scene.order.index(scene.character) + 1)


def turn_from(scene: Scene, place: int) -> Doings:
    """A character with no abilities is passed over. When nobody can act, the timeline locks."""
    order, referee = scene.order[place:] + scene.order[:place], Referee(scene)
    able = [character for character in order if any(referee.usable(character))]
    if not able:
        yield from (events.TimelineLocked("abilities"), say("end.spent"))
        return
    # If only absent players can still act, a neighbour is handed their turn, and the game goes on.
    waiting = [character for character in order if scene.abilities[character] and scene.plays(character)]
    character = waiting[0] if any(map(scene.plays, able)) else able[0]
    yield events.TurnBegan(character, covering(scene, scene.seat_of[character]))


def pass_turn(scene: Scene) -> Doings:
    yield events.Passed(scene.character)
    yield from next_turn(scene)


def cannot_cut_in(scene: Scene, character: str) -> str | None:
    if character == scene.character:
        return "own_turn"
    if not scene.abilities[character]:
        return "spent"
    return None if scene.plays(character) else "away"


def cut_ins(scene: Scene) -> Offers:
    place = scene.order.index(scene.character)
    waiting = [who for who in scene.order[place:] + scene.order[:place] if not cannot_cut_in(scene, who)]
    for who in waiting:
        yield Offer("cut_in", f"{plain_name(who)} cuts in", aside=who != waiting[0], slots={"character": who})


def cut_in(scene: Scene, intent: Intent) -> Doings:
    """For one Disruption, they go just ahead of the player whom they interrupt, for good."""
    if not intent.slots:
        raise refusal("who_cuts_in", who=full_name(scene.order[scene.order.index(scene.character) - 1]))
    character = character_meant(scene, intent)
    if reason := cannot_cut_in(scene, character):
        raise refusal(reason, who=full_name(character))
    yield events.OrderJumped(character, scene.character)
    yield say("cut_in", who=full_name(character), other=full_name(scene.character))
    yield from disrupt(scene, 1, "order_jumped")
    yield events.TurnBegan(character, scene.seat_of[character])


def mind_absences(scene: Scene) -> Doings:
    """An edit that waits on an absent player is dropped. A turn passes on, unless its ability is used."""
    if whole_table(scene):
        return
    if (other := scene.query.consenting or scene.query.editor) and not scene.plays(other):
        yield events.QueryClosed()
    if has_left(scene) and not scene.now.acting:
        yield from next_turn(scene)
    elif (seat := covering(scene, scene.seat_of[scene.character])) != scene.turn:
        yield TurnCovered(seat)


NEIGHBOUR_FINISHES = Move(mind_absences)
