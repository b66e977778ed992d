"""The book's chapter on changing cards, and its "Paradox": edits, consent, flips and objections."""

from facilitator.core.intents import Intent, Offer, Offers
from facilitator.core.lines import Line, Lines
from facilitator.core.numbers import cardinal
from facilitator.core.phases import STORY, Doings, Move, Phase, in_order
from facilitator.games.kit.guidance import guidance

from . import events
from .abilities import Fault, disrupt, subtle_upstream
from .characters import DIES, LEAVES, full_name, plain_name
from .data import refusal, say
from .labels import card_meant, spread
from .order_of_play import NEIGHBOUR_FINISHES, mind_absences
from .overruling import stopped_by, waive
from .scene import Scene
from .sheets import ability_of
from .stack import Card


def downstream(scene: Scene) -> list[Card]:
    """The cards that the read-through has still to reach."""
    return scene.stack[scene.position(scene.deed.reached) + 1 :]


def faults(scene: Scene, change: str, card: Card, concerns: str | None = None) -> list[Fault]:
    """What stops an edit, a flip or a restoring. Changes go downstream, in one pass."""
    deed, number, found = scene.deed, card.number, []
    if card.face_up == (change == "restore"):
        return [Fault("face_up" if card.face_up else "face_down", {"card": number}, firm=True)]
    if deed.ability == "assess" and not subtle_upstream(scene):
        found.append(Fault("assess_changes"))
    if number == deed.card and ability_of(deed).adds_card:
        found.append(Fault("own_card", {"card": number}))
    elif scene.position(number) < scene.position(deed.reached) or number == deed.card:
        found.append(Fault("upstream", {"card": deed.reached}))
    if change == "edit" and scene.is_full(card):
        found.append(Fault("full", {"card": number}))
    if concerns and not scene.plays(concerns):
        found.append(Fault("consent", {"who": full_name(concerns)}))
    return found


def require(scene: Scene, change: str, card: Card, concerns: str | None = None) -> list[Fault]:
    """Refuse the change, or give the rules that the table's overrule waives for it."""
    found = faults(scene, change, card, concerns)
    if found and (found[0].firm or not scene.now.overruling):
        raise stopped_by(found[0], instead(scene, found[0], card))
    return found


def instead(scene: Scene, fault: Fault, card: Card) -> Line:
    if fault.rule in ("full", "face_down", "own_card", "consent"):
        return say(f"forward.{fault.rule}", card=card.number)
    ahead = [other for other in downstream(scene) if not faults(scene, "flip", other)]
    return say("forward.ahead", card=ahead[0].number) if ahead else say("forward.roll")


def open_to(scene: Scene, change: str, most: int) -> Offers:
    numbers = [
        card.number
        for card in downstream(scene)
        if not faults(scene, change, card, concerned(scene, card) if change == "edit" else None)
    ]
    return (Offer(change, f"{change} card {cardinal(n)}", slots={"card": n}) for n in spread(numbers, most))


# An edit is a new recording. One that changes another player's character needs their yes, or their version.


def concerned(scene: Scene, card: Card, named: str | None = None) -> str | None:
    owner = card.character if card.ability and not ability_of(card).copies else None
    return next((who for who in (named, owner) if who and who != scene.character), None)


def propose_edit(scene: Scene, intent: Intent, character: str | None = None) -> Doings:
    if "fact" in intent.slots:
        raise refusal("fact")
    card = scene.card(card_meant(scene, intent))
    concerns = concerned(scene, card, character)
    yield from waive(require(scene, "edit", card, concerns))
    yield events.EditProposed(card.number, concerns if concerns and scene.plays(concerns) else None)


def ask_consent(scene: Scene) -> Lines:
    who = str(scene.query.consenting)
    other = scene.table.seats.call(scene.seat_of[who])
    yield say("edit.consent", other=other, card=scene.query.editing, who=full_name(who))


def answer_consent(scene: Scene, intent: Intent) -> Doings:
    yield events.ConsentAnswered(scene.query.editing, str(scene.query.consenting), given=intent.name == "yes")


DROP_IT = Move(in_order(events.QueryClosed()), to="reading")

CONSENT = Phase(
    "consent",
    when=lambda scene: scene.query.consenting,
    asks=ask_consent,
    moves={
        "yes": Move(answer_consent, to="editing", offers="yes", answer=True),
        "no": Move(answer_consent, to="editing", answer=True),
        "own_version": Move(answer_consent, to="editing", offers="my own version", answer=True),
    },
    skip=DROP_IT,
    adjust=Move(mind_absences, to=("consent", "reading")),
    detour=True,
)


def ask_for_edit(scene: Scene) -> Lines:
    if not any(card.edits for card in scene.stack):
        yield say("first.edit")
    if editor := scene.query.editor:
        yield say("edit.own", other=scene.table.seats.call(scene.seat_of[editor]), card=scene.query.editing)
    else:
        yield say("edit.ask", card=scene.query.editing)


