"""The story of a game, to keep: Markdown, or one HTML file that plays the recordings."""
