"""All that can be put to the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from facilitator.core.game import Catalogue, Game
from facilitator.core.intents import Guess, Intent
from facilitator.core.lines import Line
from facilitator.core.phrases import Phrases
from facilitator.language.vocabulary import Guesser

# Before play


@dataclass(frozen=True)
class Presets:
    """What the command line said about a game."""

    seed: int | None = None
    names: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Attach:
    """What the ears, the page or the Pi add to the box."""

    phrases: Phrases | None = None
    errands: Mapping[str, "Errand"] = field(default_factory=dict)  # by the intent that calls for each
    button: str | None = None  # what a player presses to pause; empty for nothing
    check_phrase: Callable[[str], None] | None = None  # raises UserError for one that cannot be heard
    guesser: Guesser | None = None
    catalogue: Catalogue | None = None  # once games have been added


@dataclass(frozen=True)
class Reopen:
    save: str | None = None  # the newest that opens


@dataclass(frozen=True)
class Enter:
    """Goes to a new game, a saved one or the lobby, and says nothing until `Greet`. May raise UserError."""

    place: Game | Reopen | None = None
    paused: bool = False


@dataclass(frozen=True)
class Greet:
    first: Sequence[Line] = ()


# From players


@dataclass(frozen=True)
class Typed:
    line: str
    searched: object = field(default=None, compare=False, repr=False)  # a snapshot in which it is no pause


@dataclass(frozen=True)
class Meant:
    """Speech, or a button. No intent means that it was not understood."""

    text: str
    intent: Intent | None
    sure: bool = True
    guess: Guess | None = None
    repeated: bool = False  # a second player saying what the first has just said


@dataclass(frozen=True)
class Recorded:
    """A stretch of the story that is being asked for. Nothing is kept until the player says "done"."""

    sound: bytes


@dataclass(frozen=True)
class FellSilent:
    """A name or a few words have been recorded, and the player has stopped."""

    transcript: str
    as_name: str = ""  # the same, if it was heard again as a player's name


@dataclass(frozen=True)
class Pause:
    phrase: str | None = None  # what was said or typed to bring it about
    line: str = ""  # the words that held the phrase, which may also be a command
    typed: bool = False  # or they may be story
    why: Line | None = None  # for a fault of the box's own
    deaf: bool = False  # no resuming until `HearsAgain`


@dataclass(frozen=True)
class ResumeStep:
    """A key or a button takes whichever of the two steps is next."""

    again: Line  # how to take the second


@dataclass(frozen=True)
class Corrected:
    """A person's wording for a piece of story. May raise CannotSave."""

    story: int
    part: int
    text: str


# From the box itself


@dataclass(frozen=True)
class Ask:
    """A yes-or-no question that is no step. An intent with no phrase takes a dotted name, as no move does."""

    lines: Sequence[Line]
    yes: Intent
    no: Intent | None = None


@dataclass(frozen=True)
class Notice:
    lines: Sequence[Line]


@dataclass(frozen=True)
class HearsAgain:
    pass


@dataclass(frozen=True)
class Reached:
    """The loudspeaker has begun a line with this cue."""

    cue: int


@dataclass(frozen=True)
class Transcribed:
    story: int
    sound: bytes
    text: str


Background = Recorded | Corrected | Reached | Transcribed  # these interrupt nobody
FromPlayers = Typed | Meant | FellSilent | Pause | ResumeStep
Input = Attach | Enter | Greet | FromPlayers | Ask | Notice | HearsAgain | Background

# A command that something attached carries out. It gives lines to say, and inputs to take, in order.
Errand = Callable[[Intent], Sequence[Line | Input]]
