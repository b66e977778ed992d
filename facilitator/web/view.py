"""All that the page shows, as plain data. It knows no game by name."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from facilitator.core.controls import AtHand, Button
from facilitator.core.game import HOW_TO_PLAY
from facilitator.core.lines import Line, Seat, Story, line
from facilitator.host.host import Host
from facilitator.host.snapshot import Snapshot
from facilitator.journal.spans import told_span
from facilitator.web import controls
from facilitator.web.data import say
from facilitator.web.glossary import terms
from facilitator.web.picture import lies_in, shown_picture
from facilitator.web.printer import Printer, Shown, shown_span
from facilitator.web.switchboard import Switchboard, key_of


@dataclass
class Exchange:
    number: int
    heard: str | None
    said: Sequence[Line]  # worded afresh each time, so that a transcript shows as it now stands
    moved: bool = False  # the game went on, or back; otherwise the box only answered
    story: bool = False  # what was heard is the table's own words
    pressed: bool = False


def story_keys(host: Host) -> list[str]:
    """One for each open request for story. While story is expected, it is for the last."""
    return [key_of((host.snapshot.save, request)) for request in host.story_requests()]


def view(host: Host, log: Sequence[Exchange]) -> tuple[Shown, Switchboard]:
    now, hand, picture = host.snapshot, host.at_hand(), host.picture()
    words = Printer(host, hand.in_print)
    board, moves = Switchboard(words), list(controls.moves(host, hand))
    in_the_turn = board.shown(control for control in moves if not lies_in(picture, control))
    spoken = _spoken(now, log[-1] if log else Exchange(0, None, ()), words, pictured=bool(picture.panels))
    used = [*(span["text"] for each in spoken["prompt"] for span in each), *(c["label"] for c in in_the_turn)]
    how_to_play = [q for q in hand.questions if isinstance(q, Button) and q.intent.name == HOW_TO_PLAY]
    return spoken | {
        "title": now.game.title if now.game else "Facilitator",
        "credit": now.game.credit if now.game else "story games for a table",
        "begun": now.begun,
        "over": now.over,
        "paused": now.paused,
        "finished": now.finished,
        "spoken": now.manner.spoken,
        "turn": None if now.turn is None else words.label(now.seats.call(now.turn)),
        "heading": _heading(now, hand, words),
        "players": [
            {"name": words.label(line(Seat(p.seat))), "away": p.away, "turn": p.seat == hand.answering}
            for p in now.seats
        ],
        "rolls": [] if now.paused or now.check else [asdict(roll) for roll in hand.rolls],
        "story": now.attention.story and not now.check,
        "narrating": now.attention.narrating,
        "brief": now.attention.brief,
        "requests": story_keys(host),
        "controls": in_the_turn,
        "quick": board.shown(controls.quick(now, hand)),
        "groups": [
            {"title": title, "controls": board.shown(group)}
            for title, group in controls.groups(now, hand).items()
            if group
        ],
        "help": {"lines": words.lines(_help(now, hand)), "controls": board.shown(how_to_play)},
        "terms": terms(now, words, used),
        "log": [_exchange(each, words) for each in log],
        "picture": shown_picture(picture, moves, words, board),
        "keepsakes": list(_keepsakes(host, words, board)),
        "saves": [] if now.game or now.paused else list(_saves(host, board)),
        "moves": _phrases(now),
    }, board


def _spoken(now: Snapshot, latest: Exchange, words: Printer, *, pictured: bool) -> Shown:
    """The news, the question, and what the box added after it."""
    prompt = now.check.lines if now.check else now.attention.prompt
    plain = [replace(said, cue=None, gap=0.0) for said in prompt]
    asked = [replace(said, cue=None, gap=0.0) in plain for said in latest.said]
    reads_out = not latest.moved and any(said.cue for said in latest.said) and sum(asked) < len(prompt)
    start = len(asked) if reads_out or True not in asked else asked.index(True)
    later = [
        said for said, again in zip(latest.said[start:], asked[start:], strict=True) if said.hint or not again
    ]

    def shown(lines: Sequence[Line], *, unasked: bool = True) -> list[list[Shown]]:
        if not unasked:
            return words.lines(said for said in lines if not (said.hint and words.is_about_wording(said)))
        kept = [said for said in lines if not (pictured and _reads_the_picture(said))]
        return words.lines((said for said in kept if not words.is_about_wording(said)), beside_buttons=True)

    return {
        "news": shown(latest.said[:start], unasked=latest.moved or start < len(asked)),
        "prompt": shown([said for said in prompt if not said.hint]),
        "hints": shown(later),
    }


def _reads_the_picture(said: Line) -> bool:
    """A line with a cue reads out a card, and so does one with story that the game starts with."""
    parts = (*said.parts, *(said.typed or ()))
    return (said.cue or 0) > 0 or any(isinstance(part, Story) and part.id < 0 for part in parts)


def _heading(now: Snapshot, hand: AtHand, words: Printer) -> str:
    if now.paused:
        return "Paused"
    if now.check:
        return "Just to be sure"
    if now.on_break:
        return "On a break"
    if hand.answering and hand.answering > len(now.seats):
        return f"Player {hand.answering}"
    if hand.answering:
        part = "turn" if hand.answering == now.turn else "answer"
        return f"{words.label(now.seats.call(hand.answering))}: your {part}"
    if now.over and not now.attention.story and not now.attention.moves:
        return "The end"
    return "The whole table" if now.begun else "Welcome"


def _help(now: Snapshot, hand: AtHand) -> Sequence[Line]:
    if now.paused or now.check or not now.game:
        return [say("help.paused" if now.paused else "help.check" if now.check else "help.lobby")]
    return hand.help or [say("help.any")]


def _exchange(each: Exchange, words: Printer) -> Shown:
    heard = each.heard if each.story or each.pressed or not each.heard else words.figures(each.heard)
    return vars(each) | {"heard": heard, "said": words.lines(each.said)}


def _keepsakes(host: Host, words: Printer, board: Switchboard) -> Iterator[Shown]:
    """A card also holds what hangs on it, so that erasing takes both. That is shown under its own name."""
    seen: set[int] = set()
    for kept in host.keepsakes():
        own = [story for story in kept.stories if story not in seen]
        seen.update(own)
        versions = [
            [
                shown_span(told_span(told, story, part)) | {"blank": not told.text}
                for part, told in enumerate(parts)
            ]
            for story in own
            for parts in [words.story(story)]
        ]
        buttons = board.shown(controls.for_keepsake(host.snapshot, kept, mendable=bool(own)))
        yield {"label": words.figures(kept.label), "stories": own, "versions": versions, "buttons": buttons}


def _saves(host: Host, board: Switchboard) -> Iterator[Shown]:
    for each in host.saves():
        button = controls.reopening(each.name, "Open" if each.over else "Carry on", each.title)
        yield asdict(each) | {"buttons": board.shown([button])}


def _phrases(now: Snapshot) -> list[Shown]:
    """What a script can send to `command`."""
    phrases = ["yes", "no"] if now.check else [each.phrase for each in now.attention.offers if not each.aside]
    phrases += ["new game"] if now.over and not now.paused and not now.check else []
    return [{"label": phrase[:1].upper() + phrase[1:], "say": phrase} for phrase in phrases]
