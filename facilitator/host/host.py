"""The quiet host. Every input comes in by `take`, and leaves as one Response and a new Snapshot."""

from collections.abc import Collection, Hashable
from dataclasses import replace
from typing import Any

from facilitator.core.controls import AtHand
from facilitator.core.game import Catalogue
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.phrases import Phrases
from facilitator.core.text import MAX_LINE, bare, tidy
from facilitator.core.views import Keepsake, Picture
from facilitator.host import doubts, inputs, typed
from facilitator.host.brief_answers import BriefAnswers
from facilitator.host.commands import Commands
from facilitator.host.corrections import check_correction
from facilitator.host.data import PHRASES, say
from facilitator.host.inputs import Input, Presets
from facilitator.host.mover import Mover
from facilitator.host.pausing import addressed
from facilitator.host.prompter import Prompter
from facilitator.host.recital import Recital
from facilitator.host.response import Kind, Receipt, Response, WordedLine
from facilitator.host.saved_game import StoryPart
from facilitator.host.snapshot import Snapshot, snapshot_of
from facilitator.host.venue import SaveSummary, Venue
from facilitator.host.watchwords import Watchwords
from facilitator.host.wording import Manner, Wordsmith
from facilitator.language.vocabulary import Guesser
from facilitator.store.settings import Settings
from facilitator.store.stories import Told
from facilitator.table import keepsakes
from facilitator.table.controls import at_hand
from facilitator.table.hold import FLEETING
from facilitator.table.reply import Reply

