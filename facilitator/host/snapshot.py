"""How things stand after an input. It never changes, so any thread may read it."""

from copy import deepcopy
from dataclasses import dataclass, replace

from facilitator.core.game import Game
from facilitator.core.intents import Offer
from facilitator.core.phrases import Context, Phrases, Sayable
from facilitator.core.seating import Seating
from facilitator.host.mover import Mover
from facilitator.host.recital import RECITING
from facilitator.host.venue import Venue
from facilitator.host.wording import Manner
from facilitator.language.vocabulary import Guesser, Vocabulary
from facilitator.store.settings import Settings
from facilitator.table import players
from facilitator.table.attention import Attention
from facilitator.table.hold import Question
from facilitator.table.table import WHILE_PAUSED


@dataclass(frozen=True)
class Snapshot:
    settings: Settings  # with the safe words and wake word that work now
    manner: Manner
    attention: Attention
    sayable: Sayable
    vocabulary: Vocabulary  # the same, for `understand`
    commands: tuple[str, ...]  # those that would act now, which a pause narrows
    check: Question | None  # a yes or no of the box's own, which lies over `attention`
    suggested: Offer | None
    paused: bool
    on_break: bool
    finished: bool  # the table has said goodbye
    can_keep: bool  # there is something for "keep what I had"
    has_draft: bool  # some of the story being asked for has been recorded
    recording_room: float  # seconds of speech that the story being asked for can still take
    game: Game | None  # None in the lobby
    save: str | None
    seats: Seating
    turn: int | None
    begun: bool
    over: bool


def snapshot_of(
    venue: Venue,
    mover: Mover,
    settings: Settings,
    manner: Manner,
    own_phrases: tuple[Phrases, ...],
    guesser: Guesser | None,
    *,
    finished: bool,
) -> Snapshot:
    hold, attention, table = venue.hold, venue.table.attention, venue.table.sayable
    play = venue.saved.table.play if venue.saved else None
    own = tuple(name for phrases in own_phrases for name in phrases.commands)
    check = hold.fleeting if hold.fleeting and hold.fleeting.kind == "check" else None
    blank = hold.find("blank")
    suggestion = hold.find("suggestion")
    awaits_done = attention.story and not attention.narrating
    first = ("yes", "no") if check or suggestion else ("done",) if awaits_done else ()
    last = ("numbered",) if hold.find("menu") else ()
    other_games = venue.other_games
    sayable = replace(
        table,
        phrases=(*table.phrases, *own_phrases),
        moves=(*first, *table.moves, *last),
        commands=(*own, *table.commands, *(("start", "about") if other_games else ())),
        answers=()
        if hold.paused
        else first
        if check
        else (*(first if suggestion else ()), *table.answers, *last),
        lists={
            **table.lists,
            **(players.lists(venue.saved.seats_as_heard()) if venue.saved else {}),
            **({"game": other_games} if other_games else {}),
        },
        context=Context(attention.offers, blank.yes if blank else None, venue.gists()),
    )
    return Snapshot(
        settings=settings,
        manner=manner,
        attention=attention,
        sayable=sayable,
        vocabulary=Vocabulary.after_wake(sayable, guesser),
        commands=(
            *(name for name in own if name not in RECITING or (play and not hold.paused)),
            *(name for name in table.commands if name in WHILE_PAUSED or not hold.paused),
        ),
        check=check,
        suggested=suggestion.choices[0] if suggestion else None,
        has_draft=mover.has_draft,
        paused=hold.paused,
        on_break=hold.on_break,
        finished=finished,
        can_keep=mover.can_keep,
        recording_room=mover.recording_room,
        game=play.game if play else None,
        save=venue.saved.save.name if venue.saved else None,
        seats=deepcopy(venue.seats),
        turn=play.turn if play and not play.over else None,
        begun=bool(play and play.begun),
        over=bool(play and play.over),
    )
