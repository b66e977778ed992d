"""The order of play. Conditions are attributes of `Scene`."""

from facilitator.core.phases import OVER, STAY, UNOPENED
from facilitator.games.chained import Row, Rows

ABILITY_MOVES = (
    "arrive leave jump use_force overpower futuresplain change_lanes send_our_version disable infer mislead "
    "project hang_up convince describe delay assess"
)
ANSWER_MOVES = "place target manner which_card distance"
_IN_PLAY = "welcome briefing choosing asking details reading consent editing flipping looping rolling losing"

# Where the game was, when it stopped for a fact, a line of the prologue or a name.
_RETURNS = (
    ("adding", "additions"),
    ("goals", "reviewing"),
    ("final", "locked"),
    ("losing", "owes_ability"),
    ("details", "undescribed"),
    ("consent", "consenting"),
    ("editing", "editing"),
    ("flipping", "flipping"),
    ("looping", "looping"),
    ("rolling", "read_out"),
    ("reading", "acting"),
    ("asking", "draft"),
    ("choosing", "opened"),
    ("briefing", "briefing"),
    ("welcome", None),
)


def _to_a_card(phases: str, moves: str) -> list[Row]:
    return [
        Row(phases, moves, "asking", "draft"),
        Row(phases, moves, "adding", "additions"),
        Row(phases, moves, "details", "undescribed"),
        Row(phases, moves, "reading"),
    ]


def _to_the_next_turn(phases: str, moves: str) -> list[Row]:
    return [Row(phases, moves, "final", "locked"), Row(phases, moves, "choosing")]


PHASES = Rows(
    Row(UNOPENED, "open", "welcome"),
    Row("welcome briefing", "begin next skip", "briefing", "briefing"),
    Row("welcome briefing", "begin next skip", "choosing"),
    Row("briefing", "adjust", "choosing", "opened"),
    Row("welcome", "take", STAY),
    # An ability, and its card.
    *_to_a_card("asking", ANSWER_MOVES),
    *_to_a_card("choosing asking", ABILITY_MOVES),
    Row("asking", "adjust", STAY, "draft"),
    *_to_the_next_turn("choosing asking", "pass skip adjust"),
    Row("asking", "no", "choosing"),
    Row("choosing", "cut_in no", STAY),
    Row("details", "story skip", "reading"),
    # The read-through.
    Row("reading rolling", "edit", "consent", "consenting"),
    Row("reading rolling", "edit", "editing"),
    Row("consent", "yes no own_version", "editing"),
    Row("consent editing", "adjust", STAY, "editing"),
    Row("editing", "story", "looping", "looping"),
    Row("editing", "story no", "reading"),
    Row("consent editing", "skip adjust", "reading"),
    Row("reading rolling", "flip", "flipping", "flipping"),
    Row("reading rolling", "flip restore", "reading"),
    Row("flipping looping", "yes no skip", "reading"),
    Row("reading rolling", "object", STAY),
    Row("reading rolling", "no", "rolling", "read_out"),
    Row("reading", "skip", "rolling"),
    # The roll.
    Row("reading rolling", "roll rolled", "losing", "owes_ability"),
    *_to_the_next_turn("reading rolling", "roll rolled"),
    Row("rolling", "skip", "losing", "owes_ability"),
    *_to_the_next_turn("rolling", "skip"),
    *_to_the_next_turn("losing", "give_up skip"),
    # At any time.
    Row("choosing asking reading rolling", "overrule whereabouts", STAY),
    Row(f"{_IN_PLAY} final goals", "add_fact add_prologue add_person", "adding"),
    Row("adding", "story skip", OVER, "ended"),
    *(Row("adding", "story skip", phase, condition) for phase, condition in _RETURNS),
    Row("adding details reading flipping looping rolling losing", "adjust", STAY),
    # The end.
    Row("adding", "end", OVER, "ended"),
    Row(f"{_IN_PLAY} adding", "end", "final"),
    Row("final", "next skip", "goals"),
    Row("goals", "next skip adjust", OVER, "ended"),
    Row("final goals", "end", OVER),
)
