"""Before a game: carry on with the last one, or choose another."""

from dataclasses import replace
from typing import Any

from facilitator.core.game import Catalogue, Game
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import listed
from facilitator.core.phrases import COMMON, Choices, Sayable
from facilitator.table import guide, pause
from facilitator.table.attention import Attention, held_attention
from facilitator.table.data import PHRASES, say
from facilitator.table.hold import Hold
from facilitator.table.reply import CARRY_ON, Reply


class Lobby:
    def __init__(self, catalogue: Catalogue, unfinished: Game | None, hold: Hold) -> None:
        self.hold = hold
        self._catalogue = catalogue
        self._unfinished = unfinished
        self._offering = unfinished is not None

    @property
    def attention(self) -> Attention:
        return held_attention(self.hold.question, paused=True) if self.hold.question else self._choice()

    @property
    def sayable(self) -> Sayable:
        now = self.attention
        lists: dict[str, Choices] = {
            name: {} for name in ("player", "players", "keepsake", "choice", "topic")
        }
        lists["game"] = {game.id: game.names for game in self._catalogue.values()}
        others = ("carry_on", "new_game", "start", "resume", "ready", "wait")
        return Sayable(
            (COMMON, PHRASES), now.moves, ("help", "where", "question"), others, now.answers, lists
        )

    def state(self) -> dict[str, Any]:
        return {"game": None, "players": [], "turn": None, "paused": self.hold.paused, "over": False}

    def greeting(self) -> Reply:
        return Reply([say("lobby.hello"), *self.attention.prompt])

    def take(self, intent: Intent) -> Reply:
        if self.hold.paused:
            try:
                # There is no story here to keep quiet about, so the question is always asked again.
                hold = replace(self.hold, unheard=True)
                self.hold, lines = pause.answer(hold, intent, self._choice().prompt)
            except Refusal as refusal:
                return Reply(refusal.lines, refused=True)
            return Reply(lines)
        if intent.name == "help":
            return Reply(guide.offered(self.attention.offers))
        if intent.name == "start":
            return Reply(chosen=intent.word("game"))
        if intent.name in ("carry_on", "yes", "resume") and self._unfinished:
            return Reply(chosen=CARRY_ON)
        if intent.name in ("new_game", "no"):
            self._offering = False
        return Reply(self.attention.prompt)

    def _choice(self) -> Attention:
        games = self._catalogue.values()
        starts = tuple(
            Offer("start", f"play {game.names[0]}", aside=self._offering, slots={"game": game.id})
            for game in games
        )
        if self._offering and self._unfinished:
            offers = (Offer("carry_on", "carry on"), Offer("new_game", "new game"), *starts)
            moves = ("carry_on", "new_game", "start", "yes", "no")
            return Attention((say("lobby.unfinished", game=self._unfinished.title),), offers, moves, moves)
        titles = listed((game.title for game in games), "or")
        return Attention((say("lobby.which", games=titles),), starts, ("start",), ("start",))
