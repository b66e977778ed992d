"""Answers that change nothing: the stack, the cast, the costs, and finding your place."""

from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Seat, Story, line, listed
from facilitator.core.numbers import cardinal, counted
from facilitator.games.palimpsest.characters import (
    ABILITIES,
    LOCKS_AT,
    STORMWELL,
    full_name,
    plain_name,
)
from facilitator.games.palimpsest.labels import Lines, abilities_named, cards_named
from facilitator.games.palimpsest.scene import Deed
from facilitator.games.palimpsest.stack import Card, parks, unnoticed
from facilitator.games.palimpsest.telling import Telling


class Answering(Telling):
    def where(self) -> Lines:
        if self.opened and not self.locked:
            yield self.script(
                "where.stack",
                cards=counted(len(self.stack), "card").capitalize(),
                paradoxes=counted(self.paradoxes, "paradox", "paradoxes"),
                total=self.disruption,
            )
        if self.acting:
            yield self.script("where.acting", who=full_name(self.character), deed=self._deed_label(self.deed))
        elif self.draft:
            ability = abilities_named([self.draft.ability])
            yield self.script("where.drafting", who=full_name(self.character), ability=ability)

    def recap(self) -> Lines:
        if self.opened and self.phase != "final":
            yield self.script("welcome.casting", **{c: Seat(seat) for c, seat in self.seat_of.items()})
            # A read-through that is under way takes up where this leaves off.
            reading = self.phase == "reading"
            yield from self.read(
                self.stack[: self.position(self.deed.reached) + bool(self.deed.changes)]
                if reading
                else self.stack
            )

    def sheet(self, seat: int) -> Lines:
        character = self.played_by(seat)
        yield self.script("sheet.who", player=Seat(seat), who=full_name(character))
        yield self.script(f"brief.{character}.story")
        yield self.script(f"brief.{character}.goal")
        yield from self._holdings(character)

    def _holdings(self, character: str) -> Lines:
        held, who = self.abilities[character], full_name(character)
        if not held:
            yield self.script("sheet.spent", who=who)
            return
        yield self.script("sheet.held", who=who, abilities=abilities_named(held))
        if lost := [ability for ability in ABILITIES[character] if ability not in held]:
            yield self.script("sheet.lost", abilities=abilities_named(lost))
        if hidden := unnoticed(self.stack, character):
            yield self.script("assess.not_yet", cards=cards_named(card.number for card in hidden))

    def _whose(self, intent: Intent) -> str:
        if "character" in intent.slots:
            return intent.word("character")
        return self.played_by(intent.number("player")) if "player" in intent.slots else self.character

    def ask_abilities(self, intent: Intent) -> Lines:
        character = self._whose(intent)
        yield from self._holdings(character)
        if self.abilities[character] and not self.locked:
            yield line("As things stand: ", self.usable_line(character))

    def ask_goal(self, intent: Intent) -> Lines:
        character = self._whose(intent)
        yield line(full_name(character), ". ", self.script(f"brief.{character}.goal"))

    def ask_order(self, intent: Intent) -> Lines:
        turns = (
            line(Seat(self.seat_of[character]), " as ", full_name(character)) for character in self.order
        )
        yield self.script("where.order", order=listed(turns, "then"))

    def ask_stack(self, intent: Intent) -> Lines:
        start = self.position(self.card_meant(intent)) if "card" in intent.slots else 0
        yield from self.read(self.stack[start:])

    def ask_read_on(self, intent: Intent) -> Lines:
        if intent.cue is None:
            yield from self.prompt() if self.phase in ("reading", "final") else self.read(self.stack)
            return
        yield from self.read(self.stack[self.position(self.card_meant(intent)) :], checking=self.acting)
        if self.phase in ("reading", "rolling"):
            yield self.script("roll.ask_own_after" if self.own_dice else "roll.ask_after")

    def ask_read_card(self, intent: Intent) -> Lines:
        card = self.card(self.card_meant(intent))
        yield from self.read([card])
        yield self.script("card.sits", between=self.between(card.number))

    def ask_crossed_out(self, intent: Intent) -> Lines:
        card = self.card(self.card_meant(intent))
        if not card.face_up and not self.locked:
            yield from self.face(card)
        elif card.crossed_out:
            yield from self._crossed_out(card)
        else:
            yield self.script("card.clean", card=card.number)

    def _crossed_out(self, card: Card) -> Lines:
        for nth, story in enumerate(card.crossed_out):
            yield self.script("card.then" if nth else "card.once", card=card.number, story=Story(story))

    def ask_lost_versions(self, intent: Intent) -> Lines:
        lines: list[Line] = []
        for card in self.stack:
            if card.face_up or self.locked:
                lines += self._crossed_out(card)
            if not card.face_up:
                lines += [self._paradox(card)] if self.locked else self.face(card)
        yield from lines or [self.script("card.nothing_lost")]
        if self.phase == "final":
            yield self.script("end.next")

    def _paradox(self, card: Card) -> Line:
        label = line(self.label(card), ". ") if card.actor else line()
        story = line(Story(card.versions[-1])) if card.versions else line()
        return self.script("card.never", card=card.number, face=line(label, story))

    def ask_changes(self, intent: Intent) -> Lines:
        if not self.deeds:
            yield self.script("changes.none")
            return
        deed = self.deed
        yield line(self._deed_label(deed), ".")
        for how in ("edited", "flipped", "restored"):
            if numbers := [card for kind, card in deed.changes if kind == how]:
                yield self.script(f"changes.{how}", cards=cards_named(numbers))
        yield self.script("changes.cost", cost=deed.cost) if deed.cost else self.script("changes.free")

    def _deed_label(self, deed: Deed) -> Line:
        if deed.ability == "infer":
            return self.script("changes.inferred", card=deed.card)
        return line("Card ", deed.card, ": ", self.label(self.card(deed.card)))

    def ask_who_is_here(self, intent: Intent) -> Lines:
        """As the card ends, but with those who leave on it."""
        unnamed = "card" not in intent.slots and intent.cue is None
        card = self.stack[-1].number if unnamed else self.card_meant(intent)
        before, after = parks(self.stack, self.cast)[self.position(card) :][:2]
        everyone = [*self.cast, *sorted((before.present | after.present) - set(self.cast))]
        there = [p for p in everyone if p in before.present | after.present and p not in after.dead]
        bodies = [person for person in there if person != STORMWELL]
        key = "here.people" if bodies else "here.nobody"
        yield self.script(key, card=card, people=self.people(bodies))
        if host := after.host or before.host:
            yield self.script("here.host", who=plain_name(host))
        if stopped := [person for person in there if after.stopped(person)]:
            yield self.script("here.stopped", people=self.people(stopped))
        if leaving := [person for person in there if person not in after.present]:
            yield self.script("here.leaving", people=self.people(leaving))
        if after.dead:
            yield self.script("here.dead", people=self.people(after.dead))

    def ask_cast(self, intent: Intent) -> Lines:
        yield self.script("cast.all", people=self.people(self.cast))

    def ask_facts(self, intent: Intent) -> Lines:
        if not self.facts:
            yield self.script("facts.none")
        for number, story in enumerate(self.facts, 1):
            yield self.script("facts.one", number=number, story=Story(story))

    def ask_prologue(self, intent: Intent) -> Lines:
        yield from (self.script(f"prologue.{part}") for part in ("time", "place", "cars"))
        yield from (self.script("prologue.added", story=Story(story)) for story in self.prologue)

    def ask_cost(self, intent: Intent) -> Lines:
        say = self.script
        if (
            named := intent.slots.get("ability")
            or intent.slots.get("act")
            or (self.draft and self.draft.ability)
        ):
            yield say(f"cost.{named}")
        elif self.acting:
            yield say(
                "cost.paid_edit"
                if self.edit_cost()
                else "cost.loop_edit"
                if self.may_close_loop()
                else "cost.edit"
            )
            yield from (say("cost.flip"), say("cost.objection"))
        else:
            yield say(f"cost.{self.character}")

    def ask_how_close(self, intent: Intent) -> Lines:
        yield self.script("close.disruption", total=self.disruption)
        if self.locked:
            return
        yield self.risk()
        if self.paradoxes:
            faces = "Any roll" if self.paradoxes >= 6 else "A " + _faces(1, self.paradoxes)
            yield self.script("close.ability", faces=faces)

    def risk(self) -> Line:
        lowest = LOCKS_AT - self.disruption
        if lowest > 6:
            return self.script("close.safe")
        return self.script("close.ends", faces="Any roll" if lowest <= 1 else "A " + _faces(lowest, 6))


def _faces(lowest: int, highest: int) -> str:
    if highest - lowest > 1:
        return f"{cardinal(lowest)} or more" if highest == 6 else f"{cardinal(highest)} or less"
    return " or a ".join(map(cardinal, range(lowest, highest + 1)))
