"""What an ability is, and what they have in common: writing a card, subtle cards, and Disruption."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from facilitator.core.lines import Line, Lines, Value
from facilitator.core.phases import Doings

from . import events
from .characters import ARRIVES, BYSTANDER, SPEECH, cast_id, plain_name
from .data import say
from .labels import between, cards_named, label
from .scene import Draft, Scene
from .stack import Card, Park, parks, unnoticed

UNSEEN = ("assess", "send_our_version")  # these show nobody that their user is in the park


@dataclass(frozen=True)
class Fault:
    rule: str  # stored when it is overruled; `lines.yaml` words it under `rule`
    values: dict[str, Value] = field(default_factory=dict)
    firm: bool = False  # the move would mean nothing, so the table cannot overrule it


Rule = Callable[[Scene, Draft, Park], Fault | None]  # the park is as it stands at the draft's position


def _no_rule(scene: Scene, draft: Draft, park: Park) -> None:
    return None


@dataclass(frozen=True)
class Ability:
    name: str
    needs: tuple[str, ...]  # the fields of a Draft, in the order that the box asks for them
    does: Callable[[Scene, Draft], Doings]
    ways: Mapping[str, str | None] = field(default_factory=dict)  # its moves, if it has more than one
    in_person: bool = True  # its user must be in the park at that point, unless arriving
    stoppable: bool = True  # by being dead, overpowered or disabled
    limit: Rule = _no_rule  # on how often it is used
    room: Rule = _no_rule  # whether the stack leaves room for it
    placement: Rule = _no_rule  # where in the stack it may go
    spares: Mapping[str, str] = field(default_factory=dict)  # characters out of its reach, each with the rule
    several: bool = False  # it takes more than one target
    copies: bool = False  # its target is an original, which may be a thing and need not be there
    adds_card: bool = True
    described: bool = True  # False where the card's label says it all
    edit_cost: Callable[[Card], str | None] = lambda card: None  # the cause, where each card edited costs one
    may_close_loop: bool = False  # only the table can tell, so the box asks after each edit

    @property
    def openings(self) -> Mapping[str, str | None]:
        """The moves that are offered for it, each with its way."""
        return self.ways or {self.name: None}

    def needs_presence(self, way: str | None) -> bool:
        return self.in_person and way != ARRIVES


def own_cards_downstream(scene: Scene, draft: Draft) -> list[Card]:
    return [card for card in scene.stack[draft.at :] if card.actor == draft.actor]


def hindrance(park: Park, who: str) -> Fault | None:
    if who in park.dead:
        return Fault("dead", {"who": plain_name(who), "card": park.dead[who]})
    if hold := park.stopped(who):
        rule = "overpowered" if hold.ability == "overpower" else "disabled"
        return Fault(rule, {"who": plain_name(who), "card": hold.number})
    return None


def disrupt(scene: Scene, amount: int, cause: str, card: int | None = None) -> Doings:
    yield events.DisruptionAdded(amount, cause, card)
    yield say("news.disruption", total=scene.disruption)


def add_card(scene: Scene, draft: Draft, introduce: bool = True) -> Doings:
    """With `introduce`, each bystander among its targets joins the cast."""
    number, targets = len(scene.stack) + 1, list(dict.fromkeys(draft.targets))
    yield events.AbilityUsed(draft.character, draft.ability, number)
    if introduce:
        targets = [target for target in targets if target != BYSTANDER]
        for _ in range(draft.targets.count(BYSTANDER)):
            targets.append(cast_id(len(scene.cast) + 1))
            yield events.PersonAdded(targets[-1])
    what = draft.character, draft.ability, draft.way, draft.iteration
    yield events.CardAdded(number, draft.at, *what, tuple(targets), bool(draft.subtle), draft.card)
    named = label(scene, scene.card(number))
    yield say("card.placed", card=number, label=named, between=between(scene, number))


def write_card(scene: Scene, draft: Draft, *remarks: Line, through_host: bool = False) -> Doings:
    """Add it, and say what the table should know. About the cast the box warns, and never refuses."""
    yield from add_card(scene, draft)
    card, park = scene.card(scene.deed.card), parks(scene.stack, scene.cast)[draft.at]
    involved = dict.fromkeys([*card.targets, park.host if through_host else None])
    for who in (who for who in involved if who and who in scene.cast):
        if fault := hindrance(park, who):
            yield say(f"warn.{fault.rule}", **fault.values)
        elif who not in park.present:
            yield say("warn.absent", who=plain_name(who))
    yield from remarks
    if [other for other in scene.stack if _talks_to_cast(scene, other)] == [card]:
        yield say("first.voices")
    if _crowded(scene.stack) and not _crowded(_older(scene)):
        yield say("first.speech")
    yield from list(unseen_targets(scene)) or not_noticed_here(scene)


def unseen_targets(scene: Scene) -> Lines:
    """Those whom the writer could know to be there only from subtle cards. The table judges that."""
    card, hidden = scene.card(scene.deed.card), subtle_upstream(scene)
    upstream = [other for other in scene.stack[: scene.position(card.number)] if other.face_up]
    for target in card.targets:
        signs: list[Card] = []
        for other in upstream:
            if other.actor == target and other.is_entrance:
                signs = [other]
            elif signs and target in (other.actor, *other.targets) and other.ability not in UNSEEN:
                signs.append(other)
        if signs and all(sign in hidden for sign in signs):
            cards = cards_named(sign.number for sign in signs)
            yield say("assess.unseen", who=plain_name(str(card.actor)), whom=plain_name(target), cards=cards)


def not_noticed_here(scene: Scene) -> Lines:
    """Subtle cards that are unnoticed everywhere were named as the turn began."""
    card, known = scene.card(scene.deed.card), unnoticed(_older(scene), scene.character)
    if numbers := [other.number for other in subtle_upstream(scene) if other not in known]:
        yield say("assess.not_here", who=plain_name(str(card.actor)), cards=cards_named(numbers))


def subtle_upstream(scene: Scene) -> list[Card]:
    """Those that the writer of this turn's card had not noticed, up to that card."""
    card = scene.card(scene.deed.card)
    return unnoticed(_older(scene), scene.deed.character, card.iteration, scene.position(card.number))


def assess(scene: Scene, draft: Draft) -> Doings:
    """Green's and Paladin's. From there on, they can act on the subtle cards upstream."""
    yield from add_card(scene, draft)
    found = [card.number for card in subtle_upstream(scene)]
    yield say("assess.found", cards=cards_named(found)) if found else say("assess.nothing")


def _older(scene: Scene) -> list[Card]:
    return [card for card in scene.stack if card.number != scene.deed.card]


def _talks_to_cast(scene: Scene, card: Card) -> bool:
    return card.ability in SPEECH and any(target in scene.cast for target in card.targets)


def _crowded(stack: Sequence[Card]) -> bool:
    """Whether more than one player has come into the scene."""
    return len({card.character for card in stack if card.is_entrance}) > 1
