"""A player's name, out of what they said when they were asked for it."""

import re

_GREETINGS = r"(?:(?:hi|hello|hey|um|uh|er|oh|well|ok|okay)\b(?: all| every\w+| there)?[ ,.!]+)*"
_LEAD_IN = re.compile(
    rf"^{_GREETINGS}(?:i.m called|i[^a-z]m|i am|my name.?s|my name is|the name.s|it[^a-z]s|this is"
    r"|(?:you can |just |please )?call me) ",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?:,? here|,? please|[,.!] (?:hi|hello|hey|thanks|thank you|nice to|pleased to)\b.*)[.!]*$",
    re.IGNORECASE,
)
_LETTERS = re.compile(r"(?:^|[ ,.])((?:[a-z][ ,.-]+)+[a-z])\W*$", re.IGNORECASE)
_MOST_WORDS = 3


def introduced(said: str) -> str:
    """Priya, from "Hi, I'm Priya." or "Priya here". Anything else is left as it is."""
    name = _SIGN_OFF.sub("", _LEAD_IN.sub("", said))
    return said if name in (said, "") else name.rstrip(".!")


def spelt_out(said: str) -> str | None:
    """Tom, from words that end in "T, O, M"."""
    letters = _LETTERS.search(said)
    name = "".join(filter(str.isalpha, letters[1])) if letters else ""
    return name.upper() if len(name) == 2 and not set(name.lower()) & set("aeiouy") else name.title() or None


def heard_name(transcript: str) -> str | None:
    """None if the recogniser's words are no likely name."""
    if spelt := spelt_out(transcript):
        return spelt
    name = re.sub(f"^{_GREETINGS}", "", introduced(transcript), flags=re.IGNORECASE).strip(" .,!?")
    if not 0 < len(name.split()) <= _MOST_WORDS:
        return None
    if name.islower():  # from a recogniser that writes no capitals
        return name.title()
    return name if name.split()[-1][0].isupper() else None  # as "Pretty angry" is not, for Priyanka
