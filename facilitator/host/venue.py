"""Where the table is: in the lobby, or in a game that is being saved."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue, Game
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.core.phrases import Choices
from facilitator.core.seating import Seating
from facilitator.host import earlier_games
from facilitator.host.data import say
from facilitator.host.inputs import Presets, Reopen
from facilitator.host.saved_game import Aftermath, Guest, SavedGame, StoryPart
from facilitator.host.watchwords import Changes, Watchwords, readable
from facilitator.store import shelf
from facilitator.store.lobby import LobbyMemory, keep_lobby, load_lobby
from facilitator.table.hold import Hold
from facilitator.table.lobby import Lobby, Unfinished, about
from facilitator.table.reply import Reply
from facilitator.table.table import Table


@dataclass(frozen=True)
class SaveSummary:
    name: str
    title: str
    players: Sequence[str]
    over: bool


class Venue:
    def __init__(self, catalogue: Catalogue, presets: Presets, watchwords: Watchwords) -> None:
        self.saved: SavedGame | None = None
        self.watchwords = watchwords
        self._catalogue = catalogue
        self._presets = presets
        self._lobby = Lobby(catalogue, (), Hold(), offering=False)
        self._chosen: dict[str, str] = {}  # options asked for in the lobby, for the next game alone
        self._just_seated: list[Guest] = []  # at a wrong pick, which left no save

    @property
    def table(self) -> Table | Lobby:
        return self.saved.table if self.saved else self._lobby

    @property
    def hold(self) -> Hold:
        return self.table.hold

    @hold.setter
    def hold(self, hold: Hold) -> None:
        before, self.table.hold = self.hold, hold
        if hold.stored() != before.stored():
            self._keep_hold()

    def gists(self) -> dict[str, str]:
        """What each keepsake is about or, in the lobby, each game."""
        if self.saved:
            return self.saved.gists()
        return {game.names[0]: game.about for game in self._catalogue.values()}

    @property
    def seats(self) -> Seating:
        return self.saved.table.play.seats if self.saved else Seating()

    @property
    def story_requests(self) -> tuple[Hashable, ...]:
        return self.saved.table.story_requests if self.saved else ()

    @property
    def other_games(self) -> Choices:
        """What a table that is still being seated may turn to instead."""
        play = self.saved.table.play if self.saved else None
        if play is None or play.begun or not play.untouched:
            return {}
        return {
            game.id: game.names for game in self._catalogue.values() if game.id != play.game.id and game.names
        }

    def about(self, game: str | None) -> list[Line]:
        return [about(each) for each in self._catalogue.values() if game in (None, each.id)]

    def offer(self, catalogue: Catalogue) -> None:
        self._catalogue = self._lobby.catalogue = catalogue

    def close(self) -> None:
        if self.saved:
            self.saved.close()
        self.saved = None

    def enter(self, place: Game | Reopen | None, *, paused: bool = False) -> Reply:
        """Gives the opening."""
        if place is None:
            news = self._enter_lobby()
        elif isinstance(place, Reopen):
            news = self._reopen(place.save)
        else:
            presets = self._presets
            self.saved, opening = SavedGame.new(place, presets.seed, presets.names, self._take_options())
            return replace(opening, lines=[*self._bring_watchwords(None), *opening.lines])
        if paused:
            self.hold = self.hold.pause()
        return Reply([*news, *self._switch_options(), *self.table.greeting().lines])

    def take(self, intent: Intent, now: float, story: Sequence[StoryPart] = ()) -> Aftermath:
        was_paused = self.hold.paused
        after = self.saved.take(intent, now, story) if self.saved else Aftermath(self._lobby.take(intent))
        if not (self.saved or was_paused) and intent.name == "choose":
            option, value = intent.word("choice").split("=")
            self._chosen[option] = value
        if was_paused and not self.saved:
            self._keep_hold()
        return Aftermath(self._go(after.reply)) if after.reply.leaves else after

    def saves(self) -> list[SaveSummary]:
        """Those of games that this box can play, the last played first."""
        return [
            SaveSummary(each.name, title, summary.get("players", ()), bool(summary.get("over")))
            for each in shelf.listings()
            if (title := each.title(self._catalogue))
            for summary in [each.facts.get("summary", {})]
        ]

    def last_players(self) -> list[Guest]:
        return self._just_seated or earlier_games.last_players(self._catalogue)

    def _go(self, reply: Reply) -> Reply:
        try:
            if not reply.to_lobby:
                opening = self.enter(reply.begin or Reopen(reply.reopen))
                return replace(opening, begin=reply.begin, reopen=reply.reopen)
            kept = self._leave_game()
            self._enter_lobby()
            if kept:  # nobody wants to be offered what they have just left
                self._lobby.take(Intent("new_game"))
            return replace(reply, lines=self._lobby.attention.prompt)
        except UserError as error:
            self._presets = replace(self._presets, names=())
            return Reply([*_plainly([str(error)]), *self.table.attention.prompt], refused=True)

    def _leave_game(self) -> bool:
        """Whether it is kept. A wrong pick leaves no save behind, and its seed is still fresh."""
        assert self.saved
        name, play = self.saved.save.name, self.saved.table.play
        if play.begun:
            self._just_seated = self.saved.players() if play.untouched else []
        self.close()
        if play.untouched:
            with suppress(UserError):
                shelf.delete(name)
        else:
            self._presets = replace(self._presets, seed=None)
        return not play.untouched

    def choose_safe_word(self, phrase: str, *, only: bool) -> list[Line]:
        try:
            self.watchwords.choose(phrase, only=only, in_lobby=self.saved is None)
        except UserError as error:
            return [*_plainly([str(error)]), say("setting.words")]
        if self.saved is None:
            self._keep_hold()
        elif not self.saved.keep_fact("watchwords", self.watchwords.stored()):
            return [say("setting.words"), say("setting.forgotten")]
        return [say("setting.words")]

    def _enter_lobby(self) -> list[Line]:
        self.close()
        unread = [found for found in shelf.listings() if not found.facts]
        news = _plainly(filter(None, map(_trouble, unread)))
        known = [each for each in shelf.listings() if each.title(self._catalogue)]
        waiting = [each for each in known if not each.facts.get("summary", {}).get("over")]
        offered = known[0] if known and known[0] in waiting else None
        memory, stored = load_lobby(), offered.facts.get("watchwords") if offered else None
        hold = Hold().pause() if memory.paused else Hold()
        self._lobby = Lobby(
            self._catalogue, list(map(self._unfinished, waiting)), hold, offering=bool(offered)
        )
        faults = self.watchwords.enter_lobby(Changes(memory.safe_words, memory.only), stored)
        return news + _about_watchwords(faults, lost=bool(offered) and not readable(stored))

    def _unfinished(self, listing: shelf.Listing) -> Unfinished:
        players = earlier_games.players_in(listing, self._catalogue)
        return Unfinished(listing.name, listing.facts["game"]["id"], listing.title(self._catalogue), players)

    def _reopen(self, name: str | None) -> list[Line]:
        self.saved = SavedGame.open(self._catalogue, name)
        stored = self.saved.facts().get("watchwords")
        return _plainly(self.saved.troubles) + self._bring_watchwords(stored, lost=not readable(stored))

    def _bring_watchwords(self, stored: object, *, lost: bool = False) -> list[Line]:
        """A table's own safe words must still work next week."""
        assert self.saved
        faults = self.watchwords.enter_game(stored)
        self.saved.keep_fact("watchwords", self.watchwords.stored())
        keep_lobby(LobbyMemory())
        return _about_watchwords(faults, lost=lost)

    def _switch_options(self) -> list[Line]:
        lines: list[Line] = []
        for option, value in self._take_options().items() if self.saved else ():
            if self.saved and self.saved.table.play.options.get(option, value) != value:
                lines += self.saved.take(Intent("choose", {"choice": f"{option}={value}"}), 0.0).reply.lines
        return lines

    def _take_options(self) -> dict[str, str]:
        chosen, self._chosen = self._chosen, {}
        return {**self._presets.options, **chosen}

    def _keep_hold(self) -> None:
        if self.saved:
            self.saved.keep_hold()
        else:
            changes = self.watchwords.changes
            keep_lobby(LobbyMemory(self.hold.paused, changes.added, changes.only))


def _plainly(sentences: Iterable[str]) -> list[Line]:
    return [say("plain", words=sentence) for sentence in sentences]


def _about_watchwords(faults: Sequence[str], *, lost: bool) -> list[Line]:
    lines = [*([say("setting.lost")] if lost else []), *_plainly(faults)]
    return [*lines, say("setting.words")] if lines else []


def _trouble(listing: shelf.Listing) -> str | None:
    """With no screen, a damaged save has to be spoken of."""
    if listing.fault:
        return listing.fault
    try:
        opened = shelf.open_save(listing.name)
    except UserError as error:
        return str(error).partition(" It is kept as ")[0]
    opened.close()
    return opened.mended
