"""Facts of a game. Saves hold them: a field may be added with a default; other changes need `upgrade`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import ModuleType
from typing import Any, ClassVar, Self, dataclass_transform

from facilitator.core.lines import Seat, Story
from facilitator.core.seating import Seating


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Event:
    """Each kind is a frozen dataclass, whose fields are numbers, strings, booleans, None, or tuples of those.

    A field called `player` is a seat, and one called `story` is an id.
    """

    name: ClassVar[str]

    def __init_subclass__(cls, name: str) -> None:
        cls.name = name
        dataclass(frozen=True)(cls)

    def stored(self) -> dict[str, Any]:
        return {"name": self.name} | {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> Self:
        values = cls.upgrade({key: _frozen(value) for key, value in stored.items() if key != "name"})
        return cls(**values)

    @classmethod
    def upgrade(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Today's fields, from those that any earlier release stored."""
        return values

    def values(self) -> dict[str, Any]:
        """Its fields, ready for a line's template."""
        kinds = {"player": Seat, "story": Story}
        return {key: kinds[key](value) if key in kinds else value for key, value in self.stored().items()}

    def public(self, seats: Seating) -> dict[str, Any] | None:
        """As the event stream shows it; None for the box's own bookkeeping."""
        shown = {key: value for key, value in self.stored().items() if key != "story"}
        if shown.get("player") is not None:
            shown["player"] = seats[shown["player"]].name
        return shown


class Bookkeeping(Event, name=""):
    """An event that is saved, but kept out of the event stream."""

    def public(self, seats: Seating) -> None:
        return None


class OptionChosen(Event, name="option_chosen"):
    """Applied by the table, whether the table or a game's own move chose it."""

    option: str
    value: str


def events_in(*modules: ModuleType) -> tuple[type[Event], ...]:
    """Every kind that these modules define."""
    return tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__module__ == module.__name__
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
