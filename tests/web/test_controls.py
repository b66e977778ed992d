"""Every legal move can be made from a control, and no control offers an illegal one.

The rules are the judge. Moves are made up from the slots that speech can fill, well past what is legal, and
tried on the table. What the accepted ones lead to must be just what the controls lead to.
"""

import itertools
import random
import re
import sys
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import pytest

from facilitator.core.controls import Button, Count, Menu, One, People, Year
from facilitator.core.intents import Intent, Refusal
from facilitator.games import all_games
from facilitator.games.palimpsest.drafting import ABILITY_MOVES
from facilitator.games.palimpsest.spelling_out import ANSWERS, missing
from facilitator.table.controls import at_hand
from facilitator.table.table import Table
from facilitator.web.switchboard import fits
from tests.support.sitting import Sitting

YEARS = (999, 1000, 1066, 1999, 2004, 2010, 2025, 2199, 2200)
SUITS = ("clubs", "hearts", "diamonds", "spades")
CHARACTERS = ("green", "paladin", "stormwell")
MOST_TRIED = 60  # of a form's answers


def every(**slots):
    return [dict(zip(slots, values, strict=True)) for values in itertools.product(*slots.values())]


def ground_slots(place, move, lists):
    cards = every(rank=range(1, 14), suit=SUITS)
    return {
        "rolled": every(pips=range(8)),
        "drew": cards,
        "play": cards[40:],
        "focus": every(situation=lists["situation"]),
        "pick": every(ten=lists["ten"]),
        "travel": every(direction=lists["direction"]),
    }.get(move, [{}])


