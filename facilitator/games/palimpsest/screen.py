"""The game by hand and eye: the controls around the stack, its die, and its numbers in figures."""

from collections.abc import Iterator, Sequence
from functools import partial

from facilitator.core.controls import Button, Controls, Form, Menu, One, Option, Screen, Spot
from facilitator.core.events import Event
from facilitator.core.figures import NUMBER, in_figures, numbered
from facilitator.core.intents import Intent
from facilitator.core.lines import Line, Seat, line
from facilitator.core.views import Die, Roll
from facilitator.games.kit.turns import EVERYONE

from . import events
from .changes import concerned, faults
from .characters import ARRIVES, CHARACTERS, CORTEZ, DIES, LEAVES, SAMUELSON, STAYS, full_name, plain_name
from .draft_controls import DRAFT_CONTROLS
from .labels import person
from .order_of_play import cut_ins
from .scene import Scene
from .stack import Card
from .views import CAST, FACTS, PROLOGUE, card_key


def _played(scene: Scene, character: str) -> Line:
    return line(full_name(character), " (", Seat(scene.seat_of[character]), ")")


def _take(scene: Scene) -> Controls:
    swaps = [
        Button(
            line(Seat(seat), f" plays {full_name(who)}"), Intent("take", {"player": seat, "character": who})
        )
        for seat in sorted(scene.seat_of.values())
        for who in CHARACTERS
        if scene.seat_of[who] != seat
    ]
    yield Menu("Swap characters", swaps, "aside")


def _cut_in(scene: Scene) -> Controls:
    buttons = [
        Button(line(_played(scene, offer.intent.word("character")), " cuts in"), offer.intent)
        for offer in cut_ins(scene)
    ]
    return iter([Menu("Cut in", buttons, "aside")] if buttons else [])


def _may(scene: Scene, change: str, card: Card, concerns: str | None = None) -> bool:
    found = faults(scene, change, card, concerns)
    return not found or (scene.now.overruling and not found[0].firm)


def _change(change: str, scene: Scene) -> Controls:
    for card in scene.stack:
        if _may(scene, change, card, concerned(scene, card) if change == "edit" else None):
            intent = Intent(change, {"card": card.number})
            yield Button(change, intent, at=Spot(card_key(card)), in_full=f"{change} card {card.number}")


def _edit(scene: Scene) -> Controls:
    """Only the table knows whether an edit changes what another player's character does."""

    def means(card: int, who: str) -> Button:
        return Button(
            f"Edit card {card} for {full_name(who)}", Intent("edit", {"card": card, "character": who})
        )

    yield from _change("edit", scene)
    cards = [Option(card.number, f"Card {card.number}") for card in scene.stack if _may(scene, "edit", card)]
    others = [
        Option(who, _played(scene, who))
        for who in CHARACTERS
        if who != scene.character and (scene.plays(who) or scene.now.overruling)
    ]
    if cards and others:
        needs = (One("Which card?", cards), One("Whose character does it change?", others))
        yield Form("Edit with a player's consent", needs, means, "Ask them", "aside")


def _object(scene: Scene) -> Controls:
    for card in dict.fromkeys(scene.deed.unopposed):
        yield Button(f"Object to the edit of card {card}", Intent("object", {"card": card}), "aside")


def _withdraw(scene: Scene) -> Controls:
    if scene.now.overruling:
        yield Button("Withdraw the overrule", Intent("no"), "aside")


def _no_changes(scene: Scene) -> Controls:
    yield next(_withdraw(scene), Button("No changes", Intent("no"), "rare"))


def _whereabouts(scene: Scene) -> Controls:
    def means(who: str, movement: str, card: int) -> Button:
        intent = Intent("whereabouts", {"target": who, "movement": movement, "card": card})
        return Button(f"{plain_name(who)} {movement} at card {card}", intent)

    needs = (
        One("Who?", [Option(who, person(scene, who)) for who in scene.cast]),
        One("What happens?", [Option(movement, movement) for movement in (ARRIVES, LEAVES, DIES, STAYS)]),
        One("At which card?", [Option(card.number, f"Card {card.number}") for card in scene.stack]),
    )
    yield Form("Who comes, goes or dies", needs, means, "Note that", "aside", Spot(CAST))


def _add_person(scene: Scene) -> Controls:
    yield Button("Add a bystander", Intent("add_person"), "aside", Spot(CAST))
    for who, known in scene.cast.items():
        if not known.name and who not in (CORTEZ, SAMUELSON):
            yield Button(
                f"Name {plain_name(who)}", Intent("add_person", {"target": who}), "aside", Spot(CAST)
            )


def _about_cards(label: str, command: str, scene: Scene) -> Controls:
    yield Menu(label, [Button(f"Card {c.number}", Intent(command, {"card": c.number})) for c in scene.stack])


def _about_characters(label: str, command: str, scene: Scene) -> Controls:
    yield Menu(label, [Button(full_name(who), Intent(command, {"character": who})) for who in CHARACTERS])


def _whose_character(scene: Scene) -> int:
    other = scene.query.consenting or scene.query.editor
    return scene.seat_of[other] if other else scene.turn


def _rolls(scene: Scene, step: Sequence[Event]) -> Iterator[Roll]:
    return (Roll("The roll", (Die(event.roll),)) for event in step if isinstance(event, events.TurnRoll))


def _in_print(scene: Scene, words: str) -> str:
    totals = rf"(?:Disruption(?: is)?|that makes|Up to|move by) {NUMBER}"
    faces = rf"^A {NUMBER}(?: or a {NUMBER})*(?=\.| or| would)"
    return in_figures(numbered(words, "card|green|person|fact|inference|line"), f"{totals}|{faces}")


SCREEN = Screen(
    controls={
        **DRAFT_CONTROLS,
        "take": _take,
        "pass": lambda scene: [
            Button("Pass the turn", Intent("pass"), "rare" if scene.now.draft else "aside")
        ],
        "cut_in": _cut_in,
        "edit": _edit,
        "flip": partial(_change, "flip"),
        "restore": partial(_change, "restore"),
        "object": _object,
        "choosing.no": _withdraw,
        "rolling.no": _withdraw,
        "reading.no": _no_changes,
        "whereabouts": _whereabouts,
        "add_fact": lambda scene: [Button("Add a fact", Intent("add_fact"), "aside", Spot(FACTS))],
        "add_prologue": lambda scene: [
            Button("Add to the prologue", Intent("add_prologue"), "aside", Spot(PROLOGUE))
        ],
        "add_person": _add_person,
        "read_card": partial(_about_cards, "Read a card", "read_card"),
        "crossed_out": partial(_about_cards, "Read what is crossed out", "crossed_out"),
        "who_is_here": partial(_about_cards, "Who is in the park?", "who_is_here"),
        "abilities": partial(_about_characters, "What can they still do?", "abilities"),
        "goal": partial(_about_characters, "Read a goal", "goal"),
    },
    answering={"consent": _whose_character, "editing": _whose_character, "adding": lambda scene: EVERYONE},
    rolls=_rolls,
    in_print=_in_print,
    for_the_ear=frozenset({"hint.place"}),
)
