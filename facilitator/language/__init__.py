"""Phrase templates: text to intents, and intents to a grammar."""
