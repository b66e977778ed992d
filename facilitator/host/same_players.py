"""Seating the players of the last game, with their recorded names."""

from dataclasses import replace

from facilitator.core.intents import Intent
from facilitator.core.lines import Seat, line, listed
from facilitator.host.data import say
from facilitator.host.mover import Mover
from facilitator.host.response import Response
from facilitator.host.saved_game import StoryPart
from facilitator.host.venue import Venue
from facilitator.store.stories import Told


class SamePlayers:
    def __init__(self, venue: Venue, mover: Mover) -> None:
        self._venue, self._mover = venue, mover
        self._wanted = False  # asked for in the lobby, before there was a game to seat them at

    def ask(self) -> Response:
        prompt = self._venue.table.attention.prompt
        if not (players := self._venue.last_players()):
            return Response(lines=[say("same.none"), *prompt])
        if not self._venue.saved:
            self._wanted = True
            return Response(lines=[say("same.noted", count=len(players)), *prompt])
        response = Response()
        if self._venue.saved.table.play.question == "count":
            response = self._mover.move(Intent("count", {"count": len(players)}))
        if self._venue.saved.table.play.expected_players != len(players):
            return Response(lines=[say("same.unfit", count=len(players)), *prompt])
        for name, clip in players:
            asked = self._venue.table.attention.prompt
            told = [each for each in response.lines if each not in asked and not each.hint]
            response = replace(response, lines=told).then(self._mover.tell(clip or [StoryPart(Told(name))]))
        seated = listed(line(Seat(player.seat)) for player in self._venue.seats)
        return replace(response, lines=[say("same.seated", players=seated), *response.lines])

    def after(self, opening: Response) -> Response:
        """Seats them at a game that has just been begun."""
        wanted, self._wanted = self._wanted, False
        now = self._venue.table.attention
        if not wanted or "same_players" not in now.moves:
            return opening
        told = [each for each in opening.lines if each not in now.prompt and not each.hint]
        return replace(opening, lines=told).then(self.ask())
