"""Deciding: from naming an ability to placing its card."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from facilitator.core.events import Event
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line, line, listed
from facilitator.core.numbers import cardinal
from facilitator.games.palimpsest import events
from facilitator.games.palimpsest.characters import (
    ABILITIES,
    ARRIVES,
    BYSTANDER,
    DESCRIBES,
    ENTRANCES,
    GREEN,
    LEAVES,
    OBJECT,
    STORMWELL,
    ability_name,
    cast_id,
    character_of,
    full_name,
    number_of,
    plain_name,
)
from facilitator.games.palimpsest.plans import Plan
from facilitator.games.palimpsest.referee import Fault, Referee
from facilitator.games.palimpsest.scene import Scene

Events = Iterator[Event]

_TARGET_SLOTS = ("target", "second", "third", "fourth")


class Drafting(Scene):
    def referee(self) -> Referee:
        return Referee(self, self.character, self.overruling)

    def _use(self, intent: Intent) -> Events:
        yield from self._begin(Plan(intent.name), intent)

    on_jump = on_use_force = on_overpower = on_futuresplain = on_assess = _use
    on_change_lanes = on_send_our_version = on_disable = on_infer = on_mislead = _use
    on_project = on_hang_up = on_convince = on_delay = _use

    def on_describe(self, intent: Intent) -> Events:
        yield from self._begin(Plan("convince", DESCRIBES), intent)

    def on_arrive(self, intent: Intent) -> Events:
        if self.character == STORMWELL:
            raise self.refusal("no_body")
        yield from self._cross(ARRIVES, intent)

    def on_leave(self, intent: Intent) -> Events:
        if self.character == STORMWELL:
            yield from self._begin(Plan("hang_up"), intent)
        else:
            yield from self._cross(LEAVES, intent)

    def _cross(self, way: str, intent: Intent) -> Events:
        answering = self.draft if self.draft and self.draft.missing(self.character) == "way" else None
        yield from self._begin(replace(answering or Plan(ENTRANCES[self.character]), way=way), intent)

    def _begin(self, plan: Plan, intent: Intent) -> Events:
        if plan.ability not in ABILITIES[self.character]:
            raise Refusal(self.not_theirs(plan.ability), self.usable_line(self.character))
        said = self._said(plan, intent)
        yield from self._advance(
            replace(plan, **{k: said[k] for k in plan.takes(self.character) if k in said})
        )

    def _answer(self, intent: Intent) -> Events:
        assert self.draft
        said = self._said(self.draft, intent)
        named = said.get("targets", ())
        if self.draft.missing(self.character) == "iteration" and len(named) == 1 and "green_" in named[0]:
            said = {"iteration": number_of(named[0])}
        if not set(said) <= set(self.draft.takes(self.character)):
            raise Refusal(*self.prompt())
        yield from self._advance(replace(self.draft, **said))

    on_place = on_target = on_manner = on_which_card = on_distance = _answer

    def _said(self, plan: Plan, intent: Intent) -> dict[str, Any]:
        """The fields of a plan that the intent gives."""
        slots = intent.slots
        said: dict[str, Any] = {}
        if "edge" in slots:
            said["position"] = 0 if slots["edge"] == "start" else len(self.stack)
        elif "side" in slots:
            said["position"] = self.position(self.card_meant(intent)) + (slots["side"] == "after")
        elif "card" in slots and plan.ability in ("infer", "delay"):
            said["card"] = self.card_meant(intent)
        elif "card" in slots:
            raise self.refusal("which_side", card=self.card_meant(intent))
        if "iteration" in slots:
            said["iteration"] = intent.number("iteration")
        if "manner" in slots:
            said["subtle"] = slots["manner"] == "subtle"
        if targets := self._targets(plan, intent):
            said["targets"] = targets
        if "distance" in slots:
            said["distance"] = intent.number("distance")
        delayed = said.get("card", plan.card)
        if plan.ability == "delay" and delayed and "until" in slots:
            said["distance"] = self.position(self.card_meant(intent, "until")) - self.position(delayed)
        elif plan.ability == "delay" and delayed and "position" in said:
            said["distance"] = said.pop("position") - 1 - self.position(delayed)
        if said.get("distance", 1) < 1:
            raise self.refusal("upstream_delay")
        return said

    def _targets(self, plan: Plan, intent: Intent) -> tuple[str, ...]:
        named = [intent.word(slot) for slot in _TARGET_SLOTS if slot in intent.slots]
        for person in named:
            if person == OBJECT and plan.ability != "send_our_version":
                raise self.refusal("not_a_person")
            if person not in (BYSTANDER, OBJECT) and not character_of(person):
                self.require_in_cast(person)
        known = list(dict.fromkeys(person for person in named if person != BYSTANDER))
        targets = (*known, *[BYSTANDER] * (named.count(BYSTANDER) + int(intent.slots.get("crowd", 0))))
        if len(targets) > 1 and plan.ability != "use_force":
            raise self.refusal("one_target")
        return targets

    def require_in_cast(self, person: str) -> None:
        if person not in self.cast:
            raise self.refusal("no_person", who=plain_name(person), last=len(self.cast))

    def card_meant(self, intent: Intent, slot: str = "card") -> int:
        """By its number, by a landmark, or as the one being read."""
        named = intent.slots.get(slot, "this")
        if named == "this":
            if intent.cue is None:
                raise self.refusal("which_card")
            named = intent.cue
        if isinstance(named, int):
            if not 1 <= named <= len(self.stack):
                raise self.refusal("no_card", card=named, last=len(self.stack))
            return named
        if named in ("first", "last"):
            return self.stack[0 if named == "first" else -1].number
        character = self.character if named == "mine" else named
        entrances = [
            card.number
            for card in self.stack
            if card.character == character and (card.way == ARRIVES or card.ability == "project")
        ]
        if not entrances:
            raise self.refusal("no_landmark", who=full_name(character))
        return max(entrances)

    def _advance(self, plan: Plan) -> Events:
        plans, faults = self.referee().judge(plan)
        if not plans:
            raise self.stopped_by(faults[0], self._way_forward(plan, faults[0]))
        # What has only one legal answer is not worth a question.
        for name in ("way", "position", "iteration"):
            values = {getattr(each, name) for each in plans}
            if len(values) == 1 and name in plan.takes(self.character):
                plan = replace(plan, **{name: values.pop()})
        if plan.missing(self.character):
            yield events.Drafted(**asdict(plan))
        else:
            yield from (events.Overruled(fault.rule) for fault in faults)
            yield from self._place(plans[0])

    def _place(self, plan: Plan) -> Events:
        if plan.ability == "infer":
            assert plan.card
            yield events.AbilityUsed(self.character, plan.ability, plan.card)
            return
        number, position = len(self.stack) + 1, plan.position or 0
        host = self.referee().park(plan).host
        targets = [host] if plan.ability == "hang_up" and host else list(dict.fromkeys(plan.targets))
        yield events.AbilityUsed(self.character, plan.ability, number)
        if plan.ability != "send_our_version":
            targets = [target for target in targets if target != BYSTANDER]
            for _ in range(plan.targets.count(BYSTANDER)):
                targets.append(cast_id(len(self.cast) + 1))
                yield events.PersonAdded(targets[-1])
        yield events.CardAdded(
            number,
            position,
            self.character,
            plan.ability,
            plan.way,
            plan.iteration,
            tuple(targets),
            bool(plan.subtle),
            plan.card,
        )
        if plan.ability == "send_our_version" and targets != [OBJECT]:
            yield events.PersonAdded(cast_id(len(self.cast) + 1), targets[0], number)
        elif plan.ability == "use_force":
            yield events.DisruptionAdded(len(targets), "death", number)
        elif plan.card and plan.distance:
            yield events.CardDelayed(plan.card, plan.distance)
            yield events.DisruptionAdded(plan.distance, "delay", number)

    def stopped_by(self, fault: Fault, way_forward: Line) -> Refusal:
        overrule = [] if fault.firm else [self.script("hint.overrule")]
        return Refusal(self.script(f"rule.{fault.rule}", **fault.values), way_forward, *overrule)

    def _way_forward(self, plan: Plan, fault: Fault) -> Line:
        referee = Referee(self, self.character)
        if fault.rule == "too_far":
            return self.script("forward.shorter")
        if elsewhere := referee.legal(replace(plan, position=None, card=None, iteration=None)):
            wanted = self.position(plan.card) if plan.card else plan.position or 0
            nearest = min(elsewhere, key=lambda each: abs((each.position or 0) - wanted))
            if nearest.card:
                return self.script("forward.card", card=nearest.card)
            if plan.iteration and nearest.iteration != plan.iteration:
                return self.script("forward.iteration", iteration=nearest.iteration or 1)
            return self.script("forward.place", place=self.place_name(nearest.position or 0))
        if plan.targets and referee.fits(replace(plan, targets=())):
            return self.script("forward.target")
        usable = list(referee.usable())
        if fault.rule in ("absent", "no_host") and ENTRANCES[self.character] in usable:
            return self.script("forward.project" if self.character == STORMWELL else "forward.arrive")
        if fault.rule == "overlap" and "hang_up" in usable:
            return self.script("forward.hang_up")
        return self.usable_line(self.character)

    def place_name(self, position: int) -> str:
        if position == 0:
            return f"before card {cardinal(self.stack[0].number)}"
        return f"after card {cardinal(self.stack[position - 1].number)}"

    def not_theirs(self, ability: str) -> Line:
        owner = next(character for character, held in ABILITIES.items() if ability in held)
        return self.script(
            "refuse.not_theirs",
            ability=ability_name(ability),
            owner=full_name(owner),
            who=full_name(self.character),
        )

    def openings(self, character: str) -> list[tuple[str, str]]:
        """The moves that begin a legal use of an ability, each with its phrase."""
        referee, found = Referee(self, character), []
        for ability in self.abilities[character]:
            forms = {ability: Plan(ability)}
            if ability == ENTRANCES[character] and character != STORMWELL:
                forms = {"arrive": Plan(ability, ARRIVES), "leave": Plan(ability, LEAVES)}
            elif ability == "convince":
                forms["describe"] = Plan(ability, DESCRIBES)
            found += [move for move, plan in forms.items() if referee.fits(plan)]
        return [(move, self.phrases.moves[move].templates[0]) for move in found]

    def usable_line(self, character: str) -> Line:
        again = character == GREEN and self.iterations > 0
        phrases = [
            "arrive again" if again and move == "arrive" else said for move, said in self.openings(character)
        ]
        return line("You can ", listed([*phrases, "pass"], "or"), ".")
