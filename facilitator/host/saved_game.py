"""A table and its save. Every change is on the disk before anybody hears of it."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue, Game, made_from
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.core.names import heard_name
from facilitator.core.seating import Seating
from facilitator.host.data import say
from facilitator.store import shelf
from facilitator.store.books import load_book
from facilitator.store.save import CannotSave, Save
from facilitator.store.stories import Told
from facilitator.table import keepsakes
from facilitator.table.chronicle import passages
from facilitator.table.events import Step
from facilitator.table.hold import ABOUT_A_KEEPSAKE, Hold
from facilitator.table.play import Play
from facilitator.table.reply import Reply
from facilitator.table.table import Table

MAX_PARTS = 12  # of one story, by "add to that"


@dataclass(frozen=True)
class StoryPart:
    """A piece of story with its sound, on its way to or from the disk."""

    told: Told
    sound: bytes | None = None


Guest = tuple[str, list[StoryPart]]  # a player's name, and its recording if there is one


@dataclass(frozen=True)
class Aftermath:
    reply: Reply
    displaced: Sequence[StoryPart] = ()  # story as it was before an undo or a mend


class _BookFault(UserError):
    """No reason to pass over a save."""


class SavedGame:
    def __init__(self, table: Table, opened: shelf.Opened) -> None:
        self.table = table
        self.save = opened.save
        self.troubles = [opened.mended] if opened.mended else []  # what the table should be told
        self._opened = opened
        self._order: int | None = None
        self._words: dict[int, str] = {}  # of each story that has not changed since it was read

    @classmethod
    def new(
        cls, game: Game, seed: int | None, names: Sequence[str], options: Mapping[str, str]
    ) -> tuple["SavedGame", Reply]:
        seed = secrets.randbits(48) if seed is None else seed
        table, reply = Table.new(game, seed, names, options, load_book(game.id))

        def fill(save: Save) -> None:
            title = {"title": game.title} if game.recipe else {}
            save.set_facts({"game": {"id": game.id, "seed": seed, **title}, "order": shelf.next_order()})
            save.set_facts(_standing(table))
            # With the first step, which no undo takes back. Facts are read whenever saves are listed.
            recipe = {"recipe": game.recipe.stored()} if game.recipe else {}
            save.add_step(table.play.steps[0].stored() | recipe)
            for story, text in game.preset.items():
                save.add_story(story, Told(text), None)

        return cls(table, shelf.create(game.id, fill)), reply

    @classmethod
    def open(cls, catalogue: Catalogue, name: str | None, *, to_read: bool = False) -> "SavedGame":
        """That save, or the newest that opens. `to_read` works even while the game is being played."""
        newest = shelf.find(name)
        faults = []
        for each in [newest] if name else [listing.name for listing in shelf.listings()]:
            try:
                saved = cls._open(catalogue, each, to_read)
            except (shelf.InUse, _BookFault):
                raise
            except UserError as error:
                faults.append(str(error))
            else:
                saved.troubles[:0] = faults
                return saved
        raise UserError(faults[0])

    @classmethod
    def _open(cls, catalogue: Catalogue, name: str, to_read: bool) -> "SavedGame":
        opened = (shelf.peek if to_read else shelf.open_save)(name)
        try:
            saved = cls(_restored(catalogue, opened), opened)
            if opened.mended or not to_read:
                saved._drop_strays()
        except BaseException:
            opened.close()
            raise
        return saved

    def close(self) -> None:
        self._opened.close()

    def take(self, intent: Intent, now: float, story: Sequence[StoryPart] = ()) -> Aftermath:
        hold = self.table.hold
        reply = self.table.take(intent, now)
        if reply.keep and reply.keep.append and len(self.save.story(reply.keep.story)) >= MAX_PARTS:
            self.table.hold = hold
            return Aftermath(Reply([say("too_many_parts")], refused=True))
        if not (reply.step or reply.undone or reply.keep or reply.erased):
            if self.table.hold.stored() != hold.stored():
                self.keep_hold()
            return Aftermath(reply)
        changed = reply.undone.story if reply.undone else reply.keep.story if reply.keep else None
        displaced = self.parts(changed) if changed else []
        try:
            with self._writing(changed, reply.step.story if reply.step else None, *reply.erased):
                self._write(reply, story)
        except CannotSave:
            steps = self.table.play.steps
            self.table.play.replay(
                [*steps, reply.undone] if reply.undone else steps[: -1 if reply.step else None]
            )
            self.table.hold = hold
            return Aftermath(Reply([say("cannot_save")], refused=True))
        if reply.erased:
            with suppress(OSError):
                shelf.forget_damaged(self.save.name)
        return Aftermath(reply, displaced)

    def parts(self, story: int) -> list[StoryPart]:
        return [
            StoryPart(told, self.save.sound(story, part)) for part, told in enumerate(self.save.story(story))
        ]

    def gists(self) -> dict[str, str]:
        """The words of each keepsake as it now stands, so that it can be named by what it is about."""
        latest = {kept.label: self.words(kept.stories[-1]) for kept in keepsakes.every(self.table.play)}
        return {label: words for label, words in latest.items() if words}

    def words(self, story: int) -> str:
        if story not in self._words:
            self._words[story] = " ".join(told.text for told in self.save.story(story)).strip()
        return self._words[story]

    def seats_as_heard(self) -> Seating:
        """With each recorded name in words."""
        seats = deepcopy(self.table.play.seats)
        for player in seats:
            for told in self.save.story(player.clip)[:1] if player.clip else ():
                player.name = (heard_name(told.text) if told.rough else told.text) or player.name
        return seats

    def players(self) -> list[Guest]:
        return [(each.name, self.parts(each.clip or 0)) for each in self.table.play.seats]

    def story_aloud(self) -> list[Line]:
        told = passages(self.table.play, lambda story: not self.save.story(story), aloud=True)
        return [passage.line for passage in told]

    def transcribed(self, story: int, sound: bytes, text: str) -> None:
        """Dropped if the recording has meanwhile been erased, replaced or corrected."""
        for part, each in enumerate(self.parts(story)):
            if each.sound == sound and not each.told.text:
                with suppress(CannotSave), self._writing(story):
                    self.save.set_transcript(story, part, text, rough=True)

    def correct(self, story: int, part: int, text: str) -> None:
        """A person's wording for a recording. Raises CannotSave."""
        with self._writing(story):
            self.save.set_transcript(story, part, text, rough=False)

    def put_back(self, story: int, parts: Sequence[StoryPart]) -> None:
        """Raises CannotSave."""
        with self._writing(story):
            self.save.erase(story)
            self._add(story, parts)

    def facts(self) -> dict[str, Any]:
        return self.save.facts()

    def keep_fact(self, name: str, value: Any) -> bool:
        try:
            with self.save.transaction():
                self.save.set_facts({name: value})
        except CannotSave:
            return False
        return True

    def _write(self, reply: Reply, story: Sequence[StoryPart]) -> None:
        gone = list(reply.erased)
        if reply.step:
            self.save.add_step(reply.step.stored())
            gone.append(reply.step.story or 0)  # a stray that a full disk left behind
        if reply.undone:
            self.save.drop_step()
            gone.append(reply.undone.story or 0)
        if reply.keep and not reply.keep.append:
            gone.append(reply.keep.story)
        for each in gone:
            self.save.erase(each)
        if reply.keep:
            self._add(reply.keep.story, story)

    def _add(self, story: int, parts: Sequence[StoryPart]) -> None:
        for each in parts:
            self.save.add_story(story, each.told, each.sound)

    def _drop_strays(self) -> None:
        """Story from steps that a damaged save has lost has no name, so nobody could ask to erase it."""
        if strays := [story for story in self.save.stories() if story > self.table.play.last_story]:
            with suppress(CannotSave), self.save.transaction():
                for story in strays:
                    self.save.erase(story)

    def keep_hold(self) -> None:
        """A pause holds whether or not the disk takes it."""
        with suppress(CannotSave), self._writing():
            pass

    @contextmanager
    def _writing(self, *stories: int | None) -> Iterator[None]:
        """`stories` are those that may change."""
        for story in filter(None, stories):
            self._words.pop(story, None)
        self._order = self._order or shelf.next_order()
        with self.save.transaction():
            self.save.set_facts({"order": self._order, **_standing(self.table)})
            yield


