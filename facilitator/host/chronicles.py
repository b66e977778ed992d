"""A saved game opened only to be read, which works on any thread and while it is being played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

from facilitator.core.game import Catalogue, Game
from facilitator.core.seating import Seating
from facilitator.core.views import Keepsake, Passage
from facilitator.host.saved_game import SavedGame
from facilitator.store.stories import Told
from facilitator.table import keepsakes
from facilitator.table.chronicle import passages


@dataclass(frozen=True)
class Chronicle:
    game: Game
    seats: Seating
    over: bool
    passages: Sequence[Passage]
    keepsakes: Mapping[int, Keepsake]  # what each piece of story is a version of
    story: Callable[[int], Sequence[Told]]
    sound: Callable[[int, int], bytes | None]
    troubles: Sequence[str]  # damage that was mended, and newer saves that would not open


@contextmanager
def read_chronicle(catalogue: Catalogue, name: str | None) -> Iterator[Chronicle]:
    """Of that save, or of the newest that opens."""
    with closing(SavedGame.open(catalogue, name, to_read=True)) as saved:
        play, save = saved.table.play, saved.save
        told = passages(play, lambda story: not save.story(story))
        kept = {story: keepsake for keepsake in keepsakes.every(play) for story in keepsake.stories}
        yield Chronicle(play.game, play.seats, play.over, told, kept, save.story, save.sound, saved.troubles)
