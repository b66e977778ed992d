"""Before a game: carry on with the last one, or choose another."""

from typing import Any

from facilitator.core.intents import Intent, Offer
from facilitator.core.lines import listed
from facilitator.core.phrases import COMMON, Choices, Sayable
from facilitator.games import all_games
from facilitator.table import guide
from facilitator.table.attention import Attention, paused_attention
from facilitator.table.data import PHRASES, say
from facilitator.table.hold import Aside
from facilitator.table.reply import CARRY_ON, Reply


class Lobby:
    def __init__(self, unfinished: str | None) -> None:
        """`unfinished` is the title of a game that could be carried on."""
        self.paused = False
        self._unfinished = unfinished
        self._offering = unfinished is not None
        self._resuming = False

    @property
    def attention(self) -> Attention:
        if self.paused:
            return paused_attention(Aside("resume") if self._resuming else None)
        games = all_games().values()
        starts = tuple(Offer("start", f"play {game.names[0]}", aside=self._offering) for game in games)
        if self._offering:
            offers = (Offer("carry_on", "carry on"), Offer("new_game", "new game"), *starts)
            moves = ("carry_on", "new_game", "start", "yes", "no")
            return Attention((say("lobby.unfinished", game=str(self._unfinished)),), offers, moves, moves)
        titles = listed((game.title for game in games), "or")
        return Attention((say("lobby.which", games=titles),), starts, ("start",), ("start",))

    @property
    def sayable(self) -> Sayable:
        now = self.attention
        lists: dict[str, Choices] = {
            name: {} for name in ("player", "players", "keepsake", "choice", "topic")
        }
        lists["game"] = {game.id: game.names for game in all_games().values()}
        others = ("carry_on", "new_game", "start", "resume", "ready")
        return Sayable(
            (COMMON, PHRASES), now.moves, ("help", "where", "question"), others, now.answers, lists
        )

    def state(self) -> dict[str, Any]:
        return {"game": None, "players": [], "turn": None, "paused": self.paused, "over": False}

    def greeting(self) -> Reply:
        return Reply([say("lobby.hello"), *self.attention.prompt])

    def pause(self) -> Reply:
        self.paused, self._resuming = True, False
        return Reply([say("pause.paused")])

    def take(self, intent: Intent) -> Reply:
        now = self.attention
        if intent.name == "help":
            return Reply([guide.spoken_help([offer for offer in now.offers if not offer.aside])])
        if self.paused:
            self._resuming = intent.name == "resume"
            self.paused = not (intent.name == "ready" and "ready" in now.moves)
        elif intent.name == "start":
            return Reply(chosen=intent.word("game"))
        elif intent.name in ("carry_on", "yes", "resume") and self._unfinished:
            return Reply(chosen=CARRY_ON)
        elif intent.name in ("new_game", "no"):
            self._offering = False
        return Reply(self.attention.prompt)
