"""The flags for the table's page."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from facilitator.cli import supervisor
from facilitator.host.host import Host
from facilitator.runner.gate import Gate


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the table's page").add_argument
    add("--web", action="store_true", help="serve the page, on this computer only")
    add("--web-network", action="store_true", help="serve it to the home network too, behind its secret link")
    add(
        "--web-port", type=_port, metavar="N", help="0 is any free port (default: 8765, or the next free one)"
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65_535):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


@contextmanager
def attach(host: Host, gate: Gate, options: Namespace) -> Iterator[None]:
    """Every game can open the page by a command. The flags open it from the start."""
    from facilitator.web.page import Page

    network, port = getattr(options, "web_network", False), getattr(options, "web_port", None)
    page = Page(host, gate, port)
    try:
        if network or port is not None or getattr(options, "web", False):
            page.reserve(network=network)
        gate.call(lambda: page.begin(restarted=supervisor.restarted_in() is not None))
        yield
    finally:
        page.release("stopped")
