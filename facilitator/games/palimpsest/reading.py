"""Deciding: the edits, paradoxes and objections of a read-through."""

from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.games.palimpsest import events
from facilitator.games.palimpsest.characters import GREEN, character_of, full_name
from facilitator.games.palimpsest.drafting import Drafting, Events
from facilitator.games.palimpsest.referee import Fault
from facilitator.games.palimpsest.stack import Card, unnoticed

_INTERRUPTIONS = ("object", "whereabouts", "add_fact", "add_prologue", "add_person")


class Reading(Drafting):
    def decide(self, intent: Intent) -> Events:
        yield from super().decide(intent)
        interrupted = self.phase == "reading" and intent.name in _INTERRUPTIONS
        if interrupted and intent.cue and any(card.number == intent.cue for card in self.downstream()):
            yield events.ReadingInterrupted(intent.cue)

    def on_edit(self, intent: Intent) -> Events:
        if "fact" in intent.slots:
            raise self.refusal("fact")
        card = self.card(self.card_meant(intent))
        concerns = self.concerned(card, str(intent.slots.get("character", "")))
        yield from self._allow("edit", card, concerns)
        yield events.EditProposed(card.number, concerns if concerns and self.plays(concerns) else None)

    def on_flip(self, intent: Intent) -> Events:
        card = self.card(self.card_meant(intent))
        if intent.slots.get("card", "this") == "this":
            # The reading may have moved on while the player drew breath, and a paradox is costly.
            list(self._allow("flip", card))
            yield events.FlipProposed(card.number)
        else:
            yield from self.flip(card)

    def flip(self, card: Card) -> Events:
        yield from self._allow("flip", card)
        yield events.CardFlipped(card.number)
        yield events.DisruptionAdded(1, "paradox", card.number)

    def on_restore(self, intent: Intent) -> Events:
        card = self.card(self.card_meant(intent))
        yield from self._allow("restore", card)
        yield events.CardRestored(card.number)

    def on_object(self, intent: Intent) -> Events:
        edited = [card for how, card in self.deed.changes if how == "edited"]
        if not edited:
            raise self.refusal("no_edit")
        card = self.card_meant(intent) if "card" in intent.slots else edited[-1]
        if card not in self.deed.unopposed:
            raise self.refusal("objected" if card in edited else "not_edited", card=card)
        yield events.Objected(card)
        yield events.DisruptionAdded(1, "objection", card)

    def edit(self, number: int, story: int) -> Events:
        yield events.CardEdited(number, self.editor or self.character, story)
        if number in self.deed.charged:
            return
        if cause := self.edit_cost():
            yield events.DisruptionAdded(1, cause, number)
        elif self.may_close_loop():
            yield events.LoopQueried(number)

    def edit_cost(self) -> str | None:
        """The cause that each card edited in this turn is charged to."""
        if self.deed.ability in ("send_our_version", "convince"):
            return self.deed.ability
        told = self.deed.ability == "futuresplain" and self.card(self.deed.card).closes_loop
        return "closed_loop" if told else None

    def may_close_loop(self) -> bool:
        """Only the table can tell whether an earlier Green acts on what an Assess found."""
        return self.deed.ability == "assess" and self.character == GREEN and self.iterations > 1

    def concerned(self, card: Card, named: str = "") -> str | None:
        """The other player's character, if any, whose doings an edit would change."""
        owner = None if card.ability == "send_our_version" else card.character
        return next((who for who in (character_of(named), owner) if who and who != self.character), None)

    def revealed(self) -> list[Card]:
        """The subtle cards that this turn's Assess brings to light."""
        card = self.card(self.deed.card)
        others = [other for other in self.stack if other is not card]
        return unnoticed(others, self.deed.character, card.iteration, self.position(card.number))

    def fault(self, change: str, card: Card, concerns: str | None = None) -> Fault | None:
        faults = self._faults(change, card, concerns)
        return faults[0] if faults else None

    def _faults(self, change: str, card: Card, concerns: str | None) -> list[Fault]:
        deed, number = self.deed, card.number
        if card.face_up == (change == "restore"):
            return [Fault("face_up" if card.face_up else "face_down", {"card": number}, firm=True)]
        faults = []
        if deed.ability == "assess" and not self.revealed():
            faults.append(Fault("assess_changes"))
        if number == deed.card and deed.ability != "infer":
            faults.append(Fault("own_card", {"card": number}))
        elif self.position(number) < self.position(deed.reached) or number == deed.card:
            faults.append(Fault("upstream", {"card": deed.reached}))
        if change == "edit" and self.is_full(card):
            faults.append(Fault("full", {"card": number}))
        if concerns and not self.plays(concerns):
            faults.append(Fault("consent", {"who": full_name(concerns)}))
        return faults

    def _allow(self, change: str, card: Card, concerns: str | None = None) -> Events:
        for fault in self._faults(change, card, concerns):
            if fault.firm or not self.overruling:
                raise self.stopped_by(fault, self._instead(fault, card))
            yield events.Overruled(fault.rule)

    def _instead(self, fault: Fault, card: Card) -> Line:
        if fault.rule in ("full", "face_down", "own_card", "consent"):
            return self.script(f"forward.{fault.rule}", card=card.number)
        ahead = [other for other in self.downstream() if not self.fault("flip", other)]
        return self.script("forward.ahead", card=ahead[0].number) if ahead else self.script("forward.roll")

    def downstream(self) -> list[Card]:
        """The cards that the read-through has still to reach."""
        return self.stack[self.position(self.deed.reached) + 1 :]

    def settle(self, agreed: bool) -> Events:
        """A yes or a no to whichever question the read-through has stopped for."""
        if self.consenting and self.editing:
            yield events.ConsentAnswered(self.editing, self.consenting, agreed)
        elif self.flipping and agreed:
            yield from self.flip(self.card(self.flipping))
        elif (card := self.looping) and agreed:
            yield from (events.QueryClosed(), events.DisruptionAdded(1, "closed_loop", card))
        else:
            yield events.QueryClosed()

    def on_own_version(self, intent: Intent) -> Events:
        yield from self.settle(False)