def edit_cost(scene: Scene) -> str | None:
    """The cause that each card edited in this turn is charged to, once."""
    return ability_of(scene.deed).edit_cost(scene.card(scene.deed.card))


def may_close_loop(scene: Scene) -> bool:
    return ability_of(scene.deed).may_close_loop and scene.iterations > 1


def edit(scene: Scene, story: int) -> Doings:
    card, cause = scene.card(scene.query.editing), edit_cost(scene)
    paid = card.number in scene.deed.charged
    yield events.CardEdited(card.number, scene.query.editor or scene.character, story)
    yield say("news.filled" if scene.is_full(card) else "news.edited", card=card.number)
    if cause and paid:
        return
    if cause:
        yield from disrupt(scene, 1, cause, card.number)
    elif may_close_loop(scene) and not paid:
        yield events.LoopQueried(card.number)
    yield say("hint.object")
    for who, movement in card.people.items():
        if movement in (LEAVES, DIES) and card.edits == 1:
            yield say(f"cast.still_{movement}", who=plain_name(who), card=card.number)


EDITING = Phase(
    "editing",
    when=lambda scene: scene.query.editing,
    asks=ask_for_edit,
    moves={STORY: Move(edit, to=("looping", "reading")), "no": DROP_IT},
    skip=DROP_IT,
    adjust=Move(mind_absences, to=("editing", "reading")),
    commands=guidance(say, lambda scene: f"editing.{scene.query.editor or scene.character}"),
)


def close_loop(scene: Scene) -> Doings:
    card = scene.query.looping
    yield events.QueryClosed()
    yield from disrupt(scene, 1, "closed_loop", card)


NO = Move(DROP_IT.does, to="reading", offers="no", answer=True)

LOOPING = Phase(
    "looping",
    when=lambda scene: scene.query.looping,
    asks=say("edit.looping"),
    moves={"yes": Move(close_loop, to="reading", offers="yes", answer=True), "no": NO},
    skip="no",
    adjust=NEIGHBOUR_FINISHES,
    detour=True,
)

# Anyone may object to an edit. It stands, at one Disruption.


def object_to(scene: Scene, intent: Intent) -> Doings:
    edited = scene.deed.cards("edited")
    if not edited:
        raise refusal("no_edit")
    card = card_meant(scene, intent) if "card" in intent.slots else edited[-1]
    if card not in scene.deed.unopposed:
        raise refusal("objected" if card in edited else "not_edited", card=card)
    yield from (events.Objected(card), say("news.objected", card=card))
    yield from disrupt(scene, 1, "objection", card)
    yield say("hint.say_why")


def may_object(scene: Scene) -> bool:
    return any(card in scene.deed.unopposed for card in scene.deed.cards("edited")[-1:])


# A card that has become impossible is flipped, at one Disruption. Turning it up again refunds nothing.


def propose_flip(scene: Scene, intent: Intent) -> Doings:
    card = scene.card(card_meant(scene, intent))
    if intent.slots.get("card", "this") != "this":
        return flip(scene, card)
    # The box may have read on while the player drew breath, and a paradox is costly.
    require(scene, "flip", card)
    return [events.FlipProposed(card.number)]


def flip(scene: Scene, card: Card) -> Doings:
    yield from waive(require(scene, "flip", card))
    yield from (events.CardFlipped(card.number), say("news.card_flipped", card=card.number))
    yield from disrupt(scene, 1, "paradox", card.number)


def confirm_flip(scene: Scene) -> Doings:
    return flip(scene, scene.card(scene.query.flipping))


def restore(scene: Scene, intent: Intent) -> Doings:
    card = scene.card(card_meant(scene, intent))
    yield from waive(require(scene, "restore", card))
    yield from (events.CardRestored(card.number), say("news.card_restored", card=card.number))


FLIPPING = Phase(
    "flipping",
    when=lambda scene: scene.query.flipping,
    asks=lambda scene: say("edit.flipping", card=scene.query.flipping),
    moves={"yes": Move(confirm_flip, to="reading", offers="yes", answer=True), "no": NO},
    skip="no",
    adjust=NEIGHBOUR_FINISHES,
    detour=True,
)

CHANGES = {
    "edit": Move(propose_edit, ("consent", "editing"), lambda scene: open_to(scene, "edit", 3), answer=True),
    "flip": Move(propose_flip, ("flipping", "reading"), lambda scene: open_to(scene, "flip", 2), answer=True),
    "restore": Move(restore, "reading", lambda scene: open_to(scene, "restore", 3), answer=True),
    "object": Move(object_to, offers="objection", offered=may_object, answer=True),
}
