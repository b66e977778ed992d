"""The story of a game, told from its steps. What was undone is no longer among them."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from facilitator.core.lines import Line, Seat, Story, line
from facilitator.core.phases import Talk
from facilitator.core.views import Passage
from facilitator.table.blanks import IsBlank, without_blanks
from facilitator.table.events import TABLE_EVENTS, AnswerKept, NoteTaken
from facilitator.table.play import Play

_REPLIES = ("answer", "note")


def chronicle(play: Play) -> list[Passage]:
    """All that was asked and told, blank or not."""
    course = list(_course(play))
    afterword = list(play.game.afterword(play.world)) if play.begun else []
    if afterword and afterword[-1].kind == "question" and (closing := _closing_talk(course)):
        told = [passage for passage in afterword if passage.kind != "question"]
        return [*course[: -len(closing)], *told, *closing]
    return [*course, *afterword]


def passages(play: Play, is_blank: IsBlank, *, aloud: bool = False) -> list[Passage]:
    """With no trace of blank story, no question that lacks an answer, and no heading over nothing."""
    found = [passage for passage in chronicle(play) if not aloud or _worth_hearing(passage)]
    return _without_empty_headings(list(without_blanks(_answered(found, is_blank), is_blank)))


def _worth_hearing(passage: Passage) -> bool:
    if passage.kind == "aside":
        return any(isinstance(part, Story) for part in passage.line.parts)
    return passage.kind != "crossed_out"


def _course(play: Play) -> Iterator[Passage]:
    retold = Play(play.game, play.seed, play.book)
    standing: Line | None = None  # the question that a further answer would come under
    for step in play.steps:
        for event in step.events:
            retold.apply(event)
            if isinstance(event, AnswerKept | NoteTaken):
                talk = retold.talk()
                if talk and talk.question != standing:
                    yield Passage("question", standing := talk.question)
                yield _reply(event, talk)
            elif not isinstance(event, TABLE_EVENTS):
                for passage in play.game.chronicle(retold.world, event, play.world):
                    standing = None
                    yield passage


def _reply(event: AnswerKept | NoteTaken, talk: Talk | None) -> Passage:
    if isinstance(event, NoteTaken):
        return Passage("note", line(Story(event.story)))
    teller = line(Seat(talk.seat), ": ") if talk and talk.seat else line()
    return Passage("answer", line(teller, Story(event.story)))


def _closing_talk(course: Sequence[Passage]) -> list[Passage]:
    """It belongs at the very end, if the afterword asks its questions there."""
    last = list(takewhile(lambda passage: passage.kind in ("question", *_REPLIES), reversed(course)))
    return list(dropwhile(lambda passage: passage.kind != "question", reversed(last)))


def _answered(found: Sequence[Passage], is_blank: IsBlank) -> Iterator[Passage]:
    for at, passage in enumerate(found):
        if passage.kind != "question" or any(without_blanks(_replies(found[at + 1 :]), is_blank)):
            yield passage


def _replies(following: Sequence[Passage]) -> Sequence[Passage]:
    if following and following[0].kind == "story":
        return following[:1]
    return list(takewhile(lambda passage: passage.kind in _REPLIES, following))


def _without_empty_headings(found: Sequence[Passage]) -> list[Passage]:
    kept: list[Passage] = []
    for passage in reversed(found):
        following = kept[-1].kind if kept else "chapter"
        if passage.kind == "chapter" and following == "chapter":
            continue
        if passage.kind == "section" and following in ("chapter", "section") and not _tells(passage.line):
            continue
        kept.append(passage)
    return kept[::-1]


def _tells(heading: Line) -> bool:
    """As "Card 7: Green arrives" does with nothing under it, and "Card 7" does not."""
    return any(isinstance(part, str) and ": " in part for part in heading.parts)
