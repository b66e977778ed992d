"""Where each ability may be used, and which rule stops it elsewhere."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from facilitator.core.lines import Value
from facilitator.games.palimpsest.characters import (
    ARRIVES,
    CROSSINGS,
    DESCRIBES,
    GREEN,
    LEAVES,
    MOST_ITERATIONS,
    PALADIN,
    STORMWELL,
    ability_name,
    actor_id,
    character_of,
    full_name,
    iteration_id,
    plain_name,
)
from facilitator.games.palimpsest.plans import Plan
from facilitator.games.palimpsest.scene import Scene
from facilitator.games.palimpsest.stack import MOST_CARDS, Card, Park, parks


@dataclass(frozen=True)
class Fault:
    rule: str  # stored when it is overruled; `lines.yaml` words it under `rule`
    values: dict[str, Value] = field(default_factory=dict)
    firm: bool = False  # the move would mean nothing, so the table cannot overrule it


class Referee:
    """Judges one character's plans against the stack as it stands."""

    def __init__(self, scene: Scene, character: str, lenient: bool = False) -> None:
        self._scene = scene
        self._stack = scene.stack
        self._character = character
        self._lenient = lenient
        self.parks = parks(scene.stack, scene.cast)
        self._ever_present = {person for park in self.parks for person in park.present}
        self._tests: tuple[Callable[[Plan], Fault | None], ...] = (
            self._held,
            self._room,
            self._presence,
            self._placement,
            self._freedom,
            self._targets,
        )

    def judge(self, plan: Plan) -> tuple[list[Plan], list[Fault]]:
        """Every legal way to place the plan, and the rules that had to be waived. Or none, and why not."""
        plans, faults = list(self._placings(plan)), []
        for test in self._tests:
            if passed := [each for each in plans if test(each) is None]:
                plans = passed
            elif fault := test(plans[-1]):
                if fault.firm or not self._lenient:
                    return [], [fault]
                faults.append(fault)
        return plans, faults

    def legal(self, plan: Plan) -> list[Plan]:
        return self.judge(plan)[0]

    def fits(self, plan: Plan) -> bool:
        """Whether there is any placing that breaks no rule. Asked at every prompt, so it stops early."""
        entered = any(character_of(person) == self._character for person in self._ever_present)
        way = plan.way or (ARRIVES if plan.ability in CROSSINGS else None)
        if not entered and needs_presence(self._character, plan.ability, way):
            return False
        return any(not any(test(each) for test in self._tests) for each in self._placings(plan))

    def usable(self) -> Iterator[str]:
        return (ability for ability in self._scene.abilities[self._character] if self.fits(Plan(ability)))

    def park(self, plan: Plan) -> Park:
        return self.parks[plan.position or 0]

    def _placings(self, plan: Plan) -> Iterator[Plan]:
        if plan.ability in ("infer", "delay"):
            for position, card in enumerate(self._stack):
                if plan.card in (None, card.number):
                    yield replace(plan, card=card.number, position=position)
            return
        ways = (LEAVES, ARRIVES) if plan.ability in CROSSINGS and plan.way is None else (plan.way,)
        for way in ways:
            iterations = self._iterations(plan, way)
            for position in range(len(self.parks)) if plan.position is None else [plan.position]:
                for iteration in iterations:
                    targets = tuple(self._meant(target, position, iteration) for target in plan.targets)
                    yield Plan(plan.ability, way, position, iteration, targets, subtle=plan.subtle)

    def _iterations(self, plan: Plan, way: str | None) -> list[int | None]:
        if self._character != GREEN:
            return [None]
        if way == ARRIVES:
            return [self._scene.iterations + 1]
        return [plan.iteration] if plan.iteration else list(range(1, max(self._scene.iterations, 1) + 1))

    def _meant(self, target: str, position: int, acting: int | None) -> str:
        """A bare "Green" is the latest iteration who is there, other than the one who acts."""
        if target != GREEN:
            return target
        park = self.parks[position]
        others = [iteration_id(n) for n in range(self._scene.iterations, 0, -1) if n != acting]
        there = [other for other in others if other in park.present and other not in park.dead]
        return (there or others or [iteration_id(1)])[0]

    def _actor(self, plan: Plan) -> str:
        return actor_id(self._character, plan.iteration)

    def _own(self, plan: Plan) -> list[Card]:
        return [card for card in self._stack if card.actor == self._actor(plan)]

    def _held(self, plan: Plan) -> Fault | None:
        if plan.ability not in self._scene.abilities[self._character]:
            return Fault("lost", {"who": full_name(self._character), "ability": ability_name(plan.ability)})
        if plan.way == ARRIVES and (plan.iteration or 0) > MOST_ITERATIONS:
            return Fault("iterations")
        assessing = self._character == STORMWELL and plan.ability == "assess"
        if assessing and any(card.ability == "assess" for card in self._own(plan)):
            return Fault("assessed")
        return None

    def _room(self, plan: Plan) -> Fault | None:
        if plan.ability != "infer" and len(self._stack) >= MOST_CARDS:
            return Fault("stack_full", {"most": MOST_CARDS}, firm=True)
        if plan.card is None:
            return None
        card = self._scene.card(plan.card)
        if plan.ability == "infer" and not card.face_up:
            return Fault("face_down", {"card": card.number}, firm=True)
        room = len(self._stack) - 1 - (plan.position or 0)
        if plan.ability == "delay" and room < (plan.distance or 1):
            return Fault("too_far" if room else "last_card", {"card": card.number, "room": room}, firm=True)
        return None

    def _presence(self, plan: Plan) -> Fault | None:
        actor = self._actor(plan)
        if not needs_presence(self._character, plan.ability, plan.way) or actor in self.park(plan).present:
            return None
        values: dict[str, Value] = {"who": plain_name(actor), "ability": ability_name(plan.ability)}
        return Fault("no_host" if actor == STORMWELL else "absent", values)

    def _placement(self, plan: Plan) -> Fault | None:
        position = plan.position or 0
        later = [card for card in self._stack[position:] if card.actor == self._actor(plan)]
        match plan.ability:
            case "jump" if plan.way == LEAVES:
                if exits := [card for card in later if card.is_exit and card.face_up]:
                    return Fault("left", {"who": plain_name(self._actor(plan)), "card": exits[0].number})
            case "change_lanes":
                if crossings := [card for card in later if card.ability == "change_lanes"]:
                    return Fault("lanes", {"card": crossings[-1].number})
                if plan.way == ARRIVES and PALADIN in self.park(plan).present:
                    return Fault("already_here")
            case "project":
                projections = (card for card in later if card.ability == "project" and card.face_up)
                if other := self.park(plan).projection or next(projections, None):
                    return Fault("overlap", {"card": other.number})
            case "hang_up":
                turns = [card for card in later if card.ability in ("project", "hang_up") and card.face_up]
                if turns and turns[0].ability == "hang_up":
                    return Fault("hung_up", {"card": turns[0].number})
            case "convince" if plan.way == DESCRIBES:
                if not any(card.face_up and card.crossed_out for card in self._stack[:position]):
                    return Fault("nothing_crossed_out")
            case "delay" if self._stack[position].is_exit:
                return Fault("exit", {"card": self._stack[position].number})
            case "infer" if self._scene.is_full(self._stack[position]):
                return Fault("full", {"card": self._stack[position].number})
            case "assess" if self._character == STORMWELL and position < len(self._stack):
                return Fault("assess_last")
        return None

    def _freedom(self, plan: Plan) -> Fault | None:
        if not can_be_stopped(self._character, plan.ability):
            return None
        park, actor = self.park(plan), self._actor(plan)
        bodies = [actor]
        if actor == STORMWELL and park.host and character_of(park.host) and plan.ability != "hang_up":
            bodies.append(park.host)
        return next(filter(None, (hindrance(park, body) for body in bodies)), None)

    def _targets(self, plan: Plan) -> Fault | None:
        park = self.park(plan)
        for target in filter(character_of, plan.targets):
            who: dict[str, Value] = {"who": plain_name(target)}
            if plan.ability == "send_our_version":
                return Fault("no_copy")
            if target == self._actor(plan):
                return Fault("self", firm=True)
            if target == STORMWELL and plan.ability == "use_force":
                return Fault("out_of_reach")
            if target in park.dead:
                return hindrance(park, target)
            if target not in park.present:
                return Fault("target_absent", who)
        return None


def can_be_stopped(character: str, ability: str | None) -> bool:
    return ability not in ("infer", "send_our_version") and (character, ability) != (STORMWELL, "assess")


def needs_presence(character: str, ability: str | None, way: str | None) -> bool:
    return can_be_stopped(character, ability) and way != ARRIVES and ability != "project"


def hindrance(park: Park, person: str) -> Fault | None:
    if person in park.dead:
        return Fault("dead", {"who": plain_name(person), "card": park.dead[person]})
    if hold := park.stopped(person):
        rule = "overpowered" if hold.ability == "overpower" else "disabled"
        return Fault(rule, {"who": plain_name(person), "card": hold.number})
    return None
