"""The threads, and the one gate between them and the host."""
