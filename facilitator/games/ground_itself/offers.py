"""The phrases on offer in each phase, and which of them answer a question."""

from collections.abc import Iterable, Iterator

from facilitator.core.intents import Offer
from facilitator.core.numbers import cardinal
from facilitator.games.ground_itself.questions import QUESTIONS, TEN_QUESTIONS, face_question
from facilitator.games.ground_itself.rules import Rules

Offers = Iterator[str | Offer]

SITUATIONS = {
    "story": "tell a story",
    "party": "throw a party",
    "discovery": "discover something",
    "omen": "see an omen",
    "frame": "leave the frame",
}
EXAMPLES = 3

_ANSWERS = {
    "welcome": ("begin",),
    "unit": ("roll",),
    "unit_rolled": ("keep", "roll_again", "yes", "no"),
    "choosing": ("any_card", "play", "established"),
    "drawing": ("drew",),
    "doubting": ("yes", "no", "drew"),
    "ten_choice": ("pick",),
    "gap_roll": ("roll",),
    "direction": ("travel",),
    "interlude": ("reconvene",),
}


class Offering(Rules):
    def answers(self) -> Iterable[str]:
        if self.own_dice and self.phase in ("unit", "gap_roll"):
            return ("rolled",)
        return _ANSWERS.get(self.phase, ())

    def unused_tens(self) -> list[str]:
        return [question for question in TEN_QUESTIONS if question not in self.used_tens()]

    def offer_next(self) -> Offers:
        # Elsewhere "next" is understood, but a more telling phrase is offered for the same move.
        talking = self.phase in ("setting", "face_question", "question", "situation", "changes")
        if talking or (self.phase == "ten_question" and self.own_dice):
            yield "next"
        elif self.phase == "closing":
            yield "we're finished"

    def offer_yes(self) -> Offers:
        if self.doubted:
            yield "yes"

    def offer_no(self) -> Offers:
        if self.doubted:
            yield "no"

    def offer_roll(self) -> Offers:
        yield Offer("roll", "roll the die" if self.phase == "unit" else "roll the gap", aside=self.own_dice)

    def offer_rolled(self) -> Offers:
        if self.own_dice and self.phase in ("unit", "gap_roll"):
            yield from (Offer("rolled", f"I rolled a {cardinal(n)}", slots={"pips": n}) for n in range(1, 7))

    def offer_any_card(self) -> Offers:
        yield Offer("any_card", "any card", aside=self.own_cards)

    def offer_play(self) -> Offers:
        for place, card in enumerate([] if self.face_up else self.hand(self.player)):
            if self.own_cards:
                yield Offer("play", f"I play the {card.name(self.tarot)}", place >= EXAMPLES, card._asdict())
            else:
                yield Offer("play", f"choose {QUESTIONS[face_question(card)].title}", slots=card._asdict())

    def offer_drew(self) -> Offers:
        if self.phase == "drawing":
            for card in self.deck()[:EXAMPLES]:
                yield Offer("drew", f"I drew the {card.name(self.tarot)}", slots=card._asdict())

    def offer_focus(self) -> Offers:
        yield from (Offer("focus", said, slots={"situation": key}) for key, said in SITUATIONS.items())

    def offer_pick(self) -> Offers:
        for question in self.unused_tens():
            yield Offer("pick", f"choose {QUESTIONS[question].title}", slots={"ten": question})

    def offer_travel(self) -> Offers:
        yield from (Offer("travel", f"go {way}", slots={"direction": way}) for way in ("forward", "backward"))
