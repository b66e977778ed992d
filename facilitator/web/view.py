"""All that the page shows, as plain data. It knows no game by name."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from facilitator.core.lines import Line, Seat, line
from facilitator.core.views import Keepsake, Picture, Tile
from facilitator.host.host import Host
from facilitator.host.wording import Wordsmith
from facilitator.journal.spans import Span, spans, told_span
from facilitator.web.buttons import Buttons

Shown = dict[str, Any]


@dataclass
class Exchange:
    number: int
    heard: str | None
    said: Sequence[Line]  # worded afresh each time, so that a transcript shows as it now stands


class _Spanner:
    def __init__(self, host: Host) -> None:
        now = host.snapshot
        self.story = cache(host.story)
        self._smith = Wordsmith(now.seats, self.story, now.manner)
        self._names = {player.clip for player in now.seats if player.clip is not None}

    def text(self, said: Line) -> str:
        return self._smith.text(said)

    def line(self, said: Line) -> list[Shown]:
        return [_span(span) for span in spans(self._smith.pieces(said), self.story, self._names)]

    def lines(self, said: Iterable[Line]) -> list[list[Shown]]:
        return [words for each in said if (words := self.line(each))]


def view(host: Host, log: Sequence[Exchange], buttons: Buttons) -> Shown:
    now, words = host.snapshot, _Spanner(host)
    prompt = now.check.lines if now.check else now.attention.prompt
    latest = log[-1].said if log else ()
    plain_prompt = [replace(said, cue=None, gap=0.0) for said in prompt]
    news = [said for said in latest if replace(said, cue=None, gap=0.0) not in plain_prompt]
    return {
        "title": now.game.title if now.game else "Facilitator",
        "credit": now.game.credit if now.game else "story games for a table",
        "begun": now.begun,
        "over": now.over,
        "paused": now.paused,
        "finished": now.finished,
        "spoken": now.manner.spoken,
        "turn": None if now.turn is None else words.text(now.seats.call(now.turn)),
        "players": [
            {
                "name": words.text(line(Seat(player.seat))),
                "away": player.away,
                "turn": player.seat == now.turn,
            }
            for player in now.seats
        ],
        "news": words.lines(said for said in news if not said.hint),
        "prompt": words.lines(said for said in prompt if not said.hint),
        "hints": words.lines(said for said in latest if said.hint),
        "story": now.attention.story and not now.check,
        "asking": bool(now.check) or any(offer.move == "yes" for offer in now.attention.offers),
        "log": [{"number": e.number, "heard": e.heard, "said": words.lines(e.said)} for e in log],
        "picture": _picture(host.picture(), words),
        "keepsakes": [_keepsake(kept, buttons, words) for kept in host.keepsakes()],
    } | buttons.every()


def _span(span: Span) -> Shown:
    return {"text": span.text} if span.story is None else asdict(span)


def _picture(picture: Picture, words: _Spanner) -> Shown:
    return {
        "meters": [asdict(meter) for meter in picture.meters],
        "panels": [
            {
                "title": panel.title,
                "shape": panel.shape,
                "tiles": [_tile(tile, words) for tile in panel.tiles],
            }
            for panel in picture.panels
            if panel.tiles
        ],
    }


def _tile(tile: Tile, words: _Spanner) -> Shown:
    return {
        "title": words.line(tile.title),
        "body": words.lines(tile.body),
        "crossed_out": words.lines(tile.crossed_out),
        "tags": tile.tags,
        "current": tile.current,
        "face_down": tile.face_down,
    }


def _keepsake(kept: Keepsake, buttons: Buttons, words: _Spanner) -> Shown:
    versions = [
        [_span(told_span(told, story, part)) | {"blank": not told.text} for part, told in enumerate(parts)]
        for story in kept.stories
        for parts in [words.story(story)]
    ]
    return {"label": kept.label, "versions": versions, "buttons": buttons.for_keepsake(kept.label)}
