"""The journal as one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from facilitator.journal.account import Account
from facilitator.journal.paragraphs import paragraphs_of
from facilitator.journal.recordings import playable
from facilitator.journal.spans import Span

Sound = Callable[[int, int], bytes | None]


@dataclass(frozen=True)
class Clip:
    label: str
    number: int | None = None  # None when it is damaged
    source: str | None = None  # None when the file already holds it, further up


class _Clips:
    """Each recording is embedded once, however often the story comes back to it."""

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._numbers: dict[tuple[int, int], int] = {}

    def __call__(self, spans: Sequence[Span]) -> Iterator[Clip]:
        for span in spans:
            if span.recorded and span.story is not None:
                yield self._clip((span.story, span.part), span.label)

    def _clip(self, key: tuple[int, int], label: str) -> Clip:
        if key in self._numbers:
            return Clip(label, self._numbers[key])
        if not (sound := self._sound(*key)):
            return Clip(label)
        media_type, file = playable(sound)
        self._numbers[key] = len(self._numbers) + 1
        return Clip(label, self._numbers[key], f"data:{media_type};base64,{b64encode(file).decode()}")


def as_html(account: Account, sound: Sound) -> Iterator[str]:
    """In stretches, so that only one recording is in memory at a time."""
    templates = Environment(
        loader=PackageLoader("facilitator.journal", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("journal.html").generate(
        account=account, clips=_Clips(sound), paragraphs_of=paragraphs_of
    )
