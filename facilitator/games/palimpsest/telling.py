"""What the box says as the game goes on: the news, and what it is waiting for."""

from collections.abc import Iterable, Sequence

from facilitator.core.events import Event
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import counted
from facilitator.games.palimpsest import events
from facilitator.games.palimpsest.characters import (
    ARRIVES,
    CHARACTERS,
    PALADIN,
    SPEECH,
    STORMWELL,
    ability_name,
    full_name,
    plain_name,
)
from facilitator.games.palimpsest.labels import Labelling, Lines, abilities_named, cards_named
from facilitator.games.palimpsest.phases import ABILITY_MOVES, ANSWER_MOVES
from facilitator.games.palimpsest.referee import Referee, hindrance
from facilitator.games.palimpsest.stack import Card, parks, unnoticed

_CHANGES = ("edit", "flip", "restore", "object", "roll", "rolled")


class Telling(Labelling):
    def narrate(self, event: Event) -> Lines:
        say = self.script
        match event:
            case events.SceneOpened():
                yield from (say("prologue.time"), say("prologue.place"), say("prologue.cars"))
                yield from (say("prologue.added", story=Story(story)) for story in self.prologue)
                yield say("opening.cards")
                yield from self.read(self.stack)
                yield say("opening.disruption")
            case events.OrderJumped(character, ahead_of):
                yield say("cut_in", who=full_name(character), other=full_name(ahead_of))
            case events.CardAdded(card):
                yield from self._placed(self.card(card))
            case events.CardDelayed(card):
                yield say("card.moved", card=card, between=self.between(card))
            case events.PersonAdded(person, str()):
                yield say("cast.copy", who=plain_name(person))
            case events.PersonMoved(person, card, movement):
                yield say(f"cast.{movement}", who=plain_name(person), card=card)
            case events.FactAdded(number):
                yield say("facts.added", number=number)
            case events.PrologueExtended():
                yield say("prologue.extended")
            case events.CardEdited(card):
                yield from self._edited(self.card(card))
            case events.CardFlipped(card) | events.CardRestored(card):
                yield say(f"news.{event.name}", card=card)
            case events.Objected(card):
                yield say("news.objected", card=card)
            case events.DisruptionAdded(_, cause, charged):
                yield say("news.disruption", total=self.disruption)
                if cause == "objection":
                    yield say("hint.say_why")
                elif charged and cause == self.edit_cost():
                    yield from self._after_edit(self.card(charged))
            case events.TurnRoll(roll, disruption, paradoxes, loses, ends):
                yield say("roll.face", roll=roll)
                if loses:
                    yield say("roll.loses", paradoxes=counted(paradoxes, "paradox", "paradoxes"))
                yield say("roll.ends" if ends else "roll.holds", total=roll + disruption)
            case events.AbilityLost(character, ability):
                key = "roll.lost" if self.abilities[character] else "roll.lost_last"
                yield say(key, who=full_name(character), ability=ability_name(ability))
            case events.Overruled():
                yield say("news.overruled")
            case events.TimelineLocked("abilities"):
                yield say("end.spent")

    def _placed(self, card: Card) -> Lines:
        say = self.script
        yield say("card.placed", card=card.number, label=self.label(card), between=self.between(card.number))
        park = parks(self.stack, self.cast)[self.position(card.number)]
        named = [target for target in card.targets if target in self.cast]
        if card.ability == "send_our_version":
            return
        hosting = card.ability in ("convince", "delay") and park.host in self.cast
        for person in dict.fromkeys([*named, *([str(park.host)] if hosting else [])]):
            if card.ability != "hang_up" and (fault := hindrance(park, person)):
                yield say(f"warn.{fault.rule}", who=plain_name(person), card=fault.values["card"])
            elif card.ability != "hang_up" and person not in park.present:
                yield say("warn.absent", who=plain_name(person))
        if card.ability == "use_force" and PALADIN in card.targets:
            yield say("warn.ancestor")
        earlier = [other for other in self.stack if other is not card]
        if card.ability in SPEECH and named and not any(map(self._talks_to_cast, earlier)):
            yield say("first.voices")
        if _crowded(self.stack) and not _crowded(earlier):
            yield say("first.speech")
        if card.ability == "assess":
            found = [other.number for other in self.revealed()]
            if card.character == STORMWELL:
                yield say("assess.for_good")
            else:
                yield say("assess.found", cards=cards_named(found)) if found else say("assess.nothing")
        elif card.character:
            # Those unnoticed everywhere were named as the turn began.
            known = unnoticed(earlier, card.character)
            here = unnoticed(earlier, card.character, card.iteration, self.position(card.number))
            if numbers := [other.number for other in here if other not in known]:
                yield say("assess.not_here", who=plain_name(str(card.actor)), cards=cards_named(numbers))

    def _talks_to_cast(self, card: Card) -> bool:
        return card.ability in SPEECH and any(target in self.cast for target in card.targets)

    def _edited(self, card: Card) -> Lines:
        yield self.script("news.filled" if self.is_full(card) else "news.edited", card=card.number)
        if not self.edit_cost():  # or else the cost is the next news
            yield from self._after_edit(card)

    def _after_edit(self, card: Card) -> Lines:
        yield self.script("hint.object")
        for person, movement in card.people.items():
            if movement in ("leaves", "dies") and card.edits == 1:
                yield self.script(f"cast.still_{movement}", who=plain_name(person), card=card.number)

    @property
    def _call(self) -> Line:
        assert self.turn
        return self.seats.call(self.turn)

    def prompt(self) -> Lines:
        say, who = self.script, full_name(self.character)
        if self.overruling and self.phase in ("choosing", "reading", "rolling"):
            yield say("overrule")
            return
        if self.overruling and self.phase == "asking":
            yield say("overruling")
        match self.phase:
            case "welcome":
                if self.seat_of == {character: seat for seat, character in enumerate(CHARACTERS, 1)}:
                    yield say("welcome.premise")
                yield say("welcome.casting", **{c: Seat(seat) for c, seat in self.seat_of.items()})
                yield say("welcome.begin")
            case "briefing":
                yield line(self._call, ", you are ", who, ". ", say(f"brief.{self.character}.story"))
                yield from (say(f"brief.{self.character}.{part}") for part in ("goal", "abilities"))
                yield say("brief.next")
            case "choosing":
                yield from self._choosing()
            case "asking":
                yield from self._asking()
            case "details":
                yield self._details()
            case "reading":
                yield from self._reading()
            case "rolling":
                yield say("roll.ask_own" if self.own_dice else "roll.ask", player=self._call)
            case "consent":
                other = self.seats.call(self.seat_of[str(self.consenting)])
                yield say(
                    "edit.consent", other=other, card=self.editing or 0, who=full_name(str(self.consenting))
                )
            case "editing":
                yield from self._editing()
            case "flipping" | "looping":
                yield say(f"edit.{self.phase}", card=self.flipping or self.looping or 0)
            case "losing":
                held = abilities_named(self.abilities[self.character], "or")
                yield say("roll.which", player=self._call, abilities=held)
            case "adding" if self.additions[0] in self.cast:
                yield say("cast.name", who=plain_name(self.additions[0]))
            case "adding":
                yield say(f"{self.additions[0]}.ask")
            case "final":
                yield say("end.final")
                yield from self.read(self.stack)
                lost = any(card.crossed_out or not card.face_up for card in self.stack)
                yield say("end.offer" if lost else "end.next")
            case "goals":
                yield from (say(f"end.{self.character}", player=self._call), say("hint.goal"))
            case "over":
                yield say("end.over")

    def _choosing(self) -> Lines:
        say, character = self.script, self.character
        in_play = [other for other in CHARACTERS if self.abilities[other] and self.plays(other)]
        if self.passes == max(len(in_play), 1):
            yield say("turn.all_passed")
        yield say("turn.yours", player=self._call, who=full_name(character))
        if hidden := unnoticed(self.stack, character):
            yield say("assess.not_yet", cards=cards_named(card.number for card in hidden))
        practised = sum(deed.character == character for deed in self.deeds) >= 3
        if practised and any(Referee(self, character).usable()):
            yield say("turn.what")
        else:
            yield self.usable_line(character)
        if len(self.deeds) == 1 and not self.passes:
            yield say("hint.one_go_projecting" if character == STORMWELL else "hint.one_go")
        if len(self.deeds) == 2 and not self.passes:
            yield from (
                say("hint.cut_in", phrase=offer.phrase) for offer in self.cut_ins() if not offer.aside
            )

    def _asking(self) -> Lines:
        assert self.draft
        say = self.script
        plans = self.referee().legal(self.draft)
        phrases = [offer.phrase for offer in self.offers() if not offer.aside]
        match self.question:
            case "position":
                positions = sorted({plan.position or 0 for plan in plans})
                if len(positions) == len(self.stack) + 1:
                    yield from (say("ask.position"), say("hint.place"))
                elif len(positions) == positions[-1] - positions[0] + 1 > 3:
                    ends = {"first": self.place_name(positions[0]), "last": self.place_name(positions[-1])}
                    yield say("ask.range" if positions[-1] < len(self.stack) else "ask.onward", **ends)
                else:
                    yield say("ask.among", places=listed(phrases, "or"))
            case "targets":
                people = listed(map(self.person, self.likely_targets(plans[0])), "or")
                yield say(f"ask.{self.draft.way or self.draft.ability}", people=people)
            case "iteration":
                yield say("ask.iteration", selves=listed(phrases, "or"))
            case "card":
                yield say(f"ask.{self.draft.ability}")
            case "distance":
                yield say("ask.distance", room=len(self.stack) - 1 - (plans[0].position or 0))
            case question:
                yield say(f"ask.{question}")

    def _details(self) -> Line:
        card = self.card(self.deed.card)
        if self.deed.ability == "infer":
            return self.script("details.infer", card=card.number)
        return self.script(f"details.{card.way or card.ability}")

    def _reading(self) -> Lines:
        say, deed = self.script, self.deed
        cards = self.downstream()
        changeable = any(not self.fault("flip" if card.face_up else "restore", card) for card in cards)
        if self.bookmark:
            cards = self.stack[self.position(self.bookmark) :]
        elif not deed.changes and self.options["read_through"] == "whole":
            cards = self.stack
        elif not deed.changes and deed.ability != "assess":
            cards = [self.card(deed.card), *cards]
        elif not deed.changes and not changeable:
            cards = []
        if changeable and not deed.changes and not self.bookmark:
            yield say("hint.break_in")
        yield from self.read(cards, checking=True)
        ask = "roll.ask_own" if self.own_dice else "roll.ask"
        yield say(f"{ask}_after" if changeable else ask, player=self._call)

    def _editing(self) -> Lines:
        if not any(card.edits for card in self.stack):
            yield self.script("first.edit")
        if self.editor:
            other = self.seats.call(self.seat_of[self.editor])
            yield self.script("edit.own", other=other, card=self.editing or 0)
        else:
            yield self.script("edit.ask", card=self.editing or 0)

    def taken_back(self, move: str, step: Sequence[Event]) -> Line:
        for event in step:
            if isinstance(event, events.AbilityUsed):
                return self.script(
                    "undo.ability", who=full_name(event.character), ability=ability_name(event.ability)
                )
            if f"undo.{event.name}" in self.script:
                return self.script(f"undo.{event.name}", card=getattr(event, "card", None) or 0)
        return self.script("undo.step")

    def out_of_turn(self, intent: Intent) -> Iterable[Line]:
        say, name = self.script, intent.name
        if name == "edit" and "fact" in intent.slots:
            return [say("refuse.fact")]
        if self.phase in ("reading", "rolling"):
            if name == "cut_in":
                return [say("refuse.too_late")]
            if name in (*ABILITY_MOVES.split(), "pass"):
                return [say("refuse.one_ability")]
            if name == "which_card":
                return [say("refuse.what_with", card=self.card_meant(intent))]
            return [say("refuse.reading_own" if self.own_dice else "refuse.reading")]
        if name == "cut_in" and (self.acting or self.draft):
            return [say("refuse.too_late"), *self.prompt()]
        if self.phase == "choosing" and name in _CHANGES:
            key = "refuse.rolled" if name == "object" else "refuse.ability_first"
            return [say(key), self.usable_line(self.character)]
        if self.phase == "choosing" and name in ("next", *ANSWER_MOVES.split()):
            return [self.usable_line(self.character)]
        if name == "take" and self.phase != "welcome" and not self.over:
            return [say("refuse.cast")]
        if self.phase == "final":
            return [say("refuse.locked")]
        return ()

    def switching(self, option: str, value: str) -> Lines:
        if option == "card_limit" and value != "none":
            yield self.script("options.card_limit", edits=counted(int(value), "edit"))
        elif option != "dice":
            yield self.script(f"options.{option}_{value}")


def _enters(card: Card) -> bool:
    return card.way == ARRIVES or card.ability == "project"


def _crowded(stack: Sequence[Card]) -> bool:
    """Whether more than one player has come into the scene."""
    return len({card.character for card in stack if _enters(card)}) > 1
