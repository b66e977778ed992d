"""A player's name, out of what they said when they were asked for it."""

import re

_LEAD_IN = re.compile(
    r"^(?:(?:hi|hello|hey|um|uh|oh|well|ok|okay)\b[ ,.!]*)*"
    r"(?:i.m called|i[^a-z]m|i am|my name.?s|my name is|it[^a-z]s|this is|(?:you can |just )?call me) ",
    re.IGNORECASE,
)
_MOST_WORDS = 3


def introduced(said: str) -> str:
    """Priya, from "Hi, I'm Priya." Anything else is left as it is."""
    name = _LEAD_IN.sub("", said)
    return said if name == said else name.rstrip(".!")


def heard_name(transcript: str) -> str | None:
    """None if the recogniser's words are no likely name."""
    name = introduced(transcript).strip(" .,!?")
    return (name.title() if name.islower() else name) if 0 < len(name.split()) <= _MOST_WORDS else None
