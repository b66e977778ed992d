"""The only folder that knows Vosk."""
