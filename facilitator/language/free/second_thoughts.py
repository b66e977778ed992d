"""What is left of a line once the speaker has corrected it: "five, no, hang on, four" is four."""

import re
from dataclasses import replace

from facilitator.core import numbers
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import Mention, covered, mentions_in
from facilitator.language.free.tokens import SLIGHT, Tokens

_HALT = r"(?:wait|hang on|hold on|sorry|actually|oops|whoops)"
_TAKES_BACK = (
    r"(?:scratch that|strike that|make that|i meant|i mean|or rather|correction|on second thoughts?)"
)
# A run of such words. Commas are written in, since a lone "no" or "actually" needs one before it.
_ANY = rf"(?:{_HALT}|{_TAKES_BACK}|no|nope|nah|oh|make it|tell a lie|my bad)"
_RUN = re.compile(rf"(?<= ){_ANY}(?: (?:, )?{_ANY})*(?= )")
_NOES = ("no", "nope", "nah")
_PAUSING_TO_THINK = "actually|wait|hang on"
_LONGEST_EXCUSE = 6  # words, as in "no, it was cocked, it's a"
_CLEAR = re.compile(rf"{_TAKES_BACK}|{_HALT}.* no\b|\bno .*{_HALT}")
_STUMBLE = re.compile(r"(?<=\w)\W+(?:er|erm|um|uh)\W+no\b(?=\W+\w+\W+\w)", re.IGNORECASE)


def with_halts(text: str) -> str:
    """Tokens drop hesitations, but "er, no" in the middle of a line takes its start back."""
    return _STUMBLE.sub(", wait, no", text)


def as_corrected(tokens: Tokens, lexicon: Lexicon) -> Tokens:
    """Empty if it was taken back and nothing was put in its place."""
    written, starts = " ", []
    for token in tokens:
        written += ", " * token.opens
        starts.append(len(written))
        written += f"{token.text} "
    for run in reversed(list(_RUN.finditer(written))):
        first, last = (sum(start < edge for start in starts) for edge in run.span())
        head, tail = tokens[:first], tokens[last:]
        if not head or run[0] == "oh" or head[-1].text in ("what", "that's", "was", "am"):
            continue
        clear = bool(_CLEAR.search(run[0]))
        tail = _as_a_whole_year(head, tail)
        if swapped := _swapped(as_corrected(head, lexicon), tail, lexicon):
            return swapped
        if re.search(r"\b(no|sorry|meant?)\b", run[0]) and (restarted := _restarted(head, tail, lexicon)):
            return restarted
        if all(token.text in SLIGHT - {"yes", "yeah", "yep"} for token in head):
            continue
        set_apart = run[0] in _NOES and bool(tail) and tail[0].opens
        if tail and (clear or (tokens[first].opens and (set_apart or re.search(_PAUSING_TO_THINK, run[0])))):
            if any(token.text not in SLIGHT - {"yes", "yeah", "yep"} for token in tail) or clear:
                return (replace(tail[0], opens=True), *tail[1:])
        elif not tail and clear and "i mean" not in run[0]:
            agreed = all(token.text in SLIGHT for token in head)
            return tokens[-1:] if agreed and tokens[-1].text == "no" else ()
    return tokens


def _as_a_whole_year(head: Tokens, tail: Tokens) -> Tokens:
    """Only the end of a year may be said again: "twenty oh three, no, four"."""
    telling = [token for token in tail if token.kind or token.text not in SLIGHT]
    old = head[-1]
    if len(telling) != 1 or telling[0].kind != "count" or telling[0].number > 9 or not old.kind:
        return tail
    new = telling[0]
    if old.kind != "year" and (old.number < 40 or " " in new.text):  # so small, it may be a card
        return tail
    unit = 100 if " " in new.text else 10  # as in "oh four"
    year = old.number - old.number % unit + new.number
    said = numbers.year(year) if old.kind == "year" else numbers.cardinal(year)
    return (replace(old, text=said, key=f"#{year}", number=year),)


def _swapped(head: Tokens, tail: Tokens, lexicon: Lexicon) -> Tokens:
    """If the tail only names things, the head with those in place of their like."""
    old, new = mentions_in(head, lexicon), mentions_in(tail, lexicon)
    swaps: list[tuple[Mention, Mention]] = []
    for right in sorted(new, key=lambda each: -each.weight):
        done = covered([wrong for wrong, _ in swaps])
        like = [each for each in old if each.entry.source == right.entry.source and each.start not in done]
        if like and not right.needs_cue and right.start not in covered([each for _, each in swaps]):
            after = [token.key for token in tail[right.end : right.end + 1]]
            same_noun = [each for each in like if after and [t.key for t in head[each.end :][:1]] == after]
            swaps.append((max(same_noun or like, key=lambda each: each.end), right))
    said, named = {token.key for token in head}, covered([right for _, right in swaps])
    rest = [token for at, token in enumerate(tail) if at not in named]
    if "a one" in " ".join(token.text for token in rest):  # a die's face, and no pronoun
        return ()
    if not swaps or any(token.text not in SLIGHT | {"instead"} and token.key not in said for token in rest):
        return ()
    for wrong, right in sorted(swaps, key=lambda swap: -swap[0].start):
        words = (
            replace(tail[right.start], opens=head[wrong.start].opens),
            *tail[right.start + 1 : right.end],
        )
        head = (*head[: wrong.start], *words, *head[wrong.end :])
    return head


def _restarted(head: Tokens, tail: Tokens, lexicon: Lexicon) -> Tokens:
    """A head that broke off at a value goes on from the tail's like: "two, no, three shared"."""
    near_the_end = (
        each for each in mentions_in(head, lexicon) if each.end >= len(head) - 2 and not each.needs_cue
    )
    broken = sorted(near_the_end, key=lambda each: -each.end)
    for right in (each for each in mentions_in(tail, lexicon) if not each.needs_cue):
        for wrong in (each for each in broken if each.entry.source == right.entry.source):
            between = head[wrong.end :]
            if right.start <= (0 if between else _LONGEST_EXCUSE):
                return (*head[: wrong.start], *tail[right.start : right.end], *between, *tail[right.end :])
    return ()
