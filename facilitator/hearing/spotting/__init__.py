"""Finds the safe words and the wake word in everything that is said."""
