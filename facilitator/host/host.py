"""The quiet host. Every input comes in by `take`, and leaves as one Response and a new Snapshot."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from facilitator.core.game import Catalogue
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.lines import Line
from facilitator.core.phrases import Phrases
from facilitator.core.text import MAX_LINE, bare, tidy
from facilitator.core.views import Keepsake, Picture
from facilitator.host import doubts, inputs, typed
from facilitator.host.data import PHRASES, say
from facilitator.host.drill import drill
from facilitator.host.inputs import Errand, Input, Presets
from facilitator.host.mover import Mover
from facilitator.host.pausing import addressed
from facilitator.host.preferences import NUDGES, nudge
from facilitator.host.prompter import Prompter
from facilitator.host.recital import Recital
from facilitator.host.response import Kind, Receipt, Response, WordedLine
from facilitator.host.same_players import SamePlayers
from facilitator.host.saved_game import StoryPart
from facilitator.host.snapshot import Snapshot, snapshot_of
from facilitator.host.venue import Venue
from facilitator.host.watchwords import Watchwords
from facilitator.host.wording import Manner, Wordsmith
from facilitator.language.vocabulary import Guesser
from facilitator.store.settings import Settings
from facilitator.store.stories import Told
from facilitator.table import guide, keepsakes
from facilitator.table.hold import FLEETING, REPLACEABLE, Question
from facilitator.table.reply import Reply

_NOTHING_TO_SAY = Response(Kind.REFRESH)
_IN_PLACE_OF_A_NAME = ("go_back", "new_game", "same_players", "skip", "repeat", "help", "meaning", "example")
_ANSWERS = ("yes", "no", "numbered")


class Host:
    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        presets: Presets,
        *,
        spoken: bool,
        flagged: Collection[str] = (),
    ) -> None:
        """`flagged` names the settings that were given for this run alone."""
        self._settings = settings
        self._spoken = spoken
        self._venue = Venue(catalogue, presets, Watchwords(settings, flagged))
        self._prompter = Prompter()
        self._mover = Mover(self._venue, self._prompter)
        self._same_players = SamePlayers(self._venue, self._mover)
        self._recital = Recital()
        self._phrases: tuple[Phrases, ...] = (PHRASES,)
        self._errands: dict[str, Errand] = {}
        self._button = Manner.button
        self._guesser: Guesser | None = None
        self._opening = Reply()
        self._drill: Iterator[list[Line]] = iter(())
        self._deaf = self._finished = False
        self._snapshot = self._new_snapshot()

    def take(self, given: Input, now: float = 0.0) -> Response:
        """`now` is in seconds on any clock; only a game's reminders use it."""
        self._mover.attune(now, self._settings.verbosity)
        response = self._respond(given)
        self._mover.forget_closed()
        self._snapshot = self._new_snapshot()
        smith, attention = self.wordsmith(), self._snapshot.attention
        ready = {
            "expects": "story" if attention.story and not attention.answered else "move",
            "options": [offer.phrase for offer in attention.offers if not offer.aside],
            "state": self._venue.table.state(),
        }
        said = [WordedLine(line, pieces) for line in response.lines if (pieces := smith.pieces(line))]
        return replace(response, said=said, ready=ready)

    def close(self) -> None:
        self._venue.close()

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshot

    # What is too large or too private for a snapshot is read on request, on the game's thread.

    def wordsmith(self) -> Wordsmith:
        return Wordsmith(self._snapshot.seats, self.story, self._snapshot.manner)

    def story(self, story: int) -> list[Told]:
        return self._venue.saved.save.story(story) if self._venue.saved else []

    def sound(self, story: int, part: int) -> bytes | None:
        return self._venue.saved.save.sound(story, part) if self._venue.saved else None

    def picture(self) -> Picture:
        saved = self._venue.saved
        return saved.table.play.picture() if saved and self._snapshot.begun else Picture()

    def keepsakes(self) -> list[Keepsake]:
        return keepsakes.every(self._venue.saved.table.play) if self._venue.saved else []

    def fact(self, name: str) -> Any:
        """Something that an attachment keeps with this game."""
        return self._venue.saved.facts().get(name) if self._venue.saved else None

    def keep_fact(self, name: str, value: Any) -> None:
        if self._venue.saved:
            self._venue.saved.keep_fact(name, value)

    def _respond(self, given: Input) -> Response:
        venue = self._venue
        match given:
            case inputs.Pause():
                return self._pause(given)
            case inputs.Typed(line):
                return self._typed(line)
            case inputs.Meant():
                return self._meant(given)
            case inputs.ResumeStep(again) if venue.hold.paused:
                last = "ready" in venue.table.attention.moves
                response = self._act(Intent("ready" if last else "resume"))
                return response if last or self._deaf else replace(response, lines=[*response.lines, again])
            case inputs.Ask(lines, yes, no):
                question = Question("check", lines=tuple(lines), yes=yes, no=no)
                venue.hold = (
                    venue.hold if yes.name in _ANSWERS else venue.hold.without(*REPLACEABLE)
                ).asking(question)
                return Response(lines=lines)
            case inputs.Greet(first):
                venue.hold = venue.hold.without(*FLEETING)
                return self._mover.greet(replace(self._opening, lines=[*first, *self._opening.lines]))
            case inputs.Notice(lines):
                return Response(Kind.NOTICE, lines)
            case inputs.HearsAgain():
                self._deaf = False
                return Response(Kind.NOTICE, [say("fault.found")])
            case inputs.Enter(place, paused):
                self._opening = venue.enter(place, paused=paused)
                self._mover.start_afresh()
                self._recital = Recital()
                return Response(
                    Kind.REFRESH, forget=True, troubles=venue.saved.troubles if venue.saved else ()
                )
            case inputs.Attach():
                self._attach(given)
            case inputs.Recorded(sound):
                self._mover.record(sound)
            case inputs.FellSilent(transcript):
                return self._fell_silent(transcript)
            case inputs.Reached(cue) if cue < 0:
                self._recital.reached(cue)
            case inputs.Reached(cue):
                self._mover.cue = cue
            case inputs.Transcribed(story, sound, text) if venue.saved:
                venue.saved.transcribed(story, sound, text)
                if story == venue.saved.table.play.steps[-1].story and (lines := self._mover.suggest(text)):
                    return Response(Kind.NOTICE, lines)
            case inputs.Corrected(story, part, text) if venue.saved:
                venue.saved.correct(story, part, text)
        return _NOTHING_TO_SAY

    def _attach(self, added: inputs.Attach) -> None:
        self._phrases += (added.phrases,) if added.phrases else ()
        self._errands.update(added.errands)
        if added.guesser:
            self._guesser = added.guesser
            self._prompter.has_free_speech()
        self._button = self._button if added.button is None else added.button
        self._venue.watchwords.check_phrase = added.check_phrase or self._venue.watchwords.check_phrase

    def _pause(self, pause: inputs.Pause, request: Intent | None = None) -> Response:
        """Every route to a pause ends here."""
        venue, text = self._venue, tidy(pause.line[: 2 * MAX_LINE])
        request = request or typed.request_in(text, self._snapshot)
        maybe_story = (
            pause.typed and not request and len(pause.line) <= MAX_LINE and self._might_be_story(text)
        )
        self._mover.cut_off([StoryPart(Told(text))] if maybe_story else [])
        self._prompter.understood()
        self._recital.command_for("pause")
        venue.hold = venue.hold.pause()
        self._deaf |= pause.deaf
        lines = [pause.why or say("paused")]
        if pause.why:
            self._drill = iter(())
        elif request and request.name == "drill":
            self._drill = drill(venue.seats, button=self._spoken and bool(self._button))
        elif request:
            lines += guide.safe_word() if request.name == "explain" else self._choose_safe_word(request)
        return Response(Kind.PAUSE, [*lines, *next(self._drill, [])], safe_word=pause.phrase)

    def _might_be_story(self, text: str) -> bool:
        settings = self._snapshot.settings
        only_a_safe_word = bare(text) in map(bare, settings.safe_words)
        return not only_a_safe_word and addressed(text, settings.wake_word) is None

    def _typed(self, line: str) -> Response:
        if pause := typed.as_pause(line, self._snapshot):
            return self._pause(pause)
        text = tidy(line)
        if len(text) > MAX_LINE:
            return Response(Kind.MISS, [say("too_long", most=MAX_LINE)])
        if not text:
            return Response(Kind.SILENCE)
        if command := typed.as_command(text, self._snapshot):
            if command.guess and self._snapshot.attention.story and self._might_be_story(text):
                return self._guessed_amid_story(command)
            return self._meant(command)
        self._settle()
        return replace(self._mover.tell([StoryPart(Told(text))]), heard=Receipt(text, "story"))

    def _fell_silent(self, transcript: str) -> Response:
        """What came in place of a name may have been meant for the box."""
        if pause := typed.as_pause(transcript, self._snapshot):
            return self._pause(inputs.Pause(pause.phrase))
        command = typed.as_command(transcript, self._snapshot) if transcript else None
        if command and command.intent and command.intent.name in _IN_PLACE_OF_A_NAME:
            self._mover.start_over()
            return self._meant(command)
        self._settle()
        return replace(self._mover.finish(transcript), heard=Receipt(transcript, "story"))

    def _guessed_amid_story(self, meant: inputs.Meant) -> Response:
        if meant.intent and meant.intent.name in PAUSING:
            return self._pause(inputs.Pause(bare(meant.text), meant.text, typed=True))
        self._mover.hold_back([StoryPart(Told(meant.text))])
        response = self._meant(meant)
        return replace(response, lines=[*response.lines, say("story.if_story")])

    def _meant(self, meant: inputs.Meant) -> Response:
        match doubts.weigh(meant, self._venue, self._prompter, spoken=self._spoken):
            case Intent() as intent:
                response = self._act(intent)
                done = doubts.what_was_done(meant, response, self._venue.table.attention.prompt)
                response = replace(response, lines=[*done, *response.lines])
            case inputs.Ask() as question:
                response = self._respond(question)
            case Response() as response:
                pass
        if response.kind is Kind.PAUSE:
            return response
        name = meant.intent.name if meant.intent and response.kind is not Kind.MISS else None
        return replace(response, heard=Receipt(meant.text, name))

    def _act(self, intent: Intent) -> Response:
        name, venue = intent.name, self._venue
        asked, menu = venue.hold.fleeting, venue.hold.find("menu")
        if name in PAUSING:
            word = "pause" if name == "pause" else "stop"
            return self._pause(inputs.Pause(f"{self._snapshot.settings.wake_word} {word}"))
        if name == "drill":
            return self._pause(inputs.Pause(), intent)
        if asked and asked.kind == "check" and name in ("yes", "no"):
            venue.hold = venue.hold.answered()
            return self._act((asked.yes if name == "yes" else asked.no) or Intent("box.sorry"))
        if asked and asked.kind == "suggestion" and name in ("yes", "no"):
            self._settle()
            return self._accept(asked.choices[0].intent) if name == "yes" else self._act(Intent("question"))
        if menu and name == "numbered":
            if not 1 <= intent.number("number") <= len(menu.choices):
                return Response(lines=[say("miss.no_such", most=len(menu.choices))])
            return self._act(menu.choices[intent.number("number") - 1].intent)
        self._settle()
        reading = self._recital.command_for(name)
        kept = self._mover.finish_answer(Intent(reading) if reading else intent)
        if kept.lines:  # it could not be saved
            return kept
        response = kept.then(self._read_aloud(reading) if reading else self._carry_out(intent))
        moved_on = response.stepped or response.forget or venue.table.attention != self._snapshot.attention
        if menu and not moved_on and not venue.hold.fleeting:
            venue.hold = venue.hold.asking(menu)
        return response

    def _accept(self, suggested: Intent) -> Response:
        """The table has just said yes to it, so a game that would read it back need not."""
        response = self._mover.move(suggested)
        if response.stepped and "yes" in self._venue.table.attention.answers:
            return replace(response, lines=()).then(self._mover.move(Intent("yes")))
        return response

    def _carry_out(self, intent: Intent) -> Response:
        if intent.name in self._errands:
            return self._run(self._errands[intent.name](intent))
        if self._deaf and intent.name in ("resume", "ready"):
            return Response(lines=[say("fault.still_deaf")])
        if intent.name == "same_players" and intent.name in self._venue.table.attention.moves:
            return self._same_players.ask()
        in_lobby = self._venue.saved is None
        response = self._own_command(intent) or self._mover.move(intent)
        return self._same_players.after(response) if in_lobby and self._venue.saved else response

    def _read_aloud(self, command: str) -> Response:
        saved = self._venue.saved
        if saved is None or self._venue.hold.paused:
            return Response(lines=self._venue.table.attention.prompt)
        return Response(lines=self._recital.lines(command, saved.story_aloud()))

    def _settle(self) -> None:
        """Anything that is understood ends a drill, a run of misses, and the box's own questions."""
        self._venue.hold = self._venue.hold.without(*FLEETING)
        self._drill = iter(())
        self._prompter.understood()

    def _run(self, errand: Sequence[Line | Input]) -> Response:
        parts = [Response(lines=[each]) if isinstance(each, Line) else self._respond(each) for each in errand]
        lines = [line for part in parts for line in part.lines]
        return self._mover.remembered(Response(lines=lines, forget=any(part.forget for part in parts)))

    def _own_command(self, intent: Intent) -> Response | None:
        now = self._venue.table.attention
        match intent.name:
            case "box.sorry":
                return Response(lines=[say("sorry")])
            case "quit" if self._spoken:
                return self._respond(inputs.Ask([say("quit.ask")], Intent("box.leave")))
            case "quit" | "box.leave":
                self._finished = True
                return Response(lines=[say("quit.done")])
            case "done" if self._spoken and "next" in now.moves and not now.story:
                return self._respond(inputs.Ask([say("did_you_mean", phrase="next")], Intent("next")))
            case "record" if self._spoken and now.story:
                self._mover.start_over()
                return Response(lines=[say("story.again")]) if intent.slots else Response(Kind.SILENCE)
            case "add_word" | "only_word":
                return Response(lines=self._choose_safe_word(intent))
            case name if name in NUDGES:
                self._settings, lines = nudge(self._settings, name)
                return Response(lines=lines)
        return None

    def _choose_safe_word(self, intent: Intent) -> list[Line]:
        return self._venue.choose_safe_word(intent.word("spare_word"), only=intent.name == "only_word")

    def _new_snapshot(self) -> Snapshot:
        words = self._venue.watchwords
        return snapshot_of(
            self._venue,
            self._mover,
            replace(self._settings, wake_word=words.wake_word, safe_words=words.safe_words),
            Manner(self._spoken, words.wake_word, words.safe_words, self._button),
            self._phrases,
            self._guesser,
            finished=self._finished,
        )