_NOTHING_TO_SAY = Response(Kind.REFRESH)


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
        self._spoken = spoken
        self._venue = Venue(catalogue, presets, Watchwords(settings, flagged))
        self._prompter = Prompter()
        self._brief_answers = BriefAnswers()
        self._mover = Mover(self._venue, self._prompter)
        self._commands = Commands(
            self._venue, self._mover, self._prompter, settings, spoken=spoken, respond=self._respond
        )
        self._phrases: tuple[Phrases, ...] = (PHRASES,)
        self._guesser: Guesser | None = None
        self._opening = Reply()
        self._snapshot = self._new_snapshot()

    def take(self, given: Input, now: float = 0.0) -> Response:
        """`now` is in seconds on any clock; only a game's reminders use it."""
        self._mover.attune(now, self._commands.settings.verbosity)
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

    def at_hand(self) -> AtHand:
        return at_hand(self._venue.table)

    def story_requests(self) -> tuple[Hashable, ...]:
        """The topmost last. Each keeps its value for just as long as it is open."""
        return self._venue.story_requests

    def saves(self) -> list[SaveSummary]:
        return self._venue.saves()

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
            case inputs.Typed():
                return self._typed(given)
            case inputs.Meant():
                return self._meant(given)
            case inputs.ResumeStep(again) if venue.hold.paused:
                last = "ready" in venue.table.attention.moves
                response = self._commands.act(Intent("ready" if last else "resume"))
                return (
                    response
                    if last or self._commands.deaf
                    else replace(response, lines=[*response.lines, again])
                )
            case inputs.Ask():
                return self._commands.ask(given)
            case inputs.Greet(first):
                venue.hold = venue.hold.without(*FLEETING)
                return self._mover.greet(replace(self._opening, lines=[*first, *self._opening.lines]))
            case inputs.Notice(lines):
                return Response(Kind.NOTICE, lines)
            case inputs.HearsAgain():
                self._commands.deaf = False
                return Response(Kind.NOTICE, [say("fault.found")])
            case inputs.Enter(place, paused):
                self._opening = venue.enter(place, paused=paused)
                self._mover.start_afresh()
                self._commands.recital = Recital()
                return Response(
                    Kind.REFRESH, forget=True, troubles=venue.saved.troubles if venue.saved else ()
                )
            case inputs.Attach():
                self._attach(given)
            case inputs.Recorded(sound):
                self._mover.record(sound)
            case inputs.FellSilent():
                return self._fell_silent(given)
            case inputs.Reached(cue) if cue < 0:
                self._commands.recital.reached(cue)
            case inputs.Reached(cue):
                self._mover.cue = cue
            case inputs.Transcribed(story, sound, text) if venue.saved:
                venue.saved.transcribed(story, sound, text)
                if story == venue.saved.table.play.steps[-1].story and (lines := self._mover.suggest(text)):
                    return Response(Kind.NOTICE, lines)
            case inputs.Corrected(story, part, text) if venue.saved:
                check_correction(story, text, venue.seats, self.wordsmith())
                venue.saved.correct(story, part, text)
        return _NOTHING_TO_SAY

    def _attach(self, added: inputs.Attach) -> None:
        self._phrases += (added.phrases,) if added.phrases else ()
        self._commands.errands.update(added.errands)
        if added.guesser:
            self._guesser = added.guesser
            self._prompter.has_free_speech()
        if added.catalogue:
            self._venue.offer(added.catalogue)
        if added.button is not None:
            self._commands.button = added.button
        self._venue.watchwords.check_phrase = added.check_phrase or self._venue.watchwords.check_phrase

    def _pause(self, pause: inputs.Pause) -> Response:
        text = tidy(pause.line[: 2 * MAX_LINE])
        request = typed.request_in(text, self._snapshot)
        story = pause.typed and not request and len(pause.line) <= MAX_LINE and self._might_be_story(text)
        return self._commands.pause(pause, request, [StoryPart(Told(text))] if story else [])

    def _might_be_story(self, text: str) -> bool:
        settings = self._snapshot.settings
        only_a_safe_word = bare(text) in map(bare, settings.safe_words)
        return not only_a_safe_word and addressed(text, settings.wake_word) is None

    def _typed(self, given: inputs.Typed) -> Response:
        if given.searched is not self._snapshot and (pause := typed.as_pause(given.line, self._snapshot)):
            return self._pause(pause)
        text = tidy(given.line)
        if len(text) > MAX_LINE:
            return Response(Kind.MISS, [say("too_long", most=MAX_LINE)])
        if not text:
            return Response(Kind.SILENCE)
        if command := typed.as_command(text, self._snapshot):
            if command.guess and self._snapshot.attention.story and self._might_be_story(text):
                return self._guessed_amid_story(command)
            return self._meant(command)
        self._commands.settle()
        return replace(self._mover.tell([StoryPart(Told(text))]), heard=Receipt(text, "story"))

    def _fell_silent(self, said: inputs.FellSilent) -> Response:
        match self._brief_answers.weigh(said, self._snapshot):
            case inputs.Pause() as pause:
                return self._pause(pause)
            case inputs.Meant() as command:
                self._mover.start_over()
                return self._meant(command)
            case Response() as response:
                self._mover.start_over()
                return response
            case story:
                self._commands.settle()
                return replace(self._mover.finish(story), heard=Receipt(story, "story"))

    def _guessed_amid_story(self, meant: inputs.Meant) -> Response:
        if meant.intent and meant.intent.name in PAUSING:
            return self._pause(inputs.Pause(bare(meant.text), meant.text, typed=True))
        self._mover.hold_back([StoryPart(Told(meant.text))])
        response = self._meant(meant)
        return replace(response, lines=[*response.lines, say("story.if_story")])

    def _meant(self, meant: inputs.Meant) -> Response:
        match doubts.weigh(meant, self._venue, self._prompter, spoken=self._spoken):
            case Intent() as intent:
                response = self._commands.act(intent)
                done = doubts.what_was_done(meant, response, self._venue.table.attention.prompt)
                response = replace(response, lines=[*done, *response.lines])
            case inputs.Ask() as question:
                response = self._commands.ask(question)
            case Response() as response:
                pass
        if response.kind is Kind.PAUSE:
            return response
        name = meant.intent.name if meant.intent and response.kind is not Kind.MISS else None
        return replace(response, heard=Receipt(meant.text, name))

    def _new_snapshot(self) -> Snapshot:
        words = self._venue.watchwords
        return snapshot_of(
            self._venue,
            self._mover,
            replace(self._commands.settings, wake_word=words.wake_word, safe_words=words.safe_words),
            Manner(self._spoken, words.wake_word, words.safe_words, self._commands.button),
            self._phrases,
            self._guesser,
            finished=self._commands.finished,
        )
