"""What the table is waiting for: its prompt, its moves, and all that can be said."""

from collections.abc import Iterator
from dataclasses import dataclass

from facilitator.core.game import STORY, TABLE_MOVES
from facilitator.core.intents import Offer
from facilitator.core.lines import Line
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import COMMON, Choices, Sayable
from facilitator.table import guide, keepsakes, players, steps
from facilitator.table.data import PHRASES, say
from facilitator.table.hold import Aside, Hold
from facilitator.table.play import Play

WHILE_PAUSED = ("help", "undo", "skip", "erase", "end")
_YES_OR_NO = (Offer("yes", "yes"), Offer("no", "no"))


@dataclass(frozen=True)
class Attention:
    prompt: tuple[Line, ...]
    offers: tuple[Offer, ...] = ()
    moves: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    story: bool = False


def attention(play: Play, hold: Hold) -> Attention:
    """The innermost question comes first: the pause's, a break's, an aside, the table's, the game's."""
    if hold.paused:
        return paused_attention(hold.paused_aside)
    if hold.on_break:
        return Attention((say("break.still"),), (Offer("carry_on", "carry on"),), ("carry_on",))
    if hold.aside:
        prompt = say(f"ask.{hold.aside.kind}", what=hold.aside.label)
        return _yes_or_no(prompt) if hold.aside.kind == "erase" else Attention((prompt,), story=True)
    if play.question == "end":
        return _yes_or_no(say("ask.end"))
    if play.question == "count":
        offers = tuple(Offer("count", f"{cardinal(number)} players") for number in play.game.players)
        return Attention((say("ask.count"),), offers, ("count",), ("count",))
    if play.question:
        return Attention((say(f"ask.{play.question}", seat=len(play.seats) + 1),), story=True)
    moves = play.moves()
    answers = tuple(move for move in play.answers() if move in moves)
    return Attention(tuple(play.prompt()), tuple(play.offers()), moves, answers, play.allows(STORY))


def sayable(play: Play, hold: Hold) -> Sayable:
    now = attention(play, hold)
    commands = (*play.game.phrases.commands, *PHRASES.commands)
    every_move = (*PHRASES.moves, *play.game.moves, *COMMON.moves)
    lists: dict[str, Choices] = {
        **players.lists(play.seats),
        "keepsake": keepsakes.choices(play),
        "game": {},
        "choice": steps.choices(play),
        "topic": {name: topic.names for name, topic in guide.topics(play.game).items()},
    }
    # "Four" is a head count only while that is being asked; at any other time it is more likely a roll.
    unheard = {*now.moves, *TABLE_MOVES, "count", "start"}
    return Sayable(
        phrases=(COMMON, PHRASES, play.game.phrases),
        moves=now.moves,
        commands=commands,
        others=tuple(move for move in dict.fromkeys(every_move) if move not in unheard),
        answers=now.answers,
        lists=lists | dict(play.lists()),
    )


def help_lines(now: Attention, hold: Hold) -> Iterator[Line]:
    if offers := [offer for offer in now.offers if not offer.aside]:
        yield guide.spoken_help(offers)
    if hold.paused:
        yield say("help.paused")
        return
    if now.story:
        yield say("help.story")
    yield say("help.more")


def paused_attention(asked: Aside | None) -> Attention:
    """No answer goes without the wake word here: a paused table is talking things over."""
    if asked is None:
        return Attention((say("pause.still"),), (Offer("resume", "resume the game"),), ("resume",))
    if asked.kind == "resume":
        offers = (Offer("ready", "everyone is ready"), Offer("wait", "wait", aside=True))
        return Attention((say("pause.check"),), offers, ("ready", "wait", "no"))
    prompt = (say(f"ask.{asked.kind}", what=asked.label), say("pause.yes_or_no"))
    return Attention(prompt, _YES_OR_NO, ("yes", "no"))


def _yes_or_no(prompt: Line) -> Attention:
    return Attention((prompt,), _YES_OR_NO, ("yes", "no"), ("yes", "no"))
