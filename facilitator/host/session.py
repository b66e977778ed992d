"""A table and its save. Every change is on the disk before anybody hears of it."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.game import Game
from facilitator.core.intents import Intent
from facilitator.games import all_games
from facilitator.host.data import say
from facilitator.store import shelf
from facilitator.store.books import load_book
from facilitator.store.save import CannotSave, Save
from facilitator.store.stories import Told
from facilitator.table.events import Step
from facilitator.table.hold import Hold
from facilitator.table.play import Play
from facilitator.table.reply import Reply
from facilitator.table.table import Table

MAX_PARTS = 12  # of one story, by "add to that"


@dataclass(frozen=True)
class Telling:
    """Story on its way in."""

    told: Told
    sound: bytes | None = None


class Session:
    def __init__(self, table: Table, opened: shelf.Opened) -> None:
        self.table = table
        self.save = opened.save
        self.mended = opened.mended
        self._opened = opened
        self._order: int | None = None

    @classmethod
    def new(
        cls, game: Game, seed: int | None, names: Sequence[str], options: Mapping[str, str]
    ) -> tuple["Session", Reply]:
        seed = secrets.randbits(48) if seed is None else seed
        table, reply = Table.new(game, seed, names, options, load_book(game.id))

        def fill(save: Save) -> None:
            save.set_facts({"game": {"id": game.id, "seed": seed}, "order": shelf.next_order()})
            save.set_facts(_standing(table))
            save.add_step(table.play.steps[0].stored())
            for story, text in game.preset.items():
                save.add_story(story, Told(text), None)

        return cls(table, shelf.create(game.id, fill)), reply

    @classmethod
    def open(cls, name: str | None, *, to_read: bool = False) -> "Session":
        """That save, or the newest. `to_read` works even while the game is being played."""
        opened = (shelf.peek if to_read else shelf.open_save)(shelf.find(name))
        try:
            return cls(_restored(opened), opened)
        except BaseException:
            opened.close()
            raise

    def close(self) -> None:
        self._opened.close()

    def take(self, intent: Intent, now: float, story: Sequence[Telling] = ()) -> Reply:
        hold = self.table.hold
        reply = self.table.take(intent, now)
        if reply.keep and reply.keep.append and len(self.save.story(reply.keep.story)) >= MAX_PARTS:
            self.table.hold = hold
            return Reply([say("too_many_parts")], refused=True)
        if not (reply.step or reply.undone or reply.keep or reply.erased):
            if self.table.hold != hold:
                self._keep_hold()
            return reply
        try:
            with self._writing():
                self._write(reply, story)
        except CannotSave:
            steps = self.table.play.steps
            self.table.play.replay(
                [*steps, reply.undone] if reply.undone else steps[: -1 if reply.step else None]
            )
            self.table.hold = hold
            return Reply([say("cannot_save")], refused=True)
        if reply.erased:
            with suppress(OSError):
                shelf.forget_damaged(self.save.name)
        return reply

    def pause(self) -> Reply:
        reply = self.table.pause()
        self._keep_hold()
        return reply

    def tellings(self, story: int) -> list[Telling]:
        return [
            Telling(told, self.save.sound(story, part)) for part, told in enumerate(self.save.story(story))
        ]

    def transcribed(self, story: int, sound: bytes, text: str) -> None:
        """Dropped if the recording has meanwhile been erased, replaced or corrected."""
        for part, telling in enumerate(self.tellings(story)):
            if telling.sound == sound and not telling.told.text:
                with suppress(CannotSave), self._writing():
                    self.save.set_transcript(story, part, text, rough=True)

    def correct(self, story: int, part: int, text: str) -> None:
        """A person's wording for a recording. Raises CannotSave."""
        with self._writing():
            self.save.set_transcript(story, part, text, rough=False)

    def remember(self, name: str, value: Any) -> None:
        with suppress(CannotSave), self.save.transaction():
            self.save.set_facts({name: value})

    def _write(self, reply: Reply, story: Sequence[Telling]) -> None:
        gone = list(reply.erased)
        if reply.step:
            self.save.add_step(reply.step.stored())
            gone.append(reply.step.story or 0)  # a salvaged save may hold story from steps that it lost
        if reply.undone:
            self.save.drop_step()
            gone.append(reply.undone.story or 0)
        if reply.keep and not reply.keep.append:
            gone.append(reply.keep.story)
        for each in gone:
            self.save.erase(each)
        if reply.keep:
            for telling in story:
                self.save.add_story(reply.keep.story, telling.told, telling.sound)

    def _keep_hold(self) -> None:
        """A pause holds whether or not the disk takes it."""
        with suppress(CannotSave), self._writing():
            pass

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._order = self._order or shelf.next_order()
        with self.save.transaction():
            self.save.set_facts({"order": self._order, **_standing(self.table)})
            yield


def _standing(table: Table) -> dict[str, Any]:
    state = table.state()
    return {"hold": table.hold.stored(), "summary": {key: state[key] for key in ("players", "over")}}


def _restored(opened: shelf.Opened) -> Table:
    save, facts = opened.save, opened.save.facts()
    try:
        game = all_games()[facts["game"]["id"]]
        steps = [Step.restore(step, game) for step in save.steps()]
        play = Play(game, facts["game"]["seed"], load_book(game.id), steps)
        # With no record of the pause, staying paused is the safe guess.
        hold = Hold.restore(facts["hold"]) if "hold" in facts else Hold(paused=True)
    except (LookupError, TypeError, ValueError):
        raise UserError(
            f"The save {save.name} holds something that this version does not know. "
            "It may come from a newer Facilitator, and has been left as it is."
        ) from None
    return Table(play, replace(hold, aside=None, paused_aside=None, mended=None) if opened.mended else hold)
