"""The game as the event stream, the page and the journal show it."""

from collections.abc import Iterator
from typing import Any

from facilitator.core.events import Event
from facilitator.core.lines import Line, Seat, Story, line
from facilitator.core.numbers import cardinal
from facilitator.core.views import Keepsake, Meter, Panel, Passage, Passages, Picture, Tile, journal_entry

from . import events
from .aloud import misfits
from .characters import CHARACTERS, ability_name, full_name, plain_name
from .data import PHRASES, say
from .endgame import LOCKS_AT, risk
from .labels import between, casting, face, label, person
from .scene import Scene
from .sheets import SHEETS
from .stack import Card, Park, parks

PROLOGUE, FACTS, CAST = "prologue", "facts", "cast"  # the keys of the tiles in the margins

_NAMES = {"character": full_name, "ahead_of": full_name, "person": plain_name, "ability": ability_name}


def public(scene: Scene) -> dict[str, Any]:
    seats = [scene.seat_of[character] for character in scene.order]
    return {
        "disruption": scene.disruption,
        "order": [scene.table.seats[seat].name for seat in seats if seat <= len(scene.table.seats)],
        "stack": [{"number": card.number, "face_up": card.face_up} for card in scene.stack],
    }


def keepsakes(scene: Scene) -> Iterator[Keepsake]:
    # Ahead of the cards, which hold them too, so that "play it back" finds the inference alone.
    for number, story in enumerate(sorted(story for card in scene.stack for story in card.context), 1):
        yield Keepsake(f"inference {cardinal(number)}", (story,))
    for card in scene.stack:
        if stories := (*card.context, *card.versions):
            landmarks = tuple(PHRASES.lists["landmark"].get(card.number, ()))
            yield Keepsake(f"card {cardinal(card.number)}", stories, landmarks, card.number)
    for kind, recorded in (("fact", scene.facts), ("prologue line", scene.prologue)):
        yield from (Keepsake(f"{kind} {cardinal(n)}", (story,)) for n, story in enumerate(recorded, 1))
    for who, known in scene.cast.items():
        if known.name:
            yield Keepsake(f"{plain_name(who)}'s name", (known.name,), (plain_name(who),))


def picture(scene: Scene) -> Picture:
    note = "The timeline is locked." if scene.locked else "".join(map(str, risk(scene).parts))
    meters = (
        Meter("Disruption", scene.disruption, max(LOCKS_AT, scene.disruption), note),
        Meter("Paradoxes", scene.paradoxes, note="A roll at or under this costs an ability."),
    )
    margins = (
        Tile(line("Prologue"), tuple(_prologue(scene)), key=PROLOGUE),
        Tile(line("Facts"), tuple(line(Story(story)) for story in scene.facts), key=FACTS),
        Tile(line("Cast"), tuple(person(scene, who) for who in scene.cast), key=CAST),
    )
    cards = zip(scene.stack, parks(scene.stack, scene.cast), strict=False)
    stack = Panel("The scene stack", "stack", tuple(_card(scene, card, park) for card, park in cards))
    characters = Panel("Characters", "grid", tuple(_character(scene, who) for who in scene.order))
    return Picture(meters, (stack, characters, Panel("In the margins", "grid", margins)))


def _prologue(scene: Scene) -> Iterator[Line]:
    yield line(say("prologue.time"), " ", say("prologue.place"), " ", say("prologue.cars"))
    yield from (line(Story(story)) for story in scene.prologue)


def _title(scene: Scene, card: Card) -> Line:
    return line(f"Card {card.number}", line(": ", label(scene, card)) if card.actor else "")


def card_key(card: Card) -> str:
    return f"card {card.number}"


