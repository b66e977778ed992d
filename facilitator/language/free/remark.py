"""One thing that somebody said, at one moment of a game: what it may mean, and with which slots."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from facilitator.core.intents import Intent
from facilitator.core.phrases import Context
from facilitator.language.free import gists
from facilitator.language.free.classifier import NO_REQUEST, Classifier, Odds
from facilitator.language.free.features import DENIED, features_of
from facilitator.language.free.filling import Filling, fill
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import Mention, is_denied, mentions_in
from facilitator.language.free.tokens import SLIGHT, Tokens, text_of, tokens_of
from facilitator.language.free.weights import Label

# Added to a score, which is a natural logarithm of odds.
ANSWERS_THE_BOX = 3.5  # the line is nothing but a choice for a move that is on offer
OPENS_WITH_A_YES = 1.0
MOVE_AS_A_QUESTION = -1.5
ASKS_ABOUT_A_RULE = 2.0  # and names one
ON_OFFER = 1.5
NOT_ON_OFFER = -3.0

IMPLIED = 1.3  # the weight of a value that the classifier is sure of, though the line does not name it
LEAST_IMPLIED = 0.5
ALIKE, MORE_ALIKE = 0.25, 0.08  # a gist must be this like the line, and lead the next by this much

_YESES = ("yes", "yeah", "yep", "yup", "aye")
_OPENERS = r"(?:(?:and|so|but|ok|okay|oh|hey|sorry|wait|hang on|hold on|right|well|please|again) )*"
_QUESTION = re.compile(
    rf"{_OPENERS}(?:wh(?:at|o|ose|ere|en|ich|y)\b|how\b|(?:is|are|am|was|were|does|did|should|has) |"
    r"(?:do|have) (?:i|we|you)\b)"
)
_ABOUT_A_RULE = re.compile(
    r"\b(?:what (?:happens (?:if|when)|if|counts|kind|exactly)|what(?:'s| is) an?|"
    r"why (?:would|should|do|does)|how (?:does|do) .* work|"
    r"what (?:does|do|would) .* (?:mean|do))\b(?! (?:again|here))"
)
_FORBIDS = re.compile(rf"{_OPENERS}(?:no )?(?:don't|do not|let's not|better not) (?!forget|mind)")
_REQUEST = re.compile(
    rf"{_OPENERS}(?:(?:can|could|shall|would|will|may) (?:i|we|you)\b|(?:how|what) about|why (?:don't|not)|"
    r"(?:do you|is it (?:ok|okay|alright|possible))|remind|explain|tell (?:me|us)|read|give (?:me|us))"
)


class Remark:
    def __init__(self, tokens: Tokens, context: Context, lexicon: Lexicon, classifier: Classifier) -> None:
        self.tokens, self.context, self.lexicon = tokens, context, lexicon
        self._classifier = classifier
        self._mentions = mentions_in(tokens, lexicon)
        self._features = features_of(tokens, self._mentions)

    @property
    def is_request(self) -> bool:
        return bool(_REQUEST.match(text_of(self.tokens)))

    @property
    def is_question(self) -> bool:
        """One that wants an answer, where "can we go back?" wants a move."""
        return not self.is_request and bool(_QUESTION.match(text_of(self.tokens)))

    @property
    def holds_off(self) -> bool:
        """As in "not just yet", or "forward or back": whatever else it says, it is no decision."""
        said = [token.text for token in self.tokens]
        if "yet" in said and any(token.denies for token in self.tokens):
            return True
        return any(
            one.entry.source == other.entry.source
            and one.entry.value != other.entry.value
            and "or" in said[one.end : other.start]
            and other.start - one.end <= 3
            for one, other in itertools.combinations(sorted(self._mentions, key=lambda each: each.start), 2)
        )

    @property
    def forbidden(self) -> "Remark | None":
        """What follows its opening "don't", to the end of that clause."""
        found = _FORBIDS.match(text_of(self.tokens))
        rest = self.tokens[len(found[0].split()) :] if found else ()
        clause = tuple(itertools.takewhile(lambda token: not token.opens, rest))
        return self.part(clause) if clause else None

    def denies_strangely(self, intent: str) -> bool:
        """Whether it denies a word that examples of that intent affirm, and never deny."""
        denied = [mark for mark in self._features.marks if mark.startswith(DENIED) and mark != DENIED]
        unseen = self._classifier.strange_to(intent, denied, self.lexicon)
        words = [mark.removeprefix(DENIED) for mark in unseen]
        return len(self._classifier.strange_to(intent, words, self.lexicon)) < len(words)

    def leaves_out_a_number(self, filling: Filling) -> bool:
        """Whether the line has a number that found no place in it."""
        claimed = {at for fit in filling.fits.values() for at in fit.claimed}
        return any(
            self.tokens[each.start].kind == "count" and not each.needs_cue and each.start not in claimed
            for each in self._mentions
        )

    def part(self, tokens: Tokens) -> "Remark":
        return Remark(tokens, self.context, self.lexicon, self._classifier)

    @cached_property
    def odds(self) -> Odds:
        leanings: dict[str | Label, float] = dict.fromkeys(self._not_on_offer(), NOT_ON_OFFER)
        leanings |= {offer.move: ON_OFFER for offer in self.context.offers}
        if self.tokens[0].text in _YESES and "yes" in self.lexicon.vocabulary.expected:
            leanings["yes"] = ON_OFFER + OPENS_WITH_A_YES
        wanted = {offer.move for offer in self.context.offers if offer.slots}
        wanted |= {self.context.pending.name} if self.context.pending else set()
        if not self.is_question:
            for move in wanted.intersection(self.lexicon.vocabulary.intents):
                leanings[move] = ON_OFFER + ANSWERS_THE_BOX * self.accounted_for(move) ** 2
        else:
            for move in {*self.lexicon.vocabulary.expected} - {"next", *self.lexicon.glossary.answers}:
                leanings[move] = leanings.get(move, 0) + MOVE_AS_A_QUESTION
        if _ABOUT_A_RULE.search(text_of(self.tokens)) and any(
            each.entry.source == "topic" for each in self._mentions
        ):
            leanings["explain"] = ASKS_ABOUT_A_RULE
        odds = self._classifier.odds(self._features, self.lexicon, leanings)
        # What a card or an event is about is new to the classifier, which takes it for other talk.
        likeliest = sorted(set(odds.intents) - {*NO_REQUEST, *wanted}, key=lambda name: -odds.of(name))[:3]
        about = [name for name in likeliest if any(each.keepsake for each in self._named(name))]
        leanings |= {
            name: ANSWERS_THE_BOX * self.accounted_for(name) ** 2
            for name in about
            if self._takes_a_gist(name)
        }
        return self._classifier.odds(self._features, self.lexicon, leanings) if about else odds

    def _takes_a_gist(self, intent: str) -> bool:
        return bool(self._labels_named(fill(intent, self.tokens, self._named(intent), self.lexicon)))

    def strange_to(self, intent: str) -> int:
        """How many of its words have nothing to do with that intent."""
        filling = self.filling(intent)
        about = {key for label in self._labels_named(filling) for key in self._gists.get(label, ())}
        return sum(
            word not in about
            for word in self._classifier.strange_to(intent, self._features.telling, self.lexicon)
        )

    def accounted_for(self, intent: str) -> float:
        """The share of its telling words that are that intent's own, or fill its slots."""
        filling = fill(intent, self.tokens, self._named(intent), self.lexicon)
        used = {at for fit in (filling.fits.values() if filling else ()) for at in fit.claimed if at >= 0}
        if not filling or (filling.frame.blanks and not used):
            return 0.0
        own = self.lexicon.own_words(intent).union(
            *(self._gists[each] for each in self._labels_named(filling))
        )
        telling = [at for at, token in enumerate(self.tokens) if token.text not in SLIGHT or at in used]
        if used:  # as in "not the boat, the fair"
            telling = [
                at
                for at in telling
                if at in used or not (self.tokens[at].text == "not" or is_denied(self.tokens, at))
            ]
        return sum(at in used or self.tokens[at].key in own for at in telling) / max(len(telling), 1)

    def filling(self, intent: str) -> Filling | None:
        named = self._named(intent)
        for implied in self._implied(intent):
            same = [
                each
                for each in named
                if (each.entry.source, each.entry.value) == (implied.entry.source, implied.entry.value)
            ]
            named = [
                replace(each, weight=each.weight + implied.weight) if each in same else each for each in named
            ]
            named += [] if same else [implied]
        return fill(intent, self.tokens, named, self.lexicon)

    def filling_without_cues(self, intent: str) -> Filling | None:
        """A whole one that uses a value which lacks its usual words, as in "put five back"."""
        named = [replace(each, asked_for=True) for each in self._named(intent)]
        filling = fill(intent, self.tokens, named, self.lexicon)
        return filling if filling and filling.fits and not filling.missing else None

    def filling_by_likeness(self, intent: str) -> Filling | None:
        """With the keepsake whose words mean most nearly what the line's own do, as "wedding" and "altar"."""
        own = self.lexicon.own_words(intent)
        about = [token for token in self.tokens if token.text not in SLIGHT and token.key not in own]
        if not about:
            return None
        vector, found = self._classifier.encode(text_of(about)), []
        for label, gist in self.context.gists.items():
            mentions = [*self._mentions, *gists.standing_for(label, len(self.tokens), 0.5, self.lexicon)]
            filling = fill(intent, self.tokens, mentions, self.lexicon)
            if filling and not filling.missing:
                found.append((float(self._classifier.encode(gist) @ vector), filling))
        found.sort(key=lambda each: -each[0])
        runner_up = found[1][0] if len(found) > 1 else 0.0
        return found[0][1] if found and found[0][0] >= max(ALIKE, runner_up + MORE_ALIKE) else None

    @cached_property
    def _gists(self) -> dict[str, frozenset[str]]:
        return gists.keys_in(self.context.gists)

    def _labels_named(self, filling: Filling | None) -> list[str]:
        fits = filling.fits.values() if filling else ()
        return [fit.mention.keepsake for fit in fits if fit.mention.keepsake]

    def _named(self, intent: str) -> list[Mention]:
        by_gist = gists.by_shared_words(
            self.tokens, self._gists, self.lexicon.own_words(intent), self.lexicon
        )
        awaited = {(offer.move, len(offer.slots)) for offer in self.context.offers if not offer.aside}
        asked = awaited == {(intent, 1)} or (self.context.pending or Intent("")).name == intent
        named = (replace(each, asked_for=asked) for each in self._mentions)
        return [*named, *by_gist, *self._pending(intent)]

    def _pending(self, intent: str) -> Iterator[Mention]:
        """What was given before the box asked for the rest."""
        pending = self.context.pending or Intent("")
        blanks = {blank for frame in self.lexicon.frames(intent) for blank in frame.blanks}
        for at, (slot, value) in enumerate(pending.slots.items() if pending.name == intent else (), 2):
            for blank in (each for each in blanks if each.slot == slot):
                if entry := self.lexicon.entry(blank.source, value):
                    yield Mention(-at, -at, entry, 0.8, slot=slot)

    def _implied(self, intent: str) -> Iterator[Mention]:
        labels = {label: share for label, share in self.odds.labels.items() if label.intent == intent}
        spoken_for = {each.entry.source for each in self._mentions}.intersection(
            self.lexicon.glossary.opposites
        )
        for label, share in labels.items():
            if label.source in spoken_for:
                continue
            sureness = share / (sum(labels.values()) or 1)
            if (
                label.source
                and sureness >= LEAST_IMPLIED
                and (entry := self.lexicon.entry(label.source, label.value))
            ):
                yield Mention(-1, -1, entry, IMPLIED * sureness)

    def _not_on_offer(self) -> Iterator[Label]:
        """Values that the offers of a move leave out, such as a card in another hand."""
        offered: dict[tuple[str, str], set[str]] = {}
        for offer in self.context.offers:
            for _, _, entry in self.lexicon.spans(tokens_of(offer.phrase) if offer.slots else ()):
                offered.setdefault((offer.move, entry.source), set()).add(str(entry.value))
        said = {(each.entry.source, str(each.entry.value)) for each in self._mentions}
        for (move, source), values in offered.items():
            left_out = set(map(str, self.lexicon.vocabulary.lists[source])) - values
            yield from (Label(move, source, value) for value in left_out if (source, value) not in said)
