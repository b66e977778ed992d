"""A small trained first stage for the default watchwords. `scripts/train/watchwords` makes its weights."""
