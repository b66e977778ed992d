"""Which controls the page has now: the step's own, and those of the table and the box."""

from collections.abc import Iterator, Sequence

from facilitator.core.controls import AtHand, Button, Control, Controls, Form, Text, is_plain
from facilitator.core.intents import PAUSING, Intent
from facilitator.core.phrases import MAX_PHRASE
from facilitator.core.views import Keepsake
from facilitator.host.host import Host
from facilitator.host.snapshot import Snapshot
from facilitator.table.data import PHRASES as TABLE

_QUICK = ("undo", "skip", "note")
_QUICK_IN_A_PAUSE = ("undo", "skip", "end")
_CHANGING = ("add_player", "keep_out", "take_break", "switch_game", "end")
# These have controls of their own, or mean something only when they are spoken.
_ELSEWHERE = (*PAUSING, "record", "done", "keep_held", "open_page", "hello")
_OF_THE_VOICE = (
    *("faster", "slower", "louder", "quieter", "repeat"),
    *("recite_on", "recite_next", "recite_back", "recite_stop"),
)
_MENDS = {
    "play_back": "Play on the box",
    "add_to": "Add to it",
    "record_again": "Replace it",
    "erase": "Erase",
}


def moves(host: Host, hand: AtHand) -> Controls:
    now = host.snapshot
    if now.check:
        yield from (Button(word, Intent(word)) for word in ("yes", "no"))
        return
    if now.suggested:
        yield Button(f"Yes, {now.suggested.phrase}", Intent("yes"))
    yield from hand.moves
    if now.has_draft and not now.paused and not now.attention.narrating:
        yield Button("Keep the recording", Intent("done"))
    if now.can_keep:
        yield Button("Keep what I had", Intent("keep_held"), "aside")
    if now.over and not now.paused and not now.attention.moves and not now.attention.story:
        yield Button("New game", Intent("new_game"))
    if now.game and "same_players" in now.attention.moves:
        last = next((each.players for each in host.saves() if each.players), ())
        if len(last) in now.game.players:
            yield Button("Same players as last time", Intent("same_players"), "aside", note=", ".join(last))
    if now.game and "go_back" in now.attention.moves:
        yield Button("Choose a different game", Intent("go_back"), "rare" if now.begun else "aside")


def quick(now: Snapshot, hand: AtHand) -> list[Control]:
    names = () if now.check else _QUICK_IN_A_PAUSE if now.paused else _QUICK
    return [control for name in names for control in hand.commands.get(name, ())]


def groups(now: Snapshot, hand: AtHand) -> dict[str, Sequence[Control]]:
    """The rest, by heading."""
    if now.check:
        return {}
    rest = {
        name: controls
        for name, controls in hand.commands.items()
        if name not in (_QUICK_IN_A_PAUSE if now.paused else _QUICK)
    }
    seats, options = rest.pop("seats", ()), rest.pop("choose", ())
    changing = [control for name in _CHANGING for control in rest.pop(name, ())]
    return {
        "This game": hand.questions,
        "Finding your place": [control for controls in rest.values() for control in controls],
        "The table": [*seats, *changing],
        "Options": options,
        "The box": list(_of_the_box(now)),
    }


def for_keepsake(now: Snapshot, kept: Keepsake, *, mendable: bool) -> Iterator[Button]:
    for command, label in _MENDS.items():
        wanted = command == "erase" or (mendable and (command != "play_back" or now.manner.spoken))
        if wanted and command in now.commands:
            yield Button(label, Intent(command, {"keepsake": kept.label}), in_full=f"{label}: {kept.label}")


def reopening(save: str, label: str, title: str) -> Button:
    return Button(label, Intent("page.reopen", {"save": save}), in_full=f"{label}: {title}")


def _of_the_box(now: Snapshot) -> Controls:
    others = {*TABLE.commands, *(now.game.phrases.commands if now.game else ()), *_ELSEWHERE}
    phrases = {name: phrase for each in now.sayable.phrases for name, phrase in each.commands.items()}
    for name in dict.fromkeys(now.commands):
        if (
            name not in others
            and is_plain(phrases[name])
            and (now.manner.spoken or name not in _OF_THE_VOICE)
        ):
            yield Button(phrases[name].shown, Intent(name))
    yield _safe_word("Add a safe word", "add_word", "Also halt on")
    yield _safe_word("Use one safe word only", "only_word", "Only halt on")


def _safe_word(label: str, command: str, phrase: str) -> Form:
    def means(word: str) -> Button:
        return Button(f"{phrase} {word}", Intent(command, {"spare_word": word}))

    return Form(label, [Text("The safe word", MAX_PHRASE)], means, f"{phrase} this", "aside")
