"""The game as the event stream, the page and the journal show it."""

from collections.abc import Iterator
from typing import Any

from facilitator.core.events import Event
from facilitator.core.lines import Line, Seat, Story, line
from facilitator.core.numbers import cardinal, counted
from facilitator.core.views import Keepsake, Meter, Panel, Passage, Passages, Picture, Tile

from . import events
from .characters import CHARACTERS, ability_name, full_name, plain_name
from .data import PHRASES, say
from .endgame import LOCKS_AT, risk
from .labels import between, casting, face, label, person
from .scene import Scene
from .sheets import SHEETS
from .stack import Card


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
    margins = [Tile(line("Prologue"), tuple(_prologue(scene)))]
    if scene.facts:
        margins.append(Tile(line("Facts"), tuple(line(Story(story)) for story in scene.facts)))
    if len(scene.cast) > 2:
        margins.append(Tile(line("Cast"), tuple(person(scene, who) for who in scene.cast)))
    return Picture(
        meters,
        (
            Panel("The scene stack", "stack", tuple(_card(scene, card) for card in scene.stack)),
            Panel("Characters", "grid", tuple(_character(scene, character) for character in scene.order)),
            Panel("In the margins", "grid", tuple(margins)),
        ),
    )


def _prologue(scene: Scene) -> Iterator[Line]:
    yield line(
        *(line(say(f"prologue.{part}"), " ") for part in ("time", "place")),
        say("prologue.cars"),
    )
    yield from (line(Story(story)) for story in scene.prologue)


def _title(scene: Scene, card: Card) -> Line:
    return line(f"Card {card.number}", line(": ", label(scene, card)) if card.actor else "")


def _card(scene: Scene, card: Card) -> Tile:
    current = scene.now.acting and card.number == (
        scene.query.editing or scene.query.flipping or scene.deed.reached
    )
    if not card.face_up:
        return Tile(line(f"Card {card.number}"), tags=("paradox",), current=current, face_down=True)
    body = [line(Story(story)) for story in card.versions[-1:]]
    body += [say("card.context", story=Story(story)) for story in card.context]
    tags = [counted(card.edits, "edit")] if card.edits else []
    tags += ["full"] if scene.is_full(card) else []
    return Tile(
        _title(scene, card),
        tuple(body),
        tuple(line(Story(story)) for story in card.crossed_out),
        tuple(tags),
        current,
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
    match event:
        case events.SceneOpened():
            yield Passage("chapter", line("The park, as it was"))
            yield Passage("aside", casting(scene, "journal.casting"))
            yield from (Passage("prose", said) for said in _prologue(scene))
            yield from (
                Passage("story", line(f"Card {card.number}. ", face(scene, card))) for card in scene.stack
            )
            yield Passage("chapter", line("The fight for the moment"))
        case events.AbilityUsed(character, ability, card):
            yield Passage("section", line(f"Turn {cardinal(len(scene.deeds))}: {full_name(character)}"))
            if ability == "infer":
                yield Passage("prose", say("journal.infer", card=card))
        case events.CardAdded(card):
            # A bystander's name is recorded after the card that brings them in.
            named = label(outcome, scene.card(card))
            yield Passage("prose", say("journal.card", label=named, card=card, between=between(scene, card)))
        case events.CardDelayed(card):
            yield Passage("prose", say("journal.delayed", card=card, between=between(scene, card)))
        case events.CardDescribed(_, story) | events.ContextAdded(_, int(story)):
            yield Passage("story", Line((Story(story),), unless_blank=True))
        case events.CardEdited(card, character, story):
            key = "journal.edited" if character == scene.character else "journal.own_version"
            yield Passage("prose", say(key, card=card, who=full_name(character)))
            yield from (_lost(old) for old in scene.card(card).crossed_out[-1:])
            yield Passage("story", line(Story(story)))
        case events.CardFlipped(card):
            yield Passage("prose", say("journal.flipped", card=card))
            yield Passage("crossed_out", face(scene, scene.card(card)))
        case events.CardRestored(card):
            yield Passage("prose", say("journal.restored", card=card))
            yield Passage("story", face(scene, scene.card(card)))
        case events.Objected():
            yield Passage("prose", say("journal.objected"))
        case events.OrderJumped(character, other):
            yield Passage("section", line("Out of turn"))
            yield Passage("prose", say("journal.cut_in", who=full_name(character), other=full_name(other)))
        case events.Overruled(rule):
            yield Passage("aside", say("journal.overruled", rule=say(f"waived.{rule}")))
        case events.FactAdded(_, story):
            yield Passage("note", say("journal.fact", story=Story(story)))
        case events.PrologueExtended(_, story) if scene.opened:
            yield Passage("note", say("journal.prologue", story=Story(story)))
        case events.PersonMoved(who, card, movement):
            yield Passage("aside", say(f"journal.{movement}", who=plain_name(who), card=card))
        case events.TurnRoll(roll, disruption, _, _, ends):
            yield Passage(
                "aside", say("journal.ends" if ends else "journal.holds", roll=roll, total=disruption)
            )
        case events.AbilityLost(character, ability):
            yield Passage(
                "prose", say("journal.lost", who=full_name(character), ability=ability_name(ability))
            )
        case events.TimelineLocked(cause) if cause != "roll":
            yield Passage("prose", say(f"journal.{cause}"))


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
    if scene.locked:
        yield Passage("chapter", line("What each came for"))
        for character in CHARACTERS:
            yield Passage("question", say(f"end.{character}", player=Seat(scene.seat_of[character])))


def _lost(story: int) -> Passage:
    return Passage("crossed_out", Line((Story(story),), unless_blank=True))
