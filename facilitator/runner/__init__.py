"""The loops and threads that join the table to ears, voice and disk."""
