"""What the table is waiting for: its prompt, its moves, and all that can be said."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from facilitator.core.game import STORY, TABLE_MOVES
from facilitator.core.intents import Offer
from facilitator.core.lines import Line
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import COMMON, Choices, Sayable
from facilitator.table import answers, guide, keepsakes, players, steps
from facilitator.table.data import PHRASES, say
from facilitator.table.hold import MENDS, Hold, Question
from facilitator.table.play import Play

_TAKE_STORY = (*MENDS, "topics")
_IN_THE_LOBBY = ("count", "start", "about", "started", "same_players", "go_back")
_YES_OR_NO = (Offer("yes", "yes"), Offer("no", "no"))


@dataclass(frozen=True)
class Attention:
    prompt: tuple[Line, ...]
    offers: tuple[Offer, ...] = ()
    moves: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    story: bool = False
    brief: bool = False  # that story is a name or a few words
    naming: bool = False  # and a player's name at that
    narrating: bool = False  # the players are giving an answer or a scene; it is story if they keep those
    answered: bool = False  # and some of it is kept already

    @property
    def question(self) -> list[Line]:
        """The prompt's last line, without what leads up to it."""
        return [said for said in self.prompt if said.hint is None][-1:]


def attention(play: Play, hold: Hold) -> Attention:
    """The topmost question comes first: the hold's, the table's own, and then the game's."""
    if hold.question:
        return held_attention(hold.question, paused=hold.paused)
    if play.question == "end":
        return _yes_or_no(say("ask.end"))
    if play.question == "count":
        offers = tuple(
            Offer("count", f"{cardinal(n)} players", slots={"count": n}) for n in play.game.players
        )
        return Attention(
            (say("ask.count"),), offers, ("count", *_second_thoughts(play)), ("count", "same_players")
        )
    if play.question:
        kind, _, seat = play.question.partition(" ")
        key = "next_name" if kind == "name" and play.seats and not play.begun else kind
        prompt = say(f"ask.{key}", seat=int(seat or len(play.seats) + 1))
        naming, recount = kind in ("name", "rename"), ("count",) if kind == "name" and not play.begun else ()
        return Attention(
            (prompt,), (), (*recount, *_second_thoughts(play)), story=True, brief=naming, naming=naming
        )
    moves, narrating = play.moves(), answers.narrating(play)
    return Attention(
        prompt=tuple(play.prompt()),
        offers=tuple(play.offers()),
        moves=(*moves, *_second_thoughts(play)),
        answers=tuple(move for move in play.answers() if move in moves),
        story=play.allows(STORY) or (narrating and answers.keeping(play)),
        brief=play.allows(STORY) and play.brief(),
        narrating=narrating,
        answered=narrating and bool(answers.of_this_moment(play)),
    )


def _second_thoughts(play: Play) -> tuple[str, ...]:
    if not play.untouched:
        return ()
    return ("go_back", "new_game", *([] if play.seats else ["same_players"]))


def held_attention(asked: Question, *, paused: bool) -> Attention:
    match asked.kind:
        case "pause":
            return Attention((say("pause.still"),), (Offer("resume", "resume the game"),), ("resume",))
        case "resume":
            offers = (Offer("ready", "everyone is ready"), Offer("wait", "wait", aside=True))
            return Attention((say("pause.check"),), offers, ("ready", "wait", "no"))
        case "break":
            return Attention((say("break.still"),), (Offer("carry_on", "carry on"),), ("carry_on",))
    prompt = say(f"ask.{asked.kind}", what=asked.label)
    if asked.kind in _TAKE_STORY:
        return Attention((prompt,), moves=("resume",) if paused else (), story=True)
    if paused:  # no answer goes without the wake word: a paused table is talking things over
        return Attention((prompt, say("pause.yes_or_no")), _YES_OR_NO, ("yes", "no"))
    return _yes_or_no(prompt)


def story_requests(play: Play, hold: Hold) -> tuple[Hashable, ...]:
    """Every open request for story, the topmost last. Each keeps its value for just as long as it is open."""
    requests: list[Hashable] = []
    if play.allows(STORY) or (answers.keeping(play) and play.talk()):
        requests.append((play.moment, *play.prompt()))
    so_far = {"name": len(play.seats), "note": len(play.notes), "topics": len(play.kept_out)}
    requests += [(asked, so_far.get(asked)) for asked in play.asking if asked not in ("count", "end")]
    return (*requests, *(asked for asked in hold.questions if asked.kind in _TAKE_STORY))


def sayable(play: Play, now: Attention) -> Sayable:
    commands = (*play.game.phrases.commands, *PHRASES.commands)
    every_move = (*PHRASES.moves, *play.game.moves, *COMMON.moves)
    lists: dict[str, Choices] = {
        **players.lists(play.seats),
        "keepsake": keepsakes.choices(play),
        "game": {},
        "choice": steps.choices(play.known_options),
        "topic": {name: topic.names for name, topic in guide.topics(play.game).items()},
    }
    # "Four" is a head count only while that is being asked; at any other time it is more likely a roll.
    unheard = {*now.moves, *TABLE_MOVES, *_IN_THE_LOBBY}
    return Sayable(
        phrases=(COMMON, PHRASES, play.game.phrases),
        moves=now.moves,
        commands=commands,
        others=tuple(move for move in dict.fromkeys(every_move) if move not in unheard),
        answers=now.answers,
        lists=lists | dict(play.lists()),
    )


def help_lines(now: Attention, hold: Hold) -> Iterator[Line]:
    yield from guide.offered(now.offers)
    if now.story and not now.narrating:
        yield say("help.story")
    yield say("help.paused" if hold.paused else "help.more")


def _yes_or_no(prompt: Line) -> Attention:
    return Attention((prompt,), _YES_OR_NO, ("yes", "no"), ("yes", "no"))
