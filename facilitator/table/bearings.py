"""For a player who has lost their place: what the box is waiting for, and why a move will not do."""

from collections.abc import Sequence

from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.table import answers, guide
from facilitator.table.attention import Attention, help_lines
from facilitator.table.data import say
from facilitator.table.hold import Hold
from facilitator.table.play import Play


def greeting(play: Play, hold: Hold, now: Attention) -> list[Line]:
    if hold.paused:
        return [say("pause.restart", game=play.game.title), *now.prompt]
    recap = [] if hold.on_break else [*answers.reminder(play), *guide.story_so_far(play)]
    return [say("back", game=play.game.title), *recap, *now.prompt]


def answer(command: str, play: Play, hold: Hold, now: Attention) -> Sequence[Line] | None:
    """None if the command asks for something else."""
    match command:
        case "question":
            return now.prompt or [*play.where(), *help_lines(now, hold)]
        case "where":
            return [*(play.where() if play.begun else []), *now.prompt]
        case "recap":
            return [*guide.story_so_far(play, most_notes=None), *now.prompt]
        case "help":
            return list(help_lines(now, hold))
        case "example" | "meaning":
            asked = hold.question.kind if hold.question else play.question
            return list(guide.about_this_step(play, command, asked))
    return None


def why_not(intent: Intent, play: Play, hold: Hold, now: Attention) -> Sequence[Line]:
    if intent.name == "new_game":
        return [say("lobby.finish_first")]
    if intent.name in ("resume", "ready", "carry_on"):
        return [say("pause.not"), *now.prompt]
    if not (hold.question or play.question) and (reason := list(play.out_of_turn(intent))):
        return reason
    offers = [offer for offer in now.offers if not offer.aside]
    if now.answers or (now.story and not now.narrating) or not offers:
        return [say("not_now"), *now.question] if offers or now.story else [say("already_over")]
    return [say("not_now"), say("help.one", phrase=offers[0].phrase)]