def _card(scene: Scene, card: Card, park: Park) -> Tile:
    asked_about = scene.query.editing or scene.query.flipping
    current = scene.now.acting and card.number == (asked_about or scene.deed.reached)
    if not card.face_up:
        title = line(f"Card {card.number}")
        return Tile(title, tags=("paradox",), current=current, face_down=True, key=card_key(card))
    body = [line(Story(story)) for story in card.versions[-1:]]
    body += [say("card.context", story=Story(story)) for story in card.context]
    tags = [f"{card.edits} edit{'s' * (card.edits > 1)}"] if card.edits else []
    tags += ["full"] if scene.is_full(card) else []
    crossed_out = tuple(line(Story(story)) for story in card.crossed_out)
    being_read = scene.now.acting and scene.position(card.number) >= scene.position(scene.deed.card)
    return Tile(
        _title(scene, card),
        tuple(body),
        crossed_out,
        tuple(tags),
        current,
        key=card_key(card),
        remarks=tuple(misfits(scene, card, park)) if being_read else (),
    )


def _character(scene: Scene, character: str) -> Tile:
    seat, held = scene.seat_of[character], scene.abilities[character]
    name = line(full_name(character))
    return Tile(
        line(name, " (", Seat(seat), ")") if seat <= len(scene.table.seats) else name,
        (say(f"brief.{character}.goal"),),
        tuple(line(ability_name(lost)) for lost in SHEETS[character] if lost not in held),
        tuple(map(ability_name, held)),
        current=bool(scene.turn) and character == scene.character,
    )


def chronicle(scene: Scene, event: Event, outcome: Scene) -> Passages:
    values = _in_words(scene, event)
    match event:
        case events.SceneOpened():
            yield Passage("chapter", line("The park, as it was"))
            yield Passage("aside", casting(scene, "journal.casting"))
            yield from (Passage("prose", said) for said in _prologue(scene))
            for opening in scene.stack:
                yield Passage("story", line(f"Card {opening.number}. ", face(scene, opening)))
            yield Passage("chapter", line("The fight for the moment"))
        case events.CardAdded(card):
            # A bystander's name is recorded after the card that brings them in.
            yield from journal_entry(say, "card", label=label(outcome, scene.card(card)), **values)
        case events.AbilityUsed(ability="infer"):
            yield from journal_entry(say, "infer", **values)
        case events.CardEdited(card, character):
            key = "edited" if character == scene.character else "own_version"
            yield from journal_entry(say, key, **values)
            for old in scene.card(card).crossed_out[-1:]:
                yield from journal_entry(say, "lost", story=Story(old))
            yield Passage("story", line(values["story"]))
        case events.PersonMoved(movement=key) | events.TimelineLocked(cause=key):
            yield from journal_entry(say, key, **values)
        case events.Overruled(rule):
            yield from journal_entry(say, event.name, rule=say(f"waived.{rule}"))
        case events.TurnRoll(ends=ends):
            yield from journal_entry(say, "ends" if ends else "holds", **values)
        case events.ContextAdded(story=None):
            return
        case _ if scene.opened or not isinstance(event, events.PrologueExtended):
            yield from journal_entry(say, event.name, **values)


def _in_words(scene: Scene, event: Event) -> dict[str, Any]:
    values: dict[str, Any] = event.values() | {"turn": len(scene.deeds)}
    card = event.stored().get("card")
    if card and card <= len(scene.stack):  # a new one is announced before it is added
        values |= {"between": between(scene, card), "face": face(scene, scene.card(card))}
    return values | {key: name(values[key]) for key, name in _NAMES.items() if key in values}


def afterword(scene: Scene) -> Passages:
    if not scene.opened:
        return
    yield Passage("chapter", line("How it happened" if scene.locked else "How it stands"))
    for card in scene.stack:
        if card.face_up:
            # The label stands apart, since it outlives details that were skipped or erased.
            yield Passage("section", _title(scene, card))
            yield from (Passage("story", line(Story(story))) for story in card.versions[-1:])
            yield from (Passage("aside", say("card.context", story=Story(s))) for s in card.context)
    if any(card.has_lost for card in scene.stack):
        yield Passage("chapter", line("What was lost"))
    for card in scene.stack:
        for story in card.crossed_out:
            yield Passage("crossed_out", line(f"Card {card.number}. ", Story(story)))
        if not card.face_up:
            yield Passage("crossed_out", line(f"Card {card.number}, a paradox. ", face(scene, card)))
    if scene.locked:  # the journal puts the kept answers here, and drops a question that has none
        yield Passage("chapter", line("What each came for"))
        yield from (Passage("question", say(f"talk.{character}")) for character in CHARACTERS)
