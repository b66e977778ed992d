"""How far through its deck a table is."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from facilitator.core.decks import Card, Deck, Part
from facilitator.core.events import Event
from facilitator.core.game import Tabletop
from facilitator.games.kit.endings import GameEnded
from facilitator.games.kit.turns import EVERYONE, TurnPassed

from . import events


@dataclass
class Drawn:
    """A prompt or an ending that has come up."""

    card: Card
    player: int  # who holds it, or answered it
    part: int = 0
    place: int = 0
    picks: events.Picks = ()
    had_it: list[int] = field(default_factory=list)  # who has passed a prompt, or answered an ending
    dropped: bool = False


@dataclass
class Deal:
    deck: Deck
    table: Tabletop
    turn: int = EVERYONE
    ended: bool = False
    stage: Literal["welcome", "reading", "prompt", "ending"] = "welcome"
    at: int = 0  # the part that is being played
    used: Counter[int] = field(default_factory=Counter)  # of each part's cards
    being_read: tuple[Card, ...] = ()
    prompts: list[Drawn] = field(default_factory=list)
    endings: list[Drawn] = field(default_factory=list)
    rolls: int = 0

    @property
    def part(self) -> Part:
        return self.deck.parts[self.at]

    @property
    def held(self) -> Drawn:
        return (self.endings or self.prompts)[-1]

    @property
    def in_hand(self) -> tuple[Card, ...]:
        """The instructions or the prompt that the table has just heard."""
        return {"reading": self.being_read, "prompt": tuple(d.card for d in self.prompts[-1:])}.get(
            self.stage, ()
        )

    @property
    def next_seat(self) -> int:
        latest = (drawn.player for drawn in reversed([*self.prompts, *self.endings]) if drawn.player)
        return self.table.seats.after(next(latest, EVERYONE))

    @property
    def answered(self) -> list[Drawn]:
        past = self.prompts[:-1] if self.stage == "prompt" else self.prompts
        return [drawn for drawn in past if not drawn.dropped]


def apply(deal: Deal, event: Event) -> None:
    match event:
        case events.InstructionsRead(part, start, stop):
            deal.stage, deal.at, deal.turn, deal.used[part] = "reading", part, EVERYONE, stop
            deal.being_read = deal.part.piles[0].cards[start:stop]
        case events.MovedTo(part):
            deal.at = part
            if part < len(deal.deck.parts) and deal.part.kind == "read":
                deal.used[part] = 0
        case events.PromptDrawn(player, text, heading, part, place, picks):
            deal.stage, deal.at, deal.turn, deal.used[part] = "prompt", part, player, place + 1
            pile, first = picks[0]
            card = replace(deal.part.piles[pile].cards[first], text=text, heading=heading)
            deal.prompts.append(Drawn(card, player, part, place, picks))
            deal.rolls += 1
        case events.PromptRerolled(text, picks):
            deal.held.card, deal.held.picks = Card(text), picks
            deal.rolls += 1
        case events.PromptPassed(player) | TurnPassed(player):
            deal.held.had_it.append(deal.turn)
            deal.turn = deal.held.player = player or EVERYONE
        case events.PromptDropped(replaced):
            deal.held.dropped = True
            deal.used[deal.at] -= replaced
        case events.EndingDrawn(player, text, heading, place):
            deal.stage, deal.turn = "ending", player or EVERYONE
            deal.endings.append(Drawn(Card(text, heading), deal.turn, place=place))
        case events.EndingDropped():
            deal.held.dropped = True
        case GameEnded():
            deal.ended = True
