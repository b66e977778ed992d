"""The commands that play no game. Each imports what it needs, so that none waits for the recogniser."""

import importlib.util
from argparse import Namespace
from pathlib import Path

from facilitator.cli.options import settings_for
from facilitator.core.errors import UserError
from facilitator.games import all_games
from facilitator.importing.book import import_book as take_book
from facilitator.store import shelf
from facilitator.store.settings import NAMES, Settings, load_settings, remember


def saves(options: Namespace) -> None:
    if options.delete is not None:
        shelf.delete(shelf.find(options.delete))
        print(f"Deleted {options.delete}.")
        return
    listings = shelf.listings()
    for listing in listings:
        summary = listing.facts.get("summary")
        if summary is None:
            print(f"{listing.name}: cannot be read. Resuming it recovers what it can.")
            continue
        game = all_games().get(listing.facts["game"]["id"])
        players = ", ".join(summary["players"]) or "nobody yet"
        standing = "finished" if summary["over"] else "unfinished"
        print(f"{listing.name}: {game.title if game else 'an unknown game'}, {standing}, with {players}.")
    if not listings:
        print("There are no saved games.")


def import_book(options: Namespace) -> None:
    game, book = take_book(Path(options.file))
    total = len(book.wording) + len(book.missing)
    print(f"Found {len(book.wording)} of the {total} questions of {game.title}.")
    if book.missing:
        print(f"Not found, so asked in the box's own words: {'; '.join(book.missing)}.")


def settings(options: Namespace) -> None:
    if options.name is None:
        current = load_settings()
        for name in NAMES:
            print(f"{name.replace('_', '-')}: {_shown(getattr(current, name))}")
        return
    name = options.name.replace("-", "_")
    if name not in NAMES:
        raise UserError(
            f"There is no setting called {options.name[:40]!r}. To list them, run: facilitator settings"
        )
    given = options.values if name == "safe_words" else " ".join(options.values)
    changed = load_settings().changed(**{name: given or getattr(Settings(), name)})
    if given and name in ("safe_words", "wake_word"):
        _check_hearable(changed)
    if given and name == "model":
        changed = changed.changed(model=str(Path(given).expanduser().absolute()))
    remember(**{name: getattr(changed, name)})
    print(f"{options.name}: {_shown(getattr(changed, name))}")


def _shown(value: object) -> str:
    return "; ".join(value) if isinstance(value, tuple) else "not set" if value is None else str(value)


def _check_hearable(chosen: Settings) -> None:
    from facilitator.hearing.sentry import check_watchword
    from facilitator.hearing.vosk.model import load_model
    from facilitator.store.downloads import vosk_model

    model = load_model(vosk_model(chosen.model))
    for phrase in (*chosen.safe_words, chosen.wake_word):
        check_watchword(model, phrase)


def listen(options: Namespace) -> None:
    from facilitator.cli.listen import listen as report
    from facilitator.store.downloads import vosk_model

    chosen = settings_for(options)
    report(
        options.file,
        options.played,
        model_folder=vosk_model(chosen.model),
        safe_words=chosen.safe_words,
        wake_word=chosen.wake_word,
        sensitivity=chosen.sensitivity,
        as_json=options.json,
    )


def setup(options: Namespace) -> None:
    from facilitator.store.downloads import fetch_models

    fetch_models(importlib.util.find_spec("piper") is not None, load_settings().model)


def doctor(options: Namespace) -> int:
    from facilitator.cli.doctor import doctor as examine

    chosen = settings_for(options)
    return examine(
        model=chosen.model, voice=chosen.voice, microphone=chosen.microphone, loudspeaker=chosen.loudspeaker
    )
