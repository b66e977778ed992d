"""How far some words get through a pattern: quick enough to ask of every guess that a recogniser makes."""

from collections.abc import Sequence

from facilitator.language.patterns import Chain, Fork, Pattern, Word


class Walk:
    """`words` are bare, as `core.text.bare` gives them."""

    def __init__(self, pattern: Pattern, words: Sequence[str]) -> None:
        self._words = words
        self.reach = 0  # how many of the words begin some sentence
        self.goes_on = False  # all of them do, and that sentence is longer
        self.slot_goes_on = False  # and the rest of it could fill or change a slot
        self.ends = self._after(pattern, 0, False)  # the lengths at which they make a whole sentence

    def _after(self, pattern: Pattern, at: int, slot_ahead: bool) -> set[int]:
        if at == len(self._words):
            if pattern.firsts:
                self.goes_on = True
                self.slot_goes_on |= slot_ahead or pattern.holds_slot
            return {at} if pattern.optional else set()
        if self._words[at] not in pattern.firsts:
            return {at} if pattern.optional else set()
        if isinstance(pattern, Word):
            self.reach = max(self.reach, at + 1)
            return {at + 1}
        if isinstance(pattern, Fork):
            return self._after_fork(pattern, at, slot_ahead or pattern.is_slot)
        return self._after_chain(pattern, at, slot_ahead)

    def _after_fork(self, fork: Fork, at: int, slot_ahead: bool) -> set[int]:
        ends = {at} if fork.optional else set()
        for branch in fork.by_first[self._words[at]]:
            ends |= self._after(branch, at, slot_ahead)
        return ends

    def _after_chain(self, chain: Chain, at: int, slot_ahead: bool) -> set[int]:
        ends = {at}
        for done, part in enumerate(chain.parts, start=1):
            ahead = slot_ahead or any(later.holds_slot for later in chain.parts[done:])
            ends = {end for start in ends for end in self._after(part, start, ahead)}
        return ends
