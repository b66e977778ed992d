"""Trains the classifier of free speech, and writes a `weights.npz` beside each `phrases.yaml`.

    python -m scripts.train.meaning

It is one logistic regression over all packages, in which two games never compete. It needs scipy.
"""

import random
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray
from scipy import optimize, sparse
from tqdm import tqdm

from facilitator.cli.free_speech import packages_with_phrases
from facilitator.core.phrases import Choices, Phrases
from facilitator.games import all_games
from facilitator.language.free.classifier import NO_REQUEST, Pack
from facilitator.language.free.encoder import WIDTH, Encoder
from facilitator.language.free.features import Features, features_of
from facilitator.language.free.glossary import Glossary
from facilitator.language.free.lexicon import Lexicon
from facilitator.language.free.mentions import mentions_in
from facilitator.language.free.weights import FILE, Label, Weights
from facilitator.language.vocabulary import Vocabulary
from facilitator.store.models import MANIFEST
from facilitator.table.table import Table
from scripts.train.examples import Example, digest, examples_of

Array = NDArray[Any]

PLAYERS = ("Ana", "Ben", "Cy")
LOBBY = "lobby"
STEPS = 50
DENSE_SCALE = 5.0  # how much the encoder counts for, beside the words
DECAY = 1.2
FAMILIAR = 2  # written lines that must use a word


def lexicons(packs: dict[str, Pack]) -> tuple[dict[str, Lexicon], list[str]]:
    """One for each game's package and one for the lobby; and the packages that all of them share."""
    games = {
        name: game for game in all_games().values() for name in packs if packs[name].serves(game.phrases)
    }
    shared = [name for name in packs if name not in games]
    found = {}
    for name, game in games.items():
        sayable = Table.new(game, 1, PLAYERS[: game.players[-1]] if game.players[0] <= 3 else ())[0].sayable
        present = [packs[each] for each in (*shared, name)]
        lists: dict[str, Choices] = {**sayable.lists, "keepsake": {"note two": ["note two", "the last note"]}}
        whole = replace(sayable, phrases=tuple(pack.phrases for pack in present), lists=lists)
        found[name] = Lexicon(
            Vocabulary.after_wake(whole), Glossary.joined(pack.glossary for pack in present)
        )
    lists = {key: lists[key] for key in ("player", "players", "keepsake")}
    lists["game"] = {game.id: game.names for game in all_games().values()}
    phrases: tuple[Phrases, ...] = tuple(packs[name].phrases for name in shared)
    lobby = Vocabulary.after_wake(replace(sayable, phrases=phrases, lists=lists))
    found[LOBBY] = Lexicon(lobby, Glossary.joined(packs[name].glossary for name in shared))
    return found, shared


def seen(example: Example, moments: dict[str, Lexicon]) -> Features:
    """A shared line is read at any table, or in the lobby if it names a game."""
    lexicon = moments.get(example.package)
    if lexicon is None:
        lobby = moments[LOBBY]
        names_a_game = any(entry.source == "game" for *_, entry in lobby.spans(lobby.tokens(example.text)))
        lexicon = lobby if names_a_game else random.Random(example.text).choice(list(moments.values()))
    tokens = lexicon.tokens(example.text)
    return features_of(tokens, mentions_in(tokens, lexicon))


def embedded(sentences: Sequence[str]) -> Array:
    model = MANIFEST["encoder"]
    path = (
        platformdirs.user_cache_path("facilitator-training", ensure_exists=True)
        / f"{model.files[0].sha256}.npz"
    )
    known: dict[str, Array] = {}
    if path.exists():
        with np.load(path) as cached:
            known = dict(zip(cached["sentences"].tolist(), cached["vectors"], strict=True))
    if new := sorted(set(sentences) - known.keys()):
        encoder = Encoder(model.place)
        known |= {sentence: encoder.encode(sentence) for sentence in tqdm(new, "Encoding", disable=None)}
        np.savez(path, sentences=list(known), vectors=list(known.values()))
    return np.array([known[sentence] for sentence in sentences])


