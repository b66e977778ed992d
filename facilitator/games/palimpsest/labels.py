"""Cards and people in words, for the ear, the page and the journal alike."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from facilitator.core.lines import Line, Story, line, listed
from facilitator.core.numbers import cardinal
from facilitator.games.palimpsest.characters import (
    ARRIVES,
    CHARACTERS,
    SUBTLE_OR_OBVIOUS,
    ability_name,
    character_of,
    plain_name,
)
from facilitator.games.palimpsest.offers import Offering
from facilitator.games.palimpsest.referee import can_be_stopped, hindrance, needs_presence
from facilitator.games.palimpsest.stack import Card, Park, parks

Lines = Iterator[Line]

GAP = 2.0  # seconds after each card of a read-through, in which to break in


class Labelling(Offering):
    def person(self, person: str) -> Line:
        """With a recorded name, or whose copy it is, since a number alone is hard to keep in mind."""
        known, plain = self.cast.get(person), plain_name(person)
        if known and known.name:
            return line(plain, " (", Story(known.name), ")")
        if known and known.copy_of:
            return line(f"{plain} (the copy of {plain_name(known.copy_of)})")
        return line(plain)

    def people(self, people: Iterable[str]) -> Line:
        ordered = sorted(people, key=lambda p: CHARACTERS.index(who) if (who := character_of(p)) else -1)
        return listed(map(self.person, ordered))

    def label(self, card: Card) -> Line:
        """As in "Green one arrives, subtly". An opening card has none."""
        if card.actor is None:
            return line()
        whom = listed(map(self.person, card.targets)) if card.targets else line("the host")
        if card.ability == "send_our_version":
            whom = line(plain_name(card.targets[0]))
        said = self.script(
            f"label.{card.way or card.ability}", who=plain_name(card.actor), whom=whom, card=card.delays or 0
        )
        if card.ability in SUBTLE_OR_OBVIOUS:
            return line(said, ", subtly" if card.subtle else ", obviously")
        return said

    def face(self, card: Card) -> Lines:
        """What a card says now."""
        heading = line("Card ", card.number, ". ")
        if not card.face_up:
            yield self.script("card.face_down", card=card.number)
            return
        label = line(self.label(card), ". ") if card.actor else line()
        yield (
            line(heading, label, Story(card.versions[-1]))
            if card.versions
            else line(heading, self.label(card), ".")
        )
        for context in card.context:
            yield self.script("card.context", story=Story(context))

    def read(self, cards: Iterable[Card], *, checking: bool = False) -> Lines:
        """Card after card, each with its cue. `checking` points out what no longer fits."""
        before = dict(zip((card.number for card in self.stack), parks(self.stack, self.cast), strict=False))
        remarked: set[Line] = set()
        for card in cards:
            lines = list(self.face(card))
            if checking and card.face_up:
                remarks = [said for said in self.misfits(card, before[card.number]) if said not in remarked]
                lines += remarks
                remarked.update(remarks)
                lines += [self.script("card.full")] if self.is_full(card) else []
            yield from (replace(said, cue=card.number) for said in lines[:-1])
            yield replace(lines[-1], cue=card.number, gap=GAP)

    def misfits(self, card: Card, park: Park) -> Lines:
        """What the bookkeeping says against a card. Whether it is a paradox is for the table."""
        if card.number == self.deed.card and card.ability:
            return
        cast = [] if card.edits else list(card.people)
        acting = [card.actor] if card.actor and can_be_stopped(str(card.character), card.ability) else []
        for person in (*acting, *cast):
            if fault := hindrance(park, person):
                yield self.script(f"misfit.{fault.rule}", who=plain_name(person))
        if card.actor and card.character:
            if needs_presence(card.character, card.ability, card.way) and card.actor not in park.present:
                yield self.script("misfit.absent", who=plain_name(card.actor))
            elif card.ability == "project" and park.projection:
                yield self.script("misfit.overlap")
        for person in cast:
            if card.people[person] != ARRIVES and person not in park.present and person not in park.dead:
                yield self.script("misfit.absent", who=plain_name(person))

    def between(self, card: int) -> Line:
        position = self.position(card)
        around = {
            side: self.stack[at].number
            for side, at in (("upstream", position - 1), ("downstream", position + 1))
            if 0 <= at < len(self.stack)
        }
        return self.script("between." + "_".join(around), **around)


def cards_named(numbers: Iterable[int]) -> str:
    """As in "card six" and "cards two and six"."""
    spelled = [cardinal(number) for number in dict.fromkeys(numbers)]
    return ("card " if len(spelled) == 1 else "cards ") + "".join(map(str, listed(spelled).parts))


def abilities_named(abilities: Iterable[str], last: str = "and") -> Line:
    return listed(map(ability_name, abilities), last)
