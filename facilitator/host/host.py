"""The quiet host. Every input comes in by `take`, and leaves as one Response and a new Snapshot."""

from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from facilitator.core.game import Catalogue
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.lines import Line
from facilitator.core.phrases import Phrases, Sayable
from facilitator.core.text import MAX_LINE, bare, tidy
from facilitator.core.views import Keepsake, Picture
from facilitator.host import inputs, typed
from facilitator.host.data import PHRASES, say
from facilitator.host.drill import drill
from facilitator.host.inputs import Errand, Input, Presets
from facilitator.host.mover import Mover
from facilitator.host.pausing import addressed
from facilitator.host.preferences import NUDGES, nudge
from facilitator.host.prompter import Prompter
from facilitator.host.response import Kind, Receipt, Response, WordedLine
from facilitator.host.saved_game import StoryPart
from facilitator.host.snapshot import Snapshot
from facilitator.host.venue import Venue
from facilitator.host.watchwords import Watchwords
from facilitator.host.wording import Manner, Wordsmith
from facilitator.store.settings import Settings
from facilitator.store.stories import Told
from facilitator.table import guide, keepsakes
from facilitator.table.hold import FLEETING, Question
from facilitator.table.reply import Reply
from facilitator.table.table import WHILE_PAUSED

_NOTHING_TO_SAY = Response(Kind.REFRESH)
_ANSWERS = ("yes", "no", "numbered")
_HARMLESS_IN_A_PAUSE = ("resume", "wait", "no", "help")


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
        self._phrases: tuple[Phrases, ...] = (PHRASES,)
        self._errands: dict[str, Errand] = {}
        self._button = Manner.button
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
            "expects": "story" if attention.story else "move",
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
                venue.hold = (venue.hold if yes.name in _ANSWERS else venue.hold.without(*FLEETING)).asking(
                    question
                )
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
                return Response(
                    Kind.REFRESH, forget=True, troubles=venue.saved.troubles if venue.saved else ()
                )
            case inputs.Attach():
                self._attach(given)
            case inputs.Recorded(sound):
                self._mover.record(sound)
            case inputs.Reached(cue):
                self._mover.cue = cue
            case inputs.Transcribed(story, sound, text) if venue.saved:
                venue.saved.transcribed(story, sound, text)
            case inputs.Corrected(story, part, text) if venue.saved:
                venue.saved.correct(story, part, text)
        return _NOTHING_TO_SAY

    def _attach(self, added: inputs.Attach) -> None:
        self._phrases += (added.phrases,) if added.phrases else ()
        self._errands.update(added.errands)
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
            return self._meant(command)
        self._settle()
        return replace(self._mover.tell([StoryPart(Told(text))]), heard=Receipt(text, "story"))

    def _meant(self, meant: inputs.Meant) -> Response:
        intent, venue = meant.intent, self._venue
        if meant.repeated or (intent is None and venue.hold.on_break):
            response = Response(Kind.SILENCE)
        elif intent is None:
            lines, menu = self._prompter.missed(venue.table.attention, paused=venue.hold.paused)
            hold = venue.hold.without(*FLEETING)
            venue.hold = hold.asking(menu) if menu else hold
            response = Response(Kind.MISS, lines)
        else:
            response = self._act(intent) if meant.sure else self._doubt(meant.text, intent)
        receipt = (
            None if response.kind is Kind.PAUSE else Receipt(meant.text, intent.name if intent else None)
        )
        return replace(response, heard=receipt)

    def _doubt(self, text: str, intent: Intent) -> Response:
        """A guess may always pause. It never resumes, and no "yes" can stand in for "everyone is ready"."""
        paused = self._venue.hold.paused
        if intent.name in PAUSING or (paused and intent.name in _HARMLESS_IN_A_PAUSE):
            return self._act(intent)
        if paused and intent.name == "ready":
            return Response(lines=[say("unclear")])
        how = [say("yes_or_no")] if paused else []
        return self._respond(inputs.Ask([say("did_you_say", phrase=text), *how], intent))

    def _act(self, intent: Intent) -> Response:
        name, asked = intent.name, self._venue.hold.fleeting
        if name in PAUSING:
            word = "pause" if name == "pause" else "stop"
            return self._pause(inputs.Pause(f"{self._snapshot.settings.wake_word} {word}"))
        if name == "drill":
            return self._pause(inputs.Pause(), intent)
        if asked and asked.kind == "check" and name in ("yes", "no"):
            self._venue.hold = self._venue.hold.answered()
            answer = asked.yes if name == "yes" else asked.no
            return self._act(answer or Intent("box.sorry"))
        if asked and name == "numbered":
            if not 1 <= intent.number("number") <= len(asked.choices):
                return Response(lines=[say("miss.no_such", most=len(asked.choices))])
            return self._act(asked.choices[intent.number("number") - 1].intent)
        self._settle()
        if name in self._errands:
            return self._run(self._errands[name](intent))
        if self._deaf and name in ("resume", "ready"):
            return Response(lines=[say("fault.still_deaf")])
        return self._own_command(intent) or self._mover.move(intent)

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
        venue, words, hold = self._venue, self._venue.watchwords, self._venue.hold
        play = venue.saved.table.play if venue.saved else None
        attention, sayable = venue.table.attention, venue.table.sayable
        own = tuple(name for phrases in self._phrases for name in phrases.commands)
        return Snapshot(
            settings=replace(self._settings, wake_word=words.wake_word, safe_words=words.safe_words),
            manner=Manner(self._spoken, words.wake_word, words.safe_words, self._button),
            attention=attention,
            sayable=self._widened(sayable, own, story=attention.story),
            commands=(*own, *(name for name in sayable.commands if name in WHILE_PAUSED or not hold.paused)),
            check=hold.fleeting if hold.fleeting and hold.fleeting.kind == "check" else None,
            paused=hold.paused,
            on_break=hold.on_break,
            finished=self._finished,
            can_keep=self._mover.can_keep,
            recording_room=self._mover.recording_room,
            game=play.game if play else None,
            save=venue.saved.save.name if venue.saved else None,
            seats=deepcopy(venue.seats),
            turn=play.turn if play and not play.over else None,
            begun=bool(play and play.begun),
            over=bool(play and play.over),
        )

    def _widened(self, table: Sayable, own: tuple[str, ...], *, story: bool) -> Sayable:
        """What can be said to the table, and to the box."""
        hold = self._venue.hold
        asked = hold.fleeting.kind if hold.fleeting else None
        first = ("yes", "no") if asked == "check" else ("done",) if story else ()
        last = ("numbered",) if asked == "menu" else ()
        return replace(
            table,
            phrases=(*table.phrases, *self._phrases),
            moves=(*first, *table.moves, *last),
            commands=(*own, *table.commands),
            answers=() if hold.paused else first if asked == "check" else (*table.answers, *last),
        )
