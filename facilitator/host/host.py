"""The quiet host: every input arrives here, and leaves as one Response. It lives on one thread."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from facilitator.core.game import STORY
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.lines import Line
from facilitator.core.phrases import Phrases, Sayable
from facilitator.host import dials
from facilitator.host.data import PHRASES, say
from facilitator.host.drill import drill
from facilitator.host.prompter import Prompter
from facilitator.host.response import Input, Kind, Response, Said
from facilitator.host.session import Telling
from facilitator.host.stage import Stage
from facilitator.host.wording import Manner, Wordsmith
from facilitator.language.understanding import understand
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.settings import Settings
from facilitator.table import guide
from facilitator.table.reply import Reply

Errand = Callable[[Intent], Sequence[Line]]

_WHILE_PAUSED = ("repeat", "quit", "numbered", *dials.NAMES)
_LOST = ("where", "question", "help", "recap", "repeat")


@dataclass(frozen=True)
class Check:
    """A yes-or-no question about the hearing or the box. It is no step, and any other command drops it."""

    yes: Callable[[], None]
    no: Callable[[], None]


class Host:
    def __init__(self, stage: Stage, settings: Settings, *, spoken: bool) -> None:
        self.stage = stage
        self.settings = settings
        self.spoken = spoken
        self.button = Manner.button
        self.clock: Callable[[], float] = time.monotonic
        self.outlets: list[Callable[[Response], None]] = []
        self.held: Sequence[Telling] = ()  # story cut off by a pause or an undo; never on the disk
        self.cue: int | None = None
        self.checking: Check | None = None
        self.deaf = False
        self.finished = False
        self._prompter = Prompter()
        self._phrases: tuple[Phrases, ...] = (PHRASES,)
        self._errands: dict[str, Errand] = {}
        self._drill: Iterator[list[Line]] = iter(())
        self._flags: Mapping[str, Any] = {}
        self._heard: Input | None = None
        self._last: dict[bool, Sequence[Line]] = {False: (), True: ()}  # in play, and during a pause

    @property
    def wordsmith(self) -> Wordsmith:
        manner = Manner(self.spoken, self.settings.wake_word, self.settings.safe_words, self.button)
        return Wordsmith(self.stage.seats, self.stage.story, manner)

    @property
    def expects_story(self) -> bool:
        return self.stage.scene.attention.story

    @property
    def sayable(self) -> Sayable:
        scene = self.stage.scene.sayable
        first = ("yes", "no") if self.checking else ("done",) if self.expects_story else ()
        last = ("numbered",) if self._prompter.choices else ()
        answers = first if self.checking else (*scene.answers, *last)
        return replace(
            scene,
            phrases=(*scene.phrases, *self._phrases),
            moves=(*first, *scene.moves, *last),
            commands=(*(name for phrases in self._phrases for name in phrases.commands), *scene.commands),
            answers=() if self.stage.paused else answers,
        )

    def add_commands(self, phrases: Phrases, errands: Mapping[str, Errand]) -> None:
        """For the page and the Pi, which have commands of their own."""
        self._phrases += (phrases,)
        self._errands.update(errands)

    def open(self, opening: Reply) -> None:
        self._announce(opening, asked=opening.step is None)

    def hear(self, text: str, intent: Intent | None) -> None:
        self._heard = Input(text, intent.name if intent else None)
        if intent:
            self.act(intent)
        elif self.stage.on_break:
            self.respond(Kind.SILENCE)
        else:
            self.checking = None
            self.respond(Kind.MISS, self._prompter.missed(self.stage.scene.attention))

    def acknowledge(self, text: str, intent: Intent) -> None:
        """For an input that the hearing deals with itself; the next response reports it."""
        self._heard = Input(text, intent.name)

    def tell(self, story: Sequence[Telling], typed: str | None = None) -> None:
        if typed is not None:
            self._heard = Input(typed, STORY)
        self.checking = None
        self._prompter.understood()
        self._move(Intent(STORY, {} if typed is None else {"text": typed}), story)

    def pause(
        self, phrase: str | None = None, request: Intent | None = None, why: Line | None = None
    ) -> None:
        """`request` is a command whose own words held the safe word."""
        self.checking = self._heard = None
        self._prompter.understood()
        lines = list(self.stage.pause().lines)
        if why:
            lines, self._drill = [why], iter(())
        elif request and request.name == "drill":
            self._drill = drill(self.stage.seats, button=self.spoken and bool(self.button))
        elif request:
            lines += guide.safe_word()
        self.respond(Kind.PAUSE, [*lines, *next(self._drill, [])], safe_word=phrase)

    def resume_step(self, again: Line | None = None) -> None:
        """A key or a button takes whichever of the two steps is next."""
        if self.stage.paused:
            asked = "ready" in self.stage.scene.attention.moves
            self._drill = iter(())
            self._move(
                Intent("ready" if asked else "resume"), more=[] if asked else [again or say("key.again")]
            )

    def check(self, question: Line, yes: Callable[[], None], no: Callable[[], None] | None = None) -> None:
        self.checking = Check(yes, no or (lambda: self.answer(say("sorry"))))
        self.answer(question)

    def answer(self, *lines: Line) -> None:
        self.respond(Kind.ANSWER, lines)

    def notice(self, *lines: Line) -> None:
        self.respond(Kind.NOTICE, lines)

    def respond(self, kind: Kind, lines: Sequence[Line] = (), **more: Any) -> None:
        if more.get("forget") and self.stage.session is None:
            self._last, self.held, self.cue = {False: (), True: ()}, (), None
        smith = self.wordsmith
        said = [Said(line, pieces) for line in lines if (pieces := smith.pieces(line))]
        heard, self._heard = self._heard, None
        response = Response(kind, said, heard, ready=self.stage.ready(), **more)
        for outlet in list(self.outlets):
            outlet(response)

    def act(self, intent: Intent) -> None:
        name, check, choices = intent.name, self.checking, self._prompter.choices
        if name in PAUSING:
            self.pause(f"{self.settings.wake_word} {name}")
            return
        if name == "drill":
            self.pause(request=intent)
            return
        if name == "numbered" and not 1 <= intent.number("number") <= len(choices):
            self.answer(say("miss.no_such", most=len(choices)))
            return
        self.checking, self._drill = None, iter(())
        self._prompter.understood()
        own = name in PHRASES.commands or name in self._errands
        if check and name in ("yes", "no"):
            (check.yes if name == "yes" else check.no)()
        elif name == "numbered":
            chosen = understand(choices[intent.number("number") - 1], Vocabulary.after_wake(self.sayable))
            self._move(chosen.intent if chosen else intent)
        elif not own or (self.stage.paused and name not in _WHILE_PAUSED):
            self._move(intent)
        elif name in self._errands:
            self._say(self._errands[name](intent))
        else:
            self._own_command(intent)

    def _own_command(self, intent: Intent) -> None:
        match intent.name:
            case "repeat":
                self.answer(*(self._last[self.stage.paused] or self.stage.scene.attention.prompt))
            case "quit" if self.spoken:
                self.check(say("quit.ask"), self._quit)
            case "quit":
                self._quit()
            case "keep_held" if self.held and self.expects_story:
                self.tell(self.held)
            case "keep_held":
                self.answer(say("story.none_held"))
            case "done" | "record" if self.expects_story:
                self.answer(say("story.nothing"))
            case "done" if self.spoken and "next" in self.stage.scene.attention.moves:
                self.check(say("did_you_mean", phrase="next"), lambda: self._move(Intent("next")))
            case "done" | "record":
                self.answer(say("story.not_asked"))
            case _:
                self.settings, lines = dials.turn(self.settings, intent)
                self._keep_watchwords()
                self.answer(*lines)

    def adopt_watchwords(self, flags: Mapping[str, Any] | None = None) -> None:
        """A table's own safe words must still work next week, unless a flag now says otherwise."""
        self._flags = self._flags if flags is None else flags
        kept = self.stage.session.save.facts().get("watchwords", {}) if self.stage.session else {}
        self.settings = self.settings.changed(**{k: v for k, v in kept.items() if k not in self._flags})
        self._keep_watchwords()

    def _keep_watchwords(self) -> None:
        if self.stage.session:
            words = {"wake_word": self.settings.wake_word, "safe_words": self.settings.safe_words}
            self.stage.session.remember("watchwords", words)

    def _quit(self) -> None:
        self.finished = True
        self.answer(say("quit.done"))

    def _say(self, lines: Sequence[Line]) -> None:
        self._last[self.stage.paused] = lines
        self.answer(*lines)

    def _move(self, intent: Intent, story: Sequence[Telling] = (), more: Sequence[Line] = ()) -> None:
        session, was_paused = self.stage.session, self.stage.paused
        if self.deaf and intent.name in ("resume", "ready"):
            self.answer(say("fault.still_deaf"))
            return
        last_story = session.table.play.steps[-1].story if session and intent.name == "undo" else None
        taken_back = session.tellings(last_story) if session and last_story and not was_paused else []
        reply = self.stage.take(replace(intent, cue=self.cue), self.clock(), story)
        if reply.step or reply.undone or reply.erased or reply.keep or reply.chosen:
            self.held, self.cue = taken_back if reply.undone else (), None
            self._last[False] = ()
        elif reply.refused and story and story[0].sound:
            self.held = story
        lines = [*reply.lines, *more]
        if was_paused and not self.stage.paused:
            self._resumed(lines)
        else:
            self._announce(replace(reply, lines=lines), asked=intent.name in _LOST or reply.refused)

    def _resumed(self, lines: list[Line]) -> None:
        """What was being said before the pause stays ready for "repeat that"."""
        if self.expects_story:
            lines += [say("story.resumed"), *([say("story.held")] if self.held else [])]
        self._last[True] = ()
        self.answer(*self._prompter.wanted(lines, self.settings.verbosity, asked=False))

    def _announce(self, reply: Reply, *, asked: bool) -> None:
        lines, now = list(reply.lines), self.stage.scene.attention
        if now.story and now.prompt and now.prompt[-1] in lines:
            lines += [say("story.how"), *([say("story.held")] if self.held else [])]
        if reply.step and self.stage.scene.state()["over"] and not self.stage.paused:
            lines.append(say("another"))
        lines = list(self._prompter.wanted(lines, self.settings.verbosity, asked=asked))
        if not reply.refused:
            self._last[self.stage.paused] = lines
        shown = (event.public(self.stage.seats) for event in (reply.step.events if reply.step else ()))
        events = [event for event in shown if event]
        events += [{"name": "undone"}] if reply.undone else [{"name": "erased"}] if reply.erased else []
        replaced = reply.keep is not None and reply.step is None
        forget = bool(reply.erased or reply.undone or reply.chosen or replaced)
        if reply.chosen:
            self.adopt_watchwords()
        self.respond(Kind.ANSWER, lines, events=events, kept=reply.keep and reply.keep.story, forget=forget)
