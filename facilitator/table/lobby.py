"""Before a game: carry on with an unfinished one, or choose another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from facilitator.core.game import Catalogue, Game
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Line, listed
from facilitator.core.numbers import cardinal, counted
from facilitator.core.phrases import COMMON, Choices, Sayable
from facilitator.table import guide, pause, steps
from facilitator.table.attention import Attention, held_attention
from facilitator.table.data import PHRASES, say
from facilitator.table.hold import Hold
from facilitator.table.reply import Reply

_ASKING_ABOUT = ("about", "started", "same_players", "count")
_FEW = 4  # games that can be offered in one breath
_JUST_DESCRIBED = ("that one", "that game", "this one")


@dataclass(frozen=True)
class Unfinished:
    save: str
    game: str
    title: str
    players: Sequence[str]


class Lobby:
    def __init__(
        self, catalogue: Catalogue, unfinished: Sequence[Unfinished], hold: Hold, *, offering: bool
    ) -> None:
        """`unfinished` has the last played first, which it is `offering` unless a later one has ended."""
        self.hold = hold
        self.catalogue = catalogue
        self._unfinished = unfinished
        self._offering = offering
        self._described: str | None = None

    @property
    def attention(self) -> Attention:
        return held_attention(self.hold.question, paused=True) if self.hold.question else self._choice()

    @property
    def sayable(self) -> Sayable:
        now = self.attention
        lists: dict[str, Choices] = {name: {} for name in ("player", "players", "keepsake", "topic")}
        lists["game"] = self._names()
        lists["choice"] = steps.choices(PHRASES.options)
        commands = ("help", "where", "question", "example", "meaning", "choose")
        others = ("carry_on", "new_game", "start", "resume", "ready", "wait", "go_back")
        return Sayable((COMMON, PHRASES), now.moves, commands, others, now.answers, lists)

    def state(self) -> dict[str, Any]:
        return {"game": None, "players": [], "turn": None, "paused": self.hold.paused, "over": False}

    def greeting(self) -> Reply:
        others = len(self._unfinished) > self._offering and not self.hold.paused
        return Reply([say("lobby.hello"), *([say("lobby.others")] if others else []), *self.attention.prompt])

    def take(self, intent: Intent) -> Reply:
        try:
            if not self.hold.paused:
                return self._choose(intent)
            # There is no story here to keep quiet about, so the question is always asked again.
            self.hold, lines = pause.answer(replace(self.hold, unheard=True), intent, self._choice().prompt)
        except Refusal as refusal:
            return Reply(refusal.lines, refused=True)
        return Reply(lines)

    def _choose(self, intent: Intent) -> Reply:
        match intent.name:
            case "help":
                return Reply([*guide.offered(self.attention.offers), say("lobby.help")])
            case "start":
                return Reply(begin=self.catalogue[intent.word("game")])
            case "carry_on" | "yes" | "resume" if intent.slots or self._unfinished:
                return Reply(reopen=self._meant(intent).save)
            case "about" if "game" in intent.slots:
                self._described = intent.word("game")
                return Reply([about(self.catalogue[self._described]), *self.attention.question])
            case "about" | "meaning" | "example":
                self._described = None
                return Reply([*map(about, self.catalogue.values()), *self.attention.question])
            case "choose":
                return Reply([say("lobby.noted"), *self.attention.question])
            case "started":
                return Reply(list(self._started()))
            case "count":
                number = intent.number("count")
                if not (
                    fitting := [game.title for game in self.catalogue.values() if number in game.players]
                ):
                    raise Refusal(say("lobby.none_fit", players=counted(number, "player")))
                return Reply(
                    [say("lobby.fitting", players=counted(number, "player"), games=listed(fitting, "or"))]
                )
            case "new_game" | "no" | "go_back":
                self._offering = False
        return Reply(self.attention.prompt)

    def _meant(self, intent: Intent) -> Unfinished:
        for number, each in enumerate(self._unfinished, 1):
            if intent.slots.items() <= {"game": each.game, "saved": number}.items():
                return each
        raise Refusal(say("lobby.no_such"), *self._started())

    def _started(self) -> Iterator[Line]:
        for number, each in enumerate(self._unfinished[: guide.MOST_LISTED], 1):
            players = listed(each.players) if each.players else "nobody yet"
            yield say("lobby.started", number=number, game=each.title, players=players)
        yield from [say("lobby.to_carry_on")] if self._unfinished else [say("lobby.none_started")]

    def _names(self) -> Choices:
        """In a long list a game also goes by its number, since the recogniser may lack its title's words.

        Not while an unfinished game is on offer: numbered choices then count "carry on" and "new game".
        """
        numbered = len(self.catalogue) > _FEW and not self._offering
        return {
            game.id: (
                *game.names,
                *([f"number {cardinal(number)}"] if numbered else []),
                *(_JUST_DESCRIBED if game.id == self._described else ()),
            )
            for number, game in enumerate(self.catalogue.values(), 1)
        }

    def _which(self) -> tuple[Line, ...]:
        titles = [game.title for game in self.catalogue.values()]
        if len(titles) <= _FEW:
            return (say("lobby.which", games=listed(titles, "or")),)
        numbered = (say("lobby.numbered", number=n, game=title) for n, title in enumerate(titles, 1))
        return (*numbered, say("lobby.which_number"))

    def _choice(self) -> Attention:
        starts = tuple(
            Offer("start", f"play {names[0]}", aside=self._offering, slots={"game": game})
            for game, names in self._names().items()
        )
        older = tuple(
            Offer("carry_on", f"carry on game {cardinal(number)}", aside=True, slots={"saved": number})
            for number in range(1 + self._offering, min(len(self._unfinished), guide.MOST_LISTED) + 1)
        )
        if self._offering:
            offers = (Offer("carry_on", "carry on"), Offer("new_game", "new game"), *starts, *older)
            answers: tuple[str, ...] = ("carry_on", "new_game", "start", "yes", "no")
            prompt = say("lobby.unfinished", game=self._unfinished[0].title)
            return Attention((prompt,), offers, (*answers, *_ASKING_ABOUT), (*answers, "about"))
        answers = ("start", "about", *(["carry_on"] if self._unfinished else []))
        return Attention(
            self._which(), (*starts, *older), tuple(dict.fromkeys((*answers, *_ASKING_ABOUT))), answers
        )


def about(game: Game) -> Line:
    return say("lobby.about", game=game.title, count=guide.player_count(game), about=game.about)
