"""The order of play. Conditions are properties of `Place`."""

from facilitator.core.phases import OVER, STAY, UNOPENED, Phases, Row


def _to_a_face_card(phases: str, moves: str) -> list[Row]:
    return [
        Row(phases, moves, "naming", "established"),
        Row(phases, moves, "face_question", "face_up"),
        Row(phases, moves, "choosing"),
    ]


def _to_a_number_card(phases: str, moves: str) -> list[Row]:
    return [
        Row(phases, moves, "doubting", "doubted"),
        Row(phases, moves, "drawing", "awaiting_card"),
        Row(phases, moves, "closing", "closing"),
        Row(phases, moves, "ten_choice", "holds_ten"),
        Row(phases, moves, "question"),
    ]


_IN_PLAY = (
    "welcome setting summary unit unit_rolled choosing face_question naming drawing doubting question "
    "situation ten_choice ten_question gap_roll direction interlude changes renaming"
)

PHASES = Phases(
    Row(UNOPENED, "open", "welcome"),
    # The place and its unit of time.
    Row("welcome", "begin next skip", "setting"),
    Row("setting", "next skip adjust", "summary", "whole_table"),
    Row("summary", "story skip", "choosing", "dealt"),
    Row("summary", "story skip", "unit"),
    Row("unit", "roll rolled skip", "unit_rolled"),
    Row("unit_rolled", "keep yes next skip", "choosing"),
    Row("unit_rolled", "roll_again no", "unit", "own_dice"),
    Row("unit_rolled", "rolled", STAY),
    Row("unit unit_rolled", "adjust", "choosing", "dealt"),
    # Face cards.
    *_to_a_face_card("choosing", "any_card play skip adjust"),
    *_to_a_face_card("face_question", "next play skip"),
    Row("choosing face_question", "established", "naming"),
    # Number cards.
    *_to_a_number_card("naming", "story skip"),
    *_to_a_number_card("question situation", "next drew skip"),
    Row("question", "focus", "situation"),
    *_to_a_number_card("question", "move_on"),
    *_to_a_number_card("drawing", "drew skip adjust"),
    *_to_a_number_card("doubting", "yes no drew skip adjust"),
    # Tens, and the gap.
    Row("ten_choice", "pick", "ten_question"),
    Row("ten_choice ten_question", "skip", "gap_roll"),
    Row("ten_question gap_roll", "roll next rolled", "direction", "gap_rolled"),
    Row("ten_question", "roll next rolled", "gap_roll"),
    Row("gap_roll", "skip", "direction"),
    Row("direction", "travel skip", "interlude"),
    Row("interlude", "reconvene next skip", "changes"),
    Row("changes", "next skip", "renaming", "asking_name"),
    *_to_a_number_card("renaming", "same_name skip"),
    Row("renaming", "new_name", "naming"),
    Row("face_question question situation ten_choice ten_question gap_roll direction", "adjust", STAY),
    # The end.
    Row(_IN_PLAY, "end", "closing"),
    Row("closing", "next skip end", OVER),
)
