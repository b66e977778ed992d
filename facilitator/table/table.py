"""One game at one table: takes an intent and gives a reply. It does no input or output."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from facilitator.core.events import OptionChosen
from facilitator.core.game import HOW_TO_PLAY, SKIP, STORY, Game
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Line, Story, line
from facilitator.core.phrases import Sayable
from facilitator.table import answers, bearings, guide, keepsakes, pause, players, steps
from facilitator.table.attention import Attention, attention, help_lines, sayable, story_requests
from facilitator.table.data import PHRASES, say
from facilitator.table.events import Settled
from facilitator.table.hold import ABOUT_A_KEEPSAKE, Hold, Mend, Question
from facilitator.table.play import Doings, Play
from facilitator.table.reminders import Reminders
from facilitator.table.reply import Keep, Reply
from facilitator.table.telling import telling

# What a paused table needs in order to put things right.
WHILE_PAUSED = (
    *("help", "more_help", "explain", "players"),
    *("undo", "skip", "erase", "keep_out", "kept_out", "away", "stand_in", "back", "end"),
)


class Table:
    def __init__(self, play: Play, hold: Hold | None = None) -> None:
        self.play = play
        self.hold = hold or Hold()
        self._reminders = Reminders()
        self._attention: tuple[Hashable, Attention] | None = None  # and what it was worked out from

    @classmethod
    def new(
        cls,
        game: Game,
        seed: int,
        names: Sequence[str] = (),
        options: Mapping[str, str] | None = None,
        book: Mapping[str, str] | None = None,
    ) -> tuple["Table", Reply]:
        """A new game and its opening. Without names, it asks for them."""
        names = players.checked_names(game, names) if names else []
        table = cls(Play(game, seed, book or {}))

        def opening() -> Doings:
            yield say("title", game=game.title, credit=game.credit)
            for name, option in table.play.known_options.items():
                if (value := (options or {}).get(name, option.default)) != option.default:
                    yield OptionChosen(name, value)
            yield from players.seat_all(table.play, names)

        return table, table._step("table.open", opening())

    @property
    def attention(self) -> Attention:
        basis = (self.play.revision, self.hold.question, self.hold.paused)
        if self._attention is None or self._attention[0] != basis:
            self._attention = basis, attention(self.play, self.hold)
        return self._attention[1]

    @property
    def sayable(self) -> Sayable:
        return sayable(self.play, self.attention)

    @property
    def story_requests(self) -> tuple[Hashable, ...]:
        return story_requests(self.play, self.hold)

    def suggestion(self, story: str) -> Offer | None:
        just_told = self.play.steps[-1].move == STORY and not (self.hold.question or self.play.question)
        return self.play.suggestion(story) if just_told else None

    def would_end(self, intent: Intent) -> bool:
        return not (self.hold.question or self.play.question) and self.play.must_end(intent.name)

    def state(self) -> dict[str, Any]:
        play, seats = self.play, self.play.seats
        return {
            "game": play.game.id,
            "players": [player.name for player in seats],
            "turn": None if play.turn is None or play.over else seats[play.turn].name,
            "paused": self.hold.paused,
            "over": play.over,
        } | play.state()

    def greeting(self) -> Reply:
        """For a table that comes back to a saved game."""
        return Reply(bearings.greeting(self.play, self.hold, self.attention))

    def take(self, intent: Intent, now: float = 0.0) -> Reply:
        """`now` is in seconds on any clock; only reminders use it."""
        hold = self.hold
        try:
            reply = self._while_paused(intent) if hold.paused else self._in_play(intent)
        except Refusal as refusal:
            self.hold = hold
            return Reply(refusal.lines, refused=True)
        reply, self.hold = self._reminders.added_to(reply, self.play, self.hold, now)
        return reply

    def _while_paused(self, intent: Intent) -> Reply:
        """Nothing here reads out what comes next in the story. That waits until the pause is over."""
        name, asked, now = intent.name, self.hold.question, self.attention
        assert asked
        if name in ("help", "more_help"):
            return Reply(list(help_lines(now, self.hold)))
        if name in WHILE_PAUSED and name in guide.ANSWERS:
            return Reply(list(guide.ANSWERS[name](self.play, intent)))
        beneath = attention(self.play, self.hold.unpaused()).prompt
        repairs = name in WHILE_PAUSED or str(intent.slots.get("choice")).startswith(answers.OPTION)
        if not (repairs or (name == "yes" and name in now.moves) or (name == STORY and now.story)):
            self.hold, lines = pause.answer(self.hold, intent, beneath)
            return Reply(lines if self.hold.paused else [lines[0], *answers.reminder(self.play), *lines[1:]])
        self.hold = self.hold.pause()
        match name, asked.kind:
            case "erase", _:
                return self._ask_about("erase", intent)
            case "end", _:
                steps.require_ending(self.play)
                return self._ask(Question("end"))
            case "keep_out", _:
                return self._ask(Question("topics"))
            case "story", _:
                story = self.play.last_story + 1
                reply = self._step("table.kept_out", steps.kept_out(self.play, story), story, briefly=True)
                return replace(reply, lines=[*reply.lines, say("pause.stay")], keep=Keep(story))
            case "away" | "stand_in" | "back" | "choose", _:
                reply = self._step(f"table.{name}", steps.STEPS[name](self.play, intent))
                moved_on = attention(self.play, self.hold.unpaused()).prompt != beneath
                self.hold = replace(self.hold, unheard=self.hold.unheard or moved_on)
                return replace(reply, lines=[reply.lines[0], say("pause.stay")])
            case "yes", "erase":
                return self._erase(asked.label)
            case "yes", _:
                self.hold = self.hold.without(*ABOUT_A_KEEPSAKE)
                return self._quietly(self._step("table.ended", steps.ended(self.play)), "pause.ended")
            case "undo", "pause" | "resume":
                return self._undo()
            case "skip", "pause" | "resume":
                return self._quietly(self._skip(), "pause.skipped")
        return Reply([say("pause.stay")])

    def _quietly(self, reply: Reply, key: str) -> Reply:
        self.hold = replace(self.hold, unheard=True)
        return replace(reply, lines=[say("pause.over" if self.play.over else key)])

    def _in_play(self, intent: Intent) -> Reply:
        name, now = intent.name, self.attention
        if name == "switch_game" or (
            name in ("new_game", "go_back") and (name in now.moves or self.play.over)
        ):
            return Reply(to_lobby=True)
        if name in now.moves and name != "same_players":
            return self._move(intent)
        if name == STORY and now.story:
            return self._story(intent)
        if name in self.play.game.phrases.commands:
            if not self.play.begun and name != HOW_TO_PLAY:
                raise Refusal(say("not_begun"))
            return Reply(list(self.play.ask(intent)))
        if name in guide.ANSWERS:
            return Reply(list(guide.ANSWERS[name](self.play, intent)))
        if name in PHRASES.commands:
            return self._command(intent, now)
        raise Refusal(*bearings.why_not(intent, self.play, self.hold, now))

    def _command(self, intent: Intent, now: Attention) -> Reply:
        if (lines := bearings.answer(intent.name, self.play, self.hold, now)) is not None:
            return Reply(lines)
        match intent.name:
            case "play_back":
                return Reply([line(Story(keepsakes.meant(self.play, intent, self.hold.mended).stories[-1]))])
            case "take_break":
                self.hold = self.hold.without("break").asking(Question("break"))
                return Reply([say("break.begin")])
        # Whatever changes the game shows that the table is back from its break.
        self.hold = self.hold.without("break")
        match intent.name:
            case "undo":
                return self._undo()
            case "skip":
                return self._skip()
            case "erase" | "add_to" | "record_again" as kind:
                return self._ask_about(kind, intent)
        before = self.attention.prompt
        self.hold = self.hold.without(*ABOUT_A_KEEPSAKE)
        return self._step(f"table.{intent.name}", steps.STEPS[intent.name](self.play, intent), unless=before)

    def _move(self, intent: Intent) -> Reply:
        if asked := self.hold.question:
            if intent.name == "no":
                return self._leave_keepsake()
            self.hold = self.hold.answered()
            return self.greeting() if asked.kind == "break" else self._erase(asked.label)
        if intent.name == "count" and not self.play.begun:
            return self._step("table.count", players.count(self.play, intent))
        if self.play.question and intent.name == "yes":
            return self._step("table.ended", steps.ended(self.play))
        if self.play.question:
            return self._step("table.played_on", [Settled(), say("play_on")])
        return self._step(intent.name, self.play.move(intent))

    def _story(self, intent: Intent) -> Reply:
        if asked := self.hold.question:
            kept = keepsakes.meant(self.play, Intent(STORY), asked.label)
            self.hold = replace(self.hold.answered(), mended=asked.label)
            keep = Keep(kept.stories[-1], append=asked.kind == "add_to")
            return Reply([say("keepsakes.mended"), *self.attention.prompt], keep=keep)
        told = telling(self.play, intent)
        reply = self._step(told.move, told.doings, told.story, briefly=told.in_passing)
        return replace(reply, keep=Keep(told.story) if told.story else None)

    def _skip(self) -> Reply:
        if self.hold.find(*ABOUT_A_KEEPSAKE):
            return self._leave_keepsake()
        if self.play.question == "name" and not self.play.begun:
            return self._step("table.name", players.name(self.play, None, None))
        if self.play.question not in (None, "count"):
            return self._step("table.dropped", [Settled(), say("dropped")], briefly=True)
        if self.play.question or not self.play.allows(SKIP):
            raise Refusal(say("already_over" if self.play.over else "nothing_to_skip"))
        blank = self.play.last_story + 1 if self.play.allows(STORY) else None
        dropped = tuple(answer.story for answer in answers.of_this_moment(self.play))
        reply = self._step(SKIP, self.play.move(Intent(SKIP, {"story": blank} if blank else {})), blank)
        return replace(reply, erased=dropped)

    def _undo(self) -> Reply:
        if self.hold.find(*ABOUT_A_KEEPSAKE):
            return self._leave_keepsake()
        if len(self.play.steps) == 1:
            raise Refusal(say("undo.nothing"))
        step = self.play.steps[-1]
        own = f"undo.{step.move}" in say
        what = say(f"undo.{step.move}") if own else self.play.taken_back(step)
        self.play.replay(self.play.steps[:-1])
        self.hold = replace(self.hold, mended=None, unheard=False)
        prompt = () if self.hold.paused else self.attention.prompt
        return Reply([say("undo.done", what=what), *prompt], undone=step)

    def _ask(self, question: Question) -> Reply:
        self.hold = self.hold.asking(question)
        return Reply(self.attention.prompt)

    def _ask_about(self, kind: Literal["erase"] | Mend, intent: Intent) -> Reply:
        label = keepsakes.meant(self.play, intent, self.hold.mended).label
        if not self.hold.paused:
            self.hold = self.hold.without(*ABOUT_A_KEEPSAKE)
        return self._ask(Question(kind, label))

    def _leave_keepsake(self) -> Reply:
        self.hold = self.hold.without(*ABOUT_A_KEEPSAKE)
        return Reply([say("keepsakes.left"), *self._waiting()])

    def _erase(self, label: str) -> Reply:
        kept = keepsakes.meant(self.play, Intent("erase"), label)
        self.hold = replace(self.hold, mended=label)
        return Reply([say("keepsakes.erased", what=label), *self._waiting()], erased=kept.stories)

    def _waiting(self) -> Sequence[Line]:
        """The prompt, if the box is waiting on an answer; nothing, if the players were mid-scene."""
        now = self.attention
        waiting = now.answers or (now.story and not now.narrating)
        return now.prompt if waiting and not self.hold.paused else ()

    def _step(
        self,
        move: str,
        doings: Doings,
        story: int | None = None,
        *,
        unless: Sequence[Line] | None = None,
        briefly: bool = False,
    ) -> Reply:
        """`unless` is a prompt of which only the question is put again. `briefly` leaves a scene alone."""
        news = self.play.perform(move, doings, story)
        if story:
            self.hold = replace(self.hold, mended=None)
        prompt = self.attention.prompt
        then = self._waiting() if briefly or prompt == unless else prompt
        if then and prompt == unless:
            then = self.attention.question
        return Reply([*news, *then], self.play.steps[-1])
