"""Story that is in memory and not on the disk. It gets there only by "done" or "keep what I had"."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

from facilitator.host.saved_game import MAX_PARTS, StoryPart
from facilitator.store.sound import pack, seconds
from facilitator.store.stories import Told

LONGEST_S = 120.0  # of one recording, however often it is interrupted
LONGEST_SCENE_S = 1200.0
_RATE = 16_000


@dataclass(frozen=True)
class Replaced:
    """A recording as it was before a mend."""

    label: str
    story: int
    parts: Sequence[StoryPart]


class Unkept:
    """Everything is filed under the request for story that it answers, and goes when that request does."""

    def __init__(self) -> None:
        self._drafts: dict[Hashable, bytes] = {}  # still being recorded
        self._held: dict[Hashable, Sequence[StoryPart]] = {}  # cut off, and kept only on request
        self.replaced: list[Replaced] = []

    def record(self, request: Hashable, sound: bytes, *, scene: bool) -> None:
        sound = sound[: 2 * round(self.room(request, scene=scene) * _RATE)]
        self._drafts[request] = self._drafts.get(request, b"") + (pack(sound) if scene else sound)

    def room(self, request: Hashable, *, scene: bool) -> float:
        return max((LONGEST_SCENE_S if scene else LONGEST_S) - seconds(self._drafts.get(request, b"")), 0)

    def has_draft(self, request: Hashable) -> bool:
        return bool(self._drafts.get(request))

    def take_draft(self, request: Hashable, transcript: str = "") -> list[StoryPart]:
        sound = self._drafts.pop(request, None)
        return [StoryPart(Told(transcript, recorded=True, rough=True), sound)] if sound else []

    def cut_off(self, *requests: Hashable) -> None:
        for request in requests:
            self.hold(request, self.take_draft(request))

    def hold(self, request: Hashable, parts: Sequence[StoryPart]) -> None:
        if parts:
            self._held[request] = parts

    def held(self, request: Hashable) -> Sequence[StoryPart]:
        return self._held.get(request, ())

    def mended(self, replaced: Replaced) -> None:
        self._held.clear()
        self.replaced = [*self.replaced, replaced][-MAX_PARTS:]

    def stepped(self) -> None:
        self._held.clear()
        self.replaced.clear()

    def keep_only(self, requests: Collection[Hashable]) -> None:
        self._drafts = {request: sound for request, sound in self._drafts.items() if request in requests}
        self._held = {request: parts for request, parts in self._held.items() if request in requests}
