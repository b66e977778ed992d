"""A game as its list of steps, and the state that follows from them."""

from collections.abc import Iterable, Iterator, Mapping

from facilitator.core.chance import Chance
from facilitator.core.events import Event, OptionChosen
from facilitator.core.game import ADJUST, Game
from facilitator.core.intents import Intent, Refusal
from facilitator.core.lines import Line
from facilitator.core.phases import UNOPENED
from facilitator.core.seating import Seating
from facilitator.table import events as facts
from facilitator.table.data import PHRASES
from facilitator.table.events import TABLE_EVENTS, Step

# What a step is made from. Each event is applied as it comes, so what follows sees its effect.
Doings = Iterable[Event | Line]


class Play:
    def __init__(
        self, rules: type[Game], seed: int, book: Mapping[str, str], steps: Iterable[Step] = ()
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.book = book
        self.known_options = {**PHRASES.options, **rules.phrases.options}
        self.replay(steps)

    def replay(self, steps: Iterable[Step]) -> None:
        self.seats = Seating()
        self.options = {name: option.default for name, option in self.known_options.items()}
        self.game = self.rules(self.seats, self.options, Chance(self.seed), self.book)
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
        return self.game.phase != UNOPENED

    @property
    def question(self) -> str | None:
        """The table's own question, when one lies over the game's."""
        return self.asking[-1] if self.asking else None

    def allows(self, move: str) -> bool:
        return move in self.rules.phases.legal(self.game.phase)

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
                    lines += self.game.switching(doing.option, doing.value)
                events.append(doing)
                self.apply(doing)
                if not isinstance(doing, TABLE_EVENTS):
                    lines += self.game.narrate(doing)
        except Refusal:
            if events:
                self.replay(self.steps)
            raise
        self._add(Step(move, tuple(events), story))
        return lines

    def move(self, intent: Intent) -> Iterator[Event]:
        """The events of a legal move, and the phase that the machine goes to after them."""
        yield from self.game.decide(intent)
        phase = self.rules.phases.after(self.game.phase, intent.name, self.game)
        if phase != self.game.phase:
            yield facts.Entered(phase)

    def adjust(self) -> Iterator[Event]:
        if self.allows(ADJUST):
            yield from self.move(Intent(ADJUST))

    def apply(self, event: Event) -> None:
        match event:
            case facts.Entered(phase):
                self.game.phase = phase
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
                self.game.apply(event)

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        self.last_story = step.story or self.last_story
