"""Playing aloud, from a microphone or a recording."""
