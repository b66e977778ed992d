"""The best transcriber that this computer has: Moonshine, or else Vosk."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.core.priority import give_way
from facilitator.core.sound import Samples
from facilitator.hearing.moonshine.transcriber import Moonshine
from facilitator.hearing.recognition import SpeechModel, Transcriber
from facilitator.hearing.vosk.transcriber import VoskTranscriber
from facilitator.language.readings import Transcript


def load_moonshine(folder: Path | None) -> Moonshine | None:
    """None if it is not installed."""
    if not (folder and find_spec("onnxruntime") and find_spec("tokenizers")):
        return None
    try:
        return Moonshine(folder)
    except Exception as error:  # onnxruntime raises nothing narrower
        raise UserError(f"The model in {folder} is damaged. Run: facilitator setup") from error


class OpenVocabulary:
    """It loads in the background. An early request waits, so that a recording always gives one result."""

    def __init__(self, model: SpeechModel, moonshine: Path | None) -> None:
        self._vosk = VoskTranscriber(model)
        loader = ThreadPoolExecutor(1, "moonshine", initializer=give_way)
        self._best = loader.submit(self._load, moonshine)
        loader.shutdown(wait=False)

    def write(self, samples: Samples, opening: str = "", likely: Collection[str] = ()) -> Transcript:
        return self._best.result().write(samples, opening, likely)

    def _load(self, moonshine: Path | None) -> Transcriber:
        try:
            return load_moonshine(moonshine) or self._vosk
        except UserError:  # `doctor` reports it, and the game need not stop for it
            return self._vosk
