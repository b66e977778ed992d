"""The book's "Flow of Play", up to the read-through: naming an ability, placing it, and its details."""

from dataclasses import asdict, replace

from facilitator.core.intents import Intent, Offers, Refusal
from facilitator.core.lines import Lines
from facilitator.core.phases import STORY, Doings, Move, Phase, in_order
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import addressed

from . import events
from .characters import ARRIVES, CHARACTERS, DESCRIBES, LEAVES, SPEECH, STORMWELL, full_name, number_of
from .data import refusal, say
from .labels import cards_named
from .opening import scene_aloud
from .order_of_play import NEIGHBOUR_FINISHES, NEXT_TURN, cut_in, cut_ins, mind_absences, pass_turn
from .overruling import OVERRULE, call_it_off, stopped_by, unless_overruling, waive
from .referee import Referee, open_moves, openings, plainly, way_forward, what_is_open
from .scene import Draft, Scene
from .sheets import ENTRANCES, SHEETS, ability_of, not_theirs
from .spelling_out import ANSWERS, ask_for_missing, fields_given, likely_answers, missing
from .stack import unnoticed

TO_A_CARD = ("asking", "adding", "details", "reading")
ANSWER_MOVES = ("place", "target", "manner", "which_card", "distance")
_ABILITIES = [ability for sheet in SHEETS.values() for ability in sheet.values()]
_NAMED = [move for ability in _ABILITIES for move in (*ability.openings, ability.name)]
ABILITY_MOVES = sorted(dict.fromkeys(_NAMED), key=lambda move: move == "assess")  # it is last on every sheet


def begun_by(scene: Scene, move: str) -> Draft:
    character, draft = scene.character, scene.now.draft
    if move == "describe":
        return Draft(character, "convince", DESCRIBES)
    if move not in ANSWERS["way"]:
        return Draft(character, move)
    if character == STORMWELL and move == "arrive":
        raise refusal("no_body")
    if character == STORMWELL:
        return Draft(character, "hang_up")
    crossing = draft if draft and missing(draft) == "way" else Draft(character, ENTRANCES[character])
    return replace(crossing, way=ARRIVES if move == "arrive" else LEAVES)


def name_ability(scene: Scene, intent: Intent) -> Doings:
    draft = begun_by(scene, intent.name)
    if draft.ability not in SHEETS[scene.character]:
        raise Refusal(not_theirs(scene.character, draft.ability), what_is_open(scene))
    given = fields_given(scene, draft, intent)
    needed = {name: given[name] for name in ability_of(draft).needs if name in given}
    return advance(scene, replace(draft, **needed))


def advance(scene: Scene, draft: Draft) -> Doings:
    """Refuse the draft, ask for more of it, or use its ability."""
    placings, faults = Referee(scene, scene.now.overruling).judge(draft)
    if not placings:
        raise stopped_by(faults[0], way_forward(scene, draft, faults[0]))
    # What has only one legal answer is not worth a question.
    for name in {"way", "position", "iteration"}.intersection(ability_of(draft).needs):
        if len(values := {getattr(each, name) for each in placings}) == 1:
            draft = replace(draft, **{name: values.pop()})
    if missing(draft) in ("position", "card") and not (scene.deeds or scene.now.draft):
        yield from scene_aloud(scene)
    if missing(draft):
        yield events.Drafted(**{name: value for name, value in asdict(draft).items() if name != "character"})
    else:
        yield from waive(faults)
        yield from ability_of(draft).does(scene, placings[0])


def ask_for_ability(scene: Scene) -> Lines:
    character = scene.character
    in_play = [other for other in CHARACTERS if scene.abilities[other] and scene.plays(other)]
    if scene.passes == max(len(in_play), 1):
        yield say("turn.all_passed")
    yield say("turn.yours", player=addressed(scene), who=full_name(character))
    if hidden := unnoticed(scene.stack, character):
        yield say("assess.not_yet", cards=cards_named(card.number for card in hidden))
    yield from new_words(scene)
    practised = sum(deed.character == character for deed in scene.deeds) >= 3
    yield say("turn.what") if practised and any(Referee(scene).usable(character)) else what_is_open(scene)
    if len(scene.deeds) == 3 and not scene.passes:
        yield say("hint.one_go_projecting" if character == STORMWELL else "hint.one_go")
    if len(scene.deeds) == 2 and not scene.passes:
        yield from (say("hint.cut_in", phrase=offer.phrase) for offer in cut_ins(scene) if not offer.aside)


def new_words(scene: Scene) -> Lines:
    """Abilities are explained as they come within reach: on a first turn, and after a first entrance."""
    deeds = [deed for deed in scene.deeds if deed.character == scene.character]
    entrances = [deed for deed in deeds if deed.ability == ENTRANCES[scene.character]]
    if not deeds:
        yield say(f"first.outside.{scene.character}")
    elif entrances == deeds[-1:]:
        yield say(f"first.inside.{scene.character}")


