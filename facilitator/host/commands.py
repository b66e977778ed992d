"""Acting on an intent: the box's own commands here, and all else by way of the mover."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from facilitator.core.errors import UserError
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.host.drill import drill
from facilitator.host.earlier_games import last_if_over
from facilitator.host.inputs import Ask, Enter, Errand, Input, Pause, Reopen
from facilitator.host.mover import Mover
from facilitator.host.preferences import NUDGES, nudge
from facilitator.host.prompter import Prompter
from facilitator.host.recital import Recital
from facilitator.host.response import Kind, Response
from facilitator.host.same_players import SamePlayers
from facilitator.host.saved_game import StoryPart
from facilitator.host.venue import Venue
from facilitator.host.wording import Manner
from facilitator.store.settings import Settings
from facilitator.table import guide
from facilitator.table.hold import FLEETING, REPLACEABLE, Question

_ANSWERS = ("yes", "no", "numbered")
_OF_A_FINISHED_GAME = ("recite", "save_journal")


class Commands:
    def __init__(
        self,
        venue: Venue,
        mover: Mover,
        prompter: Prompter,
        settings: Settings,
        *,
        spoken: bool,
        respond: Callable[[Input], Response],
    ) -> None:
        """`respond` takes the inputs that an errand gives."""
        self.settings = settings
        self.button = Manner.button
        self.errands: dict[str, Errand] = {}
        self.recital = Recital()
        self.deaf = self.finished = False
        self._venue, self._mover, self._prompter = venue, mover, prompter
        self._spoken, self._respond = spoken, respond
        self._same_players = SamePlayers(venue, mover)
        self._drill: Iterator[list[Line]] = iter(())

    def pause(self, pause: Pause, request: Intent | None = None, story: Sequence[StoryPart] = ()) -> Response:
        """Every route to a pause ends here. Its words may also have been a `request`, or `story`."""
        self._mover.cut_off(story)
        self._prompter.understood()
        self.recital.interrupt()
        self._venue.hold = self._venue.hold.pause()
        self.deaf |= pause.deaf
        lines = [pause.why or say("paused")]
        if pause.why:
            self._drill = iter(())
        elif request and request.name == "drill":
            self._drill = drill(self._venue.seats, button=self._spoken and bool(self.button))
        elif request:
            lines += guide.safe_word() if request.name == "explain" else self._choose_safe_word(request)
        return Response(Kind.PAUSE, [*lines, *next(self._drill, [])], safe_word=pause.phrase)

    def ask(self, ask: Ask) -> Response:
        """A doubtful "yes" is asked about over the question that it answers."""
        hold = self._venue.hold if ask.yes.name in _ANSWERS else self._venue.hold.without(*REPLACEABLE)
        self._venue.hold = hold.asking(Question("check", lines=tuple(ask.lines), yes=ask.yes, no=ask.no))
        return Response(lines=ask.lines)

    def act(self, intent: Intent) -> Response:
        name, venue = intent.name, self._venue
        asked, menu, before = venue.hold.fleeting, venue.hold.find("menu"), venue.table.attention
        if name in PAUSING:
            return self.pause(Pause(f"{venue.watchwords.wake_word} {'pause' if name == 'pause' else 'stop'}"))
        if name == "drill":
            return self.pause(Pause(), intent)
        if asked and asked.kind == "check" and name in ("yes", "no"):
            venue.hold = venue.hold.answered()
            return self.act((asked.yes if name == "yes" else asked.no) or Intent("box.sorry"))
        if asked and asked.kind == "suggestion" and name in ("yes", "no"):
            self.settle()
            return self._accept(asked.choices[0].intent) if name == "yes" else self.act(Intent("question"))
        if menu and name == "numbered":
            if not 1 <= intent.number("number") <= len(menu.choices):
                return Response(lines=[say("miss.no_such", most=len(menu.choices))])
            return self.act(menu.choices[intent.number("number") - 1].intent)
        self.settle()
        if name in _OF_A_FINISHED_GAME and (entered := self._enter_finished_game()):
            return entered.then(self.act(intent))
        reading = self.recital.command_for(name)
        kept = self._mover.finish_answer(Intent(reading) if reading else intent)
        if kept.lines:  # it could not be saved
            return kept
        response = kept.then(self._read_aloud(reading) if reading else self._carry_out(intent))
        moved_on = response.stepped or response.forget or venue.table.attention != before
        if menu and not moved_on and not venue.hold.fleeting:
            venue.hold = venue.hold.asking(menu)
        return response

    def settle(self) -> None:
        """Anything that is understood ends a drill, a run of misses, and the box's own questions."""
        self._venue.hold = self._venue.hold.without(*FLEETING)
        self._drill = iter(())
        self._prompter.understood()

    def _accept(self, suggested: Intent) -> Response:
        """The table has just said yes to it, so a game that would read it back need not."""
        response = self._mover.move(suggested)
        if response.stepped and "yes" in self._venue.table.attention.answers:
            return replace(response, lines=()).then(self._mover.move(Intent("yes")))
        return response

    def _enter_finished_game(self) -> Response | None:
        """The lobby offers only unfinished games, but a table may come back for last week's story."""
        venue = self._venue
        if venue.saved or venue.hold.paused or not (last := last_if_over()):
            return None
        try:
            return self._respond(Enter(Reopen(last)))
        except UserError:
            return None

    def _read_aloud(self, command: str) -> Response:
        saved = self._venue.saved
        if saved is None or self._venue.hold.paused:
            return Response(lines=self._venue.table.attention.prompt)
        return Response(lines=self.recital.lines(command, saved.story_aloud(), over=saved.table.play.over))

    def _carry_out(self, intent: Intent) -> Response:
        now, in_lobby = self._venue.table.attention, self._venue.saved is None
        match intent.name:
            case name if name in self.errands:
                return self._run(self.errands[name](intent))
            case name if name in NUDGES:
                self.settings, lines = nudge(self.settings, name)
                return Response(lines=lines)
            case "resume" | "ready" if self.deaf:
                return Response(lines=[say("fault.still_deaf")])
            case "same_players" if "same_players" in now.moves:
                return self._same_players.ask()
            case "about" if self._venue.other_games and not self._venue.hold.paused:
                game = intent.word("game") if "game" in intent.slots else None
                return Response(lines=[*self._venue.about(game), *now.prompt])
            case "start" if self._venue.other_games and "go_back" in now.moves:
                left = self._mover.move(Intent("go_back"))
                return replace(left, lines=()).then(self._carry_out(intent))
            case "add_word" | "only_word":
                return Response(lines=self._choose_safe_word(intent))
            case "quit" if self._spoken:
                return self.ask(Ask([say("quit.ask")], Intent("box.leave")))
            case "quit" | "box.leave":
                self.finished = True
                return Response(lines=[say("quit.done")])
            case "box.sorry":
                return Response(lines=[say("sorry")])
            case "done" if self._spoken and "next" in now.moves and not now.story:
                return self.ask(Ask([say("did_you_mean", phrase="next")], Intent("next")))
            case "record" if self._spoken and now.story:
                self._mover.start_over()
                return Response(lines=[say("story.again")]) if intent.slots else Response(Kind.SILENCE)
        response = self._mover.move(intent)
        return self._same_players.after(response) if in_lobby and self._venue.saved else response

    def _run(self, errand: Sequence[Line | Input]) -> Response:
        parts = (Response(lines=[each]) if isinstance(each, Line) else self._respond(each) for each in errand)
        return self._mover.remembered(replace(reduce(Response.then, parts, Response()), kind=Kind.ANSWER))

    def _choose_safe_word(self, intent: Intent) -> list[Line]:
        return self._venue.choose_safe_word(intent.word("spare_word"), only=intent.name == "only_word")
