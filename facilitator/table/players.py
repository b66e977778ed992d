"""Seating: names, newcomers and absences."""

from collections.abc import Iterable, Sequence

from facilitator.core.errors import UserError
from facilitator.core.game import OPEN, Game
from facilitator.core.intents import Intent, Refusal, SlotValue
from facilitator.core.lines import Seat
from facilitator.core.names import introduced
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import Choices
from facilitator.core.seating import Player, Seating
from facilitator.core.text import accented, bare, romanised, tidy, words
from facilitator.table import answers, briefing, guide
from facilitator.table.data import say
from facilitator.table.events import (
    Asked,
    Counted,
    PlayerAway,
    PlayerBack,
    PlayerJoined,
    PlayerRenamed,
    Settled,
)
from facilitator.table.play import Doings, Play

MAX_NAME = 40


def seat_name(seat: int) -> str:
    return f"Player {cardinal(seat)}"


def name_fault(name: str, others: Sequence[str], seat: int) -> str | None:
    """Why the player in this seat cannot have this name."""
    if len(name) > MAX_NAME:
        return f"A name can have at most {MAX_NAME} characters."
    if not bare(name):
        return "A name needs at least one letter or digit."
    if accented(name) in map(accented, others):
        return f"Two players cannot both be called {name}. Add an initial."
    if any(bare(name) == bare(seat_name(other)) for other in range(1, 10) if other != seat):
        return f"{name} already means another seat. Choose another name."
    return None


def checked_names(game: Game, names: Iterable[str]) -> list[str]:
    tidied = [tidy(name) for name in names]
    if len(tidied) not in game.players:
        raise UserError(f"{game.title} takes {guide.player_count(game)} players, not {len(tidied)}.")
    for seat, name in enumerate(tidied):
        if fault := name_fault(name, tidied[:seat], seat + 1):
            raise UserError(fault)
    return tidied


def lists(seats: Seating) -> dict[str, Choices]:
    names: dict[SlotValue, list[str]] = {player.seat: _ways_to_name(player, seats) for player in seats}
    return {
        "player": names,
        "players": {seat: [f"{name}'s" for name in said] + said for seat, said in names.items()},
    }


def _ways_to_name(player: Player, seats: Seating) -> list[str]:
    """Accents may be left off, unless that would make it another player's name too."""
    taken = {level(other.name) for other in seats if other is not player for level in (bare, romanised)}
    loose = [way for way in (words(player.name), romanised(player.name)) if bare(way) not in taken]
    return list(dict.fromkeys(filter(None, [words(seat_name(player.seat)), *loose, accented(player.name)])))


def seat_all(play: Play, names: Sequence[str]) -> Doings:
    if len(play.game.players) == 1 and not names:
        yield say("players.exactly", count=guide.player_count(play.game))
    yield from briefing.next_part(play, last=bool(names))
    if names:
        yield from (PlayerJoined(name) for name in names)
        yield from play.move(Intent(OPEN))
    elif len(play.game.players) == 1:
        yield from (Counted(play.game.players[0]), Asked("name"))
    else:
        yield Asked("count")


def count(play: Play, intent: Intent) -> Doings:
    """It can be given again while the names are being taken."""
    number = intent.number("count")
    if number not in play.game.players:
        limits = say("players.limits", game=play.game.title, count=guide.player_count(play.game))
        raise Refusal(limits, *([say("players.other_game")] if play.untouched else []))
    if number <= len(play.seats):
        raise Refusal(say("players.seated_already", count=cardinal(len(play.seats)).capitalize()))
    yield from (Settled(), Counted(number), Asked("name"))
    yield from briefing.next_part(play, last=False)


def name(play: Play, typed: str | None, clip: int | None) -> Doings:
    """Seat the next player: by a typed name, by a recorded one, or by number alone."""
    called = seat_name(len(play.seats) + 1) if typed is None else introduced(typed)
    if fault := name_fault(called, [player.name for player in play.seats], len(play.seats) + 1):
        raise Refusal(say("plain", words=fault))
    yield from (Settled(), PlayerJoined(called, clip))
    if play.begun:
        yield say("players.welcome", player=Seat(len(play.seats)), number=len(play.seats))
        yield from guide.safe_word()
        yield from (*answers.reminder(play), *guide.story_so_far(play))
        yield from play.adjust()
    elif len(play.seats) < play.expected_players:
        yield from briefing.next_part(play, last=False)
        yield Asked("name")
    else:
        yield from briefing.next_part(play, last=True)
        yield from play.move(Intent(OPEN))


def rename(play: Play, intent: Intent) -> Doings:
    if "called" in intent.slots:
        yield from renamed(play, intent.number("player"), intent.word("called"), None)
    elif any(question.startswith("rename") for question in play.asking):
        raise Refusal(say("one_at_a_time"))
    else:
        yield Asked(f"rename {intent.number('player')}")


def renamed(play: Play, seat: int, typed: str | None, clip: int | None) -> Doings:
    called = seat_name(seat) if typed is None else introduced(typed)
    if fault := name_fault(called, [other.name for other in play.seats if other.seat != seat], seat):
        raise Refusal(say("plain", words=fault))
    yield PlayerRenamed(seat, called, clip)
    yield say("players.seated", number=seat, player=Seat(seat, spelt=True))


def add_player(play: Play, intent: Intent) -> Doings:
    _require_game(play)
    if len(play.seats) + 1 not in play.game.players:
        raise Refusal(say("players.full", game=play.game.title, count=guide.player_count(play.game)))
    if "name" in play.asking:
        raise Refusal(say("one_at_a_time"))
    yield Asked("name")


def away(play: Play, intent: Intent) -> Doings:
    _require_game(play)
    seat = intent.number("player")
    if not play.seats.plays(seat):
        raise Refusal(say("players.already_away", player=Seat(seat)))
    if all(player.away for player in play.seats if player.seat != seat):
        raise Refusal(say("players.last"))
    yield PlayerAway(seat)
    yield say("players.away", player=Seat(seat))
    yield say("players.cover", other=_nearest(play.seats, seat), seat=seat)
    yield from play.adjust()


def stand_in(play: Play, intent: Intent) -> Doings:
    _require_game(play)
    seat, other = intent.number("player"), intent.number("stand_in")
    if other == seat or play.seats[other].away:
        raise Refusal(say("players.cannot_cover"))
    yield PlayerAway(seat, other)
    yield say("players.covered", player=Seat(seat), other=Seat(other))
    yield from play.adjust()


def back(play: Play, intent: Intent) -> Doings:
    _require_game(play)
    seat = intent.number("player")
    if not play.seats[seat].away:
        raise Refusal(say("players.not_away", player=Seat(seat)))
    yield PlayerBack(seat)
    yield say("players.back", player=Seat(seat))
    yield from play.adjust()


def _nearest(seats: Seating, seat: int) -> int:
    return next(other for other in seats.round_from(seat) if not seats[other].away)


def _require_game(play: Play) -> None:
    if not play.begun:
        raise Refusal(say("not_begun"))
    if play.over:
        raise Refusal(say("already_over"))
