"""A user's own file in, plain data out."""
