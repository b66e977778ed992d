"""Where an ability may be used, and which rule stops it elsewhere: the rules that all share, and its own."""

from collections.abc import Iterator
from dataclasses import replace

from facilitator.core.lines import Line, line, listed

from .abilities import Fault, hindrance
from .characters import ARRIVES, GREEN, LEAVES, STORMWELL, character_of, iteration_id, plain_name
from .data import PHRASES, say
from .labels import in_names, place_name
from .scene import Draft, Scene
from .sheets import ENTRANCES, SHEETS, ability_of
from .stack import MOST_CARDS, parks


class Referee:
    """Judges drafts against the stack as it stands. A lenient one waives what can be overruled."""

    def __init__(self, scene: Scene, lenient: bool = False) -> None:
        self._scene = scene
        self._lenient = lenient
        self.parks = parks(scene.stack, scene.cast)
        self._entered = {character_of(who) for who in set().union(*(park.present for park in self.parks))}
        self._tests = (self._held, self._room, self._presence, self._placement, self._freedom, self._targets)

    def judge(self, draft: Draft) -> tuple[list[Draft], list[Fault]]:
        """Every legal way to place the draft, and the rules that had to be waived. Or none, and why not."""
        placings, faults = list(self._placings(draft)), []
        for test in self._tests:
            if passed := [each for each in placings if test(each) is None]:
                placings = passed
            elif fault := test(placings[-1]):
                if fault.firm or not self._lenient:
                    return [], [fault]
                faults.append(fault)
        return placings, faults

    def legal(self, draft: Draft) -> list[Draft]:
        return self.judge(draft)[0]

    def fits(self, draft: Draft) -> bool:
        """Whether there is any placing that breaks no rule. Asked at every prompt, so it stops early."""
        ability = ability_of(draft)
        way = draft.way or (ARRIVES if "way" in ability.needs else None)
        if draft.character not in self._entered and ability.needs_presence(way):
            return False
        return any(not any(test(each) for test in self._tests) for each in self._placings(draft))

    def usable(self, character: str) -> Iterator[str]:
        return (each for each in self._scene.abilities[character] if self.fits(Draft(character, each)))

    def _placings(self, draft: Draft) -> Iterator[Draft]:
        needs = ability_of(draft).needs
        if "card" in needs:
            for position, card in enumerate(self._scene.stack):
                if draft.card in (None, card.number):
                    yield replace(draft, card=card.number, position=position)
            return
        for way in (LEAVES, ARRIVES) if "way" in needs and draft.way is None else (draft.way,):
            iterations = self._iterations(draft, way) if "iteration" in needs else [None]
            for position in range(len(self.parks)) if draft.position is None else [draft.position]:
                for iteration in iterations:
                    targets = tuple(self._meant(target, position, iteration) for target in draft.targets)
                    placed = way, position, iteration, targets
                    yield Draft(draft.character, draft.ability, *placed, subtle=draft.subtle)

    def _iterations(self, draft: Draft, way: str | None) -> list[int | None]:
        if way == ARRIVES:
            return [self._scene.iterations + 1]
        return [draft.iteration] if draft.iteration else list(range(1, max(self._scene.iterations, 1) + 1))

    def _meant(self, target: str, position: int, acting: int | None) -> str:
        """A bare "Green" is the latest iteration who is there, other than the one who acts."""
        if target != GREEN:
            return target
        park = self.parks[position]
        others = [iteration_id(n) for n in range(self._scene.iterations, 0, -1) if n != acting]
        there = [other for other in others if other in park.present and other not in park.dead]
        return (there or others or [iteration_id(1)])[0]

    def _held(self, draft: Draft) -> Fault | None:
        if draft.ability not in self._scene.abilities[draft.character]:
            return Fault("lost", in_names(draft.character, draft.ability))
        return ability_of(draft).limit(self._scene, draft, self.parks[draft.at])

    def _room(self, draft: Draft) -> Fault | None:
        if ability_of(draft).adds_card and len(self._scene.stack) >= MOST_CARDS:
            return Fault("stack_full", {"most": MOST_CARDS}, firm=True)
        return ability_of(draft).room(self._scene, draft, self.parks[draft.at])

    def _presence(self, draft: Draft) -> Fault | None:
        if not ability_of(draft).needs_presence(draft.way) or draft.actor in self.parks[draft.at].present:
            return None
        return Fault("no_host" if draft.actor == STORMWELL else "absent", {"who": plain_name(draft.actor)})

    def _placement(self, draft: Draft) -> Fault | None:
        return ability_of(draft).placement(self._scene, draft, self.parks[draft.at])

    def _freedom(self, draft: Draft) -> Fault | None:
        """What stops a player's character also stops Stormwell inside them, who can still hang up."""
        if not ability_of(draft).stoppable:
            return None
        park, bodies = self.parks[draft.at], [draft.actor]
        if draft.actor == STORMWELL and park.host and character_of(park.host) and draft.ability != "hang_up":
            bodies.append(park.host)
        return next(filter(None, (hindrance(park, body) for body in bodies)), None)

    def _targets(self, draft: Draft) -> Fault | None:
        park = self.parks[draft.at]
        for target in filter(character_of, draft.targets):
            if rule := ability_of(draft).spares.get(str(character_of(target))):
                return Fault(rule)
            if target == draft.actor:
                return Fault("self", firm=True)
            if target in park.dead:
                return hindrance(park, target)
            if target not in park.present:
                return Fault("target_absent", {"who": plain_name(target)})
        return None


def openings(scene: Scene, character: str) -> dict[str, Draft]:
    """The moves that begin a use of an ability which the character still has."""
    held = [SHEETS[character][ability] for ability in scene.abilities[character]]
    return {move: Draft(character, each.name, way) for each in held for move, way in each.openings.items()}


def plainly(move: str) -> str:
    return PHRASES.moves[move].templates[0]


def open_moves(scene: Scene, character: str) -> list[str]:
    referee = Referee(scene)
    return [move for move, draft in openings(scene, character).items() if referee.fits(draft)]


def what_is_open(scene: Scene, character: str = "") -> Line:
    character = character or scene.character
    moves, again = open_moves(scene, character), character == GREEN and scene.iterations > 0
    phrases = ["arrive again" if again and move == "arrive" else plainly(move) for move in moves]
    return line("You can ", listed([*phrases, "pass"], "or"), ".")


def way_forward(scene: Scene, draft: Draft, fault: Fault) -> Line:
    """What would make a refused draft legal."""
    referee = Referee(scene)
    if fault.rule == "too_far":
        return say("forward.shorter")
    if elsewhere := referee.legal(replace(draft, position=None, card=None, iteration=None)):
        wanted = scene.position(draft.card) if draft.card else draft.at
        nearest = min(elsewhere, key=lambda each: abs(each.at - wanted))
        if nearest.card:
            return say("forward.card", card=nearest.card)
        if draft.iteration and nearest.iteration != draft.iteration:
            return say("forward.iteration", iteration=nearest.iteration or 1)
        return say("forward.place", place=place_name(scene, nearest.at))
    if draft.targets and referee.fits(replace(draft, targets=())):
        return say("forward.target")
    usable = list(referee.usable(draft.character))
    if fault.rule in ("absent", "no_host") and ENTRANCES[draft.character] in usable:
        return say("forward.project" if draft.character == STORMWELL else "forward.arrive")
    if fault.rule == "overlap" and "hang_up" in usable:
        return say("forward.hang_up")
    return what_is_open(scene, draft.character)
