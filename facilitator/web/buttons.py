"""Every move and command that is open now, as something to press."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from facilitator.core.lines import Seat, line
from facilitator.core.phrases import Choices, Sayable
from facilitator.host.host import Host
from facilitator.table.attention import WHILE_PAUSED, Attention
from facilitator.table.data import PHRASES as TABLE
from facilitator.web.forms import Blank, Forms, Grammar, blanks, forms, plainest

Control = dict[str, Any]

MOST_OPTIONS = 80  # in a list to pick from
MOST_FORMS = 3  # for one move

_QUICK = ("undo", "skip", "note")
# These have controls of their own, or mean something only when they are spoken.
_ELSEWHERE = ("pause", "stop", "record", "done", "keep_held", "play_back", "add_to", "record_again", "erase")
_VOICE = ("faster", "slower", "louder", "quieter")


def every(host: Host, now: Attention) -> dict[str, Any]:
    maker = _Maker(host)
    if host.checking:
        return {
            "moves": [_button("yes"), _button("no")],
            "asides": [],
            "others": [],
            "quick": [],
            "groups": [],
        }
    offered = Counter(offer.move for offer in now.offers)
    moves = [offer.phrase for offer in now.offers if not offer.aside]
    if now.story and host.held:
        moves.append("keep what I had")
    if host.stage.scene.state()["over"] and not host.stage.paused:
        moves.append("new game")
    asides = [_button(phrase) for phrase in dict.fromkeys(o.phrase for o in now.offers if o.aside)]
    others = [form for move in now.moves for form in maker.other_ways(move, offered[move])]
    # A blank by itself, such as a year, is the very answer that the box is waiting for.
    answers = [form for form in others if len(form["parts"]) == 1 and _ways(form) == math.inf]
    return {
        "moves": [_button(phrase) for phrase in dict.fromkeys(moves)],
        "asides": [*answers, *asides],
        "others": [form for form in others if form not in answers],
        **_commands(host, maker),
    }


def for_keepsake(label: str, host: Host) -> list[Control]:
    erase = {"label": "Erase", "say": f"erase {label}"}
    if host.stage.paused:
        return [erase]
    return [
        *([{"label": "Play on the box", "say": f"play back {label}"}] if host.spoken else []),
        {"label": "Add to it", "say": f"add to {label}"},
        {"label": "Replace it", "say": f"record {label} again"},
        erase,
    ]


def _commands(host: Host, maker: "_Maker") -> dict[str, Any]:
    session = host.stage.session
    names = [name for name in dict.fromkeys(maker.sayable.commands) if name not in _ELSEWHERE]
    if host.stage.paused:
        names = [name for name in names if session and name in WHILE_PAUSED and name != "help"]
        return {"quick": list(maker.commands(names)), "groups": []}
    groups: dict[str, list[str]] = {"This game": [], "The table": [], "The box": []}
    own = session.table.play.game.phrases.commands if session else {}
    for name in names:
        if name not in _QUICK and (host.spoken or name not in _VOICE):
            groups["This game" if name in own else "The table" if name in TABLE.commands else "The box"] += [
                name
            ]
    return {
        "quick": list(maker.commands(name for name in _QUICK if name in names)),
        "groups": [
            {"title": title, "controls": sorted(maker.commands(group), key=lambda each: "parts" in each)}
            for title, group in groups.items()
            if group
        ],
    }


def _button(phrase: str) -> Control:
    return {"label": _capital(phrase), "say": phrase}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Maker:
    def __init__(self, host: Host) -> None:
        self.sayable: Sayable = host.sayable
        sources = self.sayable.phrases
        self._lists: dict[str, Choices] = {name: c for each in sources for name, c in each.lists.items()}
        self._lists |= self.sayable.lists
        self._grammar = Grammar(
            tuple(rule for each in sources for rule in each.rules.items()),
            frozenset(name for name, choices in self._lists.items() if len(choices) > MOST_OPTIONS),
        )
        names = {player.seat: host.wordsmith.text(line(Seat(player.seat))) for player in host.stage.seats}
        self._labels: Mapping[str, Mapping[Any, str]] = {
            "player": names,
            "players": {seat: f"{name}'s" for seat, name in names.items()},
        }

    def commands(self, names: Iterable[str]) -> Iterator[Control]:
        for name in names:
            shown, found = self._forms(name)
            if found.shown_is_bare:
                yield _button(shown)
            yield from self._fillable(found)[:1]

    def other_ways(self, move: str, offered: int) -> list[Control]:
        """Offers are sometimes only examples. A phrase with blanks reaches what they leave out."""
        _, found = self._forms(move)
        fillable = self._fillable(found)
        if found.can_be_bare:
            return fillable[:1] if offered else []
        return [form for form in fillable if _ways(form) > offered][:MOST_FORMS]

    def _forms(self, name: str) -> tuple[str, Forms]:
        """From the templates of every source. The game's own way of showing it comes last, and wins."""
        sections = (section for each in self.sayable.phrases for section in (each.moves, each.commands))
        found = [section[name] for section in sections if name in section]
        templates = tuple(template for phrase in found for template in phrase.templates)
        return found[-1].shown, forms(templates, found[-1].shown, self._grammar)

    def _fillable(self, found: Forms) -> list[Control]:
        return [
            {"parts": [self._part(part, first=not place) for place, part in enumerate(form)]}
            for form in found.with_blanks
            if all(self._lists.get(blank.choices) for blank in blanks(form) if blank.choices)
        ]

    def _part(self, part: str | Blank, *, first: bool) -> str | Control:
        if isinstance(part, str):
            return _capital(part) if first else part
        name = part.name.replace("_", " ")
        if part.choices is None:
            return {"name": name}
        labels, options = self._labels.get(part.choices, {}), []
        for value, templates in self._lists[part.choices].items():
            words = plainest(templates[0], self._grammar)
            options.append([words, labels.get(value, _capital(words) if first else words)])
        return {"name": name, "options": options}


def _ways(form: Control) -> float:
    parts = (part for part in form["parts"] if not isinstance(part, str))
    return math.prod(len(part["options"]) if "options" in part else math.inf for part in parts)
