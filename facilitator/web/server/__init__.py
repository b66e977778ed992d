"""The web server. It runs as a process of its own, and reaches the game only through a pipe."""
