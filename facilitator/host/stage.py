"""Where the table is: in the lobby, or in a game that is being saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from facilitator.core.errors import UserError
from facilitator.core.game import Game
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.core.seating import Seating
from facilitator.games import all_games
from facilitator.host.data import say
from facilitator.host.session import Session, Telling
from facilitator.store import shelf
from facilitator.store.stories import Told
from facilitator.table.lobby import Lobby
from facilitator.table.reply import CARRY_ON, LOBBY, Reply
from facilitator.table.table import Table


@dataclass(frozen=True)
class Plan:
    """What the command line said about a new game."""

    seed: int | None = None
    names: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)


class Stage:
    def __init__(self, plan: Plan) -> None:
        self.session: Session | None = None
        self._plan = plan
        self._lobby = Lobby(None)
        self._unfinished: str | None = None

    @property
    def scene(self) -> Table | Lobby:
        return self.session.table if self.session else self._lobby

    @property
    def paused(self) -> bool:
        return self.session.table.hold.paused if self.session else self._lobby.paused

    @property
    def on_break(self) -> bool:
        return self.session is not None and self.session.table.hold.on_break

    @property
    def seats(self) -> Seating:
        return self.session.table.play.seats if self.session else Seating()

    def story(self, story: int) -> list[Told]:
        return self.session.save.story(story) if self.session else []

    def sound(self, story: int, part: int) -> bytes | None:
        return self.session.save.sound(story, part) if self.session else None

    def ready(self) -> dict[str, Any]:
        now = self.scene.attention
        return {
            "expects": "story" if now.story else "move",
            "options": [offer.phrase for offer in now.offers if not offer.aside],
            "state": self.scene.state(),
        }

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    def enter_lobby(self) -> Reply:
        self.close()
        notices = [line for found in shelf.listings() if not found.facts for line in _mended(found.name)]
        newest = next((found for found in shelf.listings() if found.facts), None)
        title, self._unfinished = None, None
        if newest and not newest.facts.get("summary", {}).get("over"):
            game = all_games().get(newest.facts["game"]["id"])
            title, self._unfinished = (game.title, newest.name) if game else (None, None)
        self._lobby = Lobby(title)
        return Reply([*notices, *self._lobby.greeting().lines])

    def begin(self, game: Game) -> Reply:
        self.session, reply = Session.new(game, self._plan.seed, self._plan.names, self._plan.options)
        return reply

    def resume(self, name: str | None, *, paused: bool = False) -> Reply:
        session = self.session = Session.open(name)
        lines: list[Line] = [say("plain", words=session.mended)] if session.mended else []
        if paused:
            session.pause()
        play = session.table.play
        for option, value in self._plan.options.items():
            if play.options.get(option, value) != value:
                switch = session.take(Intent("choose", {"choice": f"{option}={value}"}), 0.0)
                lines += switch.lines
        return Reply([*lines, *session.table.greeting().lines])

    def pause(self) -> Reply:
        return self.session.pause() if self.session else self._lobby.pause()

    def take(self, intent: Intent, now: float, story: Sequence[Telling] = ()) -> Reply:
        reply = self.session.take(intent, now, story) if self.session else self._lobby.take(intent)
        if reply.chosen is None:
            return reply
        try:
            if reply.chosen == LOBBY:
                self._plan = replace(self._plan, seed=None)
                self.enter_lobby()
                return Reply(self._lobby.attention.prompt, chosen=LOBBY)
            opening = (
                self.resume(self._unfinished)
                if reply.chosen == CARRY_ON
                else self.begin(all_games()[reply.chosen])
            )
        except UserError as error:
            self._plan = replace(self._plan, names=())
            return Reply([say("plain", words=str(error)), *self.scene.attention.prompt], refused=True)
        return replace(opening, chosen=reply.chosen)


def _mended(name: str) -> list[Line]:
    """With no screen, a damaged save has to be spoken of."""
    try:
        opened = shelf.open_save(name)
    except UserError as error:
        return [say("plain", words=str(error).partition(" It is kept as ")[0])]
    opened.close()
    return [say("plain", words=opened.mended)] if opened.mended else []
