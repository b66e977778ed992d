"""Lines in, samples out."""
