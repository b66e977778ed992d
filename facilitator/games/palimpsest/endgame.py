"""The book's "Disruption and Endgame": the roll that ends each turn, and what follows the last."""

from facilitator.core.intents import Intent, Offer, Offers, Refusal
from facilitator.core.lines import Line, Lines
from facilitator.core.numbers import cardinal, counted
from facilitator.core.phases import OVER, STAY, Doings, Move, Phase, Talk
from facilitator.games.kit.dice import require_die, rolling
from facilitator.games.kit.endings import end_game, over
from facilitator.games.kit.guidance import guidance
from facilitator.games.kit.turns import addressed, if_absent

from . import aloud, events
from .characters import ability_name
from .data import say
from .labels import abilities_named, in_names
from .order_of_play import NEIGHBOUR_FINISHES, NEXT_TURN, following, next_turn
from .scene import Scene
from .sheets import SHEETS, not_theirs

LOCKS_AT = 10


def roll(scene: Scene) -> Doings:
    return count_die(scene, scene.table.chance.roll("turn", len(scene.rolls)))


def count_die(scene: Scene, pips: int) -> Doings:
    """First, a roll at or under the paradoxes costs an ability. Then, with Disruption, ten ends the game."""
    require_die(pips, say("refuse.die"))
    loses, ends = pips <= scene.paradoxes, pips + scene.disruption >= LOCKS_AT
    yield events.TurnRoll(pips, scene.disruption, scene.paradoxes, loses, ends)
    yield say("roll.face", roll=pips)
    if loses:
        yield say("roll.loses", paradoxes=counted(scene.paradoxes, "paradox", "paradoxes"))
    yield say("roll.ends" if ends else "roll.holds", total=pips + scene.disruption)
    if len(scene.rolls) == 1 and not ends:
        yield say("hint.ten")
    if not loses:
        yield from after_the_roll(scene)
    elif len(scene.abilities[scene.character]) == 1:
        yield from give_up_the_last(scene)


def after_the_roll(scene: Scene) -> Doings:
    return [events.TimelineLocked("roll")] if scene.rolls[-1].ends else next_turn(scene)


ROLLS = rolling(roll, count_die, to=("losing", *NEXT_TURN))


def ask_which_ability(scene: Scene) -> Lines:
    held = abilities_named(scene.abilities[scene.character], "or")
    yield say("roll.which", player=addressed(scene), abilities=held)


def abilities_held(scene: Scene) -> Offers:
    for ability in scene.abilities[scene.character]:
        yield Offer("give_up", f"give up {ability_name(ability)}", slots={"ability": ability})


def give_up(scene: Scene, ability: str) -> Doings:
    character, held = scene.character, scene.abilities[scene.character]
    names = in_names(character, ability)
    if ability not in held:
        why = say("rule.lost", **names) if ability in SHEETS[character] else not_theirs(character, ability)
        raise Refusal(why, *ask_which_ability(scene))
    yield events.AbilityLost(character, ability)
    yield say("roll.lost" if held else "roll.lost_last", **names)
    yield from after_the_roll(scene)


def give_up_the_last(scene: Scene) -> Doings:
    return give_up(scene, scene.abilities[scene.character][-1])


LOSING = Phase(
    "losing",
    when=lambda scene: scene.now.owes_ability,
    asks=ask_which_ability,
    moves={"give_up": Move(give_up, to=NEXT_TURN, offers=abilities_held, answer=True)},
    skip=Move(give_up_the_last, to=NEXT_TURN),
    commands=guidance(say, lambda _: "losing", phrase=lambda scene: list(abilities_held(scene))[-1].phrase),
    adjust=NEIGHBOUR_FINISHES,
)


def how_close(scene: Scene) -> Lines:
    yield say("close.disruption", total=scene.disruption)
    if not scene.locked:
        yield risk(scene)
        if scene.paradoxes:
            yield say("close.ability", faces=_faces(1, min(scene.paradoxes, 6)))


def risk(scene: Scene) -> Line:
    lowest = LOCKS_AT - scene.disruption
    return say("close.safe") if lowest > 6 else say("close.ends", faces=_faces(max(lowest, 1), 6))


def _faces(lowest: int, highest: int) -> str:
    if (lowest, highest) == (1, 6):
        return "Any roll"
    if highest - lowest > 1:
        return f"A {cardinal(lowest)} or more" if highest == 6 else f"A {cardinal(highest)} or less"
    return "A " + " or a ".join(map(cardinal, range(lowest, highest + 1)))


# Once the timeline is locked, the box reads it one last time, and each player looks at their goal.


def agree_to_end(scene: Scene) -> Doings:
    if scene.locked:
        return end_game(scene)
    return [events.TimelineLocked("roll" if scene.rolls and scene.rolls[-1].ends else "agreement")]


BY_AGREEMENT = Move(agree_to_end, to=(OVER, "final"))


def read_for_good(scene: Scene) -> Lines:
    yield from (say("end.final"), *aloud.read(scene, scene.stack))
    yield say("end.offer" if any(card.has_lost for card in scene.stack) else "end.next")


def read_on(scene: Scene, intent: Intent) -> Lines:
    return read_for_good(scene) if intent.cue is None else aloud.read_on(scene, intent)


def lost_versions(scene: Scene) -> Lines:
    yield from (*aloud.lost_versions(scene), say("end.next"))


def next_goal(scene: Scene) -> Doings:
    character = following(scene, begun=scene.reviewing)
    return [events.GoalReviewed(character)] if character else end_game(scene)


def too_late(scene: Scene, intent: Intent) -> Lines:
    if intent.name != "take" and "fact" not in intent.slots:  # those have reasons of their own
        yield say("refuse.locked")


FINAL = Phase(
    "final",
    when=lambda scene: scene.locked,
    asks=read_for_good,
    moves={"next": Move(next_goal, to="goals", offers="next", answer=True)},
    skip="next",
    out_of_turn=too_late,
    commands={"read_on": read_on, "lost_versions": lost_versions, "recap": lambda _: ()},  # the prompt is one
)

GOALS = Phase(
    "goals",
    when=lambda scene: scene.reviewing,
    asks=lambda scene: [say(f"end.{scene.character}", player=addressed(scene)), say("hint.goal")],
    moves={"next": Move(next_goal, to=(OVER, STAY), offers="next")},
    skip="next",
    adjust=Move(if_absent(next_goal), to=(OVER, STAY)),
    talk=lambda scene: Talk(say(f"talk.{scene.character}"), scene.turn),
    commands=guidance(say, lambda scene: f"goals.{scene.character}"),
)

FAREWELL = over(say("end.over"))
