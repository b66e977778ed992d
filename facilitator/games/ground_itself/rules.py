"""Deciding: from a legal move to its events."""

from collections.abc import Iterator

from facilitator.core.events import Event, OptionChosen
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Seat
from facilitator.core.numbers import counted
from facilitator.games.ground_itself import events
from facilitator.games.ground_itself.cards import CYCLES, FACES, JACK, TEN, Card, rank_name
from facilitator.games.ground_itself.gaps import UNITS
from facilitator.games.ground_itself.place import Place
from facilitator.games.ground_itself.questions import QUESTIONS

Events = Iterator[Event]

_ASKING = (
    "face_question",
    "question",
    "situation",
    "ten_choice",
    "ten_question",
    "changes",
    "renaming",
    "closing",
)


class Rules(Place):
    def on_next(self, intent: Intent) -> Events:
        match self.phase:
            case "welcome":
                yield events.TurnPassed(self.seats.after(0))
            case "setting":
                following = self.seats.after(self.player)
                yield events.TurnPassed(following if following > self.player else None)
            case "unit_rolled":
                yield from self._deal()
            case "face_question":
                yield from self._next_face_turn()
            case "question" | "situation" | "renaming" | "drawing":
                yield from self._next_number_turn()
            case "ten_question" | "gap_roll" if not self.own_dice:
                yield from self.on_roll(intent)
            case "gap_roll":
                raise Refusal(*self.prompt())
            case "interlude" | "changes":
                yield events.ChangeAsked(self.changes_asked + 1)
            case "closing":
                yield events.GameEnded()

    on_begin = on_keep = on_reconvene = on_same_name = on_next

    def on_skip(self, intent: Intent) -> Events:
        if self.phase == "choosing" and not self.own_cards:
            yield from self.on_any_card(intent)
            yield events.QuestionSkipped()
        elif self.phase in _ASKING:
            yield events.QuestionSkipped()
        match self.phase:
            case "summary" | "naming":
                yield from self.on_story(intent)
            case "unit" | "gap_roll":
                yield from self.on_roll(intent)
            case "choosing":
                yield from self._next_face_turn()
            case "doubting":
                yield from self.on_no(intent)
            case "direction":
                yield from self.on_travel(Intent("travel", {"direction": "forward"}))
            case "ten_choice" | "ten_question":
                pass
            case _:
                yield from self.on_next(intent)

    def on_story(self, intent: Intent) -> Events:
        if self.phase == "naming":
            yield events.PlaceNamed(len(self.cycles), intent.number("story"))
            yield from self._next_number_turn()
            return
        yield events.PlaceDescribed(intent.number("story"))
        if self.variable_spans:
            yield from self._deal()

    def on_yes(self, intent: Intent) -> Events:
        yield from self._draw(self.doubted, self.player) if self.doubted else self._deal()

    def on_no(self, intent: Intent) -> Events:
        if self.doubted:
            yield events.CardAwaited(self.player)
        else:
            yield from self.on_roll_again(intent)

    def on_end(self, intent: Intent) -> Events:
        yield events.GameEnded() if self.closing else events.ClosingAsked()

    def on_adjust(self, intent: Intent) -> Events:
        left = self.turn is not None and not self.seats.plays(self.turn)
        match self.phase:
            case "unit" | "unit_rolled" if self.variable_spans:
                yield from self._deal()
            case "setting" if left:
                yield from self.on_next(intent)
            case "choosing":
                if left or not self.hand(self.player):
                    yield from self._next_face_turn()
            case "drawing" | "doubting":
                if left:
                    yield from self._next_number_turn()
                elif not self.own_cards:
                    yield from self._draw(self.deck()[0], self.player)
            case _ if left:
                yield events.TurnCovered(self.seats.after(self.player))

    # Dice

    def on_roll(self, intent: Intent) -> Events:
        if not self.dealt:
            yield from self._count_die(self.chance.roll("time unit", self.unit_rolls))
            return
        if self.variable_spans and self.gap_unit is None:
            yield from self._count_die(self.chance.roll("gap unit", self.tens))
        yield from self._count_die(self.chance.roll("gap", self.tens))

    def on_roll_again(self, intent: Intent) -> Events:
        if not self.own_dice:
            yield from self.on_roll(intent)

    def on_rolled(self, intent: Intent) -> Events:
        dice = [intent.number(slot) for slot in ("pips", "second") if slot in intent.slots]
        if len(dice) == 2 and not (self.dealt and self.variable_spans and self.gap_unit is None):
            raise Refusal(self.script("refuse.one_die"))
        if not all(1 <= pips <= 6 for pips in dice):
            raise Refusal(self.script("refuse.die"))
        for pips in dice:
            yield from self._count_die(pips)

    def _count_die(self, pips: int) -> Events:
        if not self.dealt:
            yield events.UnitRolled(pips, UNITS[pips - 1])
        elif unit := (self.gap_unit if self.variable_spans else self.unit):
            yield events.GapRolled(pips, unit)
        else:
            yield events.GapUnitRolled(pips, UNITS[pips - 1])

    # Face cards

    def _deal(self) -> Events:
        present = self.seats.round_from(0)
        cards = self.chance.shuffled("face cards", FACES)
        hands = {seat: tuple(cards[place :: len(present)]) for place, seat in enumerate(present)}
        yield events.FacesDealt(tuple(hands.get(player.seat, ()) for player in self.seats))
        yield events.TurnPassed(present[0])

    def _next_holder(self) -> int | None:
        return next((seat for seat in self.seats.round_from(self.last_seat) if self.hand(seat)), None)

    def _next_face_turn(self) -> Events:
        seat = self._next_holder()
        if seat is None:
            yield events.PlaceEstablished()
        elif len(hand := self.hand(seat)) == 1:
            yield events.FacePlayed(*hand[0], seat)
        else:
            yield events.TurnPassed(seat)

    def on_any_card(self, intent: Intent) -> Events:
        hand = self.hand(self.player)
        card = hand[self.chance.roll("any face card", len(self.moments), len(hand)) - 1]
        yield events.FacePlayed(*card, self.player)

    def on_play(self, intent: Intent) -> Events:
        if "face" in intent.slots:
            card = next(card for card in FACES if card.name() == intent.word("face"))
        else:
            card = Card(intent.number("rank"), intent.word("suit"))
        if card not in self.unplayed_faces():
            raise Refusal(self.script("refuse.played", card=card.name(self.tarot)))
        # Naming a card during an answer begins the next player's turn, which saves a "next".
        seat = self._next_holder() if self.face_up else self.player
        if seat is None or card not in self.hand(seat):
            raise Refusal(self.script("refuse.not_held", player=Seat(seat or self.player)))
        yield events.FacePlayed(*card, seat)

    def on_established(self, intent: Intent) -> Events:
        yield events.PlaceEstablished()

    # Number cards

    def _next_number_turn(self) -> Events:
        seat = self.seats.after(self.last_seat)
        yield from [events.CardAwaited(seat)] if self.own_cards else self._draw(self.deck()[0], seat)

    def _draw(self, card: Card, seat: int) -> Events:
        yield events.CardDrawn(*card, self.count(card.rank) + 1, seat)
        if self.tens == CYCLES:
            yield events.ClosingAsked()

    def on_drew(self, intent: Intent) -> Events:
        card = Card(intent.number("rank"), intent.word("suit"))
        if card.rank >= JACK:
            raise Refusal(self.script("refuse.face"))
        if self.count(card.rank) == 4:
            ranks = counted(4, rank_name(card.rank), "sixes" if card.rank == 6 else None)
            raise Refusal(self.script("refuse.fifth", ranks=ranks))
        if not self.own_cards:
            yield OptionChosen("cards", "table")
        seat = self.player if self.awaiting_card else self.seats.after(self.last_seat)
        if card in self.drawn and card != self.doubted:
            yield from (events.CardAwaited(seat), events.CardDoubted(*card))
        else:
            yield from self._draw(card, seat)

    def on_focus(self, intent: Intent) -> Events:
        yield events.SituationEntered(intent.word("situation"), self.player)

    def on_move_on(self, intent: Intent) -> Events:
        yield events.SituationEntered("move_on", self.player)
        yield from self._next_number_turn()

    # Tens

    def used_tens(self) -> set[str | None]:
        return {moment.question for moment in self.moments if moment.card and moment.card.rank == TEN}

    def on_pick(self, intent: Intent) -> Events:
        question = intent.word("ten")
        if question in self.used_tens():
            raise Refusal(self.script("refuse.used", title=QUESTIONS[question].title))
        yield events.TenChosen(question, self.player)

    def on_travel(self, intent: Intent) -> Events:
        assert self.gap_rolled and self.gap_unit
        yield events.GapCrossed(self.gap_rolled, self.gap_unit, intent.word("direction"))
