"""Answers that change nothing: finding your place, and the rules on demand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from facilitator.core.game import Game
from facilitator.core.intents import Intent, Offer, Refusal
from facilitator.core.lines import Line, Script, Seat, Story, line, listed
from facilitator.core.numbers import cardinal
from facilitator.core.phrases import Topic
from facilitator.table import answers
from facilitator.table.data import PHRASES, say
from facilitator.table.play import Play

MOST_LISTED = 8  # more phrases than this cannot be held in the head
RECENT_NOTES = 3


def player_count(game: Game) -> str:
    fewest, most = game.players[0], game.players[-1]
    return f"exactly {cardinal(most)}" if fewest == most else f"{cardinal(fewest)} to {cardinal(most)}"


def topics(game: Game) -> Mapping[str, Topic]:
    return {**game.phrases.topics, **PHRASES.topics}


def safe_word() -> Iterator[Line]:
    yield say("safe_word.how")
    yield say("safe_word.honest")


def story_so_far(play: Play, most_notes: int | None = RECENT_NOTES) -> Iterator[Line]:
    if not play.begun:
        return
    yield from play.recap()
    yield from list(_notes(play))[-most_notes if most_notes else 0 :]
    yield from answers.lately(play)
    yield from play.where()


def offered(offers: Sequence[Offer]) -> list[Line]:
    main = [offer for offer in offers if not offer.aside]
    return [_phrases_of(main)] if main else []


def _phrases_of(offers: Sequence[Offer]) -> Line:
    phrases = [offer.phrase for offer in offers]
    if len(phrases) > MOST_LISTED:
        first_of_each: dict[str, str] = {}
        for offer in offers:
            first_of_each.setdefault(offer.move, offer.phrase)
        if len(first_of_each) > 1:
            phrases = list(first_of_each.values())
    if len(phrases) == 1:
        return say("help.one", phrase=phrases[0])
    return say("help.some", phrases="; ".join(phrases[:-1]), last=phrases[-1])


def whose_turn(play: Play, intent: Intent) -> Iterator[Line]:
    if play.over:
        yield say("already_over")
    elif play.turn is None:
        yield say("turn.everyone")
    else:
        yield say("turn.player", player=play.seats.call(play.turn))


def players(play: Play, intent: Intent) -> Iterator[Line]:
    if not play.seats:
        yield say("not_begun")
    for player in play.seats:
        key = "players.seated_away" if player.away else "players.seated"
        yield say(key, number=player.seat, player=Seat(player.seat, spelt=True))
    if recorded := [player.seat for player in play.seats if player.clip]:
        yield say("players.to_mend", seat=recorded[0])


def explain(play: Play, intent: Intent) -> Iterator[Line]:
    known = topics(play.game)
    if intent.slots.get("topic") == "recording":  # whoever asks is most likely wondering about now
        yield from answers.reminder(play) or [say("answers.not_keeping")]
    if "topic" in intent.slots:
        yield Script.template(known[intent.word("topic")].text)
    else:
        yield say("help.topics", topics=listed(topic.names[0] for topic in known.values()))


def about_this_step(play: Play, kind: str, asked: str | None) -> Iterator[Line]:
    """An "example" or the "meaning" of the table's own question, if one is `asked`, or else the game's."""
    own = play.game.phases[play.phase].commands.get(kind)
    if asked:
        yield say(f"{kind}.{asked.partition(' ')[0]}")
    elif own:
        yield from play.ask(Intent(kind))
    elif f"{kind}.{play.phase}" in play.game.script:
        yield play.game.script(f"{kind}.{play.phase}")
    else:
        yield from play.prompt()


def sheet(play: Play, intent: Intent) -> Iterable[Line]:
    if not play.begun:
        raise Refusal(say("not_begun"))
    seat = intent.slots.get("player", play.turn)
    if seat is None:
        raise Refusal(say("turn.whose_sheet"))
    return play.sheet(int(seat))


def options(play: Play, intent: Intent) -> Iterator[Line]:
    changes = [
        Offer(name + value, said[0])
        for name, option in play.known_options.items()
        for value, said in option.choices.items()
        if value != play.options[name]
    ]
    yield _phrases_of(changes)


def more_help(play: Play, intent: Intent) -> Iterator[Line]:
    if asks := [phrase.shown for phrase in play.game.phrases.commands.values()]:
        yield say("help.game", phrases="; ".join(asks))
    yield say("help.finding")
    yield say("help.changing")
    yield say("help.voice")


def notes(play: Play, intent: Intent) -> Iterator[Line]:
    if not play.notes:
        yield say("notes.none")
    for number, story in enumerate(play.notes, 1):
        yield line(say("notes.one", number=number, story=Story(story)))


def kept_out(play: Play, intent: Intent) -> Iterator[Line]:
    if not play.kept_out:
        yield say("topics.none")
    for number, story in enumerate(play.kept_out, 1):
        yield say("topics.one", number=number, story=Story(story))


def _notes(play: Play) -> Iterator[Line]:
    for number, story in enumerate(play.notes, 1):
        yield say("notes.one", number=number, story=Story(story))


ANSWERS = {
    ask.__name__: ask for ask in (whose_turn, players, explain, sheet, options, more_help, notes, kept_out)
}
