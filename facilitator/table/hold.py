"""What lives outside the list of steps, where undo cannot reach it: the pause, and side questions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from facilitator.core.intents import Intent, Offer
from facilitator.core.lines import Line

Mend = Literal["add_to", "record_again"]

MENDS = ("add_to", "record_again")
ABOUT_A_KEEPSAKE = ("erase", *MENDS)
REPLACEABLE = ("check", "blank", "suggestion")  # a newer one of these takes the place of an older
FLEETING = (*REPLACEABLE, "menu")  # about the hearing or the box, and never saved


@dataclass(frozen=True)
class Question:
    """Laid over whatever was being asked. Asking one is no step."""

    kind: (
        Literal["erase", "break", "pause", "resume", "end", "topics", "check", "blank", "suggestion", "menu"]
        | Mend
    )
    label: str = ""  # of the keepsake in question
    lines: tuple[Line, ...] = ()  # a check's words, and what its two answers mean
    yes: Intent | None = None  # for a blank, the intent that lacks a slot
    no: Intent | None = None
    choices: tuple[Offer, ...] = ()  # a menu's, or the one that is suggested


@dataclass(frozen=True)
class Hold:
    questions: tuple[Question, ...] = ()  # a stack. Those beneath the pause wait until it is over
    unheard: bool = False  # the game moved on during the pause, to a prompt that has not been said
    mended: str | None = None  # what "that" means after mending an older recording
    reminded: tuple[str, ...] = ()

    @property
    def paused(self) -> bool:
        return self.find("pause") is not None

    @property
    def on_break(self) -> bool:
        return self.find("break") is not None

    @property
    def question(self) -> Question | None:
        """The one that the table is waiting on."""
        return next((asked for asked in reversed(self.questions) if asked.kind not in FLEETING), None)

    @property
    def fleeting(self) -> Question | None:
        return self.questions[-1] if self.questions and self.questions[-1].kind in FLEETING else None

    def find(self, *kinds: str) -> Question | None:
        return next((asked for asked in self.questions if asked.kind in kinds), None)

    def asking(self, question: Question) -> Self:
        return replace(self, questions=(*self.questions, question))

    def answered(self) -> Self:
        return replace(self, questions=self.questions[:-1])

    def without(self, *kinds: str) -> Self:
        return replace(self, questions=tuple(asked for asked in self.questions if asked.kind not in kinds))

    def pause(self) -> Self:
        """The only way into a pause. During one, it drops whatever has been asked since."""
        return self.unpaused().without("break", *FLEETING).asking(Question("pause"))

    def unpaused(self) -> Self:
        kinds = [asked.kind for asked in self.questions]
        return replace(self, questions=self.questions[: kinds.index("pause")]) if self.paused else self

    def stored(self) -> dict[str, Any]:
        since_pausing = self.question if self.paused and self.question != Question("pause") else None
        return {
            "paused": self.paused,
            "on_break": self.on_break,
            "aside": _stored(self.unpaused().find(*ABOUT_A_KEEPSAKE)),
            "paused_aside": _stored(since_pausing),
            "unheard": self.unheard,
            "mended": self.mended,
            "reminded": self.reminded,
        }

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> Self:
        layers = (
            stored.get("aside"),
            stored.get("on_break") and {"kind": "break"},
            stored.get("paused") and {"kind": "pause"},
            stored.get("paused_aside"),
        )
        questions = tuple(Question(**layer) for layer in layers if layer)
        return cls(
            questions, bool(stored.get("unheard")), stored.get("mended"), tuple(stored.get("reminded", ()))
        )


def _stored(question: Question | None) -> dict[str, str] | None:
    return {"kind": question.kind, "label": question.label} if question else None
