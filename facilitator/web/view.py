"""All that the page shows, as plain data. It knows no game by name."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from facilitator.core.lines import Line, Seat, line
from facilitator.core.views import Keepsake, Picture, Tile
from facilitator.host.host import Host
from facilitator.host.wording import Manner, Wordsmith
from facilitator.journal.spans import Span, spans, told_span
from facilitator.table import keepsakes
from facilitator.table.play import Play
from facilitator.web import buttons

Shown = dict[str, Any]


@dataclass
class Exchange:
    number: int
    heard: str | None
    said: Sequence[Line]  # worded afresh each time, so that a transcript shows as it now stands


class _Words:
    def __init__(self, host: Host) -> None:
        self.story = cache(host.stage.story)
        manner = Manner(host.spoken, host.settings.wake_word, host.settings.safe_words, host.button)
        self._smith = Wordsmith(host.stage.seats, self.story, manner)
        self._names = {player.clip for player in host.stage.seats if player.clip is not None}

    def text(self, said: Line) -> str:
        return self._smith.text(said)

    def line(self, said: Line) -> list[Shown]:
        return [_span(span) for span in spans(self._smith.pieces(said), self.story, self._names)]

    def lines(self, said: Iterable[Line]) -> list[list[Shown]]:
        return [words for each in said if (words := self.line(each))]


def view(host: Host, log: Sequence[Exchange], question: Sequence[Line]) -> Shown:
    """`question` is what the box asked, if it is waiting on a yes or no of its own."""
    stage, words = host.stage, _Words(host)
    now, play = stage.scene.attention, stage.session.table.play if stage.session else None
    prompt = question if host.checking else now.prompt
    latest = log[-1].said if log else ()
    plain_prompt = [replace(said, cue=None, gap=0.0) for said in prompt]
    news = [said for said in latest if replace(said, cue=None, gap=0.0) not in plain_prompt]
    return {
        "title": play.game.title if play else "Facilitator",
        "credit": play.game.credit if play else "story games for a table",
        "begun": bool(play and play.begun),
        "over": bool(play and play.over),
        "paused": stage.paused,
        "finished": host.finished,
        "spoken": host.spoken,
        "turn": _turn(play, words) if play else None,
        "players": _players(play, words) if play else [],
        "news": words.lines(said for said in news if not said.hint),
        "prompt": words.lines(said for said in prompt if not said.hint),
        "hints": words.lines(said for said in latest if said.hint),
        "story": now.story and not host.checking,
        "asking": bool(host.checking) or any(offer.move == "yes" for offer in now.offers),
        "log": [{"number": e.number, "heard": e.heard, "said": words.lines(e.said)} for e in log],
        "picture": _picture(play.picture() if play and play.begun else Picture(), words),
        "keepsakes": [_keepsake(kept, host, words) for kept in keepsakes.every(play)] if play else [],
    } | buttons.every(host, now)


def _span(span: Span) -> Shown:
    return {"text": span.text} if span.story is None else asdict(span)


def _turn(play: Play, words: _Words) -> str | None:
    seat = play.turn
    return None if seat is None or play.over else words.text(play.seats.call(seat))


def _players(play: Play, words: _Words) -> list[Shown]:
    turn = None if play.over else play.turn
    return [
        {"name": words.text(line(Seat(player.seat))), "away": player.away, "turn": player.seat == turn}
        for player in play.seats
    ]


def _picture(picture: Picture, words: _Words) -> Shown:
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


def _tile(tile: Tile, words: _Words) -> Shown:
    return {
        "title": words.line(tile.title),
        "body": words.lines(tile.body),
        "crossed_out": words.lines(tile.crossed_out),
        "tags": tile.tags,
        "current": tile.current,
        "face_down": tile.face_down,
    }


def _keepsake(kept: Keepsake, host: Host, words: _Words) -> Shown:
    versions = [
        [_span(told_span(told, story, part)) | {"blank": not told.text} for part, told in enumerate(parts)]
        for story in kept.stories
        for parts in [words.story(story)]
    ]
    return {"label": kept.label, "versions": versions, "buttons": buttons.for_keepsake(kept.label, host)}
