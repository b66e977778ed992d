"""The phrases on offer in each phase, and which of them answer a question."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from facilitator.core.intents import Offer
from facilitator.core.numbers import cardinal, counted
from facilitator.games.palimpsest.characters import (
    BYSTANDER,
    CORTEZ,
    OBJECT,
    PALADIN,
    SAMUELSON,
    STORMWELL,
    ability_name,
    character_of,
    iteration_id,
    plain_name,
)
from facilitator.games.palimpsest.phases import ABILITY_MOVES
from facilitator.games.palimpsest.plans import Plan
from facilitator.games.palimpsest.rules import Rules

Offers = Iterator[Offer]

EXAMPLES = 3
PLACES = 6  # enough for every position among the opening cards

_ANSWERS = {
    "welcome": ("begin", "take"),
    "briefing": ("next",),
    "choosing": (*ABILITY_MOVES.split(), "pass", "cut_in"),
    "consent": ("yes", "no", "own_version"),
    "flipping": ("yes", "no"),
    "looping": ("yes", "no"),
    "losing": ("give_up",),
    "final": ("next",),
}
_ANSWERS_TO = {
    "way": ("arrive", "leave"),
    "position": ("place",),
    "iteration": ("target",),
    "targets": ("target",),
    "card": ("which_card",),
    "distance": ("distance", "place"),
    "subtle": ("manner",),
}


class Offering(Rules):
    def answers(self) -> Iterable[str]:
        if self.phase == "asking":
            return _ANSWERS_TO[self.question]
        if self.phase in ("reading", "rolling"):
            return ("edit", "flip", "restore", "object", "no", "rolled" if self.own_dice else "roll")
        return _ANSWERS.get(self.phase, ())

    @property
    def question(self) -> str:
        """The field of the draft that the box is asking for."""
        assert self.draft
        return str(self.draft.missing(self.character))

    def offers(self) -> Offers:
        match self.phase:
            case "welcome":
                yield Offer("begin", "begin")
            case "briefing" | "final" | "goals":
                yield Offer("next", "next")
            case "choosing":
                yield from self._turn_offers()
            case "asking":
                yield from self._answer_offers()
            case "reading" | "rolling":
                yield from self._change_offers()
                yield from self._roll_offers()
            case "consent":
                yield from (Offer("yes", "yes"), Offer("own_version", "my own version"))
            case "flipping" | "looping":
                yield from (Offer("yes", "yes"), Offer("no", "no"))
            case "losing":
                for ability in self.abilities[self.character]:
                    yield Offer("give_up", f"give up {ability_name(ability)}", slots={"ability": ability})
        legal = self.phases.legal(self.phase)
        if "overrule" in legal and not self.overruling:
            yield Offer("overrule", "overrule", aside=True)
        if "add_fact" in legal and "story" not in legal:
            # Where somebody can be named, "add a bystander" is an answer.
            for move in ("add_fact", "add_prologue", *(() if "target" in legal else ("add_person",))):
                yield Offer(move, self.phrases.moves[move].shown, aside=True)

    def _turn_offers(self) -> Offers:
        yield from (Offer(move, phrase) for move, phrase in self.openings(self.character))
        yield Offer("pass", "pass the turn")
        yield from self.cut_ins()

    def cut_ins(self) -> Offers:
        place = self.order.index(self.character)
        waiting = [c for c in self.order[place:] + self.order[:place] if not self.cannot_cut_in(c)]
        for character in waiting:
            yield Offer(
                "cut_in",
                f"{plain_name(character)} cuts in",
                character != waiting[0],
                {"character": character},
            )

    def _answer_offers(self) -> Offers:
        assert self.draft
        plans = self.referee().legal(self.draft)
        values = list(dict.fromkeys(getattr(plan, self.question) for plan in plans))
        match self.question:
            case "way":
                yield from (Offer("arrive", "arrive"), Offer("leave", "leave the scene"))
            case "position":
                for at in _spread(sorted(values), PLACES):
                    side, card = ("after", self.stack[at - 1]) if at else ("before", self.stack[0])
                    yield Offer("place", self.place_name(at), slots={"side": side, "card": card.number})
            case "iteration":
                yield from (_target(iteration_id(number)) for number in values)
            case "targets":
                yield from map(_target, self.likely_targets(plans[0]))
            case "card":
                shown = [number for number in values if self.card(number).face_up] or values
                yield from (
                    Offer("which_card", f"card {cardinal(n)}", slots={"card": n})
                    for n in _spread(shown, PLACES)
                )
            case "distance":
                room = len(self.stack) - 1 - (plans[0].position or 0)
                for distance in range(1, min(room, EXAMPLES) + 1):
                    yield Offer(
                        "distance", f"by {counted(distance, 'position')}", slots={"distance": distance}
                    )
            case "subtle":
                yield Offer("manner", "subtly", slots={"manner": "subtle"})
                yield Offer("manner", "obviously", slots={"manner": "obvious"})
        yield Offer("no", "never mind", aside=True)

    def likely_targets(self, plan: Plan) -> list[str]:
        """Those whom the plan could be aimed at with no refusal and no warning."""
        if plan.ability == "send_our_version":
            return [CORTEZ, SAMUELSON, BYSTANDER, OBJECT]
        referee = self.referee()
        park = referee.park(plan)
        everyone = [*self.cast, *map(iteration_id, range(1, self.iterations + 1)), PALADIN, STORMWELL]
        there = [p for p in everyone if p in park.present and p not in park.dead]
        there = [p for p in there if not (plan.ability == "convince" and p == park.host)]
        unaimed = referee.judge(plan)[1]
        return [
            *(
                p
                for p in there
                if not character_of(p) or self._no_worse(replace(plan, targets=(p,)), len(unaimed))
            ),
            BYSTANDER,
        ]

    def _no_worse(self, plan: Plan, waived: int) -> bool:
        plans, faults = self.referee().judge(plan)
        return bool(plans) and len(faults) == waived

    def _change_offers(self) -> Offers:
        for change, most in (("edit", EXAMPLES), ("flip", EXAMPLES - 1), ("restore", EXAMPLES)):
            open_to_it = [
                card.number
                for card in self.downstream()
                if not self.fault(change, card, self.concerned(card) if change == "edit" else None)
            ]
            for number in _spread(open_to_it, most):
                yield Offer(change, f"{change} card {cardinal(number)}", slots={"card": number})
        edited = [card for how, card in self.deed.changes if how == "edited"]
        if edited and edited[-1] in self.deed.unopposed:
            yield Offer("object", "objection")

    def _roll_offers(self) -> Offers:
        yield Offer("roll", "roll the die", aside=self.own_dice)
        if self.own_dice:
            yield from (
                Offer("rolled", f"I rolled a {cardinal(pips)}", slots={"pips": pips}) for pips in range(1, 7)
            )


def _target(person: str) -> Offer:
    return Offer("target", plain_name(person), slots={"target": person})


def _spread(values: Sequence[int], most: int) -> list[int]:
    """A few of them, from the first to the last."""
    if len(values) <= most:
        return list(values)
    return [values[step * (len(values) - 1) // (most - 1)] for step in range(most)]
