"""What the box says about the game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from facilitator.core.events import Event
from facilitator.core.game import Reminder
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import counted, ordinal
from facilitator.games.ground_itself import events
from facilitator.games.ground_itself.cards import CYCLES, FACES, SUITS, TEN, rank_name, suit_name
from facilitator.games.ground_itself.gaps import distance, span
from facilitator.games.ground_itself.offers import SITUATIONS, Offering
from facilitator.games.ground_itself.questions import QUESTIONS, face_question

ESTABLISHING_SECONDS = 25 * 60
Lines = Iterator[Line]


class Telling(Offering):
    def narrate(self, event: Event) -> Lines:
        say = self.script
        match event:
            case events.TurnPassed(int()) if self.phase == "welcome":
                yield say("setting.begin")
            case events.UnitRolled(roll, unit):
                yield say("unit.rolled", roll=roll, unit=unit)
                yield say(f"unit.now.{unit}")
            case events.FacesDealt():
                yield say("faces.deal_own" if self.own_cards else "faces.dealt")
            case events.PlaceEstablished():
                yield say("faces.established")
            case events.PlaceNamed(1):
                yield say("cycle.first_own" if self.own_cards else "cycle.first")
            case events.GapUnitRolled(roll, unit):
                yield say("gap.unit", roll=roll, unit=unit)
            case events.GapRolled(roll):
                yield say("gap.rolled", roll=roll)
            case events.GapCrossed(roll, unit, direction):
                yield say(f"gap.{direction}", span=span(roll, unit))
                if len(self.cycles) > 2:
                    yield say("gap.distance", distance=distance(self.cycles[-1].gaps))
            case events.ChangeAsked(1):
                yield say("changes.begin")
            case events.CardDrawn(rank, _, nth, player) if rank == TEN and nth == CYCLES:
                yield say("closing.fourth", player=self.seats.call(player))

    def prompt(self) -> Lines:
        say = self.script
        match self.phase:
            case "welcome":
                yield from (say("welcome.place"), say("welcome.manners"), say("welcome.begin"))
            case "setting":
                first = self.player == self.seats.after(0)
                yield say("setting.first" if first else "setting.add", player=self._call)
                yield say("hint.pass")
            case "unit":
                yield say("unit.ask_own" if self.own_dice else "unit.ask")
            case "unit_rolled":
                yield say("unit.keep", unit=str(self.unit))
            case "choosing" if self.own_cards:
                yield from (say("faces.choose_own", player=self._call), say("hint.established"))
            case "choosing":
                yield say("faces.choose", player=self._call, topics=self._topics(self.player, "or"))
                yield say("hint.any_card" if len(self.moments) < len(self.seats) else "hint.established")
            case "naming":
                yield say("naming.first" if len(self.cycles) == 1 else "naming.again")
            case "drawing":
                yield from (say("cards.draw", player=self._call), say("hint.drew"))
            case "doubting" if self.doubted:
                yield say("cards.doubt", card=self.doubted.name(self.tarot))
            case "situation":
                yield say(f"situation.{self.moment.situation}", player=self._call)
                yield say("hint.scene")
            case "ten_choice":
                titles = listed((QUESTIONS[question].title for question in self.unused_tens()), "or")
                yield say("ten.drawn", player=self._call, nth=ordinal(self.tens))
                yield say("ten.choose", titles=titles)
            case "gap_roll":
                yield say(self._gap_request(), player=self._call)
            case "direction":
                yield say("gap.direction", span=span(self.gap_rolled or 0, str(self.gap_unit)).capitalize())
            case "summary" | "interlude" | "over":
                yield say(self.phase)
            case _:
                yield from self._question()

    @property
    def _call(self) -> Line:
        return self.seats.call(self.player)

    def _question(self) -> Lines:
        say, moment = self.script, self.moment
        assert moment.question
        if self.phase == "face_question" and moment.card:
            yield say("faces.played", player=self._call, card=moment.card.name(self.tarot).capitalize())
        elif self.phase == "question":
            yield say("cards.drawn", player=self._call, card=moment.question.capitalize())
        elif self.phase == "closing":
            yield say("closing.together")
        yield line(self.wording(moment.question))
        if QUESTIONS[moment.question].people and self.options["uninhabited"] == "on":
            yield say("uninhabited")
        if self.phase == "question":
            yield say("hint.turn_own" if self.own_cards else "hint.turn")
        elif self.phase == "ten_question":
            yield say("hint.answer" if self.own_dice else "hint.ten")
        else:
            yield say(
                {"renaming": "changes.name", "closing": "closing.finish"}.get(self.phase, "hint.answer")
            )

    def _gap_request(self) -> str:
        if not self.own_dice:
            return "gap.ask"
        if not self.variable_spans:
            return "gap.ask_own"
        return "gap.ask_count" if self.gap_unit else "gap.ask_unit"

    def _topics(self, seat: int, last: str) -> Line:
        return listed((QUESTIONS[face_question(card)].title for card in self.hand(seat)), last)

    def where(self) -> Lines:
        say = self.script
        if self.over:
            return
        if not self.dealt:
            yield say("where.opening")
        elif not self.established:
            yield say("where.faces", cards=counted(len(self.unplayed_faces()), "face card"))
        else:
            yield say("where.cycle", nth=ordinal(len(self.cycles)), tens=counted(self.tens, "ten"))
            if len(self.cycles) > 1:
                yield say("gap.distance", distance=distance(self.cycles[-1].gaps))

    def recap(self) -> Lines:
        if self.summary:
            yield self.script("recap.place", story=Story(self.summary))
        for number, cycle in enumerate(self.cycles, 1):
            if cycle.name:
                key = "recap.name" if number == 1 else "recap.renamed"
                yield self.script(key, nth=ordinal(number), story=Story(cycle.name))
        if self.dealt and self.unit and not self.variable_spans:
            yield self.script("recap.unit", unit=self.unit)

    def sheet(self, seat: int) -> Lines:
        if self.established or not self.dealt or not self.hand(seat):
            yield self.script("hand.none", player=Seat(seat))
        elif self.own_cards:
            yield self.script("hand.own")
        else:
            cards = [
                f"the {card.name(self.tarot)}, about {QUESTIONS[face_question(card)].title}"
                for card in self.hand(seat)
            ]
            yield self.script("hand.held", player=Seat(seat), cards="; ".join(cards))

    def ask_tens(self, intent: Intent) -> Lines:
        yield self.script("tens", tens=counted(self.tens, "ten").capitalize(), left=CYCLES - self.tens)

    def ask_when(self, intent: Intent) -> Lines:
        if len(self.cycles) == 1:
            yield self.script("where.first_cycle")
        else:
            yield self.script("gap.distance", distance=distance(self.cycles[-1].gaps))

    def ask_advice(self, intent: Intent) -> Lines:
        yield from (self.script(f"advice.{part}") for part in ("senses", "trouble", "people"))

    def taken_back(self, move: str, step: Sequence[Event]) -> Line:
        for event in reversed(step):
            if isinstance(event, events.CardDrawn) and move not in ("story", "skip"):
                card = f"{ordinal(event.nth)} {rank_name(event.rank)}"
                return self.script("undo.card", card=card, player=Seat(event.player))
        return self.script(f"undo.{move}" if f"undo.{move}" in self.script else "undo.next")

    def out_of_turn(self, intent: Intent) -> Iterable[Line]:
        if intent.name in ("focus", "move_on") and self.phase in ("ten_choice", "ten_question"):
            return [self.script("refuse.ten")]
        if intent.name == "focus" and self.phase == "situation":
            return [self.script("refuse.situation", situation=SITUATIONS[str(self.moment.situation)])]
        if intent.name == "next" and self.phase == "renaming":
            return [self.script("changes.name")]
        return ()

    def switching(self, option: str, value: str) -> Lines:
        if (option == "variable_spans" and self.dealt) or (option == "spaced_tens" and self.drawn):
            raise Refusal(self.script(f"refuse.{option}"))
        if option != "dice":
            yield self.script(f"options.{option}.{value}")
        if (option, value) == ("cards", "table"):
            yield from self._cards_to_take_out()

    def _cards_to_take_out(self) -> Lines:
        establishing = self.dealt and not self.established
        gone = [card for card in FACES if card not in self.unplayed_faces()] if establishing else self.drawn
        if gone:
            yield self.script("options.take_out")
        for suit in SUITS:
            if ranks := sorted({card.rank for card in gone if card.suit == suit}):
                names = listed(rank_name(rank, self.tarot) for rank in ranks)
                yield replace(line(suit_name(suit, self.tarot).capitalize(), ": ", names, "."), gap=2.0)
        if establishing:
            yield self.script("options.deal_rest")

    def reminder(self) -> Reminder | None:
        if self.phase not in ("choosing", "face_question"):
            return None
        return Reminder("establishing", ESTABLISHING_SECONDS, self.script("faces.reminder"))
