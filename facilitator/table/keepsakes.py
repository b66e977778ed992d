"""Finding the recording that a player means."""

from facilitator.core.intents import Intent, Refusal
from facilitator.core.numbers import cardinal, ordinal
from facilitator.core.phrases import Choices
from facilitator.core.views import Keepsake
from facilitator.table import answers
from facilitator.table.data import say
from facilitator.table.play import Play


def every(play: Play) -> list[Keepsake]:
    found = list(play.keepsakes())
    taken = sum(alias.startswith("answer ") for kept in found for alias in kept.aliases)
    found += answers.keepsakes(play, taken)
    for number, story in enumerate(play.notes, 1):
        aliases = (f"the {ordinal(number)} note", *(["the last note"] if story == play.notes[-1] else []))
        found.append(Keepsake(f"note {cardinal(number)}", (story,), aliases))
    for number, story in enumerate(play.kept_out, 1):
        found.append(Keepsake(f"topic {cardinal(number)}", (story,)))
    for player in play.seats:
        if clips := (*player.earlier_clips, *filter(None, [player.clip])):
            found.append(Keepsake(f"player {cardinal(player.seat)}'s name", clips))
    return found


def choices(play: Play) -> Choices:
    return {kept.label: [kept.label.lower(), *kept.aliases] for kept in every(play)}


def labelled(play: Play, label: str) -> Keepsake | None:
    return next((kept for kept in every(play) if kept.label == label), None)


def meant(play: Play, intent: Intent, mended: str | None) -> Keepsake:
    """The keepsake that the intent names, or else the last one recorded."""
    if "missing" in intent.slots:
        raise Refusal(say("keepsakes.no_such", kind=intent.word("kind"), number=intent.number("missing")))
    label = intent.slots.get("keepsake", None if "kind" in intent.slots else mended)
    if label is not None:
        kept = labelled(play, str(label))
    elif "kind" in intent.slots:
        of_kind = [kept for kept in every(play) if kept.label.startswith(intent.word("kind"))]
        being_read = [kept for kept in of_kind if intent.cue is not None and kept.cue == intent.cue]
        kept = max(being_read or of_kind, key=lambda kept: max(kept.stories), default=None)
    else:
        kept = next((kept for kept in every(play) if play.last_story in kept.stories), None)
    if kept is None:
        raise Refusal(say("keepsakes.none"))
    return kept
