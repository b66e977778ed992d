"""Deciding: set-up, the order of play, the roll and the end, and the moves that mean many things."""

from facilitator.core.intents import Intent, Refusal
from facilitator.games.palimpsest import events
from facilitator.games.palimpsest.characters import (
    ABILITIES,
    BYSTANDER,
    CHARACTERS,
    LOCKS_AT,
    OBJECT,
    ability_name,
    cast_id,
    character_of,
    full_name,
)
from facilitator.games.palimpsest.drafting import Events
from facilitator.games.palimpsest.reading import Reading
from facilitator.games.palimpsest.referee import Referee


class Rules(Reading):
    def on_take(self, intent: Intent) -> Events:
        seat, wanted = intent.number("player"), intent.word("character")
        given_up, other = self.played_by(seat), self.seat_of[wanted]
        yield events.CharacterTaken(wanted, seat)
        if other != seat:
            yield events.CharacterTaken(given_up, other)

    def on_next(self, intent: Intent) -> Events:
        done = CHARACTERS.index(self.character) + 1 if self.briefing or self.reviewing else 0
        following = next(filter(self.plays, CHARACTERS[done:]), None)
        if self.locked:
            yield events.GoalReviewed(following) if following else events.GameEnded()
        elif following:
            yield events.Briefed(following)
        else:
            yield from self._open_scene()

    on_begin = on_next

    def _open_scene(self) -> Events:
        yield events.SceneOpened()
        yield from self._turn_from(0)

    # The order of play

    def _next_turn(self) -> Events:
        yield from self._turn_from(self.order.index(self.character) + 1)

    def _turn_from(self, place: int) -> Events:
        order = self.order[place:] + self.order[:place]
        able = [character for character in order if any(Referee(self, character).usable())]
        if not able:
            yield events.TimelineLocked("abilities")
            return
        # If only absent players can still act, a neighbour is handed their turn, and the game goes on.
        waiting = [c for c in order if self.abilities[c] and self.plays(c)]
        character = waiting[0] if any(map(self.plays, able)) else able[0]
        yield events.TurnBegan(character, self._seat_for(character))

    def _seat_for(self, character: str) -> int:
        seat = self.seat_of[character]
        return seat if self.seats.plays(seat) else self.seats.after(seat)

    def on_pass(self, intent: Intent) -> Events:
        yield events.Passed(self.character)
        yield from self._next_turn()

    def on_cut_in(self, intent: Intent) -> Events:
        if "player" in intent.slots:
            character = self.played_by(intent.number("player"))
        elif "character" in intent.slots:
            character = intent.word("character")
        else:
            raise self.refusal("who_cuts_in", who=full_name(self.order[self.order.index(self.character) - 1]))
        if reason := self.cannot_cut_in(character):
            raise self.refusal(reason, who=full_name(character))
        yield events.OrderJumped(character, self.character)
        yield events.DisruptionAdded(1, "order_jumped")
        yield events.TurnBegan(character, self.seat_of[character])

    def cannot_cut_in(self, character: str) -> str | None:
        if character == self.character:
            return "own_turn"
        if not self.abilities[character]:
            return "spent"
        return None if self.plays(character) else "away"

    def on_overrule(self, intent: Intent) -> Events:
        if self.overruling:
            raise Refusal(self.script("overrule"))
        yield events.OverruleCalled()

    def on_adjust(self, intent: Intent) -> Events:
        left = self.turn is not None and not self.seats.plays(self.turn)
        if self.briefing or self.reviewing:
            if left and not self.additions:
                yield from self.on_next(intent)
            return
        if self.turn is None:
            return
        if (other := self.consenting or self.editor) and not self.plays(other):
            yield events.QueryClosed()
        if left and not self.acting:
            yield from self._next_turn()
        elif self.turn != self._seat_for(self.character):
            yield events.TurnCovered(self._seat_for(self.character))

    # The roll

    def on_roll(self, intent: Intent) -> Events:
        yield from self._count_die(self.chance.roll("turn", len(self.rolls)))

    def on_rolled(self, intent: Intent) -> Events:
        if not 1 <= intent.number("pips") <= 6:
            raise self.refusal("die")
        yield from self._count_die(intent.number("pips"))

    def _count_die(self, roll: int) -> Events:
        held = self.abilities[self.character]
        loses, ends = roll <= self.paradoxes, roll + self.disruption >= LOCKS_AT
        yield events.TurnRoll(roll, self.disruption, self.paradoxes, loses, ends)
        if not loses:
            yield from self._after_roll()
        elif len(held) == 1:
            yield from self._lose(held[0])

    def on_give_up(self, intent: Intent) -> Events:
        ability = intent.word("ability")
        if ability not in ABILITIES[self.character]:
            raise Refusal(self.not_theirs(ability), *self.prompt())
        if ability not in self.abilities[self.character]:
            gone = self.script("rule.lost", who=full_name(self.character), ability=ability_name(ability))
            raise Refusal(gone, *self.prompt())
        yield from self._lose(ability)

    def _lose(self, ability: str) -> Events:
        yield events.AbilityLost(self.character, ability)
        yield from self._after_roll()

    def _after_roll(self) -> Events:
        yield from [events.TimelineLocked("roll")] if self.rolls[-1].ends else self._next_turn()

    def on_end(self, intent: Intent) -> Events:
        if self.locked:
            yield events.GameEnded()
        else:
            yield events.TimelineLocked("roll" if self.rolls and self.rolls[-1].ends else "agreement")

    # The prologue, the facts and the cast

    def on_add_fact(self, intent: Intent) -> Events:
        yield events.AdditionAsked("facts")

    def on_add_prologue(self, intent: Intent) -> Events:
        yield events.AdditionAsked("prologue")

    def on_add_person(self, intent: Intent) -> Events:
        if "target" in intent.slots:
            person = self._cast_member(intent)
            if self.cast[person].name or not person.startswith("person"):
                raise self.refusal("named")
            yield events.AdditionAsked(person)
        else:
            yield events.PersonAdded(cast_id(len(self.cast) + 1))

    def on_whereabouts(self, intent: Intent) -> Events:
        yield events.PersonMoved(self._cast_member(intent), self.card_meant(intent), intent.word("movement"))

    def _cast_member(self, intent: Intent) -> str:
        person = intent.word("target")
        if character_of(person):
            raise self.refusal("own_whereabouts")
        if person in (BYSTANDER, OBJECT):
            raise self.refusal("not_in_cast")
        self.require_in_cast(person)
        return person

    def _add(self, story: int | None) -> Events:
        if story is None:
            yield events.AdditionDropped()
        elif self.additions[0] == "facts":
            yield events.FactAdded(len(self.facts) + 1, story)
        elif self.additions[0] == "prologue":
            yield events.PrologueExtended(len(self.prologue) + 1, story)
        else:
            yield events.PersonNamed(self.additions[0], story)
        yield from self.on_adjust(Intent("adjust"))

    # Moves that mean what the phase makes of them

    def on_story(self, intent: Intent) -> Events:
        story = intent.number("story")
        if self.additions:
            yield from self._add(story)
        elif self.editing:
            yield from self.edit(self.editing, story)
        elif self.deed.ability == "infer":
            yield events.ContextAdded(self.deed.card, story)
        else:
            yield events.CardDescribed(self.deed.card, story)

    def on_yes(self, intent: Intent) -> Events:
        yield from self.settle(True)

    def on_no(self, intent: Intent) -> Events:
        if self.phase in ("consent", "flipping", "looping"):
            yield from self.settle(False)
        elif self.draft:
            yield events.DraftDropped()
        elif self.editing:
            yield events.QueryClosed()
        elif self.overruling:
            yield events.OverruleCalled(False)
        elif self.phase == "reading":
            yield events.ReadingSkipped()
        else:
            raise Refusal(*self.prompt())

    def on_skip(self, intent: Intent) -> Events:
        match self.phase:
            case "welcome":
                yield from self._open_scene()
            case "choosing":
                yield from self.on_pass(intent)
            case "asking":
                yield events.DraftDropped()
            case "adding":
                yield from self._add(None)
            case "details" if self.deed.ability == "infer":
                yield events.ContextAdded(self.deed.card, None)
            case "details":
                yield from self.on_story(intent)
            case "reading":
                yield events.ReadingSkipped()
            case "consent" | "editing" | "flipping" | "looping":
                yield events.QueryClosed()
            case "rolling":
                yield from self.on_roll(intent)
            case "losing":
                yield from self._lose(self.abilities[self.character][-1])
            case _:
                yield from self.on_next(intent)