def likely_move(scene: Scene) -> str:
    """For an example. Talking is the easiest to picture."""
    moves = sorted(open_moves(scene, scene.character), key=lambda move: move not in SPEECH)
    return f"{scene.character}.{moves[0]}" if moves else "pass"


def opening_move(move: str) -> Move:
    def fits(scene: Scene) -> bool:
        draft = openings(scene, scene.character).get(move)
        return bool(draft and Referee(scene).fits(draft))

    return Move(name_ability, to=TO_A_CARD, offers=plainly(move), offered=fits, answer=True)


def ability_first(scene: Scene, intent: Intent) -> Lines:
    if intent.name in ("edit", "flip", "restore", "object", "roll", "rolled") and "fact" not in intent.slots:
        yield say("refuse.rolled" if intent.name == "object" else "refuse.ability_first")
        yield what_is_open(scene)
    elif intent.name in ("next", *ANSWER_MOVES):
        yield what_is_open(scene)


CHOOSING = Phase(
    "choosing",
    when=lambda scene: scene.opened,
    asks=unless_overruling(ask_for_ability),
    moves={
        **{move: opening_move(move) for move in ABILITY_MOVES},
        "pass": Move(pass_turn, to=NEXT_TURN, offers="pass the turn", answer=True),
        "cut_in": Move(cut_in, offers=cut_ins, answer=True),
        "no": call_it_off(ask_for_ability),
        "overrule": OVERRULE,
    },
    skip="pass",
    adjust=Move(mind_absences, to=NEXT_TURN),
    out_of_turn=ability_first,
    commands={
        "example": lambda scene: [say(f"example.choosing.{likely_move(scene)}")],
        "meaning": lambda scene: [say("meaning.choosing"), say(f"brief.{scene.character}.abilities")],
    },
)


def fill_in(scene: Scene, intent: Intent) -> Doings:
    draft = scene.now.draft
    assert draft
    given = fields_given(scene, draft, intent)
    named = given.get("targets", ())
    if missing(draft) == "iteration" and len(named) == 1 and named[0].startswith("green_"):
        given = {"iteration": number_of(named[0])}
    if not set(given) <= set(ability_of(draft).needs):
        raise Refusal(*ask_for_missing(scene))
    return advance(scene, replace(draft, **given))


def answering_move(move: str) -> Move:
    """Legal throughout, but offered and listened for only when it answers the box's question."""

    def asked_for(scene: Scene) -> bool:
        return move in ANSWERS[missing(scene.now.draft)]

    def examples(scene: Scene) -> Offers:
        if asked_for(scene):
            yield from (offer for offer in likely_answers(scene) if offer.move == move)

    return Move(fill_in if move in ANSWER_MOVES else name_ability, TO_A_CARD, examples, answer=asked_for)


def likely_answer(scene: Scene) -> str:
    return next(likely_answers(scene)).phrase


ASKING = Phase(
    "asking",
    when=lambda scene: scene.now.draft,
    asks=ask_for_missing,
    moves={
        **{move: answering_move(move) for move in (*ANSWER_MOVES, *ABILITY_MOVES)},
        "pass": Move(pass_turn, to=NEXT_TURN),
        "no": Move(in_order(events.DraftDropped()), to="choosing", offers="never mind", aside=True),
        "overrule": OVERRULE,
    },
    skip="no",
    adjust=Move(mind_absences, to=("asking", *NEXT_TURN)),
    commands=guidance(say, lambda scene: f"asking.{missing(scene.now.draft)}", phrase=likely_answer),
)


def to_describe(scene: Scene) -> str:
    way = scene.card(scene.deed.card).way if ability_of(scene.deed).adds_card else None
    return way or scene.deed.ability


def give_details(scene: Scene, story: int) -> Doings:
    fact = events.CardDescribed if ability_of(scene.deed).adds_card else events.ContextAdded
    yield fact(scene.deed.card, story)


def leave_blank(scene: Scene, story: int) -> Doings:
    """A new card keeps a blank that can be recorded later."""
    if ability_of(scene.deed).adds_card:
        return give_details(scene, story)
    return [events.ContextAdded(scene.deed.card, None)]


DETAILS = Phase(
    "details",
    when=lambda scene: scene.now.undescribed and ability_of(scene.deed).described,
    asks=lambda scene: say(f"details.{to_describe(scene)}", card=scene.deed.card),
    moves={STORY: Move(give_details, to="reading")},
    skip=Move(leave_blank, to="reading"),
    commands=guidance(say, lambda scene: f"details.{to_describe(scene)}.{scene.character}"),
    adjust=NEIGHBOUR_FINISHES,
)
