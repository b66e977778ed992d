"""How many are playing, where the speaker lists them: "me and two friends" is three."""

from facilitator.core.numbers import cardinal
from facilitator.language.free.tokens import SLIGHT, Token, Tokens, tokens_of

_JOINS = ("and", "plus", "with")
_ONESELF = ("me", "myself", "i")
_NOBODY = (SLIGHT - {*_ONESELF, "mate"}) | {
    "other",
    "more",
    "only",
    "best",
    "old",
    "tonight",
    "today",
    "playing",
}
_TOTALS = ("us", "including", "counting", "total", "altogether", "makes", "that's", "so", "we're")
_UNCOUNTED = ("some", "few", "several")


def added_up(tokens: Tokens) -> Tokens:
    """The line as it was, unless it is nothing but such a list."""
    if any(token.text in (*_TOTALS, *_UNCOUNTED) or token.denies for token in tokens):
        return tokens
    groups: list[list[Token]] = []
    for token in tokens:
        if token.opens or token.text in _JOINS or not groups:
            groups.append([])
        if token.kind or token.text not in (*_NOBODY, *_JOINS):
            groups[-1].append(token)
    groups = [group for group in groups if group]
    sizes = [_size(group) for group in groups]
    joined = any(token.text in _JOINS for token in tokens)
    if (
        not joined
        or len(groups) < 2
        or not all(sizes)
        or not any(each[0].text in _ONESELF for each in groups)
    ):
        return tokens
    return tokens_of(f"there are {cardinal(sum(sizes))} of us") if sum(sizes) < 10 else tokens


def _size(group: list[Token]) -> int:
    """Zero if it is no person, or an unknown number of them."""
    first = group[0]
    if first.kind:
        return first.number if first.kind == "count" and len(group) <= 2 else 0
    plural = first.text.endswith("s") or first.text in ("children", "family", "people")
    return int(len(group) == 1 and not plural)
