"""How large a game's file may be. docs/decks.md states these."""

MAX_FILE = 5_000_000  # bytes
MAX_UNPACKED = 50_000_000  # bytes of a workbook
MAX_ROWS = 10_000  # that have anything in them
MAX_CELLS = 50_000  # likewise
MAX_CARD = 2_000  # characters that are read out: over two minutes
MAX_MARKUP = 20_000  # characters of a card, with its HTML
MAX_NAME = 100  # characters of a title or an author
