"""What is kept on disk: saves, story, settings and models."""
