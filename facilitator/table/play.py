"""A game as its list of steps, and the state that follows from them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from facilitator.core.chance import Chance
from facilitator.core.events import Event, OptionChosen
from facilitator.core.game import ADJUST, TABLE_MOVES, Game, Reminder
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Line
from facilitator.core.phases import UNOPENED
from facilitator.core.phrases import Choices
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Picture
from facilitator.table import events as facts
from facilitator.table.data import PHRASES
from facilitator.table.events import TABLE_EVENTS, Step

# What a step is made from. Each event is applied as it comes, so what follows sees its effect.
Doings = Iterable[Event | Line]


class Play:
    def __init__(self, game: Game, seed: int, book: Mapping[str, str], steps: Iterable[Step] = ()) -> None:
        self.game = game
        self.seed = seed
        self.book = book
        self.known_options = {**PHRASES.options, **game.phrases.options}
        self.replay(steps)

    def replay(self, steps: Iterable[Step]) -> None:
        self.seats = Seating()
        self.options = {name: option.default for name, option in self.known_options.items()}
        self.standing = self.game.start(self.seats, self.options, Chance(self.seed), self.book)
        self.asking: list[str] = []
        self.expected_players = 0
        self.notes: list[int] = []
        self.kept_out: list[int] = []
        self.last_story = 0
        self.steps: list[Step] = []
        for step in steps:
            for event in step.events:
                self.apply(event)
            self._add(step)

    @property
    def begun(self) -> bool:
        return self.standing.phase != UNOPENED

    @property
    def question(self) -> str | None:
        """The table's own question, when one lies over the game's."""
        return self.asking[-1] if self.asking else None

    def allows(self, move: str) -> bool:
        return move in self.game.phases.legal(self.standing.phase)

    @property
    def over(self) -> bool:
        return self.standing.over

    @property
    def turn(self) -> int | None:
        return self.standing.turn

    def moves(self) -> tuple[str, ...]:
        """Those that a player can name now."""
        return tuple(m for m in self.game.phases.legal(self.standing.phase) if m not in TABLE_MOVES)

    def answers(self) -> Iterable[str]:
        return self.standing.answers()

    def offers(self) -> Iterable[Offer]:
        return self.standing.offers()

    def prompt(self) -> Iterable[Line]:
        return self.standing.prompt()

    def where(self) -> Iterable[Line]:
        return self.standing.where()

    def recap(self) -> Iterable[Line]:
        return self.standing.recap()

    def sheet(self, seat: int) -> Iterable[Line]:
        return self.standing.sheet(seat)

    def ask(self, intent: Intent) -> Iterable[Line]:
        """The answer to one of the game's own commands."""
        lines: Iterable[Line] = getattr(self.standing, f"ask_{intent.name}")(intent)
        return lines

    def out_of_turn(self, intent: Intent) -> Iterable[Line]:
        return self.standing.out_of_turn(intent)

    def taken_back(self, step: Step) -> Line:
        return self.standing.taken_back(step.move, step.events)

    def reminder(self) -> Reminder | None:
        return self.standing.reminder()

    def state(self) -> dict[str, Any]:
        return self.standing.state()

    def lists(self) -> Mapping[str, Choices]:
        return self.standing.lists()

    def keepsakes(self) -> Iterable[Keepsake]:
        return self.standing.keepsakes()

    def picture(self) -> Picture:
        return self.standing.picture()

    def perform(self, move: str, doings: Doings, story: int | None = None) -> list[Line]:
        """Make one step, and return its news. A Refusal leaves no trace."""
        events: list[Event] = []
        lines: list[Line] = []
        try:
            for doing in doings:
                if isinstance(doing, Line):
                    lines.append(doing)
                    continue
                if isinstance(doing, OptionChosen) and self.steps:
                    lines += self.standing.switching(doing.option, doing.value)
                events.append(doing)
                self.apply(doing)
                if not isinstance(doing, TABLE_EVENTS):
                    lines += self.standing.narrate(doing)
        except Refusal:
            if events:
                self.replay(self.steps)
            raise
        self._add(Step(move, tuple(events), story))
        return lines

    def move(self, intent: Intent) -> Iterator[Event]:
        """The events of a legal move, and the phase that the machine goes to after them."""
        yield from self.standing.decide(intent)
        phase = self.game.phases.after(self.standing.phase, intent.name, self.standing)
        if phase != self.standing.phase:
            yield facts.Entered(phase)

    def adjust(self) -> Iterator[Event]:
        if self.allows(ADJUST):
            yield from self.move(Intent(ADJUST))

    def apply(self, event: Event) -> None:
        match event:
            case facts.Entered(phase):
                self.standing.phase = phase
            case facts.Asked(question):
                self.asking.append(question)
            case facts.Settled():
                self.asking.pop()
            case facts.Counted(players):
                self.expected_players = players
            case facts.PlayerJoined(called, story):
                self.seats.add(called, story)
            case facts.PlayerAway(seat, stand_in):
                self.seats[seat].away, self.seats[seat].stand_in = True, stand_in
            case facts.PlayerBack(seat):
                self.seats[seat].away, self.seats[seat].stand_in = False, None
            case OptionChosen(option, value):
                self.options[option] = value
            case facts.NoteTaken(_, story):
                self.notes.append(story)
            case facts.TopicsKeptOut(story):
                self.kept_out.append(story)
            case _:
                self.standing.apply(event)

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        self.last_story = step.story or self.last_story