def timelines_slots(history, move, lists):
    seats, numbers = range(1, len(history.table.seats) + 1), range(len(history.cards) + 2)
    regrets = every(player=seats, number=numbers) + every(number=numbers)
    return {
        "year": [{"century": year // 100, "rest": year % 100} for year in YEARS],
        "order": every(order=lists["order"]),
        "first": every(player=seats),
        "travel": every(number=numbers),
        "regret": regrets,
        "cross_off": regrets + every(player=seats, own=range(len(history.new_regrets) + 2)),
        "links": every(shared=range(14), tie=lists["tie"]),
        "report": every(sixes=range(16), ones=range(21)),
    }.get(move, [{}])


def palimpsest_slots(scene, move, lists):
    """A turn is spelled out one question at a time. Whole moves have a test of their own."""
    cards, asked = range(len(scene.stack) + 2), missing(scene.now.draft)
    if move in ("jump", "change_lanes") or (scene.now.overruling and move in ABILITY_MOVES and not asked):
        return []  # the start of a move, and no move
    if asked and move in (*ABILITY_MOVES, *itertools.chain(*ANSWERS.values())) and move not in ANSWERS[asked]:
        return []  # a second thought, which is "never mind" and a fresh start
    people = [*scene.everyone, "bystander", "object"]
    if asked == "iteration":
        people = [who for who in people if who.startswith("green_")]
    crowds = every(target=people, second=people) + every(crowd=[2, 6]) + every(target=people[:1], crowd=[3])
    return {
        "rolled": every(pips=range(8)),
        "take": every(player=range(1, 4), character=CHARACTERS),
        "place": every(side=lists["side"], card=cards) + every(edge=lists["edge"]),
        "target": every(target=people) + (crowds if asked == "targets" else []),
        "manner": every(manner=lists["manner"]),
        "distance": every(distance=cards),
        "cut_in": every(character=CHARACTERS),
        "edit": every(card=cards) + every(card=cards, character=CHARACTERS),
        "give_up": every(ability=lists["ability"]),
        "whereabouts": every(target=people, movement=["dies", "stays"], card=[0, 1, len(scene.stack)]),
        "add_person": [{}, *every(target=people)],
        **dict.fromkeys(("which_card", "flip", "restore", "object"), every(card=cards)),
    }.get(move, [{}])


SLOTS = {"ground-itself": ground_slots, "timelines": timelines_slots, "palimpsest": palimpsest_slots}


def listed_slots(play, move):
    """For any other game: each value of each list that the move's phrases name."""
    phrase, lists = play.game.phrases.moves.get(move), {**play.game.phrases.lists, **play.lists()}
    ways = [re.findall(r"\{(\w+)\}", template) for template in phrase.templates] if phrase else [[]]
    return [slots for names in ways for slots in every(**{name: lists[name] for name in names})]


def answers_to(need):
    match need:
        case One():
            return [each.value for each in need.options]
        case People():
            values = [each.value for each in need.options]
            return [list(some) for n in range(need.most + 1) for some in itertools.permutations(values, n)]
        case Count():
            return range(need.most + 1)
        case Year():
            return [year for year in YEARS if year in need.within]


def intents(control):
    """All that it can send."""
    if isinstance(control, Button):
        return [control.intent]
    if isinstance(control, Menu):
        assert control.buttons
        return [button.intent for button in control.buttons]
    ways = itertools.product(*map(answers_to, control.needs))
    return [control.means(*answers).intent for answers in ways if fits(control, answers)]


def offered(sitting):
    commands = sitting.table.play.game.phrases.commands  # a few stand beside the moves
    every_one = (intent for control in at_hand(sitting.table).moves for intent in intents(control))
    return [intent for intent in every_one if intent.name not in commands]


def standing(play):
    world = {name: value for name, value in vars(play.world).items() if name != "table"}
    return repr((play.phase, play.options, world))


def outcome(play, *moves):
    """Where they lead, or None if the rules refuse one. The game is left as it was."""
    steps = list(play.steps)
    try:
        for intent in moves:
            play.perform(intent.name, play.move(intent))
        return standing(play)
    except Refusal:
        return None
    finally:
        if len(play.steps) > len(steps):
            play.replay(steps)


def check_moves(sitting, rng):
    play, at_the_page = sitting.table.play, offered(sitting)
    assert {intent.name for intent in at_the_page} <= set(play.moves())
    slots_of = SLOTS.get(play.game.id, lambda world, move, lists: listed_slots(play, move))
    spoken = [] if play.game.id in SLOTS else [offer.intent for offer in play.offers()]
    for move in play.moves():
        spoken += [Intent(move, slots) for slots in slots_of(play.world, move, play.game.phrases.lists)]

    for move in {intent.name for intent in at_the_page}:
        own = [intent for intent in at_the_page if intent.name == move]
        for intent in own if len(own) <= MOST_TRIED else [own[0], own[-1], *rng.sample(own, MOST_TRIED // 4)]:
            assert outcome(play, intent), f"{play.phase}: a control offers {intent}, which is refused"

    sent = {repr((each.name, sorted(each.slots.items()))) for each in at_the_page}
    reached, before = {}, standing(play)

    def leads_there(index, wanted):
        if index not in reached:
            reached[index] = outcome(play, at_the_page[index])
        return reached[index] == wanted

    for intent in spoken:
        if repr((intent.name, sorted(intent.slots.items()))) in sent:
            continue
        if (wanted := outcome(play, intent)) not in (None, before):
            likeliest = sorted(range(len(at_the_page)), key=lambda n: likeness(intent, at_the_page[n]))
            assert any(leads_there(n, wanted) for n in likeliest), f"{play.phase}: no control for {intent}"


def likeness(one, other):
    """Only an order in which to search."""
    return one.name != other.name, len({*one.slots.items()} ^ {*other.slots.items()} - {("crowd", 0)})


def check_commands(sitting):
    """The table's own, and the game's questions."""
    table, hand = sitting.table, at_hand(sitting.table)
    steps, hold, seats = list(table.play.steps), table.hold, range(1, len(table.play.seats) + 1)

    def effect(intent):
        reply = table.take(intent)
        changed = bool(reply.step or reply.undone or table.hold != hold) and not reply.refused
        if reply.step or reply.undone:
            table.play.replay(steps)
        table.hold = hold
        return "refused" if reply.refused else "changes" if changed else "answers"

    controls = [*hand.questions, *itertools.chain(*hand.commands.values())]
    at_the_page = [intent for control in controls for intent in intents(control)]
    assert [intent for intent in at_the_page if effect(intent) == "refused"] == []
    spoken = [Intent(name) for name in ("undo", "skip", "note", "keep_out", "add_player", "end")]
    spoken += [Intent(name, {"player": seat}) for name in ("away", "back", "rename") for seat in seats]
    spoken += [Intent("choose", {"choice": choice}) for choice in table.sayable.lists["choice"]]
    spoken += [
        Intent("stand_in", slots)
        for slots in every(player=seats, stand_in=seats)
        if table.play.seats[slots["player"]].stand_in != slots["stand_in"]
    ]
    if not (hold.paused and hold.question.kind != "pause"):  # there, any command withdraws the question
        assert [each for each in spoken if each not in at_the_page and effect(each) == "changes"] == []


def wander(sitting, rng, steps):
    """By the controls, with now and then an absence, an option or a note. Yields at each step."""
    for _ in range(steps):
        if sitting.state["over"]:
            return
        yield
        hand = at_hand(sitting.table)
        asides = [c for name in ("seats", "choose", "note", "skip") for c in hand.commands.get(name, ())]
        main = [control for control in hand.moves if control.weight == "main"]
        flips = [each for control in main for each in intents(control) if each.name == "flip"]
        if flips and rng.random() < 0.1:  # only speech comes to the question that this raises
            sitting.do("flip this card", cue=flips[0].slots["card"])
            continue
        if rng.random() < 0.06:
            controls = asides
        elif sitting.expects_story:
            sitting.tell(f"Story {rng.random()}")
            continue
        else:
            controls = main if main and rng.random() < 0.7 else hand.moves
        sitting._take(sitting.table.take(rng.choice(intents(rng.choice(controls)))))
        assert not sitting.refused, sitting.said


def seated(game, seed):
    rng = random.Random(seed)
    names = ["Ana", "Ben", "Cy", "Di"][: rng.choice([n for n in game.players if 1 < n < 5])]
    options = {"dice": "table"} if seed % 2 else {}
    options |= {name: rng.choice(list(option.choices)) for name, option in game.phrases.options.items()}
    return Sitting(game, names, seed, **options), rng


def kind_of_step(sitting):
    """Each is checked a few times, so that rare steps are not crowded out by common ones."""
    play = sitting.table.play
    now = getattr(play.world, "now", None)
    turn = (now.overruling, missing(now.draft), now.draft and now.draft.ability) if now else ()
    return play.phase, play.question, play.options["dice"], play.options.get("cards"), *turn


@pytest.mark.parametrize("game", all_games())
def test_the_controls_are_just_the_legal_moves(game):
    seen, phases = {}, {phase.name for phase in all_games()[game].phases} - {"unopened", "over"}
    for seed in range(10):
        sitting, rng = seated(all_games()[game], seed)
        for _ in wander(sitting, rng, 130):
            kind = kind_of_step(sitting)
            seen[kind] = seen.get(kind, 0) + 1
            if seen[kind] in (1, 5, 25, 125) and not sitting.table.play.question:
                check_moves(sitting, rng)
            if rng.random() < 0.006:
                check_commands(sitting)
                hold = sitting.table.hold
                sitting.pause()
                check_commands(sitting)
                sitting.table.hold = hold
    assert len(phases - {kind[0] for kind in seen}) <= len(phases) // 8, "too few kinds of step were reached"


def spelled_out(play, whole, wanted, path=()):
    """Whether some controls, one after another, come to the same as a move that was said in one breath."""
    steps = list(play.steps)
    controls = at_hand(Table(play)).moves
    agreeing = [
        intent
        for control in controls
        for intent in intents(control)
        if (intent.name == whole.name if not path else intent.name in ANSWERS[missing(play.world.now.draft)])
    ]
    for intent in sorted(agreeing, key=lambda each: -len({*each.slots.items()} & {*whole.slots.items()}))[:4]:
        play.perform(intent.name, play.move(intent))
        found = standing(play) == wanted or (
            play.phase == "asking" and spelled_out(play, whole, wanted, (*path, intent))
        )
        play.replay(steps)
        if found:
            return True
    return False


def test_a_whole_turn_of_palimpsest_can_be_spelled_out_overruled_or_not():
    made = set()
    for seed in range(7):
        sitting, rng = seated(all_games()["palimpsest"], seed)
        play = sitting.table.play
        for _ in wander(sitting, rng, 90):
            if play.phase != "choosing" or play.question:
                continue
            steps = list(play.steps)
            if rng.random() < 0.5 and not play.world.now.overruling:
                play.perform("overrule", play.move(Intent("overrule")))
            for move in rng.sample(
                [each for each in ABILITY_MOVES if each not in ("jump", "change_lanes")], 6
            ):
                scene = play.world
                card = rng.choice(scene.stack).number
                slots = (
                    {"card": card, "distance": 1}
                    if move in ("infer", "delay")
                    else {"side": "after", "card": card}
                )
                slots |= {"target": rng.choice([*scene.everyone, "bystander"]), "manner": "subtle"}
                slots |= {"iteration": rng.randint(1, max(scene.iterations, 1))}
                if wanted := outcome(play, whole := Intent(move, slots)):
                    first = (
                        replace(whole, name="hang_up")
                        if (scene.character, move) == ("stormwell", "leave")
                        else whole
                    )
                    assert spelled_out(play, first, wanted), (whole, scene.now)
                    made.add((move, play.world.now.overruling))
            play.replay(steps)
    assert len({move for move, overruled in made if overruled}) > 12 and len(made) > 20


def test_a_game_that_declares_nothing_gets_a_button_for_each_plain_move(monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.S)[1]
    for source in (code, code.replace('offers="light the lamp", ', "")):
        monkeypatch.setitem(sys.modules, "lighthouse", module := ModuleType("lighthouse"))
        exec(source, vars(module))
        assert at_hand(Sitting(module.GAME).table).moves == [Button("light the lamp", Intent("light"))]
