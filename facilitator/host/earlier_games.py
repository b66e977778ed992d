"""What the lobby remembers of a table's earlier games."""

from collections.abc import Sequence
from contextlib import closing, suppress

from facilitator.core.errors import UserError
from facilitator.core.game import Catalogue
from facilitator.host.saved_game import Guest, SavedGame
from facilitator.store import shelf
from facilitator.table.players import seat_name


def last_players(catalogue: Catalogue) -> list[Guest]:
    """Of the last game that had any."""
    for listing in filter(_listed_players, shelf.listings()):
        with suppress(UserError), closing(SavedGame.open(catalogue, listing.name, to_read=True)) as last:
            return last.players()
    return []


def players_in(listing: shelf.Listing, catalogue: Catalogue) -> Sequence[str]:
    """A listing has only the seat of a player whose name was recorded, since that can be erased."""
    listed = _listed_players(listing)
    if any(name == seat_name(seat) for seat, name in enumerate(listed, 1)):
        with suppress(UserError), closing(SavedGame.open(catalogue, listing.name, to_read=True)) as saved:
            return [player.name for player in saved.seats_as_heard()]
    return listed


def last_if_over() -> str | None:
    last = shelf.listings()[:1]
    return last[0].name if last and last[0].facts.get("summary", {}).get("over") else None


def _listed_players(listing: shelf.Listing) -> Sequence[str]:
    return list(listing.facts.get("summary", {}).get("players", ()))
