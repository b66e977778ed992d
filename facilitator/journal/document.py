"""The journal as one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from facilitator.journal.account import Account
from facilitator.journal.recordings import playable
from facilitator.journal.spans import Span

Sound = Callable[[int, int], bytes | None]


@dataclass(frozen=True)
class Clip:
    number: int
    source: str | None  # None when the file already holds it, further up


class _Clips:
    """Each recording is embedded once, however often the story comes back to it."""

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._numbers: dict[tuple[int, int], int] = {}

    def __call__(self, spans: Sequence[Span]) -> list[Clip]:
        wanted = [(span.story, span.part) for span in spans if span.recorded and span.story is not None]
        return [clip for key in wanted if (clip := self._clip(key))]

    def _clip(self, key: tuple[int, int]) -> Clip | None:
        if key in self._numbers:
            return Clip(self._numbers[key], None)
        if not (pcm := self._sound(*key)):
            return None
        media_type, file = playable(pcm)
        self._numbers[key] = len(self._numbers) + 1
        return Clip(self._numbers[key], f"data:{media_type};base64,{b64encode(file).decode()}")


def as_html(account: Account, sound: Sound) -> str:
    templates = Environment(
        loader=PackageLoader("facilitator.journal", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("journal.html").render(account=account, clips=_Clips(sound))
