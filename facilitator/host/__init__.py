"""One evening: an input in, a response out, and a frozen snapshot. No threads."""
