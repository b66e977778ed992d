"""The one speech model, and the recognisers that share it."""

import functools
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import chdir
from importlib import resources
from pathlib import Path

import vosk

from facilitator.core.errors import UserError
from facilitator.hearing.vosk.recogniser import VoskRecogniser

NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf")
NEEDED_FOR_GRAMMARS = ("graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int")
PARTS = ("am", "conf", "graph", "ivector")

# Added after the model's own settings, which they override.
SETTINGS = {
    "conf/model.conf": (
        "--frames-per-chunk=18",  # news every 180 ms: each chunk reads the whole network, the main cost
        "--beam=13",
        "--lattice-beam=6",  # deep enough to hold a near miss
        "--prune-interval=50",
        "--determinize-max-delay=1000",  # a lattice is wanted only at the end, if at all
    ),
    # Kaldi's dither is random. VoskRecogniser adds its own, so that one recording gives one result.
    "conf/mfcc.conf": ("--dither=0",),
}
NO_LOGS = -4


class Model:
    """A `hearing.recognition.SpeechModel`."""

    def __init__(self, loaded: vosk.Model) -> None:
        self._loaded = loaded

    @functools.cached_property
    def word_shares(self) -> dict[str, float]:
        text = resources.files(__package__).joinpath("common_words.txt").read_text(encoding="utf-8")
        rows = (line.split() for line in text.splitlines() if not line.startswith("#"))
        return {word: int(per_million) / 1e6 for word, per_million in rows}

    def knows(self, word: str) -> bool:
        # The word list also holds the decoder's own symbols, which nobody can say.
        if not word or word[0] in "<[#!" or not word.isprintable():
            return False
        return bool(self._loaded.vosk_model_find_word(word) >= 0)

    def check_phrase(self, phrase: str) -> None:
        """Vosk would drop an unknown word and listen for the rest, so refuse the phrase instead."""
        words = phrase.split()
        if not words:
            raise UserError("A phrase to listen for needs at least one word.")
        for word in words:
            if not self.knows(word):
                raise UserError(
                    f'The box cannot hear "{phrase}": its speech model lacks the word "{word}". '
                    "Choose everyday words, with numbers spelled out."
                )

    def recogniser(self, expected: Sequence[str] | None, hypotheses: int = 0) -> VoskRecogniser:
        return VoskRecogniser(self._loaded, expected, hypotheses)


def load_model(folder: Path) -> Model:
    _check_files(folder)
    vosk.SetLogLevel(NO_LOGS)
    with tempfile.TemporaryDirectory(prefix="facilitator-", ignore_cleanup_errors=True) as scratch:
        try:
            _mirror(folder, Path(scratch))
        except OSError as error:
            raise UserError(f"The speech model in {folder} cannot be read: {error}") from error
        try:
            model = Model(_open(scratch))
            # Vosk loads a damaged graph without complaint. This fails cleanly where a grammar would crash.
            model.recogniser(None)
        except Exception as error:  # Vosk raises nothing narrower
            raise UserError(f"The speech model in {folder} is damaged. Download it again.") from error
    return model


def _open(folder: str) -> vosk.Model:
    """On Windows, Vosk cannot open a path with an accent in it, as the user's own name may have."""
    if folder.isascii():
        return vosk.Model(folder)
    with chdir(folder):
        return vosk.Model(".")


def _check_files(folder: Path) -> None:
    if not folder.is_dir():
        raise UserError(f"There is no speech model at {folder}.")
    if (folder / "graph" / "HCLG.fst").exists():
        raise UserError(
            f"The speech model in {folder} cannot listen for chosen phrases. "
            'Use a Vosk model with "small" or "lgraph" in its name.'
        )
    for name in NEEDED + NEEDED_FOR_GRAMMARS:
        if not (folder / name).is_file():
            raise UserError(f"The folder {folder} is not a whole Vosk model: {name} is missing.")


def _mirror(folder: Path, scratch: Path) -> None:
    """Vosk takes settings only from the model's folder, so it loads a stand-in with ours added."""
    for part in PARTS:
        for source in (folder / part).rglob("*"):
            if not source.is_file():
                continue
            name = source.relative_to(folder).as_posix()
            target = scratch / name
            target.parent.mkdir(parents=True, exist_ok=True)
            if name in SETTINGS:
                target.write_bytes(source.read_bytes() + "\n".join(["", *SETTINGS[name], ""]).encode())
            else:
                _link_or_copy(source.resolve(), target)


def _link_or_copy(source: Path, target: Path) -> None:
    for link in (os.symlink, os.link):
        try:
            link(source, target)
        except OSError:
            continue
        return
    shutil.copyfile(source, target)
