"""Every move and command that is open now, as something to press."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from facilitator.core.intents import PAUSING, Intent, Offer
from facilitator.core.lines import Seat, line
from facilitator.core.phrases import Choices
from facilitator.host.host import Host
from facilitator.table.data import PHRASES as TABLE
from facilitator.web.forms import Blank, Forms, Syntax, blanks, forms, plainest

Control = dict[str, Any]

MOST_OPTIONS = 80  # in a list to pick from
MOST_FORMS = 3  # for one move

_QUICK = ("undo", "skip", "note")
_QUICK_IN_A_PAUSE = ("undo", "skip", "end")
# These have controls of their own, or mean something only when they are spoken.
_ELSEWHERE = (*PAUSING, "record", "done", "keep_held", "play_back", "add_to", "record_again", "erase")
_UNLISTED = {"same_players": "same players as last time", "go_back": "choose a different game"}
_VOICE = ("faster", "slower", "louder", "quieter", "recite_on", "recite_next", "recite_back", "recite_stop")


class Buttons:
    def __init__(self, host: Host) -> None:
        self.meanings: dict[str, Intent] = {}  # of each button that has been made, by its phrase
        self._now = now = host.snapshot
        self._sayable = now.sayable
        sources = self._sayable.phrases
        self._lists: dict[str, Choices] = {name: c for each in sources for name, c in each.lists.items()}
        self._lists |= self._sayable.lists
        self._syntax = Syntax(
            tuple(rule for each in sources for rule in each.rules.items()),
            frozenset(name for name, choices in self._lists.items() if len(choices) > MOST_OPTIONS),
        )
        names = {player.seat: host.wordsmith().text(line(Seat(player.seat))) for player in now.seats}
        self._labels: Mapping[str, Mapping[Any, str]] = {
            "player": names,
            "players": {seat: f"{name}'s" for seat, name in names.items()},
        }

    def every(self) -> dict[str, Any]:
        now, offers = self._now, self._now.attention.offers
        if now.check:
            answers = [self._button(Offer(word, word)) for word in ("yes", "no")]
            return {"moves": answers, "asides": [], "others": [], "quick": [], "groups": []}
        moves = [offer for offer in offers if not offer.aside]
        moves += [now.suggested] if now.suggested else []
        moves += [Offer("keep_held", "keep what I had")] if now.can_keep else []
        moves += [Offer("new_game", "new game")] if now.over and not now.paused else []
        offered = Counter(offer.move for offer in offers)
        others = [form for move in now.attention.moves for form in self._other_ways(move, offered[move])]
        unlisted = [Offer(move, phrase) for move, phrase in _UNLISTED.items() if move in now.attention.moves]
        # A blank by itself, such as a year, is the very answer that the box is waiting for.
        answers = [form for form in others if len(form["parts"]) == 1 and _ways(form) == math.inf]
        return {
            "moves": self._buttons(moves),
            "asides": [*answers, *self._buttons([*(offer for offer in offers if offer.aside), *unlisted])],
            "others": [form for form in others if form not in answers],
            **self._grouped_commands(),
        }

    def for_keepsake(self, label: str) -> list[Control]:
        ways = [
            ("play_back", "Play on the box", f"play back {label}"),
            ("add_to", "Add to it", f"add to {label}"),
            ("record_again", "Replace it", f"record {label} again"),
            ("erase", "Erase", f"erase {label}"),
        ]
        return [
            self._button(Offer(command, phrase, slots={"keepsake": label})) | {"label": shown}
            for command, shown, phrase in ways
            if command in self._now.commands and (command != "play_back" or self._now.manner.spoken)
        ]

    def _grouped_commands(self) -> dict[str, Any]:
        now = self._now
        names = [name for name in dict.fromkeys(now.commands) if name not in _ELSEWHERE]
        quick = [name for name in (_QUICK_IN_A_PAUSE if now.paused else _QUICK) if name in names]
        groups: dict[str, list[str]] = {"This game": [], "The table": [], "The box": []}
        own = now.game.phrases.commands if now.game else {}
        for name in names:
            if name not in quick and (now.manner.spoken or name not in _VOICE):
                title = "This game" if name in own else "The table" if name in TABLE.commands else "The box"
                groups[title].append(name)
        return {
            "quick": list(self._commands(quick)),
            "groups": [
                {"title": title, "controls": sorted(self._commands(group), key=lambda each: "parts" in each)}
                for title, group in groups.items()
                if group
            ],
        }

    def _buttons(self, offers: Iterable[Offer]) -> list[Control]:
        return [self._button(offer) for offer in {offer.phrase: offer for offer in offers}.values()]

    def _button(self, offer: Offer) -> Control:
        self.meanings.setdefault(offer.phrase, offer.intent)
        return {"label": _capital(offer.phrase), "say": offer.phrase}

    def _commands(self, names: Iterable[str]) -> Iterator[Control]:
        for name in names:
            shown, found = self._forms(name)
            if found.shown_is_bare:
                yield self._button(Offer(name, shown))
            yield from self._fillable(found)[:1]

    def _other_ways(self, move: str, offered: int) -> list[Control]:
        """Offers are sometimes only examples. A phrase with blanks reaches what they leave out."""
        _, found = self._forms(move)
        fillable = self._fillable(found)
        if found.can_be_bare:
            return fillable[:1] if offered else []
        return [form for form in fillable if _ways(form) > offered][:MOST_FORMS]

    def _forms(self, name: str) -> tuple[str, Forms]:
        """From the templates of every source. The game's own way of showing it comes last, and wins."""
        sections = (section for each in self._sayable.phrases for section in (each.moves, each.commands))
        found = [section[name] for section in sections if name in section]
        templates = tuple(template for phrase in found for template in phrase.templates)
        return found[-1].shown, forms(templates, found[-1].shown, self._syntax)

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
            words = plainest(templates[0], self._syntax)
            options.append([words, labels.get(value, _capital(words) if first else words)])
        return {"name": name, "options": options}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _ways(form: Control) -> float:
    parts = (part for part in form["parts"] if not isinstance(part, str))
    return math.prod(len(part["options"]) if "options" in part else math.inf for part in parts)
