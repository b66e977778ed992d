"""The way in, for the command line, the page and the Pi."""

from facilitator.host.chronicles import Chronicle
from facilitator.journal.account import account_of
from facilitator.journal.markdown import as_markdown


def write_journal(chronicle: Chronicle, format: str) -> str:
    """`format` is "md" or "html". Encoding recordings takes a while, so keep it off the game's thread."""
    account = account_of(chronicle)
    if format == "md":
        return as_markdown(account)
    from facilitator.journal.document import as_html

    return as_html(account, chronicle.sound)
