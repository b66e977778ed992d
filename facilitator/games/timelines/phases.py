"""The order of play. Conditions are properties of `History`."""

from facilitator.core.phases import OVER, STAY, UNOPENED
from facilitator.games.chained import Row, Rows

# Where a move may lead to several phases, the first of these that holds is the one.
_WHEN = {
    "opening_question": "describing",
    "title": "titling",
    "same_year": "rival",
    "scene": "staged",
    "first_player": "setting_up",
    "link_strength": "lacks_strength",
    "old_links": "remembered",
    "links": "unlinked",
    "own_dice": "unrolled",
    "ripple": "untold",
    "round_over": "round_over",
    "home_year": "needs_jamie",
    "keep_or_retire": "undecided",
    "resolving": "reviewing",
    "destination": None,
}

_NEW_TURN = "round_over home_year keep_or_retire"
_THIS_TURN = f"{_NEW_TURN} resolving destination"
_TOLD = f"ripple {_NEW_TURN}"
_LINKED = f"old_links links own_dice {_TOLD}"
_WRITTEN = f"title scene first_player {_THIS_TURN}"

_WITH_A_JAMIE = "keep_or_retire resolving destination"
_IN_PLAY = f"welcome year year_check details new_regret trip_scene rewriting {' '.join(_WHEN)}"


def _to(phases: str, moves: str, places: str) -> list[Row]:
    return [Row(phases, moves, place, when) for place, when in _WHEN.items() if place in places.split()]


PHASES = Rows(
    Row(UNOPENED, "open", "welcome"),
    Row("welcome", "begin next skip", "opening_question"),
    *_to("opening_question", "story skip", "opening_question title"),
    # Writing an event: a Regret at first, and later any scene.
    Row("title", "story", "year"),
    *_to("title", "skip adjust", _WRITTEN),
    Row("year", "year", "year_check"),
    *_to("year", "skip", _WRITTEN),
    *_to("year_check", "yes skip", "title same_year scene"),
    Row("year_check", "no", "year"),
    Row("year_check", "year", STAY),
    *_to("same_year", "order skip", "title same_year scene"),
    Row("scene", "next", "details"),
    *_to("scene", "skip", f"scene first_player {_THIS_TURN}"),
    *_to("details", "story skip", f"scene first_player {_THIS_TURN}"),
    # Between trips.
    Row("first_player", "first skip", "home_year"),
    *_to("home_year", "year skip adjust", _THIS_TURN),
    Row("keep_or_retire", "keep skip", "destination"),
    Row("keep_or_retire", "retire", "home_year"),
    Row("resolving", "none_resolved no next skip", "destination"),
    Row(_WITH_A_JAMIE, "travel", "trip_scene"),
    Row(f"home_year {_WITH_A_JAMIE}", "add_scene", "title"),
    Row("destination", "retire", "home_year"),
    *_to("destination", "skip", _NEW_TURN),
    *_to("resolving", "cross_off", "resolving destination"),
    Row("round_over home_year keep_or_retire destination", "cross_off", STAY),
    Row(f"round_over home_year {_WITH_A_JAMIE}", "regret", STAY),
    Row(_WITH_A_JAMIE, "add_regret", "new_regret"),
    *_to("new_regret", "story skip", _THIS_TURN),
    *_to(_WITH_A_JAMIE, "adjust", _THIS_TURN),
    # A trip, and its ripples.
    Row("trip_scene", "next", "rewriting"),
    *_to("trip_scene", "skip", _LINKED),
    *_to("rewriting", "story skip", _LINKED),
    *_to("old_links", "same_links all_same yes", _LINKED),
    Row("old_links", "no", "links"),
    *_to("links link_strength", "links", f"link_strength {_LINKED}"),
    *_to("old_links", "links", _LINKED),
    *_to("link_strength", "yes no", _LINKED),
    *_to("links old_links link_strength", "skip", _LINKED),
    *_to("own_dice", "report roll skip adjust", f"own_dice {_TOLD}"),
    *_to("ripple", "story skip", _TOLD),
    Row("year year_check same_year scene details new_regret trip_scene rewriting", "adjust", STAY),
    Row("links old_links link_strength ripple epilogue", "adjust", STAY),
    # Round again, or the end.
    *_to("round_over", "another_round skip", "home_year keep_or_retire"),
    Row("round_over", "finish", OVER, "ended"),
    Row("round_over", "finish", "epilogue"),
    Row(_IN_PLAY, "end", OVER, "ended"),
    Row(_IN_PLAY, "end", "epilogue"),
    Row("epilogue", "story skip end", OVER, "ended"),
)
