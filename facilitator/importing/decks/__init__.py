"""A deck of prompts out of a user's spreadsheet or Markdown file. `reader.read_deck` is the way in."""
