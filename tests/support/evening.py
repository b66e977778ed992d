"""A host with a real save, and no threads: `evening.type("next")` returns what the box answers."""

from contextlib import closing

from facilitator.core.intents import Intent
from facilitator.games import all_games, find_game
from facilitator.host.chronicles import read_chronicle
from facilitator.host.host import Host
from facilitator.host.inputs import Enter, Greet, Meant, Presets, Recorded, Reopen, Transcribed, Typed
from facilitator.host.saved_game import SavedGame
from facilitator.journal.writing import write_journal
from facilitator.store.settings import load_settings

LOBBY = None
NEWEST = Reopen()


class Evening:
    def __init__(self, place="ground-itself", names=("Ana", "Ben"), seed=3, spoken=False, **options):
        self.host = Host(all_games(), load_settings(), Presets(seed, names, options), spoken=spoken)
        self.take(Enter(find_game(place) if isinstance(place, str) else place))
        self.opening = self.take(Greet())

    @property
    def ready(self):
        return self.response.ready

    @property
    def now(self):
        return self.host.snapshot

    def take(self, given):
        self.response = self.host.take(given)
        return " ".join(said.text for said in self.response.said)

    def type(self, *lines):
        return [self.take(Typed(line)) for line in lines][-1]

    def record(self, sound, transcript=""):
        self.take(Recorded(sound))
        self.take(Meant("done", Intent("done")))
        assert self.response.kept
        self.take(Transcribed(self.response.kept, sound, transcript))

    def close(self):
        self.host.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def newest_save(**how):
    return closing(SavedGame.open(all_games(), None, **how))


def journal_of(save, format):
    with read_chronicle(all_games(), save) as chronicle:
        return write_journal(chronicle, format)
