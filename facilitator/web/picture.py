"""The game's picture as plain data, with the controls that lie in it."""

from collections.abc import Sequence
from dataclasses import asdict

from facilitator.core.controls import Control, Spot
from facilitator.core.views import Panel, Picture, Tile
from facilitator.web.printer import Printer, Shown
from facilitator.web.switchboard import Switchboard


def lies_in(picture: Picture, control: Control) -> bool:
    keys = (tile.key for panel in picture.panels for tile in panel.tiles)
    return control.at is not None and control.at.tile in keys


def shown_picture(picture: Picture, controls: Sequence[Control], words: Printer, board: Switchboard) -> Shown:
    def tile(each: Tile) -> Shown:
        return {
            "key": each.key,
            "title": words.line(each.title),
            "body": words.lines(each.body),
            "crossed_out": words.lines(each.crossed_out),
            "remarks": words.lines(each.remarks),
            "tags": [words.figures(tag) for tag in each.tags],
            "dice": [asdict(die) for die in each.dice],
            "current": each.current,
            "face_down": each.face_down,
            "before": at(Spot(each.key, "before")),
            "on": at(Spot(each.key, "on")),
            "after": at(Spot(each.key, "after")),
        }

    def at(spot: Spot) -> list[Shown]:
        return board.shown(control for control in controls if control.at == spot)

    def panel(each: Panel) -> Shown:
        keys = {tile.key for tile in each.tiles}
        return {
            "title": each.title,
            "shape": each.shape,
            "wanted": any(c.weight == "main" and c.at and c.at.tile in keys for c in controls),
            "tiles": [*map(tile, each.tiles)],
        }

    return {
        "meters": [asdict(meter) | {"note": words.figures(meter.note)} for meter in picture.meters],
        "panels": [panel(each) for each in picture.panels if each.tiles],
    }
