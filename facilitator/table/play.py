"""A game as its list of steps, and the state that follows from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from facilitator.core.chance import Chance
from facilitator.core.events import Event, OptionChosen
from facilitator.core.game import ADJUST, RECAP, SHEET, TABLE_MOVES, WHERE, Game, Tabletop
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Line, line
from facilitator.core.phases import OVER, UNOPENED, Reminder, Talk, call
from facilitator.core.phases import Doings as Doings
from facilitator.core.phrases import Choices
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Picture
from facilitator.table import events as facts
from facilitator.table.data import PHRASES
from facilitator.table.events import Step

_SEATING = {"count", "name"}


@dataclass(frozen=True)
class KeptAnswer:
    story: int
    talk: Talk
    moment: int  # how many moves had been made


class Play:
    def __init__(self, game: Game, seed: int, book: Mapping[str, str], steps: Iterable[Step] = ()) -> None:
        self.game = game
        self.seed = seed
        self.book = book
        self.known_options = {**PHRASES.options, **game.phrases.options}
        self.revision = 0  # rises with every change
        self.replay(steps)

    def replay(self, steps: Iterable[Step]) -> None:
        self.revision += 1
        self.seats = Seating()
        self.options = {name: option.default for name, option in self.known_options.items()}
        self.world = self.game.start(Tabletop(self.seats, self.options, Chance(self.seed), self.book))
        self.phase = UNOPENED
        self.asking: list[str] = []
        self.expected_players = 0
        self.notes: list[int] = []
        self.kept_out: list[int] = []
        self.kept_answers: list[KeptAnswer] = []
        self.moment = 0  # moves of the game itself, so far
        self.last_story = 0
        self.steps: list[Step] = []
        for step in steps:
            for event in step.events:
                self.apply(event)
            self._add(step)

    @property
    def begun(self) -> bool:
        return self.phase != UNOPENED

    @property
    def question(self) -> str | None:
        """The table's own question, when one lies over the game's."""
        return self.asking[-1] if self.asking else None

    @property
    def untouched(self) -> bool:
        """Whether nothing would be lost with this game but its players' names."""
        return not (
            self.moment or self.notes or self.kept_out or self.kept_answers or set(self.asking) - _SEATING
        )

    def allows(self, move: str) -> bool:
        return move in self.game.phases.legal(self.phase)

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def turn(self) -> int | None:
        return self.world.turn or None

    def moves(self) -> tuple[str, ...]:
        """Those that a player can name now."""
        return tuple(m for m in self.game.phases.legal(self.phase) if m not in TABLE_MOVES)

    def must_end(self, move: str) -> bool:
        return self.allows(move) and self.game.phases.leads(self.phase, move) == [OVER]

    def answers(self) -> Iterable[str]:
        return self.game.phases.answers(self.phase, self.world)

    def offers(self) -> Iterable[Offer]:
        return self.game.phases.offers(self.phase, self.world)

    def prompt(self) -> Iterable[Line]:
        return self.game.phases.prompt(self.phase, self.world)

    def talk(self) -> Talk | None:
        """What the players are narrating, if they are."""
        talk = self.game.phases[self.phase].talk
        return talk(self.world) if talk else None

    def brief(self) -> bool:
        brief = self.game.phases[self.phase].brief
        return bool(brief(self.world) if callable(brief) else brief)

    def suggestion(self, story: str) -> Offer | None:
        suggests = self.game.phases[self.phase].suggests
        return suggests(story) if suggests else None

    def where(self) -> Iterable[Line]:
        return self.ask(Intent(WHERE))

    def recap(self) -> Iterable[Line]:
        return self.ask(Intent(RECAP))

    def sheet(self, seat: int) -> Iterable[Line]:
        return self.ask(Intent(SHEET, {"player": seat}))

    def ask(self, intent: Intent) -> Iterable[Line]:
        """The answer to one of the game's own commands."""
        commands = {**self.game.commands, **self.game.phases[self.phase].commands}
        return call(commands[intent.name], self.world, intent)

    def out_of_turn(self, intent: Intent) -> Iterable[Line]:
        explain = self.game.phases[self.phase].out_of_turn
        lines = list(call(explain, self.world, intent)) if explain else []
        return lines or self.game.out_of_turn(self.world, intent, list(self.prompt()))

    def taken_back(self, step: Step) -> Line:
        return self.game.taken_back(step.move, step.events)

    def reminder(self) -> Reminder | None:
        return self.game.phases[self.phase].reminder

    def state(self) -> dict[str, Any]:
        return self.game.public(self.world)

    def lists(self) -> Mapping[str, Choices]:
        return self.game.lists(self.world)

    def keepsakes(self) -> Iterable[Keepsake]:
        return self.game.keepsakes(self.world)

    def picture(self) -> Picture:
        return self.game.picture(self.world)

    def perform(self, move: str, doings: Doings, story: int | None = None) -> list[Line]:
        """Make one step, and return its news. A Refusal leaves no trace."""
        events: list[Event] = []
        lines: list[Line] = []
        try:
            for doing in doings:
                if isinstance(doing, Line):
                    lines.append(doing)
                    continue
                if (
                    isinstance(doing, OptionChosen)
                    and self.steps
                    and doing.option in self.game.phrases.options
                ):
                    lines += self.game.switching(self.world, doing.option, doing.value)
                events.append(doing)
                self.apply(doing)
        except Refusal:
            if events:
                self.replay(self.steps)
            raise
        self._add(Step(move, tuple(events), story))
        return lines

    def move(self, intent: Intent) -> Doings:
        """The events and news of a legal move, and the phase that the machine goes to after them."""
        yield from call(self.game.phases.legal(self.phase)[intent.name].does, self.world, intent)
        phase = self.game.phases.after(self.phase, intent.name, self.world)
        if phase != self.phase:
            yield facts.Entered(phase)

    def adjust(self) -> Doings:
        if self.allows(ADJUST):
            yield from self.move(Intent(ADJUST))

    def apply(self, event: Event) -> None:
        self.revision += 1
        match event:
            case facts.Entered(phase):
                self.phase = phase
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
            case facts.PlayerRenamed(seat, called, story):
                player = self.seats[seat]
                player.earlier_clips += (player.clip,) if player.clip else ()
                player.name, player.clip = called, story
            case facts.AnswerKept(story):
                talk = self.talk() or Talk(line())  # a corrected rule must not strand an answer
                self.kept_answers.append(KeptAnswer(story, talk, self.moment))
            case facts.TopicsKeptOut(story):
                self.kept_out.append(story)
            case _:
                self.game.apply(self.world, event)

    def _add(self, step: Step) -> None:
        self.revision += 1
        self.steps.append(step)
        self.moment += not step.move.startswith("table.")
        self.last_story = step.story or self.last_story
