"""The book's "Time Corps Agent Green". Each arrival is a new iteration, who acts until they leave."""

from facilitator.core.phases import Doings

from .abilities import Ability, Fault, assess, disrupt, own_cards_downstream, write_card
from .characters import ARRIVES, GREEN, LEAVES, PALADIN, STORMWELL, character_of, number_of, plain_name
from .data import say
from .scene import Draft, Scene
from .stack import Card, Park

MOST_ITERATIONS = 3


def three_arrivals(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    return Fault("iterations") if draft.way == ARRIVES and scene.iterations >= MOST_ITERATIONS else None


def one_exit_each(scene: Scene, draft: Draft, park: Park) -> Fault | None:
    exits = [card for card in own_cards_downstream(scene, draft) if card.is_exit and card.face_up]
    if draft.way == LEAVES and exits:
        return Fault("left", {"who": plain_name(draft.actor), "card": exits[0].number})
    return None


JUMP = Ability(
    "jump",
    needs=("way", "position", "iteration", "subtle"),
    does=write_card,
    ways={"arrive": ARRIVES, "leave": LEAVES},
    limit=three_arrivals,
    placement=one_exit_each,
)


def kill(scene: Scene, draft: Draft) -> Doings:
    yield from write_card(scene, draft, *([say("warn.ancestor")] if PALADIN in draft.targets else []))
    card = scene.card(scene.deed.card)
    yield from disrupt(scene, len(card.targets), "death", card.number)


USE_FORCE = Ability(
    "use_force",
    needs=("position", "iteration", "targets", "subtle"),
    does=kill,
    several=True,
    spares={STORMWELL: "out_of_reach"},
)

OVERPOWER = Ability("overpower", needs=("position", "iteration", "targets"), does=write_card)


def closed_loop(card: Card) -> str | None:
    """When Green tells the future to an earlier self."""
    selves = [number_of(target) for target in card.targets if character_of(target) == GREEN]
    return "closed_loop" if any(other < (card.iteration or 0) for other in selves) else None


FUTURESPLAIN = Ability(
    "futuresplain", needs=("position", "iteration", "targets"), does=write_card, edit_cost=closed_loop
)

ASSESS = Ability("assess", needs=("position", "iteration"), does=assess, described=False, may_close_loop=True)

SHEET = (JUMP, USE_FORCE, OVERPOWER, FUTURESPLAIN, ASSESS)
