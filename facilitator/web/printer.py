"""Words for the eye: figures, names, and no telling how to say what a button does."""

import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from functools import cache
from typing import Any

from facilitator.core.controls import Words
from facilitator.core.figures import NUMBER, numbered, value_of
from facilitator.core.lines import Command, Line, Part, Seat, Wording, line
from facilitator.host.host import Host
from facilitator.host.wording import Wordsmith
from facilitator.journal.spans import Span, spans

Shown = dict[str, Any]

# While a line is reworded, one character stands for each part that is not the box's own words.
_SAY, _COMMAND, _OTHER = "\x01\x02\x03"
_STANDING_IN = re.compile(f"([{_SAY}{_COMMAND}{_OTHER}])")
_ONLY_HOW_TO_SAY_IT = re.compile(rf"(?:^|(?<=[.?!] )){_SAY} {_COMMAND}(?:,? or {_COMMAND})*\.$")
_BY_SEAT = re.compile(rf"\bplayer ({NUMBER})", re.I)
_TO_TYPE = re.compile(r'\btype (?:"|it on one line)', re.I)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def shown_span(span: Span) -> Shown:
    return {"text": span.text} if span.story is None else asdict(span)


class Printer:
    def __init__(self, host: Host, in_print: Callable[[str], str]) -> None:
        self._now = now = host.snapshot
        self._in_print = cache(in_print)
        self.story = cache(host.story)
        self._smith = Wordsmith(now.seats, self.story, now.manner)
        self._names = {player.clip for player in now.seats if player.clip is not None}

    def figures(self, words: str) -> str:
        return numbered(self._in_print(words), "note|topic|answer|player|game|cycle|number")

    def label(self, words: Words) -> str:
        """For a control, where a player goes by name and not by seat."""
        if not words:
            return ""
        parts = [each for part in self._parts(line(words)) for each in self._named(part)]
        if parts and isinstance(parts[0], str):
            parts[0] = capital(parts[0])
        return "".join(span["text"] for span in self.line(Line(tuple(parts))))

    def line(self, said: Line, *, beside_buttons: bool = False) -> list[Shown]:
        parts = self._parts(said)
        others = [part for part in parts if not isinstance(part, str)]
        words = "".join(map(_stand_in, parts))
        if beside_buttons:
            words = _ONLY_HOW_TO_SAY_IT.sub("", words).rstrip()
        pieces, reworded = _STANDING_IN.split(words), []
        for place, piece in enumerate(pieces):
            if place % 2:
                before_a_command = pieces[place + 1 : place + 3] == [" ", _COMMAND]
                reworded.append(self._reworded(others[place // 2], before_a_command))
            elif piece:
                reworded.append(self.figures(piece))
        printed = replace(said, parts=tuple(reworded), typed=None)
        return [shown_span(span) for span in spans(self._smith.pieces(printed), self.story, self._names)]

    def lines(self, said: Iterable[Line], *, beside_buttons: bool = False) -> list[list[Shown]]:
        return [words for each in said if (words := self.line(each, beside_buttons=beside_buttons))]

    def is_about_wording(self, said: Line) -> bool:
        """Whether it only tells a player what to say or type, where a control does the same."""
        now, parts = self._now, self._parts(said)
        own = "".join(part for part in parts if isinstance(part, str))
        if said.hint is None:
            return said.typed is not None and bool(_TO_TYPE.match(own))
        commands = [part.phrase for part in parts if isinstance(part, Command)]
        to_hand = {"done", *(offer.phrase for offer in now.attention.offers)}
        return (
            bool(commands and (said in now.attention.prompt or to_hand.issuperset(commands)))
            or bool('"' in own or _TO_TYPE.search(own))
            or bool(now.game and said.hint in now.game.screen.for_the_ear)
        )

    def _parts(self, said: Line) -> tuple[Part, ...]:
        return said.parts if self._now.manner.spoken or said.typed is None else said.typed

    def _reworded(self, part: Part, before_a_command: bool) -> Part:
        if isinstance(part, Command):
            return f"\u201c{self.label(part.phrase)}\u201d"
        if isinstance(part, Wording) and part.key in ("say", "Say") and before_a_command:
            return "press" if part.key == "say" else "Press"
        return part

    def _named(self, part: Part) -> list[Part]:
        if not isinstance(part, str):
            return [part]
        seats, pieces = range(1, len(self._now.seats) + 1), _BY_SEAT.split(part)
        if not all(value_of(number) in seats for number in pieces[1::2]):
            return [part]
        return [Seat(value_of(each)) if place % 2 else each for place, each in enumerate(pieces) if each]


def _stand_in(part: Part) -> str:
    if isinstance(part, str):
        return _STANDING_IN.sub("", part)
    return _COMMAND if isinstance(part, Command) else _SAY if part == Wording("Say") else _OTHER
