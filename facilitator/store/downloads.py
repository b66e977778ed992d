"""Finding the models, and fetching them from their makers. Nothing else in the box uses the network."""

import hashlib
import os
import shutil
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store.folders import models_folder


@dataclass(frozen=True)
class Download:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


_PIPER_VOICES = "https://huggingface.co/rhasspy/piper-voices/resolve/main"

VOSK_MODEL = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    41_205_931,
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)
PIPER_VOICE = Download(
    f"{_PIPER_VOICES}/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    63_531_379,
    "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
)
PIPER_CONFIG = Download(
    f"{_PIPER_VOICES}/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
    4_972,
    "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
)

_STALL_SECONDS = 20
_FINGERPRINT = "unpacked.sha256"


def vosk_model(named: str | None) -> Path:
    """The folder in FACILITATOR_MODEL, else the one named in the settings, else the download."""
    from_environment = os.environ.get("FACILITATOR_MODEL")
    if chosen := from_environment or named:
        folder = Path(os.path.expanduser(chosen))  # noqa: PTH111 - Path.expanduser raises on an unknown user
        if not os.path.isdir(folder):  # noqa: PTH112 - and Path.is_dir on a forbidden or overlong name
            source = "FACILITATOR_MODEL" if from_environment else "The model setting"
            raise UserError(
                f"{source} names {folder}, which is not a folder. "
                "Name the folder of an unpacked Vosk model, or clear it and run: facilitator setup"
            )
        return folder
    if not _vosk_folder().is_dir():
        raise UserError(
            "The speech model is not downloaded yet. Run facilitator setup (in a checkout, scripts/play "
            "setup), or set FACILITATOR_MODEL to the folder of a Vosk model."
        )
    return _vosk_folder()


def piper_voice() -> Path | None:
    if _present(PIPER_VOICE) and _present(PIPER_CONFIG):
        return models_folder() / PIPER_VOICE.name
    return None


def fetch_models(piper: bool, named: str | None = None) -> None:
    """Fetches what is missing. The user's own model, if there is one, stands in for the download."""
    if os.environ.get("FACILITATOR_MODEL") or named:
        vosk_model(named)
    else:
        fetch_vosk_model()
    if piper and find_spec("piper"):
        try:
            fetch_piper_voice()
        except UserError as error:
            print(f"{error} Until then, the box speaks in a plainer voice.", file=sys.stderr)


def fetch_vosk_model() -> Path:
    folder = _vosk_folder()
    if _whole(folder):
        return folder
    with _workshop() as workshop:
        if _whole(folder):  # another copy fetched it while this one waited
            return folder
        archive = models_folder() / VOSK_MODEL.name  # where one fetched by other means may be put
        if not _intact(archive, VOSK_MODEL):
            archive = _fetch(VOSK_MODEL, workshop, "the speech model")
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(workshop)
        unpacked = workshop / folder.name
        (unpacked / _FINGERPRINT).write_bytes(_fingerprint(unpacked))
        if folder.exists():
            folder.rename(workshop / "damaged")
        _put_in_place(unpacked, folder)
    return folder


def fetch_piper_voice() -> Path:
    for download, what in (PIPER_CONFIG, "the natural voice's settings"), (PIPER_VOICE, "the natural voice"):
        file = models_folder() / download.name
        if not _intact(file, download):
            with _workshop() as workshop:
                _put_in_place(_fetch(download, workshop, what), file)
    return models_folder() / PIPER_VOICE.name


def _vosk_folder() -> Path:
    return models_folder() / VOSK_MODEL.name.removesuffix(".zip")


def _fingerprint(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.glob("*/**/*")):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest().encode()


def _whole(folder: Path) -> bool:
    """Whether it is still as it was unpacked, so that setting up again mends a damaged model."""
    try:
        if not (folder / _FINGERPRINT).exists():  # unpacked there by hand
            return (folder / "am" / "final.mdl").is_file()
        return (folder / _FINGERPRINT).read_bytes() == _fingerprint(folder)
    except OSError:
        return False


def _present(download: Download) -> bool:
    try:
        return (models_folder() / download.name).stat().st_size == download.size
    except OSError:
        return False


def _intact(file: Path, download: Download) -> bool:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == download.sha256
    except OSError:
        return False


@contextmanager
def _workshop() -> Iterator[Path]:
    """A folder for unfinished work, beside the models so that a rename finishes it."""
    from filelock import FileLock

    workshop = models_folder() / "unfinished"
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(models_folder() / "download.lock"):
            shutil.rmtree(workshop, ignore_errors=True)
            workshop.mkdir()
            try:
                yield workshop
            finally:
                shutil.rmtree(workshop, ignore_errors=True)
    except OSError as error:
        raise UserError(f"Cannot write to {models_folder()}: {str(error.strerror).lower()}.") from error


def _fetch(download: Download, workshop: Path, what: str) -> Path:
    # Imported here because they take a while, and every start of a game imports this module.
    import pooch
    import requests

    pooch.get_logger().setLevel("WARNING")
    print(f"Downloading {what} from {download.url}", file=sys.stderr)
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=_STALL_SECONDS, chunk_size=65_536)
    again = "run facilitator setup again."
    try:
        return Path(
            pooch.retrieve(
                download.url, f"sha256:{download.sha256}", download.name, workshop, None, downloader
            )
        )
    except requests.HTTPError as error:
        cause = f"the server answered {error.response.status_code}. Wait a while, and {again}"
    except requests.RequestException:
        cause = f"the connection failed. Check the network, and {again}"
    except ValueError:
        cause = f"what arrived has the wrong checksum. If this network has a login page, sign in, and {again}"
    raise UserError(f"Cannot download {what}: {cause}")


def _put_in_place(finished: Path, place: Path) -> None:
    """Flushed first: a box that is switched off at the plug must not wake to a model of empty files."""
    for file in [finished, *finished.rglob("*")]:
        if file.is_file():
            file.chmod(0o644)
            with file.open("rb+") as content:
                os.fsync(content.fileno())
    finished.replace(place)
