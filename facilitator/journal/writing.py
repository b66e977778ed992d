"""The way in, for the command line, the page and the Pi."""

from facilitator.host.session import Session
from facilitator.journal.account import account_of
from facilitator.journal.markdown import as_markdown


def write_journal(session: Session, format: str) -> str:
    """`format` is "md" or "html". Encoding recordings takes a while, so keep it off the game's thread."""
    account = account_of(session)
    if format == "md":
        return as_markdown(account)
    from facilitator.journal.document import as_html

    return as_html(account, session.save.sound)


def journal_of(save: str | None, format: str) -> str:
    """Of that save, or the newest. It works on any thread, and while the game is being played."""
    session = Session.open(save, to_read=True)
    try:
        return write_journal(session, format)
    finally:
        session.close()
