"""Free speech for a game, where this computer can run it. Run as a module, it fetches the encoder alone."""

import atexit
import sys
import threading
from importlib.util import find_spec
from pathlib import Path

import facilitator
from facilitator.cli import libraries
from facilitator.core.errors import UserError
from facilitator.core.priority import give_way
from facilitator.language.free.plain_story import is_plainly_story
from facilitator.language.readings import Understanding
from facilitator.language.vocabulary import Guesser, Vocabulary
from facilitator.store.downloads import fetch
from facilitator.store.models import MANIFEST

_QUIET_START_S = 1.5  # loading waits until the greeting is under way, unless a line needs it first


def load_guesser() -> Guesser | None:
    """None without the encoder or the libraries that run it."""
    if not (_can_run() and MANIFEST["encoder"].is_here()):
        return None
    return _Unhurried()


def packages_with_phrases() -> list[str]:
    root = Path(facilitator.__file__).parent
    return sorted(".".join(path.parent.relative_to(root.parent).parts) for path in root.rglob("phrases.yaml"))


def _can_run() -> bool:
    return all(map(find_spec, ("onnxruntime", "tokenizers")))


class _Unhurried:
    """Loads in the background. If that fails, the game goes on with its fixed phrases."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tried = False
        self._guesser: Guesser | None = None
        timer = threading.Timer(_QUIET_START_S, self._load_meanwhile)
        timer.daemon = True
        timer.start()
        # onnxruntime aborts a process that exits while it is loading.
        atexit.register(timer.join)
        atexit.register(timer.cancel)

    def guess(self, text: str, vocabulary: Vocabulary, *, amid_story: bool) -> Understanding | None:
        guesser = None if amid_story and is_plainly_story(text) else self._loaded()
        return guesser.guess(text, vocabulary, amid_story=amid_story) if guesser else None

    def _load_meanwhile(self) -> None:
        give_way()
        self._loaded()

    def _loaded(self) -> Guesser | None:
        with self._lock:
            if not self._tried:
                self._tried = True
                try:
                    from facilitator.language.free.guesser import TrainedGuesser

                    self._guesser = TrainedGuesser(MANIFEST["encoder"].place, packages_with_phrases())
                except Exception as error:  # onnxruntime's own errors have no narrower base
                    why = libraries.trouble(error) or f"{error}. To mend that, run: facilitator setup"
                    print(f"facilitator: Only the fixed phrases will work. {why}", file=sys.stderr)
            return self._guesser


if __name__ == "__main__":
    try:
        if _can_run():
            fetch(MANIFEST["encoder"])
    except UserError as error:
        sys.exit(f"{error} Until then, {MANIFEST['encoder'].without}.")
