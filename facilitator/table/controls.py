"""Every move and command that the table would take now, as controls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from inspect import signature

from facilitator.core.controls import AtHand, Button, Control, Controls, Menu, die, is_plain
from facilitator.core.game import HOW_TO_PLAY, SKIP
from facilitator.core.intents import Intent, Refusal, SlotValue
from facilitator.core.lines import Line, Seat, line
from facilitator.core.phases import Move
from facilitator.core.phrases import COMMON
from facilitator.table import answers, guide, steps
from facilitator.table.attention import Attention
from facilitator.table.data import PHRASES
from facilitator.table.hold import ABOUT_A_KEEPSAKE
from facilitator.table.lobby import Lobby
from facilitator.table.play import Play
from facilitator.table.table import WHILE_PAUSED, Table

# The page has these in its help, and beside each recording.
_ELSEWHERE = ("example", "meaning", "explain", "options", "play_back", "add_to", "record_again", "erase")


def at_hand(table: Table | Lobby) -> AtHand:
    if isinstance(table, Lobby):
        return _in_the_lobby(table)
    now, play, hold, screen = table.attention, table.play, table.hold, table.play.game.screen
    asked = hold.question.kind if hold.question else play.question
    questions = [] if hold.paused else list(_questions(play))
    beside = [each for each in questions if each.weight == "aside" and not asked]
    about = [] if hold.paused else [guide.about_this_step(play, k, asked) for k in ("meaning", "example")]
    return AtHand(
        moves=[*(_offered(now) if asked else _moves(play)), *beside],
        commands=_commands(table),
        questions=[each for each in questions if each.weight != "aside"],
        answering=None if hold.question else _answering(play),
        rolls=[] if asked else list(screen.rolls(play.world, play.steps[-1].events)),
        help=[said for lines in about for said in lines if said not in now.prompt],
        in_print=lambda words: screen.in_print(play.world, words),
    )


def _in_the_lobby(lobby: Lobby) -> AtHand:
    """The page has its own list of saved games."""
    now, buttons = lobby.attention, []
    for offer in now.offers:
        button = Button.of(offer)
        if offer.move == "start":
            game = lobby.catalogue[offer.intent.word("game")]
            note = f"For {guide.player_count(game)} players. {game.about}"
            buttons.append(replace(button, label=f"Play {game.title}", note=note))
        elif "saved" not in offer.slots:
            buttons.append(button)
    return AtHand(buttons)


def _offered(now: Attention) -> list[Control]:
    if counts := [offer.slots["count"] for offer in now.offers if offer.move == "count"]:
        buttons = [Button(str(n), Intent("count", {"count": n}), in_full=f"{n} players") for n in counts]
        return [Menu("Players", buttons, kind="count")]
    return [Button.of(offer) for offer in now.offers]


def _answering(play: Play) -> int | None:
    kind, _, seat = (play.question or "").partition(" ")
    if kind:
        return int(seat) if seat else len(play.seats) + 1 if kind == "name" else None
    if play.over:
        return None
    other = play.game.screen.answering.get(play.phase)
    return (other(play.world) if other else play.turn) or None


def _moves(play: Play) -> Controls:
    declared, legal = play.game.screen.controls, play.game.phases.legal(play.phase)
    offers, made = list(play.offers()), [move for move in legal.values() if move.offers]
    for name in play.moves():
        move, own = legal[name], [offer for offer in offers if offer.move == name]
        if controls := declared.get(f"{play.phase}.{name}", declared.get(name)):
            yield from controls(play.world)
        elif name == "rolled":
            yield die("main" if own else "rare")
        elif own:
            yield from map(Button.of, own)
        elif move.offers:  # legal, though the box does not suggest it just now
            if isinstance(move.offers, str) and not _slots(move) and _begins(play, Intent(name)):
                yield Button(move.offers, Intent(name), "rare")
        elif len(slots := _slots(move)) == 1:
            yield from _from_a_list(play, name, slots[0])
        elif not slots and not any((move.does, move.to) == (m.does, m.to) for m in made):
            made.append(move)
            phrase = play.game.phrases.moves.get(name) or COMMON.moves[name]
            yield Button(phrase.shown, Intent(name), "aside" if offers else "main")


def _slots(move: Move) -> list[str]:
    """Those that it cannot do without."""
    parameters = list(signature(move.does).parameters.values())[1:]
    return [each.name for each in parameters if each.default is each.empty]


def _begins(play: Play, intent: Intent) -> bool:
    """Whether the move gets as far as its first event, which is not applied."""
    return _accepted(lambda: next(iter(play.move(intent)), None))


def _from_a_list(play: Play, move: str, slot: str) -> Controls:
    """For a move whose one slot is named after a list."""
    name, choices = move.replace("_", " "), {**play.game.phrases.lists, **play.lists()}.get(slot, {})
    buttons = [
        Button(said[0], intent, in_full=f"{name} {said[0]}")
        for value, said in choices.items()
        if _begins(play, intent := Intent(move, {slot: value}))
    ]
    if buttons:
        yield Menu(name, buttons, "rare")


def _questions(play: Play) -> Controls:
    for name, phrase in play.game.phrases.commands.items():
        if not play.begun and name != HOW_TO_PLAY:
            continue
        if controls := play.game.screen.controls.get(name):
            yield from controls(play.world)
        elif is_plain(phrase) and _replies(play, name):
            yield Button(phrase.shown, Intent(name))


def _commands(table: Table) -> dict[str, Sequence[Control]]:
    found: dict[str, Sequence[Control]] = {}
    for name, phrase in PHRASES.commands.items():
        if name not in _ELSEWHERE and is_plain(phrase) and _allows(table, Intent(name)):
            found[name] = [Button(phrase.shown, Intent(name))]
    if table.hold.find(*ABOUT_A_KEEPSAKE) and "skip" in found:  # both only withdraw the question
        found |= {"undo": [], "skip": [Button("Leave it as it was", Intent("skip"))]}
    found["choose"] = list(_options(table))
    seats = (_about_a_player(table, player.seat) for player in table.play.seats)
    found["seats"] = [menu for menu in seats if menu.buttons]
    return found


def _options(table: Table) -> Iterator[Button]:
    for name, option in table.play.known_options.items():
        for value, said in option.choices.items():
            if _allows(table, intent := Intent("choose", {"choice": f"{name}={value}"})):
                yield Button(said[0], intent)


def _about_a_player(table: Table, seat: int) -> Menu:
    def button(label: Line, name: str, **slots: SlotValue) -> Button:
        return Button(label, Intent(name, {"player": seat, **slots}))

    who = Seat(seat)
    buttons = [
        button(line("Read ", who, "'s sheet"), "sheet"),
        button(line("Rename ", who), "rename"),
        button(line(who, " is away"), "away"),
        button(line(who, " is back"), "back"),
        *(
            button(line(Seat(other.seat), " plays for ", who), "stand_in", stand_in=other.seat)
            for other in table.play.seats
            if other.seat != table.play.seats[seat].stand_in
        ),
    ]
    return Menu(line(who), [each for each in buttons if _allows(table, each.intent)])


def _allows(table: Table, intent: Intent) -> bool:
    """One of the table's commands. Each refuses before its first event, so none has to be carried out."""
    play, hold, name = table.play, table.hold, intent.name
    option, _, value = str(intent.slots.get("choice", "")).partition("=")
    if hold.paused and name not in WHILE_PAUSED and option != answers.OPTION:
        return False
    if name in ("undo", "skip"):
        if hold.paused and hold.question and hold.question.kind not in ("pause", "resume"):
            return False
        skippable = play.question != "count" if play.question else play.allows(SKIP)
        return bool(hold.find(*ABOUT_A_KEEPSAKE)) or (skippable if name == "skip" else len(play.steps) > 1)
    if option in play.game.phrases.options and not _accepted(
        lambda: list(play.game.switching(play.world, option, value))
    ):
        return False
    doing: Callable[[Play, Intent], Iterable[object]] | None = steps.STEPS.get(name, guide.ANSWERS.get(name))
    return doing is None or _accepted(lambda: next(iter(doing(play, intent)), None))


def _accepted(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except Refusal:
        return False
    return True


def _replies(play: Play, command: str) -> bool:
    return _accepted(lambda: list(play.ask(Intent(command))))
