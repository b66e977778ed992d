"""Puts moves and story to the table, and looks after the story that is not yet kept."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from facilitator.core.game import STORY
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host.data import say
from facilitator.host.prompter import Prompter
from facilitator.host.response import Response
from facilitator.host.saved_game import StoryPart
from facilitator.host.unkept import Replaced, Unkept
from facilitator.host.venue import Venue
from facilitator.store.save import CannotSave
from facilitator.table.hold import ABOUT_A_KEEPSAKE, MENDS, Question
from facilitator.table.reply import Reply

_LOST = ("where", "question", "help", "recap")
_ENDS_AN_ANSWER = (
    *("done", "end", "quit", "take_break", "switch_game", "choose", "play_back", "recite"),
    *("away", "back", "stand_in", "add_player"),
)
_NO_KEEPING = "keep_answers=off"
_SECOND_THOUGHTS = ("undo", "skip", "erase", "record_again")  # may be meant for what is being recorded


class Mover:
    def __init__(self, venue: Venue, prompter: Prompter) -> None:
        self._venue = venue
        self._prompter = prompter
        self._now, self._verbosity = 0.0, "normal"
        self.start_afresh()

    def start_afresh(self) -> None:
        self.cue: int | None = None
        self._unkept = Unkept()
        self._last: dict[bool, Sequence[Line]] = {False: (), True: ()}  # in play, and during a pause

    def attune(self, now: float, verbosity: str) -> None:
        self._now, self._verbosity = now, verbosity

    @property
    def can_keep(self) -> bool:
        return not self._venue.hold.paused and bool(self._held or self._unkept.replaced)

    @property
    def recording_room(self) -> float:
        return self._unkept.room(self._request, scene=self._venue.table.attention.narrating)

    @property
    def has_draft(self) -> bool:
        return self._unkept.has_draft(self._request)

    @property
    def _request(self) -> Hashable:
        """The request for story that the table is waiting on, if it is."""
        return self._venue.story_requests[-1] if self._venue.table.attention.story else None

    @property
    def _held(self) -> Sequence[StoryPart]:
        return self._unkept.held(self._request)

    def record(self, sound: bytes) -> None:
        self._unkept.record(self._request, sound, scene=self._venue.table.attention.narrating)

    def start_over(self) -> None:
        self._unkept.take_draft(self._request)

    def cut_off(self, typed: Sequence[StoryPart]) -> None:
        """For a pause. `typed` is the line that brought it, which may have been meant as story."""
        self._unkept.cut_off(*self._venue.story_requests)
        self.hold_back(typed)

    def hold_back(self, story: Sequence[StoryPart]) -> None:
        self._unkept.hold(self._request, story)

    def forget_closed(self) -> None:
        self._unkept.keep_only(self._venue.story_requests)

    def greet(self, opening: Reply) -> Response:
        return self._announce(opening, asked=opening.step is None)

    def remembered(self, response: Response) -> Response:
        """For "repeat that"."""
        self._last[self._venue.hold.paused] = response.lines
        return response

    def tell(self, story: Sequence[StoryPart]) -> Response:
        typed = len(story) == 1 and not story[0].told.recorded
        response = self._put(Intent(STORY, {"text": story[0].told.text} if typed else {}), story)
        return (
            response.then(Response(lines=self.suggest(story[0].told.text))) if response.stepped else response
        )

    def finish(self, transcript: str = "") -> Response:
        draft = self._unkept.take_draft(self._request, transcript)
        return self.tell(draft) if draft else Response(lines=[say("story.nothing")])

    def finish_answer(self, intent: Intent) -> Response:
        """An answer needs no "done": whatever goes on from it also keeps it."""
        now = self._venue.table.attention
        goes_on = intent.name in (*now.moves, *_ENDS_AN_ANSWER) and intent.slots.get("choice") != _NO_KEEPING
        if not (now.narrating and self.has_draft and goes_on):
            return Response()
        response = self.finish()
        return replace(response, lines=()) if response.kept else response

    def suggest(self, story: str) -> list[Line]:
        """The story that has just been told may hold the answer to the next question."""
        saved = self._venue.saved
        offer = saved.table.suggestion(story) if saved else None
        if offer is None or self._venue.hold.fleeting:
            return []
        self._venue.hold = self._venue.hold.asking(Question("suggestion", yes=offer.intent, choices=(offer,)))
        return [say("suggestion", phrase=offer.phrase)]

    def move(self, intent: Intent) -> Response:
        hold, now = self._venue.hold, self._venue.table.attention
        match intent.name:
            case "repeat":
                return Response(lines=self._last[hold.paused] or now.prompt)
            case "done" if now.story and now.narrating:
                return self._put(Intent("next"))
            case "done" | "record" | "box.keep" if now.story:
                return self.finish()
            case "next" if self.has_draft and not now.narrating:
                return self.finish()
            case "done" | "record" if not hold.paused:
                return Response(lines=[say("story.not_asked")])
            case "keep_held" if hold.paused:
                return Response(lines=[say("story.resume_first")])
            case "keep_held" if self._held:
                return self.tell(self._held)
            case "keep_held" if not self._unkept.replaced:
                return Response(lines=[say("story.none_held")])
            case "keep_held":
                return self._unmend()
            case "undo" if self._unkept.replaced and not hold.find(*ABOUT_A_KEEPSAKE, "end", "topics"):
                self._unkept.cut_off(self._request)
                return self._unmend()
        return self._put(intent)

    def _unmend(self) -> Response:
        assert self._venue.saved
        old = self._unkept.replaced[-1]
        try:
            self._venue.saved.put_back(old.story, old.parts)
        except CannotSave:
            return Response(lines=[say("cannot_save")])
        self._unkept.replaced.pop()
        self._last[False] = ()
        return self.remembered(
            Response(lines=[say("story.put_back", what=old.label)], kept=old.story, forget=True)
        )

    def _put(self, intent: Intent, story: Sequence[StoryPart] = ()) -> Response:
        venue, hold, requests = self._venue, self._venue.hold, self._venue.story_requests
        recording = self._request is not None or hold.on_break
        after = venue.take(replace(intent, cue=self.cue), self._now, story)
        reply = after.reply
        if reply.step or reply.undone or reply.erased or reply.leaves:
            self._unkept.stepped()
        if reply.step or reply.undone or reply.erased or reply.leaves or reply.keep:
            self.cue, self._last[False] = None, ()
        if reply.erased or reply.leaves:
            self._unkept.keep_only(())
        elif reply.undone and not hold.paused and self._request not in requests:
            self._unkept.hold(self._request, after.displaced)
        elif reply.keep and hold.question and hold.question.kind in MENDS:
            self._unkept.mended(Replaced(hold.question.label, reply.keep.story, after.displaced))
            reply = replace(reply, lines=[reply.lines[0], say("story.replaced"), *reply.lines[1:]])
        elif reply.refused and story and story[0].sound:
            self._unkept.hold(self._request, story)
        if recording and intent.name in _SECOND_THOUGHTS:
            self._unkept.cut_off(*requests[-1:])
        if hold.paused and not venue.hold.paused:
            return self._resumed(list(reply.lines))
        return self._announce(reply, asked=intent.name in _LOST or reply.refused)

    def _resumed(self, lines: list[Line]) -> Response:
        """What was being said before the pause stays ready for "repeat that"."""
        if self._request is not None:
            lines += self._how_to_tell("story.resumed")
        self._last[True] = ()
        return Response(lines=list(self._prompter.wanted(lines, self._verbosity, asked=False)))

    def _how_to_tell(self, key: str) -> list[Line]:
        now = self._venue.table.attention
        ends_itself = now.narrating or now.brief
        how = [say("story.begun")] if self.has_draft else [] if ends_itself else [say(key)]
        return [*how, *([say("story.held")] if self._held else [])]

    def _announce(self, reply: Reply, *, asked: bool) -> Response:
        venue, lines, now = self._venue, list(reply.lines), self._venue.table.attention
        if now.story and now.prompt and now.prompt[-1] in lines:
            lines += self._how_to_tell("story.how")
        if reply.step and venue.table.state()["over"] and not venue.hold.paused:
            lines += [say("keepsake"), say("another")]
        shown = (event.public(venue.seats) for event in (reply.step.events if reply.step else ()))
        events = [event for event in shown if event]
        events += [{"name": "undone"}] if reply.undone else [{"name": "erased"}] if reply.erased else []
        response = Response(
            lines=list(self._prompter.wanted(lines, self._verbosity, asked=asked)),
            events=events,
            stepped=reply.step is not None,
            kept=reply.keep.story if reply.keep else None,
            forget=bool(reply.erased or reply.undone or reply.leaves or (reply.keep and not reply.step)),
        )
        return response if reply.refused else self.remembered(response)
