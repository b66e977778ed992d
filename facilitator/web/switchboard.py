"""Controls as the page is sent them, and what it means when one comes back."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from facilitator.core.controls import Button, Control, Count, Form, Menu, Need, One, People, Text, Year
from facilitator.core.text import tidy
from facilitator.web.printer import Printer, Shown

_ASKING = ("Who ", "What ", "What's ", "Where ", "When ", "Whose ", "How ")


def key_of(value: object) -> str:
    """The same for the same thing, in any process."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


class Switchboard:
    def __init__(self, words: Printer) -> None:
        self._words = words
        self._wired: dict[str, Button | Form] = {}

    def shown(self, controls: Iterable[Control]) -> list[Shown]:
        return [self._control(control) for control in controls]

    def pressed(self, key: str, answers: Sequence[Any]) -> tuple[Button, str] | None:
        """The move, and its words. None if there is no such control, or it takes no such answers."""
        control = self._wired.get(key)
        if isinstance(control, Form):
            answers = [tidy(each) if isinstance(each, str) else each for each in answers]
            control = control.means(*answers) if fits(control, answers) else None
        return (control, self._words.label(control.in_full or control.label)) if control else None

    def _control(self, control: Control) -> Shown:
        label = self._words.label(control.label)
        shown = {"label": label, "weight": control.weight}
        if isinstance(control, Menu):
            return shown | {"kind": "menu", "shape": control.kind, "buttons": self.shown(control.buttons)}
        if isinstance(control, Button):
            key = key_of((control.intent, control.at))
            self._wired[key] = control
            question = not control.intent.slots and label.startswith(_ASKING) and label[-1].isalpha()
            return shown | {
                "kind": "button",
                "key": key,
                "move": control.intent.name,
                "label": label + "?" * question,
                "name": self._words.label(control.in_full),
                "note": self._words.label(control.note),
            }
        key = key_of((label, control.go))
        self._wired[key] = control
        return shown | {
            "kind": "form",
            "key": key,
            "go": control.go,
            "needs": [self._need(need) for need in control.needs],
            "total": control.total and [control.total[0], control.total[-1]],
            "barred": control.barred,
        }

    def _need(self, need: Need) -> Shown:
        shown = {"kind": type(need).__name__.lower(), **vars(need)}
        if isinstance(need, One | People):
            label = self._words.label
            shown["options"] = [
                {"value": each.value, "label": label(each.label), "note": each.note and label(each.note)}
                for each in need.options
            ]
        elif isinstance(need, Year):
            shown["within"] = [need.within[0], need.within[-1]]
        return shown


def fits(form: Form, answers: Sequence[Any]) -> bool:
    if len(answers) != len(form.needs) or not all(map(_answers, form.needs, answers)):
        return False
    counted = zip(form.needs, answers, strict=True)
    total = sum(len(a) if isinstance(n, People) else a for n, a in counted if isinstance(n, People | Count))
    return tuple(answers) not in form.barred and (form.total is None or total in form.total)


def _answers(need: Need, answer: Any) -> bool:
    match need:
        case One(options=options):
            return any(type(answer) is type(each.value) and answer == each.value for each in options)
        case People(options=options, most=most):
            named = isinstance(answer, list) and [each for each in options if each.value in answer]
            return named is not False and len(named) == len(answer) <= most
        case Count(most=most):
            return type(answer) is int and 0 <= answer <= most
        case Year(within=within):
            return type(answer) is int and answer in within
        case Text(most=most):
            return isinstance(answer, str) and 0 < len(answer) <= most
