"""The page's link. It belongs to the box and not to a game, so it holds in the lobby, and is retired once."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from facilitator.core.errors import UserError
from facilitator.store import shelf
from facilitator.store.files import JsonFormat
from facilitator.store.folders import data_folder

FORMAT = JsonFormat()


@dataclass(frozen=True)
class PageLink:
    secret: str = ""  # empty once it has been retired
    port: int = 0  # where it was last served
    network: bool = False
    open: bool = False


def _path() -> Path:
    return data_folder() / "page.json"


def load_link() -> PageLink:
    """A file that cannot be read counts as retired."""
    with suppress(UserError, OSError):
        match FORMAT.read(_path()) if _path().exists() else _from_the_saves():
            case {"secret": str(secret), "port": int(port), "network": bool(network), "open": bool(is_open)}:
                usable = secret.isascii() and secret.replace("-", "").replace("_", "").isalnum()
                return PageLink(secret if usable else "", port if 0 < port < 2**16 else 0, network, is_open)
    return PageLink()


def _from_the_saves() -> dict[str, object]:
    """Older saves each hold a link. The last to be played knows whether it has been retired."""
    kept = (listing.facts.get("page") for listing in shelf.listings())
    return asdict(PageLink()) | next((each for each in kept if isinstance(each, dict)), {})


def keep_link(link: PageLink) -> bool:
    """Whether no other link is left on the disk."""
    try:
        FORMAT.write(_path(), asdict(link))
    except UserError:
        if load_link().secret in ("", link.secret):
            return True
        try:
            _path().write_bytes(b"")  # which even a full disk allows
        except OSError:
            return False
    return True
