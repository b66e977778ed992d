"""Fetching the models from their makers. Nothing else in the box uses the network."""

import hashlib
import shutil
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store.flushing import flush
from facilitator.store.folders import models_folder
from facilitator.store.models import MANIFEST, Download, ModelEntry, own_vosk_model, vosk_model

_STALL_SECONDS = 20
_FINGERPRINT = "unpacked.sha256"


def fetch_models(named: str | None = None) -> None:
    """Fetches what is missing. The user's own speech model, if there is one, stands in for the download."""
    for name, model in MANIFEST.items():
        if name == "vosk" and own_vosk_model(named):
            vosk_model(named)
        elif model.needs is None or find_spec(model.needs):
            try:
                fetch(model)
            except UserError as error:
                if model.without is None:
                    raise
                print(f"{error} Until then, {model.without}.", file=sys.stderr)


def fetch(model: ModelEntry) -> None:
    if model.unpacked:
        _fetch_archive(model)
        return
    for download in model.files:
        file = model.place / download.name
        if not _intact(file, download):
            with _workshop() as workshop:
                model.place.mkdir(parents=True, exist_ok=True)
                _put_in_place(_download(download, workshop, model.what), file)


def _fetch_archive(model: ModelEntry) -> None:
    if _whole(model):
        return
    (download,) = model.files
    with _workshop() as workshop:
        if _whole(model):  # another copy fetched it while this one waited
            return
        archive = models_folder() / download.name  # where one fetched by other means may be put
        if not _intact(archive, download):
            archive = _download(download, workshop, model.what)
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(workshop)
        unpacked = workshop / model.folder
        (unpacked / _FINGERPRINT).write_bytes(_fingerprint(unpacked))
        if model.place.exists():
            model.place.rename(workshop / "damaged")
        _put_in_place(unpacked, model.place)


def _fingerprint(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.glob("*/**/*")):
        if file.is_file():
            digest.update(file.read_bytes())
    return digest.hexdigest().encode()


def _whole(model: ModelEntry) -> bool:
    """Whether it is still as it was unpacked, so that setting up again mends a damaged model."""
    folder = model.place
    try:
        if not (folder / _FINGERPRINT).exists():  # unpacked there by hand
            return (folder / str(model.unpacked)).is_file()
        return (folder / _FINGERPRINT).read_bytes() == _fingerprint(folder)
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


def _download(download: Download, workshop: Path, what: str) -> Path:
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
        cause = (
            f"what arrived has the wrong checksum. If this network has a login page, sign in, and {again} "
            "If it has none, the makers have changed the file, and you need a newer Facilitator."
        )
    raise UserError(f"Cannot download {what}: {cause}")


def _put_in_place(finished: Path, place: Path) -> None:
    """Flushed first: a box that is switched off at the plug must not wake to a model of empty files."""
    for file in [finished, *finished.rglob("*")]:
        if file.is_file():
            file.chmod(0o644)
            with file.open("rb+") as content:
                flush(content)
    finished.replace(place)
