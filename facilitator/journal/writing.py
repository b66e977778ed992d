"""The way in, for the command line, the page and the Pi."""

from collections.abc import Iterator

from facilitator.host.chronicles import Chronicle
from facilitator.journal.account import account_of
from facilitator.journal.markdown import as_markdown


def write_journal(chronicle: Chronicle, format: str) -> str:
    """`format` is "md" or "html". Encoding recordings takes a while, so keep it off the game's thread."""
    return "".join(journal_in_stretches(chronicle, format))


def journal_in_stretches(chronicle: Chronicle, format: str) -> Iterator[str]:
    account = account_of(chronicle)
    if format == "md":
        return iter([as_markdown(account)])
    from facilitator.journal.document import as_html

    return as_html(account, chronicle.sound)