def fitted(
    vectors: Array, terms: Any, answers: Array, is_open: Array, kin: Array, shares: Array
) -> tuple[Array, Any]:
    """Dense weights, with the bias as their last row, and sparse ones.

    Labels of one intent, which `kin` numbers alike, also share weights, so each learns from the others.
    """
    count, labels = is_open.shape
    family = sparse.csr_array((np.ones(labels, np.float32), (kin, np.arange(labels))))
    truth = sparse.csr_array((np.ones(count, np.float32), (np.arange(count), answers)), (count, labels))
    spread = sparse.vstack([sparse.eye_array(labels, dtype=np.float32), family], format="csr")
    rows, columns = (terms.T @ truth @ spread.T).nonzero()
    inputs = np.hstack([vectors * DENSE_SCALE, np.ones((count, 1))]).astype(np.float32)
    closed, split = np.where(is_open, 0, -50).astype(np.float32), (WIDTH + 1) * spread.shape[0]
    by_term = terms.T.tocsr()

    def unpacked(flat: Array) -> tuple[Array, Any]:
        flat = flat.astype(np.float32)
        lexical = sparse.csr_array((flat[split:], (rows, columns)), (terms.shape[1], spread.shape[0]))
        return flat[:split].reshape(WIDTH + 1, -1) @ spread, lexical @ spread

    def loss(flat: Array) -> tuple[float, Array]:
        dense, lexical = unpacked(flat)
        scores = inputs @ dense + terms @ lexical.toarray() + closed
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        cost = -float(shares @ np.log(odds[np.arange(count), answers] + 1e-30))
        odds[np.arange(count), answers] -= 1
        odds *= shares[:, None]
        by_label = by_term @ odds
        own, of_kin = columns < labels, by_label @ family.T
        slopes = np.empty(len(rows))
        slopes[own], slopes[~own] = (
            by_label[rows[own], columns[own]],
            of_kin[rows[~own], columns[~own] - labels],
        )
        slope = np.concatenate([(inputs.T @ odds @ spread.T).ravel(), slopes])
        return cost + DECAY / 2 * float(flat @ flat), slope + DECAY * flat

    start = np.zeros(split + len(rows))
    found = optimize.minimize(
        loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 6}
    )
    dense, lexical = unpacked(found.x)
    dense[:-1] *= DENSE_SCALE
    return dense, lexical


def main() -> None:
    if not MANIFEST["encoder"].is_here():
        sys.exit("This needs the encoder. Run: facilitator setup")
    packs = {name: Pack(Phrases.load(name), Glossary.load(name), None) for name in packages_with_phrases()}
    moments, shared = lexicons(packs)
    examples = [
        each for name in packs for each in examples_of(name, moments.get(name, moments[LOBBY]).vocabulary)
    ]
    features = [seen(example, moments) for example in examples]
    uses = Counter(
        word for _, word in {(e.origin, w) for e, f in zip(examples, features, strict=True) for w in f.words}
    )
    familiar = {word for word, lines in uses.items() if lines >= FAMILIAR}
    term_sets = [each.terms(familiar) for each in features]
    terms = {term: at for at, term in enumerate(sorted(set().union(*term_sets)))}
    cells = np.array([(row, terms[term]) for row, each in enumerate(term_sets) for term in sorted(each)])
    matrix = sparse.csr_array((np.ones(len(cells), np.float32), tuple(cells.T)))

    labels = sorted({(each.package, each.heading) for each in examples})
    everywhere = {
        *NO_REQUEST,
        *(n for name in shared for n in (*packs[name].phrases.moves, *packs[name].phrases.commands)),
    }
    intents = [(package, Label.of(heading).intent) for package, heading in labels]
    families = [intent if intent in everywhere else f"{package} {intent}" for package, intent in intents]
    kin = np.unique(families, return_inverse=True)[1]
    numbered = {label: at for at, label in enumerate(labels)}
    answers = np.array([numbered[each.package, each.heading] for each in examples])
    open_in = {name: [name in shared or owner in (*shared, name) for owner, _ in labels] for name in packs}
    # An intent with few examples must not lose to one with many for that reason alone.
    sizes = np.bincount(kin[answers])[kin[answers]]
    shares = ((np.median(sizes) / sizes) ** 0.4).astype(np.float32)
    print(f"{len(examples)} lines, {len(labels)} labels, {len(terms)} terms", file=sys.stderr)
    vectors = embedded([each.sentence for each in features])
    dense, lexical = fitted(
        vectors, matrix, answers, np.array([open_in[e.package] for e in examples]), kin, shares
    )

    for name in packs:
        own = [at for at, (package, _) in enumerate(labels) if package == name]
        part = lexical[:, own].tocsr()
        used = np.flatnonzero(np.diff(part.indptr))
        part = part[used]
        words = {
            word for e, f in zip(examples, features, strict=True) if e.package == name for word in f.words
        }
        Weights(
            digest=np.array(digest(name)),
            headings=np.array([labels[at][1] for at in own]),
            bias=dense[-1, own].astype(np.float16),
            dense=(np.round(dense[:-1, own].T * 16) / 16).astype(np.float16),  # rounded, they pack smaller
            terms=np.array([term.encode() for term in terms])[used],
            starts=part.indptr.astype(np.int32),
            columns=part.indices.astype(np.int16),
            values=(np.round(part.data * 64) / 64).astype(np.float16),
            familiar=np.array([word.encode() for word in sorted(words & familiar)]),
        ).save(Path(str(files(name).joinpath(FILE))))


if __name__ == "__main__":
    main()