def _standing(table: Table) -> dict[str, Any]:
    state = table.state()
    return {"hold": table.hold.stored(), "summary": {key: state[key] for key in ("players", "over")}}


def _restored(catalogue: Catalogue, opened: shelf.Opened) -> Table:
    save, facts = opened.save, opened.save.facts()
    try:
        game_id, stored = facts["game"]["id"], save.steps()
        recipe = stored[0].get("recipe") if stored else None
        game = made_from(recipe, game_id, catalogue) if recipe else catalogue[game_id]
        steps = [Step.restore(step, game) for step in stored]
        play = Play(game, facts["game"]["seed"], _book(game), steps)
        # With no record of the pause, staying paused is the safe guess.
        hold = Hold.restore(facts["hold"]) if "hold" in facts else Hold().pause()
    except (LookupError, TypeError, ValueError, AttributeError):
        raise UserError(
            f"The save {save.name} holds something that this version does not know. "
            "It may come from a newer Facilitator, and has been left as it is."
        ) from None
    if opened.mended:  # what was being asked about may be among what was lost
        hold = replace(hold.pause() if hold.paused else hold, mended=None).without(*ABOUT_A_KEEPSAKE)
    return Table(play, hold)


def _book(game: Game) -> Mapping[str, str]:
    try:
        return load_book(game.id)
    except UserError as error:
        raise _BookFault(str(error)) from None
