"""Where the page listens, and how to tell somebody."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress

from facilitator.core.errors import UserError
from facilitator.core.numbers import cardinal

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765
_PORTS_TRIED = 20
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun")


def listen(port: int | None, *, network: bool, last: int = 0) -> socket.socket:
    """On that port; with None, on the usual one or the next that is free; with 0, on any.

    Where there is a choice, the `last` one comes first, since pages that are open look for it there.
    """
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    if last and (port == 0 or last in ports):
        with suppress(OSError):
            return _bound("0.0.0.0" if network else LOOPBACK, last)
    for each in ports:
        try:
            return _bound("0.0.0.0" if network else LOOPBACK, each)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise UserError(f"The page cannot use port {each}: {error.strerror}.") from None
    taken = f"Port {port} is" if port is not None else f"Ports {ports[0]} to {ports[-1]} are"
    raise UserError(f"{taken} in use. Choose another with --web-port.")


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        if sys.platform != "win32":  # there, it would let two programs share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def home_address() -> str | None:
    """This computer's likeliest address on the home network. Finding it sends nothing."""
    import ifaddr

    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(ipaddress.IPv4Address(ip.ip))
    ]
    return min(found)[2] if found else None


def _reachable(address: ipaddress.IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)


def spelled(digits: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in digits)


def spoken_address(host: str, port: int) -> str:
    return f"{', dot, '.join(map(spelled, host.split('.')))}, colon, {spelled(str(port))}"
