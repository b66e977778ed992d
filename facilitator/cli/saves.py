"""`facilitator saves`: lists the saved games, or deletes one."""

from argparse import Namespace

from facilitator.games import all_games
from facilitator.store import shelf


def saves(options: Namespace) -> None:
    if options.delete is not None:
        shelf.delete(shelf.find(options.delete))
        print(f"Deleted {options.delete}.")
        return
    lines = [f"{listing.name}: {_standing(listing)}" for listing in shelf.listings()]
    print("\n".join(lines) or "There are no saved games.")


def _standing(listing: shelf.Listing) -> str:
    if listing.fault:
        return f"cannot be opened. {listing.fault}"
    if not listing.facts:
        return "cannot be read. Resuming it recovers what it can."
    title = listing.title(all_games())
    if not title:
        return "an unknown game, which this version cannot open."
    if "summary" not in listing.facts:
        return f"{title}."
    summary = listing.facts["summary"]
    players = ", ".join(summary["players"]) or "nobody yet"
    return f"{title}, {'finished' if summary['over'] else 'unfinished'}, with {players}."
